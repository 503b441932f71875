"""The manual's own example of a new demo, run as it stands."""

import re
from types import ModuleType

from neuronlab.ui.app import App
from neuronlab.ui.front_end import SITE


def test_the_example_demo_answers_and_its_task_can_be_solved():
    module, _, tasks = re.findall(
        r"```python\n(.*?)```", (SITE / "docs" / "add-a-demo.md").read_text("utf-8"), re.DOTALL
    )
    demo = ModuleType("squash")
    exec(module + tasks, vars(demo))
    app = App(demo)
    assert app.respond([{"kind": "link", "link": "z=0"}]) == []
    assert 'data-readout="output">0.5<' in app.markup
    # 1 / (1 + e) is 0.269.
    answer = [
        {"kind": "call", "name": name, "arguments": given} for name, given in (("draft", ["0.27"]), ("check_task", []))
    ]
    assert app.respond([{"kind": "link", "link": "task=1"}, *answer]) == []
    assert 'data-verdict="right"' in app.markup

"""Lessons and the manual, from Markdown: maths becomes MathML, and `@source` lines become the core's own code."""

import inspect
import pkgutil
import re
import textwrap
from html import escape
from typing import Any

from latex2mathml.converter import convert as to_mathml
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from neuronlab.publish.fetch import BuildError


def _maths(latex: str, options: dict[str, Any]) -> str:
    return to_mathml(latex, display="block" if options["display_mode"] else "inline")


def _code(source: str, language: str, _attributes: str) -> str:
    text = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)) if language == "python" else escape(source)
    # Focusable, so that a long line can be scrolled by keyboard.
    return f'<pre tabindex="0"><code>{text}</code></pre>'


MARKDOWN = MarkdownIt("commonmark", {"highlight": _code}).enable("table")
MARKDOWN.use(dollarmath_plugin, renderer=_maths, allow_digits=False).use(anchors_plugin, max_level=3)


def _source(match: re.Match[str]) -> str:
    try:
        pieces = [inspect.getsource(pkgutil.resolve_name(f"neuronlab.{name}")) for name in match[1].split()]
    except (ImportError, AttributeError) as error:
        raise BuildError(f"A lesson asks for source that is not there ({match[0]}): {error}") from None
    code = "\n".join(map(textwrap.dedent, pieces))
    return f"```python\n{code}```"


def _question(match: re.Match[str]) -> str:
    question, answer = (MARKDOWN.renderInline(part.strip()) for part in match.groups())
    return (
        f'<details class="question"><summary>{question}</summary><p>{answer}</p></details>\n\n'.replace("\n", " ")
        + "\n\n"
    )


def render(markdown: str) -> str:
    markdown = re.sub(r"^@source (.+)$", _source, markdown, flags=re.MULTILINE)
    markdown = re.sub(r"^\?\? (.+)\n((?:(?!\?\? ).+\n?)+)", _question, markdown, flags=re.MULTILINE)
    html = re.sub(r'(href="[\w-]+)\.md\b', r"\1.html", MARKDOWN.render(markdown))
    html = html.replace('href="#+', 'data-change href="#')
    html = html.replace('<div class="math block">', '<div class="math block" tabindex="0">')
    return html.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace("</table>", "</table></div>")

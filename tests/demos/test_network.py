"""The hidden layer page: what it shows, what its links replay, and what a student takes away."""

import csv
import runpy
import sys
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from neuronlab.core import Network, Neuron
from neuronlab.core.activations import ACTIVATIONS
from neuronlab.core.chance import Chance
from neuronlab.demos.network import TASKS, shading, spelling
from neuronlab.demos.network.choices import PRESETS, USUAL
from neuronlab.maths import bundled
from tests.demos.driver import Driver
from tests.lessons import run_listings

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
PENGUINS = bundled.path("penguins.csv").read_bytes()


def opened(link=""):
    demo = Driver("network", link)
    assert demo.problems == []
    return demo.work()


def weights(demo):
    return np.concatenate([part.ravel() for block in demo.state.now.blocks for part in block]).tolist()


def downloaded(demo, name):
    kind, filename, content = demo.call("download", name).state.browser.requests.pop()
    assert (kind, filename) == ("download", name)
    return b64decode(content).decode()


def test_two_relus_light_the_staircase():
    demo = opened("view=hand")
    assert demo.read("right") == 3
    assert "The switches at (0, 1) are moved to (0, 1), so the light is off" in demo.status
    demo.set(w12=1, w21=1, b2=-1)
    assert demo.read("right") == 4
    assert "z = 1 × 2 + (−2) × 1 + (−0.5) = −0.5 < 0" in demo.text
    should_be_on = [layer for layer in demo.layers("moved") if len(layer["x"]) == 2][1]
    assert (should_be_on["x"].tolist(), should_be_on["y"].tolist()) == ([1, 1], [0, 0])


def test_the_worked_step_shows_each_number_in_its_turn():
    demo = opened("view=step")
    for stage, name, value in [
        (3, "p", 0.3775),
        (4, "loss", 0.974),
        (5, "error3", 0.6225),
        (6, "error1", 0.6225),
        (7, "error2", -1.2449),
        (11, "p-after", 0.5718),
    ]:
        assert demo.set(at=stage).read(name) == value
        assert f'data-readout="{name}"' not in demo.call("step", -1).markup


def test_the_lessons_listing_is_the_worked_step(capsys):
    names = run_listings("network")
    network = opened("view=step").state.small.step([1, 0.5], 1, 0.1).step([1, 0.5], 1, 0.1)
    assert [float(line) for line in capsys.readouterr().out.split()] == pytest.approx([0.3775, 0.5718], abs=5e-5)
    for layer, w, b in zip(network.layers, "wv", "bc", strict=True):
        assert np.append(layer.w, layer.b) == pytest.approx(np.append(names[w], names[b]))


def test_the_predictions_by_hand():
    # Both hidden neurons give 0.5, so with v = (3, −2) the output is σ(0.5) = 0.62246.
    assert TASKS.find("blame").answer(opened("view=step&v1=3&y=0").state) == pytest.approx(-0.62246 * 3, abs=1e-4)
    update = TASKS.find("update").answer(opened("view=step&v1=3&eta=0.5").state)
    assert update == pytest.approx(-1 + 0.5 * 0.37754 * 3 * 0.5, abs=1e-4)


def test_a_run_is_the_cores_step_on_each_batch():
    demo = opened("size=30&batch=20&decay=0.01&g=leaky")
    network, (X, y) = Network(demo.state.now.network.layers), demo.state.now.examples.training
    for lap in (1, 2):
        for rows in np.split(Chance(lap).order(30), [20]):
            network = network.step(X[rows], y[rows], 0.1, 0.01)
    assert demo.set(at=4).state.now.network.output(X) == pytest.approx(network.output(X), abs=1e-12)
    assert [demo.set(at=at).read("examples") for at in (1, 2, 3)] == [20, 30, 50]


@pytest.mark.parametrize("data", ["xor", "circle"])
def test_the_defaults_solve_it_on_nineteen_of_twenty_seeds(data):
    demo = opened(f"data={data}")
    scores = [demo.set(seed=seed).state.experiment.at(1500).held_out.fit for seed in range(20)]
    assert sum(score >= 0.97 for score in scores) >= 19


def test_the_preset_solves_the_spiral():
    demo = opened("g=step&at=7&upto=90000&seed=4&guess=2").call("choose", f"{USUAL}&{PRESETS['Solve the spiral']}")
    assert demo.state.link() == PRESETS["Solve the spiral"]
    assert demo.set(at=15_000).work().read("heldout") >= 95


def test_a_link_replays_edits_made_while_it_runs():
    demo = opened("speed=max").call("edit", 1, 1, "b", "0,25").call("run")
    for layer, neuron, part, value in [(1, 2, "w2", "−3"), (2, 1, "on", "0"), (3, 1, "b", "2"), (2, 1, "on", "1")]:
        assert demo.work(1).call("edit", layer, neuron, part, value).state.running
    demo.work(1).call("stop")
    assert weights(opened(demo.state.link())) == weights(demo) != weights(opened(f"at={demo.state.at}"))
    assert weights(demo) == weights(demo.restart().work())


def test_an_edit_shows_at_once_holds_from_its_step_and_can_be_undone():
    demo = opened("at=130")
    untouched = weights(demo)
    assert demo.set(at=50).call("edit", 1, 2, "w1", "7").state.now.blocks[0].w[1, 0] == 7
    assert weights(demo.call("step", -1)) == weights(opened("at=49"))
    edited = weights(demo.set(at=130))
    assert demo.set(at=40).call("edit", 1, 1, "b", "1").state.link() == "at=40&edits=40,1,1,b,1"
    assert weights(demo.call("undo").call("undo").work()) == edited != untouched
    assert "cannot be “much”" in demo.call("edit", 1, 1, "b", "much").problems[0]
    assert weights(demo) == edited


def test_a_neuron_that_is_off_neither_counts_nor_learns():
    before, after = (opened(f"layers=3&edits=20,1,2,on,0&at={at}").state.now for at in (20, 90))
    (w, b, _), (v, c, _) = after.blocks
    without = Network([Neuron(w[::2], b[::2], "tanh"), Neuron(v[:, ::2], c, "sigmoid")])
    X = after.examples.training.X
    assert after.network.output(X) == pytest.approx(without.output(X))
    assert (w == before.blocks[0].w).all(axis=1).tolist() == [False, True, False]


def test_a_link_far_into_a_run_opens_from_its_bookmark():
    demo = opened("layers=2&edits=30,1,1,b,2&at=10500")
    link = demo.state.link()
    twin = opened(link)
    assert weights(twin) == weights(demo)
    assert len(twin.state.experiment.run.checkpoints(10_500)) < 50
    curves = [np.array(each.state.experiment.curves(each.state.now), dtype=float) for each in (demo, twin)]
    assert curves[1] == pytest.approx(curves[0], rel=1e-3)
    other = opened(link.replace("b,2", "b,3").replace("at=10500", "at=10200"))
    assert len(other.state.experiment.run.checkpoints(10_200)) > 500


def test_the_largest_networks_bookmark_fits_its_link():
    demo = opened("data=own&layers=8,8,8")
    experiment = demo.state.experiment
    spelt = spelling.write_bookmark(experiment, experiment.run.at(63))
    mark, losses = spelling.read_bookmark(experiment, opened(f"data=own&layers=8,8,8&resume={spelt}").state.resume)
    assert (mark.seen, len(losses), losses[0]) == (63, 63, (pytest.approx(demo.read("training-loss"), abs=1e-3), None))
    assert spelling.read_bookmark(experiment, spelt.replace(":", ":AAAA", 1)) is None


def test_other_edits_are_replayed_in_slices_and_only_as_far_as_the_link_asks():
    demo = opened("layers=1&at=9000").send({"kind": "link", "link": "layers=1&at=7000&edits=100,1,1,b,1"})
    assert "Replaying" in demo.status
    assert demo.state.experiment.run.furthest < 7000


def test_undo_takes_back_an_edit_while_it_runs():
    demo = opened("speed=max").call("run").send({"kind": "work"}).call("edit", 1, 1, "b", "3")
    [edit] = demo.state.edits
    assert demo.send({"kind": "work"}).call("undo").state.link() == f"at={edit.at}&speed=max"


def test_a_new_setting_starts_a_new_run_but_another_view_does_not():
    demo = opened("at=400&edits=0,1,1,b,1;300,1,1,b,2")
    before = weights(demo)
    assert weights(demo.set(view="step").set(eta=1, g="gelu", at=3).set(view="train").work()) == before
    assert demo.set(eta=0.3).state.link() == "eta=0.3&edits=0,1,1,b,1"
    assert weights(demo.call("undo").work()) == before


def test_other_copies_of_the_page_leave_a_run_alone():
    demo = opened("at=300")
    for data in ("xor", "spiral", "clouds"):
        opened(f"data={data}")
    assert demo.set(neuron=2).read("examples") == 3000


@pytest.mark.parametrize(
    ("link", "sentence"),
    [
        ("data=curve&g=leaky&eta=3&at=200", "The run diverged"),
        ("g=linear&eta=10&layers=8,8,8&at=200", "The run diverged"),
        ("layers=6,4&g=relu&eta=1&at=1000", "Dead neurons"),
        ("start=equal&at=1000", "stay equal"),
        ("start=zero&at=100", "this start is stuck"),
        ("start=zero&layers=1&at=100", "this start is stuck"),
        ("start=zero&g=sigmoid", "stay equal"),
        ("data=xor&layers=1&eta=3&at=2000", "Lower the learning rate"),
        ("g=sigmoid&at=1500", "raise the learning rate"),
        ("data=clouds&layers=0&at=300", "one straight line is enough"),
        ("g=linear&at=1000", "one linear neuron"),
        ("g=step&at=10", "no slope"),
        ("layers=0&at=10", "this is one neuron"),
        ("layers=1&at=2000", "Try more neurons"),
        ("layers=1&edits=0,1,1,on,0", "A whole layer is switched off"),
        ("decay=0.03&at=1500", "weight decay takes away"),
        ("data=curve&layers=4&at=3000", "fits the training points"),
        ("layers=4,2&plane=hidden&at=1500", "It gets 100%"),
    ],
)
def test_it_says_how_the_run_is_going(link, sentence):
    assert sentence in opened(link).status


def test_few_noisy_points_are_overfitted_as_the_last_task_says():
    task = TASKS.find("noise")
    demo = opened(task.start)
    longer, more = (opened(task.mistakes[name].link) for name in ("longer", "small"))
    assert demo.read("training") == 100
    assert "part of what it learned is chance" in demo.status
    assert longer.read("heldout-loss") > demo.read("heldout-loss")
    assert more.read("heldout") > demo.read("heldout")


def test_the_boundary_and_the_shading_follow_the_output():
    x1, x2 = np.moveaxis(shading.GRID, -1, 0)
    ends = shading.zero_line(1 - x1**2 - x2**2).reshape(-1, 2, 2)
    assert np.hypot(*ends.T) == pytest.approx(1, abs=0.002)
    assert np.hypot(*(ends[:, 0] - ends[:, 1]).T).sum() == pytest.approx(2 * np.pi, abs=0.01)
    png = b64decode(shading.image(np.array([[-5, 0, 1]])).split("base64,")[1][:-2])
    orange, clear, blue = np.array(Image.open(BytesIO(png)).convert("RGBA"))[0].tolist()
    assert (orange[0] > orange[2], blue[2] > blue[0], orange[3], clear[3], blue[3]) == (True, True, 255, 0, 255)


def test_own_points_are_added_moved_and_removed():
    demo = opened("data=own&points=0,0,0;1,1,1").call("drag", "down", -1, 9).set(tool="move")
    demo.call("drag", "down", 0.1, 0).call("drag", "move", 0.5, 0.25).call("use_tool", "remove", 1, 1)
    assert demo.state.points == ((0.5, 0.25, 0), (-1, 1.45, 1))
    assert demo.call("use_tool", "remove", 0.5, 0.25).problems == ["There must be 2 to 200 points."]
    assert demo.set(at=200).read("training") == 100


def test_own_points_stay_in_view_since_none_are_held_out():
    demo = opened("held=heldout").set(data="own")
    assert [len(layer["x"]) for layer in demo.layers("plane")[1:3]] == [2, 4]
    assert not demo.page.xpath("//*[@name='held']")
    assert "New points" not in demo.text


def test_two_inputs_of_a_table_outlive_a_bad_file_and_a_restart():
    demo = opened("data=table").upload("upload", "penguins.csv", PENGUINS).work()
    assert demo.set(at=1000).work().read("heldout") >= 90
    assert "bill_length_mm" in demo.text
    assert demo.state.link() == "at=1000&data=table"
    before = weights(demo)
    demo.upload("upload", "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0").send({"kind": "work"})
    assert "“photo.png” was not loaded" in demo.problems[0]
    assert weights(demo.work()) == weights(demo.restart().work()) == before
    demo.upload("upload", "a.csv", b"a,b\n1,x\n3,y\n2,x\n7,y\n").send(*[{"kind": "work"}] * 20)
    assert "two columns of numbers" in demo.status
    assert weights(demo.call("undo").work()) == before
    assert "Choose or drop" in demo.restart(reload=True).work().status


@pytest.mark.parametrize(
    "link", [*(f"g={name}" for name in ACTIVATIONS), "data=curve&decay=0.01", "layers=0", "data=table&target=6"]
)
def test_the_script_prints_the_pages_numbers_and_takes_the_same_step(link, tmp_path, capsys, monkeypatch):
    demo = opened(f"{link}&edits=30,1,2,on,0;40,1,1,b,0.3&at=100")
    if "table" in link:
        demo.upload("upload", "penguins.csv", PENGUINS).work()
    (file := tmp_path / "network.py").write_text(downloaded(demo, "network.py"), "ascii")
    monkeypatch.setattr(sys, "argv", ["network.py"])
    script = runpy.run_path(str(file), run_name="__main__")
    printed = [float(line.split()[-1].rstrip("%")) for line in capsys.readouterr().out.splitlines()]
    names = {"training-loss": 5e-4, "training": 0.05, "heldout-loss": 5e-4, "heldout": 0.05}
    assert printed == [pytest.approx(demo.read(name), abs=within) for name, within in names.items()]
    now = demo.state.now
    X, y = now.examples.training
    script["step"](X, y[:, None])
    for (w, b, _), layer in zip(script["LAYERS"], now.network.step(X, y, 0.1, demo.state.decay).layers, strict=True):
        assert np.append(w, b) == pytest.approx(np.append(layer.w, layer.b), abs=1e-12)


def test_the_weights_download_has_every_neuron():
    demo = opened("layers=3&at=9")
    rows = list(csv.DictReader(downloaded(demo, "weights.csv").splitlines()))
    assert [row["layer"] + row["neuron"] for row in rows] == ["11", "12", "13", "21"]
    output = demo.state.now.blocks[1]
    assert [float(rows[3][name]) for name in ("w1", "w2", "w3", "bias")] == [*output.w[0], *output.b]


def test_the_weights_of_a_table_work_on_its_own_numbers():
    rows = [(a, b, 500 + 3.1 * a - 0.07 * b) for a in (10.5, 13, 17, 12, 19.5) for b in (900, 300, 1250, 420, 700)]
    text = "a,b,c\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows)
    demo = opened("data=table&target=3&layers=0&at=200").upload("upload", "sums.csv", text.encode()).work()
    a, b, output, unscaled = (
        [float(cell) for cell in row[3:] if cell]
        for row in [*csv.reader(downloaded(demo, "weights.csv").splitlines())][1:]
    )
    scaled = np.dot([a, b], [1, 15, 1000])
    assert np.dot(unscaled, [1, np.dot(output, [1, *scaled])]) == pytest.approx(500 + 3.1 * 15 - 70, abs=0.01)


def test_a_tables_outlier_is_drawn_at_the_edge_of_the_plane():
    rows = [f"{i},{i % 7},{'ab'[i % 2]}" for i in range(60)] + ["900,3,a", "30,-400,a", "800,2,b", "20,-500,b"]
    demo = opened("data=table").upload("upload", "far.csv", "\n".join(["p,q,kind", *rows]).encode()).work()
    points = demo.state.experiment.at(0).examples.training.X
    drawn = np.vstack([np.column_stack([it["x"], it["y"]]) for it in demo.layers("plane") if "text" not in it])
    assert (len(drawn), np.abs(points).max() > 2) == (len(points), True)
    assert (np.abs(drawn) < (1.92, 1.6)).all()


def test_a_corrected_table_brings_its_own_names_and_units():
    def table(name, shift):
        rows = [f"{i % 4 + shift},{i % 7},{'ab'[i % 2]}" for i in range(40)]
        return "\n".join([f"{name},q,kind", *rows]).encode()

    demo = opened("data=table").upload("upload", "a.csv", table("lenght", 0)).work()
    assert "lenght" not in demo.upload("upload", "a.csv", table("length", 0)).work().text
    before = demo.state.now.examples.scaling.mean[0]
    demo.upload("upload", "a.csv", table("length", 100)).work()
    assert demo.state.now.examples.scaling.mean[0] == pytest.approx(before + 100)

"""How a link spells the layers, the student's edits, and the weights from which a long run carries on."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32

import numpy as np

from neuronlab.core.learning import RUNAWAY
from neuronlab.demos.network.experiment import Experiment, Losses
from neuronlab.demos.network.wiring import Edit
from neuronlab.training.run import Moment
from neuronlab.ui.fields import Field, Refused, typed_number
from neuronlab.ui.numbers import plain

MOST_LAYERS, MOST_NEURONS, MOST_EDITS = 3, 8, 500
LARGEST_EDIT = 1000
# About the most that a float of two bytes can hold.
LARGEST_LOSS = 60_000
EDIT = re.compile(r"(\d{1,10}),(\d),(\d),(w[1-9]|b|on),([^,]+)", re.ASCII)


class Layers(Field[tuple[int, ...]]):
    """The neurons in each hidden layer, such as 4,2. It is 0 for no hidden layer."""

    __slots__ = ()

    def parse(self, text: str) -> tuple[int, ...]:
        if text.strip() == "0":
            return ()
        counts = [typed_number(part) for part in text.split(",")]
        if len(counts) > MOST_LAYERS or not all(count in range(1, MOST_NEURONS + 1) for count in counts):
            raise Refused(f"it must be 0, or up to {MOST_LAYERS} numbers from 1 to {MOST_NEURONS}, such as 4,2")
        return tuple(int(count or 0) for count in counts)

    def spell(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value)) or "0"


class Edits(Field[tuple[Edit, ...]]):
    """Each is step,layer,neuron,part,value, with a semicolon between them."""

    __slots__ = ()

    def parse(self, text: str) -> tuple[Edit, ...]:
        parts = [part for part in text.split(";") if part]
        if len(parts) > MOST_EDITS:
            raise Refused(f"it must list at most {MOST_EDITS} edits")
        # Of two edits to the same thing at the same step, the later one holds.
        return tuple({edit[:-1]: edit for edit in map(_read_edit, parts)}.values())

    def spell(self, value: tuple[Edit, ...]) -> str:
        return ";".join(",".join([*map(str, edit[:-1]), plain(edit.value, 0, 17)]) for edit in value)


def _read_edit(text: str) -> Edit:
    found = EDIT.fullmatch(text)
    value = found and typed_number(found[5])
    if not found or value is None or abs(value) > LARGEST_EDIT or (found[4] == "on" and value not in (0, 1)):
        raise Refused(f"each edit must be like 200,1,3,w2,-0.5 or 200,1,3,on,0, with a value within ±{LARGEST_EDIT}")
    return Edit(int(found[1]), int(found[2]), int(found[3]), found[4], value)


def _check(experiment: Experiment, steps: int, content: bytes) -> str:
    """It changes with anything that would have led to other weights."""
    examples, layers, g, *numbers, start, seed, guess = experiment.settings
    edits = [edit for edit in experiment.edits if edit.at <= steps]
    text = repr([layers, g, *map(float, numbers), start, seed, guess, edits, steps])
    return f"{crc32(b''.join([text.encode(), *(part.tobytes() for part in examples.training), content])):08x}"


def write_bookmark(experiment: Experiment, mark: Moment) -> str:
    """The weights exactly, and then the learning curves so far, as finely as they can be drawn."""
    losses = np.array([*experiment.losses_before(mark.seen).values()], dtype=float).clip(max=LARGEST_LOSS)
    content = mark.weights.astype("<f8").tobytes() + losses.astype("<f2").tobytes()
    return f"{mark.seen}:{urlsafe_b64encode(content).decode().rstrip('=')}:{_check(experiment, mark.seen, content)}"


def read_bookmark(experiment: Experiment, spelt: str) -> tuple[Moment, list[Losses]] | None:
    """None if it is damaged or belongs to other settings: a replay from the start gives the same."""
    try:
        steps, packed, check = spelt.split(":")
        content = urlsafe_b64decode(f"{packed}==")
        mark = Moment(int(steps), np.frombuffer(content, "<f8", experiment.wiring.length))
        losses = np.frombuffer(content, "<f2", offset=mark.weights.nbytes).astype(float).reshape(-1, 2)
    except ValueError:
        return None
    is_a_pass = mark.seen > 0 and mark.seen % experiment.run.per_pass == 0
    if not (is_a_pass and (np.abs(mark.weights) <= RUNAWAY).all() and check == _check(experiment, mark.seen, content)):
        return None
    known = [[loss if 0 <= loss <= LARGEST_LOSS else None for loss in pair] for pair in losses.tolist()]
    return mark, [(training, held_out) for training, held_out in known]

"""From a loss that is lowered by hand, through its slope and the learning rate, to two weights at once."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.descent.model import bowl, bowl_slope
from neuronlab.demos.descent.state import LINE, State

WORKING = "status arithmetic"
WALK = f"slope walk {WORKING}"
GOOD_FIT = 0.1


def weight_after(state: State, steps: int) -> float:
    return float(state.runs[0].at(steps).weights)


def is_at_bottom(w: float) -> bool:
    return abs(bowl_slope(w)) < 0.05


def fits_the_line(state: State) -> bool:
    return state.view == "two" and LINE.loss(state.runs[0].at(state.shown).weights) < GOOD_FIT


TASKS = Tasks(
    Reach(
        name="fit",
        title="One number for how wrong",
        start="fit=1",
        question="This neuron has one weight, so its output is the line *w* × *x*. It should hit the three dots. The "
        "**loss** scores its misses: square each, halve it, and take the mean. Move the weight until the loss is as "
        "low as it goes.",
        goal=lambda state: is_at_bottom(state.start),
        one_way="start=2",
        hint="The curve shows the loss for every weight. Bring the gold ball to its very lowest point.",
        lesson="No line hits all three dots, but this one misses least. **Learning** means finding the weights with "
        "the lowest loss.",
        uses="start pick",
        shows=WORKING,
    ),
    Explain(
        name="slope",
        title="Feel the slope",
        start="fit=1&start=-1",
        question="A neuron cannot see the whole curve, only the tilt where it stands: the dashed line. Its **slope** "
        "is how far it rises for each 1 to the right. What does a negative slope tell the neuron?",
        reason="A slightly larger weight would lower the loss.",
        mistakes={
            "smaller": Mistake(
                "A slightly smaller weight would lower the loss.",
                "Go from a weight of −1 down to −2, and the loss climbs.",
                "fit=1&start=-2",
            ),
            "below-zero": Mistake(
                "Its weight is below zero, and must be made positive.",
                "At a weight of +1 the slope is still negative.",
                "fit=1&start=1",
            ),
        },
        lesson="A negative slope asks for a larger weight, and a positive slope for a smaller one. Either way, "
        "downhill is **against** the slope.",
        uses="start pick",
        shows=f"slope {WORKING}",
    ),
    Predict(
        name="step",
        title="Take a step",
        start="fit=1&start={start}&eta={eta}",
        change="at=1",
        question="Now the neuron moves its own weight: new *w* = *w* − *η* × slope. The **learning rate** *η* (eta) "
        "sets the length of its stride. Here *w* is {start} and *η* is {eta}. What will *w* be after one step?",
        answer=lambda state: weight_after(state, state.shown),
        digits=1,
        hint="Read the slope under the pictures, multiply it by {eta}, and take that away from {start}. Taking away "
        "a negative number adds.",
        lesson="One step takes the weight to {answer}, where the loss is lower. Repeating this step is **gradient "
        "descent**.",
        variants=every(start=(5, -1, 4, 6), eta=(0.1, 0.2, 0.3)),
        uses="step back at",
        shows=f"eta {WALK}",
    ),
    Reach(
        name="land",
        title="There in one",
        start="fit=1&at=1",
        question="The neuron starts at the ring, and has taken one step. With so small a learning rate it would need "
        "many more. Find the *η* that lands it at the very bottom in that one step.",
        goal=lambda state: state.view == "one" and is_at_bottom(weight_after(state, 1)) and state.start != 2,
        one_way="eta=0.5",
        hint="The weight must go from 0 to 2, and the slope at the start is −4. What times 4 makes 2?",
        lesson="At the bottom the slope is 0, so further steps go nowhere. This rate suits this bowl only: a steeper "
        "one needs a smaller *η*.",
        uses="eta",
        shows=WALK,
    ),
    Reach(
        name="diverge",
        title="Too much of a good thing",
        start="at=5&eta=0.6",
        question="Now it takes five steps, and the table lists them. Every one of them sets off downhill. Even so, "
        "find a learning rate at which the loss **grows** with each step.",
        goal=lambda state: state.view == "one" and bowl(weight_after(state, 1)) > bowl(state.start),
        one_way="eta=1.1",
        hint="A long step crosses the bottom and climbs the far side. Make it land higher than it began.",
        lesson="The walk **diverges**: higher ground is steeper, so each step is longer than the last. When a loss "
        "grows, lower *η* first.",
        uses="eta",
        shows=f"table {WALK}",
    ),
    Reach(
        name="gradient",
        title="Two slopes at once",
        start="view=two&eta=0.02",
        question="Now the bias learns too. The map shows the loss from above: each oval joins places of equal loss. "
        "The slopes for *w* and *b* make one arrow, the **gradient**, which points uphill. Run, and bring the loss "
        f"under {GOOD_FIT}.",
        goal=fits_the_line,
        one_way="eta=0.3&at=30",
        hint="A tiny learning rate runs out of steps, and a huge one diverges. Try one in between, and press Run.",
        lesson="Each step moved both weights against their own slopes, and a million weights learn in the same way. "
        "Press “Derive the slope” to see where they come from.",
        uses="run step back at eta derivation",
        shows=WALK,
    ),
)

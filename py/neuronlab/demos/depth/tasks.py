"""Two neurons that are one; what ReLUs can build; and what the bend costs when it comes to learning."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.depth import model
from neuronlab.demos.depth.state import State

WORKING = "status arithmetic"
BY_HAND = "view=curve&weights=hand"


def is_built(state: State) -> bool:
    return state.gap < model.CLOSE_ENOUGH


def active_examples(state: State) -> int | None:
    """On how many examples the ReLU's sum is now above 0."""
    return model.active_examples(state.runs[0].at(state.shown).weights) if state.runs else None


TASKS = Tasks(
    Predict(
        name="collapse",
        title="Two neurons in a row",
        start="diagram=1&w1={first}&w2={second}",
        change="x=1",
        question="The first neuron hands its output *h* to the second. Both are linear: they multiply by a weight and "
        "add a bias, and that is all. If the input *x* rises from 0 to 1, by how much will the output *ŷ* change? A "
        "fall is negative.",
        answer=lambda state: float(model.collapsed(state.stacked).w[0]),
        hint="The biases do not change. So *h* changes by the first weight, and the second neuron multiplies that "
        "change by its own.",
        lesson="It changes by {answer}, the two weights multiplied. One neuron with that weight would do the same "
        "job, so the second layer adds nothing.",
        variants=every(first=(4, -3, -2), second=(3, -4)),
        uses="x",
        shows="w1 b1 w2 b2",
        reveals=WORKING,
    ),
    Reach(
        name="ramp",
        title="Put in a bend",
        start=BY_HAND + "&shape={shape}",
        question="A ReLU stays at 0 until *x* plus its bias passes 0, and then climbs. The next neuron multiplies "
        "that by a weight. So the bias places the corner, and the weight sets the slope. Build the gold {shape}.",
        goal=is_built,
        one_way="{settings}",
        hint="Place each corner first: one at *x* = −1 needs a bias of +1. Its weight is how much the slope changes "
        "there.",
        lesson="No linear neuron, nor any chain of them, can turn a corner. Each ReLU gives the network one.",
        variants=(
            {"shape": "ramp", "settings": "c1=1&v1=0.5"},
            {"shape": "step", "settings": "c1=0.5&v1=2&v2=-2"},
            {"shape": "roof", "settings": "c1=1.5&v2=-2"},
            {"shape": "dip", "settings": "c1=1&v1=-1&v2=2"},
            {"shape": "slide", "settings": "c1=1&v1=-0.5&c2=-1&v2=0.5"},
        ),
        uses="c1 v1 c2 v2",
        shows=WORKING,
    ),
    Reach(
        name="bump",
        title="Build a bump",
        start=BY_HAND + "&shape=bump",
        question="Now three ReLUs sit side by side, in a **hidden layer**, and the output adds up their shares. Once "
        "a ReLU has woken it never stops, but a later one can outweigh it. Build the gold bump, from left to right.",
        goal=is_built,
        one_way="c1=1&v2=-2&c3=-1&v3=1",
        hint="The corners are at −1, 0 and 1. At the peak the slope goes from +1 to −1, which is a change of −2.",
        lesson="Bumps of any height can go anywhere, so enough ReLUs can follow any smooth curve.",
        uses="c1 v1 c2 v2 c3 v3",
        shows=WORKING,
    ),
    Explain(
        name="vanish",
        title="The slope fades away",
        start="view=chain&z=0",
        question="To learn, an early layer needs the slope of the loss, passed back through the later ones. Each "
        "gridline here is 1,000 times the one below: 10⁻³ is a thousandth. Try a longer and a shorter chain of "
        "sigmoids. Why does so little arrive?",
        reason="Each layer multiplies it by a slope of 0.25 at most.",
        mistakes={
            "depth": Mistake(
                "Any long chain loses it, whatever the activation may be.",
                "Twenty active ReLUs pass on all of it.",
                "view=chain&activation=relu&layers=20",
            ),
            "saturated": Mistake(
                "These sigmoids are all far out on one of their flat ends.",
                "They are at their very steepest. Far out, it is much worse.",
                "view=chain&z=4",
            ),
        },
        lesson="By the chain rule, slopes multiply, and a quarter of a quarter soon comes to nothing. This is the "
        "**vanishing gradient**.",
        uses="layers",
        reveals=WORKING,
    ),
    Reach(
        name="kill",
        title="Kill a ReLU",
        start="view=dead&w=2&b=2&at=1&eta=0.01",
        question="A ReLU learns only from examples on which it is **active**, with a sum above 0. This one began too "
        "high, and has made one pass over the eight dots. Find a learning rate that leaves it active on none.",
        goal=lambda state: active_examples(state) == 0,
        one_way="eta=0.5",
        hint="Its first update lowers both the weight and the bias. Make that update overshoot.",
        lesson="It is **dead**. Its slope is 0 on every example, so every later update is 0 too.",
        uses="eta",
        shows="status",
    ),
    Reach(
        name="revive",
        title="Bring it back",
        start="view=dead&at=40",
        question="This ReLU was dead from the start, and 40 passes have changed nothing. Its leaky twin, which keeps "
        "a small slope below 0, has recovered. Change something so that the plain ReLU ends up active on all eight.",
        goal=lambda state: active_examples(state) == len(model.EXAMPLES),
        one_way="b=0",
        hint="No learning rate helps, since anything times 0 is 0. Give it a start at which some sum is above 0.",
        lesson="One active example is a foothold, but a dead ReLU can never find one by itself. That is what the leak "
        "is for.",
        uses="eta w b",
        shows="status leaky",
    ),
)

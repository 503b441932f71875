"""From one perceptron that starts at zero among six points, to all three rules side by side."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks
from neuronlab.demos.training.state import State

# Round numbers, so that every update can be checked by hand.
SIX_POINTS = "0.7,-0.5,0;-1,-1,0;0.7,0.5,1;-0.4,1.2,1;-1.1,-0.2,1;0.4,-1.2,0"
FROM_ZERO = f"rule=perceptron&data=own&points={SIX_POINTS}&start=zero&bias=0"
NEXT_EXAMPLE = FROM_ZERO + "&eta={eta}&order={order}&at={at}&upcoming=1"
STEPPING = "step back at"


def moments(*places: tuple[int, int], rates: tuple[float, ...] = (1,)) -> list[dict[str, float]]:
    """Variants that wait in front of an example. Each place is a seed of the order, and the examples seen."""
    return [{"order": order, "at": at, "then": at + 1, "eta": eta} for eta in rates for order, at in places]


def last_move(state: State) -> str:
    update = state.snapshots[0].update
    return "stays" if not (update and update.error) else "towards" if update.error > 0 else "away"


def last_change_of_w1(state: State) -> float:
    before, after = (state.runs[0].at(seen).weights[0] for seen in (state.shown - 1, state.shown))
    return float(after - before)


def one_rule_falls_behind(state: State) -> bool:
    scores = [snapshot.accuracy for snapshot in state.snapshots]
    return not state.catching_up and max(scores) == 1 and min(scores) < 0.8


TASKS = Tasks(
    Reach(
        name="learn",
        title="Learning from mistakes",
        start=f"{FROM_ZERO}&eta=1",
        question="This neuron starts with weights of zero, and has no bias. Each Step shows it one point. If it gets "
        "a ● wrong, it adds that point to its arrow *w*. If it gets a ▲ wrong, it subtracts it. Step until all six are "
        "right.",
        goal=lambda state: state.snapshots[0].accuracy == 1,
        one_way="at=7",
        hint="Keep pressing Step. After the sixth point it begins again with the first.",
        lesson="Nobody set these weights: the examples did. This is the **perceptron rule**.",
        uses=STEPPING,
        shows="status jump",
    ),
    Predict(
        name="move",
        title="Will it move?",
        start=NEXT_EXAMPLE,
        change="at={then}",
        question="The same points now come in another order. The neuron fires on the blue side of its line, and the "
        "square marks the example that it sees next. What will that example do to the arrow *w*?",
        answer=last_move,
        options={"towards": "Pull it closer", "away": "Push it away", "stays": "Nothing"},
        hint="First ask whether that point is on its own side: ● on blue, ▲ on orange. Only a mistake teaches.",
        lesson="A wrong ● pulls *w* towards it, and a wrong ▲ pushes *w* away. A point that is already right changes "
        "nothing.",
        variants=moments((2, 3), (6, 4), (6, 5), (6, 1), (2, 2), (5, 1)),
        uses=STEPPING,
        shows="status jump",
    ),
    Predict(
        name="update",
        title="Work out the change",
        start=NEXT_EXAMPLE,
        change="at={then}",
        question="The change in the weights, Δ*w* (“delta w”), is *η* × **error** × *x*. The error is +1 for a wrong "
        "●, −1 for a wrong ▲, and 0 if right. The **next** example is in the square, and its inputs are given below. "
        "With *η* = {eta}, what change will it make to *w*₁?",
        answer=last_change_of_w1,
        digits=2,
        hint="The working on show is for the last example. The next is a mistake. Multiply {eta} by its error, and "
        "then by its first input. Mind the signs.",
        lesson="Δ*w*₁ is {answer}. Each weight moves in proportion to its own input, so an input of 0 takes no blame.",
        variants=moments((6, 4), (6, 5), (5, 1), rates=(0.5, 0.3, 0.7)),
        uses=STEPPING,
        shows="status jump error",
    ),
    Reach(
        name="for-ever",
        title="Make it run for ever",
        start=f"rule=perceptron&data=own&points={SIX_POINTS}&start=zero&eta=1&at=120&point=1",
        question="One trip through all the examples is a **pass**. The perceptron, now with a bias, stops after a "
        "pass with no mistakes. Drag a point, or move it with the sliders, so that it can never stop.",
        goal=lambda state: state.experiment.separation is None,
        one_way="point=1&x1=-0.3&x2=0.5",
        hint="If any straight line parts ● from ▲, it will find one. Put a ▲ inside the triangle of the three ●.",
        lesson="Mending one mistake now always makes another. The perceptron stops if, and only if, a line can part "
        "the classes.",
        uses="drag point x1 x2",
        follows="points",
        shows="status passes",
    ),
    Explain(
        name="delta",
        title="Right, and still learning",
        start="rule=delta&at=22",
        question="The **delta rule** has another error: the target *y* (+1 for ●, −1 for ▲) minus its output *ŷ*, "
        "which is the sum *z* itself. It got the ringed ● right, and yet it moved. Why?",
        reason="It wants a sum of exactly +1, not just the right side.",
        mistakes={
            "margin": Mistake(
                "It wants to push each point as far from the line as it can.",
                "This step made the ringed point’s sum smaller.",
                "rule=delta&at=22",
            ),
            "rate": Mistake(
                "Its learning rate is too large, so it cannot hold still.",
                "At the smallest rate it still moves after a right answer.",
                "rule=delta&eta=0.001&at=990",
            ),
        },
        lesson="It aims at exactly +1, so even “too right” is an error. This is gradient descent on the squared miss: "
        "press “Derive it” to see why.",
        uses="derivation",
        shows="error",
        reveals="status",
    ),
    Reach(
        name="three",
        title="Three rules, one recipe",
        start="at=1000",
        question="**Logistic regression** is a third rule. Its error is the label (1 for ●, 0 for ▲) minus *p̂*, the "
        "sigmoid of the sum. Each rule has had up to 20 passes. Find data that one gets all right, while another gets "
        "under 80%.",
        goal=one_rule_falls_behind,
        one_way="data=outliers",
        hint="Which rule objects to a sum that is far beyond +1? Give it points that lie far from the line.",
        lesson="Far points have large sums, which the delta rule counts as large errors. The other two hardly notice "
        "them.",
        uses="data",
        shows="status",
    ),
)

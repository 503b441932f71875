"""The four kinds of output in turn, then which suits which question, and why a probability has a loss of its own."""

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.outputs.moving import loss_and_error, scores
from neuronlab.demos.outputs.state import State

WORKING = "status arithmetic"


def loss(state: State) -> float:
    losses, _ = loss_and_error(state, np.array([getattr(state, state.moved)], dtype=float))
    return float(losses[0])


TASKS = Tasks(
    Reach(
        name="yes-or-no",
        title="Right or wrong",
        start="view=yesno&story=1&z=-2.5",
        question="This neuron forecasts rain: it says yes when its sum is positive. It said no, you left your "
        "umbrella at home, and it poured. Its loss ℓ is 1 for a mistake, and otherwise 0. Slide the sum slowly until "
        "the loss is gone.",
        goal=lambda state: state.view == "yesno" and loss(state) == 0,
        one_way="z=0.5",
        hint="The right answer was yes, so the sum must be above 0.",
        lesson="The loss lay flat and then fell off a cliff: a near miss costs as much as a wild one. With no slope, "
        "gradient descent has nothing to follow.",
        uses="z drag",
        shows=f"curve {WORKING}",
    ),
    Predict(
        name="number",
        title="A number",
        start="view=number&story=1&rate=18",
        change="rate={rate}",
        question="To predict a number, the neuron gives its sum as it is. The loss is half the squared miss. A cell "
        "fires at 20 Hz, so a guess of 18 Hz costs 2. What will a guess of {rate} Hz cost?",
        answer=loss,
        digits=1,
        hint="Find how far {rate} is from 20. Multiply that by itself, and halve the result.",
        lesson="It costs {answer}. This loss is a smooth bowl, so its slope always shows the way to the target.",
        variants=every(rate=(12, 23, 30, 15, 27, 11)),
        uses="rate drag",
        shows=WORKING,
        reveals="curve",
    ),
    Predict(
        name="probability",
        title="The price of surprise",
        start="story=1",
        change="p={p}",
        question="A sigmoid turns the sum into a probability *p̂*. It rained, so the loss, called **cross-entropy**, "
        "is −ln *p̂* (ln is a calculator’s natural logarithm). A forecast of 1 costs 0, and each halving adds 0.69. "
        "What will {p} cost?",
        answer=loss,
        digits=2,
        within=0.2,
        hint="Halve 1 again and again until you are near {p}, and count 0.69 for each halving. If {p} lies between "
        "two of them, so does its cost.",
        lesson="It costs {answer}. There is no ceiling: the surer a wrong forecast, the more it costs, so it pays to "
        "admit doubt.",
        variants=every(p=(0.1, 0.25, 0.05, 0.02, 0.01, 0.2)),
        uses="p drag",
        shows=WORKING,
        reveals="curve",
    ),
    Reach(
        name="classes",
        title="Three species compete",
        start="view=classes&story=1",
        question="To choose among **classes**, one neuron scores each. **Softmax** raises the number *e*, 2.718, to "
        "each score, and turns the results into shares of 1. This penguin is an Adélie. Get its share above 0.9, "
        "without touching its own score.",
        goal=lambda state: softmax(scores(state))[0] > 0.9,
        one_way="z2=-2&z3=-2",
        hint="The three share a total of 1, so what the others lose, the Adélie gains. Both rivals must fall.",
        lesson="Only the differences between scores matter. The loss is cross-entropy again, of the right species’ "
        "probability.",
        uses="z2 z3",
        shows=f"z1 curve {WORKING}",
    ),
    Reach(
        name="match",
        title="Which output for which question?",
        start="view=match",
        question="You now know four kinds of output. Whoever builds a network must choose one, and the choice settles "
        "both the activation and the loss. Give each of these questions the kind that answers it.",
        goal=lambda state: state.misfits == 0,
        one_way="digit=classes&alarm=yesno&price=number&recovery=probability",
        hint="Read each sample answer as a reply to its question. Digits look like numbers, but a badly written 3 may "
        "be an 8, and is never 5.5.",
        lesson="The weighted sum is the same in all four. Only the last step, and the way of scoring it, differ.",
        uses="digit alarm price recovery",
        shows="status",
    ),
    Explain(
        name="race",
        title="Why not square everything?",
        start="view=compare&at=40",
        question="Two sigmoid neurons should say 1, but both began at 0.02. They descend different losses, at the same "
        "learning rate. Why is squared error so far behind?",
        reason="Its hill is almost flat where it is confidently wrong.",
        mistakes={
            "bottom": Mistake(
                "It has already reached the very bottom of its own hill.",
                "Given long enough, it goes on down and gets there too.",
                "view=compare&at=360",
            ),
            "direction": Mistake(
                "Its slope points the wrong way, away from the right answer.",
                "From a less wrong start, it heads straight for 1.",
                "view=compare&start=-1&at=60",
            ),
        },
        lesson="The flat end of the sigmoid flattens squared error too, so it learns least when it is most wrong. "
        "Cross-entropy stays steep.",
        uses="run back step at",
        reveals="status",
    ),
)

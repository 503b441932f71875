"""From stripes that a neuron likes, by way of two pixels, to the cosine and what changes its curve."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.tuning import model
from neuronlab.demos.tuning.state import PATTERNS, State


def response(state: State) -> float:
    return float(state.neuron.output(state.x))


def is_choosy(state: State) -> bool:
    near, far = state.neuron.output(model.turned(PATTERNS[state.view], [state.preferred + 20, state.preferred + 45]))
    return bool(near > 0 and far == 0)


TASKS = Tasks(
    Reach(
        name="favourite",
        title="Find its favourite",
        start="view=grating&angle=70",
        question="This neuron looks at a patch of stripes, a **grating**. Every pixel is an input with a weight of its "
        "own, so the weights make a picture too. Turn the input until the neuron’s output, its **response**, is at "
        "least 0.95.",
        goal=lambda state: response(state) >= 0.95,
        one_way="angle=0",
        hint="Make the input look like the weights, with light on light and dark on dark.",
        lesson="It responds most to a copy of its weights. The graph of its response at every angle is its **tuning "
        "curve**.",
        uses="angle",
        shows="status",
        reveals="curve",
    ),
    Explain(
        name="cancel",
        title="Why does it fall silent?",
        start="view=grating&angle=90",
        question="Light pixels are positive numbers, and dark ones negative. The third picture is each pixel times its "
        "weight: blue if positive, orange if negative. Turn the input, and watch. Why is the response 0 at 90°?",
        reason="The positive and the negative products cancel out.",
        mistakes={
            "zero": Mistake(
                "The stripes miss each other, so every product is 0.",
                "At 90° there are still strong blue and orange products.",
                "view=grating&angle=90",
                shows="angle products status",
            ),
            "faint": Mistake(
                "The input is too faint: stronger stripes would work.",
                "Stripes twice as strong still give 0.",
                "view=grating&angle=90&length=2",
                shows="angle products status",
            ),
        },
        lesson="Agreement adds, and disagreement takes away. The sum says how well the input matches the weights.",
        uses="angle",
        shows="products status",
    ),
    Reach(
        name="opposite",
        title="A picture is an arrow",
        start="angle=20",
        question="The smallest picture has two pixels. That is two numbers, so it is also an arrow, as in the last "
        "lesson. Turn the input *x* to find the picture that this neuron likes least: a sum of −0.95 or lower.",
        goal=lambda state: state.neuron.z(state.x) <= -0.95,
        one_way="angle=180",
        hint="The sum follows the gold shadow. Make it point backwards, as far as it can.",
        lesson="Light and dark have swapped. But a cell cannot fire less than not at all, so this neuron turns every "
        "negative sum into a response of 0.",
        uses="angle point_input",
        follows="full",
        shows="arrows products status",
    ),
    Predict(
        name="sixty",
        title="Estimate the response",
        start="angle=30",
        change="angle={angle}",
        question="Both arrows are 1 long, so the response is just the length of the gold shadow. Imagine *x* turned "
        "to {angle}° from *w*, and the shadow that it would cast. What will the response be?",
        answer=response,
        digits=1,
        within=0.1,
        hint="The shadow is 1 at 0° and 0 at 90°, but it shrinks slowly at first. Drop a line from the new tip "
        "squarely onto *w*.",
        lesson="About {answer}. This shadow is the angle’s **cosine**, or cos, and the dashed curve gives it for every "
        "angle.",
        variants=every(angle=(60, 45, 75, 15, 85)),
        uses="angle point_input probe",
        shows="arrows products status",
        reveals="curve",
    ),
    Reach(
        name="length",
        title="Fool it",
        start="angle=50",
        question="A perfect match gives a response of 1, and this input is 50° off. Its **length** is its contrast: "
        "how far its pixels are from grey. Get a response of at least 1 without turning it.",
        goal=lambda state: response(state) >= 1,
        one_way="length=1.6",
        hint="A longer arrow casts a longer shadow.",
        lesson="A strong, poor match can tie with a faint, perfect one. So a tuning curve is fair only if every input "
        "is equally long.",
        uses="length",
        shows="arrows products curve status",
    ),
    Reach(
        name="narrow",
        title="Make it choosy",
        start="angle=45",
        question="The neuron responds to anything within 90° of its favourite. Use the **bias** to narrow its tuning: "
        "it must still respond at 20°, but be silent at 45°.",
        goal=is_choosy,
        one_way="b=-0.8",
        hint="The bias lifts or lowers the whole dashed curve. Lower it until only its peak is above 0.",
        lesson="The favourite has not changed, because the weights choose that. The bias chooses how good a match must "
        "be.",
        uses="b angle point_input probe",
        follows="full",
        shows="arrows products curve status",
    ),
)

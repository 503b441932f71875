"""Three functions without slopes; then the weight, the bias, a nudge and the slope; then all seven."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.activations import model
from neuronlab.demos.activations.state import PANELS, State

WORKING = "status arithmetic"
NONE = "none"


def output(state: State, g: str) -> float:
    return float(state.neuron_with(g).output([state.x]))


def moves_most(state: State) -> str:
    moves = {g: abs(model.real_change(state.neuron_with(g), [state.x], state.nudge)) for g in PANELS["three"]}
    return max(moves, key=lambda g: moves[g]) if any(moves.values()) else NONE


def bends_grows_and_keeps_a_slope(state: State) -> bool:
    g = state.neuron.g
    return bool(0.05 < g.slope(-4.0) < g.slope(4.0) and g(100.0) > 10)


TASKS = Tasks(
    Reach(
        name="three",
        title="Three ways to answer",
        start="view=three&x=1.5",
        question="Three neurons get the same sum, *z*. Each turns it into an output by its own rule, its **activation "
        "function**. Move the input until two of them give exactly 0, while the third still gives a little.",
        goal=lambda state: output(state, "step") == output(state, "relu") == 0,
        one_way="x=-1",
        hint="Look for where two of the curves lie flat on the zero line.",
        lesson="The **step** says yes or no. The **sigmoid** glides from 0 to 1, and never quite reaches either. "
        "**ReLU** passes on a positive sum, and blocks a negative one.",
        uses="x probe",
        shows=WORKING,
    ),
    Reach(
        name="steep",
        title="Make the sigmoid nearly a step",
        start="view=three&x=0.5",
        question="At an input of 0.5 the step says a firm 1, but the sigmoid is unsure. Leave the input alone, and "
        "change the **weight** until the sigmoid gives at least 0.9.",
        goal=lambda state: round(output(state, "sigmoid"), 2) >= 0.9,
        one_way="w=4.5",
        hint="A larger weight turns the same small input into a larger sum.",
        lesson="A large weight squeezes the curve sideways. So the sigmoid is a soft step, and the weight says how "
        "soft.",
        uses="w",
        shows=f"x {WORKING}",
    ),
    Predict(
        name="corner",
        title="Where will ReLU switch on?",
        start="view=three&x=0.5&w={weight}",
        change="b={bias}",
        question="ReLU’s corner is where the sum is 0. The weight is {weight}, and the **bias** is about to become "
        "{bias}. At which input *x* will the corner be then?",
        answer=lambda state: model.input_for(state.neuron, 0),
        digits=1,
        hint="Which input, times {weight}, exactly cancels a bias of {bias}?",
        lesson="At {answer}. The bias slides all three curves sideways without changing their shapes.",
        variants=every(weight=(2, 1), bias=(-3, 2, -4, 3)),
        uses="b x probe",
        shows=f"w {WORKING}",
    ),
    Predict(
        name="nudge",
        title="Nudge the weight",
        start="view=three&nudge=0&x={x}&b={bias}",
        change="nudge=0.2",
        question="A neuron learns by making a small change to a weight, a **nudge**, and seeing what it does. Suppose "
        "that we add 0.2 to the weight, with the input at {x}. Whose output will move most?",
        options={"step": "Step", "sigmoid": "Sigmoid", "relu": "ReLU", NONE: "None will move"},
        answer=moves_most,
        hint="Work out the new sum. Then see how far each curve rises or falls between the old sum and the new.",
        lesson="A nudge changes the sum by 0.2 times the input. The output follows only where the curve tilts, or if "
        "the sum happens to cross the step’s jump.",
        variants=(
            {"x": -1, "bias": 0},
            {"x": 1.5, "bias": 0},
            {"x": 1, "bias": -1.1},
            {"x": 0, "bias": 1},
            {"x": 2, "bias": -4},
        ),
        uses="nudge",
        shows=f"x w {WORKING}",
    ),
    Explain(
        name="slope",
        title="A nudge that does nothing",
        start="x=8&span=10",
        question="Here is the sigmoid alone. The blue line shows its **slope**: how steeply it climbs at the dot. "
        "Compare the inputs 1 and 8. Why does the nudge do so little at 8?",
        reason="The curve is almost flat there, so a larger sum changes little.",
        mistakes={
            "sum": Mistake(
                "Beside so large an input, a small nudge hardly changes the sum.",
                "The sum moves by 0.2 × 8 = 1.6, and ReLU passes all of that on.",
                "g=relu&x=8&span=10",
                shows=f"x {WORKING}",
            ),
            "small": Mistake(
                "The nudge is too small: five times as much would move it well.",
                "Adding 1 to the weight still moves it by less than 0.001.",
                "x=8&span=10&nudge=1",
                shows=f"x {WORKING}",
            ),
        },
        lesson="The neuron is **saturated**. With no slope, a nudge cannot tell it which way is better.",
        uses="x probe",
        shows=WORKING,
    ),
    Reach(
        name="seven",
        title="Pick one for the job",
        start="view=all&g=step&x=-4",
        question="Here are all seven. Choose the one that bends, has no ceiling, and still has a clear slope to learn "
        "from when the sum is −4.",
        goal=bends_grows_and_keeps_a_slope,
        one_way="g=leaky",
        hint="A straight line does not bend. Of the other three that climb for ever, two are flat on the left.",
        lesson="Leaky ReLU. Yet it could not stand for a probability, which must stay between 0 and 1: the job "
        "decides.",
        uses="g",
        shows="status",
    ),
)

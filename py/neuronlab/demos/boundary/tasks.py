"""The festival as a map. Then, in turn: the arrow, the dot product, the projection, the angle, the offset."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.boundary import model
from neuronlab.demos.boundary.state import State
from neuronlab.maths import geometry

NEURON = "w1 w2 b"
INPUT = "x1 x2 move_arrow"


def separates(state: State) -> bool:
    return bool(model.sorted_rightly(state.neuron, state.data).all())


def is_as_tempting_in_bad_weather(state: State) -> bool:
    return state.x1 <= -2 and round(abs(state.neuron.weighted_sum(state.x) - 10), 6) <= 1


TASKS = Tasks(
    Reach(
        name="separate",
        title="Separate these",
        start="formulas=0&data=festival&w1=4&w2=3&b=-2",
        question="Here is the festival as a map, without the train. Each case is a point: weather across, company up. "
        "You want to go only when both are good, but the neuron goes anywhere in the blue. Move the line until it "
        "separates the blue dot from the triangles.",
        goal=separates,
        one_way="b=-5.5",
        hint="The neuron is too easy to convince. Make the bias more negative, and watch the line slide.",
        lesson="That line is the **decision boundary**. On it, *z* is exactly 0. Every neuron splits its map with one "
        "straight line.",
        uses=NEURON,
        shows="status",
    ),
    Reach(
        name="arrow",
        title="The weights are an arrow",
        start="formulas=0&data=weekends&w1=4&w2=-2.5&b=0",
        question="Now each point is a past weekend, scored from −5 (awful) to 5 (wonderful). The two weights are "
        "drawn as an **arrow**, *w*, that goes *w*₁ across and *w*₂ up. Drag its tip until every weekend is on its "
        "proper side.",
        goal=separates,
        one_way="w1=2&w2=4",
        hint="Point the arrow into the middle of the blue dots. You care more for company than for weather.",
        lesson="The arrow points to the side where the neuron fires, and the line always lies square across it, at a "
        "right angle.",
        uses="w1 w2 move_arrow",
        shows="b arrow status",
    ),
    Predict(
        name="dot",
        title="The dot product",
        start="formulas=0&w1=2&w2=4&b=0&x1=1&x2=3",
        change="x1={weather}&x2={company}",
        question="One weekend is an arrow too, *x*. Multiply the arrows, across by across and up by up, and add: this "
        "familiar sum is their **dot product**, *w* · *x*. What will it be with weather {weather} and company "
        "{company}?",
        answer=lambda state: state.neuron.weighted_sum(state.x),
        hint="Copy the working that is on show, but with the new inputs. A negative input takes something away.",
        lesson="It is {answer}. There is no new arithmetic here: “dot product” is the weighted sum’s name in geometry.",
        variants=every(weather=(5, 4, -3), company=(-1, 2, -2)),
        uses=INPUT,
        shows=f"{NEURON} arrow dot",
        reveals="status arithmetic",
    ),
    Reach(
        name="projection",
        title="Same shadow, same sum",
        start="formulas=0&b=0",
        question="The gold band is the shadow that *x* casts squarely onto the line of *w*: its **projection**. The "
        "dot product is now 10. Drag *x* into bad weather, −2 or worse, but keep the dot product between 9 and 11.",
        goal=is_as_tempting_in_bad_weather,
        one_way="x1=-2&x2=4",
        hint="Keep the shadow as long as it was, 2: move the tip of *x* up and to the left, parallel to the boundary.",
        lesson="A different weekend, but the same shadow. The dot product is the shadow times the length of *w*, here "
        "5, so the shadow is all that the neuron sees.",
        uses=INPUT,
        shows=f"{NEURON} arrow dot projection",
    ),
    Explain(
        name="angle",
        title="At a right angle",
        start="formulas=0&b=0&x1=-4&x2=3",
        question="The **angle** between the arrows is called *φ* (phi). Here it is 90°, and the dot product is 0. "
        "Swing *x* round, and watch. Why is it 0 here?",
        reason="At this angle, *x* casts no shadow on the line of *w*.",
        mistakes={
            "negative": Mistake(
                "A negative input always cancels a positive one.",
                "Weather −1 with company 4 gives 13.",
                "formulas=0&b=0&x1=-1&x2=4",
            ),
            "length": Mistake(
                "The two arrows are equally long, so they balance.",
                "Equally long arrows that point the same way give 25.",
                "formulas=0&b=0&x1=3&x2=4",
            ),
        },
        lesson="The dot product measures agreement: positive under 90°, zero at 90°, and negative beyond.",
        uses=INPUT,
        shows="arrow dot projection angle",
    ),
    Predict(
        name="offset",
        title="The bias slides the line",
        start="formulas=0&b=0&x1=4&x2=2",
        change="b={bias}",
        question="Each unit of shadow adds 5 to the dot product, since *w* is 5 long. The bias is about to become "
        "{bias}. The line will slide to where the shadow just makes up for it. How far from the centre is that?",
        answer=lambda state: geometry.offset(state.neuron.w, state.b) or 0,
        digits=1,
        hint="On the line, the dot product plus the bias is 0. How many fives does it take to cancel {bias}?",
        lesson="That distance, {answer}, is the **offset**, in purple. The weights turn the line, the bias slides it, "
        "and the neuron fires when the shadow reaches it.",
        variants=every(bias=(-15, -7.5, -10, -12.5, -2.5)),
        uses="b",
        shows="arrow dot length projection",
        reveals="offset status",
    ),
)

"""From one score, to the questions that a careful reader asks of it."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.data.state import State
from neuronlab.training.fitting import Fit


def fit_of(state: State) -> Fit:
    if state.outcome is None:
        raise ValueError(state.obstacle)
    return state.outcome.fit


def score_with(state: State, inputs: int) -> float:
    """The held-out score, once it has trained on just so many columns."""
    return fit_of(state).heldout if state.is_current and len(state.input_keys) == inputs else 0.0


TASKS = Tasks(
    Predict(
        name="baseline",
        title="A lazy rival",
        start="{choices}",
        question="Each row is a penguin. From its bill, a neuron has learned to name its {what}, and is scored on "
        "**held-out** rows. A lazy rival ignores the bill, and always names the commoner class. What will the rival "
        "score?",
        answer=lambda state: 100 * fit_of(state).majority,
        within=1,
        unit="%",
        hint="It is right for every held-out row of the commoner class, and for no other. What share of the rows is "
        "that?",
        lesson="It scores {answer} while knowing nothing. That is the **baseline**, and a score means little until "
        "you have compared the two.",
        variants=(
            {"what": "species", "choices": "second=chinstrap"},
            {"what": "species", "choices": "second=gentoo"},
            {"what": "species", "choices": "first=chinstrap&second=gentoo"},
            {"what": "sex", "choices": "target=sex&inputs=bill_length_mm,bill_depth_mm"},
        ),
        shows="glimpse score counts",
        reveals="baseline",
    ),
    Explain(
        name="confusion",
        title="Which birds does it miss?",
        start="inputs=body_mass_g",
        question="Given only body mass, the neuron just ties with the baseline. The grid is the **confusion matrix**: "
        "its rows say what a bird is, and its columns what the neuron says. What is going on?",
        reason="These species weigh much the same, so it always says Adelie.",
        mistakes={
            "both": Mistake(
                "It recognises most birds of each species, but misses a few.",
                "Read the row “is Chinstrap”: it finds none of them.",
                "inputs=body_mass_g",
            ),
            "grams": Mistake(
                "Thousands of grams are too large for a neuron to learn from.",
                "Gentoos are much heavier, and the same column tells them from Adelies well.",
                "second=gentoo&inputs=body_mass_g",
            ),
        },
        lesson="One percentage can hide a class that is never found. When one class is rare, as a disease is, always "
        "look at the matrix.",
        shows="glimpse score baseline confusion",
    ),
    Reach(
        name="beat",
        title="Beat the baseline",
        start="inputs=bill_depth_mm,body_mass_g",
        question="Choosing the inputs is your job, and these two are no better than the baseline. Tick exactly two "
        "that together get at least 90% of the held-out birds right. The plot shows where the birds lie.",
        goal=lambda state: score_with(state, 2) >= 0.9,
        one_way="inputs=bill_length_mm,body_mass_g",
        hint="Keep two boxes ticked, and look for a plot in which a line can part the triangles from the circles. A "
        "bill has a length, too.",
        lesson="Bill length does nearly all the work. No learning rule can make up for inputs in which the classes do "
        "not differ.",
        uses="inputs clear",
        shows="rows score baseline",
    ),
    Reach(
        name="mislead",
        title="Find an input that misleads",
        start="first=chinstrap&second=gentoo&inputs=year",
        question="Now it is Chinstrap against Gentoo. Find one input that gets every held-out bird right by itself, "
        "yet would be no help at all with a penguin in a zoo.",
        goal=lambda state: state.input_keys == ["island"] and score_with(state, 1) == 1,
        one_way="inputs=island",
        hint="Tick just one box. Which columns say nothing about the bird’s own body?",
        lesson="These two species were measured on different islands, so the neuron learned the address and not the "
        "bird. Held-out rows cannot warn you, since they share the same accident.",
        uses="inputs clear",
        shows="glimpse score baseline",
    ),
    Predict(
        name="weight",
        title="A weight has units",
        start="target=body_mass_g&inputs={column}&seed={seed}",
        question="The target can also be a number: here, body mass in grams. One bird’s {part} is 4 mm longer than "
        "another’s. How many grams heavier will the neuron predict it to be?",
        answer=lambda state: 4 * fit_of(state).neuron.w[0],
        within=1,
        unit=" g",
        hint="The prediction is weight × input + bias. Both birds get the same bias, and each millimetre adds the "
        "weight once.",
        lesson="It is 4 times the weight, or {answer}: this weight is in grams per millimetre. It tells you what goes "
        "with what, and not what causes what.",
        variants=[
            {"column": column, "part": part, **split}
            for split in every(seed=(0, 1, 2))
            for column, part in (("flipper_length_mm", "flipper"), ("bill_length_mm", "bill"))
        ],
        shows="rows weights",
    ),
    Explain(
        name="split",
        title="Another split, another score",
        start="inputs=bill_length_mm",
        question="Each **split** holds out a different fifth of the birds, and trains on the rest. The plot places "
        "each bird at its *z*. Step through a few splits: the score moves by several points. Why?",
        reason="By luck, some splits hold out more of the hard birds.",
        mistakes={
            "practice": Mistake(
                "The neuron gets more practice with every new split.",
                "It starts from zero each time. Split 9 scores lower than split 1.",
                "inputs=bill_length_mm&seed=9",
            ),
            "better": Mistake(
                "Some splits train a far better neuron than others do.",
                "Split 1 gets every bird right with almost the same weight and boundary as split 0.",
                "inputs=bill_length_mm&seed=1",
            ),
        },
        lesson="With 45 held-out birds, each is worth about 2 points. So never report just your best split. Now press "
        "“Explore freely”, and bring a table of your own.",
        uses="seed",
        shows="rows score weights",
    ),
)

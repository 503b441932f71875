"""From one input that counts, to the whole table and the bias."""

from neuronlab.core.neuron import input_cases
from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.perceptron.state import State

INPUTS, WEIGHTS = "x1 x2 x3", "w1 w2 w3"
NEURON = f"{INPUTS} {WEIGHTS} threshold"
WORKING = "status arithmetic"
CASES = input_cases(3)


def rows_changed(state: State) -> int:
    """Against the same weights at the festival's own threshold."""
    before = state.neuron.with_threshold(state.neuron.w, state.default("threshold"))
    return int((state.neuron.fires(CASES) != before.fires(CASES)).sum())


def company_is_a_veto(state: State) -> bool:
    fires = state.neuron.fires(CASES)
    return fires.any() and not fires[CASES[:, 1] == 1].any()


TASKS = Tasks(
    Reach(
        name="go",
        title="Talk yourself into it",
        start="x1=0",
        question="Will you go to a festival? Each small circle is a fact: 1 for yes, 0 for no. The neuron adds the "
        "**weights** of the facts that are on. Press the circles until the sum reaches the **threshold**, and you go.",
        goal=lambda state: state.neuron.fires(state.x),
        one_way="x1=1&x2=1",
        hint="No fact is enough by itself: the largest weight is 4, and the threshold is 4.5.",
        lesson="The neuron **fires**: its output is 1. It only weighed, added and compared, and that is all it ever "
        "does.",
        uses=INPUTS,
        shows=f"{WEIGHTS} threshold {WORKING}",
    ),
    Predict(
        name="sum",
        title="Work out the sum",
        start="x1=1&w1={weather}&w2={company}&w3={train}",
        change="x2=1&x3=0.5",
        question="Each fact, or **input**, is multiplied by its weight, and can also be “sort of”. Suppose that Good "
        "weather stays at 1, Company becomes 1, and Train nearby becomes 0.5. What will the sum be?",
        answer=lambda state: state.neuron.weighted_sum(state.x),
        digits=1,
        hint="Multiply each weight by its new input, and add the three products. Do not divide by 3.",
        lesson="The sum is {answer}. It is not an average: nothing is divided, so one more reason in favour can only "
        "raise it.",
        variants=every(weather=(2, 4, 5), company=(6, 3, 2), train=(3, 5, 7)),
        uses="x2 x3",
        shows=NEURON,
        reveals=WORKING,
    ),
    Predict(
        name="rows",
        title="Easier to convince",
        change="threshold={threshold}",
        question="The three inputs, *x*₁ to *x*₃, make eight cases: the rows of the table. A sum that equals the "
        "threshold fires. The threshold is about to go from 4.5 to {threshold}. How many rows will change their "
        "output?",
        answer=rows_changed,
        hint="The sums stay as they are. Count the rows whose sum reaches one threshold but not the other.",
        lesson="Rows that changed: {answer}. Moving an input only picks a row, but moving the threshold rewrites the "
        "table.",
        variants=every(threshold=(3.5, 0.5, 2.5, 6, 7.5, 3, 9, 0)),
        uses="threshold",
        shows=f"{NEURON} table",
        reveals=WORKING,
    ),
    Reach(
        name="veto",
        title="Make a veto",
        question="The company on offer is someone that you cannot stand. A **negative** weight counts against. Set the "
        "weights so that you never go with Company on, but sometimes go without.",
        goal=company_is_a_veto,
        one_way="w2=-3",
        hint="The hardest row has every input on. Lower the weight of Company until even that sum is under the "
        "threshold.",
        lesson="That is a **veto**: one weight is so negative that all the others together cannot outvote it.",
        uses=f"{INPUTS} {WEIGHTS} table",
        shows=f"threshold {WORKING}",
    ),
    Explain(
        name="bias",
        title="The threshold, moved across",
        start="x3=1&show=bias",
        question="Here the threshold of 4.5 is written as a **bias** of −4.5, which is added to the sum. The result "
        "is called *z*. Switch between the two: no row changes. Why not?",
        reason="A sum reaches 4.5 just when the sum minus 4.5 reaches 0.",
        mistakes={
            "ignored": Mistake(
                "The bias is only for show, and has no say in the output.",
                "Change the bias alone, and the output changes.",
                "x3=1&show=bias&threshold=9",
            ),
            "small": Mistake(
                "The bias is too small to matter beside these weights.",
                "Without it, every row would fire.",
                "show=bias&threshold=0",
            ),
        },
        lesson="So the bias *b* is the threshold with its sign turned round, and the neuron fires when *z* reaches 0. "
        "The rest of the course uses the bias.",
        uses=f"{INPUTS} show table",
        shows=f"{WEIGHTS} threshold bias {WORKING}",
    ),
)

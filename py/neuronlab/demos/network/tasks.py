"""From two hidden neurons set by hand, through one step of learning, to a whole run."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.network.small import WEIGHTS, cases_right

SMALL = f"{' '.join(WEIGHTS)} x1 x2 y ledger"
STEPPING, PLAYING = "back step at", "run back step at"
FEW_AND_NOISY = "layers=8,8&size=30&noise=0.3"

TASKS = Tasks(
    Reach(
        name="staircase",
        title="Light the staircase",
        start="view=hand&w12=1&w22=0",
        question="The light should be on when exactly one switch is. No line parts those cases, so two **hidden "
        "neurons** move them first. *h*₁ counts the switches that are on. Set *h*₂ so that all four cases come out "
        "right.",
        goal=lambda state: all(cases_right(state.small)),
        one_way="w21=1&w22=1&b2=-1",
        hint="Only (1, 1) is wrong. Make *h*₂ answer to that case alone: two positive weights, and a bias that one "
        "switch cannot overcome.",
        lesson="The ReLU folded the plane, and lifted (1, 1) over the line. The output neuron is as simple as ever: "
        "it was handed an easier problem.",
        uses="w21 w22 b2",
        shows="w11 w12 b1 v1 v2 b table status",
    ),
    Predict(
        name="blame",
        title="Share out the blame",
        start="view=step&v1={outgoing}&y={label}&at=5",
        change="at=6",
        question="One example has gone forward, through two ReLUs and a sigmoid, *σ*. The output *p̂* has an error. "
        "The hidden neuron *h*₁ has no label of its own, so the error is passed back to it. What will the error of "
        "*h*₁ be?",
        answer=lambda state: state.worked_step.errors[0],
        digits=2,
        within=0.01,
        hint="Multiply the output’s error by the weight on the wire from *h*₁ to *p̂*. An active ReLU, like this "
        "one, has a slope of 1.",
        lesson="It is {answer}. The error runs back along the wire that carried the signal forward, and is weighted "
        "on the way. That is **backpropagation**.",
        variants=every(outgoing=(3, -1.5, 2.5, -3), label=(0, 1)),
        uses=STEPPING,
        shows=SMALL,
    ),
    Predict(
        name="update",
        title="Move a hidden weight",
        start="view=step&v1={outgoing}&eta={eta}&at=8",
        change="at=9",
        question="Every neuron now has an error, so each learns by the old rule: add *η* × error × input. Here *η* is "
        "{eta}. The weight from *x*₂ to *h*₁ is −1. What will it become?",
        answer=lambda state: state.worked_step.following().weights[0][1],
        digits=2,
        within=0.01,
        hint="Use the error of *h*₁, not the output’s. The input on this wire is *x*₂. Add the product to −1.",
        lesson="It becomes {answer}. A weight needs only two numbers to learn: the input at one end of its wire, and "
        "the error at the other.",
        variants=every(outgoing=(3, -1.5, -2), eta=(0.5, 1, 0.2)),
        uses=STEPPING,
        shows=SMALL,
    ),
    Reach(
        name="circle",
        title="Fence in the circle",
        start="layers=1",
        question="Now the network finds its own weights. Each square shows what one neuron says about the whole "
        "plane. Press Run, and add hidden neurons with + until it gets 95% of the **held-out** points right: those "
        "that it never trains on.",
        goal=lambda state: (state.now.held_out.fit or 0) >= 0.95,
        one_way="layers=4&at=1000",
        hint="Each hidden neuron gives one straight edge. How many edges does it take to close a fence? Run again "
        "after each change.",
        lesson="Each hidden neuron learned one edge, and the output adds them up into a fence. Nobody told them which "
        "edge to take.",
        uses=f"{PLAYING} layers",
        follows="neuron",
        shows="scores",
    ),
    Explain(
        name="twins",
        title="Four of a kind",
        start="layers=4&start=equal&at=1000",
        question="These four hidden neurons all started with the same weights, and they still show one picture. Why?",
        reason="Equal weights get equal errors, so each step moves them alike.",
        mistakes={
            "slow": Mistake(
                "They have not had long enough, and will drift apart in the end.",
                "After five times as many steps they are still the same.",
                "layers=4&start=equal&at=5000",
            ),
            "inputs": Mistake(
                "They all see the same inputs, so they must learn the same thing.",
                "From a random start they see the same inputs too, and each learns its own edge.",
                "layers=4&at=1000",
            ),
        },
        lesson="Nothing in the rule can tell twins apart, so four act as one. A random start gives each a different "
        "share of the blame.",
        uses=PLAYING,
        shows="scores",
    ),
    Explain(
        name="noise",
        title="Too good to be true",
        start=f"{FEW_AND_NOISY}&at=4500",
        question="This network gets all of its 30 noisy training points right, but far fewer of the held-out ones. "
        "Why?",
        reason="It has bent its boundary round accidents of those 30 points.",
        mistakes={
            "longer": Mistake(
                "It stopped too soon, and more training would close the gap.",
                "After twice as long, the held-out loss is higher still.",
                f"{FEW_AND_NOISY}&at=9000",
            ),
            "small": Mistake(
                "It has too few neurons to draw the true boundary well.",
                "The same network does better on the same held-out points, given 400 to learn from.",
                "layers=8,8&size=400&noise=0.3&at=4500",
            ),
        },
        lesson="That is **overfitting**. Enough neurons can fit any points, noise and all, so only held-out points "
        "tell what has been learned.",
        uses=f"{PLAYING} held",
        shows="scores",
    ),
)

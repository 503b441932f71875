"""The eight exercises of the course. The set-ups follow Kasper Munch's "Instructing Machines".

Their identities are derived. Before changing a title, an input's name or a number, write out the present `identity`
and `first_version` of that exercise, and the set's `identity`, or students' work will not be found.
"""

from collections.abc import Callable
from itertools import product

from neuronlab.course.model import Change, Exercise, ExerciseSet, Input, Item, Setup
from neuronlab.maths.logic import Rule


def _changes(*steps: tuple[str, float]) -> tuple[Change, ...]:
    return tuple(Change(*step) for step in steps)


def _rule(count: int, fires: Callable[..., bool]) -> Rule:
    return tuple(fires(*x) for x in product((False, True), repeat=count))


WEATHER = Input("Good weather", "the weather is good", "the weather is bad")
COMPANY = Input("Company", "you have company", "you have no company")
FESTIVAL = (WEATHER, COMPANY, Input("Train nearby", "a train stops nearby", "there is no train"))
STAY_OR_GO = ("Stay home", "Go")

ALL_EQUAL = Exercise(
    title="Festival: all equal",
    story="There is a festival on Saturday. Good weather, company and a train to the gate all matter to you, "
    "and each matters exactly as much as the others.",
    inputs=FESTIVAL,
    outputs=STAY_OR_GO,
    start=Setup(x=(0, 1, 1), w=(2, 2, 2), threshold=3),
    changes=_changes(("x2", 0), ("x1", 1), ("x3", 0), ("threshold", 1)),
    lesson="With equal weights the neuron only counts. At a threshold of 3, any two reasons will do, and it makes "
    "no difference which two. At a threshold of 1, one is enough.",
)

WEATHER_DECIDES = Exercise(
    title="Weather decides",
    story="The same festival, but you cannot bear mud. The weather now carries far more weight than anything else.",
    inputs=FESTIVAL,
    outputs=STAY_OR_GO,
    start=Setup(x=(0, 1, 1), w=(6, 2, 2), threshold=5),
    changes=_changes(("x1", 1), ("x2", 0), ("x3", 0), ("x1", 0)),
    lesson="One input can be both necessary and sufficient. The weather's 6 clears the threshold by itself, and the "
    "other two together reach only 4. They have weights, yet they never change the decision.",
)

LOWER_THRESHOLD = Exercise(
    title="Lowering the threshold",
    story="You still hate mud, but your favourite band has joined the bill. You are about to need less and less "
    "convincing.",
    inputs=FESTIVAL,
    outputs=STAY_OR_GO,
    start=Setup(x=(0, 1, 1), w=(6, 2, 2), threshold=5),
    changes=_changes(("threshold", 3), ("x2", 0), ("x3", 0), ("threshold", -1)),
    lesson="The bias is the threshold with its sign turned round, so a threshold of −1 is a bias of +1. A neuron "
    "with a positive bias fires with no input at all: you go unless something talks you out of it.",
)

UMBRELLA = Exercise(
    title="The umbrella",
    story="You are at the door. A forecast of rain and dark clouds are reasons to take the umbrella. Its being "
    "heavy is a reason to leave it.",
    inputs=(
        Input("Rain forecast", "rain is forecast", "no rain is forecast"),
        Input("Dark clouds", "the clouds are dark", "the sky is bright"),
        Input("It is heavy", "the umbrella is heavy", "the umbrella is light"),
    ),
    outputs=("Leave it", "Take it"),
    start=Setup(x=(1, 0, 0), w=(4, 3, -2), threshold=3.5),
    changes=_changes(("x3", 1), ("x2", 1), ("x1", 0), ("x3", 0), ("threshold", 2.5)),
    lesson="A negative weight is evidence against. Switching its input on lowers the sum, and switching it off "
    "raises the sum again. Enough evidence in favour can still outweigh it.",
)

CAR = Exercise(
    title="Borrowing the car",
    story="You would like to borrow the family car. Three things count, all alike: you have a licence, the car is "
    "free, and your parents agree. The house rules are about to get slacker.",
    inputs=(
        Input("Licence", "you have a licence", "you have no licence"),
        Input("Car is free", "the car is free", "the car is in use"),
        Input("Parents agree", "your parents agree", "your parents say no"),
    ),
    outputs=("Walk", "Drive"),
    start=Setup(x=(1, 1, 0), w=(1, 1, 1), threshold=2.5),
    changes=_changes(("x3", 1), ("x1", 0), ("threshold", 1.5), ("x2", 0), ("threshold", 0.5)),
    lesson="The weights never moved. The threshold alone turned AND (2.5: all three) into “at least two” (1.5), and "
    "then into OR (0.5: any one).",
)

RUN = Exercise(
    title="Going for a run",
    story="You never run in bad weather. In good weather you run if you have company, or a track in reach, or both.",
    inputs=(WEATHER, COMPANY, Input("Track in reach", "a track is in reach", "no track is in reach")),
    outputs=("Stay in", "Run"),
    start=Setup(x=(0, 0, 0), w=(0, 0, 0), threshold=1),
    rule=_rule(3, lambda weather, company, track: weather and (company or track)),
    hints=(
        "Company and the track play the same part in the story, so try giving them the same weight.",
        "Good weather alone must fall short of the threshold. So must company and the track together.",
        "Good weather plus either of the others must reach it. So the weather needs the largest weight.",
    ),
    lesson="An input can be necessary without being sufficient. Its weight is too small to reach the threshold "
    "alone, and the others cannot get there without it.",
)

PIZZA = Exercise(
    title="Ordering pizza",
    story="You order pizza when you are hungry, unless it is expensive. But when friends visit you always order, "
    "hungry or not, whatever it costs.",
    inputs=(
        Input("Hungry", "you are hungry", "you are not hungry"),
        Input("Expensive", "pizza is expensive", "pizza is cheap"),
        Input("Friends visit", "friends visit", "nobody visits"),
    ),
    outputs=("No pizza", "Order"),
    start=Setup(x=(0, 0, 0), w=(0, 0, 0), threshold=1),
    rule=_rule(3, lambda hungry, expensive, friends: (hungry and not expensive) or friends),
    hints=(
        "Leave the friends out at first. Hunger alone must reach the threshold.",
        "The price counts against, so its weight is negative: enough to pull hunger back under the threshold.",
        "The friends' hardest case is expensive pizza and no hunger. Their weight must win even then.",
    ),
    lesson="Weights can rank reasons. The price overrules hunger, and the friends overrule the price.",
)

STAIRCASE = Exercise(
    title="The staircase light",
    story="A staircase has a switch at each end, and flipping either one changes the light. So the light is on when "
    "exactly one switch is up. There is no third switch: x₃ is held at 0 and drops out of the sum.",
    inputs=(
        Input("Bottom switch", "the bottom switch is up", "the bottom switch is down"),
        Input("Top switch", "the top switch is up", "the top switch is down"),
    ),
    outputs=("Light off", "Light on"),
    start=Setup(x=(0, 0), w=(0, 0), threshold=1),
    rule=_rule(2, lambda bottom, top: bottom != top),
    hints=(
        "With both switches down the sum is 0 and the light is off. What does that say about the threshold?",
        "Either switch alone turns the light on. What does that say about each weight?",
        "With both switches up the sum is the two weights added. How does that compare with the threshold?",
    ),
    lesson="This rule is called exclusive or, XOR. A switch must count in favour when the other is down and against "
    "when it is up, but a weight has only one sign. That is why neurons are wired into layers.",
)

# By the names that `task=` knows them by.
NAMED = {
    "equal": ALL_EQUAL,
    "weather": WEATHER_DECIDES,
    "threshold": LOWER_THRESHOLD,
    "umbrella": UMBRELLA,
    "car": CAR,
    "run": RUN,
    "pizza": PIZZA,
    "staircase": STAIRCASE,
}
BUILT_IN = ExerciseSet("Eight exercises on one neuron", tuple(NAMED.values()))


def name_of(exercise: Item) -> str:
    """A teacher's own exercise goes by its identity."""
    return next((name for name, one in NAMED.items() if one.identity == exercise.identity), exercise.identity)

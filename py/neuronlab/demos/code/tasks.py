"""What each task asks, and its hints. Words between backticks are code."""

from dataclasses import dataclass
from typing import Any

from neuronlab.course.tasks import Task, Tasks
from neuronlab.demos.code.checking.functions import FUNCTIONS, Function

STARTER = "def {name}({parameters}):\n    # Your code goes here.\n    pass\n"


@dataclass(frozen=True, kw_only=True)
class Write(Task):
    hints: tuple[str, ...]

    @property
    def function(self) -> Function:
        return FUNCTIONS[self.name]

    @property
    def is_optional(self) -> bool:
        return self.function.answer is None

    @property
    def starter(self) -> str:
        return STARTER.format(name=self.function.name, parameters=self.function.parameters)


class WritingTasks(Tasks):
    def guide(self, page: str, state: Any) -> Any:
        from neuronlab.demos.code.guide import CodeGuide

        return CodeGuide(state)


WRITING = (
    Write(
        name="sum",
        title="The weighted sum",
        question="Multiply each input in `x` by its weight in `w`, and return the total. There may be any number of "
        "inputs.",
        hints=(
            "Start a total at 0, and add one product to it for each input.",
            "`for i in range(len(x)):` visits every position, and `x[i] * w[i]` is one product.",
            "Put `return total` after the loop, in line with `for`. Or let NumPy do it all: `x @ w`.",
        ),
        lesson="Every neuron in every network starts with this sum.",
    ),
    Write(
        name="fires",
        title="Fire or stay silent",
        question="Return 1 if the weighted sum of `x` and `w` reaches the `threshold`, and 0 if it does not. A tie "
        "fires.",
        hints=(
            "First find the weighted sum. `x @ w` is the short way.",
            "“Reaches” means greater than or equal to, which Python writes `>=`.",
            "`if total >= threshold:` return 1, and otherwise return 0.",
        ),
        lesson="That is Rosenblatt’s perceptron, whole.",
    ),
    Write(
        name="relu",
        title="ReLU",
        question="Return the number `z` if it is positive, and 0 if it is not.",
        hints=("There are two cases, so one `if` will do.", "Or take the larger of 0 and `z`, with `max`."),
        lesson="Most deep networks use nothing fancier.",
    ),
    Write(
        name="sigmoid",
        title="The sigmoid",
        question="Return 1 / (1 + *e*⁻ᶻ), which squeezes any number `z` to between 0 and 1.",
        hints=(
            "`math.exp(-z)` is *e* to the power −*z*.",
            "The whole of `1 + math.exp(-z)` goes in brackets, under the 1.",
        ),
        lesson="Its output can be read as a probability, or as a firing rate.",
    ),
    Write(
        name="neuron",
        title="A whole neuron",
        question="Add the bias `b` to the weighted sum of `x` and `w`, and return the sigmoid of the result.",
        hints=(
            "Take two steps: find `z`, then squeeze it. Each task stands alone, so write the sigmoid again here.",
            "`z = x @ w + b` adds the bias once.",
            "Then return `1 / (1 + math.exp(-z))`.",
        ),
        lesson="Weigh, add, bend: a network is only this, many times over.",
    ),
    Write(
        name="cosine",
        title="Cosine tuning",
        question="Return the cosine of the angle between `x` and `w`: their dot product, divided by both of their "
        "lengths. Neither length is 0.",
        hints=(
            "A vector’s length is the square root of the sum of its squares.",
            "`math.sqrt(x @ x)` is the length of `x`.",
            "Divide `x @ w` by the product of the two lengths, with that product in brackets.",
        ),
        lesson="With the lengths divided out, only the match of direction is left.",
    ),
    Write(
        name="descend",
        title="One step downhill",
        question="The loss is (*w* − 2)² + 0.5. Return the weight `w` after one step of gradient descent, at the "
        "learning rate `eta`.",
        hints=(
            "A step needs the slope of the loss at `w`, and not the loss itself.",
            "The slope is `2 * (w - 2)`.",
            "Go against the slope: `w - eta * slope`.",
        ),
        lesson="The steps shrink by themselves, because the slope does.",
    ),
    Write(
        name="perceptron",
        title="The perceptron rule",
        question="The label `y` is +1 or −1, and *z* = *w*·*x* + *b*. On a mistake or a tie, add *η* *y* *x* to `w` "
        "and *η* *y* to `b`. Otherwise change nothing. Return `w, b`.",
        hints=(
            "The neuron is right when `y` and `z` have the same sign.",
            "So `y * z <= 0` catches both a mistake and a tie.",
            "Under that `if`, write `w = w + eta * y * x` and `b = b + eta * y`. Return both in any case.",
        ),
        lesson="It learns from its mistakes alone, so it stops when it makes none.",
    ),
    Write(
        name="delta",
        title="The delta rule",
        question="The error is *y* − *z*, where *z* = *w*·*x* + *b*. Add *η* × error × *x* to `w`, and *η* × error "
        "to `b`. Return `w, b`.",
        hints=(
            "Work out the error once, before you change anything.",
            "`error = y - (x @ w + b)`",
            "Then return `w + eta * error * x, b + eta * error`.",
        ),
        lesson="It learns from right answers too, since it aims at exactly ±1.",
    ),
    Write(
        name="logistic",
        title="Logistic regression",
        question="The label `y` is 0 or 1, and the error is *y* − σ(*z*), where *z* = *w*·*x* + *b*. Add *η* × error "
        "× *x* to `w`, and *η* × error to `b`. Return `w, b`.",
        hints=(
            "This is the delta rule with one more line: `z` goes through the sigmoid first.",
            "`error = y - 1 / (1 + math.exp(-z))`",
            "Then return `w + eta * error * x, b + eta * error`.",
        ),
        lesson="Three rules, and only the error differs.",
    ),
    Write(
        name="train",
        title="The training loop",
        question="Start `w` and `b` at zero. In each of the `passes`, apply the perceptron rule to every row of `X` "
        "in order, with its label in `y` (+1 or −1). A tie is a mistake. Return `w, b`.",
        hints=(
            "There is a weight for each column, so start from `w = 0 * X[0]` and `b = 0`, before any loop.",
            "Put one loop inside another: `for _ in range(passes):` and then `for x, label in zip(X, y):`.",
            "Inside both, if `label * (x @ w + b) <= 0`, update `w` and `b`. Return after both loops have ended.",
        ),
        lesson="Larger models change the rule and the data. The loop stays.",
    ),
    Write(
        name="xor",
        title="XOR from three neurons",
        question="Return 1 if exactly one of the switches `x1` and `x2` is on, and otherwise 0. Build it from three "
        "calls of `fires(x, w, threshold)`, which is given, and takes lists.",
        hints=(
            "Let two neurons look at the switches, and a third look at those two.",
            "`fires([x1, x2], [1, 1], 1)` is “at least one”. A threshold of 2 makes it “both”.",
            "The third should fire for “at least one, but not both”: give “both” a negative weight.",
        ),
        lesson="No one line parts these cases, but two do: you have built a hidden layer.",
    ),
    Write(
        name="backward",
        title="A hidden neuron’s error",
        question="Return each hidden ReLU’s error: the output’s `error`, times its weight in `w_out`, times its slope "
        "at its sum in `z_hidden`. The slope is 1 above 0, and otherwise 0.",
        hints=(
            "The answer has one number for each hidden neuron, in a list or an array.",
            "A ReLU that was silent had no say in the output, so its error is 0.",
            "`z_hidden > 0` gives all the slopes at once. Multiply it by `error * w_out`.",
        ),
        lesson="Repeat that for each layer, from last to first, and you have backpropagation.",
    ),
    Write(
        name="activation",
        title="Invent an activation",
        question="Return any number that you like for the number `z`. Four hidden neurons will use your function to "
        "learn XOR. There is no right answer: what works, and what does not?",
        hints=(
            "Try `z` itself, and then a step. Why does each fail?",
            "It needs a bend, and a slope. Try `abs(z)`, `math.sin(z)` or `z * z`.",
        ),
        lesson="Change it and check again: almost any bend with a slope can learn.",
    ),
    Write(
        name="rule",
        title="Invent a learning rule",
        question="Return an error for the label `y` (+1 or −1) and the sum `z`. Each weight will move by *η* × error × "
        "input, in a race with the three rules. There is no right answer.",
        hints=(
            "`y - z` is the delta rule. What does `y` alone do? That is Hebb’s rule.",
            "Try a perceptron that wants a margin: `y` if `y * z < 1`, and otherwise 0.",
        ),
        lesson="Try it on the other points too: no rule wins everywhere.",
    ),
)
TASKS = WritingTasks(*WRITING)

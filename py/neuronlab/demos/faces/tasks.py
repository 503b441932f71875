"""From weights that know nothing, to three ways of being fooled by them. Each holds for either set of faces."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.faces.cancelling import cancel_noise
from neuronlab.demos.faces.readout import Examples
from neuronlab.demos.faces.state import State
from neuronlab.maths.pictures import faces


def sum_for_the_picture(state: State) -> float:
    examples, neuron = Examples(faces()), state.neuron
    image = examples.pictures.images[examples.held_out[state.picture - 1]]
    return float(neuron.z(examples.read(image, neuron).x))


def held_out(state: State) -> float:
    return 100 * state.scored()[-1].score.held_out


def second_weight_for_a_first_of_1(state: State) -> float:
    first, second = cancel_noise(state.noise, state.second, state.seed).neuron.w
    return float(second / first)


TASKS = Tasks(
    Reach(
        name="learn",
        title="A weight for every pixel",
        start="passes=1&speed=slow&at=0",
        question="This neuron will learn to tell faces from other things. It has a weight for each pixel, so its "
        "weights make a picture. They all start at 0. Press Step a few times, and watch them. Then press Run, until "
        "it has seen 100 pictures.",
        goal=lambda state: state.shown >= 100,
        one_way="at=100",
        hint="Each Step learns from one picture. Press Run, and it goes on by itself.",
        lesson="Each face was added to the weights, and each non-face taken away. In blue places, brightness now "
        "counts towards “face”. In orange places, darkness does.",
        uses="run back step at",
        shows="latest status",
    ),
    Predict(
        name="votes",
        title="Count the votes",
        start="view=one&picture={picture}",
        question="The neuron is now trained. Its input *x* is a picture minus the mean, or average, picture. Each "
        "pixel casts a **vote**, its weight times its input: blue for “face”, orange against. With the bias added, "
        "what is the sum *z*?",
        answer=sum_for_the_picture,
        digits=1,
        within=0.1,
        hint="The votes are the products *w* × *x*. Add the blue total, the orange total and the bias, keeping their "
        "signs.",
        lesson="So *z* is {answer}. An S-shaped curve, the **sigmoid** σ, squeezes that to between 0 and 1. The "
        "result, *p̂*, is the probability of a face. No one pixel decides: hundreds of small votes do.",
        variants=every(picture=(2, 25, 9, 33, 14, 38)),
        shows="totals",
        reveals="status arithmetic",
    ),
    Explain(
        name="difference",
        title="Why so much of one colour?",
        question="Average the faces, average the non-faces, and subtract the second from the first. The weights have "
        "come to resemble this **difference**. One colour covers most of it, and not only the eyes or nose. Why?",
        reason="One kind of picture is darker, overall, than the other.",
        mistakes={
            "trained": Mistake(
                "Training has spread that colour over the whole picture.",
                "The difference comes from the pictures alone. It is just the same before any training.",
                "at=0",
            ),
            "always": Mistake(
                "Subtracting two means always leaves mostly one colour.",
                "Handwritten 4s and 9s use about as much ink, and their difference has plenty of both colours.",
                "pictures=digits&digits=4-9",
            ),
        },
        lesson="Blue only means that the mean face is the brighter there. Lighting is an accident of these "
        "photographs, but a neuron uses whatever differs between its two sets.",
        shows="means",
    ),
    Reach(
        name="gap",
        title="Too few pictures",
        question="The neuron trains on some pictures. The rest are **held out**, as an exam that it has never seen. "
        "Shrink the training set until the held-out score ends under 90%, and compare the two scores.",
        goal=lambda state: state.shown == state.last and held_out(state) < 90,
        one_way="size=5",
        hint="It needs surprisingly few pictures. Take the training set right down.",
        lesson="It does better on the pictures that it knows than on new ones. That is the **generalisation gap**: a "
        "few pictures are easy to fit, quirks and all.",
        uses="size",
        shows="scores",
    ),
    Predict(
        name="shuffle",
        title="Labels that mean nothing",
        start="size=25&decay=0&eta=0.1&passes=60&seed={seed}",
        change="shuffle=1",
        question="Suppose that we **shuffle** the training labels, so that “face” is dealt out at random, and train "
        "again. The held-out pictures, half of them faces, keep their true labels. What percentage of those will it "
        "get right?",
        answer=held_out,
        within=15,
        unit="%",
        hint="Nothing that it learns can have anything to do with faces. How well would you do with your eyes shut?",
        lesson="It gets {answer}, much as a coin would. Yet look at its training score: with more weights than "
        "pictures it can memorise nonsense. Only held-out scores count.",
        variants=every(seed=(0, 1, 3, 4)),
        uses="shuffle",
        shows="scores",
        reveals="baseline",
    ),
    Predict(
        name="noise",
        title="An input that knows nothing",
        start="view=noise&noise={noise}&second=0",
        change="second=1",
        question="Take just two inputs. The first is a signal, which tells the class, plus some **noise**. The "
        "second, unused so far, is almost exactly that same noise. When the neuron trains on both, what will *w*₂ ÷ "
        "*w*₁ be?",
        answer=second_weight_for_a_first_of_1,
        digits=1,
        within=0.3,
        hint="Write it out: (signal + noise) + ? × noise. Which number leaves just the signal?",
        lesson="The ratio is {answer}, near the ideal −1: it subtracts the second input, to cancel the noise in the "
        "first. So a large weight does not show that an input carries the signal.",
        variants=every(noise=(1, 1.5, 0.75, 1.25)),
        uses="second",
        reveals="status arithmetic",
    ),
)

"""One source of targets after another, from people to captions."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks
from neuronlab.demos.targets.state import State

# Each has 11 or 13 words, so that the run ends where it began: at the first word.
TEXTS = (
    ("red", "fish", "red fish red boat red fish red fish red fish swim"),
    ("we", "walk", "we run we run we walk we run we run home"),
    ("good", "night", "good night and good luck and good night and good luck to you"),
    ("the", "dog", "the cat saw the dog and the hen saw the fox run off"),
)


def reads_a_three(state: State) -> bool:
    return bool(state.drawing) and state.reading.argmax() == 3


def share_of_the_next_word(state: State) -> float:
    """For the word that the question names."""
    [following] = [following for _, following, text in TEXTS if text == state.text]
    toy = state.toy
    example = toy.example(state.weights, state.runs[0].part(state.shown)) if toy else None
    return float(example.guess[example.choices.index(following)]) if example else 0.0


TASKS = Tasks(
    Explain(
        name="label",
        title="Which part is the target?",
        start="example=photo",
        question="A person looked at this photograph and typed its **label**. From a million such pairs, neurons are "
        "to learn to name what they see. Each pair splits into an input and a **target** to aim for. Which part is "
        "the target?",
        reason="The label: the neurons’ answer is compared with it.",
        mistakes={
            "photo": Mistake(
                "The photograph: it is what they have to recognise.",
                "The photograph goes in. The target is what ought to come out.",
                "example=photo",
            ),
            "answer": Mistake(
                "Whichever name the neurons think the most likely.",
                "That is their answer. Untrained, they find every name equally likely, yet the target names just one.",
                "at=0",
            ),
        },
        lesson="The pixels are the input, and the label is the target. Each label costs a person’s time, and that is "
        "the trouble with them.",
        uses="photo",
        reveals="split",
    ),
    Reach(
        name="draw",
        title="Have your writing read",
        start="example=drawing&at=3000",
        question="Photographs need millions of weights, so our **toy** reads tiny digits. It has ten neurons, one for "
        "each digit, and has learned from 3,000 labelled examples. Draw something that it reads as a 3.",
        goal=reads_a_three,
        one_way="drawing=9snsnmggna-nan494",
        hint="Clear the pad, and draw a tall, upright 3. Or press the dots in turn, and the pen will join them.",
        lesson="Nobody told it what a 3 looks like: it had only examples and their labels. Now draw a cat. It still "
        "names a digit, since it knows no other targets.",
        uses="drawing draw",
        shows="status",
    ),
    Predict(
        name="word",
        title="A text teaches itself",
        start="view=word&text={text}",
        change="at=3000",
        question="This toy is given one word, and its target is the next word of the text. It will read “{text}” over "
        "and over. What probability, from 0 to 1, will it then give to “{following}” after “{word}”?",
        answer=share_of_the_next_word,
        digits=2,
        within=0.1,
        hint="Count how often “{word}” appears. What share of those times, from 0 to 1, does “{following}” come next?",
        lesson="It gives {answer}, close to the share of times that “{following}” follows “{word}”. Chatbots begin "
        "with this same task, but see thousands of words back.",
        variants=[{"word": word, "following": following, "text": text} for word, following, text in TEXTS],
        uses="run at",
        shows="player",
    ),
    Explain(
        name="people",
        title="Which sources need people?",
        start="view=hidden&example=photo",
        question="After labels and next words, here is a third source of targets: hide some **patches** of a "
        "photograph, and learn to paint them back. Given only heaps of photographs and text, which of the three need "
        "someone to write the targets?",
        reason="Only labels: the other two targets are in the data.",
        mistakes={
            "all": Mistake(
                "All three: somebody always has to know the answer.",
                "We had the patches before we hid them. A toy learns to fill in digits with no help.",
                "view=hidden&at=3000",
            ),
            "words": Mistake(
                "Labels and next words: only people understand words.",
                "The next word is already in the text. Type any text, and the toy learns it with no help.",
                "view=word&at=3000",
            ),
        },
        lesson="Learning is **self-supervised** when the data supplies its own targets. They cost next to nothing, so "
        "there can be billions of them.",
        uses="covered photo",
        shows="split",
    ),
    Reach(
        name="views",
        title="Two views, one answer",
        start="view=views&example=photo&centring=0",
        question="Two **views** of one picture should get the same answer. So a copy of the toy, the **teacher**, "
        "answers one view, and that is the target for the other. Run it on digits. Then change what you must, until "
        "it matches 80% of the **held-out** pairs, which it never trains on.",
        goal=lambda state: state.score >= 0.8,
        one_way="centring=1&at=3000",
        hint="Giving every picture the same answer is a lazy way to agree. Tick “Centre the teacher”, and run it "
        "again.",
        lesson="Left alone, the toy **collapses**: one answer wins for every picture. **Centring** takes its average "
        "off each of the teacher’s sums, so none can always win. Similar digits then gather, with no labels.",
        uses="run at centring",
        shows="player split score learned status",
    ),
    Explain(
        name="captions",
        title="Never seen, yet named",
        start="view=captions&at=3000",
        question="This toy learned to pick each picture’s own **caption** from a few. It never trained on a small red "
        "ring, nor on that caption, yet it matches the two. How?",
        reason="It met “small”, “red” and “ring” in other captions.",
        mistakes={
            "memory": Mistake(
                "It has stored each picture together with its caption.",
                "Memory cannot help with these four: it has met neither their pictures nor their captions.",
                "view=captions&at=3000",
            ),
            "luck": Mistake(
                "With so few captions, a lucky guess is likely enough.",
                "The test offers all 18 captions. Untrained, it matches only 1 picture in 18.",
                "view=captions&at=0",
            ),
        },
        lesson="A label names a whole class, but a caption has parts. Each word gets weights of its own, so words can "
        "be put together in new ways.",
        uses="at",
        shows="player score learned",
    ),
)

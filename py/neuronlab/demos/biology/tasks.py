"""From one spike's journey to the model, which comes last because it needs symbols."""

from neuronlab.course.tasks import Explain, Mistake, Predict, Reach, Tasks, every
from neuronlab.demos.biology import model
from neuronlab.maths import spiking

TASKS = Tasks(
    Reach(
        name="spike",
        title="Follow a spike",
        start="part=inputs&travel=1",
        question="Nerve cells signal with **spikes**, brief jolts of voltage, drawn as pink dots. Spikes arrive on "
        "the left, and the cell sends out one of its own. Choose parts to read about them, and find the one where the "
        "new spike is born.",
        goal=lambda state: state.part == "hillock",
        one_way="part=hillock",
        hint="Small currents run inwards to the cell’s round body. A full-sized spike appears just after it.",
        lesson="The cell does not pass spikes on. It gathers their effects, and **fires** a new one if they are "
        "enough.",
        uses="part travel",
        shows="status",
    ),
    Explain(
        name="strength",
        title="Strong and weak synapses",
        start="view=synapse&together=1",
        question="At a **synapse**, one cell meets the next. Choose its steps to read them. The graph shows how far "
        "one spike moves the listening cell’s voltage, in millivolts (mV). Move the **strength**. What makes a "
        "synapse strong?",
        reason="It has more receptors, which let more current in.",
        mistakes={
            "bigger": Mistake(
                "It receives taller spikes, which carry more voltage across.",
                "The arriving spike is the same size at every strength.",
                "view=synapse&together=1&strength=1",
            ),
            "more": Mistake(
                "It receives more spikes, one straight after another.",
                "A single spike already does more at a strong synapse.",
                "view=synapse&together=1&strength=0.9&stage=current",
            ),
        },
        lesson="Spikes are all alike, but synapses differ. A positive one **excites** the cell, and a negative one "
        "**inhibits** it.",
        uses="strength stage",
        shows="close-up one-spike",
    ),
    Predict(
        name="coincide",
        title="How many does it take?",
        start="view=synapse&together=1&strength={strength}",
        question="The cell fires when its voltage is lifted 15 mV above rest, to the dashed line: its **threshold**. "
        "Each arriving spike lifts it by {strength} mV. How many must arrive together to fire it?",
        answer=lambda state: model.spikes_needed(state.strength) or 0,
        hint="Lifts that come together add up. How many steps of {strength} does it take to reach 15?",
        lesson="It takes {answer}: move “Spikes together” there, and watch. No one input decides. The cell adds them "
        "up.",
        variants=every(strength=(0.5, 0.6, 0.75, 0.4, 0.8, 0.9)),
        uses="together",
        shows="strength volley",
        reveals="status arithmetic",
    ),
    Reach(
        name="rate",
        title="Rates in, a rate out",
        start="view=inputs&excite=20",
        question="Now 50 cells send spikes at random: blue circles excite, and orange triangles inhibit. A cell’s "
        "**rate** is its spikes per second, or hertz (Hz). Change the excitatory cells’ rate until ours fires at 30 "
        "Hz, give or take 2.",
        goal=lambda state: abs(model.listen(spiking.TYPICAL, state.inputs).rate - 30) <= 2,
        one_way="excite=45",
        hint="The voltage leaks away between inputs, so they must come thick and fast. Raise the rate slowly.",
        lesson="Since spikes are all alike, how often they come is the message. One number, the rate, sums it up.",
        uses="excite",
        shows="status",
    ),
    Predict(
        name="ceiling",
        title="As fast as it can",
        start="view=steady&refractory={recovery}",
        change="drive=100",
        question="A steady current, the **drive**, makes the cell fire regularly. More drive shortens the climb to the "
        "threshold, but each spike is followed by {recovery} milliseconds (ms) of recovery. A second has 1,000 ms. "
        "What rate can no drive beat?",
        answer=lambda state: spiking.ceiling(state.cell),
        unit=" Hz",
        hint="Suppose that the climb took no time at all. How many recoveries of {recovery} ms fit into a second?",
        lesson="The limit is {answer}. So the rate is zero up to a threshold, then rises, then bends towards a "
        "ceiling.",
        variants=every(recovery=(8, 10, 5, 4)),
        uses="drive",
        shows="status",
        reveals="limit",
    ),
    Reach(
        name="model",
        title="From cell to model",
        start="part=inputs",
        question="The **model** keeps a number or a step for each part, and names it with a letter. Choose parts to "
        "meet them. A drug makes the cell easier to fire, without touching any synapse or input. Which part stands "
        "for that?",
        goal=lambda state: state.part == "bias",
        one_way="part=bias",
        hint="The inputs and their weights stay as they are. What else goes into the sum?",
        lesson="The bias *b*. The line below is the whole model: multiply each input by its weight, add up, add the "
        "bias, and let *g* turn the total into a rate.",
        uses="part",
        shows="model status",
        reveals="arithmetic",
    ),
)

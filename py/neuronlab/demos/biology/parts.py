"""What each part of the drawings does, in the order in which a signal meets them."""

CELL = {
    "inputs": (
        "Input spikes are the inputs x.",
        "Other cells send spikes along their axons. The model keeps one number for each: how fast it is firing.",
    ),
    "synapses": (
        "Synapses are the weights w.",
        "A strong synapse is a large weight. Blue, solid ones excite the cell; the orange, dashed one inhibits it.",
    ),
    "dendrites": (
        "Dendrites carry the products wx.",
        "The branches collect each synapse’s current, which is rate times strength, and lead it to the soma.",
    ),
    "soma": (
        "The soma is the sum Σ.",
        "Currents from all the dendrites meet in the cell body, where they add up or cancel out.",
    ),
    "bias": (
        "Excitability is the bias b.",
        "No one organ does this. It stands for how near the threshold the cell rests, and for background input.",
    ),
    "hillock": (
        "The axon hillock is the activation g.",
        "About 15 mV above rest, sodium channels open here and a spike begins. More current means more spikes.",
    ),
    "axon": (
        "The axon carries the output a.",
        "Identical spikes race along it, inside a sheath of myelin. The model keeps only their rate.",
    ),
    "terminals": (
        "Terminals feed the next neurons.",
        "Every branch delivers the same spikes, so this cell’s output a becomes an input x of many others.",
    ),
}
SYNAPSE = {
    "spike": ("A spike arrives.", "It lasts about 1 ms and is always the same size: all or nothing."),
    "vesicles": ("Vesicles open.", "These tiny bags of transmitter merge with the membrane and empty into the gap."),
    "transmitter": ("Transmitter crosses the gap.", "For this short stretch the message is chemical, not electrical."),
    "receptors": ("Receptors catch it.", "Each opens a channel. More receptors make a stronger synapse."),
    "current": ("A small current flows.", "It shifts the voltage by 0.1 to 1 mV: the postsynaptic potential."),
    "transporter": ("Transporters clear up.", "They take the transmitter back. SSRIs block the one for serotonin."),
}

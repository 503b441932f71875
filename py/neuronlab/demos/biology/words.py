"""What the biology page says."""

# What each part of the drawings does, in the order in which a signal meets them.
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
        "The axon’s initial segment is the activation g.",
        "Spikes begin here, just past the hillock, at about 15 mV above rest. More current means more spikes.",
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
# The same parts, for a reader who has not met the model.
CELL_ALONE = {
    "inputs": ("Spikes come in.", "Other cells send them along thin fibres. Every spike is the same size."),
    "synapses": ("Synapses are the contacts.", "At each one, an arriving spike lets a small current into this cell."),
    "dendrites": ("Dendrites are the branches.", "They collect the small currents, and lead them inwards."),
    "soma": ("The soma is the cell’s body.", "The currents from all the branches meet here, and add up."),
    "bias": ("Excitability is not a place.", "It is how easily the whole cell can be made to send a spike."),
    "hillock": ("The initial segment starts the spike.", "It does so only if the currents add up to enough."),
    "axon": ("The axon is the way out.", "It carries a spike that has already begun, without letting it fade."),
    "terminals": ("Terminals are the axon’s ends.", "Each delivers the spike to a synapse on another cell."),
}
SYNAPSE = {
    "spike": ("A spike arrives.", "It lasts a thousandth of a second, and is always the same size: all or nothing."),
    "vesicles": ("Vesicles open.", "These tiny bags of transmitter merge with the membrane and empty into the gap."),
    "transmitter": ("Transmitter crosses the gap.", "For this short stretch the message is chemical, not electrical."),
    "receptors": ("Receptors catch it.", "Each opens a channel. More receptors make a stronger synapse."),
    "current": ("A small current flows.", "It shifts the voltage by 0.1 to 1 mV: the postsynaptic potential."),
    "transporter": ("Transporters clear up.", "They take the transmitter back. SSRIs block the one for serotonin."),
}

VOLLEY_FIRES = "Together they reach the threshold, so the cell fires one full-sized spike."
VOLLEY_FALLS_SHORT = (
    "The sum falls short of the threshold, so the cell is silent. It takes {needed} at once to fire it."
)
VOLLEY_INHIBITS = "These synapses inhibit: they push the voltage away from the threshold."
NO_CURRENT = "These synapses pass no current, so nothing happens."

# For each of the model's causes.
CAUSES = {
    "drive": "The cell fires at **{rate} Hz**: on average its inputs are enough to reach the threshold.",
    "bursts": "The cell fires at **{rate} Hz**: on average its inputs are too weak, but chance bursts get it there.",
    "no input": "The cell fires at **{rate} Hz**: no spikes arrive, so it stays at rest.",
    "only inhibition": "The cell fires at **{rate} Hz**: nothing excites it, and inhibition pushes it below rest.",
    "more inhibition": "The cell fires at **{rate} Hz**: inhibition outweighs excitation.",
    "inhibition": "The cell fires at **{rate} Hz**: inhibition holds it below the threshold.",
    "leak": "The cell fires at **{rate} Hz**: the voltage leaks away before it can reach the threshold.",
    "too little": "The cell fires at **{rate} Hz**: all its excitation together is less than the threshold.",
}
DRIVE = "drive = {working}"

MEASURED = "Measured: **{rate} Hz**."
LEVELS_OFF = "The voltage levels off without passing the threshold, so the cell is silent."
CLIMBS = "Each spike takes {climb} ms of climbing and {recovery} ms of recovery."
CLIMBS_FAST = (
    "Each spike takes {climb} ms of climbing and {recovery} ms of recovery, "
    "which no drive can shorten: the curve levels off."
)

VOLTAGE = "The voltage over {duration} ms ranges from {lowest} to {highest} mV. Spikes: {spikes}."
ONE_SPIKE = "One spike moves the voltage by {strength} mV, and it then leaks back to rest."
RASTER = "{inhibitory} inhibitory and {excitatory} excitatory spikes arrive at random times."
SPIKES_OUT = "{count} in half a second, so {rate} Hz"
CURVE = "Rate against drive: zero up to {threshold} mV, then rising ever more slowly. Now {rate} Hz at {drive} mV."
LIMIT = "Its limit is {limit} Hz."
LIMIT_KEY = "limit, {limit} Hz"

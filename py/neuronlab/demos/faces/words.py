"""The face readout's sentences. A folder's name only ever stands between quotation marks."""

UNNAMED = ("set A", "set B")
OWN = "your own pictures"
INVITATION = (
    "Give each set {fewest} to {most:,} pictures (JPEG, PNG or WebP), and training starts. Each is cut to its central "
    "square, shrunk to {side} × {side} and turned grey. Nothing leaves your browser."
)
TOO_FEW = "A set needs at least {fewest} pictures (JPEG, PNG or WebP), and this one has {count}."
TOO_FEW_READ = TOO_FEW + " Skipped: {files}"
NOT_A_PICTURE = "“{file}” could not be read as a picture. Try a JPEG, PNG or WebP file."
NOT_IN_LINK = "The link holds the settings only. Your own pictures are never in it."
SOURCE = "Source: {source}. The seed picks which fifth is held out, and the order of the rest."

UNTRAINED = "All {weights} weights and the bias are 0, so every picture gets a probability of 0.5. Press Run or Step."
ADDED = "The latest picture was labelled “{name}”, so its input was added to the weights, in proportion to the error."
TAKEN = "The latest picture was labelled “{name}”, so its input was taken from the weights, in proportion to the error."
BIAS = "The bias is {b}."
SCORE = (
    "With {weights} weights and a bias of {b}, the neuron correctly sorts {right} of the {count} pictures that it "
    "never trained on."
)
WIDE_GAP = "It does far better on its training set, which is a sign that it has partly memorised it."
WATCH = "Press Run to watch it learn."
NONSENSE = (
    "The labels mean nothing. The neuron fits {fitted} of them, and correctly sorts {right} of the {count} pictures "
    "that it never trained on."
)
ONLY_MEMORY = "Any gap is memory or luck."

ANSWER = "Blue votes, orange votes and the bias add up to the answer “**{name}**”."
TIE = "The sum is 0, and a tie gives the answer “**{name}**”."
RIGHT = "That is right."
MISTAKE = "That is a mistake: it is “{name}”."
PHOTO_STAYS = "Your photo stays in this browser."

CANCELS = "Input 2 knows nothing about the class, but subtracting it cancels the noise that it shares with input 1."
LITTLE_TO_CANCEL = "There is little shared noise to cancel, so input 2 earns little weight."
ALONE_IN_NOISE = "Without input 2, the neuron cannot tell the signal from the noise that comes with it."
ALONE_IN_QUIET = "There is little shared noise, so input 1 can do without input 2."
HELD_OUT = "Held out, it gets **{score}%** right."

# What the plots show, for a screen reader.
MEANS = "The mean training picture labelled “{one}”, and the mean labelled “{zero}”"
WEIGHTS = "The difference of the means, and the weights. Their correlation is {correlation}."
LATEST = "A picture labelled “{name}”, and the weights after {count} pictures"
CURVE = "Accuracy by pass: now {training} in training and {held_out} held out"
INPUT = "The picture, and the input: that picture less the mean training picture"
VOTES = "The weights, and each times its pixel. Blue votes add up to {blue}, and orange ones to {orange}."
ON_SIGMOID = "The sigmoid, and the held-out pictures. This one has z = {z}."
PLANE = "Two classes that differ along x₁ alone. The weights are {first} and {second}."
CLASSES = "The sigmoid, and both classes: {score} held out are right"

"""The page's sentences."""

# Moving one output.
TRUE_RATE = "The true rate y is {rate} Hz"
FIRES = "{z} = {sum} ≥ 0, so “yes”: ℓ = **{loss}**"
SILENT = "{z} = {sum} < 0, so “no”: ℓ = **{loss}**"
TIE = "A tie says yes, but training counts it as a mistake either way."
RIGHT = "Right, and being further from zero earns nothing more."
RAISE_SUM = "Wrong. The loss is flat here, so only the error says to raise the sum."
LOWER_SUM = "Wrong. The loss is flat here, so only the error says to lower the sum."
EXACT = "Exactly right: nothing to learn."
TOO_LOW = "The guess is {miss} Hz too low. Twice the miss would cost four times as much."
TOO_HIGH = "The guess is {miss} Hz too high. Twice the miss would cost four times as much."
ANSWERS = {"yes": "The answer was yes.", "no": "The answer was no."}
SPECIES = "The right species is {species}."
SURE_AND_WRONG = "The neuron had bet heavily against that, which costs dearly."
LEANT_WRONG = "The neuron thought that less likely than not."
ON_THE_FENCE = "The neuron sat on the fence."
LEANT_RIGHT = "The neuron leant the right way, and more confidence would cost less."
SURE_AND_RIGHT = "The neuron was confident and right, so there is little left to learn."

# The story of one output: the question, what the neuron says, and what really happened.
STORY_HEADS = ("The question", "The neuron says", "The truth")
ASKED = {
    "yesno": "Will it rain today?",
    "number": "How fast will this cell fire?",
    "probability": "How likely is rain today?",
    "classes": "Which penguin is this?",
}
SAYS_YES, SAYS_NO = "“Yes, it will rain.”", "“No, it will stay dry.”"
SAYS_RATE, SAYS_CHANCE = "“At {rate} Hz.”", "“There is a {chance} chance.”"
SAYS_SPECIES = "“{species}, with a {chance} chance.”"
WEATHER = {"yes": "It rained.", "no": "It stayed dry."}
FIRED, WAS_SPECIES = "It fired at {rate} Hz.", "Its species is {species}."

# Matching. Each question has the kind of output that answers it.
QUESTIONS = {
    "digit": ("Which digit is written on this envelope?", "classes"),
    "alarm": ("Should the smoke alarm sound now?", "yesno"),
    "price": ("What will this house sell for?", "number"),
    "recovery": ("What are this patient’s chances of recovery?", "probability"),
}
CAN_SAY = {
    "none": "Choose an output, to see what it could say.",
    "yesno": "A step could say: “Yes.”",
    "number": "The bare sum could say: “247,350.8.”",
    "probability": "A sigmoid could say: “83%.”",
    "classes": "Softmax could say: “This one 70%, that one 20%, the rest 10%.”",
}
SOME_CHOSEN = "Questions with an output so far: {count} of 4."
SOME_FIT = "Questions that their output does not suit: {misfits} of 4."
ALL_FIT = "Each question has an output that can answer it."

# Training.
STEP = "step {step}"
UNTRAINED = "Every weight and bias starts at 0. Press Step to learn from one example, or Run for many."
DIVERGED = "Diverged: the overshoots fed on each other, so training stopped. Lower the learning rate."
FLUNG = "Steps that overshot have flung the line far from the points. Lower the learning rate."
BIRD = "This {species} got p̂ = {p}. Its own score goes up, and the others down."
OVERSHOT = "It guessed {guess} Hz for {y} Hz. The step overshot the target: a lower learning rate would not."
LINE_RISES = "It guessed {guess} Hz for {y} Hz. The line moves up towards this point."
LINE_FALLS = "It guessed {guess} Hz for {y} Hz. The line moves down towards this point."
SEEN = "It gave p̂ = {p} to a flash that was seen."
MISSED = "It gave p̂ = {p} to a flash that was missed."
NO_MISTAKES = "No mistakes are left, so every error from now on is 0 and the threshold stays put."
TIED = "The sum was 0, and a tie counts as a mistake, so the weight and bias move."
MISTAKE = "A mistake, so the weight and bias move."
NO_MISTAKE = "This example was right, so nothing moves."
OFF_THE_CHART, OVER_EXAMPLES = "off the top of the chart", "over {count} examples"
NO_SCORES, SHARE_RIGHT = "all scores are 0", "{share} right"

# The race.
RACE_STARTS = "Both start at p̂ = {p}, and should say 1. Which pushes harder? Press Run."
BOTH_CROSSED = "Cross-entropy crossed at step {first}, and squared error at step {second}."
CROSSED = "Cross-entropy crossed at step {first}."
ON_ITS_WAY = "Cross-entropy is on its way."
SATURATED = "Squared error is saturated: the flat sigmoid passes on only {share} of its miss."
SLOWER = "Squared error is slower: the sigmoid passes on {share} of its miss."
ERRORS = "Errors: {entropy}; {squared}"

# For screen readers.
POINT_PLOT = "At {output} the loss is {now}. The rest of the curve is hidden."
LOSS_PLOT = "The loss against the output, from {left} at the left to {right} at the right. At {output} it is {now}."
ERROR_PLOT = "The error against the output, from {left} at the left to {right} at the right. At {output} it is {now}."
FIT_PLOT = "{count} examples, and the fit so far: {fit}."
MEAN_LOSS_PLOT = "The mean loss has gone from {first} to {now} by step {step}."
HILLS_PLOT = "On the left, cross-entropy is steep and squared error is flat. Their sums are {fast} and {slow}."
RACE_PLOT = "At step {step}, cross-entropy gives {fast}, and squared error gives {slow}."

"""Code as students write it: several right answers to each task, and each slip."""

from neuronlab.demos.code.checking.functions import FUNCTIONS


def written(task, body):
    """Lines are parted by |, and each > at the start of one is a further indent."""
    lines = [
        "    " * (1 + len(line) - len(line.lstrip(">"))) + line.lstrip(">") for line in map(str.strip, body.split("|"))
    ]
    return "\n".join([f"def {FUNCTIONS[task].name}({FUNCTIONS[task].parameters}):", *lines, ""])


LOOP = "total = 0 | for i in range(len(x)): | >total += x[i] * w[i]"
TRAIN_STEP = "for x, label in zip(X, y): | >if label * (x @ w + b) <= 0: | >>w += eta * label * x | >>b += eta * label"
TRAIN_PASS = TRAIN_STEP.replace("| ", "| >")
ZERO = "w, b = np.zeros(X.shape[1]), 0"
TRAIN = f"{ZERO} | for _ in range(passes): | >{TRAIN_PASS} | return w, b"
RIGHT = {
    "sum": [
        f"{LOOP} | return total",
        "return x @ w",
        "return sum(a * b for a, b in zip(x, w))",
        "x *= w | return x.sum()",
    ],
    "fires": [
        f"{LOOP} | if total >= threshold: | >return 1 | return 0",
        "return x @ w >= threshold",
        "return np.where(np.dot(w, x) - threshold < 0, 0, 1)",
    ],
    "relu": ["return max(0, z)", "return np.maximum(z, 0)", "return z * (z > 0)", "return (z + abs(z)) / 2"],
    "sigmoid": [
        "return 1 / (1 + math.exp(-z))",
        "return 1 / (1 + 2.71828 ** -z)",
        "return np.float32(0.5 + np.tanh(z / 2) / 2)",
        "from math import e | return e ** z / (e ** z + 1)",
    ],
    "neuron": [
        f"{LOOP} | return 1 / (1 + math.exp(-(total + b)))",
        "import numpy | return 1 / (1 + numpy.exp(-x.dot(w) - b))",
        "return np.array([1 / (1 + np.exp(-np.sum(x * w) - b))])",
    ],
    "cosine": [
        "return x @ w / (np.linalg.norm(x) * np.linalg.norm(w))",
        "x /= math.hypot(*x) | w /= math.hypot(*w) | return x @ w",
        f"{LOOP} | return total / (sum(x ** 2) * sum(w ** 2)) ** 0.5",
    ],
    "descend": [
        "return w - eta * 2 * (w - 2)",
        "w -= eta * (2 * w - 4) | return w",
        "loss = lambda v: (v - 2) ** 2 + 0.5 | return w - eta * (loss(w + 1e-4) - loss(w - 1e-4)) / 2e-4",
    ],
    "perceptron": [
        "if y * (x @ w + b) <= 0: | >w += eta * y * x | >b += eta * y | return w, b",
        "wrong = np.sign(x @ w + b) != y | return [list(w + wrong * eta * y * x), b + wrong * eta * y]",
        f"{LOOP} | if y * (total + b) > 0: | >return tuple(w), b "
        "| return [a + eta * y * c for a, c in zip(w, x)], b + eta * y",
    ],
    "delta": [
        "error = y - (x @ w + b) | return w + eta * error * x, b + eta * error",
        f"{LOOP} | for i in range(len(w)): | >w[i] += eta * (y - total - b) * x[i] "
        "| return w, b + eta * (y - total - b)",
        "both = np.append(w, b) - eta * (x @ w + b - y) * np.append(x, 1) | return both[:-1], both[-1:]",
    ],
    "logistic": [
        "error = y - 1 / (1 + math.exp(-(x @ w + b))) | return w + eta * error * x, b + eta * error",
        "p = 1 / (1 + np.exp(-b - w.dot(x))) | w -= eta * (p - y) * x | return [w, b - eta * (p - y)]",
        "d = eta * (y - 0.5 - math.tanh((x @ w + b) / 2) / 2) | return (a + d * c for a, c in zip(w, x)), b + d",
    ],
    "train": [
        TRAIN,
        "w = [0] * len(X[0]) | b = 0 | for k in range(passes * len(y)): | >i = k % len(y) "
        "| >if y[i] * (np.dot(w, X[i]) + b) <= 0: | >>w = list(w + eta * y[i] * X[i]) | >>b += eta * y[i] "
        "| return w, b",
        "rows = np.c_[X, np.ones(len(X))] * y[:, None] | v = 0 * rows[0] | for row in list(rows) * passes: "
        "| >v += eta * row * (row @ v <= 0) | return v[:-1], v[-1]",
    ],
    "xor": [
        "either = fires([x1, x2], [1, 1], 1) | both = fires([x1, x2], [1, 1], 2) "
        "| return fires([either, both], [1, -1], 1)",
        "x = np.array([x1, x2]) "
        "| return fires([fires(x, [1, -1], 1), fires(x, [-1, 1], 1)], [1, 1], threshold=0.5) == 1",
        "return fires((fires((x1, x2), (1, 1), 0.5), fires((x1, x2), (-1, -1), -1.5)), (1, 1), 2)",
        "x = [x1, x2] | x[:] = fires(x, threshold=1, w=[1, 1]), 1 - fires([x1 + x2], [1], 2) "
        "| return fires(x, [1, 1], 2)",
    ],
    "backward": [
        "return error * w_out * (z_hidden > 0)",
        "return [error * w if z > 0 else 0 for w, z in zip(w_out, z_hidden)]",
        "w_out[z_hidden <= 0] = 0 | return tuple(w_out * error)",
    ],
    "activation": [
        "return abs(z)",
        "return math.sin(z)",
        "return np.tanh(z)",
        "return z > 0",
        "return math.exp(z * z)",
    ],
    "rule": ["return y - z", "return y if y * z < 1 else 0", "return np.array(y)", "return z - 9 * y"],
}
UPDATE = "return w + eta * error * x, b + eta * error"
SLIPS = [
    ("sum", "average", "return np.mean(x * w)"),
    ("sum", "average", "return x @ w / sum(w)"),
    ("sum", "early-return", f"{LOOP} | >return total"),
    ("sum", "last-only", f"{LOOP.replace('+=', '=')} | return total"),
    ("sum", "print", "print(x @ w)"),
    ("sum", "nothing", "total = x @ w"),
    ("sum", "three-inputs", "return x[0] * w[0] + x[1] * w[1] + x[2] * w[2]"),
    ("sum", "three-inputs", "return x[:3] @ w[:3]"),
    ("sum", "three-inputs", "a, b, c = x * w | return a + b + c"),
    ("fires", "tie", "return 0 if x @ w <= threshold else 1"),
    ("fires", "threshold-added", "return x @ w + threshold >= 0"),
    ("fires", "threshold-added", "return x @ w + threshold > 0"),
    ("fires", "backwards", "return x @ w < threshold"),
    ("fires", "sometimes-nothing", "if x @ w >= threshold: | >return 1"),
    ("relu", "min", "return np.minimum(z, 0)"),
    ("relu", "step", "return 1 if z > 0 else 0"),
    ("relu", "step", "return z >= 0"),
    ("sigmoid", "sign", "return 1 / (1 + math.exp(z))"),
    ("sigmoid", "caret", "return 1 / (1 + math.e ^ -z)"),
    ("sigmoid", "caret", "return 1 / (1 + np.exp(1) ^ (-z))"),
    ("sigmoid", "brackets", "return 1 / 1 + math.exp(-z)"),
    ("sigmoid", "brackets", "return 1 / 1 + 2.71828 ** -z"),
    ("neuron", "no-bias", "return 1 / (1 + math.exp(-(x @ w)))"),
    ("neuron", "bias-for-each", "return 1 / (1 + math.exp(-sum(x * w + b)))"),
    ("neuron", "no-sigmoid", "return x @ w + b"),
    ("cosine", "lengths", "return x @ w"),
    ("cosine", "lengths", "return x @ w / np.linalg.norm(w)"),
    ("cosine", "length-brackets", "return x @ w / np.linalg.norm(x) * np.linalg.norm(w)"),
    ("cosine", "no-root", "return x @ w / sum(x * x) / sum(w * w)"),
    ("descend", "uphill", "return w + eta * 2 * (w - 2)"),
    ("descend", "loss-for-slope", "return w - eta * ((w - 2) ** 2 + 0.5)"),
    ("descend", "half-slope", "return w - eta * (w - 2)"),
    ("perceptron", "when-right", f"error = y | {UPDATE}"),
    ("perceptron", "tie-through", f"error = y * (y * (x @ w + b) < 0) | {UPDATE}"),
    ("perceptron", "tie-through", f"guess = 1 if x @ w + b >= 0 else -1 | error = y * (guess != y) | {UPDATE}"),
    ("perceptron", "bias-forgotten", "if y * (x @ w + b) <= 0: | >w += eta * y * x | return w, b"),
    ("perceptron", "bias-forgotten", f"error = y * (y * (x @ w) <= 0) | {UPDATE}"),
    ("delta", "error-sign", f"error = x @ w + b - y | {UPDATE}"),
    ("delta", "sum-again", "w = w + eta * (y - x @ w - b) * x | b = b + eta * (y - x @ w - b) | return w, b"),
    (
        "delta",
        "sum-again",
        "for i in range(len(w)): | >w[i] += eta * (y - x @ w - b) * x[i] | return w, b + eta * (y - x @ w - b)",
    ),
    ("logistic", "z-for-sigmoid", f"error = y - (x @ w + b) | {UPDATE}"),
    ("train", "one-pass", f"for _ in range(passes): | >{ZERO} | >{TRAIN_PASS} | return w, b"),
    ("train", "one-pass", f"{ZERO} | {TRAIN_STEP} | return w, b"),
    ("train", "one-example", f"{ZERO} | {TRAIN_STEP} | >return w, b"),
    ("train", "never-starts", TRAIN.replace("<=", "<")),
    ("sum", "average", "return x @ w / 3"),
    ("fires", "threshold-added", "return x @ w > 0"),
    ("sigmoid", "power-of-sum", "return 1 / (1 + math.e) ** -z"),
    ("sigmoid", "rounded", "return 1 / (1 + 2.718 ** -z)"),
    ("sigmoid", "rounded", "return round(1 / (1 + math.exp(-z)), 4)"),
    ("neuron", "bias-sign", "return 1 / (1 + math.exp(-x @ w + b))"),
    ("neuron", "brackets", "return 1 / 1 + math.exp(-(x @ w + b))"),
    ("cosine", "rounded", "return round(x @ w / math.sqrt(x @ x * (w @ w)), 4)"),
    ("descend", "uphill", "return w + eta * (w - 2)"),
    ("descend", "loss-for-slope", "return w + eta * ((w - 2) ** 2 + 0.5)"),
    ("perceptron", "when-right", "if y * (x @ w + b) <= 0: | >w += eta * y * x | b += eta * y | return w, b"),
    ("perceptron", "weights-only", "if y * (x @ w + b) <= 0: | >w += eta * y * x | return w"),
    (
        "delta",
        "sum-again",
        "b += eta * (y - x @ w - b) | for i in range(len(w)): | >w[i] += eta * (y - x @ w - b) * x[i] | return w, b",
    ),
    ("train", "one-pass", f"b = 0 | for _ in range(passes): | >w = 0 * X[0] | >{TRAIN_PASS} | return w, b"),
    ("train", "tie-through", TRAIN.replace("label * (x @ w + b) <= 0", "(1 if x @ w + b >= 0 else -1) != label")),
    ("train", "when-right", TRAIN.replace("label * (x @ w + b) <= 0", "True")),
    ("train", "bias-forgotten", TRAIN.replace("b += eta * label", "pass")),
    ("xor", "not-neurons", "return x1 ^ x2"),
    ("xor", "not-neurons", "return fires([x1, x2], [1, 1], 1) - fires([x1, x2], [1, 1], 2)"),
    ("xor", "not-neurons", "fires([x1, x2], [1, 1], 1) | fires([x1, x2], [1, 1], 2) | return fires([x1 ^ x2], [1], 1)"),
    ("xor", "not-neurons", "a = fires([x1], [1], 1) | return fires([a, x2], [1, 1], 1 if x1 != x2 else 9)"),
    (
        "xor",
        "not-neurons",
        "if fires([x1, x2], [1, 1], 2): | >return fires([0], [1], 1) | return fires([x1, x2], [1, 1], 1)",
    ),
    ("backward", "no-slope", "return error * w_out"),
    ("backward", "output-for-slope", "return error * w_out * np.maximum(0, z_hidden)"),
    ("backward", "corner", "return error * w_out * (z_hidden >= 0)"),
]

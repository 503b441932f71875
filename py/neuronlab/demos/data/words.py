"""The page's sentences."""

INVITATION = (
    "CSV, TSV or xlsx, up to {megabytes} MB, {rows} rows and {millions} million cells. "
    "It is read on this device and sent nowhere."
)
NO_TABLE = "Choose, drop or paste a table. A link never holds one, so it has to be loaded here."
SHARE_NOTE = "The link never holds your table, nor its names. Whoever opens it is asked for a table of their own."
NOT_LOADED = "{file} was not loaded. {reason}"
ANOTHER_WAY = "Read {file} another way?"
TYPED_TOO_LONG = "This box takes up to {limit:,} typed characters. Empty it and paste the table, or choose a file."
NOT_OFFERED = "this table offers {choices}"
NONE_OFFERED = "this table offers none"
CANNOT_BE = "{label} cannot be “{text}”: {reason}."
LEFT_OUT_OF_LINK = "The link’s {name}={text} was left out: {reason}."
WHICH_TWO = "{target} has {count} classes, and a neuron parts two. Which two?"
NUMBER_RULE = "A number is learned by the delta rule."
MORE_INPUTS = "There are {count} more."

READING, WRITING = "Reading {file}…", "Writing {file}…"
TRAINING, SHUFFLING = "Training…", "Training on shuffled labels…"
STOPPED = "Stopped before training was over."
SPLITS = "Each split holds out other rows."
SETTLED = "Training settled after {passes} passes over the scaled rows."
TALLY = "{rows} rows used, {skipped} skipped"

LINE, LINES = "**Line {lines}**: {reason}.", "**Lines {lines}**: {reason}."
OTHER_CLASSES = "Rows of other classes: **{count}**."
COLUMN, COLUMNS = "**Column {names}**: {reason}.", "**Columns {names}**: {reason}."
NOTHING_LEFT_OUT = "Nothing."
SEE_TABLE = "There is more under Table."
SIZE = "rows: {rows}, columns: {columns}"
SIZE_CUT = "rows: {rows}, columns: {columns}; the first are shown"
FOUND = "{choice} (found)"

ACCURACY, R_SQUARED = "Held-out accuracy", "Held-out R²"
HELD_OUT = {True: "1 row", False: "{count} rows"}
TYPICAL_MISS = (
    "R² is 1 for perfect answers, and near 0 for always giving the mean. "
    "On average the neuron is out by **{miss}** in “{target}”."
)
SAYS, IS = "says {label}", "is {label}"
SCROLL = "Scroll the list for all {count} weights."
SCROLL_LARGEST = "Scroll the list for the {shown} largest of {count} weights. The download has them all."
REST = " from the others"
ROW_NUMBER = "Line {line}: {z} = {working}; it is {true}"
ROW_RIGHT = "Line {line}: {z} = {working} {versus}, so “{said}”: right"
ROW_WRONG = "Line {line}: {z} = {working} {versus}, so “{said}”: wrong"

GETS_RIGHT = "It gets {right} of {count} held-out rows right; always naming the commoner class gets {baseline}."
EXPLAINS = "It explains {share} of the variation in {count} held-out rows; always giving the mean explains none."
UNSETTLED = "Its training has not settled, so another rule or fewer inputs may do better."
FEW_ROWS = "So few rows make a rough test: try other splits."
MEMORISED = "It scores {score} on its training rows, so it has partly memorised them."
NO_GAIN = "That is little or no gain from a weighted sum of these inputs."

SAMPLED = "{count} of the rows"
ROWS_PLOT = "{title}: {y} against {x}, for {count} rows. The scores beside it sum it up."
CURVES_PLOT = "Learning curves over {passes} passes, in {unit}. Held out ends at {heldout}, and training at {training}."

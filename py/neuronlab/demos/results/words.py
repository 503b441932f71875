"""What the results page says."""

# Why a file was not read.
ZIP_TOO_LARGE = "It is larger than {limit} MB, which is the limit."
UNPACKS_TOO_LARGE = "Unpacked, it is larger than {limit} MB, which is the limit."
TOO_MANY_FILES = "It holds more than {limit:,} files, which is the limit."
DAMAGED_ZIP = "It is not a zip, or it is damaged. Download it again."
EMPTY_ZIP = "The zip holds no files."
NOT_UNPACKED = "It could not be unpacked: it is damaged, has a password, or was packed in an unusual way."
INNER_ZIP = "It is a zip inside a zip. Unpack it, and add its files."
NOT_OPENED = "The browser could not open it. It may be open in another program."
EMPTY = "It is empty."
NOT_TEXT = "It is not plain text, as a record is. Ask for the record’s .txt file."
REFUSED = "“{name}” was not read. {cause}"

INVITATION = "Drop the records here"
WHAT_TO_DROP = "Files, a folder, or the zip from Canvas’s “Download Submissions”."
LIMITS = "Up to {files:,} files and {packed} MB at a time, or {unpacked} MB once unpacked."
CHOOSE_FILES, CHOOSE_FOLDER = "Choose files", "Choose a folder"
COUNTS = "Students: **{students}**. Files not read: **{unread}**."
READING = "Records read so far: {count}."
CHECKING = "Judging the answers afresh: task {number} of {count}."
CLAIMS = "Claimed verdicts: {count}. Each is marked with a ?, and is only the record’s own word."
NOT_READ = "Not read"

SET = "Set"
SET_CHOICE = "{title} ({count})"
NEEDS_LINK = "To mark “{title}”, paste the link that you handed out. Records hold the answers, but not the questions."
SET_LINK, MARK = "The set’s link", "Mark"
NO_SET = "That link was not opened. {complaint}"
OTHER_SET = "That is the link of “{title}”, and none of these records belongs to it."
UNMARKED = "Answers to tasks that have since been changed or removed are not counted: {count}."

STUDENTS, STUDENT = "Each student against each task", "Student"
POINTS = "A point for each task"
POINT_RULES = {"right": "right in the end", "first": "right first time", "done": "finished"}
POINTS_HEAD = "Points of {total}"
VERDICTS = {"first": "right first time", "later": "right in the end", "wrong": "not right yet", "none": "not started"}
SIGNS = {"first": "✓", "later": "↻", "wrong": "✗", "none": "·"}
CLAIMED = "{verdict} (claimed)"
LATE, SEVERAL = "late", "{count} records"
EARLIER, LATER, ROWS = "Previous", "Next", "{first}–{last} of {count}"
BACK = "Back to the class"
ANSWER_HEADS = ("Task", "First answer", "Latest answer")
SETTINGS = "these settings"
AS_WRITTEN = "What the record says of itself, unchecked"

HARDEST = "Most often wrong at the first try"
NONE_WRONG = "No first answer was wrong."
WRONG_COUNT = "{wrong} of {answered} wrong"
WRONG_ANSWER = "{count} answered: {answer}"
PART_OF = "{whole}: {part}"
PAPERS, PAPER, NO_PAPERS = "Minute papers", "Minute paper", "Nobody wrote one."

TABLE, GRADEBOOK = "Download CSV", "Canvas gradebook"
TABLE_HEADS = ("Student", "Canvas ID", "Late", "Set", "Files", "Points", "Points possible")
YES = "yes"
NOTHING_MARKED = "Nothing is marked yet. Paste the set’s link first."
SHARE_NOTE = "The link opens this page empty. It holds nothing of the records."

"""Cuts a text, in any script, into tokens."""

import unicodedata

MOST_CHARACTERS = 1000
MOST_TOKENS = 150
FEWEST_TOKENS = 2
# These scripts leave no space between words, so each character is a token.
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
JOINERS = "'’-\N{ZERO WIDTH NON-JOINER}"
GLUE = "\N{ZERO WIDTH JOINER}"


def is_word_letter(character: str) -> bool:
    return character.isalnum() and not unicodedata.name(character, "").startswith(UNSPACED)


def is_attached(character: str) -> bool:
    """An accent, a vowel sign or an emoji's skin tone, which belongs to the character before it."""
    category = unicodedata.category(character)
    return category.startswith("M") or character == GLUE or (category == "Sk" and character > "\uffff")


def tokens(text: str) -> list[str]:
    """Words in lower case, and each mark of punctuation by itself."""
    found = []
    for run in unicodedata.normalize("NFC", text.lower()).split():
        token = run[0]
        for character, following in zip(run[1:], (run + " ")[2:], strict=True):
            in_word = is_word_letter(character) or (character in JOINERS and is_word_letter(following))
            if is_attached(character) or token.endswith(GLUE) or (in_word and is_word_letter(token[0])):
                token += character
            else:
                found.append(token)
                token = character
        found.append(token)
    return found


def tokens_to_learn(text: str) -> list[str]:
    """The text's tokens, or a ValueError that says why a toy cannot learn from it."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"The text has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}.")
    found = tokens(text)
    different = len(set(found))
    if different < FEWEST_TOKENS:
        raise ValueError("Type at least two different words, so that there is a next one to guess.")
    if different > MOST_TOKENS:
        raise ValueError(f"The text has {different} different words and marks, and the limit is {MOST_TOKENS}.")
    return found

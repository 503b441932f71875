"""Cuts a text, in any script, into tokens."""

import unicodedata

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

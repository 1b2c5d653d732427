"""The placeholders in a story's text."""

import re
from collections.abc import Mapping

NAMES = (
    "hero",
    "hero_called",
    "rival",
    "rival_called",
    "nemesis",
    "lady",
    "beloved",
    "dragon",
    "place",
    "champion",
)
_GENDERED = {
    "sir": "dame",
    "he": "she",
    "him": "her",
    "his": "her",
    "himself": "herself",
    "man": "woman",
    "lord": "lady",
    "son": "daughter",
    "lad": "lass",
    "brother": "sister",
}
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def gendered(dame: bool, prefix: str = "") -> dict[str, str]:
    return {prefix + his: hers if dame else his for his, hers in _GENDERED.items()}


_WORDS = {*NAMES, *gendered(False), *gendered(False, "rival_")}


def check(text: str) -> None:
    for word in _PLACEHOLDER.findall(text):
        if word.lower() not in _WORDS:
            raise ValueError(f"{{{word}}} is not a placeholder")


def filled(text: str, words: Mapping[str, str]) -> str:
    """A placeholder that begins with a capital gives a word that does."""

    def word(found: re.Match[str]) -> str:
        said = words[found[1].lower()]
        return said[0].upper() + said[1:] if found[1][0].isupper() else said

    return _PLACEHOLDER.sub(word, text).strip()

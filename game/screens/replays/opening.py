"""Why a file would not open, as a sentence."""

from game.storage.files import BadFileError


def refusal(error: BadFileError) -> str:
    return f"It {error.cause}" if error.cause.startswith("is ") else error.cause

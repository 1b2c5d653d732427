"""A replay, in words."""

from datetime import datetime

from game.campaign.replays.replay import Replay
from game.rules.sides import both
from game.storage.files import BadFileError
from game.ui import herald
from game.ui.swordplay import herald as sword_herald


def result(replay: Replay) -> str:
    swords, match = replay.swords, replay.match
    if swords and swords.victor is not None:
        leaders = herald.names_of(both(lambda side: replay.knights[side].called))
        return f"{leaders[swords.victor]} carries the day"
    knights = swords.knights if swords else replay.knights
    names = herald.names_of(both(lambda side: knights[side].called))
    if swords and swords.outcome:
        return sword_herald.headline(swords.outcome, names)
    return herald.outcome(match, names) if match and replay.over else "It was left unfinished"


def chapter(replay: Replay, number: int) -> str:
    return (
        "the sword fight" if replay.swords and number >= replay.pass_count else f"pass {number + 1}"
    )


def date(replay: Replay) -> str:
    if not replay.when:
        return ""
    day = datetime.fromtimestamp(replay.when)
    return f"{day.day} {day:%B %Y, %H:%M}"


def refusal(error: BadFileError) -> str:
    """Why a file would not open, as a sentence."""
    return f"It {error.cause}" if error.cause.startswith("is ") else error.cause

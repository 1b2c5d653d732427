"""How long a career would take a player who rode every contest, in seconds."""

from game.campaign.career.contests import is_over
from game.campaign.career.steps import (
    Contest,
    Ended,
    Fighting,
    Jousting,
    Planning,
    Report,
    Step,
    Telling,
)
from game.campaign.tournament.standings import bouts_of

# Allowed for reading and thinking. No player has been timed.
WORDS_A_SECOND = 4
GLANCE = 3  # at a verdict, or at a roll in a hunt
PAGE = 5  # for any other page
DECISION = 10  # more, at a tale or on the map, and again for each purchase

# Timed on the real screens by `python -m tools.balance.pace`, with those allowances.
_PASS, _FLOWN_PASS, _TURN, _HUNTS_RECORD = 12, 16, 2, 17
_BOUTS_PAGES, _COMBATS_PAGES = 35, 20


def reading(step: Step) -> float:
    """For the career's own page at this step."""
    texts, seconds = [], PAGE
    match step:
        case Planning():
            seconds += DECISION
        case Telling():
            texts, seconds = [step.text, *(each.title for each in step.options)], PAGE + DECISION
        case Report():
            texts = [step.page.text]
        case Ended():
            texts = [text for each in step.legends for text in (each.text, *each.epilogue)]
    return seconds + sum(len(text.split()) for text in texts) / WORDS_A_SECOND


def seconds_at(step: Step) -> float:
    """A contest is counted once it is over. Only a Grand's featured qualifiers are ridden."""
    if not (isinstance(step, Contest) and is_over(step)):
        return reading(step)
    a_pass = _FLOWN_PASS if step.offer.aloft else _PASS
    if isinstance(step, Jousting):
        results = (bout.result for _, bout in bouts_of(step.contest, 0) if bout.featured)
        return sum(_BOUTS_PAGES + a_pass * result.passes for result in results if result)
    if isinstance(step, Fighting):
        match, fight = step.contest.match, step.contest.fight
        passes, turns = len(match.passes) if match else 0, len(fight.turns) if fight else 0
        return _COMBATS_PAGES + a_pass * passes + _TURN * turns
    return _HUNTS_RECORD * len(step.contest.records)

"""What `simulate` says of a duel, a trial or any other combat that no score decides."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from game.campaign.combats.bills import ticked
from game.campaign.combats.findings import How, finding
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.state import Combat
from game.cli.arguments import Entrant
from game.cli.terms import bill_of, level_of
from game.rules.melee.fight import Turn
from game.rules.rolls import summed
from game.rules.sides import SIDES, Pair, Side, both
from game.storage.content import roll_of_arms


def combats(options: Namespace) -> Iterator[Combat]:
    course = level_of(options).course
    bill = bill_of(options, both(lambda side: roll_of_arms()[side].knight))
    for number in range(options.matches):
        yield ticked(bill.opened(number, course))


def details(c: Combat) -> dict[str, object]:
    """For its JSON line, over what the passes say."""
    found, own = finding(c), both(lambda side: reckoning(c, side))
    return {
        "winner": found.winner,
        "reason": found.how,
        "dismounted": c.dismounted,
        "stayed_up": c.stayed_up,
        "swords": [_turn(turn) for turn in (c.fight.turns if c.fight else ())],
        "innocent": found.innocent,
        "wounds": [each.wounds for each in own],
        "dead": [each.dead for each in own],
        "gold": [summed(each.gold, each.tenth) for each in own],
        "reputation": [summed(each.reputation) for each in own],
    }


def _turn(turn: Turn) -> dict[str, object]:
    cut = turn.cut
    return {
        "side": turn.side,
        "deed": "cut" if turn.swing else "call" if turn.call else "stunned",
        "pulled": turn.swing and turn.swing.manner.pulled,
        "natural": cut and cut.attack.natural,
        "attack": cut and cut.attack.total,
        "ac": cut and cut.attack.target,
        "damage": cut and cut.damage,
        "taken": turn.round and turn.round.damage,
    }


def summarised(fought: Iterable[Combat], entrants: Pair[Entrant]) -> Iterator[str]:
    winners: Counter[Side | None] = Counter()
    endings: Counter[How] = Counter()
    passes = swords = 0
    for c in fought:
        found = finding(c)
        winners[found.winner] += 1
        endings[found.how] += 1
        passes += len(c.match.passes) if c.match else 0
        swords += c.fight is not None
    count = winners.total()
    shares = f"{swords / count:.1%} with swords, {winners[None] / count:.1%} won by nobody"
    yield f"{count} matches, {passes / count:.1f} passes each, {shares}"
    yield f"{'':24}{'wins':>7}"
    for side, end in zip(SIDES, ("left", "right"), strict=True):
        yield f"{end:6}{entrants[side]!s:18}{winners[side] / count:7.1%}"
    yield "ended by " + ", ".join(f"{how} {n / count:.1%}" for how, n in endings.most_common())

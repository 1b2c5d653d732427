"""`tiltyard simulate`: matches with ticks and no window."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.campaign.combats.state import Combat
from game.cli.arguments import COMBATS, Entrant
from game.cli.combats import combats, details, summarised
from game.cli.terms import level_of, terms_of
from game.rules.match import Match, Pass, numbered
from game.rules.sides import SIDES, Pair, Side, both, foe


def simulate(options: Namespace) -> None:
    entrants = options.left, options.right
    if options.format in COMBATS:
        lines, summary = map(_combat_line, combats(options)), summarised(combats(options), entrants)
    else:
        lines, summary = map(_line, _matches(options)), _summary(_matches(options), entrants)
    for line in (msgspec.json.encode(each).decode() for each in lines) if options.json else summary:
        print(line)


def _matches(options: Namespace) -> Iterator[Match]:
    course = level_of(options).course
    riders = both(lambda side: Computer.standard((options.left, options.right)[side].skill))
    terms = terms_of(options)
    for number in range(options.matches):
        yield ride_match(numbered(terms, number), course, riders)


def _line(match: Match) -> dict[str, object]:
    assert match.outcome
    return {
        "winner": match.outcome.winner,
        "reason": match.outcome.reason,
        "lances": match.lances,
        "passes": [[_blow(ridden, side) for side in SIDES] for ridden in match.passes],
    }


def _combat_line(c: Combat) -> dict[str, object]:
    return (_line(c.match) if c.match else {"lances": (0, 0), "passes": []}) | details(c)


def _blow(ridden: Pass, side: Side) -> dict[str, object]:
    blow, seat = ridden.blows[side], ridden.seats[foe(side)]
    attack = blow.attack
    return {
        "target": blow.target,
        "natural": attack and attack.natural,
        "attack": attack and attack.total,
        "touch_ac": blow.touch_ac,
        "ac": attack and attack.target,
        "lance_damage": blow.lance_damage,
        "damage": blow.damage,
        "broke": blow.broke,
        "ride_dc": blow.ride_dc,
        "ride": seat and seat.ride and seat.ride.total,
        "unhorsed": ridden.fell(foe(side)),
        "lances": ridden.lances[side],
        "dodged": blow.strike.dodged,
        "splinters": blow.splinters,
        "landing": seat and seat.landing,
        "stun": seat.stun if seat else 0,
        "total": blow.total and blow.total.total,
        "save": seat and seat.save and seat.save.total,
    }


def _summary(matches: Iterable[Match], entrants: Pair[Entrant]) -> Iterator[str]:
    winners: Counter[Side | None] = Counter()
    tallies: Pair[Counter[str]] = (Counter(), Counter())
    passes = 0
    for match in matches:
        assert match.outcome
        winners[match.outcome.winner] += 1
        passes += len(match.passes)
        for side in SIDES:
            tallies[side]["lances"] += match.lances[side]
            tallies[side]["broke"] += sum(ridden.blows[side].broke for ridden in match.passes)
            tallies[side]["unhorsed"] += match.unhorsings(side)
    count = winners.total()
    yield f"{count} matches, {passes / count:.1f} passes each, {winners[None] / count:.1%} drawn"
    yield f"{'':24}{'wins':>7}{'lances a match':>16}{'blows that break':>18}{'that unhorse':>14}"
    for side, end in zip(SIDES, ("left", "right"), strict=True):
        tally = tallies[side]
        blows = passes or 1  # every match may have been forfeit before lances met
        rates = f"{tally['broke'] / blows:18.1%}{tally['unhorsed'] / blows:14.1%}"
        scores = f"{winners[side] / count:7.1%}{tally['lances'] / count:16.2f}"
        yield f"{end:6}{entrants[side]!s:18}{scores}{rates}"

"""The living field: named rivals ride their own seasons, and remember how they were used."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.campaign.career.hero import Hero
from game.campaign.career.state import Career, Peer
from game.campaign.career.world import World
from game.campaign.rivals import Rival
from game.rules.dice import Dice

FRIEND, ENEMY = 2, -2  # in regard
_MERCY_A_REGARD = 0.15
_WINS = {"novice": 0.35, "average": 0.5, "expert": 0.68}  # of a rival's matches
_MATCHES = 2  # in a month
_SPURRED = 3  # an expert this far behind the foremost hero rides more, to keep in like standing
_MOST_MATCHES = 12

_WARM = "I have not forgotten your kindness. I shall still try to knock you down."
_COLD = "You and I have an account to settle. I have been adding to it nightly."


def rivals_of(career: Career, hero: Hero, world: World) -> list[Rival]:
    """As they now stand, and as they are minded toward this knight: the nearest in rank first."""
    riding = world.rivals.keys() - {each.knight.name for each in career.heroes} - {*hero.retired}
    rivals = [
        _minded(replace(world.rivals[peer.name], reputation=peer.reputation), hero)
        for peer in career.field
        if peer.name in riding
    ]
    return sorted(rivals, key=lambda rival: abs(rival.reputation - hero.reputation))


def feeling(regard: int) -> str:
    """A rival's regard, in a word."""
    if regard >= FRIEND:
        return "sworn friend" if regard >= 2 * FRIEND else "friend"
    if regard <= ENEMY:
        return "sworn enemy" if regard <= 2 * ENEMY else "enemy"
    return ("cool", "", "warm")[regard + 1]


def moved(career: Career, gains: Mapping[str, int]) -> Career:
    """With these rivals' reputations changed."""
    field = (replace(p, reputation=p.reputation + gains.get(p.name, 0)) for p in career.field)
    return replace(career, field=tuple(field))


def ranked(career: Career) -> Career:
    ranking = enumerate(career.ranking, 1)
    return replace(career, field=tuple(Peer(p.name, p.reputation, rank) for rank, p in ranking))


def seasons(career: Career, world: World) -> dict[str, int]:
    """What each rival's own month of riding comes to."""
    foremost = max(career.heroes, key=lambda hero: hero.reputation)
    return {
        rival.knight.name: _season(rival, foremost.reputation, career.dice_for(rival.knight.name))
        for rival in rivals_of(career, foremost, world)
    }


def _season(rival: Rival, foremost: int, dice: Dice) -> int:
    behind = foremost - rival.reputation
    matches = _MATCHES
    if rival.skill == "expert" and behind > _SPURRED:
        matches = min(_MOST_MATCHES, behind)
    wins = sum(dice.chance(f"match {n}") < _WINS[rival.skill] for n in range(matches))
    thirds = (matches - wins + dice.roll(3, "earlier losses") - 1) // 3
    return wins - thirds


def _minded(rival: Rival, hero: Hero) -> Rival:
    if not (regard := hero.regard.get(rival.knight.name, 0)):
        return rival
    mercy = round(max(0, min(1, rival.mercy + _MERCY_A_REGARD * regard)), 2)
    greeting = {"sworn friend": _WARM, "sworn enemy": _COLD}.get(feeling(regard))
    speech = replace(rival.speech, greeting=greeting or rival.speech.greeting)
    return replace(rival, mercy=mercy, speech=speech)

"""What is sold or owed when a purse will not cover a loss, so that emptying it escapes nothing."""

from game.campaign.career.market import MANOR
from game.campaign.career.pages import Matter
from game.campaign.career.scribe import Scribe
from game.campaign.career.world import World


def tenth(scribe: Scribe, gold: int, name: str, world: World) -> None:
    """Gold, then land, then goods."""
    _sell_manors(scribe, -gold, "to pay the tenth")
    _trade_down(scribe, -gold, world)
    scribe.add(Matter.GOLD, gold, name)


def provide(scribe: Scribe, gold: int) -> None:
    """For any other loss that is about to be written. No knight is left homeless by one."""
    _sell_manors(scribe, -gold, "to meet the loss", spared=1)


def repay(scribe: Scribe) -> None:
    paid = min(scribe.hero.owed, scribe.hero.means)
    scribe.amend(owed=scribe.hero.owed - paid)
    scribe.add(Matter.GOLD, -paid, "what was owed")


def _sell_manors(scribe: Scribe, debt: int, reason: str, spared: int = 0) -> None:
    while scribe.hero.means < debt and scribe.hero.land > spared:
        scribe.add(Matter.GOLD, MANOR * scribe.hero.land, "a manor sold")
        scribe.add(Matter.LAND, -1, reason)


def _trade_down(scribe: Scribe, debt: int, world: World) -> None:
    """The least piece that will cover the debt, or else the dearest."""
    while (short := debt - scribe.hero.means) > 0:
        fetches = {
            ware.kind: ware.item.worth - world.plainer(ware).item.worth for ware in scribe.hero.gear
        }
        if not (most := max(fetches.values())):
            return
        gold, kind = min((gold, kind) for kind, gold in fetches.items() if gold >= min(short, most))
        worn = scribe.hero.worn(kind)
        old = world.plainer(worn)
        scribe.add(Matter.GOLD, gold, f"{worn.title} sold")
        scribe.wear(old, f"Back to: {old.title}", good=False)

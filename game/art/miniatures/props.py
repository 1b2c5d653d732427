"""Each prop: how it is painted, held and set down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.beasts import brutes, deer, dogs
from game.art.beasts.runner import Stance, posed
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.miniatures import chattels, drakes, gear
from game.art.miniatures.body import Held
from game.art.miniatures.steeds import steed
from game.art.riders import gait
from game.art.things import treasures
from game.art.things.favors import token
from game.campaign.knight import Look
from game.campaign.miniature import Prop
from game.rules.favors import Favor, Rank, Token

HORSE_SIZE = 0.66

_Paint = Callable[[Pen], None]


class Thing(NamedTuple):
    paint: _Paint
    grip: float | None = None
    small: bool = False  # it is set down on a stand
    breadth: float = 30  # half of the floor that it takes up
    upstage: bool = False  # it stands behind the figures
    rest: tuple[Point, float] = (0, 0)  # how it is shifted and turned, when it is set down

    @property
    def held(self) -> Held:
        return Held(self.paint, self.grip)

    def set_down(self, pen: Pen) -> None:
        if self.small:
            chattels.stand(pen)
        shift, angle = self.rest
        with pen.at(shift - 1j * chattels.STAND_HEIGHT * self.small, angle):
            self.paint(pen)


def thing(prop: Prop, look: Look) -> Thing:
    """Whatever bears arms bears those of `look`."""
    blazoned = {
        Prop.LANCE: Thing(partial(gear.lance, arms=look.arms), 80),
        Prop.BROKEN_LANCE: Thing(
            partial(gear.broken_lance, arms=look.arms), 60, rest=(-62 - 2j, 86)
        ),
        Prop.BANNER: Thing(partial(gear.banner, arms=look.arms), 140, upstage=True),
        Prop.SHIELD: Thing(partial(chattels.shield, look=look)),
        Prop.HELM: Thing(partial(chattels.helm, look=look)),
        Prop.TOMB: Thing(partial(chattels.tomb, look=look), breadth=50),
        Prop.HORSE: _beast(_sized(HORSE_SIZE, 0, steed, look, gait.standing(0)), 100, True),
    }
    return blazoned.get(prop) or _PLAIN[prop]


def _sized(size: float, centre: Point, painter: Callable[..., None], *args: object) -> _Paint:
    def paint(pen: Pen) -> None:
        with pen.at(centre, scale=size):
            painter(pen, *args)

    return paint


def _beast(paint: _Paint, breadth: float, upstage: bool = False) -> Thing:
    return Thing(paint, breadth=breadth, upstage=upstage)


_PLAIN = {
    Prop.SWORD: Thing(gear.sword, 13, rest=(14 - 98j, 188)),
    Prop.SPEAR: Thing(gear.spear, 150),
    Prop.STAFF: Thing(gear.staff, 150),
    Prop.CROSIER: Thing(gear.crosier, 150),
    Prop.SCEPTRE: Thing(gear.sceptre, 16, small=True, rest=(-38 - 4j, 86)),
    Prop.HAMMER: Thing(gear.hammer, 12, rest=(-28 - 2j, 74)),
    Prop.PITCHFORK: Thing(gear.pitchfork, 150),
    Prop.BOW: Thing(gear.bow, 80, rest=(80 - 16j, -90)),
    Prop.TORCH: Thing(gear.torch, 16),
    Prop.TRUMPET: Thing(gear.trumpet, 26, rest=(54 - 2j, -84)),
    Prop.LUTE: Thing(gear.lute, 62, rest=(0, 14)),
    Prop.ROSE: Thing(gear.rose, 8, small=True, rest=(-22 - 2j, 76)),
    Prop.KEY: Thing(gear.key, 8, small=True, rest=(24 - 7j, -94)),
    Prop.GAUNTLET: Thing(chattels.gauntlet, rest=(-18 - 12j, 74)),
    Prop.CROWN: Thing(chattels.crown, small=True),
    Prop.CUP: Thing(_sized(0.46, -22j, treasures.cup), small=True),
    Prop.PURSE: Thing(_sized(0.38, -18j, treasures.purse), small=True),
    Prop.LETTER: Thing(chattels.letter, small=True),
    Prop.BOOK: Thing(chattels.book, small=True),
    Prop.RING: Thing(chattels.ring, small=True),
    Prop.KERCHIEF: Thing(
        _sized(0.46, 6 + 20j, token, Favor(Rank.NOBILITY, Token.HANDKERCHIEF)), small=True
    ),
    Prop.POTION: Thing(chattels.potion, small=True),
    Prop.LANTERN: Thing(chattels.lantern),
    Prop.BASKET: Thing(chattels.basket),
    Prop.DICE: Thing(chattels.dice, small=True),
    Prop.EGG: Thing(_sized(0.19, 0, drakes.egg)),
    Prop.HATCHLING: Thing(_sized(0.21, 0, drakes.hatchling)),
    Prop.FALCON: Thing(chattels.falcon, small=True),
    Prop.CHEST: Thing(_sized(0.8, -36j, treasures.coins, 11), breadth=40),
    Prop.ANVIL: Thing(chattels.anvil, breadth=40),
    Prop.FIRE: Thing(chattels.fire, breadth=38),
    Prop.HOUND: _beast(_sized(0.8, 0, posed, dogs.HOUNDS[0], Stance.STANDING), 50),
    Prop.HART: _beast(_sized(0.72, 0, posed, deer.HART, Stance.STANDING), 70, True),
    Prop.WOLF: _beast(_sized(0.72, 0, posed, dogs.WOLF, Stance.DEFIANT), 76),
    Prop.BOAR: _beast(_sized(0.72, 0, posed, brutes.BOAR, Stance.DEFIANT), 70),
    Prop.DRAGON: _beast(_sized(0.48, 0, drakes.perched), 130, True),
}

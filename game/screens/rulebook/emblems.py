"""The small pictures that the rulebook, the lessons and the credits share, about 100 across."""

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import ARGENT, GULES
from game.art.drawing.pen import Pen
from game.art.passes import cues
from game.art.realm.emblems import emblem
from game.art.things import items, symbols, tokens, treasures
from game.campaign.realm import Occasion
from game.rules.blows import Zone
from game.screens.rulebook.chapter import sized
from game.screens.rulebook.diagrams import SIGN
from game.ui.dice import Die, throw_picture


def of(occasion: Occasion) -> Picture:
    return picture(emblem, occasion)


def d20(number: int) -> Picture:
    return picture(tokens.d20, 48, number, GULES)


def dice(first: int, second: int) -> Picture:
    return picture(throw_picture, (Die(first, ARGENT), Die(second, ARGENT)), 23)


def seal(lances: int) -> Picture:
    return picture(tokens.seal, lances, GULES, 40)


def _ringed(pen: Pen, covered: bool) -> None:
    with pen.at(scale=1.7):
        cues.ring(pen, SIGN, 28)
        cues.reticle(pen, SIGN, Zone.BODY, covered)


def _blood(pen: Pen) -> None:
    with pen.at(scale=5):
        tokens.wound(pen, 0, True)


LANCE, SWORD, ARMOUR, HORSE, SADDLE = (
    picture(items.item, kind) for kind in ("lance", "sword", "armour", "horse", "saddle")
)
SHOE = sized(picture(cues.spur_shoe, GULES, None), 2.3)
WING = sized(picture(cues.spur_shoe, GULES, None, True), 2.3)
MARK = sized(picture(cues.reticle, SIGN, Zone.HELM, False), 2.6)
STRIKE, SEAT = picture(_ringed, False), picture(_ringed, True)
BROKEN = sized(picture(tokens.broken_lance), 3)
BLOOD = picture(_blood)
PURSE = picture(treasures.purse)
LAUREL, DOVE, SCALES = picture(symbols.laurel), picture(symbols.dove), picture(symbols.scales)
FLAG, HOURGLASS = picture(symbols.white_flag), picture(symbols.hourglass)

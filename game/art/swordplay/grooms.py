"""The company of an ordinary fight: each horse that is not ridden waits with its groom."""

import pygame

from game.arena.course import heading
from game.art import gait
from game.art.armour import livery
from game.art.canvas import MIDDLE, Canvas
from game.art.horse import Forehand, Horse
from game.art.horseflesh import BIT, POLL
from game.art.palette import INK, LEATHER, SABLE, SKIN, VELLUM, shade
from game.art.pen import Pen
from game.art.shapes import Point, box, curve, disc, outline, ribbon, stroke, turn
from game.art.swordplay.picture import Scene
from game.campaign.arms import Arms
from game.campaign.knight import Look, Nature
from game.rules.sides import SIDES, Pair

_SIZE = 0.46
_FROM_THE_MIDDLE, _FARTHER_OFF = 470, 50
_WASH = 0.3  # toward vellum
_SHEET, _HOOVES = 480 + 360j, 200 + 340j
_GROOM_AT, _GROOM_SIZE, _REIN_HAND = 300, 1.3, -50 - 128j


class Grooms:
    def __init__(self, looks: Pair[Look]) -> None:
        self._looks = looks

    def draw_behind(self, canvas: Canvas, scene: Scene) -> None:
        for side in SIDES:
            mortal = self._looks[side].nature is Nature.MORTAL
            if mortal and not (scene.dismounting or any(scene.ring.mounted)):
                x = MIDDLE - heading(side) * _FROM_THE_MIDDLE + scene.offset.real
                at = complex(x, scene.ring.lane - _FARTHER_OFF + scene.offset.imag)
                canvas.draw(at, _led_horse, self._looks[side], -heading(side))

    def draw_before(self, canvas: Canvas, scene: Scene) -> None:
        """Nobody stands between the fighters and the eye."""


def _led_horse(pen: Pen, look: Look, facing: int) -> None:
    scale, carriage = _SIZE * pen.scale, gait.standing(0)
    sheet = pygame.Surface((1.5 * _SHEET.real * scale, _SHEET.imag * scale), pygame.SRCALPHA)
    hooves = complex(_HOOVES.real if facing > 0 else 1.5 * _SHEET.real - _HOOVES.real, _HOOVES.imag)
    canvas, forehand = Canvas(sheet, scale), Forehand(carriage)
    Horse(look, facing, scale).draw(canvas, hooves, carriage, ridden=False)
    canvas.draw(hooves, _groom, look.arms, facing, forehand.place(POLL) + BIT * turn(forehand.nose))
    sheet.fill([round(255 * (1 - _WASH))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    sheet.fill([round(_WASH * c) for c in pygame.Color(VELLUM)[:3]], None, pygame.BLEND_RGB_ADD)
    pen.stamp(sheet, -hooves * scale)


def _groom(pen: Pen, arms: Arms, facing: int, bit: Point) -> None:
    """He faces the horse, from beyond its head, and looks back at the fight."""
    field, contrast = livery(arms)
    hand = _GROOM_AT + _REIN_HAND * _GROOM_SIZE
    with pen.at(stretch=facing):
        pen.line(curve((bit, (bit + hand) / 2 + 14j, hand)), 3.4)
        with pen.at(_GROOM_AT, scale=_GROOM_SIZE, stretch=-1):
            pen.fill(disc(0, 44, 5), "#7a4a30", 0.24)
            for leg, x, hose in (
                ("2,-84 -6,-44 -16,-8", -16, contrast),
                ("0,-84 12,-46 14,-8", 14, field),
            ):
                pen.part(ribbon(stroke(leg).traced(2), (11, 7.5, 7, 4)), hose, 1.5, 3)
                pen.part(outline("-6,-4! 5,-4! 22,5! -6,5!").moved(x - 5j), SABLE, 1.3)
            pen.part(
                ribbon(stroke("-4,-140 -18,-120 -12,-102").traced(2), (6, 5, 4)), shade(field), 1.4
            )
            tunic = "-8,-152! 10,-152! 19,-134 14,-106! 25,-72! 0,-68 -24,-72! -13,-106! -17,-136"
            with pen.inside(outline(tunic), field, 1.6, 5):
                pen.fill(box(1, -160, 30, 100), contrast)
            pen.part(box(-14, -109, 29, 5), LEATHER, 1)
            face = "4,-186 15,-177 16,-170! 20,-165! 16,-163 13,-154 2,-152 -8,-166"
            pen.part(outline(face), SKIN, 1.3)
            pen.part(outline("12,-180! 2,-172 0,-158! -13,-158! -13,-176 0,-188"), "#c9862e", 1.2)
            pen.part(outline("-14,-178! -12,-192 4,-195 20,-181! 2,-181"), field, 1.3)
            pen.fill(disc(10.5 - 171j, 1.5), INK)
            pen.part(ribbon(stroke("4,-141 24,-124 47,-128").traced(2), (7, 5.5, 4)), field, 1.4)
            pen.part(disc(-_REIN_HAND.conjugate(), 5), SKIN, 1.1)

"""The hunt's border: how the day stands along the top, and prompts and a hint along the foot."""

from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, WIDTH, Canvas
from game.art.drawing.palette import ARGENT, GLOW, GULES, INK, MAIL, PARCHMENT, RUBRIC, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, segment
from game.art.hunt import daylight, emblems
from game.art.hunt.troupe import coat_of
from game.art.text.lettering import letter
from game.art.text.typeset import bold, caption, italic, write
from game.art.things import tokens, treasures
from game.campaign.hunt.state import Hunt
from game.campaign.knight import Knight
from game.rules.road.hunt import HOUND, Pack
from game.screens.hunt.scrolls import Controls
from game.shell.inputs import Device
from game.shell.labels import Labels
from game.ui import cards, panels, prompts
from game.ui.prompts import Control

_TOKEN, _TOKENS = 44, 122 + 76j


def draw_standing(canvas: Canvas, knight: Knight, hunt: Hunt, heading: str) -> None:
    party = hunt.party
    canvas.draw(0, _pack, party.pack)
    canvas.draw(0, _hunter, knight, party.life, party.sheet.constitution)
    canvas.draw(WIDTH, _day, hunt.daylight, hunt.winnings)
    canvas.draw(MIDDLE + 38j, panels.heading, heading, 16, 380)


def draw_prompts(canvas: Canvas, controls: Controls, device: Device, labels: Labels) -> None:
    if labels.one_button and Control.SHIELD in dict(controls):
        controls = ((Control.STRIKE, "spur, leap and duck"),)
    row = prompts.prompts(device, labels, *controls, (Control.PAUSE, "pause"))
    canvas.draw(22 + panels.FOOT_LINE, prompts.prompt_row, row, room=470)


def draw_hint(canvas: Canvas, hint: str) -> None:
    if hint:
        canvas.draw(WIDTH - 24 + panels.FOOT_LINE, _hint, hint)


def _hint(pen: Pen, words: str) -> None:
    caption(pen, 6j, italic(words, 17, INK), 740, align=1)


def _hunter(pen: Pen, knight: Knight, life: int, whole: int) -> None:
    with pen.at(226 + 35j):
        cards.leaf(pen, 332 + 38j, ARGENT)
    letter(pen, 102 + 42j, knight.name, 13.5, align=0, within=204)
    tokens.wound(pen, 318 + 35j, True)
    write(
        pen,
        328 + 41j,
        bold(str(life), 18, INK if life == whole else RUBRIC),
        italic(f"/{whole}", 16),
    )
    with pen.at(54 + 55j, scale=0.8):
        heraldry.shield(pen, knight.look.arms)


def _pack(pen: Pen, pack: Pack) -> None:
    for hound, rating in enumerate(pack):
        with pen.at(_TOKENS + _TOKEN * hound):
            emblems.head(pen, coat_of(hound), 18, GLOW if rating else MAIL, not rating)
            if rating:
                pen.flat(box(-17, 15, 34, 7), PARCHMENT, 1.2)
                pen.flat(
                    box(-17, 15, 34 * rating / HOUND, 7), VERT if rating == HOUND else GULES, 1.2
                )
            else:
                pen.line(segment(-13 + 13j, 13 - 13j), 5)


def _day(pen: Pen, minutes: int, winnings: int) -> None:
    with pen.at(-184 + 50j):
        cards.leaf(pen, 332 + 68j, ARGENT)
    with pen.at(-82 + 76j):
        daylight.dial(pen, minutes)
    letter(pen, -202 + 46j, "Daylight", 12)
    words, ink = daylight.hours_left(minutes)
    write(pen, -202 + 71j, italic(words, 17, ink), align=0.5, within=120)
    with pen.at(-308 + 39j, scale=0.34):
        treasures.purse(pen)
    write(pen, -308 + 75j, bold(f"{winnings} gp", 16), align=0.5, within=72)

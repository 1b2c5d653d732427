"""A miniature, put together from a writer's words."""

from functools import partial

from game.art.drawing.palette import ARGENT, AZURE, GLOW, GULES, PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, curve, disc
from game.art.miniatures import lights
from game.art.miniatures.blocking import Mark, block
from game.art.miniatures.chattels import pallet
from game.art.miniatures.cutting import cut_out, haunt
from game.art.miniatures.players import player
from game.art.miniatures.props import Thing, thing
from game.art.pages.ornament import boss, gild
from game.campaign.miniature import Cast, Miniature, Placed, Pose, Role
from game.storage.backdrops import HEIGHT, WIDTH, backdrop_of

_FLOOR, _UPSTAGE, _DOWNSTAGE = 304j, 292j, 311j
_FIGURE_SIZE = 0.96
_BORDER = 12


def miniature(pen: Pen, scene: Miniature, cast: Cast) -> None:
    """In its frame, about its centre."""
    indoors = scene.setting.indoors
    with pen.at(-complex(WIDTH, HEIGHT) / 2):
        with pen.clip(box(2, 2, WIDTH - 4, HEIGHT - 4)):
            if not indoors:
                lights.sky(pen, scene.light)
            backdrop = lights.lit(backdrop_of(scene.setting), scene.light, indoors)
            pen.inlay(backdrop, lights.AREA.bounds)
            _company(pen, scene, cast)
            if not indoors:
                lights.weather(pen, scene.light)
        _frame(pen)


def _company(pen: Pen, scene: Miniature, cast: Cast) -> None:
    things = [thing(p.prop if isinstance(p, Placed) else p, cast.hero.look) for p in scene.props]
    breadths = [(prop, each.breadth) for prop, each in zip(scene.props, things, strict=True)]
    marks, places = block(scene.figures, breadths)
    props = list(zip(things, places, strict=True))
    for each, place in props:
        if each.upstage:
            _set_down(pen, each, place, _UPSTAGE)
    indoors, roles = scene.setting.indoors, [figure.role for figure in scene.figures]
    # Whoever is lowest comes last, so that nobody is hidden.
    low = (Pose.KNEELING, Pose.PRAYING, Pose.PLEADING, Pose.LYING, Pose.FALLING)
    for index, figure in sorted(enumerate(scene.figures), key=lambda f: f[1].pose in low):
        x, facing, breadth = marks[index]
        paint = partial(player, figure=figure, cast=cast, repeat=roles[:index].count(figure.role))
        if figure.role is Role.GHOST:
            pen.fill([disc(x + 170j, 0.6 * r, r) for r in (100, 120, 140)], GLOW, 0.07)
            haunt(pen, paint, x + _FLOOR - 14j, _FIGURE_SIZE, facing)
        else:
            pen.fill(disc(x + _FLOOR + 1j, 0.9 * breadth, 7), PLUM, 0.22)
            if indoors and figure.pose is Pose.LYING:
                cut_out(pen, pallet, x + _FLOOR, _FIGURE_SIZE, facing)
            cut_out(pen, paint, x + _FLOOR, _FIGURE_SIZE, facing)
    for each, place in props:
        if not each.upstage:
            _set_down(pen, each, place, _DOWNSTAGE)


def _set_down(pen: Pen, each: Thing, place: Mark, floor: complex) -> None:
    pen.fill(disc(place.x + floor, 0.85 * place.breadth, 5), PLUM, 0.22)
    cut_out(pen, each.set_down, place.x + floor, _FIGURE_SIZE, place.facing)


def _frame(pen: Pen) -> None:
    """A bar border: blue and red by turns, traced in white, between two lines of gold."""
    corners = box(_BORDER / 2, _BORDER / 2, WIDTH - _BORDER, HEIGHT - _BORDER).points
    for side, start in enumerate(corners):
        length = abs(corners[(side + 1) % 4] - start)
        with pen.at(start, 90 * side):
            gild(pen, box(0, 1 - _BORDER / 2, length, _BORDER - 1), 0.7)
            for half, colour in enumerate((AZURE, GULES)):
                left, right = half * length / 2 + 12, (half + 1) * length / 2 - 12
                pen.flat(box(left, -2.4, right - left, 5.6), colour, 0.7)
                xs = enumerate(range(round(left) + 4, round(right) - 2, 5))
                pen.line(curve(complex(x, 1.8 - 2.8 * (i % 2)) for i, x in xs), 0.7, ARGENT)
            pen.flat(disc(length / 2 + 0.4j, 3), GULES, 0.7)
    for corner in corners:
        with pen.at(corner, scale=0.84):
            boss(pen, 0)

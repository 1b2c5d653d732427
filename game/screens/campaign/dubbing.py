"""Making a knight, or two, and so beginning a campaign."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.art.beasts import brutes
from game.art.beasts.runner import Stance, posed
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, GOLD, GREEN_INK, GULES, PAPER, PURPURE, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.miniatures import drakes
from game.art.miniatures.theatre import miniature
from game.art.pages import ornament
from game.art.pages.drolleries import snail
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.text.lettering import letter, width
from game.art.text.typeset import bold, italic, write
from game.art.things import badges, items, symbols, tokens
from game.campaign.career import making
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import Making
from game.campaign.career.steps import Option
from game.campaign.career.steward import open_career
from game.campaign.knight import Knight
from game.campaign.miniature import (
    Attire,
    Cast,
    Figure,
    Light,
    Miniature,
    Pose,
    Prop,
    Role,
    Setting,
)
from game.campaign.names import random_name
from game.campaign.realm import Occasion
from game.campaign.story.facts import Background
from game.rules.dice import Dice
from game.rules.kit import Kind
from game.rules.road.traits import Score
from game.rules.sides import LEFT
from game.screens import options
from game.screens.campaign.holding import hold
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.content import roll_of_arms
from game.storage.saves import Campaign
from game.storage.world import load_world
from game.ui import cards, panels
from game.ui.likeness import likeness, stall
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import Way, buttons, row

_X = 798
_TICKET_AT = _X + 532j
_SCENE, _TILE, _STYLE = 214 + 190j, 116 + 168j, 132 + 120j
_ORIGINS = (
    Miniature(Setting.HALL, figures=(Figure(Role.HERO, holding=Prop.KEY),), props=(Prop.CHEST,)),
    Miniature(
        Setting.BATTLEFIELD,
        Light.DUSK,
        (
            Figure(Role.HERO, Pose.KNEELING),
            Figure(Role.STRANGER, Pose.OFFERING, holding=Prop.SWORD),
        ),
    ),
    Miniature(
        Setting.FOREST,
        figures=(Figure(Role.HERO, attire=Attire.SHIRT, holding=Prop.BOW),),
        props=(Prop.HOUND,),
    ),
    Miniature(
        Setting.CHAPEL,
        figures=(
            Figure(Role.HERO, Pose.PRAYING),
            Figure(Role.NUN, Pose.OFFERING, holding=Prop.HELM),
        ),
    ),
)
_GROUNDS = (VERT, AZURE, GULES, PURPURE)
_TRAITS = (
    picture(items.item, Kind.LANCE),
    picture(symbols.dove),
    picture(badges.quill),
    picture(emblem, Occasion.SKIRMISH),
)
_ADVERSARIES = (  # each with where it stands, and its size
    (picture(snail), -12 + 24j, 0.56),
    (picture(posed, brutes.BOAR, Stance.DEFIANT), 24j, 0.46),
    (picture(drakes.perched), 2 + 26j, 0.17),
)


class Dubbing(Page):
    """`made` are the knights of the players who have had their turn."""

    music = "realm"

    def __init__(self, app: App, players: int, made: Sequence[Making] = ()) -> None:
        super().__init__(app)
        self._players, self._made = players, made
        self._making = Making(app.file.settings.players[len(made)].knight)
        self._twins: dict[bool, Knight] = {}  # as a Dame and as a Sir, to go back to either

    def compose(self) -> Iterator[Part]:
        app, number = self.app, len(self._made)
        self._making = replace(self._making, knight=app.file.settings.players[number].knight)
        knight = self._making.knight
        yield Laid(_X + 341j, picture(panels.panel, 936 + 654j))
        *niche, foot = stall(LEFT, knight, Expression.CALM)
        yield from niche
        if self._players > 1:
            yield Laid(foot.at.real + 84j, picture(panels.heading, f"Player {number + 1}", 17))
        yield from self._styles(foot.at)
        yield Laid(_TICKET_AT, picture(cards.leaf, 892 + 76j))
        scenes = [picture(_origin, scene, knight) for scene in _ORIGINS]
        origins = making.backgrounds(load_world())
        yield from self._offer(_X + 164j, _SCENE, "background", Background, origins, scenes)
        traits = [picture(cards.placed, art, 0, 0.9) for art in _TRAITS]
        yield from self._offer(598 + 394j, _TILE, "trait", Score, making.traits(), traits)
        foes = [picture(_adversary, place) for place in range(len(_ADVERSARIES))]
        hardships = making.difficulties()
        yield from self._offer(1060 + 394j, _TILE, "difficulty", Difficulty, hardships, foes)
        named = all(knight.name != other.knight.name for other in self._made)
        title = "Ride out" if number + 1 == self._players else "Next player"
        hint = (
            "Every pass and choice is saved as you go."
            if named
            else "The two knights need different names."
        )
        ways = [
            options.knight(app, number, "Name, face and arms"),
            Way(
                title,
                picture(badges.spur_on),
                hint,
                self._onward if named else None,
                preferred=True,
            ),
        ]
        summary = Laid(_TICKET_AT, picture(_ticket, _PROSPECT))
        yield from (
            choice._replace(detail=summary) for choice in buttons(_X + 620j, 436 + 62j, ways)
        )

    def _styles(self, centre: Point) -> Iterator[Choice]:
        knight = self._making.knight
        if knight not in self._twins.values():
            twin = knight.styled(not knight.face.dame)
            if any(knight.name == each.knight.name for each in roll_of_arms()):
                twin = replace(twin, name=random_name(Dice(knight.name), twin.face.dame))
            self._twins = {each.face.dame: each for each in (knight, twin)}
        for at, dame in zip(row(centre, 2, 148), (False, True), strict=True):
            title, twin = "Dame" if dame else "Sir", self._twins[dame]
            head = picture(cards.placed, picture(likeness, twin, Expression.CALM, 0.34, 1), 34j)
            face = picture(cards.tile, _STYLE, head, twin == knight, title)
            told = Option("", "", f"The realm will know you as {twin.name}.")
            detail = Laid(_TICKET_AT, picture(_ticket, told))
            yield Choice(at, _STYLE, face, partial(self._become, twin), detail=detail)

    def _become(self, knight: Knight) -> None:
        self.app.file.change_player(len(self._made), knight=knight)
        self.app.refresh()

    def _offer(
        self,
        centre: Point,
        size: complex,
        part: str,
        kind: type[Background | Score | Difficulty],
        offered: list[Option],
        arts: Sequence[Picture],
    ) -> Iterator[Part]:
        pitch = size.real + 10
        over = centre - (size.imag / 2 + 15) * 1j
        yield Laid(over, picture(_label, part.capitalize(), pitch * len(offered)))
        places = row(centre, len(offered), pitch)
        for at, option, art, ground in zip(places, offered, arts, _GROUNDS, strict=False):
            value = kind(option.key)
            chosen = getattr(self._making, part) == value
            yield Choice(
                at,
                size,
                picture(_card, size, ground, art, option.title, chosen),
                partial(self._choose, part, value),
                detail=Laid(_TICKET_AT, picture(_ticket, option)),
            )

    def _choose(self, part: str, value: object) -> None:
        self._making = replace(self._making, **{part: value})
        self.app.refresh()

    def _onward(self) -> None:
        app, made = self.app, (*self._made, self._making)

        def begin() -> Screen:
            return hold(app, Campaign.begin(open_career(made, Dice(fresh_seed()), load_world())))

        if len(made) < self._players:
            app.pop(then=Dubbing(app, self._players, made))
        else:
            app.pop(len(app.screens) - 1, begin)


_PROSPECT = Option(
    "",
    "",
    "Three years lie between a wager on a village green and the king’s tournament in the sky.",
)


def _label(pen: Pen, title: str, breadth: float) -> None:
    letter(pen, 0, title, 16, PAPER, GOLD)
    clear = width(title, 16) / 2 + 16
    for way in (-1, 1):
        ornament.vine(pen, way * clear - 7j, way * (breadth / 2 - clear - 10), GOLD)


def _card(pen: Pen, size: complex, ground: Colour, art: Picture, title: str, chosen: bool) -> None:
    cards.leaf_or_gilt(pen, size, chosen)
    cards.window(pen, -15j, size - 14 - 44j, ground, art)
    letter(pen, (size.imag / 2 - 12) * 1j, title, 14, within=size.real - 14)
    if chosen:
        cards.tick(pen, complex(size.real / 2 - 10, 10 - size.imag / 2))


def _origin(pen: Pen, scene: Miniature, knight: Knight) -> None:
    """The middle of it, without its frame."""
    with pen.at(-4j, scale=0.52):
        miniature(pen, scene, Cast(knight))


def _adversary(pen: Pen, place: int) -> None:
    cards.placed(pen, *_ADVERSARIES[place])
    with pen.at(44j, scale=1.4):
        tokens.pips(pen, 0, place + 1, len(_ADVERSARIES))


def _ticket(pen: Pen, option: Option) -> None:
    write(pen, -8j if option.effects else 6j, italic(option.text, 20), align=0.5, within=860)
    write(pen, 22j, bold(" · ".join(option.effects), 18, GREEN_INK), align=0.5, within=860)

"""Making a knight, or two, and so beginning a campaign."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import GOLD, GREEN_INK, PAPER
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.hunt.emblems import hound
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import badges, items, symbols, tokens
from game.campaign.career import making
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import Making
from game.campaign.career.steps import Option
from game.campaign.career.steward import open_career
from game.campaign.knight import Knight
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
_TILE, _TICKET_AT = 166 + 112j, _X + 522j
_STYLE = 132 + 120j
_ORIGINS = (
    picture(symbols.manor),
    picture(items.item, Kind.SWORD),
    picture(hound),
    picture(items.item, Kind.HELM),
)
_TRAITS = (
    picture(items.item, Kind.LANCE),
    picture(symbols.dove),
    picture(badges.quill),
    picture(emblem, Occasion.SKIRMISH),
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
        note = f"player {number + 1}" * (self._players > 1)
        *niche, foot = stall(LEFT, knight, Expression.CALM, note)
        yield from niche
        yield from self._styles(foot.at)
        yield Laid(_TICKET_AT, picture(cards.leaf, 892 + 84j))
        stars = [picture(_stars, count) for count in (1, 2, 3)]
        yield from self._offer(
            0, "background", Background, making.backgrounds(load_world()), _ORIGINS
        )
        yield from self._offer(1, "trait", Score, making.traits(), _TRAITS)
        yield from self._offer(2, "difficulty", Difficulty, making.difficulties(), stars)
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
            choice._replace(detail=summary) for choice in buttons(_X + 618j, 400 + 62j, ways)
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
        line: int,
        part: str,
        kind: type[Background | Score | Difficulty],
        offered: list[Option],
        arts: Sequence[Picture],
    ) -> Iterator[Part]:
        y = (106 + 140 * line) * 1j
        yield Laid(352 + y + 6j, picture(_label, part.capitalize()))
        for at, option, art in zip(row(884 + y, 4, 182), offered, arts, strict=False):
            value = kind(option.key)
            face = picture(
                cards.tile,
                _TILE,
                picture(cards.placed, art, 0, 0.7),
                getattr(self._making, part) == value,
                option.title,
            )
            yield Choice(
                at,
                _TILE,
                face,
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


def _label(pen: Pen, title: str) -> None:
    letter(pen, 0, title, 15, PAPER, GOLD, align=0)


def _stars(pen: Pen, count: int) -> None:
    with pen.at(scale=2.4):
        tokens.pips(pen, 0, count, 3)


def _ticket(pen: Pen, option: Option) -> None:
    write(pen, -8j if option.effects else 6j, italic(option.text, 18), align=0.5, within=860)
    write(pen, 20j, bold(" · ".join(option.effects), 16, GREEN_INK), align=0.5, within=860)

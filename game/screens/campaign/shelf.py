"""The campaigns that have been begun, and the way to begin another."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import AZURE, RUBRIC
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.things import badges, symbols
from game.campaign.career.steps import Ended
from game.campaign.chronicle.notes import Snapshot
from game.campaign.knight import Knight
from game.campaign.miniature import Figure, Light, Pose, Prop, Role, Setting
from game.screens.campaign.dubbing import Dubbing
from game.screens.campaign.holding import find, held, hold, shelved
from game.screens.tournament.words import gold
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.files import BadFileError
from game.storage.saves import Campaign, Found
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.question import Question
from game.ui.vistas import vista
from game.ui.ways import Way, buttons, grid
from game.ui.ways import cards as way_cards

_ABREAST = 2
_BOOK, _AT_ONCE = 590 + 134j, 6


def latest(app: App) -> Screen:
    """The campaign played last, or the shelf if there is anything to say about it."""
    found = next((find(app, folder) for folder in shelved(app)), None)
    return _opened(app, found) if found and not found.fault else Shelf(app)


def _opened(app: App, found: Found) -> Screen:
    try:
        return hold(app, held(app, found.folder) or Campaign.take_up(found))
    except BadFileError as error:
        return Shelf(app, f"That campaign {error.cause}.")


class Shelf(Page):
    music = "realm"

    def __init__(self, app: App, heading: str = "Your campaigns") -> None:
        super().__init__(app)
        self._heading, self._first = heading, 0

    def compose(self) -> Iterator[Part]:
        app, folders = self.app, shelved(self.app)
        left, right = app.file.settings.knights
        yield vista(Setting.ROAD, Light.DAWN)
        yield Laid(
            MIDDLE + 62j,
            picture(panels.heading, self._heading if folders else "Begin a campaign", 19, 1000),
        )
        shown = [find(app, folder) for folder in folders[self._first : self._first + _AT_ONCE]]
        if len(shown) <= _ABREAST:
            yield from _setting_out(
                shown[0].career.heroes[0].knight if shown and shown[0].career else left
            )
        places = grid(MIDDLE + 182j, len(shown), min(_ABREAST, len(shown)), _BOOK + 20 + 16j)
        for at, found in zip(places, shown, strict=True):
            fault = f"{found.fault.path.name} {found.fault.cause}" if found.fault else ""
            knights = tuple(hero.knight for hero in found.career.heroes) if found.career else ()
            names = found.career.names if found.career else "This cannot be opened"
            standing = _standing(found.snapshot) if found.snapshot else ""
            face = picture(_book, knights, names, standing, fault)
            hint = f"It is left untouched, in campaigns/{found.folder.name}." * (not found.career)
            yield Choice(
                at, _BOOK, face, partial(self._choose, found) if found.career else None, hint
            )
        ways = [
            Way(
                "A new knight",
                picture(badges.painted_shield, left.look.arms),
                "From errant knight to champion of the sky.",
                lambda: app.push(Dubbing(app, 1)),
                "for one player",
            ),
            Way(
                "Two new knights",
                picture(badges.rival_helms, left.look, right.look),
                "Take turns in one realm, and vie for the king’s favour.",
                lambda: app.push(Dubbing(app, 2)),
                "for two players",
            ),
        ]
        if len(folders) > _AT_ONCE:
            turn = partial(self._turn, len(folders))
            ways.append(Way("More", picture(badges.again), "", turn, f"{len(folders)} in all"))
        if folders:
            yield from buttons(MIDDLE + 610j, 340 + 66j, ways)
        else:
            large = [way._replace(art=picture(cards.placed, way.art, 0, 1.35)) for way in ways]
            yield from way_cards(900 + 516j, 280 + 252j, large)

    def _turn(self, count: int) -> None:
        self._first = self._first + _AT_ONCE if self._first + _AT_ONCE < count else 0
        self.app.refresh()

    def _choose(self, found: Found) -> None:
        app, opening = self.app, partial(_opened, self.app, found)
        if not found.fault:
            app.pop(then=opening)
            return
        ways = [
            Way(
                "Open it",
                picture(symbols.hourglass),
                "The damaged file is kept beside it.",
                lambda: app.pop(2, opening),
            ),
            Way("Not now", picture(badges.gate), "Nothing is changed.", app.pop),
        ]
        app.push(Question(app, self, "There is a good copy from one step before", ways))


def _setting_out(hero: Knight) -> Iterator[Laid]:
    yield extra(400 + 570j, Figure(Role.HERO, Pose.RIDING, Expression.GLAD), hero, 1.14)
    yield extra(136 + 590j, Figure(Role.SQUIRE, Pose.WALKING, holding=Prop.BANNER), hero, 1.1)


def _standing(snapshot: Snapshot) -> str:
    career, branch = snapshot.career, "A branch. " * (snapshot.chronicle.branched is not None)
    if isinstance(career.step, Ended):
        return f"{branch}Ended in {career.date.words}: {career.step.legends[0].title}"
    hero = career.heroes[0]
    figures = f"{hero.reputation} reputation, {gold(hero.gold)}"
    return f"{branch}{career.date.words}. Rank {career.rank(0)}, {figures}"


def _book(pen: Pen, knights: tuple[Knight, ...], names: str, standing: str, fault: str) -> None:
    cards.leaf(pen, _BOOK)
    art = (
        picture(cards.placed, picture(likeness, knights[0], Expression.CALM, 0.48, 1), 60j)
        if knights
        else picture(symbols.padlock)
    )
    cards.window(pen, -226, 116 + 114j, AZURE, art)
    for index, knight in enumerate(knights):
        with pen.at(258 - 44 * index - 32j):
            small_shield(pen, knight.look.arms, 0.42)
    letter(pen, -152 - 28j, names, 16, align=0, within=340)
    write(pen, -152 + 6j, italic(standing), within=432)
    paragraph(pen, -152 + (30j if standing else 4j), bold(fault[:130], 16, RUBRIC), 432, align=0)

"""The credits: whose rules are played, and what the game is built with."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.drawing.canvas import picture
from game.art.drawing.palette import AZURE, GULES
from game.art.drawing.pen import Pen
from game.art.pages import codex, illumination
from game.art.text.typeset import Face, Run, write
from game.art.things import badges
from game.campaign.miniature import Cast, Figure, Light, Miniature, Pose, Prop, Role, Setting
from game.campaign.realm import Occasion
from game.screens.rulebook import emblems
from game.screens.rulebook.chapter import BookOfChapters, Chapter, Spread, painted, table
from game.screens.rulebook.reading import cast_of
from game.shell.app import App
from game.ui import panels
from game.ui.blocks import Entry, Heading, Plate, Text, Title
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way


class Library(NamedTuple):
    name: str  # as it is installed
    use: str
    licence: str


LIBRARIES = (
    Library("pygame-ce", "picture and sound", "LGPL-2.1-or-later"),
    Library("PyTMX", "Tiled’s maps", "LGPL-3.0"),
    Library("msgspec", "saves and content", "BSD-3-Clause"),
    Library("zstandard", "small saves", "BSD-3-Clause"),
    Library("Pillow", "picture files", "MIT-CMU"),
    Library("platformdirs", "your folder", "MIT"),
    Library("filelock", "safe saving", "MIT"),
    Library("fontpkg", "the font’s files", "MIT"),
)
FONT = Library("fontpkg-literata", "Literata", "OFL-1.1")

_PLAYER = Figure(Role.MINSTREL, holding=Prop.LUTE)
_MINSTRELS = Miniature(
    Setting.FEAST,
    figures=(
        _PLAYER,
        Figure(Role.HERO, Pose.REJOICING, holding=Prop.CUP),
        Figure(Role.LADY, Pose.SPEAKING),
        Figure(Role.HERALD, holding=Prop.TRUMPET),
    ),
)
_LAWGIVERS = Miniature(
    Setting.HALL,
    figures=(
        Figure(Role.JUDGE, Pose.OFFERING, holding=Prop.BOOK),
        Figure(Role.HERO, Pose.BOWING),
        Figure(Role.HERALD, Pose.OFFERING, holding=Prop.DICE),
    ),
)
_SMITHY = Miniature(
    Setting.FORGE, Light.DAY, (Figure(Role.SMITH, holding=Prop.HAMMER),), (Prop.ANVIL,)
)
_SCRIPTORIUM = Miniature(
    Setting.CHAPEL,
    figures=(
        Figure(Role.MONK, Pose.SITTING, holding=Prop.BOOK),
        Figure(Role.NUN, Pose.OFFERING, holding=Prop.LETTER),
    ),
)
_NICHE, _NICHE_AT = 156 + 486j, 1186 + 418j  # under the tabs
_HINTS = ("Whose codes are played.", "The libraries and the font, with their licences.")


class Credits(BookOfChapters):
    music = "title"

    def __init__(self, app: App) -> None:
        cast = cast_of(app)
        self._hero = cast.hero
        chapters = (
            Chapter("The rules", picture(codex.closed_book), (sources(cast),)),
            Chapter("The tools", picture(badges.quill), (tools(cast),)),
        )
        super().__init__(app, chapters)

    def compose(self) -> Iterator[Part]:
        yield from super().compose()
        yield Laid(_NICHE_AT, picture(panels.niche, _NICHE, panels.WINE, 60))
        yield Laid(_NICHE_AT - 104j, picture(small_shield, self._hero.look.arms, 1.1))
        yield extra(_NICHE_AT + 14 + 224j, _PLAYER, self._hero, 0.9, -1)

    def tabs(self) -> list[Way]:
        return [*self.chapter_tabs(_HINTS), Way("Close", picture(badges.gate), "", self.back)]


def sources(cast: Cast) -> Spread:
    verso = (
        Title("Tiltyard"),
        painted(_MINSTRELS, cast),
        Text("A game of lances, refereed by honest tabletop dice."),
        Entry(
            picture(badges.quill),
            "Its pictures, lettering, words, music and sounds were *made for it.*",
        ),
        Entry(
            emblems.d20(20),
            "Its rules were not. It plays *three tabletop codes* in full, and tells them in its "
            "own words. Where a code is silent, the rulebook marks the ruling.",
        ),
    )
    recto = (
        Heading("With thanks for the rules"),
        painted(_LAWGIVERS, cast),
        Entry(
            emblems.of(Occasion.TOURNAMENT),
            "*The Lists* come from “Jousting”, a 3.5e variant rule on D&D Wiki.",
        ),
        Entry(
            emblems.of(Occasion.WAR),
            "*The Field* comes from jasper’s quick-and-dirty jousting rules on EN World.",
        ),
        Entry(
            emblems.of(Occasion.WAYSIDE),
            "*The Road* comes from the Tunnels & Trolls house rules on the Wastelands Adventures "
            "blog.",
        ),
    )
    return Spread(verso, recto)


def tools(cast: Cast) -> Spread:
    verso = (
        Heading("Forged in Python, with"),
        painted(_SMITHY, cast, 0.9),
        table("Library|For|Licence", LIBRARIES, 23),
        Text("pygame-ce brings SDL and other libraries with it, each under its own licence."),
    )
    recto = (
        Heading("And set in Literata"),
        painted(_SCRIPTORIUM, cast, 0.9),
        Plate(picture(_specimen), 130),
        Text(
            f"*{FONT.use}* is copyright 2017 The Literata Project Authors, and is used under the "
            f"SIL Open Font License ({FONT.licence})."
        ),
        Text("The headings are in the game’s own hand."),
    )
    return Spread(verso, recto)


def _specimen(pen: Pen) -> None:
    for face, x, colour in zip(Face, (-140, 0, 140), (AZURE, GULES, AZURE), strict=True):
        write(pen, x + 18j, Run("Aa", face, 76, colour), align=0.5)
    with pen.at(48j):
        illumination.flourish(pen, 380)

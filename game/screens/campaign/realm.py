"""The map of the realm, where a month's event is chosen."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import segment, star
from game.art.passes.joust import leave_the_lists
from game.art.people.expressions import Expression
from game.art.realm import chart, rider
from game.art.realm.journey import REARS, STRIDE_TIME, journey
from game.art.realm.labours import labour
from game.art.realm.pins import pin_head
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, measure, paragraph, write
from game.art.things import badges, symbols, treasures
from game.campaign.career.consequences import consequences
from game.campaign.career.state import Date
from game.campaign.career.steps import Choose, Offer, Planning
from game.campaign.knight import Knight
from game.campaign.realm import Route
from game.campaign.words import counted, numeral
from game.screens.campaign import notice
from game.screens.campaign.market import Market
from game.screens.campaign.ranking import Ranking
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.sheet import KnightSheet
from game.screens.tournament.words import gold
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.storage.realm import load_chart
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_X = 1114
_PIN, _TILE = 50 + 50j, 69 + 76j
_NOTICE_AT = _X + 102j
_ASKING = Laid(500 + 642j, picture(panels.heading, "Where will you ride this month?", 14))
_HALT = 100  # milliseconds for which the knight stands at the end of the road


class RealmMap(HeroPage):
    def __init__(self, session: Session, who: int) -> None:
        super().__init__(session, who)
        self._look, self._here = self.hero.knight.look, self.hero.place
        self._life: chart.Life | None = None
        self._names: chart.Names | None = None
        self._routes = session.world.realm.routes_from(self.hero.place)
        self._chosen: tuple[int, Route] | None = None
        self._travelled = 0
        self._places: list[str] = []  # of the offers, as they were last laid out

    @property
    def _offers(self) -> tuple[Offer, ...]:
        step = self.career.step
        assert isinstance(step, Planning)
        return step.offers

    def compose(self) -> Iterator[Part]:
        career, hero, realm = self.career, self.hero, self.session.world.realm
        yield Laid(chart.CORNER, picture(chart.realm_map, load_chart(), career.date.season))
        yield Laid(_X + 341j, picture(panels.panel, 304 + 654j, PAPER))
        figures = f"{gold(hero.gold)}, {numeral(hero.reputation)} reputation"
        whole = hero.sheet.hit_points
        who = hero.knight.called + f", {whole - hero.wounds} of {whole} hp" * bool(hero.wounds)
        yield Laid(_X + 56j, picture(_calendar, career.date, who, figures))
        for other in career.heroes:
            if other is not hero and not other.dead:
                yield Laid(
                    chart.CORNER + realm.place(other.place).at - 26,
                    picture(rider.rider, other.knight.look),
                )
        pinned: Counter[str] = Counter()
        for number, offer in enumerate(self._offers):
            place = realm.place(offer.place)
            at = (
                chart.CORNER
                + place.pin
                - 38j
                + pinned[place.key] * complex(-72 if place.pin.real > 470 else 72, 18)
            )
            pinned[place.key] += 1
            yield Laid(at, picture(_stem))
            cry = Laid(_NOTICE_AT, picture(notice.notice, offer, place.name))
            hint = "One event fills the month, and the others go on without you."
            yield Choice(
                at,
                _PIN,
                picture(pin_head, offer.occasion),
                partial(self._set_out, number),
                hint,
                detail=cry,
            )
        yield from self._tiles()

    def _tiles(self) -> Iterator[Choice]:
        career, hero = self.career, self.hero
        borne = tuple((each.title, each.left, each.good) for each in consequences(career, self.who))
        chapter = self.session.world.lore.chapters[hero.chapter - 1].title
        months = counted(career.months_left, "month")
        until = "" if career.last else f"{months} to the king’s tournament"
        summary = Laid(_NOTICE_AT, picture(_summary, hero.knight, chapter, until, borne[:7]))
        pages: tuple[tuple[str, Picture, Callable[[], Screen], str], ...] = (
            (
                "Market",
                picture(treasures.purse),
                partial(Market, self.session, self.who),
                "Gear, hounds, followers and land. It takes no time.",
            ),
            (
                "Knight",
                picture(small_shield, hero.knight.look.arms, 0.86),
                partial(KnightSheet, self.session, self.who),
                "Your figures, and all that tells on you.",
            ),
            (
                "Ranking",
                picture(symbols.laurel),
                partial(Ranking, self.session, self.who),
                "Who stands where, and what they think of you.",
            ),
            (
                "Book",
                picture(badges.quill),
                self.session.chronicle,
                "Your chronicle so far: every page, and every match again.",
            ),
        )
        for at, (title, art, page, hint) in zip(row(_X + 620j, len(pages), 72), pages, strict=True):
            face = picture(cards.tile, _TILE, picture(cards.placed, art, 0, 0.44), False, title)
            yield Choice(
                at,
                _TILE,
                face,
                partial(self.app.push, page),
                hint,
                detail=summary,
            )

    @property
    def roads(self) -> list[Route]:
        """That may be taken this month: the one that goes nowhere, and then each offer's."""
        return [self._routes[key] for key in (self.hero.place, *(o.place for o in self._offers))]

    def afterthoughts(self) -> Iterable[Picture]:
        return rider.gallop(self.hero.knight.look, *self.roads)

    def rehearse(self, canvas: Canvas) -> None:
        leave_the_lists()
        life = chart.Life(load_chart(), canvas.scale)
        life.draw(canvas, 0)
        canvas.baked(_ASKING.picture)
        for route in self.roads:
            rider.draw_rider(canvas, self.hero.knight.look, route, 0)
            canvas.sprite(chart.trail, load_chart(), route)
        super().rehearse(canvas)
        self._look, self._names = self.hero.knight.look, chart.Names(canvas, load_chart())
        self._life, self._places = life, [offer.place for offer in self._offers]

    def enliven(self, canvas: Canvas) -> None:
        assert self.menu and self._life and self._names
        self.menu.pointing = not self._chosen  # the hand would cover the end of the road
        self._life.draw(canvas, self.app.time)
        canvas.show(_ASKING.at, _ASKING.picture)  # over the waves
        number, route = self.menu.choices.index(self.menu.focus), self._routes[self._here]
        if self._chosen:
            route = self._chosen[1]
        elif number < len(self._places):
            route = self._routes[self._places[number]]
        canvas.draw(chart.CORNER, chart.trail, load_chart(), route)
        travelled = self._travelled if self.finished else 0
        covered = rider.draw_rider(canvas, self._look, route, travelled)
        if travelled:
            self._names.draw_over(canvas, covered)

    def handle(self, given: Input) -> None:
        if not self._chosen:
            super().handle(given)
        elif given.command is Command.CHOOSE:
            self._travelled = journey(self._chosen[1]).lasts + _HALT
        elif given.command is Command.BACK:
            self._chosen, self._travelled = None, 0

    def advance(self, elapsed: int) -> None:
        if self._chosen and self.finished and not self.app.turning:
            number, route = self._chosen
            beat, whole = STRIDE_TIME // 2, journey(route).lasts
            before, self._travelled = self._travelled, self._travelled + elapsed
            if before // beat != self._travelled // beat and REARS // 2 < before < whole:
                self.app.sound.play("hoof", 0.4)
            if self._travelled >= whole + _HALT or not whole:
                self.session.go(Choose(number))

    def _set_out(self, number: int) -> None:
        self._chosen = number, self._routes[self._places[number]]


def _stem(pen: Pen) -> None:
    """With a glory behind the head, or it is lost among the towns."""
    pen.line(segment(0, 38j), 4)
    pen.part(star(0, 44, 33, 16), ARGENT, 1.3)


def _calendar(pen: Pen, date: Date, name: str, figures: str) -> None:
    cards.placed(pen, picture(labour, date.month), -108)
    letter(pen, -66 - 12j, date.words, 14, align=0, within=206)
    write(pen, -66 + 10j, bold(name, 16, RUBRIC), within=196)
    write(pen, -66 + 31j, italic(figures, 16, INK), within=206)


def _summary(
    pen: Pen, knight: Knight, chapter: str, until: str, borne: tuple[tuple[str, str, bool], ...]
) -> None:
    face = picture(cards.placed, picture(likeness, knight, Expression.CALM, 0.72, 1), 92j)
    cards.window(pen, 90j, complex(notice.WIDTH, 180), panels.WINE, face)
    letter(pen, 210j, chapter, 15)
    paragraph(pen, 234j, italic(until, 16), notice.WIDTH)
    for index, (title, left, good) in enumerate(borne):
        runs = bold(f"{title}  ", 16, INK if good else RUBRIC), italic(left, 16)
        fitting = runs if measure(*runs) <= notice.WIDTH else runs[:1]
        write(pen, (274 + 26 * index) * 1j, *fitting, align=0.5, within=notice.WIDTH)

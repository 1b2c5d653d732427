"""At the place of a contest: ride it, or leave it to the dice."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import PAPER
from game.art.drawing.pen import Pen
from game.art.hunt.emblems import hunt_badge
from game.art.levels.scenery import miniature
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.things import badges
from game.campaign.career import steps
from game.campaign.career.contests import is_over, is_turned_aside
from game.campaign.career.steps import Play, Proceed, Throw, Timed
from game.campaign.chronicle.chronicler import begun
from game.campaign.combats.state import Combat
from game.campaign.hunt.state import Hunt
from game.campaign.tournament.state import Tournament
from game.rules.sides import LEFT, RIGHT
from game.screens.campaign.notice import notice
from game.screens.campaign.session import HeroPage, Session
from game.screens.combats.affair import Host
from game.screens.combats.opening import greeting
from game.screens.combats.order import affair
from game.screens.hunt.hunting import Hunting
from game.screens.teaching.topics import Topic, after_teaching
from game.screens.tournament.order import screen_for
from game.screens.tournament.proceedings import Proceedings
from game.shell.screen import Screen
from game.storage.sites import is_skirmish, level_named
from game.ui import cards, panels
from game.ui.likeness import BETWEEN_STALLS, stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

_VIEW = 590 + 306j
_DEFIANCE = "Stand aside, or be ridden over."


class Arrival(HeroPage):
    def __init__(self, session: Session, step: steps.Contest) -> None:
        super().__init__(session, step.who)
        self._step = step

    def compose(self) -> Iterator[Part]:
        session, offer, hero = self.session, self._step.offer, self.hero
        place = session.world.realm.place(offer.place)
        yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS, PAPER))
        yield from stall(LEFT, hero.knight, Expression.CALM, f"{hero.reputation} reputation")
        if rival := next(iter(offer.rivals), None):
            said = _greeting(self._step)
            yield from stall(RIGHT, rival.knight, Expression.PROUD, f"{rival.skill} hands", said)
        else:
            yield Laid(1110 + 341j, picture(panels.niche, 312 + 654j, panels.WINE))
            yield Laid(1110 + 300j, picture(cards.placed, picture(emblem, offer.occasion), 0, 2.2))
            yield Laid(1110 + 560j, picture(panels.speech, 288 + 150j, place.blurb, 0))
        hunt = isinstance(self._step, steps.Hunting)
        view = (
            picture(cards.placed, picture(hunt_badge), 0, 2.4)
            if hunt
            else picture(_view, offer.level or "", is_skirmish(self._step))
        )
        yield Laid(MIDDLE + 34j, picture(notice, offer, place.name, view, 588 + 548j))
        hint = f"Ridden unseen, with the {hero.form.skill} hands that you have shown."
        halted = is_over(self._step) or is_turned_aside(self._step)
        rest = [Proceed()] if halted else [Throw(), Proceed()]
        ways = [
            Way(
                "Ride",
                picture(badges.spur_on),
                "Every pass and choice is saved.",
                lambda: self.app.pop(then=self._contest),
                "the match is half ridden" * _is_half_ridden(self._step),
            ),
            Way("To the dice", picture(badges.steady_die, False), hint, partial(session.go, *rest)),
        ]
        yield from buttons(MIDDLE + 622j, 280 + 58j, ways)

    def _contest(self) -> Screen:
        app, session, step = self.app, self.session, self._step
        done = partial(session.go, Proceed())

        def keep(contest: Tournament | Combat | Hunt) -> None:
            session.obey(Play(contest))

        def timed(heroes: Sequence[int], rider: int, errors: tuple[int, ...]) -> None:
            session.obey(Timed(heroes[rider], errors))

        if isinstance(step, steps.Hunting):
            knight, skill = self.hero.knight, self.hero.form.skill

            def over(hunt: Hunt, *_: object) -> None:
                """The career holds a wayside challenge too, and then takes up the hunt again."""
                session.go(Play(hunt), Proceed())

            hunting = partial(Hunting, app, knight, step.contest, over, over, keep, skill)
            return after_teaching(app, [Topic.HUNT], partial(hunting, leaving=self.leaving))
        if isinstance(step, steps.Fighting):
            onward = [Way("Go on", picture(badges.spur_on), "Back to the realm.", done)]
            timing = partial(timed, step.riders)
            host = Host(
                lambda _: onward,
                keep,
                self.leaving,
                step.offer.text,
                _greeting(step),
                timing,
                archive=session.archive,
            )
            level = level_named(step.offer.level, is_skirmish(step))
            return affair(app, step.contest, level, host).screen()

        level, timing = level_named(step.offer.level), partial(timed, step.riders)
        return Proceedings(
            app, step.contest, level, keep, done, screen_for, timing, archive=session.archive
        ).screen()


def _is_half_ridden(step: steps.Contest) -> bool:
    if isinstance(step, steps.Jousting):
        match = step.contest.match
        return bool(match and match.passes and not match.outcome)
    return isinstance(step, steps.Fighting) and bool(begun(step)) and not is_over(step)


def _greeting(step: steps.Contest) -> str:
    """A rival's own is meant for the lists."""
    rival = step.offer.rivals[0]
    return greeting(rival.knight, _DEFIANCE if is_skirmish(step) else rival.speech.greeting)


def _view(pen: Pen, name: str, skirmish: bool) -> None:
    size, level = _VIEW * pen.scale, level_named(name, skirmish)
    pen.stamp(miniature(level, (round(size.real), round(size.imag))), pen.pixel(-_VIEW / 2))

"""At the place of a contest: ride it, or leave it to the dice."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import PAPER
from game.art.drawing.pen import Pen
from game.art.hunt.emblems import horn, hound, hunt_badge
from game.art.levels.scenery import miniature
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.text.typeset import caption, roman
from game.art.things import badges, symbols
from game.campaign.career import steps
from game.campaign.career.contests import is_over, is_turned_aside
from game.campaign.career.hero import Hero
from game.campaign.career.steps import Play, Proceed, Throw, Timed
from game.campaign.chronicle.chronicler import begun
from game.campaign.combats.state import Combat
from game.campaign.hunt.state import Hunt
from game.campaign.tournament.state import Tournament
from game.campaign.words import numeral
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
from game.screens.tournament.words import rules_of
from game.shell.screen import Screen
from game.storage.sites import is_skirmish, level_named
from game.ui import cards, panels
from game.ui.likeness import BETWEEN_STALLS, stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.particulars import ENDINGS
from game.ui.ways import Way, buttons

_VIEW = 590 + 306j
_WORD = 46  # the depth of one word of counsel
_DEFIANCE = "Stand aside, or be ridden over."


class Arrival(HeroPage):
    def __init__(self, session: Session, step: steps.Contest) -> None:
        super().__init__(session, step.who)
        self._step = step

    def compose(self) -> Iterator[Part]:
        session, offer, hero = self.session, self._step.offer, self.hero
        place, hunt = session.world.realm.place(offer.place), isinstance(self._step, steps.Hunting)
        yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS, PAPER))
        yield from stall(
            LEFT, hero.knight, Expression.CALM, f"{numeral(hero.reputation)} reputation"
        )
        if rival := next(iter(offer.rivals), None):
            said = _greeting(self._step)
            yield from stall(RIGHT, rival.knight, Expression.PROUD, f"{rival.skill} hands", said)
        else:
            yield Laid(1110 + 341j, picture(panels.niche, 312 + 654j, panels.WINE))
            art = picture(hound) if hunt else picture(emblem, offer.occasion)
            yield Laid(1110 + 300j, picture(cards.placed, art, 0, 2.2))
            yield Laid(1110 + 560j, picture(panels.speech, 288 + 150j, place.blurb, 0))
        view = (
            picture(cards.placed, picture(hunt_badge), 0, 2.4)
            if hunt
            else picture(_view, offer.level or "", is_skirmish(self._step))
        )
        counsel = tuple(_counsel(self._step, hero))
        deep = _WORD * len(counsel)
        size = complex(588, 542 - deep)
        yield Laid(MIDDLE + 34j, picture(notice, offer, place.name, view, size))
        yield Laid(MIDDLE + (574 - deep) * 1j, picture(_told, counsel))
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
                dice_declined=True,
            )
            level = level_named(step.offer.level, is_skirmish(step))
            return affair(app, step.contest, level, host).screen()

        level, timing = level_named(step.offer.level), partial(timed, step.riders)
        return Proceedings(
            app,
            step.contest,
            level,
            keep,
            done,
            screen_for,
            timing,
            session.archive,
            dice_declined=True,
        ).screen()


def _counsel(step: steps.Contest, hero: Hero) -> Iterator[tuple[Picture, str]]:
    """What a knight would want to know before riding: the terms, the ground and the odds."""
    offer, whole = step.offer, hero.sheet.hit_points
    if isinstance(step, steps.Hunting):
        yield picture(horn), "Find a beast, run it down, and face it at bay, while the light lasts."
    else:
        yield picture(symbols.scales), _terms(step)
        yield picture(badges.pavilion), level_named(offer.level, is_skirmish(step)).blurb
    if 4 * hero.wounds > whole:
        yield picture(symbols.blood), f"You ride hurt: {whole - hero.wounds} of {whole} hit points."
    elif len(offer.rivals) == 1 and not is_skirmish(step) and offer.against is None:
        yield picture(symbols.eye), offer.rivals[0].weakness


def _terms(step: steps.Jousting | steps.Fighting) -> str:
    if isinstance(step, steps.Jousting):
        return rules_of(step.contest.round.format)
    if not (format := step.contest.terms.format):
        return "You lead your band, and cross swords with their captain or a follower."
    return rules_of(format) if format.scored else ENDINGS[format.ending]


def _told(pen: Pen, counsel: tuple[tuple[Picture, str], ...]) -> None:
    """Hangs from the origin."""
    for index, (art, words) in enumerate(counsel):
        with pen.at(_WORD * (index + 0.5) * 1j):
            panels.rule(pen, complex(-294, -_WORD / 2), 588)
            with pen.at(-272):
                cards.roundel(pen, art, 19)
            caption(pen, -242 + 6j, roman(words, 17), 536, align=0)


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

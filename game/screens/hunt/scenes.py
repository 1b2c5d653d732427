"""Leads a hunt from step to step, with a picture and a scroll for each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.arena.chase import Chase
from game.arena.skill import Hands
from game.art.drawing.canvas import picture
from game.art.hunt.bay import Bay, Sides
from game.art.hunt.casting import Casting
from game.art.hunt.meet import Meet
from game.art.hunt.pursuit import Pursuit
from game.art.hunt.troupe import Tableau
from game.campaign.hunt import day, steps
from game.campaign.hunt.counsel import left_to_the_dice
from game.campaign.hunt.encounters import ENCOUNTERS, Stranger
from game.campaign.hunt.state import Hunt
from game.campaign.hunt.steps import Command, Ending, Record
from game.campaign.knight import Knight
from game.rules.sides import RIGHT
from game.screens.hunt import notices
from game.screens.hunt.questions import question
from game.screens.hunt.scrolls import Notice, Riding, Scroll, Then, Told
from game.screens.hunt.swap import Swap
from game.screens.hunt.tidings import gains, tidings
from game.shell.app import App

_ENDINGS = {
    Ending.HOME: "You ride home",
    Ending.NIGHT: "Night ends the hunt",
    Ending.HURT: "You are carried home on a hurdle",
}


class Scene(NamedTuple):
    tableau: Tableau
    scroll: Scroll
    heading: str
    hunt: Hunt  # as it is shown, which is never ahead of the dice
    told: Hunt  # as it is shown once they have been told
    turns_page: bool = False


class Hooks(NamedTuple):
    turn: Callable[[Callable[[], Scene]], object]  # makes a scene in the oven, and then shows it
    told: Callable[[], object]
    changed: Callable[[Hunt], object]
    wayside: Callable[[Hunt], object]
    done: Callable[[Hunt], object]


class Scenes:
    def __init__(self, app: App, knight: Knight, hunt: Hunt, forest: str, hooks: Hooks) -> None:
        self.hunt = hunt
        self._app, self._knight, self._forest, self._hooks = app, knight, forest, hooks
        self._chase_taught = any(
            isinstance(r, steps.Rolled) and isinstance(r.ridden, steps.Chasing)
            for r in hunt.records
        )

    def opening(self) -> Scene:
        if self.hunt.records or self.hunt.step != steps.Covert():
            self._app.save()  # before anyone sees how it went
            return self.at_step(None)
        meet = Meet(self.hunt.party, call="horn-found")
        shown = picture(notices.briefing, notices.THE_DAY)
        scroll = Notice(self._app, shown, "begin", partial(self._go_on, meet))
        return Scene(meet, scroll, f"The Hunt in {self._forest}", self.hunt, self.hunt)

    def obey(self, showing: Tableau | None, command: Command) -> None:
        before = self.hunt
        self.hunt, news = day.obey(before, command)
        self._hooks.changed(self.hunt)
        if news and showing and self.hunt.step != steps.Wayside():
            self._hooks.turn(partial(self._telling, showing, before, news[0]))
        else:
            self._go_on(showing)

    def leave_to_the_dice(self, hands: Hands) -> None:
        def hunted() -> Scene:
            """In the oven, since a whole day takes longer than a frame."""
            self.hunt = left_to_the_dice(self.hunt, hands)
            self._hooks.changed(self.hunt)
            self._app.save()  # before anyone sees how it went
            return self.at_step(None)

        self._hooks.turn(hunted)

    def at_step(self, showing: Tableau | None) -> Scene:
        """Keeps the picture that is showing, where the step goes on from it."""
        hunt, step = self.hunt, self.hunt.step
        if isinstance(step, steps.Chasing) and showing and not self._chase_taught:
            self._chase_taught = True
            shown = picture(notices.briefing, notices.THE_CHASE)
            scroll = Notice(self._app, shown, "ride", partial(self._go_on, showing))
            return Scene(showing, scroll, _heading(hunt), hunt, hunt)
        tableau = self._tableau(showing)
        goes_on = tableau is showing or (
            isinstance(showing, Bay) and isinstance(tableau, Bay) and showing.afoot == tableau.afoot
        )
        return Scene(tableau, self._scroll(tableau), _heading(hunt), hunt, hunt, not goes_on)

    def _go_on(self, showing: Tableau | None) -> None:
        self._hooks.turn(partial(self.at_step, showing))

    def _tableau(self, showing: Tableau | None) -> Tableau:
        hunt, party = self.hunt, self.hunt.party
        match hunt.step:
            case steps.Tracking() | steps.Chasing() as step:
                return _ridden(hunt, step)
            case steps.Swapping(step, _):
                if showing:
                    return showing
                ridden = _ridden(hunt, step)
                ridden.advance(ridden.chase.ends)
                return ridden
            case steps.AtBay(beast, rating):
                fresh = Bay(beast, Sides(party.pack, rating, party.life), afoot=False)
                return showing if isinstance(showing, Bay) else fresh
            case steps.Thrusting(bay):
                sides = Sides(party.pack, bay.rating, party.life)
                return Bay(bay.beast, sides, afoot=True, thrust=Chase(day.trail(hunt)))
            case steps.Lost(stranger):
                return Meet(party, stranger)
            case steps.Wayside():
                return showing or Meet(party, Stranger.KNIGHT)
            case steps.Over():
                return Meet(party, call="horn-mort")
            case steps.Harboured() | steps.Checked() if showing:
                return showing
        return showing if isinstance(showing, Meet) and not hunt.records else Meet(party)

    def _scroll(self, tableau: Tableau) -> Scroll:
        app, hunt, obey = self._app, self.hunt, partial(self.obey, tableau)
        match hunt.step:
            case steps.Tracking() | steps.Chasing() | steps.Thrusting():
                assert isinstance(tableau, Casting | Pursuit | Bay)
                chase = tableau.chase
                return Riding(
                    app, chase, _HINTS[type(tableau)], lambda: obey(steps.Ridden(chase.modifiers))
                )
            case steps.Swapping() as step:
                return Swap(app, step, lambda throw: obey(steps.Keep(throw)))
            case steps.Wayside():
                shown = picture(
                    notices.upshot, "The shield rings", "Someone stirs in the pavilion.", ""
                )
                return Notice(app, shown, "joust", partial(self._hooks.wayside, hunt))
            case steps.Over(ending):
                lost = tuple(hound.name for hound in hunt.lost_hounds)
                shown = picture(notices.tally, _ENDINGS[ending], hunt.bag, hunt.gold, lost)
                return Notice(app, shown, "done", partial(self._hooks.done, hunt))
        return question(app, hunt, obey)

    def _telling(self, showing: Tableau, before: Hunt, record: Record) -> Scene:
        after, tableau = self.hunt, showing
        if isinstance(record, steps.Worried | steps.Fought):
            assert isinstance(showing, Bay)
            tableau = _clash(showing, before, record, after)
        then: Then = partial(self._go_on, tableau)
        if isinstance(record, steps.Met):
            if record.save is None:
                return self._upshot(showing, record)
            then = partial(self._hooks.turn, partial(self._upshot, showing, record))
        rows, headline, good, tip = tidings(record, self._knight, after)

        def told() -> None:
            tableau.conclude(good)
            self._hooks.told()

        scroll = Told(self._app, rows, headline, told, then, tip)
        if isinstance(record, steps.Rolled):
            scroll.already_thrown()
        return Scene(tableau, scroll, _heading(before), before, after)

    def _upshot(self, showing: Tableau, met: steps.Met) -> Scene:
        came, hunt = day.upshot(met), self.hunt
        assert came
        shown = picture(notices.upshot, ENCOUNTERS[met.stranger].title, came.words, gains(met))
        scroll = Notice(self._app, shown, "go on", partial(self._go_on, showing))
        return Scene(showing, scroll, _LOST, hunt, hunt)


_LOST = "Lost in the Forest"
_HINTS = {
    Casting: "Press as each ring closes.",
    Pursuit: "Press as each mark meets the gold shoe.",
    Bay: "Press as the ring closes on your point.",
}


def _ridden(hunt: Hunt, step: steps.Tracking | steps.Chasing) -> Casting | Pursuit:
    chase = Chase(day.trail(hunt))
    if isinstance(step, steps.Chasing):
        return Pursuit(hunt.party, step.beast, chase)
    return Casting(hunt.party, step.beast, chase)


def _clash(showing: Bay, before: Hunt, record: steps.Worried | steps.Fought, after: Hunt) -> Bay:
    step = before.step.bay if isinstance(before.step, steps.Thrusting) else before.step
    assert isinstance(step, steps.AtBay)
    if isinstance(record, steps.Worried):
        rating, thrust = record.worry.rating, None
    else:
        rating, thrust = record.round.fighters[RIGHT].life, showing.chase
    was = Sides(before.party.pack, step.rating, before.party.life)
    now = Sides(after.party.pack, rating, after.party.life)
    return Bay(record.beast, was, showing.afoot, thrust, now)


def _heading(hunt: Hunt) -> str:
    step = hunt.step.ridden if isinstance(hunt.step, steps.Swapping) else hunt.step
    match step.bay if isinstance(step, steps.Thrusting) else step:
        case steps.Tracking(beast):
            return f"The Search for the {beast.title()}" if beast else "The Search"
        case steps.Chasing(beast) | steps.Checked(beast):
            return f"The Chase of the {beast.title()}"
        case steps.AtBay(beast):
            return f"The {beast.title()} at Bay"
        case steps.Lost() | steps.Wayside():
            return _LOST
        case steps.Over():
            return "The Day Is Done"
    return "Choose Your Quarry"

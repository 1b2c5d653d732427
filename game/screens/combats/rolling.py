"""A saving roll outside the fighting: the dice tumble, and then the picture changes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.tween import share
from game.art.pages import ornament
from game.art.people.expressions import Expression
from game.art.things import badges
from game.campaign.combats import steps
from game.campaign.combats.findings import finding
from game.campaign.combats.reckonings import ransom
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind
from game.campaign.miniature import Light, Miniature, Pose, Prop
from game.rules.road.saves import Save
from game.rules.road.skirmish import advantage, worth
from game.rules.rolls import summed
from game.rules.sides import LEFT, RIGHT, SIDES, Side, foe
from game.screens.combats import pictures, words
from game.screens.combats.affair import Affair
from game.screens.combats.page import PICTURE_AT, WORDS_AT, CombatPage, caption
from game.screens.tournament.words import gold
from game.ui import verdict
from game.ui.hud import small_shield
from game.ui.likeness import stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.saving_rolls import Roller, Telling, rival_row, save_row
from game.ui.ways import Way, buttons

_SCROLL_AT, _SCROLL = MIDDLE + 532j, 126
_BREATH = 350  # before the dice leave the hand
_DISSOLVE = 300


class Told(NamedTuple):
    heading: str
    who: Side
    deed: str
    save: Save
    headline: str
    words: str
    before: Miniature
    after: Miniature
    opposed: bool = False  # by another's roll, and not for a level
    mark: int | None = None  # which that roll has set

    @property
    def made(self) -> bool:
        return worth(self.save) > (self.mark or 0) if self.opposed else self.save.made


class Rolling(CombatPage):
    def __init__(self, affair: Affair, told: Told) -> None:
        super().__init__(affair)
        knight = affair.knights[told.who]
        roller = Roller(knight.called, picture(small_shield, knight.look.arms, 0.3))
        self._told = told
        row = save_row(roller, told.deed, told.save, "Made")
        if told.opposed:
            row = rival_row(roller, told.deed, told.save, told.mark)
        self._telling = Telling([row], _SCROLL, told.headline)
        self._ends_at = _BREATH + self._telling.lasts
        self._after = self.painted(told.after)

    def compose(self) -> Iterator[Part]:
        yield from self.opened(self._told.heading)
        yield Laid(PICTURE_AT, self.painted(self._told.before))
        for side in SIDES:
            mood = Expression.STERN if side == self._told.who else Expression.DOUBTFUL
            *parts, _ = stall(side, self.affair.knights[side], mood)
            yield from parts
        yield Laid(_SCROLL_AT, picture(ornament.scroll, verdict.WIDTH, _SCROLL))
        way = Way("Go on", picture(badges.spur_on), "", self._go_on)
        yield from buttons(MIDDLE + 489j, 220 + 50j, [way])

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        self.enliven(canvas)

    def advance(self, elapsed: int) -> None:
        before = self.age
        super().advance(elapsed)
        if self._telling.thrown_between(before - _BREATH, self.age - _BREATH):
            self.app.sound.play("dice")
        if before < self._ends_at <= self.age:
            self.app.sound.play("perfect" if self._told.made else "spur-bad")

    def enliven(self, canvas: Canvas) -> None:
        shown = share(self.age - self._ends_at, 0, _DISSOLVE)
        canvas.show(PICTURE_AT, self._after, shown)
        canvas.show(WORDS_AT + 2j, picture(caption, self._told.words), shown)
        self._telling.draw(canvas, _SCROLL_AT, self.age - _BREATH)

    def _go_on(self) -> None:
        """The first press only hurries the dice."""
        if self.age < self._ends_at:
            self.age = self._ends_at - 1
        else:
            self.affair.go(steps.Proceed())


def told(c: Combat, step: steps.Prayed | steps.Haggled | steps.Planned | steps.Decided) -> Told:
    match step:
        case steps.Prayed(who):
            return _prayer(c, who)
        case steps.Haggled(who):
            return _haggle(c, who)
        case steps.Planned(who):
            return _plan(c, who)
    return _rally(c, step.who) if c.rival_day else _day(c)


def _prayer(c: Combat, who: Side) -> Told:
    save, name = c.prayers[who], c.parties[who].knight.called
    assert save
    scene = partial(pictures.between, c, who, theirs=Pose.CHARGING)
    headline, said = "Nothing answers", f"{name} fights alone, and cannot ask again until shriven."
    after = scene(Pose.GRIEVING, light=Light.NIGHT)
    if save.made:
        headline, said = "The prayer is heard", f"{name} throws one more die with lance and sword."
        after = scene(Pose.THREATENING, light=Light.GLORY)
    before = scene(Pose.PRAYING, light=Light.MIST)
    return Told("Pure", who, " prays", save, headline, said, before, after)


def _haggle(c: Combat, who: Side) -> Told:
    save, other = c.haggles[who], c.parties[foe(who)].knight.called
    assert save
    scene = partial(pictures.between, c, who)
    said, after = f"{other} is not impressed.", scene(Pose.GRIEVING, Pose.REFUSING)
    if save.made:
        said = f"{other} cannot think of an answer to that."
        after = scene(Pose.REJOICING, Pose.GRIEVING, holding=Prop.PURSE)
    headline = f"The ransom is {gold(ransom(c))}".replace("\N{NO-BREAK SPACE}", " ")
    before = scene(Pose.SPEAKING, Pose.STANDING)
    return Told("Persuasion", who, " haggles", save, headline, said, before, after)


def _plan(c: Combat, who: Side) -> Told:
    assert c.skirmish
    plan = c.rival_plan if c.rival_plan and who == RIGHT else c.skirmish.plan
    effort = advantage(plan)
    headline, gain = "A plain charge", "Nothing is gained or lost."
    if effort.addless:
        headline, gain = "All in a muddle", "In the first round only your dice count."
    elif adds := summed(effort.adds):
        headline = "A brilliant plan" if plan.level_made > 2 else "A sound plan"
        gain = f"It adds {adds} to your total in the first round."
    met = c.fighters[foe(who)].knight.name
    said = f"{gain} The press brings you against {met}, for {c.skirmish.length} rounds."
    before, after = pictures.orders(who, sound=False), pictures.orders(who, plan.made)
    return Told("The leader’s plan", who, " leads", plan, headline, said, before, after)


def _rally(c: Combat, who: Side) -> Told:
    """Where both leaders roll, the left sets a mark and the right must beat it."""
    assert c.day and c.rival_day
    told, mark = _day(c)._replace(opposed=True), worth(c.day)
    if who == RIGHT:
        return told._replace(who=who, save=c.rival_day, mark=mark)
    said = f"Now {c.parties[RIGHT].knight.called} rallies, and the higher roll carries the day."
    headline = f"{mark} to beat" if mark else "The line wavers"
    return told._replace(headline=headline, words=said, after=told.before)


def _day(c: Combat) -> Told:
    assert c.day
    found = finding(c)
    headline, said = words.headline(c, found), words.story(c, found)
    before, after = pictures.OPENINGS[Kind.SKIRMISH], pictures.day(found.how)
    return Told("The fortune of the day", LEFT, " rallies", c.day, headline, said, before, after)

"""The kill: the quarry turns at bay, and the hounds or the hunter go in."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.arena.chase import THRUST, THRUST_AT, Chase
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import Stance
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GULES, PARCHMENT, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box
from game.art.drawing.tween import ease, ease_out, share
from game.art.hunt import folk, props
from game.art.hunt.folk import Pose
from game.art.hunt.ridden import Ridden
from game.art.hunt.troupe import AT_EASE, Troupe, coat_of, girth, is_lame, living, shadow
from game.art.pages.ornament import banner
from game.art.passes import effects
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import symbols
from game.rules.road.hunt import QUARRY, Beast, Pack

_CRIES = {
    Beast.FOX: "yelp",
    Beast.STAG: "bell",
    Beast.FALLOW: "bell",
    Beast.WOLF: "growl",
    Beast.BOAR: "grunt",
    Beast.BEAR: "growl",
    Beast.HART: "bell",
}

_POSTS = (830 - 56j, 790 + 24j, 700 - 62j, 640 + 26j, 570 - 84j, 940 - 96j)
_HELD_BACK = (910 - 104j, 450 + 30j, 540 - 96j, 310 + 32j, 1040 - 112j, 170 + 30j)
_HUNTER, _QUARRY = 560 + 2j, 1070 - 4j
_SPEAR_POINT = _HUNTER + 176 - 84j
_RUSH, _RECOIL, _MORT = 420, 380, 1900  # milliseconds
_CHARGE, _SINKS = 620, 560


class Sides(NamedTuple):
    pack: Pack
    rating: int
    life: int  # the hunter's


class Bay(Ridden):
    """With `after`, a round is being fought. With a `thrust`, it is the hunter's."""

    def __init__(
        self,
        beast: Beast,
        before: Sides,
        afoot: bool,
        thrust: Chase | None = None,
        after: Sides | None = None,
    ) -> None:
        super().__init__(thrust or Chase(THRUST))
        self.afoot = afoot
        self._posts = _HELD_BACK if afoot else _POSTS
        self._beast, self._build = beast, BUILDS[beast]
        self._before, self._after, self._thrust = before, after, thrust
        self._worrying = after is not None and thrust is None
        self._began = self.time
        reach = (self._build.poll.real + 40) * self._build.size
        self._closes = _QUARRY.real - _SPEAR_POINT.real - reach

    @property
    def _sides(self) -> Sides:
        return self._after if self._after and self.since >= 0 else self._before

    def target(self, at: int) -> Point:
        return _SPEAR_POINT

    def heard(self, start: int) -> Iterator[str]:
        if self._thrust:
            yield from super().heard(start)
        if start == self._began and not (self._thrust and self._after):
            yield _CRIES[self._beast]
        if (
            self._sides.rating
            and any(self._sides.pack)
            and self._beats(start, 380 if self._veiled else 1500, 700)
        ):
            yield "hound"
        if self._thrust and start < THRUST_AT <= self.time:
            yield "hit-shield"
        if self._after and self._passed(start, 0):
            if self._after.pack != self._before.pack:
                yield "yelp"
            if self._after.life < self._before.life:
                yield "hit-body"
        if not self._sides.rating and self._passed(start, _RECOIL):
            yield "horn-mort"

    def warm(self, canvas: Canvas, troupe: Troupe) -> None:
        for hound in living(self._before.pack):
            stances = (Stance.BAYING, Stance.LAME, Stance.SPRINGING, Stance.ASLEEP, Stance.STANDING)
            troupe.warm_stances(coat_of(hound), *stances)
        troupe.warm_stances(self._build, Stance.DEFIANT, self._taken, facing=-1)
        if self._thrust:
            troupe.runner(self._build, self._build.gallop, -1).warm()
        for pose in (Pose.ON_GUARD, Pose.LUNGING, Pose.DOWN, Pose.AT_EASE) * self.afoot:
            canvas.sprite(folk.standing, troupe.hunter, pose)
        for pose in (Pose.ON_GUARD, Pose.WINDING, Pose.AT_EASE):
            troupe.draw_huntsman(canvas, 0, pose)
        for turned in range(3):
            canvas.sprite(props.melee, turned)
        effects.warm(canvas)
        if self._after and not self._after.rating:
            troupe.sinker(self._build, self._taken).warm()
        if self._after:
            self._draw_strength(canvas, 0, self._after.rating)
            self._draw_losses(canvas, 0, self._after, 0.5)

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        sides = self._sides
        winding = not sides.rating and _RECOIL < self.since < _RECOIL + _MORT
        watching = Pose.ON_GUARD if sides.rating and not self.afoot else Pose.AT_EASE
        troupe.draw_huntsman(canvas, lane, Pose.WINDING if winding else watching)
        pack = sorted(living(self._before.pack), key=lambda hound: self._posts[hound].imag)
        for hound in (hound for hound in pack if self._posts[hound].imag < 0):
            self._draw_hound(canvas, troupe, lane, hound)
        troupe.draw_horse(canvas, lane, self.time, None if self.afoot else AT_EASE)
        at = self._draw_quarry(canvas, troupe, lane)
        if self.afoot:
            canvas.draw(lane + _HUNTER + 10, shadow, 50)
            canvas.draw(lane + _HUNTER, folk.standing, troupe.hunter, self._pose())
        for hound in (hound for hound in pack if self._posts[hound].imag > 0):
            self._draw_hound(canvas, troupe, lane, hound)
        if self._veiled:
            centre = lane + (_SPEAR_POINT + 30 + 14j if self._thrust else _QUARRY - 110 - 62j)
            canvas.draw(centre, props.melee, self.time // 110 % 3)
        if self._thrust and 0 <= (age := (self.time - THRUST_AT) / 300) < 1:
            effects.burst(canvas, lane + _SPEAR_POINT, age, 1)
        self._draw_strength(canvas, at, sides.rating)
        if self._after and 0 <= self.since < 1800:
            self._draw_losses(canvas, lane, self._after, self.since / 1800)

    @property
    def _taken(self) -> Stance:
        """No spear can harm the white hart: it kneels."""
        return Stance.COUCHED if QUARRY[self._beast].otherworldly else Stance.ASLEEP

    @property
    def _veiled(self) -> bool:
        met = THRUST_AT + 120 if self._thrust else _RUSH - 80
        return bool(self._thrust or self._after) and self.time > met and self.since < 0

    def _pose(self) -> Pose:
        if not self._sides.life:
            return Pose.DOWN
        if self.since >= 0:
            wary = self._sides.rating or self.since < _RECOIL + _SINKS
            return Pose.ON_GUARD if wary else Pose.AT_EASE
        struck = self._thrust and any(answer.error is not None for answer in self._thrust.answers)
        return Pose.LUNGING if struck else Pose.ON_GUARD

    def _draw_quarry(self, canvas: Canvas, troupe: Troupe, lane: Point) -> Point:
        charged = share(self.time, THRUST_AT - _CHARGE, THRUST_AT) if self._thrust else 0
        covered, back = self._closes * charged, share(self.since, 0, _RECOIL)
        at = lane + _QUARRY - covered * (1 - back)
        canvas.draw(at, shadow, girth(self._build))
        if 0 < charged < 1:
            runner = troupe.runner(self._build, self._build.gallop, -1)
            runner.draw(canvas, at, covered / runner.stride % 1)
            return at
        sunk = 0 if self._sides.rating else share(self.since, _RECOIL, _RECOIL + _SINKS)
        if 0 < sunk < 1:
            troupe.draw_sinking(canvas, at, self._build, self._taken, sunk)
            return at
        stance = self._taken if sunk else Stance.DEFIANT
        bucking = 9j * abs(math.sin(self.time / 70)) * self._veiled + 160j * back * (1 - back)
        troupe.draw_still(canvas, at - bucking, self._build, stance, self.time, -1)
        return at

    def _draw_hound(self, canvas: Canvas, troupe: Troupe, lane: Point, hound: int) -> None:
        rating, post = self._sides.pack[hound], self._posts[hound]
        stance = Stance.BAYING if self._sides.rating else Stance.STANDING
        stance = Stance.ASLEEP if not rating else Stance.LAME if is_lame(rating) else stance
        at, lift = post, 0.0
        if self._worrying:
            going = share(self.time, 30 * hound, _RUSH + 30 * hound)
            back = share(self.since, 0, _RECOIL + 30 * hound)
            at += (_QUARRY.real - 200 - 22 * hound - post.real) * going * (1 - back)
            worry = 0.2 * abs(math.sin(self.time / 130 + hound)) * (going == 1 and not back)
            lift = 240 * (going * (1 - going) + back * (1 - back) + worry)
            stance = Stance.SPRINGING if going and not back else stance
        troupe.draw_hound(canvas, lane + at, hound, stance, self.time + 130 * hound, lift)

    def _draw_strength(self, canvas: Canvas, at: Point, rating: int) -> None:
        build = self._build
        top = (
            build.height - build.poll.imag + (104 if build.hoofed and build.poll.imag < -50 else 50)
        )
        over = at - (top * build.size + 40) * 1j
        if rating:
            canvas.draw(over, _strength, rating, QUARRY[self._beast].rating)
        else:
            risen, won = ease_out(self.since - _RECOIL - _SINKS, 0, 500), at + 70 - 120j
            canvas.fade(canvas.sprite(symbols.laurel), won - 40j * risen, risen)

    def _draw_losses(self, canvas: Canvas, lane: Point, after: Sides, age: float) -> None:
        before = self._before
        losses = [
            (post - 96j, was - now)
            for post, was, now in zip(self._posts, before.pack, after.pack, strict=False)
        ]
        losses += [
            (_QUARRY + 110 - 200j, before.rating - after.rating),
            (_HUNTER - 200j, before.life - after.life),
        ]
        for at, loss in losses:
            if loss:
                risen = lane + at - 30j * ease_out(age, 0, 1)
                canvas.fade(canvas.sprite(_loss, loss), risen, 1 - ease(age, 0.75, 1))


def _strength(pen: Pen, rating: int, whole: int) -> None:
    banner(pen, 112, 38)
    write(pen, 1j, italic("rating ", 16), bold(str(rating), 19), align=0.5)
    pen.flat(box(-44, 6, 88, 6), PARCHMENT, 1)
    pen.flat(box(-44, 6, 88 * rating / whole, 6), GULES, 1)


def _loss(pen: Pen, loss: int) -> None:
    letter(pen, 0, str(loss), 17, RUBRIC, align=0, edge=ARGENT)
    pen.flat(box(-14, -13, 12, 6), RUBRIC, 1.8, ARGENT)

"""The kill: the quarry turns at bay, and the hounds or the hunter go in."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.chase import THRUST, THRUST_AT, Chase
from game.art.beasts.bounds import BOUNDING, REARING, TUMBLING, Bound, Leap, rearing
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import Stance
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GULES, PARCHMENT, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box
from game.art.drawing.tween import ease, ease_out, share
from game.art.hunt import dust, spearing
from game.art.hunt.folk import Passing, Pose
from game.art.hunt.ridden import Ridden
from game.art.hunt.spearing import Fate
from game.art.hunt.troupe import (
    AT_EASE,
    HOUND_GIRTH,
    Troupe,
    coat_of,
    girth,
    horn_call,
    is_lame,
    living,
    moments,
    shadow,
)
from game.art.hunt.worry import Worrier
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
_HELD_BACK = (910 - 104j, 370 + 34j, 540 - 96j, 240 + 36j, 1040 - 112j, 110 + 34j)
_HUNTER, _QUARRY = 560 + 2j, 1070 - 4j
_SPEAR_POINT = _HUNTER + 176 - 84j
_MEETS, _RECOIL, _MORT = 400, 560, 1900  # milliseconds
_CROUCHES, _SPRINGS, _SINKS = 420, 300, 560
_TOSS, _LOSS_SHOWN = 520, 1800
_OVER_THE_PACK = 216  # the least height of the quarry's rating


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
        posts = _HELD_BACK if afoot else _POSTS
        self._pack = sorted(
            (Worrier(hound, posts[hound], _QUARRY.real) for hound in living(before.pack)),
            key=lambda each: each.post.imag,
        )
        self._beast, self._build = beast, BUILDS[beast]
        self._before, self._after, self._thrust = before, after, thrust
        self._worrying = after is not None and thrust is None
        self._began = self.time
        reach = (self._build.poll.real + 40) * self._build.size
        met = complex(_SPEAR_POINT.real + reach, _QUARRY.imag)
        self._charge = Bound(_QUARRY, met, THRUST_AT - _SPRINGS, THRUST_AT, 22, _CROUCHES)
        self._recoil = Bound(met, _QUARRY, 90, 370, 26, _RECOIL - 370)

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
        for hound, *_ in self._pack:
            stances = (Stance.BAYING, Stance.LAME, Stance.ASLEEP, Stance.STANDING)
            troupe.warm_stances(coat_of(hound), *stances)
            if self._worrying:
                troupe.warm_leaps(coat_of(hound), (*BOUNDING, *TUMBLING * self._hurt(hound)))
        troupe.warm_stances(self._build, Stance.DEFIANT, self._taken, facing=-1)
        if self._thrust or self._after:
            troupe.warm_leaps(self._build, BOUNDING if self._thrust else REARING, -1)
            dust.warm(canvas)
        for frame in self._hunters_frames():
            troupe.draw_hunter(canvas, 0, frame)
        effects.warm(canvas)
        if self._after and not self._after.rating:
            troupe.sinker(self._build, self._taken).warm()
            canvas.sprite(symbols.laurel)
            for time in moments(0, 2 * _MORT):
                troupe.draw_huntsman(canvas, 0, self._huntsman(time))
        if self._after:
            for sides in (self._before, self._after):
                canvas.sprite(_strength, sides.rating, QUARRY[self._beast].rating)
            for _, loss, _ in self._losses(self._after):
                canvas.sprite(_loss, loss)

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        troupe.draw_huntsman(canvas, lane, self._huntsman(-1 if self._sides.rating else self.since))
        behind = [each for each in self._pack if each.post.imag < 0]
        for worrier in behind:
            self._draw_hound(canvas, troupe, lane, worrier)
        troupe.draw_horse(canvas, lane, self.time, None if self.afoot else AT_EASE)
        self._draw_quarry(canvas, troupe, lane)
        if self.afoot:
            troupe.draw_hunter(canvas, lane + _HUNTER, self._hunter(self._pressed, self.since))
        for worrier in self._pack[len(behind) :]:
            self._draw_hound(canvas, troupe, lane, worrier)
        self._draw_dust(canvas, lane)
        if self._thrust and 0 <= (age := (self.time - THRUST_AT) / 300) < 1:
            effects.burst(canvas, lane + _SPEAR_POINT, age, 1)
        self._draw_strength(canvas, lane + _QUARRY)
        if self._after and self.since >= 0:
            self._draw_losses(canvas, lane, self._after)

    @property
    def _taken(self) -> Stance:
        """No spear can harm the white hart: it kneels."""
        return Stance.COUCHED if QUARRY[self._beast].otherworldly else Stance.ASLEEP

    @property
    def _meets_at(self) -> int:
        return THRUST_AT + 60 if self._thrust else _MEETS

    @property
    def _veiled(self) -> bool:
        return bool(self._thrust or self._after) and self.time > self._meets_at and self.since < 0

    @property
    def _pressed(self) -> int | None:
        answers = self._thrust.answers if self._thrust else []
        return next((answer.at for answer in answers if answer.error is not None), None)

    @property
    def _fate(self) -> Fate:
        after = self._after or self._before
        if not after.life:
            return Fate.FELLED
        return Fate.HURT if after.life < self._before.life else Fate.UNHURT

    def _hurt(self, hound: int) -> bool:
        return bool(self._after and self._after.pack[hound] < self._before.pack[hound])

    def _huntsman(self, since_taken: float) -> Passing:
        watching = Pose.AT_EASE if self.afoot else Pose.ON_GUARD
        return horn_call(since_taken - _RECOIL + 140, watching, _MORT)

    def _hunter(self, pressed: int | None, since: float) -> Passing:
        if self._thrust and since < 0:
            return spearing.meeting(self.time, pressed)
        last = spearing.held(pressed) if self._thrust else Pose.ON_GUARD
        won = self._after is not None and not self._after.rating
        return spearing.parting(since, last, self._fate, won)

    def _hunters_frames(self) -> set[Passing]:
        presses = (self._pressed,) if self._after else (None, THRUST_AT)
        frames: set[Passing] = set()
        for pressed in presses * self.afoot:
            if self._thrust:
                frames |= {spearing.meeting(time, pressed) for time in moments(0, 2 * THRUST_AT)}
            if self._after:
                frames |= {self._hunter(pressed, since) for since in moments(0, spearing.PARTS)}
        return frames

    def _quarry_leap(self) -> Leap | None:
        """It springs onto the spear and bounds back, or tosses the hounds where it stands."""
        build, time, since = self._build, self.time, self.since
        if since >= 0 and self._thrust:
            return self._recoil.leap(build, since, -1)
        if since >= 0:
            return rearing(build, _QUARRY, 0.3 + since / _RECOIL, -1)
        if self._thrust and time < self._charge.ends:
            return self._charge.leap(build, time, -1)
        if self._thrust:
            return rearing(build, self._charge.end, (time - self._charge.ends) / _TOSS % 1, -1)
        return rearing(build, _QUARRY, time / _TOSS % 1, -1) if self._worrying else None

    def _draw_quarry(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        leap, at = self._quarry_leap(), lane + _QUARRY
        canvas.draw(lane + leap.at if leap else at, shadow, girth(self._build))
        sunk = 0 if self._sides.rating else share(self.since, _RECOIL, _RECOIL + _SINKS)
        if leap:
            troupe.draw_leaping(canvas, lane, self._build, leap, -1)
        elif 0 < sunk < 1:
            troupe.draw_sinking(canvas, at, self._build, self._taken, sunk)
        else:
            stance = self._taken if sunk else Stance.DEFIANT
            troupe.draw_still(canvas, at, self._build, stance, self.time, -1)

    def _draw_hound(self, canvas: Canvas, troupe: Troupe, lane: Point, worrier: Worrier) -> None:
        hound, rating, leap = worrier.hound, self._sides.pack[worrier.hound], None
        if self._worrying and self.since < 0:
            leap = worrier.going_in(self.time)
        elif self._worrying:
            leap = worrier.thrown(self.time - self.since, self.since, self._hurt(hound))
        if leap:
            canvas.draw(lane + leap.at, shadow, HOUND_GIRTH)
            troupe.draw_leaping(canvas, lane, coat_of(hound), leap)
            return
        stance = Stance.BAYING if self._sides.rating else Stance.STANDING
        stance = Stance.ASLEEP if not rating else Stance.LAME if is_lame(rating) else stance
        troupe.draw_hound(canvas, lane + worrier.post, hound, stance, self.time + 130 * hound)

    def _draw_dust(self, canvas: Canvas, lane: Point) -> None:
        if not (self._thrust or self._after):
            return
        centre = _SPEAR_POINT + 44 + 36j if self._thrust else _QUARRY - 120 - 44j
        dust.draw_cloud(canvas, lane + centre, self.time - self._meets_at, self.since)
        if self._fate is Fate.FELLED:
            dust.draw_puff(canvas, lane + _HUNTER - 40, self.since - spearing.LANDS)
        if self._after and not self._after.rating:
            dust.draw_puff(canvas, lane + _QUARRY, self.since - _RECOIL - 0.7 * _SINKS, 70)
        for each in self._pack:
            if self._hurt(each.hound):
                dust.draw_puff(canvas, lane + each.post, self.since - each.lands)

    def _draw_strength(self, canvas: Canvas, at: Point) -> None:
        build, rating = self._build, self._sides.rating
        top = (
            build.height - build.poll.imag + (104 if build.hoofed and build.poll.imag < -50 else 50)
        )
        strength = canvas.sprite(_strength, rating, QUARRY[self._beast].rating)
        opacity = 1 if rating else 1 - share(self.since, _RECOIL, _RECOIL + _SINKS)
        canvas.fade(strength, at - max(_OVER_THE_PACK, top * build.size + 56) * 1j, opacity)
        if not rating:
            risen, won = ease_out(self.since - _RECOIL - _SINKS, 0, 500), at + 70 - 120j
            canvas.fade(canvas.sprite(symbols.laurel), won - 40j * risen, risen)

    def _losses(self, after: Sides) -> list[tuple[Point, int, float]]:
        """Each with where it is shown, and from when: not while anyone flies through it."""
        before, down = self._before, max((each.lands for each in self._pack), default=0)
        losses = [
            (post - 96j, before.pack[hound] - after.pack[hound], down)
            for hound, post, _ in self._pack
        ]
        losses += [
            (_QUARRY + 128 - 200j, before.rating - after.rating, 0),
            (_HUNTER - 210j, before.life - after.life, spearing.LANDS),
        ]
        return [each for each in losses if each[1]]

    def _draw_losses(self, canvas: Canvas, lane: Point, after: Sides) -> None:
        for at, loss, starts in self._losses(after):
            if 0 <= (age := (self.since - starts) / _LOSS_SHOWN) < 1:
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

"""A part of the day in which the hands count, and the cues that are drawn and heard for them."""

from collections.abc import Iterator

from game.arena.chase import RING, RINGED, Answer, Call, Chase
from game.arena.course import COUCH
from game.arena.hands import GOOD, PERFECT, WILD, praise
from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.palette import GOLD, GULES
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box
from game.art.drawing.tween import ease_out, share
from game.art.hunt import props
from game.art.hunt.troupe import Tableau
from game.art.passes import cues
from game.art.passes.cues import Sign
from game.rules.sides import LEFT

SHOE = 230 + 640j
_MARK_SPEED = 0.34

_SIGN = Sign(LEFT, GULES)
_CLOSED, _OPEN, _RING_STEPS = 26, 92, 40
_WORD_TIME = 520
_STRAY, _MISSED = "off beat", "missed"


class Ridden(Tableau):
    def __init__(self, chase: Chase) -> None:
        super().__init__()
        self.chase = chase
        self.time = chase.now
        self._sounded = len(chase.answers)

    def target(self, at: int) -> Point:
        """What the ring that closes at this time closes on, from the lane."""
        raise NotImplementedError

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        self.chase.advance(self.time)

    def heard(self, start: int) -> Iterator[str]:
        """With each answer once, as soon as it is given."""
        fresh, self._sounded = self.chase.answers[self._sounded :], len(self.chase.answers)
        for answer in fresh:
            if answer.window is PERFECT and answer.cue and answer.cue.call is not Call.SPUR:
                yield "perfect"
            elif answer.error is not None or not answer.cue:
                yield "spur-bad" if answer.window is WILD else "spur-good"
        if any(c.call in RINGED and start < c.at - COUCH <= self.time for c in self.chase.waiting):
            yield "couch"

    def warm_cues(self, canvas: Canvas) -> None:
        for word in ("perfect", "good", "fair", "early", "late", _STRAY, _MISSED):
            canvas.sprite(cues.callout, word, word in (PERFECT.word, GOOD.word))
        canvas.sprite(cues.flash)
        if self.chase.trail[0].call in RINGED:
            for step in range(_RING_STEPS + 1):
                _draw_ring(canvas, 0, step / _RING_STEPS)
            return
        canvas.sprite(_track)
        for lit in (None, True, False):
            canvas.sprite(cues.spur_shoe, GULES, lit)
        for cue in self.chase.trail:
            _draw_mark(canvas, 0, cue.call)

    def draw_cues(self, canvas: Canvas, lane: Point) -> None:
        chase, time = self.chase, self.time
        last = chase.answers[-1] if chase.answers else None
        age = time - last.at if last else _WORD_TIME
        if chase.trail[0].call in RINGED:
            for cue in chase.waiting:
                if cue.at - time <= RING:
                    _draw_ring(canvas, lane + self.target(cue.at), 0)
                    _draw_ring(canvas, lane + self.target(cue.at), max(0, cue.at - time) / RING)
            at = lane + self.target(last.cue.at) if last and last.cue else 0
            if last and age < 160 and last.window.value > 0:
                canvas.draw(at, cues.flash)
            at += 62j
        else:
            lit = last.window is not WILD if last and age < 200 else None
            canvas.draw(SHOE.imag * 1j, _track)
            canvas.draw(SHOE, cues.spur_shoe, GULES, lit)
            for cue in chase.waiting[:7]:
                _draw_mark(canvas, SHOE + (cue.at - time) * _MARK_SPEED, cue.call)
            at = SHOE - 104 + 12j
        if last and age < _WORD_TIME:
            word = canvas.sprite(cues.callout, _word(last), last.window.value > 0)
            canvas.fade(word, at - 12j * ease_out(age, 0, 300), 1 - share(age, 380, _WORD_TIME))


def _track(pen: Pen) -> None:
    pen.fill(box(0, -21, WIDTH, 42), "#14301e", 0.7)
    pen.fill([box(0, y, WIDTH, 1.6) for y in (-22, 20.4)], GOLD)


def _word(answer: Answer) -> str:
    return _STRAY if not answer.cue else _MISSED if answer.error is None else praise(answer.error)


def _draw_ring(canvas: Canvas, at: Point, to_close: float) -> None:
    opening = round(to_close * _RING_STEPS) / _RING_STEPS
    cues.put_ring(canvas, at, _SIGN, _CLOSED + opening * (_OPEN - _CLOSED))


def _draw_mark(canvas: Canvas, at: Point, call: Call) -> None:
    if call is Call.SPUR:
        canvas.draw(at, cues.hoofprint)
    else:
        canvas.draw(at, props.mark, call)

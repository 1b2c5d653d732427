"""What a flier is told in a pass: both heights, the dive that they give, and any fall."""

from functools import cache

from game.arena.course import AIM_FROM, heading
from game.arena.flight.flight import TOO_STEEP, height_for, meeting_height
from game.arena.record import flights_of
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, BINDING, GOLD, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import box, disc, polygon, segment, star
from game.art.drawing.tween import share
from game.art.pages import ornament
from game.art.passes.joust import Moment
from game.art.text.lettering import width
from game.art.text.typeset import Run, bold, italic, measure, write
from game.campaign.arms import Arms
from game.rules.dragons import Dragon
from game.rules.match import Pass
from game.rules.rolls import Modifier
from game.rules.sides import SIDES, Pair, Side, foe
from game.ui import fall_calls
from game.ui.calls import banner, call
from game.ui.hud import small_shield
from game.ui.modifiers import modifier_runs
from game.ui.verdict import Teller

_TOP, _FOOT = 112, 392  # on the column, where the ceiling and the floor are marked
_BAND = 20
_BANDS = range(8, 40, 4)  # how tall it may be
_MEASURED_UNTIL = AIM_FROM + 160  # when the lances come down across the column
_DIVE_LINE = 590j
_TOLD_UNTIL = AIM_FROM + 1000
_FINEST = 400  # parts of a full dive, in which every call that it can earn is met
_RECKONED_EVERY = 50  # all but the markers creeps, so it need not be worked out for each frame
_GAP = bold(" " * 8, 17)
_STEEP = "Too steep"
_DIVES = ((1, "Full dive"), (0.6, "Fair dive"), (0.12, "Shallow dive"), (0, "Level flight"))


class SkyCalls:
    def __init__(self, tellers: Pair[Teller], dragons: Pair[Dragon]) -> None:
        self._tellers, self._dragons = tellers, dragons
        self._reckoning = Rubbing()

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        if moment.aftermath:
            for side, teller in zip(SIDES, self._tellers, strict=True):
                fall_calls.draw(canvas, moment, moment.aftermath, side, teller.sign.colour)
        elif moment.time < _TOLD_UNTIL:
            self._climb(canvas, moment)

    def warm(self, canvas: Canvas) -> None:
        for side, teller, dragon in zip(SIDES, self._tellers, self._dragons, strict=True):
            canvas.sprite(_marker, teller.arms, side)
            for step in range(round(TOO_STEEP * _FINEST) + 2):
                for told in _dive_call(dragon, step / _FINEST):
                    canvas.baked(told)
        for tall in _BANDS:
            canvas.sprite(gilt_band, tall)
        for painter in (_lost_in_cloud, _measure, _meeting):
            canvas.sprite(painter)

    def foresee(self, canvas: Canvas, ridden: Pass) -> None:
        """Bakes what its falls will show, while the Ride die is still in the air."""
        for teller, seat in zip(self._tellers, ridden.seats, strict=True):
            if seat:
                fall_calls.warm(canvas, seat, teller.sign.colour)

    def _climb(self, canvas: Canvas, moment: Moment) -> None:
        time, flights = moment.time, flights_of(moment.record.runs)
        # Just before, since a press may yet come in this millisecond, and a replay must not differ.
        reckoned = time - time % _RECKONED_EVERY - 1
        edition = flights, reckoned, moment.column, time < _MEASURED_UNTIL
        self._reckoning.lay(canvas, edition, lambda canvas: _reckon(canvas, moment, reckoned))
        for side, flight in zip(SIDES, flights, strict=True):
            if flight.hidden(time):
                at = complex(moment.column - heading(side) * 62, _TOP + 40)
                canvas.draw(at, _lost_in_cloud)
            elif time < _MEASURED_UNTIL:
                at = _marked(moment, flight.height(time))
                canvas.draw(at, _marker, self._tellers[side].arms, side)


def _marked(moment: Moment, height: float) -> complex:
    """On the column. Nothing is marked above the ceiling."""
    air = moment.record.course.air
    assert air
    return complex(moment.column, _TOP + (_FOOT - _TOP) * share(height, air.ceiling, air.floor))


def _reckon(canvas: Canvas, moment: Moment, time: float) -> None:
    """The column is the measure of the sky, with a gilt band at the height of a full dive."""
    flights, since = flights_of(moment.record.runs), moment.record.course.launch_at
    crests = flights[0].crest(time), flights[1].crest(time)
    meets, measured = meeting_height(crests), moment.time < _MEASURED_UNTIL
    if measured:
        canvas.draw(complex(moment.column, _TOP), _measure)
        canvas.draw(_marked(moment, meets), _meeting)
    for side, flight in zip(SIDES, flights, strict=True):
        aside = -heading(side)
        if measured:
            least = _marked(moment, height_for(1, flight.dragon, crests[foe(side)]))
            most = _marked(moment, height_for(TOO_STEEP, flight.dragon, crests[foe(side)]))
            tall = _BANDS.step * round((least - most).imag / _BANDS.step)
            canvas.draw(most + aside * (3 + _BAND / 2), gilt_band, max(_BANDS.start, tall))
        if not flight.hidden(time):
            at = MIDDLE + aside * 190 + _DIVE_LINE
            for told in _dive_call(flight.dragon, flight.dive(meets, time)):
                call(canvas, at, told, time - since, _TOLD_UNTIL - since)


def _dive_call(dragon: Dragon, dive: float) -> tuple[Picture, Picture]:
    words = _STEEP if dive > TOO_STEEP else next(name for least, name in _DIVES if dive >= least)
    return _banner(words, dragon.airspeed(dive))


@cache
def _banner(words: str, airspeed: Modifier) -> tuple[Picture, Picture]:
    """A banner with a gap, and the figure for it: one for every figure would weigh a megabyte."""
    figure, name = modifier_runs([airspeed])
    warning = [italic("and a wild lance", 16, RUBRIC)] if words == _STEEP else []
    runs = (_GAP, name, *warning)
    at = (width(words, 14) - measure(*runs)) / 2 + measure(_GAP) + 7
    return picture(banner, words, runs), picture(_figure, at, figure)


def _figure(pen: Pen, at: float, figure: Run) -> None:
    with pen.enlarged():
        write(pen, at + 5j, figure, align=1)


def _marker(pen: Pen, arms: Arms, side: Side) -> None:
    """It points at the column, from the rider's own side."""
    with pen.at(stretch=-heading(side)):
        pen.part(polygon((2, 44 - 9j, 44 + 9j)), ARGENT, 1)
    with pen.at(-heading(side) * 56 + 2j):
        small_shield(pen, arms, 0.42)


def gilt_band(pen: Pen, tall: float) -> None:
    """Hangs from the origin."""
    ornament.gild(pen, box(-_BAND / 2, 0, _BAND, tall), 1)


def _measure(pen: Pen) -> None:
    """Dark, so that gilding shows on it even before the sun."""
    tall = _FOOT - _TOP
    ornament.gild(pen, ornament.notched(-31, -13, 62, tall + 26), 1.2)
    pen.flat(ornament.notched(-27, -9, 54, tall + 18, 7), BINDING, 0.8)
    rungs = (tall * rung / 10 * 1j for rung in range(11))
    pen.line([segment(y - 7, y + 7) for y in rungs], 1.2, ARGENT, 0.6)
    pen.line(segment(tall * 0.5j - 25, tall * 0.5j + 25), 1.6, ARGENT)


def _meeting(pen: Pen) -> None:
    pen.flat(star(0, 13, 6, 8), GOLD, 1.2)


def _lost_in_cloud(pen: Pen) -> None:
    pen.part([disc(-15 + 5j, 12), disc(15 + 5j, 12), disc(-2j, 17)], ARGENT, 1.2)
    write(pen, 9j, bold("?", 22), align=0.5)

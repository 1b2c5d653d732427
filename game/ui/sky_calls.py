"""What a flier is told in a pass: both heights, the dive that they give, and the dice of a fall."""

from itertools import product

from game.arena.course import AIM_FROM, FOOT, heading
from game.arena.flight.flight import TOO_STEEP, Flight, height_for, meeting_height
from game.arena.record import flights_of
from game.art import ornament
from game.art.aftermath import Aftermath
from game.art.canvas import MIDDLE, Canvas, Picture, picture
from game.art.dragons.plunges import CHARM_WAKES
from game.art.joust import Moment
from game.art.lettering import letter
from game.art.palette import ARGENT, BINDING, GOLD, INK, RUBRIC
from game.art.pen import Pen
from game.art.shapes import Point, box, disc, polygon, segment, star
from game.art.tween import ease, ease_out, share
from game.art.typeset import bold, italic, write
from game.campaign.arms import Arms
from game.rules.dragons import Dragon
from game.rules.match import Pass
from game.rules.seats import Landing, Seat
from game.rules.sides import SIDES, Pair, Side, both, foe
from game.rules.sky import FALL_DICE, FALL_FEET
from game.ui.calls import banner, call
from game.ui.hud import small_shield
from game.ui.modifiers import modifier_runs
from game.ui.saving_rolls import TUMBLE, Die, d6, draw_die
from game.ui.verdict import Teller

_TOP, _FOOT = 112, 392  # on the column, where the ceiling and the floor are marked
_BAND = 20
_MEASURED_UNTIL = AIM_FROM + 160  # when the lances come down across the column
_DIVE_LINE = 590j
_TOLD_UNTIL = AIM_FROM + 1000
_DIVES = ((1, "Full dive"), (0.6, "Fair dive"), (0.12, "Shallow dive"), (0, "Level flight"))
_DIE, _DICE_GAP, _DICE_LINE = 21, 54, 150


class SkyCalls:
    def __init__(self, tellers: Pair[Teller], dragons: Pair[Dragon]) -> None:
        self._tellers, self._dragons = tellers, dragons

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        if moment.aftermath:
            for side in SIDES:
                self._fall(canvas, moment, moment.aftermath, side)
        elif moment.time < _TOLD_UNTIL:
            self._heights(canvas, moment)

    def warm(self, canvas: Canvas) -> None:
        for side, teller, dragon in zip(SIDES, self._tellers, self._dragons, strict=True):
            canvas.sprite(marker, teller.arms, side)
            for step in range(66):
                canvas.show(0, dive_call(dragon, step / 50))
        for tall in range(2, 10):
            canvas.sprite(gilt_band, 4 * tall)
        for painter in (_lost_in_cloud, _measure, _meeting):
            canvas.sprite(painter)

    def foresee(self, canvas: Canvas, ridden: Pass) -> None:
        """Bakes what its falls will show, while the Ride die is still in the air."""
        for teller, seat in zip(self._tellers, ridden.seats, strict=True):
            if seat and seat.landing is Landing.FLOATING:
                canvas.show(0, _FEATHER_FALL)
            elif seat and seat.fall_dice:
                for face, place in product(range(1, 7), (0, 1)):
                    draw_die(canvas, 0, Die(face, teller.sign.colour), _DIE, TUMBLE, place)
                for feet in range(0, FALL_FEET + 1, 10):
                    canvas.sprite(_feet, feet)
                canvas.sprite(_spared)
                canvas.show(0, fall_call(seat))

    def _heights(self, canvas: Canvas, moment: Moment) -> None:
        """The column is the measure of the sky, with a gilt band at the height of a full dive."""
        time, air, flights = moment.time, moment.record.course.air, flights_of(moment.record.runs)
        assert air
        scale = (_FOOT - _TOP) / (air.ceiling - air.floor)

        def mark(height: float) -> Point:
            return complex(moment.column, _TOP + scale * (air.ceiling - height))

        crests = both(lambda side: flights[side].crest(time))
        meets = meeting_height(crests)
        measured = time < _MEASURED_UNTIL
        if measured:
            canvas.draw(mark(air.ceiling), _measure)
            canvas.draw(mark(meets), _meeting)
        for side in SIDES:
            flight, aside = flights[side], -heading(side)
            if measured:
                least, most = (
                    min(air.ceiling, height_for(dive, flight.dragon, crests[foe(side)]))
                    for dive in (1, TOO_STEEP)
                )
                tall = max(2, round(scale * (most - least) / 4)) * 4
                canvas.draw(mark(most) + aside * (3 + _BAND / 2), gilt_band, tall)
            self._flier(canvas, moment, flight, side, mark(flight.height(time)), meets)

    def _flier(
        self, canvas: Canvas, moment: Moment, flight: Flight, side: Side, at: Point, meets: float
    ) -> None:
        time, aside = moment.time, -heading(side)
        if flight.hidden(time):
            canvas.draw(complex(at.real + aside * 62, _TOP + 40), _lost_in_cloud)
            return
        if time < _MEASURED_UNTIL:
            canvas.draw(at, marker, self._tellers[side].arms, side)
        told = dive_call(flight.dragon, flight.dive(meets, time))
        shown_from, over = moment.record.course.launch_at, _TOLD_UNTIL
        call(canvas, MIDDLE + aside * 190 + _DIVE_LINE, told, time - shown_from, over - shown_from)

    def _fall(self, canvas: Canvas, moment: Moment, aftermath: Aftermath, side: Side) -> None:
        fall, result = aftermath.falls[side], moment.record.result
        if not (fall and result and (seat := result.seats[side])):
            return
        since, ends = (
            moment.time - aftermath.settles_at,
            aftermath.verdict_at - aftermath.settles_at,
        )
        line = (_DICE_LINE + 104 * side * all(aftermath.falls)) * 1j
        if aftermath.floats(side):
            aside = heading(side) * (-300 if all(aftermath.falls) else 300)
            call(
                canvas,
                MIDDLE + aside + line,
                _FEATHER_FALL,
                since - CHARM_WAKES,
                ends - CHARM_WAKES - 300,
            )
        elif 0 < since < ends - 250:
            self._dice(canvas, MIDDLE + line, seat, since, fall.lands, side)
            rider, fallen = moment.riders[side], moment.riders[side].pose.shift
            if since < fall.lands and fallen.imag > 5 * FOOT:
                feet = 10 * round(FALL_DICE * fallen.imag / aftermath.drop)
                at = rider.seat + moment.offset + heading(side) * (fallen.real + 230)
                canvas.draw(at + fallen.imag * 1j, _feet, feet)

    def _dice(
        self, canvas: Canvas, at: Point, seat: Seat, since: float, lands: float, side: Side
    ) -> None:
        """One joins the rest for each ten feet. All whirl until the knight strikes the ground."""
        colour = self._tellers[side].sign.colour
        for place in range(FALL_DICE):
            joins = 340 + (lands - 520) * ((place + 0.5) / FALL_DICE) ** 0.5
            spot = at + _DICE_GAP * (place - (FALL_DICE - 1) / 2)
            if since >= lands and place >= len(seat.fall_dice):
                canvas.draw(spot, _spared)
            elif since >= lands:
                jolt = 16j * (
                    ease_out(since, lands, lands + 60) - ease(since, lands + 60, lands + 260)
                )
                draw_die(
                    canvas, spot + jolt, Die(seat.fall_dice[place], colour), _DIE, TUMBLE, place
                )
            elif since >= joins:
                face = int(since / 70 + 2.3 * place) % 6 + 1
                rising = 300j * (1 - share(since, joins, joins + 170)) ** 2
                canvas.draw(spot + rising, d6, Die(face, colour), _DIE, 25 * face)
        call(canvas, at + 56j, fall_call(seat), since - lands - 120, float("inf"))


def dive_call(dragon: Dragon, dive: float) -> Picture:
    runs = tuple(modifier_runs([dragon.airspeed(dive)]))
    if dive > TOO_STEEP:
        return picture(banner, "Too steep", (*runs, italic("and a wild lance", 16, RUBRIC)))
    return picture(banner, next(words for least, words in _DIVES if dive >= least), runs)


def fall_call(seat: Seat) -> Picture:
    dice = italic(f"{len(seat.fall_dice)}d6 = ", 18, INK)
    harm = bold(f"{seat.fall_damage} lethal  ", 20, RUBRIC)
    return picture(banner, f"{FALL_FEET} feet", (dice, harm))


def marker(pen: Pen, arms: Arms, side: Side) -> None:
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


def _feet(pen: Pen, feet: int) -> None:
    letter(pen, 0, f"{feet} ft", 22 + feet / 5, RUBRIC, edge=ARGENT)


def _spared(pen: Pen) -> None:
    """The die that a Tumble takes away."""
    d6(pen, Die(1), _DIE - 3)
    pen.line([segment(-17 - 17j, 17 + 17j), segment(-17 + 17j, 17 - 17j)], 4, RUBRIC)
    letter(pen, 10 + 42j, "Tumble", 12, INK, edge=ARGENT)


_FEATHER_FALL = picture(banner, "Feather-fall!", (italic("no dice, and no harm", 17, INK),))

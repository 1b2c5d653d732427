"""What the herald calls out while a pass is ridden: the wheel, the line, the meeting, a dodge."""

from itertools import product

from game.arena.course import AIM_FROM, heading
from game.arena.open_field import DEAF_UNTIL, LINE_LOCKS, RUN_UPS, Line, run_up
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import INK, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease_out, share
from game.art.pages import ornament
from game.art.passes import cues, ground, shards, wheel
from game.art.passes.aftermath import THROW, Aftermath
from game.art.passes.joust import Moment
from game.art.passes.seat_cues import saddle_of
from game.art.text.lettering import letter, width
from game.art.text.typeset import Run, italic, measure, write
from game.art.things import tokens
from game.rules.field import DODGE
from game.rules.formats import Code, Dodging, Format
from game.rules.meeting import Meeting
from game.rules.reputation import FOUL
from game.rules.rolls import Modifier, summed
from game.rules.sides import SIDES, Pair, Side, foe
from game.ui.dice import TUMBLE, Die, draw_die
from game.ui.modifiers import modifier_runs
from game.ui.verdict import Teller

_OVERHEAD = 122j
_MEETING_SHOWN = 1300
_ROAD_DIE = 21


class Calls:
    def __init__(self, tellers: Pair[Teller], format: Format, open_field: bool) -> None:
        self._tellers, self._format, self._open = tellers, format, open_field

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        record, time = moment.record, moment.time
        for side in SIDES:
            if moment.wheeling:
                self._wheel(canvas, moment, side)
            if self._open and not record.forfeited:
                line = _line(record.runs[side].line(time))
                call(canvas, _over(side), line, time + 300, LINE_LOCKS + 600)
            if (dodged_at := record.runs[side].dodged_at) is not None:
                at = complex(moment.struck[side].seat.real, _OVERHEAD.imag)
                call(canvas, at, self._dodge(), time - dodged_at, 900)
            if moment.aftermath:
                self._blow(canvas, moment, moment.aftermath, side)
        if (meeting := record.meeting) and meeting.winner is not None and not moment.aftermath:
            told = self._meeting(meeting.winner, meeting)
            call(canvas, moment.column + _OVERHEAD, told, time - AIM_FROM, _MEETING_SHOWN)

    def warm(self, canvas: Canvas) -> None:
        calls = [self._meeting(s, Meeting(None, s, feet)) for s, feet in product(SIDES, (10, 20))]
        if self._format.dodging is not Dodging.NONE:
            calls.append(self._dodge())
        if self._format.code is Code.FIELD:
            calls += map(_splinters, (1, 2, 3))
        if self._open:
            calls += [_WHEEL, *map(_line, Line), *(_run(each.modifier) for each in RUN_UPS)]
        for told in calls:
            canvas.show(0, told)
        for teller in self._tellers:
            if self._format.code is Code.FIELD:
                for natural in (1, 20):
                    canvas.sprite(_shattered, natural, teller.sign.colour)
            for face, place in (
                product(range(1, 7), (0, 1)) if self._format.code is Code.ROAD else ()
            ):
                draw_die(canvas, 0, Die(face, teller.sign.colour), _ROAD_DIE, TUMBLE, place)

    def _wheel(self, canvas: Canvas, moment: Moment, side: Side) -> None:
        run, time = moment.record.runs[side], moment.time
        since = time - wheel.halts_at(run)
        if since < wheel.TURNED_AT:
            # It stays where the horse was reined in.
            shoe = ground.reining_place(moment, side, min(time, wheel.halts_at(run)))
            reined = None if since < 0 else run.reined_at is not None
            canvas.draw(shoe, cues.spur_shoe, self._tellers[side].sign.colour, reined, False)
        if since < 0 and not moment.record.forfeited:
            call(canvas, _over(side), _WHEEL, time - DEAF_UNTIL + 300, float("inf"))
        elif since >= 0 and run.reined_at is not None:
            call(canvas, _over(side), _run(run_up(run.reined_at)), since, -350 - run.reined_at)

    def _blow(self, canvas: Canvas, moment: Moment, aftermath: Aftermath, side: Side) -> None:
        blow, colour, time = aftermath.blows[side], self._tellers[side].sign.colour, moment.time
        if blow.shattered and blow.attack:
            told = picture(_shattered, blow.attack.natural, colour)
            call(canvas, _over(side) + 8j, told, time - aftermath.snaps_at, 1000)
        if blow.splinters:
            since = time - aftermath.snaps_at - shards.FLIGHT
            call(canvas, _over(foe(side)) + 8j, _splinters(blow.splinters), since, 1000)
        result, age = moment.record.result, time - aftermath.thrown_at
        if result and (seat := result.seats[side]) and seat.save and 0 <= age < THROW + 420:
            for place, face in enumerate(seat.save.throws[0]):
                at = saddle_of(moment, side) + (2 * place - 1) * (_ROAD_DIE + 3)
                draw_die(canvas, at, Die(face, colour), _ROAD_DIE, age * TUMBLE / THROW, place)

    def _meeting(self, winner: Side, meeting: Meeting) -> Picture:
        worth = [Modifier("attack", each.value) for each in meeting.advantage(winner)]
        words = f"{self._tellers[winner].name} gains {meeting.feet} feet"
        return picture(banner, words, tuple(modifier_runs(worth)))

    def _dodge(self) -> Picture:
        foul = self._format.dodging is Dodging.FOUL
        worth = Modifier("AC", DODGE.value), *[Modifier("honor", FOUL)] * foul
        return picture(banner, "Foul dodge" if foul else "Dodge", tuple(modifier_runs(worth)))


def _over(side: Side) -> Point:
    return MIDDLE - heading(side) * 210 + _OVERHEAD


def call(canvas: Canvas, at: Point, told: Picture, age: float, lasts: float) -> None:
    if 0 <= age < lasts:
        shown = share(age, -40, 100) * share(lasts - age, 0, 160)
        canvas.show(at - 14j * (1 - ease_out(age, 0, 220)), told, shown)


def _line(line: Line) -> Picture:
    edge = line.edge
    worth = Modifier("attack", summed(edge.attack)), Modifier("AC", summed(edge.ac))
    runs = tuple(modifier_runs(worth)) if line else (italic("no risk, and no gain", 16),)
    return picture(banner, f"{line.name.capitalize()} line", runs)


def _run(run: Modifier) -> Picture:
    return picture(
        banner, run.name.capitalize(), (*modifier_runs([Modifier("damage", run.value)]),)
    )


def _splinters(damage: int) -> Picture:
    lost = Modifier("hit point" if damage == 1 else "hit points", -damage)
    return picture(banner, "Splinters!", (*modifier_runs([lost]),))


def banner(pen: Pen, words: str, runs: tuple[Run, ...] = (), lead: float = 0) -> None:
    """`lead` leaves room before the words."""
    lettered, more = min(300, width(words, 14)), measure(*runs) + 10 * bool(runs)
    length = lead + lettered + more
    with pen.enlarged():
        ornament.banner(pen, length + 30, 34)
        letter(pen, lead - length / 2 + 6j, words, 14, align=0, within=300)
        write(pen, length / 2 - more + 12 + 5j, *runs)


def _shattered(pen: Pen, natural: int, colour: Colour) -> None:
    with pen.enlarged():
        banner(pen, "Shattered!", lead=44)
        with pen.at(-width("Shattered!", 14) / 2 - 6):
            tokens.d20(pen, 24, natural, colour)


_WHEEL = picture(banner, "Wheel!", (italic("late, but before the stripes", 16, INK),))

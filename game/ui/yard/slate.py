"""What the master makes of a pass: a picture and a few words for each skill."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.arena.assists import Aids
from game.arena.course import FOOT
from game.arena.hands import FAIR, GOOD, PERFECT, POOR, Guard, Tap
from game.arena.record import PassRecord
from game.arena.yard.marks import FULL_MARKS, Skill, landing, mark
from game.arena.yard.practice import clouted, poled, target_of
from game.arena.yard.targets import Bag, Quintain, Ring
from game.art.arms import heraldry
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    GLOW,
    GOLD,
    GREEN_INK,
    INK,
    PARCHMENT,
    ROSE,
    RUBRIC,
    VELLUM,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, segment, star, symmetric
from game.art.pages.ornament import gild
from game.art.passes import cues
from game.art.passes.staging import NECK_LINE
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.yard import quintain, rings
from game.art.yard.emblems import guarded, pad
from game.campaign.knight import Look
from game.campaign.words import signed
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from game.ui.ways import row
from game.ui.yard.master import BESIDE_HIM, master

_RIGHT_EDGE, _WIDEST = 574, 300
_WELL, _BADLY = 7, 4  # marks
_RULED = 140  # milliseconds either way
_INCH = FOOT / 12


class Note(NamedTuple):
    skill: Skill
    art: Picture
    words: str
    mark: int
    counts: bool


def notes_of(
    record: PassRecord, skills: Sequence[Skill], counted: Collection[Skill], look: Look, aids: Aids
) -> tuple[Note, ...]:
    return tuple(
        Note(skill, *_told(record, skill, look, aids), mark(record, skill), skill in counted)
        for skill in skills
    )


def timing(error: int | None, aids: Aids) -> str:
    if error is None:
        return "no press"
    way = "late" if error > 0 else "early"
    return f"{abs(aids.real(error))} ms {way}" if error else "dead on time"


def slate(pen: Pen, notes: tuple[Note, ...], remark: str = "") -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    marks = [note.mark for note in notes if note.counts] or [note.mark for note in notes]
    master(pen, _mood(sum(marks) / len(marks)))
    left: float = BESIDE_HIM
    if remark:
        left = _RIGHT_EDGE - len(notes) * (_WIDEST if len(notes) < 2 else 200)
        room = left - BESIDE_HIM - 40
        paragraph(
            pen, (left + BESIDE_HIM) / 2 + 98j, italic(remark, 28 if room > 500 else 22, INK), room
        )
    pitch = (_RIGHT_EDGE - left) / len(notes)
    for note, at in zip(notes, row((left + _RIGHT_EDGE) / 2, len(notes), pitch), strict=True):
        if remark or note is not notes[0]:
            pen.line(segment(at - pitch / 2 + 18j, at - pitch / 2 + 164j), 1, ROSE)
        with pen.at(at):
            _note(pen, note, pitch - 14)


def _mood(average: float) -> Expression:
    if average >= _WELL:
        return Expression.GLAD
    return Expression.CALM if average > _BADLY else Expression.DOUBTFUL


def _note(pen: Pen, note: Note, room: float) -> None:
    with pen.at(94j):
        note.art(pen)
    letter(pen, -20 * note.counts + 38j, note.skill.capitalize(), 15)
    if note.counts:
        at = 50 + 31j
        gild(pen, star(at, 21, 18.5, 14), 1)
        pen.flat(disc(at, 16), GLOW if note.mark == FULL_MARKS else ARGENT, 0.8)
        write(pen, at + 6.5j, bold(str(note.mark), 19, INK if note.mark else RUBRIC), align=0.5)
    ink = GREEN_INK if note.mark >= _WELL else INK if note.mark > _BADLY else RUBRIC
    write(pen, 162j, bold(note.words, 18, ink), align=0.5, within=room)


def _told(record: PassRecord, skill: Skill, look: Look, aids: Aids) -> tuple[Picture, str]:
    run = record.runs[LEFT]
    match skill:
        case Skill.SPUR:
            colour = heraldry.PIGMENTS[look.arms.field]
            art = picture(_hoofprints, tuple(run.taps), record.course.beats, colour, aids)
            return art, _beats(record)
        case Skill.AIM:
            target, height = target_of(record), round(landing(record).height)
            if isinstance(target, Ring):
                return picture(_ring, target.radius, landing(record).off), _landed(record)
            guard = record.runs[RIGHT].guard(record.course.couch_at)
            return picture(_quintain, guard, height), _landed(record)
        case Skill.STRIKE:
            error = record.strike_error(LEFT)
            return picture(_ruler, error), timing(error, aids)
        case Skill.GUARD:
            assert record.blows
            zone = record.blows[RIGHT].strike.zone
            words = f"your {zone} was open" if poled(record) else "on your shield"
            return picture(_parry, look, zone is Zone.HELM, poled(record)), words
        case Skill.SEAT:
            error = record.seat_error(LEFT)
            return picture(_ruler, error), timing(error, aids)


def _beats(record: PassRecord) -> str:
    taps, target = record.runs[LEFT].taps, target_of(record)
    met = sum(tap.beat is not None for tap in taps)
    if strays := len(taps) - met:
        return f"{strays} off the beat"
    slow = clouted(record) and isinstance(target, Quintain) and target.bag is Bag.THE_SLOW
    return f"{met} of {len(record.course.beats)}{': too slow' if slow else ' beats'}"


def _landed(record: PassRecord) -> str:
    assert record.blows
    (_, off, bonus), strike = landing(record), record.blows[LEFT].strike
    inches = round(abs(off) / _INCH)
    way = f"{inches} inch{'es' * (inches > 1)} {'high' if off > 0 else 'low'}"
    if bonus is not None:
        return way if inches else "dead centre"
    if isinstance(target_of(record), Ring):
        return "over the ring" if off > 0 else "under the ring"
    if strike.on_the_rider:
        return "on his shield"
    return "on the horse" if strike.zone else "over his head"


def _hoofprints(
    pen: Pen, taps: tuple[Tap, ...], beats: tuple[int, ...], colour: str, aids: Aids
) -> None:
    """Under each, how many milliseconds late."""
    errors = {tap.beat: tap.error for tap in taps}
    for beat, at in zip(beats, row(-10 - 6j, len(beats), 42), strict=True):
        error = errors.get(beat)
        with pen.at(at, scale=0.72 if error is None else 0.66):
            cues.spur_shoe(pen, colour, error is not None)
        write(
            pen,
            at + 42j,
            italic("–" if error is None else signed(aids.real(error)) if error else "0", 16),
            align=0.5,
        )
    write(pen, at + 20 + 42j, italic("ms", 16))


def _quintain(pen: Pen, guard: Guard, height: int) -> None:
    with pen.at(8 + 44j, scale=0.56), pen.clip(box(-140, -158, 280, 164)):
        guarded(pen, guard)
    with pen.at(-2 + max(-48, min(42, 44 + 0.56 * (NECK_LINE.imag - height))) * 1j, scale=0.8):
        quintain.chalk(pen)


def _ring(pen: Pen, radius: int, off: int) -> None:
    scale = min(1, 32 / (radius + rings.RIM))
    with pen.at(scale=scale):
        rings.ring(pen, radius)
    with pen.at(-max(-38, min(38, scale * off)) * 1j, scale=0.7):
        quintain.chalk(pen)


def _ruler(pen: Pen, error: int | None) -> None:
    """The joust's windows, the best in the middle, and a needle at the press."""
    scale = 88 / _RULED
    pen.part(box(-88, -6, 176, 18), VELLUM, 1.1)
    for judged, colour, tall in (
        (POOR, PARCHMENT, 18), (FAIR, "#e9c878", 24), (GOOD, GOLD, 30), (PERFECT, GLOW, 38),
    ):  # fmt: skip
        reach = judged.within * scale
        pen.flat(box(-reach, 3 - tall / 2, 2 * reach, tall), colour, 1)
    write(pen, -88 + 38j, italic("early", 16))
    write(pen, 88 + 38j, italic("late", 16), align=1)
    if error is not None:
        x = scale * max(-_RULED, min(_RULED, error))
        pen.line(segment(x - 20j, x + 22j), 2.6)
        pen.part(symmetric("0,-32! 9,-32! 0,-15!").moved(x), RUBRIC, 1.1)


def _parry(pen: Pen, look: Look, high: bool, open: bool) -> None:
    """The pad, and the shield: before it, or at the other height."""
    height = -18j if high else 18j
    with pen.at(-24 + (-height if open else height) * 0.6, scale=0.58):
        heraldry.shield(pen, look.arms)
    with pen.at(26 + height * (1.5 if open else 0.6), scale=0.7):
        pad(pen, 90)

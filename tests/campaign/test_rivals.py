from statistics import mean

import msgspec
import pytest
from msgspec.structs import astuple, replace

from game.arena.computer import Computer
from game.arena.course import Course
from game.arena.gestures import GESTURE_TIME
from game.arena.hands import Guard
from game.arena.skill import HANDS
from game.campaign.face import Face
from game.campaign.rivals import Rival, generate_rival
from game.rules.dice import Dice
from game.rules.sides import RIGHT
from game.storage.content import rivals, roll_of_arms
from game.storage.files import ASSETS, BadFileError, read_toml
from tests.arena.riding import COURSE, ride, start
from tools.balance.targets import weaknesses
from tools.balance.trials import hold, varied

NAMED = [rival.knight for rival in rivals()] + [entry.knight for entry in roll_of_arms()]
each_rival = pytest.mark.parametrize("rival", rivals(), ids=lambda rival: rival.knight.called)


def passes(rival, course, count):
    """Against an average rider who mixes guards, in matches of six."""
    match = None
    for seed in range(count):
        if match is None or match.outcome:
            match = start(seed, "elimination-final")
        record = ride(varied("average", wary=0.6), rival.rider(), course, match)
        match = record.after
        yield record


def test_no_two_named_knights_are_alike():
    assert len(rivals()) >= 16
    for feature in (lambda k: k.called, lambda k: k.look.arms, lambda k: k.face):
        assert len({feature(knight) for knight in NAMED}) == len(NAMED)
    assert all(knight.face != Face() for knight in NAMED)
    assert all(knight.face.dame == knight.name.startswith("Dame") for knight in NAMED)


def test_no_two_rivals_share_a_habit_or_a_line():
    assert len({rival.habit.usual for rival in rivals()}) == len(rivals())
    lines = [line for r in rivals() for line in (*astuple(r.speech), r.ways, r.tell, r.weakness)]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("run", [4200, 5200, 9000])
def test_a_tell_is_wholly_shown_well_before_the_couch(run):
    course = Course(run)
    gestures = [record.runs[RIGHT].gesture for record in passes(rivals()[0], course, 12)]
    (began,) = {gesture[0] for gesture in gestures if gesture}
    assert 1000 < began <= course.couch_at - 450 - GESTURE_TIME


@each_rival
def test_a_tell_foretells_what_the_lance_or_the_shield_will_do(rival):
    def deeds(record):
        run, high = record.runs[RIGHT], record.runs[RIGHT].guard(COURSE.couch_at) is Guard.HIGH
        helm, showed_helm = run.heights[-1] > -16, run.height(COURSE.couch_at - 400) > -16
        covered = record.blows[0].strike.covered
        return helm, showed_helm, high, run.guard(COURSE.couch_at - 100) is Guard.HIGH, covered

    records = list(passes(rival, COURSE, 80))
    told = [deeds(record) for record in records if record.runs[RIGHT].gesture]
    usual = [deeds(record) for record in records if not record.runs[RIGHT].gesture]
    shares = [map(mean, zip(*rows, strict=True)) for rows in (told, usual)]
    assert max(abs(a - b) for a, b in zip(*shares, strict=True)) > 0.3


@each_rival
def test_exploiting_a_weakness_pays(rival):
    """A smoke test: `python -m tools.balance` takes enough matches to hold each to 10 points."""
    (row,) = weaknesses(COURSE, [rival])
    results = {t: hold(replace(t, unwatched=True), Dice("test"), 250) for t in row.trials}
    assert row.figure(results) > 5


def test_generated_knights_vary_and_are_fit_for_a_field():
    field = [generate_rival(Dice("field").within(number)) for number in range(300)]
    assert field[0] == generate_rival(Dice("field").within(0))
    assert len({rival.knight.name for rival in field}) > 280
    assert {rival.skill for rival in field} == set(HANDS)
    assert not {rival.knight.called for rival in field} & {knight.called for knight in NAMED}
    for rival in field:
        assert msgspec.json.decode(msgspec.json.encode(rival), type=Rival) == rival
        assert rival.knight.face.dame == rival.knight.name.startswith("Dame")
        assert rival.rider() == Computer.standard(rival.skill)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('skill = "novice"', 'skill = "hero"', "make it one of novice, average, expert"),
        ("mercy = 1", "mercy = 2", "mercy"),
        ('gesture = "hunch"', 'gesture = "wink"', "wink"),
        ("dreads =", "dreeds =", "dreeds"),
    ],
)
def test_a_bad_rival_is_refused_with_its_cause(tmp_path, good, bad, cause):
    path, shipped = tmp_path / "rivals.toml", ASSETS / "content" / "rivals.toml"
    path.write_text(shipped.read_text("utf-8").replace(good, bad, 1), "utf-8")
    with pytest.raises(BadFileError, match=cause):
        read_toml(path, dict[str, list[Rival]])

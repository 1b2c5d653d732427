import pytest

from game.arena.assists import Aids
from game.arena.charge import Charge
from game.arena.course import AIM_FROM, BEATS, Course
from game.arena.intents import Act, Intent
from game.rules.dice import Dice
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT
from game.ui import herald, tips

COURSE = Course(5200)
NAMES = ("Walther", "Isolde")


def ridden(height=10, late=0, spurs=BEATS, parked=False):
    """The left rider against one who does nothing, with steady dice."""
    match = Match(FRIENDLY, (SHEETS["knight"],) * 2, Dice("herald", steady=True))
    charge = Charge(match, COURSE, (None, None))
    for beat in spurs:
        charge.act(LEFT, Intent(beat, Act.STRIKE))
    charge.steady(LEFT, not parked)  # which leaves too little hang to be spoken of
    watchful = charge.record.pointing(LEFT, AIM_FROM, height)
    charge.act(LEFT, Intent(AIM_FROM, Act.POINT, height) if parked else watchful)
    if late is not None:
        charge.act(LEFT, Intent(COURSE.strike_at + late, Act.STRIKE))
    charge.finish()
    return charge.record


@pytest.mark.parametrize(
    ("hands", "tip"),
    [
        ({"late": -90}, "You struck 90 ms early."),
        ({"late": 135}, "You struck 135 ms late."),
        ({"late": None}, "Strike as the ring closes."),
        ({"height": 60}, "Your point was in the air: aim lower."),
        ({"height": -120}, "Your point was on the horse: aim higher."),
        ({"height": -45}, "You struck the shield: aim where it is not."),
    ],
)
def test_the_tip_names_the_costliest_fault(hands, tip):
    assert tips.tip(ridden(**hands), LEFT) == tip


def test_a_miss_is_blamed_on_the_hang_of_the_lance_only_if_it_went_that_way():
    high, low = (tips.tip(ridden(height, parked=True), LEFT) for height in (10, -170))
    assert high == "This lance hung high: aim lower."
    assert low == "Your point was on the horse: aim higher."


@pytest.mark.parametrize(
    ("hands", "headline"),
    [
        ({}, "Walther knocks Isolde from the saddle!"),
        ({"height": 60}, "Neither lance finds its mark"),
        ({"height": -120}, "For shame! Walther strikes the horse"),
    ],
)
def test_the_headline_tells_what_the_dice_did(hands, headline):
    assert herald.headline(ridden(**hands).after, NAMES) == headline


def test_two_knights_of_one_name_are_told_apart():
    assert len(set(herald.names_of(("Hugh", "Hugh")))) == 2


def test_under_wider_windows_the_tip_gives_the_real_error():
    aids = Aids(leeway=2)
    assert tips.tip(ridden(late=aids.judged(-180)), LEFT, aids) == "You struck 180 ms early."

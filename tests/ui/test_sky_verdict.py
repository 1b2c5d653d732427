"""Each of the sky's rules is told by name."""

from game.rules.blows import Strike, Zone
from game.rules.edges import Edge
from game.ui import herald
from game.ui.rows import rows_of
from tests.rules.test_sky import DRAGON, FELLING, flown

NAMES = ("Walther", "Isolde")


def told(match):
    words = [herald.headline(match, NAMES)]
    for row in rows_of(match, 0):
        words += [modifier.name for modifier in row.roll.modifiers] if row.roll else []
        words += [row.against, row.result.text, *(run.text for run in row.note)]
    return " ".join(" ".join(words).split())


def test_a_fall():
    diving = Strike(Zone.BODY, edge=Edge(attack=(DRAGON.airspeed(1),)))
    words = told(flown(*FELLING, 1, *[3] * 12, strike=diving))
    for named in (
        "strikes Isolde out of the sky",
        "airspeed",
        "AC and touch AC count +16 fly speed",
        "hard seat",
        "sky DC Unseated 10 + 15 ÷ 3",
        "100 feet, 10d6: " + " + ".join("3" * 10),
        "30 lethal, for the healers",
    ):
        assert named in words


def test_a_tumble_a_charm_and_a_foul():
    assert "9d6" in told(flown(20, 4, 5, 9, 20))
    assert "feather-fall charm" in told(flown(*FELLING, charms=(False, True)))
    assert "strikes the dragon" in told(flown(strike=Strike(Zone.HORSE)))

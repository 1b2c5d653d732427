import pygame

from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import ARGENT
from game.art.things import tokens
from game.rules.road.combat import joust
from game.rules.road.fighters import Mount, knight
from game.rules.road.saves import cast, save, settle
from game.rules.rolls import Modifier
from game.ui.dice import BONUS, TUMBLE, Die
from game.ui.saving_rolls import Roller, Telling, round_rows, save_row
from tests.rules.loaded import KNIGHT, Loaded

LUCK = (Modifier("Luck", 13),)
WALTHER = Roller("Walther", picture(tokens.broken_lance))


def test_a_row_shows_each_throw_and_marks_the_bonus_die():
    dice = Loaded(2, 5, 5, 6, 1)
    row = save_row(WALTHER, " seeks", settle(cast(dice, ["huntsman"]), (5, 5), LUCK, dice, 3))
    assert row.throws == ((Die(5, ARGENT), Die(5, BONUS)), (Die(6), Die(1)))
    assert (row.total, row.result.text) == (30, "Saved")
    assert "".join(run.text for run in row.against) == " needing 30 (difficulty 3)"


def test_a_fumble_is_called_one():
    assert save_row(WALTHER, "", save(LUCK, Loaded(1, 2)), "Yes", "No").result.text == "Fumble"


def test_a_round_is_told_from_its_record():
    dice = Loaded(4, 5, 1, 2, 6, 5, 4, 3)
    fought = joust((knight(KNIGHT),) * 2, (Mount.COURSER,) * 2, dice)
    assert [row.result.text for row in round_rows(fought, (WALTHER, WALTHER))] == [
        "Stays up",
        "Fumble",
        "Deals 10, after armour’s 16",
        "Deals nothing",
    ]


def test_doubles_roll_on_one_throw_at_a_time_and_a_rehearsal_bakes_it_all(display, monkeypatch):
    telling = Telling([save_row(WALTHER, "", save(LUCK, Loaded(3, 3, 4, 1)))], 110, "Found")
    canvas = Canvas(display, 1)
    telling.draw(canvas.onto(None), MIDDLE, 0)
    monkeypatch.delattr("game.art.drawing.canvas.bake")

    def inked(age):
        display.fill("white")
        telling.draw(canvas, MIDDLE, age)
        return -pygame.mask.from_threshold(display, "white", (1, 1, 1)).count()

    assert inked(TUMBLE - 1) < inked(2 * TUMBLE - 1) < inked(telling.lasts) == inked(99_999)
    assert [telling.thrown_between(at, at + 1) for at in (0, 300, TUMBLE, 2 * TUMBLE)] == [
        True,
        False,
        True,
        False,
    ]

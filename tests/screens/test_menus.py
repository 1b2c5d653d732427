import pygame
import pytest
from msgspec.structs import replace

from game.arena.skill import HANDS
from game.campaign.arms import Charge, Crest, Tincture
from game.campaign.knight import Coat
from game.screens.armoury import Armoury
from game.screens.joust import Joust
from game.screens.naming import Naming
from game.screens.racks import RACKS
from game.screens.title import Title
from game.shell.inputs import DIRECTIONS
from game.storage.settings import SettingsFile


def saved_knight():
    return SettingsFile().settings.knights[0]


@pytest.mark.parametrize("skill", HANDS)
def test_two_clicks_reach_each_computer_knight(play, skill):
    game = play()
    game.pick("Challenge", skill.capitalize())
    assert game.on(Joust).fixture.riders[1].hands == HANDS[skill]


def test_two_presses_reach_the_last_foe_and_one_click_a_second_player(play):
    game = play()
    game.pick("Challenge", "Expert")
    game = play()
    game.button("A", "A")
    assert game.on(Joust).fixture.riders[1].hands == HANDS["expert"]
    game = play()
    game.pick("Two players")
    assert game.on(Joust).fixture.players == (True, True)


def test_the_title_joust_is_really_ridden(play):
    game = play()
    game.wait(3000)
    before = game.photograph()
    game.wait(300)
    assert pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(game.photograph(), "RGB")


def test_escape_points_at_quit_but_does_not_take_it(play):
    game = play()
    game.press("ESCAPE", "ESCAPE")
    assert game.app.running
    game.press("RETURN")
    assert not game.app.running


def test_steady_dice_are_remembered_and_make_every_d20_a_10(play):
    play().pick("Challenge", "Honest dice")
    game = play()
    game.press("SPACE", "SPACE", "SPACE")
    joust = game.on(Joust)
    game.until(lambda: joust.match.passes)
    ridden = joust.match.passes[0]
    rolls = [*ridden.meeting.rolls, *(blow.attack for blow in ridden.blows if blow.attack)]
    assert {roll.natural for roll in rolls} == {10}


def test_designed_arms_are_kept_and_ridden_in(play):
    game = play()
    game.pick("Armoury", "Charge", "Wyvern", "Field", "Argent", "Crest", "Antlers", "Horse", "Dun")
    look = saved_knight().look
    assert (look.arms.charge, look.crest, look.coat) == (Charge.WYVERN, Crest.ANTLERS, Coat.DUN)
    assert look.arms.field is Tincture.ARGENT
    assert not look.arms.charge_tincture.is_metal
    game.press("ESCAPE")
    game.pick("Two players")
    assert game.on(Joust).fixture.knights[0].look == look


def test_every_choice_in_the_armoury_is_reached_by_the_arrows(play):
    game = play()
    game.pick("Armoury")
    for rack in RACKS:
        game.pick(rack)
        menu = game.on(Armoury).menu
        reached = [menu.focus]
        for choice in reached:
            steps = (menu.neighbour(choice, way) for way in DIRECTIONS.values())
            reached += [step for step in dict.fromkeys(steps) if step not in reached]
        assert len(reached) == len(menu.choices), rack


@pytest.mark.parametrize("name", ["Sir Wasd", "Дама Ольга", "../../etc <b>{x}</b>", "Zoë"])
def test_a_typed_name_stays_text(play, name):
    game = play()
    game.pick("Armoury", "Name")
    for letter in name:
        game.press("SPACE", "A")  # the keys that come with the text must not work the menu
        game.post(pygame.TEXTINPUT, text=letter)
    game.press("RETURN")
    game.on(Armoury)
    assert saved_knight().name == name
    assert not game.app.devices.typing


def test_a_name_is_picked_from_the_board_with_capitals_where_they_belong(play):
    game = play()
    game.pick("Armoury", "Name", "Dame")
    for key in "jo of yorkk":
        menu = game.on(Naming).menu
        game.click(next(c.at for c in menu.choices if c.face.args[1].args == (key,)))
    game.button("X")
    game.pick("Done")
    assert saved_knight().name == "Dame Jo of York"


def test_a_title_goes_before_the_name_in_place_of_any_other(play):
    game = play()
    game.pick("Armoury", "Name")
    game.post(pygame.TEXTINPUT, text="Jo")
    game.pick("Sir", "Dame", "Done")
    assert saved_knight().name == "Dame Jo"


@pytest.mark.parametrize(("name", "dame"), [("Dame Jo", True), ("dame jo", True), ("Jo", False)])
def test_a_new_title_brings_a_face_to_match(play, name, dame):
    game = play()
    game.pick("Armoury", "Name")
    game.post(pygame.TEXTINPUT, text=name)
    game.pick("Done")
    assert (saved_knight().name, saved_knight().face.dame) == (name, dame)


def test_a_face_is_kept_under_the_title_that_it_already_had(play):
    game = play()
    knight = game.app.file.settings.knights[0]
    chosen = replace(knight, face=knight.face.of(dame=True))
    game.app.file.change_player(0, knight=chosen)
    game.pick("Armoury", "Name")
    game.post(pygame.TEXTINPUT, text="Sir Joan")
    game.pick("Done")
    assert saved_knight() == replace(chosen, name="Sir Joan")


def test_an_empty_or_endless_name_is_refused(play):
    game = play()
    game.pick("Armoury", "Name")
    game.post(pygame.TEXTINPUT, text="x")
    game.press("BACKSPACE", "RETURN")
    game.on(Naming)
    for _ in range(4):
        game.post(pygame.TEXTINPUT, text="a" * 14)
    game.press("RETURN")
    assert saved_knight().name == "a" * 28


def test_a_damaged_settings_file_is_kept_and_play_goes_on(play, home):
    home.mkdir()
    (home / "settings.json").write_text("{ not json")
    game = play()
    game.on(Title)
    game.pick("Challenge", "Honest dice")
    assert (home / "settings-damaged-1.json").read_text() == "{ not json"
    assert SettingsFile().settings.steady_dice

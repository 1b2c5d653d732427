import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

from game.cli import main
from game.rules.formats import FORMATS, SKY_FORMATS
from game.rules.sides import LEFT
from game.screens.joust import Joust


def lines(capsys, *arguments):
    assert main(["simulate", "--json", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("format", [name for name in FORMATS | SKY_FORMATS if name != "exhibition"])
def test_each_line_of_simulate_adds_up(capsys, format):
    matches = lines(capsys, "--format", format, "--matches", "8", "--seed", "1")
    assert len(matches) == 8
    for match in matches:
        assert match["lances"] == [
            sum(blows[s]["lances"] for blows in match["passes"]) for s in (0, 1)
        ]
        for blow in (blow for blows in match["passes"] for blow in blows):
            assert blow["broke"] == ((blow["lance_damage"] or 0) >= 10)
            damage = blow["damage"] or 0
            dc = 10 + damage // 3 if format in SKY_FORMATS else 5 + damage
            assert blow["ride_dc"] == (dc if damage else None)
            assert blow["unhorsed"] == (blow["ride"] is not None and blow["ride"] < blow["ride_dc"])
            assert (blow["attack"] is None) == (blow["target"] in (None, "horse"))


def test_an_exhibition_is_simulated_by_the_rules_of_the_field(capsys):
    matches = lines(capsys, "--format", "exhibition", "--matches", "20", "--seed", "1")
    blows = [blow for match in matches for blows in match["passes"] for blow in blows]
    assert {blow["landing"] for blow in blows} == {None, "standing", "soft", "hard"}
    for blow in blows:
        assert blow["target"] != "helm" and blow["touch_ac"] is None
        if blow["damage"]:
            assert blow["ride_dc"] == 5 + blow["damage"] + max(0, blow["attack"] - blow["ac"])


def test_one_seed_gives_simulate_and_quick_the_same_match(capsys, play):
    riders = ("--left", "EXPERT:squire", "--right", "novice", "--seed", "12")
    (simulated,) = lines(capsys, "--matches", "1", *riders)
    game = play("quick", *riders, step=150)
    joust = game.on(Joust)
    game.until(lambda: joust.match.passes)
    assert joust.match.passes[0].blows[LEFT].attack.total == simulated["passes"][0][LEFT]["attack"]


def test_the_summary_counts_what_the_lines_tell(capsys):
    wins = sum(match["winner"] == 0 for match in lines(capsys, "--matches", "10", "--seed", "4"))
    main(["simulate", "--matches", "10", "--seed", "4"])
    assert capsys.readouterr().out.splitlines()[2].split()[2] == f"{wins * 10}.0%"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --left human", "human"),
        ("quick --right expert:king", "king"),
        ("quick --size 10x10", "10x10"),
        ("simulate --matches 0", "--matches"),
        ("simulate --format polo", "polo"),
        ("simulate --level nowhere.tmx", "nowhere.tmx"),
        ("quick --level nowhere.tmx", "nowhere.tmx"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, cause):
    command = [sys.executable, "-m", "game", *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert cause in line


def test_a_list_is_not_taken_for_a_sky(capsys):
    assert main(["simulate", "--format", "sky-duel", "--level", "levels/eelmere.tmx"]) == 1
    assert "eelmere.tmx: is a list, and sky-duel needs a sky" in capsys.readouterr().err


def test_the_original_pygame_is_told_from_pygame_ce(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([]) == 1
    assert "pip install pygame-ce" in capsys.readouterr().err


def test_a_wheel_carries_every_asset_and_rides_outside_the_checkout(tmp_path):
    root = Path(__file__).parents[2]
    (wheel,) = WheelBuilder(str(root)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path)
    for folder in ("assets", "levels"):
        shipped = tmp_path / "game" / "_data" / folder
        assert {p.name for p in shipped.rglob("*")} == {p.name for p in (root / folder).rglob("*")}
    ride = "import game.cli as c; print(c.__file__); c.main(['simulate', '--matches', '1'])"
    told = subprocess.check_output([sys.executable, "-c", ride], cwd=tmp_path, text=True)
    assert told.startswith(str(tmp_path))
    assert "1 matches" in told


def test_the_dragons_named_are_the_ones_flown(capsys):
    flown = ("--format", "sky-friendly", "--dragons", "ironback", "stormwyrm", "--matches", "5")
    passes = [blows for match in lines(capsys, *flown, "--seed", "1") for blows in match["passes"]]
    for side, touch_ac in enumerate((9 + 20, 9 + 15)):
        bodies = [blows[side] for blows in passes if blows[side]["target"] == "body"]
        assert {blow["touch_ac"] for blow in bodies} == {touch_ac}


def test_a_pipe_that_cannot_take_a_letter_gets_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252"))
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path / "Жанна"))
    assert main(["check"]) == 0
    sys.stdout.flush()
    assert b"?????: nothing of yours" in piped.getvalue()

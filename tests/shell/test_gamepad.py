"""A gamepad that SDL itself believes in, so that the whole road from driver to lance is ridden."""

import ctypes
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import controller

from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.pause import Pause
from game.shell import rumble
from tools import pilot

GAME_CONTROLLER = 1


class VirtualPad:
    def __init__(self, sdl, game):
        self.sdl, self.game = sdl, game
        self.index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))
        game.settle()

    def press(self, name):
        for down in (1, 0):
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)
            self.game.settle()

    def lean(self, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, pygame.CONTROLLER_AXIS_LEFTY, value)
        self.game.settle()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(0)
        self.game.settle()

    @property
    def controls(self):
        presses = (partial(self.press, name) for name in "AB")
        rest = (lambda: None,) * 2
        return pilot.Controls(*presses, *rest, trim=lambda hang: self.lean(pilot.leant(hang)))


@pytest.fixture
def sdl():
    libraries = sorted(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("needs the SDL library of pygame-ce's Linux wheel")
    sdl = ctypes.CDLL(str(libraries[0]))
    yield sdl
    while sdl.SDL_JoystickIsVirtual(0):
        sdl.SDL_JoystickDetachVirtual(0)


def test_two_gamepads_go_from_the_title_through_a_whole_hotseat_match(play, sdl):
    game = play()
    game.app.devices.open_pads()
    first, second = VirtualPad(sdl, game), VirtualPad(sdl, game)
    while game.screen.menu.focus is not game.choice("Two players"):
        first.press("DPAD_RIGHT")
    first.press("A")
    match = pilot.ride_match(game, {LEFT: first.controls, RIGHT: second.controls}).match
    assert {blow.strike.zone for ridden in match.passes for blow in ridden.blows} == {Zone.BODY}
    game.on(Decision)
    second.press("Y")
    game.on(Joust)
    game.wait(1500)
    first.unplug()
    game.on(Pause)


def test_a_pad_that_comes_loose_pauses_and_takes_up_its_own_side_when_it_is_back(play, sdl):
    game = play("quick", "--right", "human", step=150)
    game.app.devices.open_pads()
    first, second = VirtualPad(sdl, game), VirtualPad(sdl, game)
    first.press("A")
    second.press("A")
    bout = game.on(Joust).bout
    game.wait(1000 - bout.time)
    first.unplug()
    game.wait(600)
    game.on(Pause)
    assert bout.time == 1000
    again = VirtualPad(sdl, game)
    game.on(Joust)
    game.until(lambda: bout.time > 1000)
    again.press("B")
    assert [len(run.guard_moves) for run in bout.record.runs] == [1, 0]
    game.press("ESCAPE")
    second.unplug()
    VirtualPad(sdl, game)
    game.on(Pause)  # which the player had asked for


def test_a_pad_rumbles_at_each_stride_the_blow_and_its_own_riders_fall(play, sdl, monkeypatch):
    felt = []

    def shaking(index, real=controller.Controller):
        pad = real(index)
        return SimpleNamespace(
            as_joystick=pad.as_joystick,
            rumble=lambda *pulse: felt.append(pulse) or pad.rumble(*pulse),
        )

    monkeypatch.setattr(controller, "Controller", shaking)
    game = play("quick", "--right", "expert:champion", "--seed", "3", step=150)
    game.app.devices.open_pads()
    VirtualPad(sdl, game).press("A")
    bout = game.on(Joust).bout
    game.until(lambda: bout.since_verdict > 0)
    assert bout.record.result.fell(LEFT)
    assert felt == [*[rumble.STRIDE] * 4, rumble.TAKEN, rumble.FALL]
    game.settings(rumble=0)
    game.app.devices.pads.rumble_all(rumble.FALL)
    assert len(felt) == 6

"""A gamepad that SDL itself believes in, so that the whole road from driver to lance is ridden."""

import ctypes
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT
from game.screens.decision import Decision
from game.screens.joust import Joust
from game.screens.pause import Pause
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
        return pilot.Controls(*presses, partial(self.lean, 15000), lambda: None)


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

"""Keeps for the whole run what the game, to spare memory, would let go and bake again.

Everything is really made the first time, and only what is decided by its arguments is kept, so
every pixel is the one that a player would see.
"""

from collections import defaultdict
from functools import cache, lru_cache, partial

import pygame

from game.art.dragons.plumage import Plumage
from game.art.dragons.rig import Rig
from game.art.drawing import parts, raster
from game.art.drawing.portfolio import Portfolio
from game.art.levels import scenery
from game.art.miniatures import cutting
from game.art.text import typeset
from game.storage.files import LEVELS
from game.storage.tmx import Map

portfolios = defaultdict(lambda: Portfolio(100_000_000))  # by the size of the window

_pieces = []  # of figures, which the game shares for as long as anything holds them
_maps = {}
_wings, _bake_wings = {}, Plumage._bake
_press = cache(scenery.Press)
_printed = lru_cache(4000)(typeset.printed)
_render, _painted, _read_map = raster.render, cutting.painted, Map.__init__


@lru_cache(8000)
def _rendered(marks, area):
    return _render(marks, pygame.Rect(area))


@lru_cache(1000)
def _figure(painter, args, keywords, scale, facing):
    return _painted(partial(painter, *args, **dict(keywords)), scale, facing)


def _cut_out(paint, scale, facing):
    paint = partial(paint)
    return _figure(paint.func, paint.args, (*paint.keywords.items(),), scale, facing)


def _map(tiled, path):
    """A test may change a map of its own, but none that is shipped."""
    if path not in _maps:
        _read_map(tiled, path)
        if path.is_relative_to(LEVELS):
            _maps[path] = vars(tiled)
    vars(tiled).update(_maps.get(path, {}))


def _pair_of_wings(plumage, index):
    key = plumage._gauge, plumage._build, index
    return _wings.get(key) or _wings.setdefault(key, _bake_wings(plumage, index))


def _held(make):
    def made(piece, *args):
        make(piece, *args)
        _pieces.append(piece)

    return made


def read_maps_once():
    Map.__init__ = _map


def stock(monkeypatch):
    for kind in (parts.Part, parts.Flipbook, Rig):
        monkeypatch.setattr(kind, "__init__", _held(kind.__init__))
    monkeypatch.setattr(Plumage, "_bake", _pair_of_wings)
    monkeypatch.setattr(parts, "cool", lambda: None)
    monkeypatch.setattr(scenery, "Press", _press)
    monkeypatch.setattr(typeset, "printed", _printed)
    monkeypatch.setattr(raster, "render", lambda marks, area: _rendered((*marks,), (*area,)))
    monkeypatch.setattr(cutting, "painted", _cut_out)

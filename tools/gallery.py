"""Saves a picture of every screen and state, and a strip of frames of every animation.

python -m tools.gallery DIR [--screens] [--vision KIND ...]
"""

import argparse
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.arena.charge import Charge
from game.arena.chase import THRUST_AT
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, STRIDE_TIME
from game.arena.record import PassRecord
from game.art.drawing.shapes import Point
from game.art.passes.aftermath import Aftermath
from game.art.realm.journey import journey
from game.art.riders.falls import FALLS
from game.campaign.hunt.day import open_hunt
from game.campaign.hunt.state import DEFAULT_PARTY
from game.campaign.hunt.steps import AtBay
from game.cli.arguments import parse
from game.cli.terms import terms_of
from game.rules.dice import Dice
from game.rules.match import numbered
from game.rules.road.hunt import Beast
from game.rules.sides import LEFT, RIGHT, both
from game.screens.campaign.realm import RealmMap
from game.screens.hunt.hunting import Hunting
from game.screens.joust import Joust
from game.screens.tournament.prizes import PrizeGiving, Reckoning
from game.storage.levels import DEFAULT_LEVEL, load_level, shipped_lists
from tools import pilot
from tools.driver import Driver, sandbox
from tools.tour import TOURS, is_live, tournament
from tools.tours import hunt as hunting
from tools.tours.campaign import onward
from tools.tours.field import SHOWPIECES, Showpiece, enter
from tools.tours.sky import FLYPASTS, Flypast
from tools.tours.swordplay import swordplay
from tools.vision import VISIONS, seen

_COLUMNS, _FRAMES, _FRAME = 4, 16, (480, 270)
_FILM_STEP = 50
_SPRING = 800  # milliseconds of a quarry's, up to the spear
_RIDERS = ("quick", "--left", "novice", "--right", "novice")

_Wanted = Callable[[Aftermath], bool]


def _falls(name: str) -> _Wanted:
    return lambda after: after.falls == (None, FALLS[name])


_OUTCOMES: dict[str, _Wanted] = {
    "miss": lambda after: all(blow.attack and not blow.contact for blow in after.blows),
    "glance": lambda after: all(b.contact and not (b.broke or b.injured) for b in after.blows),
    "foul": lambda after: after.blows[LEFT].foul and not after.reeling,
    "broken-lance": lambda after: after.blows[LEFT].broke and not after.reeling,
    "reel-and-recovery": lambda after: after.record.reels(RIGHT) and not after.anyone_fell,
    "both-fall": lambda after: all(after.falls),
    **{f"fall-{name}": _falls(name) for name in FALLS},
}


def linger(driver: Driver, stop: str) -> None:
    """Until the page has turned and all is in its place."""
    driver.wait(60 if is_live(stop) else 900)


def screens() -> Iterator[tuple[str, pygame.Surface]]:
    driver = Driver()
    for tour in TOURS:
        for stop in tour(driver):
            linger(driver, stop)
            yield stop, driver.photograph()
    driver.close()


def animations() -> Iterator[tuple[str, pygame.Surface]]:
    yield "launch", _strip(0, -100, 900)
    yield "gallop", _strip(0, AIM_FROM + 500, AIM_FROM + 500 + STRIDE_TIME)
    for path in shipped_lists():
        yield f"list-{path.stem}", _strip(0, 0, load_level(path).course.impact_at + 1500, path)
    unseen = dict(_OUTCOMES)
    for seed, record in _first_passes():
        after = Aftermath(record)
        for name in [name for name, wanted in unseen.items() if wanted(after)]:
            start = after.settles_at - 250 if after.anyone_fell else after.impact_at - 100
            yield name, _strip(seed, start, after.verdict_at + 300)
            del unseen[name]
        if not unseen:
            return


def showpieces() -> Iterator[tuple[str, pygame.Surface]]:
    driver = Driver(*_RIDERS, step=100)
    shown: dict[str, Showpiece | Flypast] = {**SHOWPIECES, **FLYPASTS}
    for name, showpiece in shown.items():
        match, record = showpiece.find()
        joust = enter(driver, match, showpiece.level, showpiece.riders)
        yield name, _filmed(driver, joust, *showpiece.span(record))
        driver.pop()
    driver.close()


class _Filming(Driver):
    """Keeps the frames that led up to now."""

    def __init__(self) -> None:
        self.reel: deque[pygame.Surface] = deque(maxlen=_FRAMES)
        self._filmed_at = -_FILM_STEP
        super().__init__(step=_FILM_STEP)

    def settle(self) -> None:
        super().settle()
        if self.now >= self._filmed_at + _FILM_STEP:
            self._filmed_at = self.now
            self.reel.append(pygame.transform.smoothscale(self.app.window.page, _FRAME))


def lead_ups() -> Iterator[tuple[str, pygame.Surface]]:
    """A page as it turns, and each live stop of the contests that are not passes."""
    driver = _Filming()
    driver.wait(_FRAMES * _FILM_STEP)
    driver.pick("Challenge")
    driver.wait(_FRAMES * _FILM_STEP / 2)
    yield "page-turn", _sheet(driver.reel)
    driver.press("ESCAPE")
    for tour in (swordplay, hunting.hunt):
        yield from ((stop, _sheet(driver.reel)) for stop in tour(driver) if is_live(stop))
    driver.close()


def kills() -> Iterator[tuple[str, pygame.Surface]]:
    """The hunt's quarry as it breaks cover, and both kinds of round at bay."""
    driver, day = Driver(step=100), open_hunt(DEFAULT_PARTY, Dice(hunting.SEED))
    keys = pilot.keys(driver)

    def once_told() -> pygame.Surface:
        driver.until(lambda: driver.on(Hunting).scene.tableau.since >= 0)
        sheet = _rolled(driver, 1400)
        driver.pop()
        return sheet

    hunting.enter(driver, day)
    hunting.go_on(driver, keys)
    hunting.pick(driver, "Red stag")
    deque(hunting.ride(driver, keys))
    hunting.go_on(driver, keys)
    yield "hunt-found", once_told()
    hunting.enter(driver, replace(day, step=AtBay(Beast.BOAR, 24)))
    hunting.pick(driver, "Loose the hounds")
    yield "hunt-worry", _rolled(driver, 1100)
    yield "hunt-worry-told", once_told()
    hunting.enter(driver, replace(day, step=AtBay(Beast.BEAR, 60)))
    hunting.pick(driver, "Step in")
    driver.wait(THRUST_AT - _SPRING)
    yield "hunt-spring", _rolled(driver, _SPRING)
    keys.strike()
    yield "hunt-spear", _rolled(driver, 600)
    yield "hunt-spear-told", once_told()
    driver.close()


def pageants() -> Iterator[tuple[str, pygame.Surface]]:
    """What moves on a page: the petals over a victor, and the month's longest ride on the map."""
    driver = Driver(step=100)
    next(_ for _ in tournament(driver) if isinstance(driver.screen, PrizeGiving | Reckoning))
    linger(driver, "victor")
    yield "petals", _rolled(driver, 2400)
    driver.close()
    driver = Driver(step=100)
    driver.pick("Campaign", "A new knight", "Ride out")
    while not isinstance(realm := driver.screen, RealmMap):
        onward(driver)
    linger(driver, "map")
    assert realm.menu
    pin, road = max(
        zip(realm.menu.choices, realm.roads[1:], strict=False), key=lambda each: each[1].length
    )
    driver.click(pin.at)
    ride = journey(road)
    yield "journey", _rolled(driver, ride.lasts, ride.at)
    driver.close()


def _rolled(
    driver: Driver, lasts: float, watched: Callable[[float], Point] | None = None
) -> pygame.Surface:
    """From now on. What is `watched` is followed through the time, and shown at its full size."""
    frames, began = [], driver.now
    for _ in range(_FRAMES):
        page = driver.photograph()
        if watched:
            at = watched(driver.now - began)
            view = pygame.Rect((0, 0), _FRAME).move_to(center=(at.real, at.imag))
            page = page.subsurface(view.clamp(page.get_rect()))
        frames.append(pygame.transform.smoothscale(page, _FRAME))
        driver.wait(lasts / _FRAMES)
    return _sheet(frames)


def _first_passes() -> Iterator[tuple[int, PassRecord]]:
    course, options = load_level(DEFAULT_LEVEL).course, parse(_RIDERS)
    for seed in count():
        options.seed = seed
        riders = both(lambda _: Computer.standard("novice"))
        charge = Charge(numbered(terms_of(options), 0), course, riders)
        charge.finish()
        yield seed, charge.record


def _strip(seed: int, start: float, end: float, level: Path = DEFAULT_LEVEL) -> pygame.Surface:
    driver = Driver(*_RIDERS, "--seed", str(seed), "--level", str(level), step=100)
    sheet = _filmed(driver, driver.on(Joust), start, end)
    driver.close()
    return sheet


def _filmed(driver: Driver, joust: Joust, start: float, end: float) -> pygame.Surface:
    frames = []
    for frame in range(_FRAMES):
        driver.wait(start + (end - start) * frame / _FRAMES - joust.bout.time)
        frames.append(pygame.transform.smoothscale(driver.photograph(), _FRAME))
    return _sheet(frames)


def _sheet(frames: Iterable[pygame.Surface]) -> pygame.Surface:
    width, height = _FRAME
    sheet = pygame.Surface((width * _COLUMNS, height * _FRAMES // _COLUMNS))
    for index, frame in enumerate(frames):
        sheet.blit(frame, (index % _COLUMNS * width, index // _COLUMNS * height))
    return sheet


def save(picture: pygame.Surface, path: Path, visions: Sequence[str]) -> None:
    pygame.image.save(picture, path)
    for vision in visions:
        pygame.image.save(seen(picture, vision), path.with_stem(f"{path.stem}-{vision}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--screens", action="store_true", help="leave out the strips")
    parser.add_argument(
        "--vision", nargs="+", choices=VISIONS, default=(), help="also save each as so seen"
    )
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    films = () if options.screens else (animations, showpieces, lead_ups, kills, pageants)
    strips = [("strip", each) for each in films]
    with sandbox():
        for prefix, pictures in (("screen", screens), *strips):
            for name, picture in pictures():
                save(picture, options.folder / f"{prefix}-{name}.png", options.vision)
                print(f"{prefix}-{name}.png")


if __name__ == "__main__":
    main()

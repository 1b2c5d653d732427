"""The choices of a hunt, each with what it would mean."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, INK, PURPURE, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.hunt import daylight, emblems
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import badges, symbols, tokens
from game.campaign.hunt import day
from game.campaign.hunt.counsel import chance, counsel, usual_total
from game.campaign.hunt.encounters import ENCOUNTERS
from game.campaign.hunt.state import WORTH, Hunt
from game.campaign.hunt.steps import (
    AtBay,
    Chasing,
    Checked,
    Choose,
    Command,
    Covert,
    GiveUp,
    GoOn,
    Harboured,
    Home,
    Loose,
    Lost,
    Seek,
    StepIn,
    Tracking,
)
from game.rules.road import hunt as rules
from game.rules.road import saves
from game.rules.road.fighters import Fighter
from game.rules.road.hunt import QUARRY, Beast
from game.screens.hunt.scrolls import TOP, Asking
from game.shell.app import App
from game.ui import cards, panels
from game.ui.dice import Die, throw_picture
from game.ui.menu import Choice
from game.ui.saving_rolls import headline
from game.ui.ways import Way, buttons, row

Obey = Callable[[Command], object]

_CARD, _BUTTON = 128 + 156j, 340 + 58j
_ROW = 1224
_CARDS_AT = TOP.real + (panels.FOOT - 92) * 1j
_GROUNDS = (VERT, "#7fb4d8", "#d9a040", PURPURE)  # by rarity
_SKILLED = 4  # what good hands earn


def question(app: App, hunt: Hunt, obey: Obey) -> Asking:
    match hunt.step:
        case Covert():
            return _quarries(app, hunt, obey, list(Beast))
        case Harboured(beasts):
            return _quarries(app, hunt, obey, beasts)
        case Checked(beast, failures):
            title = f"The {beast} is drawing away"
            words = f"You may ride on, but the roll will need {saves.EACH_LEVEL} more."
            ways = _going_on(hunt, Chasing(beast, failures), obey)
        case AtBay(beast, rating) as bay:
            title = f"The {beast} stands at bay"
            words = (
                f"It deals about {usual_total(Fighter(rating))} a round. "
                "Its rating is the fight that is left in it: bring that to 0."
            )
            ways = _at_bay(hunt, bay, obey)
        case Lost(stranger):
            title, words, options = ENCOUNTERS[stranger]
            ways = [
                Way(option.title, _OPTIONS[option.title], "", partial(obey, Choose(n)), option.hint)
                for n, option in enumerate(options)
            ]
    return Asking(app, picture(_asked, title, words), list(buttons(TOP + 108j, _BUTTON, ways)))


def _odds(hunt: Hunt, step: Tracking | Chasing) -> str:
    """From fair hands to good."""
    fair, good = (round(100 * chance(hunt, step, hands)) for hands in (0, _SKILLED))
    return f"{fair}%" if fair == good else f"{fair}–{good}%"


def _quarries(app: App, hunt: Hunt, obey: Obey, beasts: Sequence[Beast]) -> Asking:
    searching = hunt.step == Covert()
    entries: list[tuple[Command, Picture, str]] = []
    if searching:
        face = picture(_card, VERT, picture(_dice), "Roll first", "then choose", "")
        hint = "Search, and then choose: the higher you roll, the rarer the beasts that you find."
        entries.append((Seek(), face, hint))
    for beast in beasts:
        rarity, avoidance, rating, _ = QUARRY[beast]
        catching = _odds(hunt, Chasing(beast))
        odds = f"find {_odds(hunt, Tracking(beast))}" if searching else f"catch {catching}"
        art, taken = picture(emblems.quarry, beast), beast in hunt.bag
        words = ("taken", "") if taken else (odds, f"{WORTH[beast]} gp")
        hint = f"Roll {saves.target(rarity)} to find it, and {saves.target(avoidance)} to catch it "
        hint += f"({catching}, as you ride). It takes {rating} damage to bring down."
        face = picture(_card, _GROUNDS[rarity - 1], art, beast.capitalize(), *words)
        entries.append((Seek(beast), face, hint))
    if searching:
        face = picture(
            _card,
            AZURE,
            picture(cards.placed, picture(badges.gate), 0, 0.86),
            "Go home",
            "end the day",
            "",
        )
        entries.append((Home(), face, "You keep what you have taken."))
    else:
        face = picture(_card, AZURE, picture(emblems.horn), "Give up", "search anew", "")
        entries.append((GiveUp(), face, "Leave these, and try another covert."))
    offered, advised = day.choices(hunt), counsel(hunt)
    places = row(_CARDS_AT, len(entries), min(_CARD.real + 50, _ROW / len(entries)))
    choices = [
        Choice(
            at, _CARD, face, partial(obey, act) if act in offered else None, hint, act == advised
        )
        for at, (act, face, hint) in zip(places, entries, strict=True)
    ]
    return Asking(app, None, choices)


def _going_on(hunt: Hunt, chasing: Chasing, obey: Obey) -> list[Way]:
    needed = saves.target(QUARRY[chasing.beast].avoidance + chasing.failures)
    hint = f"An hour more. Fall {rules.ASTRAY} short, and be lost."
    words = f"needs {needed}: {_odds(hunt, chasing)}"
    return [
        Way("Ride on", picture(badges.spur_on), hint, partial(obey, GoOn()), words),
        Way("Give up", picture(emblems.horn), "", partial(obey, GiveUp()), "let it go"),
    ]


def _at_bay(hunt: Hunt, bay: AtBay, obey: Obey) -> list[Way]:
    party, deals, advised = hunt.party, usual_total(Fighter(bay.rating)), counsel(hunt)
    hunter = rules.hunter(party.sheet, party.life, bay.blessed)
    pack = usual_total(Fighter(sum(party.pack))) * any(party.pack)
    lost = rules.mauled(party.pack, deals).count(0) - party.pack.count(0)
    toll = f"about {lost} will be lost" if lost else "they will be hurt"
    risk = max(0, deals - hunter.armour)
    ways = {
        Loose(): Way(
            "Loose the hounds",
            picture(emblems.hound),
            f"Each side deals its whole total. The pack deals about {pack}.",
            None,
            toll if any(party.pack) else "you have none",
        ),
        StepIn(): Way(
            "Step in",
            picture(emblems.spear),
            f"You and the pack total about {usual_total(hunter) + pack}. "
            "The lower side takes the difference, and no hound is hurt.",
            None,
            "a failed roll will fell you"
            if risk >= party.life
            else f"fail, and lose {risk} Constitution",
        ),
        GiveUp(): Way("Call off the pack", picture(emblems.horn), "", None, "let it go"),
    }
    offered = day.choices(hunt)
    return [
        way._replace(do=partial(obey, act) if act in offered else None, preferred=act == advised)
        for act, way in ways.items()
    ]


def _asked(pen: Pen, title: str, words: str) -> None:
    headline(pen, title)
    write(pen, 57j, italic(words, 17, INK), align=0.5, within=1100)


def _card(pen: Pen, ground: Colour, art: Picture, title: str, words: str, worth: str) -> None:
    cards.leaf(pen, _CARD)
    cards.window(pen, -30j, 116 + 84j, ground, picture(cards.placed, art, 0, 0.9))
    letter(pen, 32j, title, 11.5, within=114)
    write(pen, 51j, italic(words, 16), align=0.5, within=118)
    write(pen, 70j, bold(worth, 16), align=0.5)


def _dice(pen: Pen) -> None:
    throw_picture(pen, (Die(5), Die(5)), 22)


_OPTIONS = {
    "Ask the way": picture(symbols.eye),
    "Be shriven": picture(symbols.dove),
    "Beg a guide": picture(daylight.sun, 28),
    "Rest by the fire": picture(symbols.hourglass),
    "Seize him": picture(symbols.padlock),
    "Look away": picture(symbols.eye),
    "Join the dance": picture(daylight.moon, 40),
    "Ride wide of it": picture(badges.spur_on),
    "Strike the shield": picture(cards.placed, picture(tokens.broken_lance), 0, 3.6),
    "Steal past": picture(symbols.hourglass),
}

"""Whom a lost hunter meets, and what may come of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.road.traits import Score


class Stranger(StrEnum):
    HERMIT = auto()
    COLLIER = auto()
    POACHER = auto()
    WISPS = auto()
    KNIGHT = auto()  # met only in a hunt that can lead on to a wayside challenge


class Upshot(NamedTuple):
    words: str
    minutes: int = 0  # of daylight won back, or below 0 spent
    gold: int = 0
    hurt: int = 0
    word: int = 0  # on the next search
    mends: bool = False  # the hounds that still live, and the hunter
    shrives: bool = False


class Option(NamedTuple):
    title: str
    hint: str
    upshot: Upshot | None  # None leads to a wayside challenge
    score: Score | None = None  # of a level 1 saving roll that must be made first
    failing: Upshot | None = None


class Encounter(NamedTuple):
    title: str
    words: str
    options: tuple[Option, ...]


ENCOUNTERS = {
    Stranger.HERMIT: Encounter(
        "The hermit",
        "“Nobody finds my door who knows where he is going. Come in, and wipe your hounds.”",
        (
            Option(
                "Ask the way",
                "+6 on your next search",
                Upshot("He has fed every beast in this wood, and is sorry to say where.", word=6),
            ),
            Option(
                "Be shriven",
                "mends you and the pack",
                Upshot(
                    "He hears your sins, which are dull, and salves every paw.",
                    mends=True,
                    shrives=True,
                ),
            ),
        ),
    ),
    Stranger.COLLIER: Encounter(
        "The charcoal burner",
        "“Nine days I have watched this fire. You are the first thing to go past it twice.”",
        (
            Option(
                "Beg a guide",
                "Persuasion: win back the hour",
                Upshot("Her boy runs ahead of you, by a path that no map has.", minutes=60),
                Score.PERSUASION,
                Upshot("She tells you the way at length, and it is wrong.", minutes=-30),
            ),
            Option(
                "Rest by the fire",
                "half an hour mends all",
                Upshot("There is broth for you, and goose grease for the pack.", -30, mends=True),
            ),
        ),
    ),
    Stranger.POACHER: Encounter(
        "The poacher",
        "“This bow? I found it. The hare? It was holding the bow.”",
        (
            Option(
                "Seize him",
                "Dexterity: a reward of 60 gp",
                Upshot("The foresters have wanted him since Lammas.", gold=60),
                Score.DEXTERITY,
                Upshot("You seize his hood. He leaves you that, and a thick ear.", hurt=3),
            ),
            Option(
                "Look away",
                "+4 on your next search",
                Upshot("One good turn: he tells you what has been drinking at the ford.", word=4),
            ),
        ),
    ),
    Stranger.WISPS: Encounter(
        "The fairy ring",
        "Small lights are dancing round the old stone. The hounds will not go near.",
        (
            Option(
                "Join the dance",
                "Luck: 100 gp, or two hours gone",
                Upshot("They pay their partners well, and it is still gold by morning.", gold=100),
                Score.LUCK,
                Upshot("It seemed only the one tune.", minutes=-120),
            ),
            Option(
                "Ride wide of it",
                "nothing ventured",
                Upshot("You turn your coat inside out, and the path is where you left it."),
            ),
        ),
    ),
    Stranger.KNIGHT: Encounter(
        "The shield on the thorn",
        "A pavilion stands where none should be. Whoever strikes the shield must joust.",
        (
            Option("Strike the shield", "a wayside challenge", None),
            Option(
                "Steal past",
                "costs half an hour",
                Upshot("You lead your horse the long way round, very quietly.", minutes=-30),
            ),
        ),
    ),
}

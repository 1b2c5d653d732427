"""Figures and favors, as the career's pages and the screens both put them."""

from game.rules.favors import Token

HELPS = {Token.HANDKERCHIEF: "touch AC", Token.CHARM: "Ride", Token.COLOURS: "lance damage"}

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−")


def changed(figure: str, was: int, now: int) -> str:
    """Not "8 to 9", which reads as a range."""
    return f"{figure} {signed(now - was)} (to {numeral(now)})"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def ordinal(number: int) -> str:
    if 0 < number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    teen = number % 100 // 10 == 1
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"

"""Arms in the herald's words."""

import re

from game.campaign.arms import Arms, Charge, Division, Ordinary

# One and several, where the charge's own name and an s will not do.
_CHARGES = {
    Charge.LION: ("lion rampant", "lions rampant"),
    Charge.EAGLE: ("eagle displayed", "eagles displayed"),
    Charge.STAG: ("stag’s head caboshed", "stags’ heads caboshed"),
    Charge.BOAR: ("boar’s head erased", "boars’ heads erased"),
    Charge.DOLPHIN: ("dolphin haurient", "dolphins haurient"),
    Charge.LILY: ("lily", "lilies"),
    Charge.OAK_LEAF: ("oak leaf", "oak leaves"),
    Charge.SUN: ("sun in splendour", "suns in splendour"),
    Charge.CROSS_FLORY: ("cross flory", "crosses flory"),
}
# Where charges go that neither lie on the ordinary nor stand plainly about it.
_BESIDE = {
    (Ordinary.CHIEF, 1): "{charges} and {ordinary}",
    (Ordinary.CHEVRON, 1): "{ordinary} and in base {charges}",
    (Ordinary.SALTIRE, 3): "{ordinary} between in chief and in the flanks {charges}",
    (Ordinary.BORDURE, 1): "{charges} within {ordinary}",
    (Ordinary.BORDURE, 3): "{charges} within {ordinary}",
}


def blazon(arms: Arms) -> str:
    field: str = arms.field
    if arms.division != Division.PLAIN:
        field = f"{arms.division.replace('_', ' ')} {arms.field} and {arms.second}"
    bearings = _bearings(arms)
    words = (f"{field}, {bearings}" if bearings else field).capitalize()
    return re.sub(r"\bor\b", "Or", words)  # gold takes a capital, or it reads as a conjunction


def _bearings(arms: Arms) -> str:
    ordinary = f"a {arms.ordinary} {arms.ordinary_tincture}"
    if arms.charge == Charge.NONE:
        return "" if arms.ordinary == Ordinary.NONE else ordinary
    charges = f"{_charges(arms)} {arms.charge_tincture}"
    if arms.ordinary == Ordinary.NONE:
        return charges
    if arms.charge_on_ordinary:
        return f"on {ordinary} {charges}"
    phrase = _BESIDE.get((arms.ordinary, arms.count), "{ordinary} between {charges}")
    words = phrase.format(ordinary=ordinary, charges=charges)
    if arms.ordinary_tincture == arms.charge_tincture:
        # A tincture is named once, after the last thing that wears it.
        return words.replace(f" {arms.charge_tincture} ", " ", 1)
    return words


def _charges(arms: Arms) -> str:
    one, several = _CHARGES.get(arms.charge, (arms.charge, f"{arms.charge}s"))
    if arms.count == 1:
        return f"{'an' if one[0] in 'aeiou' else 'a'} {one}"
    return f"three {several}{' in fess' if arms.ordinary == Ordinary.CROSS else ''}"

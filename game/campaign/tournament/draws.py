"""Who meets whom.

Each knight has a seat, and a round pairs seat s with seat s XOR a mask. Rounds with different masks
share no pairing, so no foe is met twice. Entrants are numbered people first, then named rivals.
"""

from collections.abc import Sequence

from game.rules.dice import Dice


def seeding(size: int) -> list[int]:
    """Ranks down a bracket: the best meets the worst, and the two best only in the final."""
    if size == 1:
        return [0]
    return [rank for seed in seeding(size // 2) for rank in (seed, size - 1 - seed)]


def knockout(field: int, people: int, apart: bool, dice: Dice) -> list[int]:
    """Entrants down the bracket. People meet at once, or if `apart` as late as they can."""
    places = seeding(field)
    seats = [places.index(rank) if apart else rank for rank in range(people)]
    seated, turned = _seated(field, seats, [1], dice), dice.roll(field, "turned") - 1
    return [seated[seat ^ turned] for seat in range(field)]


def qualifiers(field: int, people: int, featured: Sequence[bool], dice: Dice) -> list[list[int]]:
    """For each round, entrants in pairs. People meet people, or named rivals, in featured ones."""
    doublings = (people - 1).bit_length()
    meetings = [1, 2, 3] if doublings == 2 else [2**bit for bit in range(doublings)]
    others = dice.shuffled(range(2**doublings, field), "masks")
    masks = [(meetings if shown and meetings else others).pop() for shown in reversed(featured)]
    masks.reverse()
    shown = [mask for mask, is_shown in zip(masks, featured, strict=True) if is_shown]
    seated = _seated(field, range(people), shown, dice)
    return [
        [seated[s] for seat in range(field) if seat < seat ^ mask for s in (seat, seat ^ mask)]
        for mask in masks
    ]


def _seated(field: int, people: Sequence[int], masks: Sequence[int], dice: Dice) -> dict[int, int]:
    """Entrants by seat. Named rivals take first the seats that these masks bring against people."""
    facing = [seat ^ mask for mask in masks for seat in people]
    seats = [*dice.shuffled(people, "people"), *facing, *dice.shuffled(range(field), "seats")]
    return {seat: who for who, seat in enumerate(dict.fromkeys(seats))}

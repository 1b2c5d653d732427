"""Where the dice of a new game come from."""

import random


def fresh_seed() -> str:
    return random.randbytes(16).hex()

"""Where the dice of a new game come from."""

import os


def fresh_seed() -> str:
    return os.urandom(16).hex()  # `secrets` would load OpenSSL, which holds 4 MB

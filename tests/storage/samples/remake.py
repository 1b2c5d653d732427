"""Writes the sample of today's format: `python -m tests.storage.samples.remake`."""

from pathlib import Path

from game.campaign.career.steps import Jousting
from game.storage import saves
from tests.campaign.chronicle.books import lived

if __name__ == "__main__":
    snapshot = next(
        each
        for each in lived()[0]
        if isinstance(step := each.career.step, Jousting) and not step.contest.event.friendly
    )
    Path(__file__).with_name(f"campaign-{saves.VERSION}.json").write_bytes(saves.encoded(snapshot))

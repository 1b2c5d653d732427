"""Every sound that ships, with its length and its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from tools.sounds import dsp, master
from tools.sounds.dsp import Rng, Samples
from tools.sounds.recipes import (
    crowd,
    desk,
    fanfares,
    field,
    horse,
    hunt,
    lance,
    seat,
    sky,
    sword,
    yard,
)


class Ending(Enum):
    FADE = auto()
    PEAK = auto()  # loudest at its very end, which is the cue to press
    LOOP = auto()


@dataclass(frozen=True)
class Sound:
    name: str
    recipe: Callable[[Rng], Samples]
    seconds: float
    loudness: float  # as `master.loudness` measures it
    variants: int = 1
    ending: Ending = Ending.FADE
    compression: float = 0.3

    @property
    def stems(self) -> list[str]:
        if self.variants == 1:
            return [self.name]
        return [f"{self.name}-{number + 1}" for number in range(self.variants)]

    def build(self, stem: str) -> Samples:
        """Seeded by its own name, so that changing one sound leaves the others alone."""
        raw = dsp.band(self.recipe(np.random.default_rng(list(stem.encode()))), master.RUMBLE)
        if self.ending is Ending.LOOP:
            fitted = master.wrap(raw, self.seconds)
        else:
            release = 0.006 if self.ending is Ending.PEAK else min(0.3, self.seconds / 4)
            fitted = master.trim(raw, self.seconds, release)
        return master.level(fitted, self.loudness)


SOUNDS = (
    Sound("hoof", horse.hoof, 0.13, -30, variants=4),
    Sound("stride", horse.stride, 0.24, -19, compression=0.6),
    Sound("spur-good", horse.spur_good, 0.25, -22),
    Sound("spur-bad", horse.spur_bad, 0.18, -25),
    Sound("skid", horse.skid, 0.7, -24),
    Sound("neigh", horse.neigh, 1.2, -21),
    Sound("snort", horse.snort, 0.45, -27),
    Sound("guard", lance.guard, 0.18, -25),
    Sound("couch", lance.couch, lance.COUCH, -18, ending=Ending.PEAK),
    Sound("thrust", lance.thrust, 0.18, -22),
    Sound("perfect", lance.perfect, 0.5, -20),
    Sound("miss", lance.miss, 0.4, -20),
    Sound("glance", lance.glance, 0.55, -17, variants=2),
    Sound("hit-body", lance.hit_body, 0.45, -14.5, variants=2),
    Sound("hit-helm", lance.hit_helm, 1.0, -13.5),
    Sound("hit-shield", lance.hit_shield, 0.42, -15),
    Sound("splinter", lance.splinter, 0.8, -15, variants=3),
    Sound("foul", lance.foul, 0.7, -18),
    Sound("salute", sword.salute, 0.55, -23),
    Sound("wind-up", sword.wind_up, lance.COUCH, -22, ending=Ending.PEAK),
    Sound("swish", sword.swish, 0.17, -22),
    Sound("feint", sword.feint, 0.13, -24),
    Sound("parry", sword.parry, 0.42, -16.5, variants=2),
    Sound("hit-sword", sword.hit_sword, 0.34, -15, variants=2),
    Sound("hit-flat", sword.hit_flat, 0.32, -15),
    Sound("step", sword.step, 0.1, -30, variants=2),
    Sound("challenge", sword.challenge, 0.6, -19),
    Sound("reel", seat.reel, seat.REEL, -18, ending=Ending.PEAK),
    Sound("recover", seat.recover, 0.5, -20),
    Sound("fall", seat.fall, 1.1, -14, variants=3),
    Sound("clatter", seat.clatter, 0.7, -23),
    Sound("wingbeat", sky.wingbeat, 0.42, -21, variants=2),
    Sound("wind", sky.wind, sky.WIND, -26, ending=Ending.LOOP),
    Sound("dive", sky.dive, 1.4, -23),
    Sound("dragon-roar", sky.roar, 1.4, -17),
    Sound("dragon-shriek", sky.shriek, 1.3, -18),
    Sound("dragon-yelp", sky.yelp, 0.45, -21),
    Sound("plummet", sky.plummet, 2.4, -21),
    Sound("feather-charm", sky.charm, 1.6, -21),
    Sound("shatter", field.shatter, 1.0, -15),
    Sound("pierce", field.pierce, 0.4, -15),
    Sound("dodge", field.dodge, 0.3, -23),
    Sound("land", field.land, 0.9, -17),
    Sound("roll", field.roll, 0.8, -18),
    Sound("daze", field.daze, 1.3, -24),
    Sound("crowd", crowd.murmur, crowd.MURMUR, -34, ending=Ending.LOOP),
    Sound("cheer", crowd.cheer, 2.1, -21, compression=0.5),
    Sound("roar", crowd.roar, 2.9, -18, compression=0.5),
    Sound("gasp", crowd.gasp, 0.8, -23),
    Sound("groan", crowd.groan, 1.3, -23),
    Sound("boo", crowd.boo, 1.6, -23),
    Sound("trumpet-charge", fanfares.CHARGE, 0.68, -20),
    Sound("trumpet-victory", fanfares.VICTORY, 2.55, -19),
    Sound("trumpet-defeat", fanfares.DEFEAT, 1.8, -21),
    Sound("trumpet-draw", fanfares.DRAW, 1.3, -20),
    Sound("trumpet-title", fanfares.TITLE, 2.7, -20),
    Sound("dice", desk.dice, 0.68, -26),
    Sound("scroll", desk.scroll, 0.5, -29),
    Sound("seal", desk.seal, 0.25, -23),
    Sound("page", desk.page, 0.3, -30),
    Sound("book", desk.book, 0.36, -25),
    Sound("quill", desk.quill, 0.09, -33),
    Sound("menu-move", desk.menu_move, 0.07, -32),
    Sound("menu-choose", desk.menu_choose, 0.32, -26),
    Sound("menu-back", desk.menu_back, 0.26, -28),
    Sound("menu-refuse", desk.menu_refuse, 0.22, -28),
    Sound("horn-found", hunt.horn_found, 1.1, -20),
    Sound("horn-mort", hunt.horn_mort, 1.6, -20),
    Sound("hound", hunt.hound, 0.3, -27, variants=2),
    Sound("yelp", hunt.yelp, 0.22, -25),
    Sound("sniff", hunt.sniff, 0.26, -31),
    Sound("bell", hunt.bell, 0.7, -22),
    Sound("growl", hunt.growl, 0.6, -22),
    Sound("grunt", hunt.grunt, 0.38, -22),
    Sound("splash", hunt.splash, 0.4, -20),
    Sound("crash", hunt.crash, 0.35, -19),
    Sound("quintain", yard.quintain, 0.42, -16),
    Sound("creak", yard.creak, 0.7, -25),
    Sound("sandbag", yard.sandbag, 0.32, -17),
    Sound("ring", yard.ring, 0.65, -19),
    Sound("ring-miss", yard.ring_miss, 0.28, -25, compression=0.6),
)

"""The build of each quarry."""

from game.art.beasts import brutes, deer, dogs
from game.rules.road.hunt import Beast

BUILDS = {
    Beast.FOX: dogs.FOX,
    Beast.STAG: deer.STAG,
    Beast.FALLOW: deer.FALLOW,
    Beast.WOLF: dogs.WOLF,
    Beast.BOAR: brutes.BOAR,
    Beast.BEAR: brutes.BEAR,
    Beast.HART: deer.HART,
}

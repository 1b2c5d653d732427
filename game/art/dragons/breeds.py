"""How each breed is built. Pixels at 720p, from the rider's seat, facing +x."""

from typing import NamedTuple

from game.art.dragons import heads, ridges, webs
from game.art.dragons.colouring import COLOURINGS, Colouring
from game.art.dragons.heads import Head
from game.art.dragons.ridges import Ornament
from game.art.dragons.spine import Spine
from game.art.dragons.wings import Wing
from game.rules.dragons import Breed


class Build(NamedTuple):
    colours: Colouring
    spine: Spine
    head: Head
    wing: Wing
    scale: Ornament
    ridge: Ornament
    ridge_gap: float  # in girths
    tail: Ornament
    limbs: float  # their size
    whip: float  # how freely the tail swings


BUILDS = {
    Breed.IRONBACK: Build(
        COLOURINGS[Breed.IRONBACK],
        Spine(
            "222,62 178,64 130,78 74,90 10,94 -56,96 -122,90 -180,84 -234,84 -290,92 -342,104 "
            "-394,110 -444,108 -490,100 -530,92",
            (38, 42, 49, 61, 74, 81, 75, 64, 59, 46, 35, 27, 21, 16, 13),
        ),
        heads.IRONBACK,
        Wing(
            -44 + 72j, 6 + 156j, ((12, 216), (48, 250), (84, 268), (114, 244)), 1.3, webs.tattered
        ),
        ridges.plate, ridges.crag, 0.72, ridges.mace, 1.16, 0.7,
    ),
    Breed.FIREDRAKE: Build(
        COLOURINGS[Breed.FIREDRAKE],
        Spine(
            "238,42 186,44 140,72 80,86 10,84 -56,84 -122,76 -182,68 -238,68 -298,78 -360,92 "
            "-424,98 -488,90 -548,72 -604,60",
            (27, 30, 36, 47, 62, 69, 60, 47, 46, 35, 26, 19, 14, 10, 6),
        ),
        heads.FIREDRAKE,
        Wing(-40 + 84j, 8 + 184j, ((12, 268), (47, 262), (81, 242), (114, 210)), 1, webs.scalloped),
        ridges.scallop, ridges.thorn, 0.7, ridges.spade, 1, 1,
    ),
    Breed.GREENWORM: Build(
        COLOURINGS[Breed.GREENWORM],
        Spine(
            "236,50 184,50 150,94 86,98 10,74 -54,70 -118,70 -178,86 -238,96 -298,112 -352,144 "
            "-414,160 -476,142 -516,94 -540,36",
            (24, 27, 32, 40, 51, 54, 49, 44, 42, 36, 30, 24, 18, 12, 6),
        ),
        heads.GREENWORM,
        Wing(-36 + 70j, 2 + 156j, ((6, 236), (42, 252), (78, 242), (113, 210)), 0.8, webs.eyed),
        ridges.lozenge, ridges.leaf, 0.75, ridges.sprig, 0.84, 1.2,
    ),
    Breed.HALCYON: Build(
        COLOURINGS[Breed.HALCYON],
        Spine(
            "246,34 196,36 152,72 88,90 10,84 -56,80 -120,70 -176,62 -228,60 -282,64 -330,62 "
            "-374,54 -414,44 -450,36 -482,32",
            (22, 23, 29, 44, 62, 65, 54, 41, 39, 28, 19, 14, 10, 8, 6),
        ),
        heads.HALCYON,
        Wing(
            -28 + 80j, 10 + 176j,
            ((8, 270), (28, 276), (48, 256), (70, 228), (94, 204), (118, 196)), 1.1,
            webs.feathered, bare_fingers=False,
        ),
        ridges.down, ridges.hackle, 0.55, ridges.train, 0.92, 0.9,
    ),
    Breed.STORMWYRM: Build(
        COLOURINGS[Breed.STORMWYRM],
        Spine(
            "232,54 182,54 130,70 72,78 10,74 -56,74 -122,66 -184,58 -242,56 -308,60 -378,66 "
            "-450,68 -522,64 -592,58 -660,56",
            (21, 23, 28, 38, 52, 57, 46, 33, 33, 24, 17, 13, 10, 7, 5),
        ),
        heads.STORMWYRM,
        Wing(-34 + 84j, 14 + 186j, ((30, 350), (62, 246), (104, 176)), 0.85, webs.sickle),
        ridges.bolt, ridges.fin, 1.15, ridges.fork, 0.86, 1.1,
    ),
}  # fmt: skip

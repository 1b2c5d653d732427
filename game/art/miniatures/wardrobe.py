"""Who plays each role, and in what costume."""

from functools import partial

from msgspec.structs import replace

from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    LEATHER,
    PURPURE,
    SABLE,
    STEEL,
    VERT,
    shade,
)
from game.art.miniatures import headgear
from game.art.miniatures.costume import Costume
from game.art.outfits.outfit import outfit_of
from game.art.people import robes
from game.art.people.headdresses import headdress, headdress_behind
from game.art.riders.armour import livery
from game.art.things.favors import favor_colours
from game.campaign.arms import Arms, Charge, Crest, Division, Tincture
from game.campaign.face import Age, Beard, Brows, Eyes, Face, Hair, Hairstyle, Jaw, Mark, Nose, Skin
from game.campaign.knight import Coat, Harness, Knight, Look
from game.campaign.miniature import KNIGHTS, Attire, Cast, Figure, Prop, Role
from game.rules.favors import Rank

_LINEN, _RUSSET, _ROPE, _WOAD = "#f3e8cc", "#a85a34", "#d9bf8c", "#4a76cc"
_HABIT, _SACKING, _MOSS, _DUSK = "#7a5438", "#a39684", "#5d7a3a", "#4b4254"
_BLACK_STEEL = "#6a6878"
_ROYAL_ARMS = Arms(Tincture.AZURE, Division.PER_PALE, Tincture.GULES, charge=Charge.CROWN,
                   charge_tincture=Tincture.OR)  # fmt: skip
_STRANGER = Knight(
    "The Black Knight",
    Look(Arms(Tincture.SABLE, charge=Charge.WYVERN), Crest.DRAGON, Coat.BLACK),
    Face(skin=Skin.PALE, hair=Hair.BLACK, hairstyle=Hairstyle.MANE, mark=Mark.SCAR),
)
_RIVAL = Knight(
    "A proud knight",
    Look(Arms(Tincture.PURPURE, charge=Charge.BOAR), Crest.HORNS, Coat.BAY),
    Face(hair=Hair.BLACK, hairstyle=Hairstyle.SWEPT, beard=Beard.GOATEE, nose=Nose.HOOKED),
)
_ALLY = Knight(
    "A kind knight",
    Look(Arms(Tincture.VERT, charge=Charge.STAG), Crest.ANTLERS, Coat.DUN),
    Face(True, Skin.BROWN, Hair.BLACK, Hairstyle.CORONET),
)
_LADY = Face(True, Skin.PALE, Hair.GOLDEN, Hairstyle.FLOWING, age=Age.YOUNG)
# For the second, third and fourth to play one role in a picture.
_UNDERSTUDIES = (
    (Skin.BROWN, Hair.BLACK, Jaw.ROUND, Nose.BROAD),
    (Skin.PALE, Hair.RED, Jaw.POINTED, Nose.LONG),
    (Skin.OLIVE, Hair.GREY, Jaw.OVAL, Nose.HOOKED),
)
_MOTLEY = (Role.PEASANT, Role.GOODWIFE, Role.CHILD, Role.OUTLAW)  # no two dress alike


def knight_of(role: Role, cast: Cast) -> Knight | None:
    knights = (cast.hero, cast.rival or _RIVAL, cast.ally or _ALLY, _STRANGER)
    return dict(zip(KNIGHTS, knights, strict=True)).get(role)


def costume_of(figure: Figure, cast: Cast, repeat: int = 0) -> Costume:
    """`repeat` counts those before this figure who play the same role."""
    if knight := knight_of(figure.role, cast):
        usual = Attire.HELM if figure.role is Role.STRANGER else Attire.ARMOUR
        costume = _knight(knight, figure.attire or usual)
    elif figure.role is Role.LADY:
        rank = cast.rank if not repeat else (Rank.ARISTOCRAT, Rank.MERCHANT)[repeat % 2]
        return _lady(figure.face or _understudy(cast.lady or _LADY, repeat), rank)
    elif figure.role is Role.SQUIRE:
        costume = squire_of(cast.hero.look.arms)
    else:
        costume = COMPANY[figure.role]
        if repeat and figure.role in _MOTLEY:
            costume = costume._replace(coat=(_MOSS, _DUSK, _SACKING)[repeat - 1])
    return costume._replace(face=figure.face or _understudy(costume.face, repeat))


def squire_of(arms: Arms) -> Costume:
    field, contrast = livery(arms)
    return COMPANY[Role.SQUIRE]._replace(coat=field, sleeves=contrast, hem=contrast)


def _understudy(face: Face, repeat: int) -> Face:
    if not repeat:
        return face
    skin, hair, jaw, nose = _UNDERSTUDIES[repeat - 1]
    return replace(face, skin=skin, hair=hair, jaw=jaw, nose=nose)


def _knight(knight: Knight, attire: Attire) -> Costume:
    arms = knight.look.arms
    field, contrast = livery(arms)
    if attire is Attire.SHIRT:
        return Costume(knight.face, _LINEN, _LINEN, belt=_ROPE, barefoot=True)
    if attire is Attire.ROBES:
        return Costume(knight.face, field, hem=contrast, belt=GOLD, arms=arms, bell_sleeves=True)
    return Costume(
        knight.face,
        ARGENT if knight.look.harness is Harness.WHITE else field,
        STEEL,
        hem=contrast,
        arms=arms,
        helm=knight.look if attire is Attire.HELM else None,
        plate=_BLACK_STEEL if knight is _STRANGER else outfit_of(knight.look).suit.steel,
    )


def _lady(face: Face, rank: Rank) -> Costume:
    gentle = rank not in (Rank.PEASANT, Rank.TRADESWOMAN)
    return Costume(
        face,
        _MOSS if rank is Rank.PEASANT else favor_colours(rank)[0],
        hem=ARGENT if gentle else None,
        belt=GOLD if gentle else LEATHER,
        apron=None if gentle else _LINEN,
        sprigs=GOLD if gentle else None,
        hat=lambda pen: headdress(pen, rank, face.hair),
        veil=lambda pen: headdress_behind(pen, rank, face.hair),
        bell_sleeves=gentle,
        size=0.96,
    )


_QUEEN = _lady(Face(True, Skin.FAIR, Hair.AUBURN, Hairstyle.FLOWING), Rank.ROYALTY)

COMPANY = {
    Role.KING: Costume(
        Face(hair=Hair.GREY, beard=Beard.FULL, age=Age.OLD, brows=Brows.BUSHY),
        AZURE, hem=ARGENT, belt=GOLD, cloak=GULES, sprigs=GOLD, collar=headgear.mantle,
        hat=headgear.crown, tool=Prop.SCEPTRE, girth=1.1,
    ),
    Role.QUEEN: _QUEEN._replace(cloak=AZURE, collar=headgear.mantle),
    Role.BISHOP: Costume(
        Face(False, Skin.DARK, Hair.WHITE, Hairstyle.CROPPED, age=Age.OLD, jaw=Jaw.ROUND),
        ARGENT, hem=GOLD, belt=GOLD, cloak=PURPURE, sleeves=PURPURE, collar=headgear.pallium,
        hat=headgear.mitre, tool=Prop.CROSIER, bell_sleeves=True, size=0.96, girth=1.1,
    ),
    Role.MONK: Costume(
        Face(False, Skin.RUDDY, Hair.BROWN, Hairstyle.BALD, jaw=Jaw.ROUND, nose=Nose.SNUB),
        _HABIT, belt=_ROPE, collar=partial(headgear.cowl, _HABIT), bell_sleeves=True,
        barefoot=True, size=0.96, girth=1.24,
    ),
    Role.NUN: Costume(
        Face(True, Skin.OLIVE, Hair.BLACK, eyes=Eyes.WIDE),
        _DUSK, belt=_ROPE, hat=partial(headgear.wimple, SABLE), veil=partial(headgear.veil, SABLE),
        bell_sleeves=True, size=0.96,
    ),
    Role.HERMIT: Costume(
        Face(False, Skin.OLIVE, Hair.WHITE, Hairstyle.BALD, Beard.FORKED, Age.OLD, Jaw.LONG),
        _SACKING, belt=_ROPE, collar=partial(headgear.cape, _HABIT, True), tool=Prop.STAFF,
        bell_sleeves=True, barefoot=True, girth=0.94, stoop=9,
    ),
    Role.PEASANT: Costume(
        Face(False, Skin.RUDDY, Hair.FLAXEN, Hairstyle.BOB, Beard.STUBBLE, nose=Nose.BROAD),
        _RUSSET, "#6f86a8", belt=_ROPE, hat=headgear.straw_hat, tool=Prop.PITCHFORK, size=0.97,
    ),
    Role.GOODWIFE: _lady(Face(True, Skin.RUDDY, Hair.RED, jaw=Jaw.ROUND), Rank.PEASANT)._replace(
        coat=_WOAD, girth=1.12
    ),
    Role.CHILD: Costume(
        Face(hair=Hair.GOLDEN, hairstyle=Hairstyle.CURLS, age=Age.YOUNG, jaw=Jaw.ROUND,
             nose=Nose.SNUB, eyes=Eyes.WIDE, mark=Mark.FRECKLES),
        "#e0a030", _LINEN, belt=_ROPE, barefoot=True, size=0.6, girth=1.1,
    ),
    Role.MERCHANT: Costume(
        Face(False, Skin.OLIVE, Hair.BLACK, Hairstyle.BOB, Beard.SHORT, eyes=Eyes.NARROW),
        VERT, hem=_HABIT, sprigs=GOLD, collar=partial(headgear.cape, _HABIT, False),
        hat=robes.roundlet, tool=Prop.PURSE, bell_sleeves=True, girth=1.28,
    ),
    Role.SMITH: Costume(
        Face(False, Skin.BROWN, Hair.BLACK, Hairstyle.BALD, Beard.FULL, jaw=Jaw.SQUARE),
        _LINEN, _DUSK, belt=SABLE, apron=LEATHER, tool=Prop.HAMMER, girth=1.24,
    ),
    Role.MINSTREL: Costume(
        Face(hair=Hair.AUBURN, age=Age.YOUNG, jaw=Jaw.POINTED, nose=Nose.LONG, brows=Brows.PEAKED),
        GULES, VERT, GOLD, GOLD, collar=partial(headgear.cape, VERT, True), hat=headgear.fools_cap,
        tool=Prop.LUTE, girth=0.92,
    ),
    Role.HERALD: Costume(
        Face(hair=Hair.GOLDEN, beard=Beard.WHISKERS),
        AZURE, GULES, GULES, GOLD, GOLD, hat=partial(headgear.cap, SABLE, ARGENT),
        tool=Prop.TRUMPET, arms=_ROYAL_ARMS,
    ),
    Role.JUDGE: Costume(
        Face(False, Skin.BROWN, Hair.WHITE, Hairstyle.BOB, Beard.FORKED, Age.OLD),
        AZURE, hem=ARGENT, collar=robes.ermine_cape, hat=robes.doctors_cap, bell_sleeves=True,
    ),
    Role.SQUIRE: Costume(
        Face(hairstyle=Hairstyle.BOWL, age=Age.YOUNG, nose=Nose.SNUB, eyes=Eyes.WIDE),
        _WOAD, _DUSK, size=0.86, girth=0.94,
    ),
    Role.GUARD: Costume(
        Face(False, Skin.RUDDY, Hair.BROWN, Hairstyle.CROPPED, Beard.MOUSTACHE, jaw=Jaw.SQUARE),
        "#c9a866", GULES, hem=GULES, collar=partial(headgear.cape, shade(STEEL), False),
        hat=headgear.kettle_hat, tool=Prop.SPEAR, girth=1.1,
    ),
    Role.OUTLAW: Costume(
        Face(False, Skin.FAIR, Hair.BLACK, Hairstyle.CROPPED, Beard.SHORT, mark=Mark.PATCH),
        _HABIT, _DUSK, belt=SABLE, collar=partial(headgear.cape, _MOSS, True),
        hat=partial(headgear.hood, _MOSS), tool=Prop.BOW,
    ),
    Role.CRONE: Costume(
        Face(True, Skin.OLIVE, Hair.WHITE, Hairstyle.BOB, age=Age.OLD, jaw=Jaw.LONG,
             nose=Nose.HOOKED, eyes=Eyes.HOODED, mark=Mark.MOLE),
        _DUSK, belt=_ROPE, cloak=PURPURE, collar=partial(headgear.cape, PURPURE, True),
        hat=partial(headgear.hood, PURPURE), tool=Prop.STAFF, size=0.88, stoop=20,
    ),
    Role.HUNTSMAN: Costume(
        Face(False, Skin.OLIVE, Hair.BROWN, Hairstyle.BOB, Beard.GOATEE),
        "#e0a030", AZURE, collar=partial(headgear.cape, GULES, True), hat=robes.bycocket,
        tool=Prop.SPEAR,
    ),
    Role.GHOST: Costume(
        Face(False, Skin.PALE, Hair.WHITE, Hairstyle.MANE, Beard.FORKED, Age.OLD, Jaw.LONG,
             eyes=Eyes.HOODED),
        ARGENT, belt=ARGENT, cloak=ARGENT, collar=partial(headgear.cape, ARGENT, True),
        hat=partial(headgear.hood, ARGENT), bell_sleeves=True,
    ),
}  # fmt: skip

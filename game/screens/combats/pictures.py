"""The miniatures of a combat. The hero is the knight on the left, and the rival on the right."""

from msgspec.structs import replace

from game.campaign.combats.findings import Finding, How
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind
from game.campaign.face import Expression
from game.campaign.miniature import (
    Attire,
    Facing,
    Figure,
    Light,
    Miniature,
    Placed,
    Pose,
    Prop,
    Role,
    Setting,
    Spot,
)
from game.rules.sides import LEFT, RIGHT, Side, foe

_HERO, _RIVAL = _ROLES = Role.HERO, Role.RIVAL
_CHARGE = (Figure(_HERO, Pose.CHARGING), Figure(_RIVAL, Pose.CHARGING))

OPENINGS = {
    Kind.DUEL: Miniature(
        Setting.PAVILIONS,
        Light.DAWN,
        (
            Figure(_HERO, Pose.POINTING, Expression.ANGRY),
            Figure(_RIVAL, Pose.OFFERING, Expression.PROUD, holding=Prop.GAUNTLET),
        ),
    ),
    Kind.DEFENCE: Miniature(
        Setting.THRONE_ROOM,
        figures=(
            Figure(Role.LADY, Pose.PRAYING),
            Figure(_HERO, Pose.THREATENING, facing=Facing.RIGHT),
            Figure(_RIVAL, Pose.POINTING, Expression.SLY),
        ),
    ),
    Kind.EXHIBITION: Miniature(Setting.LISTS, figures=_CHARGE),
    Kind.WAR: Miniature(Setting.GATE, Light.STORM, _CHARGE),
    Kind.TRIAL: Miniature(
        Setting.HALL,
        figures=(
            Figure(_HERO, Pose.KNEELING, holding=Prop.SWORD),
            Figure(Role.JUDGE, Pose.BLESSING, Expression.STERN, holding=Prop.BOOK),
            Figure(_RIVAL, Pose.KNEELING, Expression.SLY, holding=Prop.SWORD),
        ),
    ),
    Kind.ROAD: Miniature(
        Setting.FORD,
        figures=(
            Figure(_HERO, Pose.RIDING, holding=Prop.LANCE),
            Figure(_RIVAL, Pose.REFUSING, attire=Attire.HELM),
        ),
    ),
    Kind.SKIRMISH: Miniature(
        Setting.BATTLEFIELD,
        figures=(
            Figure(Role.SQUIRE, Pose.WALKING, holding=Prop.BANNER),
            Figure(_HERO, Pose.THREATENING),
            Figure(_RIVAL, Pose.THREATENING),
            Figure(Role.GUARD, Pose.THREATENING),
        ),
    ),
}
HUNT = Miniature(
    Setting.FOREST,
    figures=(Figure(_HERO, Pose.RIDING, at=Spot.FAR_LEFT),),
    props=(Placed(Prop.HOUND, Spot.CENTRE), Placed(Prop.HART, Spot.FAR_RIGHT)),
)

_GROUNDS = {
    Kind.DUEL: Setting.PAVILIONS,
    Kind.ROAD: Setting.FORD,
    Kind.SKIRMISH: Setting.BATTLEFIELD,
}
_BEATEN = {
    How.LANCES: Pose.BOWING,
    How.UNHORSING: Pose.FALLING,
    How.BOUNDS: Pose.GRIEVING,
    How.SURRENDER: Pose.KNEELING,
}


def opening(c: Combat) -> Miniature:
    if c.parties[RIGHT].otherworldly:
        return Miniature(Setting.FORD, Light.MIST, _CHARGE)
    return OPENINGS[c.terms.kind]


def between(
    c: Combat,
    who: Side,
    own: Pose,
    theirs: Pose,
    light: Light = Light.DAY,
    holding: Prop | None = None,
) -> Miniature:
    """Both knights, on the ground where they fight. `who` is the one who may be holding."""
    figures = {who: Figure(_ROLES[who], own, holding=holding)}
    figures[foe(who)] = _other(c, foe(who), theirs)
    ground = _GROUNDS.get(c.terms.kind, Setting.LISTS)
    return Miniature(ground, light, (figures[LEFT], figures[RIGHT]))


def shrift(who: Side) -> Miniature:
    penitent = Figure(_ROLES[who], Pose.PRAYING, attire=Attire.SHIRT)
    figures = penitent, Figure(Role.HERMIT, Pose.BLESSING)
    return Miniature(Setting.HERMITAGE, Light.DUSK, figures, (Prop.HELM,))


def thanks() -> Miniature:
    lady = Figure(Role.LADY, Pose.OFFERING, Expression.GLAD, holding=Prop.KERCHIEF)
    return Miniature(Setting.GARDEN, figures=(Figure(_HERO, Pose.KNEELING, Expression.GLAD), lady))


def orders(who: Side, sound: bool) -> Miniature:
    """A leader, before the skirmish. A squire can bear only the left's banner."""
    pose, mood = (Pose.THREATENING, None) if sound else (Pose.STANDING, Expression.DOUBTFUL)
    bearer = Figure(Role.SQUIRE, mood=mood, facing=Facing.RIGHT, holding=Prop.BANNER)
    figures = (
        Figure(Role.GUARD, pose, mood, facing=Facing.RIGHT),
        Figure(Role.GUARD, pose, mood, facing=Facing.RIGHT),
        bearer if who == LEFT else Figure(Role.GUARD, pose, mood, facing=Facing.RIGHT),
        Figure(_ROLES[who], Pose.POINTING, facing=Facing.RIGHT, holding=Prop.SWORD),
    )
    return Miniature(Setting.BATTLEFIELD, Light.DAWN, figures)


def day(how: How) -> Miniature:
    """As it went for the leader."""
    won = how in (How.VICTORY, How.TRIUMPH)
    pose, mood = (Pose.REJOICING, None) if won else (Pose.WALKING, Expression.DOWNCAST)
    way = Facing.RIGHT if won else Facing.LEFT
    squire = Figure(Role.SQUIRE, pose, mood, facing=way, holding=Prop.BANNER)
    hero = Figure(_HERO, pose, mood, facing=way, holding=Prop.SWORD)
    retiring = Figure(_RIVAL, Pose.WALKING, Expression.DOWNCAST, facing=Facing.RIGHT)
    light, rival = {
        How.ROUT: (Light.STORM, Figure(_RIVAL, Pose.THREATENING, Expression.GLAD)),
        How.RETREAT: (Light.RAIN, Figure(_RIVAL, Pose.POINTING, Expression.PROUD)),
        How.VICTORY: (Light.DAY, retiring),
        How.TRIUMPH: (Light.GLORY, Figure(_RIVAL, Pose.PLEADING)),
    }[how]
    if how is How.ROUT:
        squire = Figure(Role.SQUIRE, Pose.FALLING, facing=Facing.RIGHT)
    return Miniature(Setting.BATTLEFIELD, light, (squire, hero, rival))


def ending(c: Combat, found: Finding) -> Miniature:
    winner, how = found.winner, found.how
    if c.skirmish:
        return day(how)
    if winner is None:
        pose = _BEATEN.get(how, Pose.LYING)
        return between(c, LEFT, pose, pose)
    beaten = _BEATEN.get(how, Pose.LYING)
    if how is How.DEATH:
        scene = between(c, winner, Pose.GRIEVING, beaten, Light.DUSK)
    elif how is How.UNHORSING or c.parties[winner].otherworldly:
        scene = between(c, winner, Pose.CHARGING, beaten)
    else:
        scene = between(c, winner, Pose.REJOICING, beaten, holding=Prop.SWORD if c.fight else None)
    if not c.terms.lady:
        return scene
    lady = Figure(Role.LADY, Pose.REJOICING if winner == LEFT else Pose.GRIEVING)
    light = Light.GLORY if winner == LEFT and found.innocent else scene.light
    return replace(scene, light=light, figures=(lady, *scene.figures))


def _other(c: Combat, side: Side, pose: Pose) -> Figure:
    """The otherworldly are seen in the saddle, and once beaten are only a shade."""
    if not c.parties[side].otherworldly or pose is Pose.CHARGING:
        return Figure(_ROLES[side], pose)
    return Figure(Role.GHOST, Pose.BOWING)

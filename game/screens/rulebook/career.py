"""The chapters on the sky, and on the campaign that ends there."""

from game.art.dragons import charm, portraits
from game.art.drawing.canvas import picture
from game.art.realm.labours import labour
from game.campaign.career.stakes import OWN_SHARE
from game.campaign.career.state import MONTHS
from game.campaign.miniature import Cast, Figure, Light, Miniature, Pose, Prop, Role, Setting
from game.campaign.realm import Occasion
from game.rules import sky
from game.rules.dragons import FEET_A_POINT, Breed
from game.rules.events import SKY_REPUTATION, SKY_STAKES
from game.rules.rolls import summed
from game.screens.rulebook import diagrams, emblems
from game.screens.rulebook.chapter import Chapter, Spread, painted, plus, sized, table
from game.screens.teaching.topics import Topic
from game.storage.dragons import dragons
from game.ui.blocks import Entry, Exhibit, Gallery, Heading, Leaf, Plate, Text, Title

_SEASONS = ((4, "Spring"), (7, "Summer"), (10, "Autumn"), (1, "Winter"))
_EYRIE = Miniature(Setting.PEAKS, Light.DAWN, (Figure(Role.HERO, Pose.REJOICING),), (Prop.DRAGON,))
_SETTING_OUT = Miniature(
    Setting.ROAD,
    Light.DAWN,
    (
        Figure(Role.HERO, Pose.RIDING, holding=Prop.BANNER),
        Figure(Role.SQUIRE, Pose.POINTING),
    ),
    (Prop.HOUND,),
)


def the_sky(cast: Cast) -> Chapter:
    taught = (Topic.SKY,)
    spreads = Spread(_flight(), _aloft(), taught), Spread(_dragons(), _entry(cast), taught)
    return Chapter("The sky", picture(portraits.emblem, Breed.FIREDRAKE), spreads)


def _flight() -> Leaf:
    return (
        Title("The sky"),
        Plate(picture(diagrams.flight), 200),
        Entry(
            emblems.WING,
            "*Climb.* Tap strike as each wing meets the gold one. Hold up and a beat lifts you "
            "further, or down to sink.",
        ),
        Entry(
            picture(portraits.emblem, Breed.STORMWYRM),
            "*Dive.* The gilt band on the column is the height that gives a full dive, and moves "
            "as your foe does. Below it you are slow, and above it your lance shakes.",
        ),
        Entry(
            picture(portraits.sky_badge),
            "Golden *thermals* lift you, *gusts* carry you and your lance, and *cloud* hides you.",
        ),
        Text("Then aim, guard and strike as on the ground. ◆ The throat counts as the helm."),
    )


def _aloft() -> Leaf:
    return (
        Heading("The Lists, but for these"),
        Plate(sized(picture(portraits.card, Breed.FIREDRAKE), 1.05), 196),
        Entry(
            emblems.ARMOUR,
            f"Each {FEET_A_POINT} ft of *fly speed* is +1 AC, ◆ and touch AC too.",
        ),
        Entry(
            emblems.LANCE,
            "◆ *Airspeed* is an attack bonus: half of that figure in level flight, and all of it "
            "in a full dive.",
        ),
        Entry(
            emblems.SADDLE,
            f"*The Ride DC* is {sky.SKY_RIDE_DC} + damage ÷ {sky.DAMAGE_A_POINT}, ◆ with only the "
            "damage divided. ◆ A dragon is a hard seat.",
        ),
        Entry(
            emblems.BLOOD,
            f"*A fall* is {sky.FALL_FEET} ft, and {sky.FALL_DICE}d6 lethal. ◆ A Tumble makes it "
            f"{sky.FALL_DICE - 1}d6, and a tournament’s healers raise even the slain.",
        ),
        Entry(
            picture(charm.badge, True),
            f"◆ A *feather-fall charm,* for {sky.CHARM_PRICE:,} gp, takes the harm from a fall.",
        ),
    )


def _dragons() -> Leaf:
    figures = (
        (
            picture(portraits.emblem, dragon.breed),
            dragon.name,
            f"{dragon.fly_speed} ft",
            plus(summed(dragon.edge.ac)),
            plus(dragon.airspeed(0)),
            plus(dragon.seat),
        )
        for dragon in dragons()
    )
    return (
        Heading("The dragons"),
        table("||Fly\nspeed|AC|Least\nairspeed|Ride", figures, 78),
        Text("◆ Each also climbs, dives and holds steady in its own way."),
    )


def _entry(cast: Cast) -> Leaf:
    return (
        Heading("Who may fly"),
        painted(_EYRIE, cast),
        Entry(
            emblems.LAUREL,
            f"Entry needs *{SKY_REPUTATION} reputation.* Dragon riders may still ride in horse "
            "tournaments.",
        ),
        Entry(
            emblems.PURSE,
            f"Wagers, fees and prizes are *×{SKY_STAKES},* ◆ but not bribes. ◆ A dragon is never "
            "the courtesy gift.",
        ),
        Entry(emblems.SWORD, "◆ In a duel, whoever is still aloft lands, and both fight on foot."),
    )


def the_campaign(cast: Cast) -> Chapter:
    chapters = (
        Exhibit(sized(emblems.of(Occasion.WAYSIDE), 0.8), "*Errant*\nwagers, hunts, skirmishes"),
        Exhibit(
            sized(emblems.of(Occasion.GRAND), 0.8), "*The circuit*\ntournaments, duels, trials"
        ),
        Exhibit(
            sized(emblems.of(Occasion.SKY), 0.8),
            f"*The sky*\nonce you have {SKY_REPUTATION} reputation",
        ),
    )
    verso = (
        Title("The campaign"),
        painted(_SETTING_OUT, cast, 0.85),
        Text(
            f"◆ A career is {MONTHS} months in three chapters, and ends in the king’s Grand "
            "tournament in the sky. ◆ In its tournaments all ride padded, for more hit points."
        ),
        Gallery(chapters, 92),
    )
    recto = (
        Heading("A month"),
        Gallery(tuple(Exhibit(sized(picture(labour, m), 1.5), w) for m, w in _SEASONS), 96),
        Text(
            "Rents come in, wages go out and wounds heal. Buy what you like, and then choose from "
            "what the realm offers. A loss moves the story on. Each level teaches a skill or a "
            "feat, such as *Dodge,* which is +1 AC."
        ),
        Entry(
            emblems.d20(10),
            "Any contest may be *left to the dice,* which ride as well as you have lately ridden.",
        ),
        Entry(
            emblems.PURSE,
            f"If you cannot pay a fee, *a patron* stakes you, and leaves you one part in "
            f"{OWN_SHARE} of any prize. A loss that you cannot meet is *owed.*",
        ),
        Entry(
            emblems.BLOOD,
            "*Death* comes only after a warning of sharp steel, and you may go back to the eve of "
            "it for a tenth of all that you own.",
        ),
        Entry(emblems.HOURGLASS, "Every pass and choice is *saved,* so leave when you like."),
    )
    return Chapter("Campaign", emblems.of(Occasion.COURT), (Spread(verso, recto),))

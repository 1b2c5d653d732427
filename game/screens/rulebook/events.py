"""The chapters on a tournament: its formats, its judges, its ladies and its good names."""

from game.art.drawing.canvas import Picture, picture
from game.art.people.judges import judge
from game.art.things import favors as tokens
from game.art.things import symbols, treasures
from game.campaign.combats.reckonings import CHAMPIONED, FAIR_PLAY, LARGESSE, STAYED_UP
from game.campaign.face import Expression
from game.campaign.miniature import Cast, Figure, Light, Miniature, Pose, Prop, Role, Setting
from game.campaign.tournament.bouts import BRIBERY
from game.campaign.tournament.courtesy import MERCY
from game.campaign.tournament.ladies import SURE_OF_AN_OFFER
from game.rules import bribes, reputation
from game.rules.events import EVENTS, Draw, Event
from game.rules.favors import Favor, Rank, Token
from game.rules.formats import FORMATS, Code, Format
from game.rules.judges import LANCES_FOR_A_FAVOURITE, Temperament, head_start
from game.rules.match import LANCES_FOR_UNHORSING
from game.rules.sheet import SHEETS
from game.screens.combats.pictures import thanks
from game.screens.rulebook import diagrams, emblems
from game.screens.rulebook.chapter import Chapter, Spread, painted, plus, sized, table
from game.screens.teaching.topics import Topic
from game.ui.blocks import Entry, Exhibit, Gallery, Heading, Leaf, Plate, Text, Title

_TAUGHT = (Topic.TOURNAMENT,)
_FORFEIT = Miniature(
    Setting.PAVILIONS,
    figures=(
        Figure(Role.HERO, Pose.SPEAKING, Expression.PROUD),
        Figure(Role.RIVAL, Pose.OFFERING, Expression.DOWNCAST, holding=Prop.HELM),
    ),
    props=(Prop.HORSE,),
)
_CUP_GIVEN = Miniature(
    Setting.LISTS,
    Light.GLORY,
    (
        Figure(Role.HERO, Pose.KNEELING, Expression.GLAD),
        Figure(Role.QUEEN, Pose.OFFERING, holding=Prop.CUP),
        Figure(Role.HERALD, holding=Prop.TRUMPET),
    ),
)
_AT_COURT = Miniature(
    Setting.THRONE_ROOM,
    figures=(
        Figure(Role.HERALD, holding=Prop.TRUMPET),
        Figure(Role.HERO, Pose.KNEELING, Expression.GLAD),
        Figure(Role.KING, Pose.BLESSING, Expression.GLAD),
    ),
)


def formats(cast: Cast) -> Chapter:
    spreads = (
        Spread(_matches(cast), _events(), _TAUGHT),
        Spread(_grand(cast), _courtesy(cast), _TAUGHT),
    )
    return Chapter("Formats", picture(treasures.grand_cup), spreads)


def _matches(cast: Cast) -> Leaf:
    def terms(match: Format) -> tuple[str, int, str, str]:
        fall = "ends it" if match.fall_stops else "repeats" if match.repeat_bonus else "scores"
        price = "none" if match.bribe_price is None else f"×{match.bribe_price}"
        return match.title, match.passes, "wins it" if match.fall_wins else fall, price

    first, later = LANCES_FOR_UNHORSING, LANCES_FOR_UNHORSING + 1
    return (
        Title("Formats"),
        Plate(picture(diagrams.bracket, cast.hero.look), 170),
        table(
            "Match|Passes|A fall|Bribes",
            (terms(match) for match in FORMATS.values() if match.code is Code.LISTS),
        ),
        Text(
            "Where a fall *ends it,* points decide. Where it *repeats,* each unhorsing after your "
            f"first earns one more (◆ {first}, {later}, {later}, and no higher). An elimination’s "
            "semi-final is ridden as its final is."
        ),
    )


def _events() -> Leaf:
    def terms(event: Event) -> tuple[str, int, str, str]:
        prizes = "wager" if event.friendly else ", ".join(map(str, event.prizes))
        name = (
            "Friendly" if event.friendly else "Grand" if event.cut < event.field else "Elimination"
        )
        return name, event.field, "{:,}–{:,}".format(*event.fees), prizes

    places = enumerate(("First", "Second", "Third", "Fourth"), 1)
    return (
        Heading("Events and prizes"),
        Gallery(tuple(Exhibit(sized(picture(treasures.cup, n), 0.9), w) for n, w in places), 116),
        table("Event|Field|Fee, gp|Prizes", map(terms, EVENTS.values()), 26),
        Entry(
            emblems.PURSE,
            "*Prizes* are multiples of the fee. Take yours in gold, or as an item of that worth.",
        ),
        Entry(
            picture(treasures.cup, 3),
            "◆ Beaten semi-finalists *ride off* for third place, under semi-final rules.",
        ),
        Entry(
            emblems.HOURGLASS,
            "A tournament lasts several days, and *wounds* go with you from match to match.",
        ),
    )


def _grand(cast: Cast) -> Leaf:
    grand = EVENTS["grand"]
    qualifiers = [each for each in grand.rounds if each.draw is Draw.QUALIFIER]

    def ridden(day: int) -> str:
        titles = [each.title for each in grand.rounds if each.day == day]
        if day <= qualifiers[-1].day:
            return f"{len(titles)} qualifiers"
        return ", ".join(titles[:: max(1, len(titles) - 1)]).replace(", ", " to ").capitalize()

    return (
        Heading("The Grand tournament"),
        painted(_CUP_GIVEN, cast, 0.74),
        Text(
            f"Each of {grand.field} knights rides {len(qualifiers)} qualifiers, drawn by lot, and "
            f"the best {grand.cut} go on. ◆ No foe is met twice. ◆ Knights rank by wins, then "
            f"lances, then unhorsings, then lot, and 1 meets {grand.cut}."
        ),
        table("Day|Is ridden", ((day, ridden(day)) for day in range(1, grand.rounds[-1].day + 1))),
        Text("Any bout may be ridden, watched, or left to the dice."),
    )


def _courtesy(cast: Cast) -> Leaf:
    return (
        Heading("The courtesy gift"),
        painted(_FORFEIT, cast, 0.86),
        Text(
            "A fall costs a forfeit, most often armour or horse. ◆ It is owed once a match, in "
            "tournaments, and the victor chooses."
        ),
        Entry(emblems.PURSE, "*Sell it back,* as good manners ask, ◆ at half its worth."),
        Entry(picture(symbols.padlock), f"*Keep it,* for {plus(reputation.WITHHELD)} reputation."),
        Entry(picture(symbols.open_hand), f"◆ *Forgive it,* for {plus(MERCY)} virtue."),
        Text("◆ The host lends plain kit for whatever is lost."),
    )


def judges(cast: Cast) -> Chapter:
    def terms(temperament: Temperament) -> bribes.Terms:
        return bribes.Terms(SHEETS["knight"], temperament, FORMATS["elimination"])

    def quirk(temperament: Temperament) -> str:
        if temperament is Temperament.BIASED:
            return f"◆ {plus(LANCES_FOR_A_FAVOURITE)} lance to a favourite"
        harder = terms(temperament).dc(1) - common.dc(1)
        return f"◆ {plus(harder)} DC" if harder else "has his price"

    common = terms(Temperament.CYNICAL)
    bench = (
        Exhibit(sized(picture(judge, each), 0.42, 92j), f"*{each.capitalize()}*\n{quirk(each)}")
        for each in Temperament
    )
    verso = (
        Title("Judges and bribes"),
        Gallery(tuple(bench), 124),
        Text(
            f"Before a match you may find the judge, with Gather Information at DC "
            f"{bribes.SEARCH_DC}, and make an offer, with Diplomacy. Success adds its lances to "
            "that match. ◆ You have one try, and pay only if he accepts."
        ),
        Text(
            f"Failure is a refusal. Failure by {bribes.EXPOSED_BY} or more is made public: "
            f"{plus(bribes.DISHONOR)} on Charisma checks with locals for "
            f"{bribes.DISHONOR_MONTHS} months."
        ),
        Entry(
            picture(symbols.padlock),
            "◆ Exposure by an honest judge, or a second exposure, is *jail:* the event is "
            "forfeit, and a month is lost.",
        ),
        Entry(emblems.PURSE, "◆ Rivals bribe too. No judge can be bought in a friendly."),
    )
    sums = (
        (
            picture(treasures.coins, points - 1),
            common.price(points),
            common.dc(points),
            plus(points),
        )
        for points in bribes.POINTS
    )
    recto = (
        Heading("The price of a lance"),
        table("|Gold, gp|Diplomacy DC|Lances", sums, 28),
        Text(
            f"◆ Each earlier bribe at the event is {plus(bribes.EARLIER_BRIBE_DC)} DC, and each "
            f"costs {-BRIBERY.value} virtue. ◆ A match’s multiplier changes the price alone. "
            "◆ No bribe undoes an outright win, a knock-out or a surrender."
        ),
    )
    return Chapter("Judges", emblems.SCALES, (Spread(verso, recto, _TAUGHT),))


def favors(cast: Cast) -> Chapter:
    def gifts(rank: Rank) -> list[str | Picture]:
        each = [Favor(rank, token) for token in Token]
        cells = ((picture(tokens.token, favor), f"*{plus(favor.bonus)}*") for favor in each)
        return [rank.capitalize(), *(cell for two in cells for cell in two)]

    verso = (
        Title("Favors"),
        painted(thanks(), cast),
        Text(
            "Ladies favor knights who crusade for them, or show bravery, loyalty, justice or "
            "honor outside the lists (◆ tallied as *virtue,* which sets how often they come and "
            f"from how high a rank). ◆ At {SURE_OF_AN_OFFER} virtue one comes before every match."
        ),
        Text(
            "A favor lasts one whole match. You wear one, and *the first that you accept binds* "
            "you: a later offer must be refused, even the queen’s."
        ),
    )
    recto = (
        Heading("Pick one of her three tokens"),
        Plate(picture(diagrams.ladies), 92),
        table("Her rank||Touch\nAC||Ride||Damage", map(gifts, Rank), 38),
        Text("◆ Lance damage is added once, after the doubling."),
        Entry(
            emblems.DOVE,
            "Defending a lady’s honor earns a *lasting favor,* for every match. ◆ It is a third "
            "of her bonus, rounded up, and one is worn beside the other kind.",
        ),
    )
    art = picture(tokens.token, Favor(Rank.NOBILITY, Token.HANDKERCHIEF))
    return Chapter("Favors", art, (Spread(verso, recto, _TAUGHT),))


def good_name(cast: Cast) -> Chapter:
    deeds = (
        ("Win a match", reputation.WIN),
        ("Every third loss", reputation.THIRD_LOSS),
        ("Surrender", reputation.SURRENDER),
        ("Withhold the courtesy gift", reputation.WITHHELD),
        ("Stay mounted against a foe on foot", STAYED_UP),
        ("◆ A foul", reputation.FOUL),
    )
    verso = (
        Title("Reputation"),
        painted(_AT_COURT, cast),
        table("Deed|Reputation", ((deed, plus(worth)) for deed, worth in deeds), 28),
    )
    standing, ridden = 14, 3
    added = head_start(standing)
    example = (
        (emblems.BROKEN, f"lances ridden\n{ridden}"),
        (emblems.LAUREL, f"{standing} reputation\n{added}"),
        (emblems.SCALES, f"the score\n{ridden + added}"),
    )
    recto = (
        Heading("A head start"),
        Plate(picture(diagrams.reckoned, example), 104),
        Text(
            "The judge adds *a third* of each knight’s reputation to that knight’s score. ◆ It is "
            "read once, as the event opens, and shown before the first pass. ◆ Fields are drawn "
            "from knights of like standing."
        ),
        Text("Reputation also decides who is the king’s favourite, and who may joust in the sky."),
        Text(
            "◆ The opinion of *locals* tells on bribes and in the forest, and that of "
            "*countrymen* on ransoms, calls to yield and suits at court."
        ),
        Heading("Virtue"),
        Text("◆ Virtue is another tally, and it is what ladies look for."),
        table(
            "Deed|Virtue",
            (
                ("Stand for a lady, and never yield", plus(CHAMPIONED)),
                ("Forgive a ransom", plus(LARGESSE)),
                ("Forgive a forfeit", plus(MERCY)),
                ("Dismount for a foe on foot", plus(FAIR_PLAY)),
                ("Offer a bribe", plus(BRIBERY)),
            ),
        ),
    )
    return Chapter("Reputation", emblems.LAUREL, (Spread(verso, recto, _TAUGHT),))

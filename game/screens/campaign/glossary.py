"""What each of a knight's figures does, for a player who has never met a d20."""

from typing import NamedTuple

from game.art.drawing.canvas import Picture, picture
from game.art.hunt import emblems as hunting
from game.art.realm.emblems import emblem
from game.art.things import badges, contrivances, items, symbols, treasures
from game.campaign.career.steps import Option
from game.campaign.realm import Occasion
from game.rules.events import SKY_REPUTATION
from game.rules.kit import Kind


class Gloss(NamedTuple):
    art: Picture
    gain: str  # what more of it brings
    rule: str


GLOSSARY = {
    "Attack": Gloss(
        picture(items.item, Kind.LANCE),
        "more of your blows land",
        "Added to your d20, with your aim and timing, against the foe’s armour class.",
    ),
    "Damage": Gloss(
        picture(items.item, Kind.SWORD),
        "your blows fall harder",
        "Added to every blow. A harder blow breaks more lances, and empties more saddles.",
    ),
    "AC": Gloss(
        picture(items.item, Kind.ARMOUR),
        "fewer blows hurt you",
        "Armour class. An attack below it neither wounds you nor shakes your seat.",
    ),
    "Touch AC": Gloss(
        picture(items.item, Kind.HELM),
        "more blows miss you altogether",
        "An attack below it meets only the air, and breaks no lance on you.",
    ),
    "Ride": Gloss(
        picture(items.item, Kind.SADDLE),
        "you keep your seat when struck",
        "Added to your d20 whenever a blow hurts you. Fall short, and you are unhorsed.",
    ),
    "Tumble": Gloss(
        picture(badges.again),
        "falls hurt you less often",
        "Rolled as you fall, to land unhurt. Heavy armour makes it harder.",
    ),
    "Hit points": Gloss(
        picture(symbols.blood),
        "you bear more blows",
        "When your wounds pass them, you are knocked out.",
    ),
    "Level": Gloss(
        picture(treasures.cup),
        "you grow with experience",
        "Each one brings hit points, a better seat, and a skill of your choice.",
    ),
    "Jousting": Gloss(
        picture(emblem, Occasion.WAYSIDE),
        "you sit firmer by the wayside",
        "Rolled to stay in the saddle when sharp lances meet on the road.",
    ),
    "Tactics": Gloss(
        picture(emblem, Occasion.SKIRMISH),
        "you win more skirmishes",
        "Rolled to lead your followers in a skirmish. Each one who turns out adds to it.",
    ),
    "Luck": Gloss(
        picture(hunting.horn),
        "you hunt better",
        "Rolled to find a beast and to run it down.",
    ),
    "Pure": Gloss(
        picture(emblem, Occasion.SHRINE),
        "heaven helps you against marvels",
        "Rolled to pray against the otherworld. Only a knight who began Pure has it.",
    ),
    "Persuasion": Gloss(
        picture(badges.quill),
        "you talk your way through",
        "Rolled at court, in tales, over a ransom, and to make a foe yield. Your name tells on it.",
    ),
    "Gather Information": Gloss(
        picture(symbols.eye),
        "you find a judge to bribe",
        "Rolled to find the judge before a match, if you mean to bribe him.",
    ),
    "Diplomacy": Gloss(
        picture(symbols.scales),
        "judges take your gold",
        "Rolled to make a judge take your gold, and hold his tongue.",
    ),
    "Leadership": Gloss(
        picture(contrivances.bell, 0),
        "more will follow you",
        "No more followers than this will turn out for you. Dishonor lowers it.",
    ),
    "Reputation": Gloss(
        picture(symbols.laurel),
        "judges give you a head start",
        f"Won in matches. It sets your rank, and at {SKY_REPUTATION} a dragon will bear you.",
    ),
    "Virtue": Gloss(
        picture(symbols.dove),
        "greater ladies offer you favors",
        "Won by mercy, alms and pilgrimage, and lost by bribes.",
    ),
    "Followers": Gloss(
        picture(hunting.spear),
        "you take more plunder",
        "They fight beside you in a skirmish, and draw wages every month.",
    ),
    "Hounds": Gloss(
        picture(hunting.hound),
        "you bring home more",
        "They help in the chase, and pull down the quarry.",
    ),
}


def gains(option: Option) -> str:
    """One sentence on what comes of the figures that it raises."""
    found = "; ".join(GLOSSARY[name].gain for name in option.raises)
    return f"{found.capitalize()}." if found else ""

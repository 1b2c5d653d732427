"""What is particular to a kind of match, in words for the player."""

from game.rules.formats import Code, Dodging, Ending
from game.rules.match import Match
from game.rules.sky import FALL_DICE, FALL_FEET

ENDINGS = {
    Ending.ANY_FALL: "Nothing is scored. You ride until someone falls, and then draw swords.",
    Ending.LONE_FALL: "Nothing is scored. It ends at a yield, or when just one of you falls.",
    Ending.POINTS: "A broken lance scores 1, on helm or body alike, and an unhorsing 3.",
}


def particulars_of(match: Match) -> tuple[tuple[str, str], ...]:
    """A heading and a sentence for each way in which it differs from a match in the Lists."""
    format = match.format
    field, road = format.code is Code.FIELD, format.code is Code.ROAD
    particulars = (
        (format.code is not Code.LISTS or not format.scored, format.title, ENDINGS[format.ending]),
        (
            match.cause is not None,
            "Heaven’s judgement",
            "If the lady is innocent, heaven helps her champion, whose dice are veiled.",
        ),
        (
            field,
            "The Field",
            "The more a blow beats the AC by, the harder the seat. A 1 or a 20 shatters the lance.",
        ),
        (
            field and format.sharp,
            "Sharp lances",
            "Every wound is lethal. At 0 hit points a knight is down, and at −10 dead.",
        ),
        (
            format.dodging is Dodging.FOUL,
            "Honor",
            "To dodge once guards lock, or to strike the horse, is a foul: −1 reputation each.",
        ),
        (
            format.sky,
            "The sky",
            f"A fall is {FALL_FEET} feet: {FALL_DICE}d6 lethal, without a charm.",
        ),
        (
            road,
            "All-out",
            "Whoever is struck must make a saving roll, or fall and take the foe’s whole total.",
        ),
    )
    return tuple((heading, sentence) for holds, heading, sentence in particulars if holds)

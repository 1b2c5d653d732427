"""What is known of a foe."""

from game.art.drawing.canvas import picture
from game.art.drawing.palette import INK, VERT
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import depth_of, italic, paragraph, write
from game.art.things import symbols
from game.campaign.knight import Knight
from game.campaign.rivals import Rival
from game.campaign.tournament.entrants import Entrant
from game.campaign.words import signed
from game.ui import cards
from game.ui.likeness import likeness

_MEASURE, _HEADING = 212, 23  # of a leaflet's notes


def hands_and_gear(entrant: Entrant | Rival) -> str:
    if rival := _rival(entrant):
        return f"{rival.skill} hands, {rival.sheet}’s gear"
    assert isinstance(entrant, Entrant)
    return f"handicap {signed(entrant.handicap)}" if entrant.handicap else "your own hands"


def _rival(entrant: Entrant | Rival) -> Rival | None:
    return entrant if isinstance(entrant, Rival) else entrant.rival


def _notes(entrant: Entrant | Rival) -> tuple[tuple[str, str], ...]:
    rival = _rival(entrant)
    return (
        (("Habit", rival.ways), ("Tell", rival.tell), ("Weakness", rival.weakness)) if rival else ()
    )


def notes(pen: Pen, entrant: Entrant) -> None:
    """Hangs from the origin."""
    for index, (title, sentence) in enumerate(_notes(entrant)):
        y = 52j * index
        with pen.at(y - 272 + 14j, scale=0.32):
            (symbols.hourglass, symbols.eye, symbols.open_hand)[index](pen)
        letter(pen, y - 248 + 20j, title, 13, align=0)
        paragraph(pen, y - 138 + 10j, italic(sentence, 18, INK), 440, align=0)


def sitting(pen: Pen, title: str, knight: Knight) -> None:
    """The head of a leaflet."""
    letter(pen, -292j, title, 16, within=216)
    face = picture(cards.placed, picture(likeness, knight, Expression.CALM, 0.66, -1), 84j)
    cards.window(pen, -194j, 176 + 164j, VERT, face)
    letter(pen, -86j, knight.name, 13, within=216)


def leaflet(pen: Pen, entrant: Entrant | Rival, title: str = "Your foe", foot: float = 310) -> None:
    """The same on a narrow page, about its centre. Its type is as large as will end by `foot`."""
    sitting(pen, title, entrant.knight)
    write(pen, -64j, italic(hands_and_gear(entrant), 16), align=0.5, within=220)
    notes, y = _notes(entrant), -34.0
    for size in (18, 17, 16):
        runs = [italic(sentence, size, INK) for _, sentence in notes]
        spare = foot - y - depth_of(runs, _MEASURE, _HEADING) + _HEADING
        if spare > 2 * size:
            break
    for (title, _), run in zip(notes, runs, strict=True):
        letter(pen, y * 1j, title, 12)
        paragraph(pen, (y + _HEADING) * 1j, run, _MEASURE)
        y += depth_of([run], _MEASURE, _HEADING) + min(36, spare / len(notes))

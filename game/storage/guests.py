"""The player's own knights, who take challenges and ride in tournaments."""

from game.campaign.rivals import Rival
from game.rules.dice import Dice
from game.rules.events import Event
from game.storage.content import rivals
from game.storage.writings import own_writings


def guests() -> tuple[Rival, ...]:
    """Looks at the disk, so it is not for the main thread."""
    return sum((writing.knights for writing in own_writings().values()), ())


def invited(event: Event, people: int, dice: Dice) -> list[Rival]:
    """Guests have the first places in a field. A wager's one rival may be anybody."""
    own = guests()
    if event.friendly or not own:
        return [*own, *rivals()]
    places = max(0, event.field - people - len(own))
    return [*own, *dice.shuffled(rivals(), "asked")[:places]]

"""The last page of a combat: who won, and what it has done to each knight."""

from collections.abc import Iterator

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import AZURE, GREEN_INK, INK, PAPER, RUBRIC, Colour
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.things import badges, favors, symbols, treasures
from game.campaign.combats.findings import How, finding
from game.campaign.combats.reckonings import Reckoning, reckoning
from game.campaign.combats.state import Combat
from game.campaign.realm import Occasion
from game.campaign.words import signed
from game.rules.rolls import Modifiers, summed
from game.rules.sides import SIDES, Side
from game.screens.combats import pictures, words
from game.screens.combats.affair import Affair
from game.screens.combats.entries import Entry, column, depth
from game.screens.combats.page import CombatPage, caption
from game.screens.replays.again import watching
from game.screens.tournament.words import gold, listed
from game.ui import panels
from game.ui.likeness import name_label, sitter
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import buttons

_COLUMN = 284 + 334j
_CROWDED = 205  # deeper entries leave no room for the knight's crest


class Ending(CombatPage):
    def __init__(self, affair: Affair) -> None:
        super().__init__(affair)
        self.leaving = affair.host.onward(self.c)[-1].title.lower()

    def shown(self) -> None:
        winner, players = finding(self.c).winner, self.affair.reins.sides
        tune = "victory" if winner in players or not players else "defeat"
        self.app.sound.play(f"trumpet-{'draw' if winner is None else tune}")

    def back(self) -> None:
        """By the host's last way."""
        if leave := self.affair.host.onward(self.c)[-1].do:
            leave()

    def compose(self) -> Iterator[Part]:
        c, found = self.c, finding(self.c)
        yield from self.opened(words.headline(c, found))
        yield Laid(MIDDLE + 264j, self.painted(pictures.ending(c, found), 1.06))
        yield Laid(MIDDLE + 512j, picture(caption, words.story(c, found)))
        for side in SIDES:
            yield from _account(c, side)
        first, *rest = self.affair.host.onward(c)
        ways = [first, *watching(self.app, self.affair.recorder.latest), *rest]
        yield from buttons(MIDDLE + 618j, 284 + 60j if len(ways) < 3 else 184 + 52j, ways)


def _account(c: Combat, side: Side) -> Iterator[Laid]:
    x, knight, own = MIDDLE - heading(side) * 470, c.parties[side].knight, reckoning(c, side)
    yield Laid(x + panels.CENTRE.imag * 1j, picture(panels.panel, 312 + 654j, PAPER))
    yield Laid(x + 139j, picture(panels.niche, 312 + 250j, AZURE if own.won else panels.WINE))
    glad = own.won and own.finding.how is not How.DEATH
    if glad:
        yield Laid(x + 150j, picture(panels.glory, 104))
    mood = Expression.GLAD if glad else Expression.CALM if own.dead else Expression.DOWNCAST
    seated = sitter(x + 262j, knight, mood, 0.92, heading(side))
    yield Laid(seated.at, seated.blinking) if own.dead and seated.blinking else seated
    yield Laid(x + 250j, picture(name_label, knight, 292))
    entries = tuple(_entries(c, side, own))
    yield Laid(x + 324j, picture(column, _COLUMN, entries))
    if depth(entries, _COLUMN.real) < _CROWDED:
        yield Laid(x + 584j, picture(panels.achievement, knight.look))


def _entries(c: Combat, side: Side, own: Reckoning) -> Iterator[Entry]:
    yield _wounds(own, c.parties[side].sheet.hit_points)
    for change in own.gold:
        yield _gold(change.value, change.name)
    if own.tenth:
        yield _gold(own.tenth, "a tenth of the loser’s assets")
    yield from _tally(picture(symbols.laurel), "reputation", own.reputation)
    yield from _tally(picture(symbols.dove), "virtue", own.virtue)
    for each in own.standings:
        title = f"{signed(each.charisma)} with countrymen"
        also = ", and on Leadership" * bool(each.leadership)
        why = f"for {each.months} months{also}: {each.name}"
        yield Entry(picture(badges.gate), title, why, _ink(each.charisma))
    if own.lasting:
        art = picture(favors.token, own.lasting)
        yield Entry(art, "A lasting favor", words.lasting_gift(own.lasting), GREEN_INK)
    shrine = picture(emblem, Occasion.SHRINE)
    if own.unshriven:
        yield Entry(shrine, "Pure has failed", "no new try until shriven", RUBRIC)
    elif c.shriven[side]:
        yield Entry(shrine, "Shriven", "Pure may be tried again", GREEN_INK)


def _wounds(own: Reckoning, whole: int) -> Entry:
    lethal, nonlethal = own.wounds.lethal, own.wounds.nonlethal
    borne = [f"{lethal} lethal"] * bool(lethal) + [f"{nonlethal} nonlethal"] * bool(nonlethal)
    left = f"{max(0, whole - own.wounds.total)} of {whole} hit points"
    told = f"wounds: {', '.join(borne)}" if borne else "without a scratch"
    return Entry(
        picture(symbols.blood), "Slain" if own.dead else left, told, RUBRIC if own.dead else INK
    )


def _gold(amount: int, why: str) -> Entry:
    return Entry(picture(treasures.purse), "+" * (amount > 0) + gold(amount), why, _ink(amount))


def _tally(art: Picture, name: str, changes: Modifiers) -> Iterator[Entry]:
    if changes:
        total = summed(changes)
        why = listed(changes) if len(changes) > 1 else changes[0].name
        title = f"{signed(total)} {name}" if total else f"{name.capitalize()} unchanged"
        yield Entry(art, title, why, _ink(total))


def _ink(change: int) -> Colour:
    return GREEN_INK if change > 0 else RUBRIC if change else INK

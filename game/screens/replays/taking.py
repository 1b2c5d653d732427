"""Taking over a replay: a contest of its own, which begins as the recorded one then stood."""

from functools import partial

from game.arena.computer import Computer
from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.replays.contests import of_combat, taken_over
from game.campaign.replays.replay import Replay, cut
from game.rules.sides import SIDES, Pair, Side, both
from game.screens.bout import Fixture
from game.screens.combats.affair import Host
from game.screens.combats.order import affair
from game.screens.replays import words
from game.screens.series import Series
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.venues import level_of
from game.ui import cards
from game.ui.question import Question
from game.ui.ways import Way


def sides(app: App, viewer: Screen, replay: Replay, chapter: int) -> Screen:
    """Asks whose saddle is to be taken."""

    def begin(players: Pair[bool]) -> None:
        app.pop(then=partial(contest, app, replay, chapter, players))

    def alone(side: Side) -> Way:
        knight, players = replay.knights[side], both(lambda each: each == side)
        helm = picture(badges.crested_helm, knight.look)
        art = picture(cards.placed, helm, 46j, 1.05, 1 - 2 * side)
        hint = f"Ride as {knight.name}. The dice will fall as they did."
        own = replay.players == players
        return Way(knight.called, art, hint, partial(begin, players), preferred=own)

    helms = picture(badges.rival_helms, *(knight.look for knight in replay.knights))
    hint, hotseat = "A player to each knight. The dice will fall as they did.", all(replay.players)
    pair = Way("Two players", helms, hint, partial(begin, (True, True)), preferred=hotseat)
    heading = f"Who takes over at {words.chapter(replay, chapter)}?"
    return Question(app, viewer, heading, [*map(alone, SIDES), pair])


def contest(app: App, replay: Replay, chapter: int, players: Pair[bool]) -> Screen:
    """In the oven."""
    level, earlier = level_of(replay.venue), cut(replay, chapter)
    if replay.challenge:
        leave = Way("Leave", picture(badges.gate), "Back to the replay.", app.pop)
        c = taken_over(replay, chapter, players)
        begun = affair(app, c, level, Host(lambda _: [leave]))
        begun.recorder.follow(earlier, of_combat(c, begun.venue))
        return begun.screen()
    match = replay.before(chapter)
    standard = Computer.standard("average")
    riders = both(lambda side: None if players[side] else replay.riders[side] or standard)
    return Series(app, Fixture(level, replay.knights, riders, match), earlier).joust()

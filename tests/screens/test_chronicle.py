import pytest
from msgspec.structs import replace

from game.campaign.career import steps
from game.campaign.career.contests import mannerly
from game.campaign.career.steward import obey
from game.campaign.chronicle.highlights import highlights
from game.campaign.tournament import marshal
from game.campaign.tournament import steps as lists
from game.rules.sides import LEFT
from game.screens.campaign.holding import all_held
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.session import HeroPage
from game.screens.chronicle.library import Library
from game.screens.chronicle.pageant import Pageant
from game.screens.chronicle.reading import Reading, Section
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.highlights import Highlights
from game.screens.replays.viewer import Viewer
from game.storage import parts, volumes
from game.storage.replays import UNFINISHED, read_replay
from game.storage.saves import find
from game.storage.sharing import exports
from game.storage.shelf import campaign_folders
from game.storage.volumes import Volume, open_volume
from tests.campaign.career.lives import WORLD
from tests.campaign.chronicle.books import lived
from tools import pilot


def shelved(volume, snapshot=None):
    campaign = volumes.branch(volume, snapshot or volume.snapshot)
    campaign.save()
    campaign.close()
    return campaign.folder


@pytest.fixture
def folder():
    return shelved(lived()[1])


def shown(game):
    book = game.on(Reading)
    return book.entries[book.order[book.opened].entry]


def reach(game, words, press):
    """Down through the choices, and then the key or button that chooses."""
    choices = game.screen.menu.choices
    ahead = choices.index(game.choice(words)) - choices.index(game.screen.menu.focus)
    for _ in range(ahead % len(choices)):
        press("DOWN")
    press("CHOOSE")


def keys(game):
    return lambda name: game.press({"CHOOSE": "SPACE"}.get(name, name))


def pad(game):
    return lambda name: game.button({"CHOOSE": "A"}.get(name, f"DPAD_{name}"))


@pytest.mark.parametrize("device", [keys, pad])
def test_one_kind_of_event_is_followed_to_its_match(play, folder, device):
    game = play("replay", str(folder))
    press = device(game)
    reach(game, "Kinds", press)
    reach(game, "Wayside challenges", press)
    assert shown(game).kind == "wayside"
    encounter = shown(game).encounters[0]
    press("CHOOSE")
    assert game.on(Viewer).replay.id == encounter.replay
    game.press("ESCAPE")
    while game.screen.order[game.screen.opened].section is Section.DEEDS:
        assert shown(game).kind == "wayside"
        press("RIGHT")
    assert game.screen.opened == game.screen.first_of(Section.KINDS)


def test_the_rivals_run_on_overleaf_and_only_those_met_can_be_followed(play):
    game = play("replay", str(shelved(lived(2)[1])))
    game.pick("Rivals")
    book, first = game.on(Reading), game.screen.opened
    named = {peer.name for peer in book.career.field}
    met = {foe for entry in book.entries if entry.page.who == 0 for foe in entry.foes} & named
    assert len(book.menu.choices) - len(book.tabs()) == len(met) < len(named) - 1
    portrait = book.menu.focus.at
    game.point(game.choice("Rivals").at)
    game.press("SPACE")
    assert book.menu.focus.at == portrait
    game.press("RIGHT")
    assert book.opened == first
    game.press("RIGHT", "RIGHT")
    assert book.opened == first + 1
    game.press("SPACE")
    assert shown(game).page.who == 1


def test_a_book_for_two_has_every_table_and_a_calendar_that_keys_can_cross(play):
    game = play("replay", str(shelved(lived(2)[1])))
    book = game.on(Reading)
    game.pick("End")
    while book.opened < len(book.order) - 1:
        game.click(600 + 30j)
    assert [spread.section for spread in book.order[-4:]] == [Section.COACH] * 4
    game.pick("Years")
    game.press("RIGHT", "SPACE")
    assert shown(game) is [entry for entry in book.entries if entry.page.topic == "event"][1]


def test_riding_again_begins_a_new_campaign_on_that_eve(play, folder):
    game = play()
    game.pick("Continue", "Book", "Years")
    game.press("RIGHT", "SPACE")
    entry = shown(game)
    game.pick("Ride again from here", "Ride again")
    assert game.on(RealmMap).career.month == entry.page.month
    assert len(game.app.screens) == 2
    assert find(folder).snapshot == lived()[1].snapshot
    (branch,) = {*campaign_folders()} - {folder}
    assert len(find(branch).career.pages) == entry.eve.page


def test_a_ridden_match_is_in_the_book_and_can_be_taken_over(play):
    snapshots, volume = lived()
    eve = next(each for each in snapshots if isinstance(each.career.step, steps.Jousting))
    t = eve.career.step.contest
    while t.step != lists.Joust():
        t, _ = marshal.obey(t, mannerly(t))
    elder = shelved(volume, replace(eve, career=obey(eve.career, steps.Play(t), WORLD)))
    game = play(step=150)
    game.pick("Continue", "Ride", "Ride")
    list(pilot.ride_pass(game, {LEFT: pilot.keys(game)}))
    if not game.on(Joust).match.outcome:
        game.press("ESCAPE")
        game.pick("To the dice")
    game.app.close()
    all_held(game.app)[-1].close()
    (summary,) = find(elder).snapshot.chronicle.ongoing.filed
    game = play()
    game.pick("Continue")
    game.pick("To the dice")
    book = game.on(HeroPage).session.chronicle()
    encounter = next(each for each in book.entries[-1].encounters if each.replay == summary.id)
    assert encounter.performance.strikes == (0,)
    game.app.push(book)
    game.settle()
    if len(book.entries[-1].encounters) > 1 or book.entries[-1].draw:
        game.pick("The matches")
    game.pick("Watch it again")
    viewer = game.on(Viewer)
    ridden, last = viewer.replay.match, viewer.replay.pass_count - 1
    viewer.head.seek(viewer.programme.start_of(last))
    game.press("R")
    game.pick("Take over", "Ride again")
    while not isinstance(game.screen, Joust):
        game.pick("Ride")
    assert game.on(Joust).match.passes == ridden.passes[:last]
    draft = all_held(game.app)[-1].folder / parts.REPLAYS / UNFINISHED
    assert read_replay(draft).passes == viewer.replay.passes[:last]
    assert open_volume(elder).parts.replay(summary.id).match == ridden


def test_a_career_plays_itself_past_a_damaged_match(play):
    snapshots, volume = lived()
    early = next(
        each for each in snapshots if len({e.page for e in each.chronicle.encounters}) == 2
    )
    folder = shelved(volume, early)
    game = play("replay", str(folder), step=180)
    book = game.on(Reading)
    spoilt, *sound = (each for _, each in highlights(book.entries) if each)
    (folder / parts.replay_name(spoilt.replay)).write_bytes(b"")
    game.press("SPACE")
    pageant, seen = game.on(Pageant), set()
    order = pageant.order
    while game.screen is not book:
        seen.add(game.screen)
        game.screen.advance(5000)
        game.settle()
    assert sum(isinstance(screen, Highlights) for screen in seen) == len(sound) > 0
    assert order[pageant.opened].section is Section.FORTUNES
    book.turn_to(
        book.spread_of(next(n for n, e in enumerate(book.entries) if spoilt in e.encounters))
    )
    game.settle()
    if book.entries[book.order[book.opened].entry].draw:
        game.pick("The matches")
    game.pick(spoilt.foe.name)
    game.on(FileNotice)


def test_a_copy_for_a_friend_stands_in_the_library_beside_one_that_will_not_open(play, folder):
    game = play()
    game.pick("Chronicles", "Open the book", "Copy it for a friend", "Go on")
    (copy,) = exports().iterdir()
    (exports() / "torn.TILTBOOK").write_bytes(copy.read_bytes()[:-30])
    game.press("ESCAPE")
    game.pick("This will not open")
    game.on(FileNotice)
    game.pick("Go on", copy.name)
    assert game.on(Reading).volume.snapshot == find(folder).snapshot
    game.press("ESCAPE")
    game.on(Library).dropped(
        folder / parts.replay_name(next(lived()[1].snapshot.chronicle.replays()))
    )
    game.settle()
    game.on(Viewer)


def test_no_campaign_is_begun_in_a_place_that_the_realm_lacks(play, tmp_path):
    whole = lived()[1]
    eve = whole.snapshot.chronicle.eves[0]
    then = whole.parts.checkpoint(eve.checkpoint)
    lost = then.career.with_hero(0, replace(then.career.heroes[0], place="atlantis"))
    forged = {parts.part_name(eve.checkpoint): replace(then, career=lost)}

    def read(name):
        return parts.packed(forged[name]) if name in forged else whole.parts.read(name)

    volumes.export(Volume(whole.snapshot, parts.Parts(tmp_path, read)), tmp_path / "forged")
    game = play("replay", str(tmp_path / "forged"))
    game.press("RIGHT", "RIGHT", "SPACE")
    game.on(FileNotice)
    assert not campaign_folders()


@pytest.mark.parametrize("kind", [steps.Jousting, steps.Fighting])
def test_passes_keep_their_motion_when_the_rest_is_left_to_the_dice_on_another_day(play, kind):
    snapshots, volume = lived()
    eve = next(
        each
        for each in snapshots
        if isinstance(step := each.career.step, kind)
        and (kind is steps.Jousting or step.contest.terms.custom.title == "Exhibition")
    )
    if kind is steps.Jousting:
        t = eve.career.step.contest
        while t.step != lists.Joust():
            t, _ = marshal.obey(t, mannerly(t))
        eve = replace(eve, career=obey(eve.career, steps.Play(t), WORLD))
    folder = shelved(volume, eve)
    game = play(step=150)
    game.pick("Continue")
    while not isinstance(game.screen, Joust):
        game.wait(DEAF)
        game.press("SPACE")
    list(pilot.ride_pass(game, {LEFT: pilot.keys(game)._replace(lower=lambda: None)}))
    assert not game.on(Joust).match.outcome
    game.app.close()
    all_held(game.app)[-1].close()
    draft = folder / parts.REPLAYS / UNFINISHED
    (ridden,) = read_replay(draft).passes
    game = play()
    game.pick("Continue", "To the dice")
    book = open_volume(folder)
    met = book.snapshot.chronicle.encounters[len(eve.chronicle.encounters)]
    replay = book.parts.replay(met.replay)
    assert replay.over and replay.passes == (ridden,) and not draft.exists()

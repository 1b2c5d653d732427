import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.career.pages import Topic
from game.campaign.career.steps import Fallen, Fighting, Play, Proceed, Return, Throw
from game.campaign.chronicle.branches import resumed, taken_over
from game.campaign.chronicle.entries import richest
from game.campaign.chronicle.highlights import highlights
from game.campaign.chronicle.notes import Draw, Snapshot
from game.campaign.combats import constable
from game.campaign.combats import steps as combat
from game.campaign.realm import Occasion
from game.campaign.replays.contests import of_combat
from game.campaign.replays.replay import cut
from game.rules.sides import LEFT, RIGHT
from game.screens.replays.words import result
from game.storage import volumes
from game.storage.saves import Campaign
from tests.campaign.career.lives import WORLD, opened, placed, taking
from tests.campaign.chronicle.books import entries, lived
from tests.campaign.tournament.fields import first

EACH = pytest.mark.parametrize("heroes", [1, 2])


@EACH
def test_the_book_adds_up_to_each_knights_purse_and_name(heroes):
    for snapshot in lived(heroes)[0]:
        career = snapshot.career
        if career.pages and career.pages[-1].picture:
            last = entries(snapshot)[-1]
            hero = career.heroes[last.page.who]
            assert last.after[:2] == (hero.gold, hero.reputation)


@EACH
def test_a_knight_never_held_more_than_at_their_richest(heroes):
    careers = [snapshot.career for snapshot in lived(heroes)[0]]
    for who in range(heroes):
        assert richest(careers[-1], who)[1] >= max(each.heroes[who].gold for each in careers)


@EACH
def test_each_event_has_its_choice_and_its_own_matches(heroes):
    volume = lived(heroes)[1]
    events = [entry for entry in entries(volume.snapshot) if entry.page.topic is Topic.EVENT]
    for entry in (each for each in events if each.page.occasion):
        name = entry.page.cast.hero.name
        assert entry.eve.who == entry.page.who
        assert entry.eve.ways[entry.eve.taken] == entry.page.choice or heroes == 2
        assert {*entry.page.rivals} <= {each.foe.name for each in entry.encounters}
        for encounter in entry.encounters:
            replay = volume.parts.replay(encounter.replay)
            names = [knight.name for knight in replay.knights]
            assert {*names} == {name, encounter.foe.name}
            assert (replay.winner == names.index(name)) == bool(encounter.won)
        if entry.page.occasion is Occasion.TOURNAMENT:
            draw = volume.parts.draw(entry.draw)
            assert (draw.riders[draw.columns[-1][0]].name == name) == entry.page.won


@pytest.mark.parametrize("won", [True, False])
def test_a_skirmish_goes_to_whoever_carried_the_day_and_not_the_sword_fight(won):
    def fought(seed):
        career = taking(placed(opened(f"day {seed}")), lambda o: o.occasion is Occasion.SKIRMISH)
        return career, constable.obey(career.step.contest, combat.Skip())

    def against_the_run(made):
        return made[1].day.made == won and made[1].fight.outcome.winner == (RIGHT if won else LEFT)

    career, c = first(fought, against_the_run)
    campaign = Campaign.begin(career)
    for command in (Play(c), Proceed()):
        campaign.obey(command, WORLD)
    (encounter,) = campaign.snapshot.chronicle.encounters
    replay = volumes.volume_of(campaign).parts.replay(encounter.replay)
    assert replay.winner == (LEFT if won else RIGHT)
    assert (encounter.won, encounter.swords) == (won, False)
    assert result(replay) == f"{c.parties[replay.winner].knight.called} carries the day"


@EACH
def test_every_eve_gives_back_the_campaign_exactly_as_it_stood(heroes):
    snapshots, volume = lived(heroes)
    for eve in volume.snapshot.chronicle.eves:
        branch = resumed(volume.snapshot, volume.parts.checkpoint(eve.checkpoint))
        assert branch.chronicle.branched == branch.career.month
        assert replace(branch, chronicle=replace(branch.chronicle, branched=None)) in snapshots


def test_any_pass_can_be_taken_over_and_the_same_dice_then_give_the_same_match():
    volume = lived()[1]
    for encounter in volume.snapshot.chronicle.encounters:
        replay = volume.parts.replay(encounter.replay)
        start = resumed(volume.snapshot, volume.parts.checkpoint(encounter.checkpoint))
        so_far = cut(replay, replay.chapters - 1)
        branch = volumes.branch(volume, taken_over(start, encounter, so_far.match))
        assert branch.snapshot.career.step.contest.match == so_far.match
        branch.obey(Throw(), WORLD)
        branch.obey(Proceed(), WORLD)
        (again,) = (
            each
            for each in branch.snapshot.chronicle.encounters
            if (each.page, each.slot) == (encounter.page, encounter.slot)
        )
        assert again.checkpoint
        assert volumes.volume_of(branch).parts.replay(again.replay).match == replay.match


def test_a_match_that_was_filed_at_once_is_not_filed_in_its_own_checkpoint():
    campaign = Campaign.begin(taking(placed(), lambda offer: offer.occasion is Occasion.EXHIBITION))
    step = campaign.snapshot.career.step
    over = constable.obey(step.contest, combat.Skip())
    campaign.file(of_combat(over, campaign.venue(step)))
    campaign.obey(Play(over), WORLD)
    ((_, seal),) = campaign.snapshot.chronicle.ongoing.checkpoints
    assert campaign.snapshot.chronicle.ongoing.filed
    assert not campaign.parts.checkpoint(seal).ongoing.filed


def test_whoever_takes_over_at_the_swords_does_not_choose_for_the_rival():
    def duelled(seed):
        career = taking(placed(opened(seed), chapter=2), lambda o: o.occasion is Occasion.DUEL)
        campaign = Campaign.begin(career)
        campaign.obey(Throw(), WORLD)
        return campaign, campaign.snapshot.career.step.contest

    campaign, c = next(each for each in map(duelled, "abcdefgh") if each[1].match.outcome.winner)
    campaign.obey(Proceed(), WORLD)
    (encounter,) = campaign.snapshot.chronicle.encounters
    start = resumed(campaign.snapshot, campaign.parts.checkpoint(encounter.checkpoint))
    assert taken_over(start, encounter, c.match).career.step.contest.step == combat.Swords()


def test_a_page_turned_back_takes_the_fatal_fight_out_of_the_book():
    snapshots, volume = lived()
    fought = next(
        each
        for each in snapshots
        if isinstance(step := each.career.step, Fighting)
        and not (step.contest.steps or step.feud or step.hunt)
    )
    after = snapshots[snapshots.index(fought) + 1]
    page, who = after.career.pages[-1], fought.career.step.who
    death = Fallen(who, "Slain", "Alas.", page.picture, page.cast, 0)
    campaign = Campaign(
        volume.parts.path, Snapshot(replace(fought.career, steps=(death,)), after.chronicle)
    )
    campaign.obey(Return(), WORLD)
    assert campaign.snapshot.chronicle.encounters == after.chronicle.encounters[:-1]


def test_the_highlights_run_in_order_from_the_first_chapter_to_the_last_event():
    told = entries(lived()[1].snapshot) * 9
    best = [entry for entry, _ in highlights(told)]
    events = [n for n, entry in enumerate(told) if entry.page.topic is Topic.EVENT]
    assert best == sorted({*best})
    assert {0, events[0]} <= {*best}
    assert best[-1] >= events[-1]
    assert len([n for n in best if told[n].page.topic is not Topic.CHAPTER]) == 14


def test_a_bracket_with_a_place_that_nobody_holds_is_refused():
    volume = lived()[1]
    draw = msgspec.to_builtins(volume.parts.draw(volume.snapshot.chronicle.draws[0].seal))
    with pytest.raises(msgspec.ValidationError, match="not whole"):
        msgspec.convert(draw | {"columns": [*draw["columns"][:-1], [99]]}, Draw)

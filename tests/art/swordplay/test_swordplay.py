from itertools import pairwise, product

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import FightRecord
from game.arena.swordplay.swordplay import Swordplay, throw_fight
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import turn
from game.art.passes.cues import signs_of
from game.art.riders.armour import SHIN, THIGH
from game.art.swordplay import cues, disarming, motion, staging, stances
from game.art.swordplay.duellist import ARMED, BALL, TOPPLING
from game.art.swordplay.grooms import Grooms, feeling
from game.art.swordplay.picture import FightPicture
from game.art.swordplay.staging import Ring
from game.art.swordplay.sword import BLADE
from game.rules.melee.fight import Code
from game.rules.melee.health import Wounds
from game.rules.sides import LEFT, SIDES, foe
from game.screens.swordplay.soundtrack import FightSoundtrack
from game.storage.files import ASSETS
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.storage.settings import SettingsFile
from tools.tours.swordplay import EVEN

FENCERS = (Swordsman.standard("novice"),) * 2
SHORT = replace(EVEN, wounds=(Wounds(55), Wounds(55)))
MOUNTS = list(product((False, True), repeat=2))


def placings(record, side, until):
    ring = Ring(record.fight.mounted, 616)
    for time in range(0, until, 16):
        lately = record.exchanges[: record.place_at(time) + 1][-3:]
        stance = motion.stance_at(ring, record, lately, side, time)
        yield staging.place(ring, lately, side, stance, time)


@pytest.mark.parametrize("fight", [SHORT, replace(EVEN, code=Code.ROAD, wounds=(Wounds(30),) * 2)])
def test_a_foot_on_the_ground_neither_slides_nor_is_pulled_off_it(fight):
    record = throw_fight(fight, FENCERS)
    assert any(each.drives for each in record.exchanges)
    stances = [placed.stance for placed in placings(record, LEFT, record.ended_at)]
    for before, after in pairwise(stances):
        for was, ball, heel, root in (
            (before.front, after.front, after.front_heel, 5),
            (before.rear, after.rear, after.rear_heel, -3),
        ):
            if max(abs(was.imag), abs(ball.imag)) < 0.01:
                assert ball.real == pytest.approx(was.real, abs=0.01)
                assert abs(ball - BALL * turn(heel) - after.hip - root) < THIGH + SHIN + 2


def test_a_felled_knight_lets_go_of_sword_and_shield_and_they_come_to_lie_flat():
    frames = [disarming.dropped(stances.COLLAPSE.at(time), time) for time in range(0, 1500, 16)]
    assert frames[0] == ARMED
    for flight in zip(*frames, strict=True):
        places = [loose.at for loose in flight if loose]
        assert max(abs(after - before) for before, after in pairwise(places)) < 20
        assert places[0].imag < -90 and -15 < places[-1].imag <= 0
    sword, shield = frames[-1]
    assert (sword.angle % 180, shield.toppled) == (0, len(TOPPLING) - 1)


def test_a_horse_surges_over_hooves_that_stay_put():
    record = throw_fight(replace(SHORT, mounted=(True, True)), FENCERS)
    horses = [placed.horse for placed in placings(record, LEFT, 8000)]
    assert max(at.real for at, _ in horses) - min(at.real for at, _ in horses) > 25
    first = [horses[0][0] + sole for sole in horses[0][1].soles()]
    for at, carriage in horses:
        assert [at + sole for sole in carriage.soles()] == pytest.approx(first, abs=0.5)


@pytest.mark.parametrize("mounted", MOUNTS)
def test_every_cut_reaches_its_mark_and_high_is_well_above_low(mounted):
    ring = Ring(mounted, 616)
    for side, covered in product(SIDES, (False, True)):
        low, high = (staging.mark(ring, foe(side), line, covered) for line in Line)
        assert low.imag - high.imag > 80
        for line, mark in zip(Line, (low, high), strict=True):
            stance = ring.fitted(side, staging.lunge(ring, side, line, covered))
            stepped = staging.SURGE / ring.size if mounted[side] else 16
            hand = ring.on_page(side, stance.hip + stance.hand + stepped)
            assert abs(mark - hand) / ring.size < BLADE + 12


def test_a_replay_draws_what_was_drawn_live(display):
    looks = tuple(knight.look for knight in SettingsFile().settings.knights)
    signs, scale = signs_of(tuple(look.arms for look in looks)), 0.25
    live = Swordplay(replace(EVEN, wounds=(Wounds(70), Wounds(70))), FENCERS, (True, False))
    picture = FightPicture(load_level(DEFAULT_LEVEL), looks, live.record, scale, Grooms(looks))
    canvas = Canvas(pygame.Surface((320, 180)).convert(), scale)

    def frame(record, time):
        scene = picture.stage(record, time)
        picture.draw(canvas, scene)
        cues.draw_cues(canvas, scene, signs)
        return pygame.image.tobytes(canvas.surface, "RGB")

    frames, time = {}, -2300
    while live.record.since_end(time) < 2000:
        live.advance(time := time + 113)
        frames[time] = frame(live.record, time)
    stored = msgspec.json.decode(msgspec.json.encode(live.record), type=FightRecord)
    assert [time for time, seen in frames.items() if frame(stored, time) != seen] == []
    assert len(set(frames.values())) == len(frames)


def test_a_groom_cheers_his_knights_blows_and_grieves_at_the_foes(display):
    looks = tuple(knight.look for knight in SettingsFile().settings.knights)
    record = throw_fight(SHORT, FENCERS)
    picture = FightPicture(load_level(DEFAULT_LEVEL), looks, record, 0.25, Grooms(looks))

    def felt(side, time):
        scene = picture.stage(record, time)
        return feeling(scene, side), feeling(scene, 1 - side)

    wound = next(each for each in record.exchanges if each.upshot and each.upshot.wounds)
    assert felt(wound.side, wound.lands_at - 1) == (0, 0)
    assert felt(wound.side, wound.lands_at + 300) == pytest.approx((1, -1))
    assert felt(record.outcome.winner, record.ended_at + 2000) == pytest.approx((1, -1))


def test_every_blow_is_heard_once_and_every_sound_is_shipped():
    soundtrack = FightSoundtrack((True, False))
    record = throw_fight(SHORT, FENCERS)
    names = [
        cue.name
        for start in range(0, record.ended_at + 3000, 100)
        for cue in soundtrack.heard(record, start, start + 100)
    ]
    blows = ("parry", "glance", "miss", "hit-sword", "hit-flat")
    assert sum(map(names.count, blows)) == sum(bool(each.upshot) for each in record.exchanges)
    assert all(any((ASSETS / "sounds").glob(f"{name}*.ogg")) for name in set(names))

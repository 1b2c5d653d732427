"""The order of a day's hunting."""

from msgspec.structs import replace

from game.arena import chase
from game.campaign.hunt.encounters import ENCOUNTERS, Stranger, Upshot
from game.campaign.hunt.state import Hound, Hunt, Party
from game.campaign.hunt.steps import (
    AtBay,
    Chasing,
    Checked,
    Choose,
    Command,
    Covert,
    Ending,
    Fought,
    GiveUp,
    GoOn,
    Harboured,
    Home,
    Keep,
    Loose,
    Lost,
    Met,
    Over,
    Record,
    Return,
    Ridden,
    Rolled,
    Seek,
    StepIn,
    Swapping,
    Thrusting,
    Tracking,
    Wayside,
    Worried,
)
from game.rules.dice import Dice
from game.rules.road import hunt as rules
from game.rules.road import traits
from game.rules.road.fighters import Effort, wounds_of
from game.rules.road.hunt import HOUND, QUARRY, Attempt, Beast, Pack
from game.rules.road.saves import Save, save
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT


def open_hunt(party: Party, dice: Dice, wayside: bool = False) -> Hunt:
    """Hounds that were lost before today are left out of it."""
    living = tuple(hound for hound in party.hounds if hound.rating)
    return _recalled(Hunt(replace(party, hounds=living), dice, wayside))


def choices(hunt: Hunt) -> list[Command]:
    """What is on offer. `Ridden` and `Return` may carry other figures, and `Home` always serves."""
    match hunt.step:
        case Covert():
            return [Seek(), *(Seek(beast) for beast in Beast if beast not in hunt.bag), Home()]
        case Tracking() | Chasing() | Thrusting():
            return [Ridden()]
        case Swapping(_, attempt):
            return [*map(Keep, attempt.cast.choices)]
        case Harboured(beasts):
            return [*map(Seek, beasts), GiveUp()]
        case Checked():
            return [GoOn(), GiveUp()]
        case AtBay():
            return [Loose(), StepIn(), GiveUp()] if any(hunt.party.pack) else [StepIn(), GiveUp()]
        case Lost(stranger):
            return [*map(Choose, range(len(ENCOUNTERS[stranger].options)))]
        case Wayside():
            return [Return(hunt.party.sheet, hunt.party.wounds)]
    return []


def trail(hunt: Hunt) -> chase.Trail:
    """What the hands must do before `Ridden` can be said."""
    match hunt.step.ridden if isinstance(hunt.step, Swapping) else hunt.step:
        case Tracking():
            return chase.signs(hunt.next_dice)
        case Chasing(beast, failures):
            return chase.going(QUARRY[beast].avoidance + failures, hunt.next_dice)
    return chase.THRUST


def attempt(hunt: Hunt, step: Tracking | Chasing, hands: Modifiers = ()) -> Attempt:
    party, dice = hunt.party, hunt.next_dice
    helped = party.huntsman is not None
    if isinstance(step, Chasing):
        return rules.chase(party.sheet, step.beast, step.failures, helped, party.pack, dice, hands)
    word = (Modifier("a stranger’s word", hunt.word),) * bool(hunt.word)
    return rules.search(party.sheet, step.beast, helped, dice, word + hands)


def obey(hunt: Hunt, command: Command) -> tuple[Hunt, tuple[Record, ...]]:
    """The hunt after this command, and what it added to the records."""
    offered = choices(hunt)
    free = isinstance(command, Ridden | Return) and type(command) in map(type, offered)
    free |= command == Home() and bool(offered)
    if not (free or command in offered):
        step = type(hunt.step).__name__
        raise ValueError(f"that {type(command).__name__} is no answer to {step}")
    after = _obeyed(hunt, command)
    return after, after.records[len(hunt.records) :]


def upshot(met: Met) -> Upshot | None:
    option = ENCOUNTERS[met.stranger].options[met.option]
    return option.failing if met.save and not met.save.made else option.upshot


def _obeyed(hunt: Hunt, command: Command) -> Hunt:
    match hunt.step, command:
        case Covert(), Seek(beast):
            return replace(hunt, step=Tracking(beast))
        case _, Home():
            return replace(hunt, step=Over(Ending.HOME))
        case (Tracking() | Chasing()) as ridden, Ridden(hands):
            return replace(hunt, step=Swapping(ridden, attempt(hunt, ridden, hands)))
        case Swapping(ridden, tried), Keep(throw):
            return _rolled(hunt, ridden, tried.settled(throw, hunt.next_dice))
        case Harboured(), Seek(Beast() as beast):
            return replace(hunt, step=Chasing(beast))
        case Checked(beast, failures), GoOn():
            return replace(hunt, step=Chasing(beast, failures))
        case AtBay() as bay, Loose():
            return _worried(hunt, bay)
        case AtBay() as bay, StepIn():
            return replace(hunt, step=Thrusting(bay))
        case Thrusting(bay), Ridden(hands):
            return _fought(hunt, bay, hands)
        case Lost(stranger), Choose(option):
            return _met(hunt, stranger, option)
        case Wayside(), Return(sheet, wounds, gold):
            party = replace(hunt.party, sheet=sheet, wounds=wounds)
            return _recalled(replace(hunt, party=party, gold=hunt.gold + gold))
    return _recalled(hunt)


def _recalled(hunt: Hunt) -> Hunt:
    """Back to the covert, if the hunter and the light are fit for more."""
    if not hunt.party.life:
        return replace(hunt, step=Over(Ending.HURT))
    if not hunt.daylight:
        return replace(hunt, step=Over(Ending.NIGHT))
    return replace(hunt, step=Over(Ending.HOME) if len(hunt.bag) == len(Beast) else Covert())


def _spent(hunt: Hunt, minutes: int, *records: Record) -> Hunt:
    return replace(hunt, daylight=max(0, hunt.daylight - minutes), records=hunt.records + records)


def _rolled(hunt: Hunt, ridden: Tracking | Chasing, roll: Save) -> Hunt:
    takes = rules.CHASE_TAKES if isinstance(ridden, Chasing) else rules.SEARCH_TAKES
    hunt = replace(_spent(hunt, takes, Rolled(ridden, roll)), word=0)
    if rules.lost(roll):
        return replace(_spent(hunt, rules.LOST_TAKES), step=Lost(_stranger(hunt)))
    found = tuple(beast for beast in rules.found(roll) if beast not in hunt.bag)
    match ridden:
        case Tracking(None) if found:
            return replace(hunt, step=Harboured(found))
        case Tracking(Beast() as beast) if roll.made:
            return replace(hunt, step=Chasing(beast))
        case Chasing(beast) if roll.made:
            return replace(hunt, step=AtBay(beast, QUARRY[beast].rating))
        case Chasing(beast, failures) if hunt.daylight:
            return replace(hunt, step=Checked(beast, failures + 1))
    return _recalled(hunt)


def _stranger(hunt: Hunt) -> Stranger:
    """Each is met once before any is met again."""
    abroad = [each for each in Stranger if hunt.wayside or each is not Stranger.KNIGHT]
    return hunt.dice.shuffled(abroad, "strangers")[hunt.meetings % len(abroad)]


def _with_pack(party: Party, pack: Pack) -> Party:
    names = (hound.name for hound in party.hounds)
    return replace(party, hounds=tuple(map(Hound, names, pack)))


def _worried(hunt: Hunt, bay: AtBay) -> Hunt:
    worry = rules.worry(hunt.party.pack, bay.rating, hunt.next_dice)
    hunt = _spent(hunt, rules.ROUND_TAKES, Worried(bay.beast, hunt.party.pack, worry))
    party = _with_pack(hunt.party, worry.pack)
    return _after_round(replace(hunt, party=party), replace(bay, rating=worry.rating))


def _fought(hunt: Hunt, bay: AtBay, hands: Modifiers) -> Hunt:
    party, dice = hunt.party, hunt.next_dice
    uncanny = QUARRY[bay.beast].otherworldly and not bay.blessed
    if prayer := traits.pray(party.sheet, uncanny, dice.within("prayer")):
        party, bay = replace(party, sheet=prayer.sheet), replace(bay, blessed=prayer.save.made)
    hunter = rules.hunter(party.sheet, party.life, bay.blessed)
    fought = rules.step_in(hunter, party.pack, bay.rating, dice, Effort(save=hands))
    if fought.damage[LEFT]:
        party = replace(party, wounds=wounds_of(party.sheet, fought.fighters[LEFT].life))
    record = Fought(bay.beast, fought, prayer.save if prayer else None)
    hunt = _spent(replace(hunt, party=party), rules.ROUND_TAKES, record)
    return _after_round(hunt, replace(bay, rating=fought.fighters[RIGHT].life))


def _after_round(hunt: Hunt, bay: AtBay) -> Hunt:
    if not bay.rating:
        return _recalled(replace(hunt, bag=(*hunt.bag, bay.beast)))
    return replace(hunt, step=bay) if hunt.party.life else _recalled(hunt)


def _met(hunt: Hunt, stranger: Stranger, number: int) -> Hunt:
    party, score, roll = hunt.party, ENCOUNTERS[stranger].options[number].score, None
    if score is traits.Score.PERSUASION:
        roll = traits.persuade(party.sheet, hunt.next_dice, hands=party.opinion)
    elif score:
        roll = save((traits.best(party.sheet, score),), hunt.next_dice)
    met = Met(stranger, number, roll)
    if (came := upshot(met)) is None:
        return replace(_spent(hunt, 0, met), step=Wayside())
    if came.mends:
        party = replace(_with_pack(party, tuple(HOUND * bool(r) for r in party.pack)), wounds=0)
    if came.shrives:
        party = replace(party, sheet=traits.shriven(party.sheet))
    if came.hurt:
        party = replace(party, wounds=wounds_of(party.sheet, max(0, party.life - came.hurt)))
    hunt = replace(hunt, party=party, gold=hunt.gold + came.gold, word=came.word)
    return _recalled(_spent(hunt, -came.minutes, met))

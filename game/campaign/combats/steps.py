"""What a combat may be waiting for, and the commands that answer."""

from msgspec import Struct

from game.rules.favors import Token
from game.rules.match import Match
from game.rules.melee.fight import Fight
from game.rules.sides import LEFT, Side


class Opening(Struct, frozen=True, tag=True):
    """What is at stake is told. `Proceed`."""


class Asking(Struct, frozen=True, tag=True):
    """A choice that is one knight's. Only a person is ever waited for."""

    who: Side


class Vigil(Asking, frozen=True):
    """Before an otherworldly foe: `Pray`, or `Proceed` without risking it."""


class Prayed(Struct, frozen=True, tag=True):
    """The Pure roll is among the combat's `prayers`. `Proceed`."""

    who: Side


class Planned(Struct, frozen=True, tag=True, omit_defaults=True):
    """A leader's first roll is the skirmish's `plan`, or the combat's `rival_plan`. `Proceed`."""

    who: Side = LEFT


class Passes(Struct, frozen=True, tag=True):
    """`Record` the combat's `match` as it is ridden."""


class Saddle(Asking, frozen=True):
    """The foe is on foot: `Dismount`, or `StayUp`."""


class Swords(Struct, frozen=True, tag=True):
    """Say how the combat's `fight` has been `Fought`."""


class Decided(Struct, frozen=True, tag=True, omit_defaults=True):
    """A leader's second roll is the combat's `day`, or its `rival_day`. `Proceed`."""

    who: Side = LEFT


class Surrender(Asking, frozen=True):
    """`Pay` a tenth of all assets, or `Refuse` and be dishonored."""


class Captive(Asking, frozen=True):
    """The victor by the wayside: `Demand` the ransom, `Haggle` for more, or `Forgive` it."""


class Ransom(Asking, frozen=True):
    """The loser by the wayside: `Pay`, or `Haggle` for less."""


class Haggled(Struct, frozen=True, tag=True):
    """The Persuasion roll is among the combat's `haggles`. `Proceed`."""

    who: Side


class Thanks(Asking, frozen=True):
    """The lady offers a lasting favor: `Accept` a token, or `Proceed` with the one now worn."""


class Shrift(Asking, frozen=True):
    """`Confess` to the hermit, or `Proceed` unshriven."""


class Over(Struct, frozen=True, tag=True):
    pass


Choice = Vigil | Saddle | Surrender | Captive | Ransom | Thanks | Shrift
Step = Opening | Prayed | Planned | Passes | Swords | Decided | Haggled | Over | Choice


class Throw(Struct, frozen=True, tag=True):
    """Leaves this step to the dice, and a choice to the knight's temper."""


class Skip(Struct, frozen=True, tag=True):
    """Throws every step that is left."""


class Proceed(Struct, frozen=True, tag=True):
    """Goes on, declining whatever is offered."""


class Record(Struct, frozen=True, tag=True):
    """The match under way, after more passes or a surrender. It need not be finished."""

    match: Match


class Fought(Struct, frozen=True, tag=True):
    """The fight under way, after more turns or a yield. It need not be finished."""

    fight: Fight


class Accept(Struct, frozen=True, tag=True):
    token: Token


class Pray(Struct, frozen=True, tag=True):
    pass


class Dismount(Struct, frozen=True, tag=True):
    pass


class StayUp(Struct, frozen=True, tag=True):
    pass


class Pay(Struct, frozen=True, tag=True):
    pass


class Refuse(Struct, frozen=True, tag=True):
    pass


class Demand(Struct, frozen=True, tag=True):
    pass


class Haggle(Struct, frozen=True, tag=True):
    pass


class Forgive(Struct, frozen=True, tag=True):
    pass


class Confess(Struct, frozen=True, tag=True):
    pass


Answer = Pray | Dismount | StayUp | Pay | Refuse | Demand | Haggle | Forgive | Confess | Accept
Command = Throw | Skip | Proceed | Record | Fought | Answer

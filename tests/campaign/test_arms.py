from itertools import product

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from game.campaign.arms import Arms, Charge, Division, Ordinary, Tincture, amend, random_arms
from game.rules.dice import Dice

OR, ARGENT, GULES, AZURE, VERT, SABLE, PURPURE = Tincture
METALS = {OR, ARGENT}
LION = Arms(GULES, charge=Charge.LION, charge_tincture=OR)
PAINTED = ("field", "second", "ordinary_tincture", "charge_tincture")
CHOICES = dict.fromkeys(PAINTED, Tincture) | {
    "division": Division,
    "ordinary": Ordinary,
    "charge": Charge,
    "count": (1, 3),
}
changes = st.one_of(
    st.fixed_dictionaries({part: st.sampled_from(values)}) for part, values in CHOICES.items()
)


def is_lawful(**parts):
    try:
        Arms(**parts)
    except ValueError:
        return False
    return True


def assert_legible(arms):
    field = {arms.field}
    if arms.division != Division.PLAIN:
        assert arms.second != arms.field
        field.add(arms.second)
    layers = []
    if arms.ordinary != Ordinary.NONE:
        layers.append((arms.ordinary_tincture, field))
    if arms.charge != Charge.NONE:
        ground = {arms.ordinary_tincture} if arms.charge_on_ordinary else field
        layers.append((arms.charge_tincture, ground))
    for tincture, ground in layers:
        assert tincture not in ground
        assert ground - METALS if tincture in METALS else ground & METALS


@pytest.mark.parametrize(
    "bearing", [("charge", Charge.LION), ("ordinary", Ordinary.FESS)], ids=lambda pair: pair[0]
)
def test_a_plain_field_bears_only_the_other_kind_of_tincture(bearing):
    part, form = bearing
    for field, tincture in product(Tincture, Tincture):
        lawful = is_lawful(field=field, **{part: form, f"{part}_tincture": tincture})
        assert lawful == ((field in METALS) != (tincture in METALS))


@pytest.mark.parametrize(
    ("field", "second", "borne"),
    [
        (GULES, AZURE, METALS),
        (OR, ARGENT, set(Tincture) - METALS),
        (OR, GULES, set(Tincture) - {OR, GULES}),
        (GULES, GULES, set()),
    ],
)
def test_what_a_divided_field_bears(field, second, borne):
    parts = {"field": field, "division": Division.PER_PALE, "second": second}
    lawful = {t for t in Tincture if is_lawful(**parts, charge=Charge.KEY, charge_tincture=t)}
    assert lawful == borne


def test_a_charge_answers_to_what_it_lies_on():
    parts = {"field": AZURE, "ordinary_tincture": OR, "charge": Charge.MULLET, "count": 3}
    assert is_lawful(**parts, ordinary=Ordinary.BEND, charge_tincture=GULES)
    assert not is_lawful(**parts, ordinary=Ordinary.BEND, charge_tincture=ARGENT)
    assert is_lawful(**parts, ordinary=Ordinary.CHEVRON, charge_tincture=ARGENT)
    assert not is_lawful(**parts, ordinary=Ordinary.CHEVRON, charge_tincture=GULES)


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('field="or"\ncharge="lion"', "metal on metal: a charge argent cannot lie on or"),
        ('field="vert"\nordinary="bend"\nordinary_tincture="sable"', "colour on colour: a bend"),
        ('field="vert"\ndivision="chequy"\nsecond="gules"', "needs a metal and a colour"),
        ('field="argent"\ndivision="quarterly"', "not argent twice"),
        ('field="vert"\ncount=2', "1 charge or 3, not 2"),
        ('field="vert"\nchrage="lion"', "unknown field `chrage`"),
    ],
)
def test_unlawful_arms_are_refused_in_plain_words(toml, cause):
    with pytest.raises(ValueError, match=cause):
        msgspec.toml.decode(toml, type=Arms)


@settings(max_examples=100)
@given(st.integers(), st.lists(changes, min_size=1, max_size=8))
def test_any_change_holds_and_leaves_legible_arms(seed, wishes):
    arms = random_arms(Dice(str(seed)))
    for wish in wishes:
        before, wanted = arms, asdict(arms) | wish
        arms = amend(before, **wish)
        assert_legible(arms)
        altered = {part for part, value in asdict(arms).items() if value != wanted[part]}
        assert altered <= set(PAINTED) - set(wish)
        if is_lawful(**wanted):
            assert not altered & set(before.tinctures)
        assert sum(t in METALS for t in arms.livery) == 1
        assert msgspec.json.decode(msgspec.json.encode(arms), type=Arms) == arms


def test_a_repair_keeps_to_the_tinctures_already_worn():
    swapped = Arms(OR, charge=Charge.LION, charge_tincture=GULES)
    assert amend(LION, field=OR) == amend(LION, charge_tincture=GULES) == swapped


def test_a_repair_spares_the_field():
    arms = amend(Arms(AZURE, ordinary=Ordinary.BEND, ordinary_tincture=OR), charge=Charge.ROSE)
    assert list(arms.tinctures.values()) == [AZURE, OR, AZURE]


def test_a_new_partition_does_not_put_a_gold_lion_on_silver():
    assert amend(LION, division=Division.PER_PALE).second not in METALS


def test_random_arms_are_legible_varied_and_repeatable():
    roll = [random_arms(Dice(str(seed))) for seed in range(300)]
    for arms in roll:
        assert_legible(arms)
        assert len(set(arms.tinctures.values())) in (2, 3)
    assert {arms.charge for arms in roll} == set(Charge)
    assert {arms.ordinary for arms in roll} == set(Ordinary)
    assert {arms.division for arms in roll} == set(Division)
    assert roll[7] == random_arms(Dice("7"))


def test_livery_is_the_field_and_its_chief_contrast():
    assert LION.livery == (GULES, OR)
    assert Arms(GULES, Division.PER_PALE, AZURE, Ordinary.FESS, OR).livery == (GULES, OR)
    assert Arms(ARGENT, Division.CHEQUY, VERT, Ordinary.FESS, GULES).livery == (ARGENT, VERT)
    assert Arms(OR).livery == (OR, SABLE)

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from game.storage.patches import Patch, applied, between

VALUES = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from("ab"),
    lambda each: st.lists(each, max_size=3) | st.dictionaries(st.sampled_from("xy0"), each),
    max_leaves=8,
)


@given(VALUES, VALUES)
def test_a_patch_read_back_turns_the_old_value_into_the_new(old, new):
    patch = msgspec.json.decode(msgspec.json.encode(between(old, new)), type=Patch)
    assert applied(patch, old) == new


def test_a_patch_holds_only_what_differs():
    old = {"annals": ["a long story"] * 500, "turn": 1}
    new = {"annals": [*old["annals"], "more"], "turn": 2}
    assert len(msgspec.json.encode(between(old, new))) < 80

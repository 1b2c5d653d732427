import re
from itertools import islice
from unicodedata import normalize

import pytest

from game.campaign.arms import Charge, Crest
from game.campaign.career.counsel import lived
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.steps import Telling
from game.campaign.career.steward import open_career
from game.rules.dice import Dice
from game.rules.events import EVENTS
from game.storage.content import rivals
from game.storage.files import ASSETS
from game.storage.guests import guests, invited
from game.storage.saves import Campaign, find
from game.storage.world import load_world, own_world
from game.storage.writings import own_writings, read_writings

KNIGHTS = (ASSETS / "examples" / "my-knights.toml").read_text("utf-8")
TALES = (ASSETS / "examples" / "my-tales.toml").read_text("utf-8")
BOTH = KNIGHTS + TALES


@pytest.fixture
def write(home):
    def write(text, name="mine.toml"):
        (path := home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def read(path):
    return read_writings([path])[path]


def tale(key, then=None):
    leads = f', then = "{then}"' if then else ""
    choice = f'{{ label = "On", outcome = {{ text = "So."{leads} }} }}'
    return f"""[[tales]]\nid = "{key}"\ntitle = "{key}"\ntext = "Once."\npicture.setting = "road"
        choices = [{choice}, {choice}]\n"""


def test_a_knight_is_as_written_and_the_rest_is_thrown_for(write):
    ysabel, odo = read(write(KNIGHTS)).knights
    assert (ysabel.knight.look.crest, ysabel.knight.look.arms.charge) == (
        Crest.ANTLERS,
        Charge.STAG,
    )
    assert (ysabel.mercy, ysabel.bribes, ysabel.speech.defeat[:5]) == (0.9, 0, "Stony")
    assert (odo.knight.name, odo.skill, odo.knight.face.dame) == (
        "Sir Odo the Late",
        "average",
        False,
    )
    assert read(write('[[knights]]\nname = "Sir Odo the Late"')).knights == (odo,)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "  \r\n\r\n"),
        lambda text: text.replace(" = ", "\xa0=\t"),
        lambda text: normalize("NFD", text),
        lambda text: text.replace("knights", "Knights").replace("crest =", "CREST ="),
        lambda text: text.replace('"per pale"', '" Per_Pale"').replace("Dexterity", "dexterity"),
        lambda text: text.replace("cost = 30", 'cost = "30"').replace("= true", '= "Yes"'),
        lambda text: text.replace('["bee_friend"]', '"Bee_Friend"').replace("d >= 2", "d>=2"),
        lambda text: text.replace('id = "the-mead"', 'id = "The-Mead"\nrival = "Any"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(write, retype):
    text = BOTH.replace("Ysabel", "Zoë")
    clean = read(write(text))
    assert not clean.fault
    assert read(write(retype(text))) == clean


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (
            '"antlers" ',
            '"antler" ',
            'Thorne", look, crest: "antler" is not known here: did you mean antlers?',
        ),
        ('"dun" ', '"mauve" ', "use grey, bay, chestnut, black, dun or piebald"),
        ("hair =", "hiar =", 'face: "hiar" is not known here'),
        ('"stag" ', "stag ", "line 26, charge = stag: put words in"),
        ('"stag" ', "“stag” ", "straight quotes"),
        ('"stag" ', '"stag ', "a quote is not closed"),
        ('"stag" ', '["stag"] ', "charge: takes one value"),
        ('tincture = "or"', 'tincture = "gules"', "look, arms: colour on colour"),
        ('coat = "dun"', "", "look: coat is missing"),
        ('coat = "dun"', 'coat = "dun"\nCoat = "bay"', "coat is given twice"),
        ('coat = "dun"', 'coat = "dun"\nnature = "barrow"', "only mortals"),
        ("mercy = 0.9", "mercy = nan", "mercy: make it a number from 0 to 1"),
        ("Odo the Late", "O" * 30, "has 34 letters: make that 1 to 28"),
        ("Odo", "O\\u0000do", "hidden character"),
        ("Odo", "騎", "騎 cannot be printed"),
        ("Odo", "Odo ★", "★ cannot be printed"),
        ("Sir Odo the Late", "Sir Wat Tansy", "another knight has this name"),
        ("the-mead", "leaving-home", "another tale has this id"),
        ("the-mead", "the mead", "must be one word"),
        ("{place}.", "{plaice}.", 'tale "the-bees": {plaice} is not a placeholder'),
        ("since.bee_friend", "since.wasps", 'tale "the-mead": "since.wasps" is no fact'),
        ("gold = 80", "gold = 1.5", "choice 2, outcome, gold: make it a whole number"),
        ("gold = 80", "gold = 0x" + "f" * 5000, "far too long"),
        ("gold = 80", "jail = 13", "limit of 12 months"),
        ("gold = 80", 'then = "nowhere"', 'there is no tale "nowhere"'),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_mistake_is_named_with_its_place(write, old, new, told):
    assert old in BOTH
    writing = read(write(BOTH.replace(old, new)))
    assert told in writing.fault
    assert not writing.knights and not writing.tales


def test_a_tale_must_leave_everybody_a_choice(write):
    pure = 'label = "On", roll = "Pure", failure.text = "No."'
    assert (
        "no cost, condition or Pure" in read(write(tale("a").replace('label = "On"', pure))).fault
    )


def test_files_are_found_wherever_and_however_they_were_saved(write):
    names = ["a.toml", "workshop/b.TOML", "pack/pack/c.toml.txt", "__MACOSX/d.toml", "._e.toml"]
    for number, name in enumerate(names):
        write(f'[[knights]]\nname = "K{number}"', name)
    assert sorted(guest.knight.name for guest in guests()) == ["K0", "K1", "K2"]


def test_a_bad_file_takes_with_it_only_what_leads_to_it(write):
    write(tale("a", then="b"), "a.toml"), write(tale("b", then="c"), "b.toml")
    write(tale("c"), "c.toml"), write(KNIGHTS, "d.toml")
    assert not any(writing.fault for writing in own_writings().values())
    write("[[tales", "c.toml")
    assert [bool(writing.fault) for writing in own_writings().values()] == [True] * 3 + [False]


def test_guests_take_the_first_places_in_a_field(write):
    event, dice = EVENTS["elimination-16"], Dice("field")
    assert invited(event, 1, dice) == [*rivals()]
    write(KNIGHTS)
    field = invited(event, 3, dice)
    assert (len(field), tuple(field[:2])) == (13, guests())


@pytest.mark.parametrize(
    "afterwards", ["", tale("first").replace("Once", "Twice")], ids=["gone", "changed"]
)
def test_a_tale_is_soon_told_and_its_save_outlives_the_file(write, afterwards):
    write(tale("first", then="second") + tale("second") + "sequel = true")
    dice, world = Dice("own"), own_world()
    careers = lived(open_career([errant("average", Difficulty.FAIR, dice)], dice, world), world)
    told = next(c for c in careers if isinstance(c.step, Telling) and c.step.title == "first")
    assert 1 <= told.month <= 3
    campaign = Campaign.begin(told)
    campaign.save()
    campaign.close()
    write(afterwards)
    *_, later = islice(lived(find(campaign.folder).career, own_world()), 6)
    titles = [page.title for page in later.pages]
    assert (titles.count("first"), titles.count("second")) == (1, 0)
    assert load_world().book.tale("first") is None


def test_the_manuals_examples_are_good(write):
    manual = (ASSETS.parent / "docs" / "workshop.md").read_text("utf-8")
    writing = read(write("".join(re.findall("```toml(.*?)```", manual, re.DOTALL))))
    assert (writing.fault, writing.contents) == ("", "1 knight and 1 tale")

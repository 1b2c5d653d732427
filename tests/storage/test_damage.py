"""However a map or a writing is damaged, it opens whole or is refused in one line that names it."""

import re
import zlib
from base64 import b64encode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.art.levels.scenery import Scenery
from game.storage.files import ASSETS, BadFileError
from game.storage.grounds import Ground, load_ground
from game.storage.writings import read_writings
from tests.maps import SHEET, image, objects, properties, shot, tiles, write_map

sharing_a_folder = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120
)

ODD = [
    b"",
    b"0",
    b"-1",
    b"0.001",
    b"1e308",
    b"nan",
    b"99999",
    b"4294967297",
    b"9" * 5000,
    b"..",
    b"\xff",
    "é٣".encode(),
]
ODD_TOML = [*ODD, b"[]", b"{}", b"true", b'""', b'"{"', b"[[1]]", b"1979-05-27", b'"\\u001b[2J"']
WRITING = b"".join(path.read_bytes() for path in sorted((ASSETS / "examples").glob("*.toml")))
WRITING = re.sub(rb"\s*#.*", b"", WRITING)
PACKED = b64encode(zlib.compress(b"\1\0\0\x80" * 8)).decode()
ANIMATED = f"""<tileoffset x="1" y="1"/><tile id="0">{properties(cheer=1)}
    <animation><frame tileid="1" duration="90"/></animation></tile></tileset>"""
PARTS = {
    "own.tsx": SHEET.replace("</tileset>", ANIMATED),
    "thing.tx": '<template><tileset firstgid="1" source="own.tsx"/><object gid="2"/></template>',
    "art.svg": '<svg width="400" viewBox="0 0 9 9"><circle r="5" fill="tan"/></svg>',
}
BODY = (
    properties(name="Yard", wind=0.5, footing="soft", ford=300)
    + tiles(settings='opacity="0.5" offsetx="1" tintcolor="#ff8080"')
    + f"""<group parallaxx="0.5">{image('repeatx="1"', "art.svg", properties(drift=2))}</group>"""
    + tiles(PACKED, form='encoding="base64" compression="zlib"')
    + objects('gid="1" x="5" y="20" width="20" height="20"', 'template="thing.tx" x="9"')
)


def damaged(data, luck, values, odd):
    """Cut short, a stretch lost or doubled, a byte changed, or most often one value replaced."""
    at = luck.randrange(len(data))
    end = at + luck.randrange(1, 60)
    spoilt = [data[:at], data[:at] + data[end:], data[:end] + data[at:]]
    spoilt.append(data[:at] + luck.randbytes(1) + data[at + 1 :])
    if (found := [*re.finditer(values, data)]) and luck.random() < 0.7:
        value = luck.choice(found)
        return data[: value.start()] + luck.choice(odd) + data[value.end() :]
    return luck.choice(spoilt)


def is_plain(message):
    return message.isprintable() and 0 < len(message) < 700


@pytest.fixture
def files(tmp_path, display):
    write_map(tmp_path, BODY, tilesets='<tileset firstgid="1" source="own.tsx"/>')
    for name, text in PARTS.items():
        (tmp_path / name).write_text(text)
    assert load_ground(Ground(tmp_path / "yard.tmx")).name == "Yard"
    return {name: (tmp_path / name).read_bytes() for name in ("yard.tmx", "sheet.png", *PARTS)}


@sharing_a_folder
@given(st.sampled_from(["yard.tmx"] * 4 + ["sheet.png", *PARTS]), st.randoms(use_true_random=True))
def test_a_damaged_map_is_drawn_or_refused(tmp_path, files, name, luck):
    (tmp_path / name).write_bytes(damaged(files[name], luck, rb'(?<==")[^"]*', ODD))
    try:
        level = load_ground(Ground(tmp_path / "yard.tmx"))
    except BadFileError as refusal:
        assert refusal.path.parent == tmp_path and is_plain(str(refusal))
    else:
        assert level.course.impact_at > 0
        shot(Scenery(level, 0.1), camera=900 + 90j, time=3, scale=0.1)
    finally:
        (tmp_path / name).write_bytes(files[name])


@sharing_a_folder
@given(st.randoms(use_true_random=True))
def test_a_damaged_writing_is_taken_whole_or_not_at_all(tmp_path, luck):
    data = damaged(WRITING, luck, rb'(?<== )(?:"[^"]+"|[\w.]+)', ODD_TOML)
    (path := tmp_path / "mine.toml").write_bytes(data)
    knights, tales, fault = read_writings([path])[path]
    if fault:
        assert is_plain(fault) and not knights and not tales
    else:
        assert (len(knights), len(tales)) == (data.count(b"[[knights]]"), data.count(b"[[tales]]"))


FIGHTS = '{ text = "a", fight = { kind = "duel", lost.text = "b", won = ' * 30
EXCESSES = {
    "limit of 200,000 bytes": "#" * 200_001,
    "nested too deeply": "a = " + "[" * 100_000,
    "limit of 50 dots": "a" + ".a" * 90_000 + " = 1",
    "limit of 24 deep": f"[[tales]]\nchoices = [{{ outcome = {FIGHTS}{{}}{'}}' * 30} }}, {{}}]",
    "needs 0 to 100": '[[knights]]\nname = "A"\n' * 101,
    "far too long": "a = " + "1" * 100_000,
}


@pytest.mark.parametrize("limit", EXCESSES)
def test_a_writing_past_a_limit_is_refused(tmp_path, limit):
    (path := tmp_path / "mine.toml").write_text(EXCESSES[limit])
    assert limit in read_writings([path])[path].fault


def test_writings_are_read_only_up_to_a_limit_in_all(tmp_path):
    paths = [tmp_path / f"{number}.toml" for number in range(8)]
    for path in paths:
        path.write_text(f'[[knights]]\nname = "{path.stem}"\n' + "#" * 190_000)
    faults = [writing.fault for writing in read_writings(paths).values()]
    assert not any(faults[:5]) and "limit of 100 files or 1,000,000 bytes" in faults[-1]


def test_the_dots_and_commas_of_all_writings_are_counted_together(tmp_path):
    paths = [tmp_path / f"{number}.toml" for number in range(3)]
    for path, commas in zip(paths, (60_000, 60_000, 0), strict=True):
        path.write_text(f'[[knights]]\nname = "{path.stem}"\n#' + "," * commas)
    first, second, third = (writing.fault for writing in read_writings(paths).values())
    assert not first and "limit of 100,000 dots and commas" in second and not third


def test_a_tale_has_only_so_many_conditions(tmp_path):
    many = b"when = [" + b'"winter", ' * 51
    (path := tmp_path / "mine.toml").write_bytes(WRITING.replace(b"when = [", many, 1))
    assert "limit of 50 conditions" in read_writings([path])[path].fault


SPELLINGS = (f'template="{n}/../thing.tx"' for n in range(1101))
COSTLY = {
    "limit of 1,000 letters": (f'<object name="{"a" * 1000}"/>', ['template="thing.tx"']),
    "limit of 100 properties": (
        f"<object><properties>{'<property/>' * 101}</properties></object>",
        ['template="thing.tx"'],
    ),
    "limit of 1,100 links": ("<object/>", [*SPELLINGS]),
    "make it a number": (f'<object y="{"0" * 101}"/>', ['template="thing.tx"']),
}


@pytest.mark.parametrize("cause", COSTLY)
def test_what_a_map_would_read_over_and_over_is_limited(tmp_path, display, cause):
    template, uses = COSTLY[cause]
    (tmp_path / "thing.tx").write_text(f"<template>{template}</template>")
    with pytest.raises(BadFileError, match=cause):
        load_ground(Ground(write_map(tmp_path, objects(*uses))))


def test_a_long_colour_is_not_copied_into_every_shape(tmp_path, display):
    shapes = '<rect fill="currentColor"/>' * 100
    text = f'<svg width="9" height="9"><g color="{"a" * 100_000}">{shapes}</g></svg>'
    (tmp_path / "art.svg").write_text(text)
    level = load_ground(Ground(write_map(tmp_path, image(source="art.svg"))))
    ((frame,), *_) = level.planes[0][0].pieces[0].tile.reels
    assert len(frame.picture.image.data) < 2 * len(text)

import msgspec
import pytest

from game.campaign.arms import Arms
from game.campaign.blazon import blazon

# Each key is the parts of the arms, in the order that Arms declares them.
BLAZONS = {
    "vert": "Vert",
    "or barry_wavy azure": "Barry wavy Or and azure",
    "or per_pale vert chief gules": "Per pale Or and vert, a chief gules",
    "azure plain or none or lily argent 3": "Azure, three lilies argent",
    "or plain or none or eagle sable 1": "Or, an eagle displayed sable",
    "or plain or none or cross_flory vert 3": "Or, three crosses flory vert",
    "azure plain or bend or mullet gules 3": "Azure, on a bend Or three mullets gules",
    "sable plain or chevron or key argent 3": "Sable, a chevron Or between three keys argent",
    "sable plain or fess or key or 3": "Sable, a fess between three keys Or",
    "sable plain or chevron or rose or 1": "Sable, a chevron and in base a rose Or",
    "gules plain or bordure or lion or 1": "Gules, a lion rampant within a bordure Or",
    "vert plain or chief or swan argent 1": "Vert, a swan argent and a chief Or",
    "vert plain or cross or rose gules 3": "Vert, on a cross Or three roses in fess gules",
    "or plain or saltire vert crown vert 3": (
        "Or, a saltire between in chief and in the flanks three crowns vert"
    ),
}


@pytest.mark.parametrize(("parts", "words"), BLAZONS.items())
def test_blazon(parts, words):
    named = dict(zip(Arms.__struct_fields__, parts.split(), strict=False))
    assert blazon(msgspec.convert(named, Arms, strict=False)) == words

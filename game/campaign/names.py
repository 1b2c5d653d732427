"""Names for the knights who fill a field. No knight with a story is called by any of them."""

from game.rules.dice import Dice

# fmt: off
_SIRS = (
    "Adam", "Alan", "Alard", "Amaury", "Arnold", "Bartram", "Benedict", "Bertrand", "Clement",
    "Denis", "Drogo", "Edmund", "Elias", "Emeric", "Eustace", "Everard", "Geoffrey", "Gerard",
    "Gervase", "Gilbert", "Giles", "Hubert", "Hugh", "Humphrey", "Ingram", "Ivo", "Jocelin",
    "Lionel", "Lucan", "Martin", "Miles", "Nigel", "Oliver", "Osbert", "Philip", "Piers", "Ralph",
    "Reynold", "Robert", "Roland", "Simon", "Stephen", "Theobald", "Thurstan", "Warin", "Wymond",
)
_DAMES = (
    "Adela", "Agnes", "Alice", "Amabel", "Amice", "Annis", "Avice", "Beatrice", "Blanche", "Cecily",
    "Clarice", "Constance", "Eleanor", "Emma", "Estrild", "Felice", "Hawise", "Helewise", "Idony",
    "Joan", "Juliana", "Lettice", "Mabel", "Margery", "Matilda", "Millicent", "Muriel", "Nesta",
    "Oriel", "Philippa", "Rohese", "Sabina",
)
_SEATS = (
    "Alderney", "Ashby", "Aylmere", "Barrowdene", "Birchover", "Blackmoor", "Bramber", "Caldwell",
    "Coldridge", "Cranmere", "Dunmow", "Eastleach", "Elmstead", "Fairlight", "Farndale",
    "Foxcote", "Glaisdale", "Greywell", "Hartfell", "Hazelden", "Holloway", "Ivelet", "Kelmscott",
    "Langdale", "Larkhill", "Linden", "Marlow", "Merrow", "Netherby", "Oakhanger", "Otterburn",
    "Pendle", "Quenby", "Redmire", "Rushbrook", "Selwood", "Stanmer", "Tarn", "Thirlmere",
    "Ulverne", "Wendle", "Whitlow", "Winterton", "Yarrow",
)
_BYNAMES = (
    "the Blithe", "the Constant", "the Courteous", "the Hardy", "the Merry", "the Pilgrim",
    "the Proud", "the Quiet", "the Steadfast", "the Swift", "the Tall", "the Wanderer", "Beaumont",
    "Fairfax", "Fortescue", "Lovell", "Mortimer", "Peverel", "Talbot", "Vavasour",
)
# fmt: on
_SURNAMES = (*(f"of {seat}" for seat in _SEATS), *_BYNAMES)


def random_name(dice: Dice, dame: bool) -> str:
    style, given = ("Dame", _DAMES) if dame else ("Sir", _SIRS)
    return f"{style} {dice.pick(given, 'given name')} {dice.pick(_SURNAMES, 'surname')}"

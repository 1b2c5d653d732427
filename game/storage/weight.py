"""What it would cost to bake a map at 720p, and whether that is too much."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from game.storage.files import BadFileError
from game.storage.images import MOST_PIXELS, MOST_SVG_BYTES
from game.storage.layers import Layer
from game.storage.markup import Allowance

MOST_LOOKS = 100_000
MOST_PAINT = 5_000_000_000
MOST_TOIL = 200_000_000
_LEAST = 1024  # pixels: about what it costs to bake anything at all
_ADVICE = "use smaller images, and fewer sizes and tints of each"


def check_weight(layers: Sequence[Layer]) -> None:
    """Counts each image at each size, and each picture in each look."""
    pixels = Allowance(MOST_PIXELS, "pixels to bake", _ADVICE)
    looks = Allowance(MOST_LOOKS, "frames to bake", _ADVICE)
    paint = Allowance(MOST_PAINT, "SVG shapes times pixels", "export the largest SVG as a PNG")
    svg = Allowance(4 * MOST_SVG_BYTES, "bytes of SVG to bake", "use fewer sizes of each")
    toils: defaultdict[Path, float] = defaultdict(float)
    shown = {(id(piece.tile), piece.look): piece for layer in layers for piece in layer.pieces}
    sheets, prints = set(), set()
    for _, tile, look in shown.values():
        looks.spend(tile.frames)
        area = max(look.size.real, 1) * max(look.size.imag, 1)
        for picture in {frame.picture for reel in tile.reels for frame in reel}:
            if (picture, look) not in prints:
                prints.add((picture, look))
                pixels.spend(max(area, _LEAST))
            image = picture.image
            # A PNG is baked once at its own size, and an SVG afresh for each size of tile.
            zoom = (look.size, picture.size) if image.view_box else None
            if (image, zoom) not in sheets:
                sheets.add((image, zoom))
                sheet = image.size[0] * image.size[1]
                if zoom:
                    sheet *= area / (picture.width * picture.height)
                    paint.spend(image.shapes * sheet)
                    across, down = look.size.real / picture.width, look.size.imag / picture.height
                    toils[image.path] += image.toil.at(across, down)
                    svg.spend(len(image.data))
                pixels.spend(sheet)
    if sum(toils.values()) > MOST_TOIL:
        raise BadFileError(
            max(toils, key=toils.__getitem__),
            "would be too slow to draw, with its overlaps, edges and dashes: export it as a PNG",
        )

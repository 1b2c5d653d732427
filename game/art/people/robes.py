"""The judges' collars and hats, in the head's units."""

from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, SABLE, STEEL, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, outline, stroke
from game.art.pages.ornament import gild
from game.art.people.colouring import COMPLEXIONS
from game.art.people.locks import lock
from game.art.things.jewels import beads, brooch, cord, rosette
from game.art.things.stuffs import ermine, folds, fur
from game.art.things.treasures import coin
from game.campaign.face import Skin

_WINE = "#8f3040"


def ermine_cape(pen: Pen) -> None:
    ermine(pen, outline("-34,52! 0,66 28,54! 58,72 73,108! 40,120 4,126 -44,120 -84,106! -68,70"))
    beads(pen, "-52,64 -36,104 8,128 42,104 48,68", 3.4, STEEL)
    pen.part(disc(8 + 140j, 14), STEEL, 1.1, 3)
    with pen.at(8 + 140j):
        pen.line([stroke("0,-9 0,8"), stroke("-7,-5 7,-5"), stroke("-4,8 4,8")], 1.3)
        pen.flat([outline("0,-5! 3.4,3! -3.4,3!").moved(x) for x in (-7, 7)], AZURE, 0.7)


def doctors_cap(pen: Pen) -> None:
    crown = outline("-50,-30! -56,-62 -50,-84! -4,-96! 46,-86! 50,-62 44,-36! 0,-42")
    with pen.inside(crown, AZURE, 1.3, 9):
        folds(pen, "-4,-96 2,-74 6,-50")
    pen.part(outline("-53,-22! -55,-38! -2,-52 47,-45! 46,-30! 0,-37"), ARGENT, 1.1, 4)
    pen.part(disc(-4 - 98j, 5), STEEL, 1, 2)


def dagged_hood(pen: Pen) -> None:
    hood = outline(
        "-36,44! -6,66 28,54! 36,64! 58,76 70,108! 56,102! 50,122! 36,110! 26,130! 12,114! -2,132! "
        "-14,114! -30,128! -38,110! -56,122! -62,104! -83,108! -68,72 -44,60!"
    )
    with pen.inside(hood, _WINE, 1.3, 6):
        folds(pen, "-42,62 -8,80 34,66", "-44,76 -14,94 26,88")
    beads(pen, "10,138 10,160 10,190", 2.6, STEEL, 5)


def chaperon(pen: Pen) -> None:
    """With spectacles, to be looked over."""
    for lens in (disc(-6 + 3j, 14.4, 12), disc(32 + 3j, 10, 11.6)):
        pen.fill(lens, "#dff0f4", 0.16)
        pen.line(lens, 3)
        pen.line(lens, 1.4, GOLD)
    cord(pen, "8.6,2 16,-2 22,2", 1.6, GOLD)
    tippet = outline("-44,-44! -64,-24 -68,30 -62,84! -54,74! -46,86! -48,30 -40,-20!")
    with pen.inside(tippet, _WINE, 1.2, 5):
        folds(pen, "-52,-24 -58,26 -54,72")
    comb = outline("-44,-54! -40,-80 -8,-94 30,-90 58,-74 70,-48! 58,-54! 58,-36! 46,-48! 30,-50!")
    with pen.inside(comb, _WINE, 1.2, 7):
        folds(pen, "-20,-80 20,-80 56,-56", "-6,-70 24,-68 46,-52")
    roll = outline("-58,-30 -50,-54 -6,-68 38,-62 52,-44 42,-32 -2,-39 -40,-22")
    with pen.inside(roll, SABLE, 1.3):
        for x in range(-44, 50, 16):
            pen.quill(stroke("-6,-70 4,-52 0,-24").moved(x), 2, "#7a6f84")


def partisans_sash(pen: Pen) -> None:
    """He wears his favourite's colours for all to see."""
    with pen.inside(outline("38,66! 58,78! 20,140 -44,200! -72,194! -4,130"), GULES, 1.1, 4):
        pen.line(stroke("48,72 8,135 -58,197"), 3.4, ARGENT)
    pen.part(outline("-35,46! -6,62 12,64! 8,84! -20,78 -42,62!"), ARGENT, 1.1, 4)
    pen.part(outline("12,64! 28,50! 36,66! 18,83!"), ARGENT, 1.1, 3)
    for angle, colour in ((14, ARGENT), (-16, GULES)):
        pen.part(outline("-6,0! 6,0! 8,44! 0,36! -8,44!").moved(32 + 100j, angle), colour, 0.9)
    rosette(pen, 32 + 100j, 19, GULES, ARGENT)


def bycocket(pen: Pen) -> None:
    lock(pen, GULES, "-24,-56 -36,-88 -66,-104 -96,-88 | -32,-48 -50,-72 -72,-84 -96,-88")
    lock(pen, ARGENT, "-26,-54 -50,-76 -82,-74 -100,-44 | -32,-44 -54,-56 -78,-56 -100,-44")
    pen.part(outline("-50,-40! -36,-76 -8,-94 16,-82 46,-46!"), VERT, 1.3, 8)
    with pen.inside(
        outline("-60,-20! -62,-62! -20,-60 30,-52 80,-36! 30,-33 -16,-32"), GULES, 1.3, 5
    ):
        pen.line(stroke("-62,-62 -20,-60 30,-52 80,-36"), 6, GOLD)
    brooch(pen, -34 - 45j, 10, VERT)


def sables(pen: Pen) -> None:
    collar = outline(
        "-36,42! -24,76 8,112! 30,80 30,48! 66,68 72,102 40,124 10,150! -40,126 -82,100 -72,62"
    )
    pen.part(outline("-34,54! 32,54! 8,120!"), GULES, 1, 5)
    fur(pen, collar, "#7a4a2c")
    beads(pen, "-52,60 -40,104 8,134 48,104 52,66", 4.8, GOLD)
    coin(pen, 8 + 148j, 16)
    jowls = outline("-34,26! -37,46 -18,64 14,69 37,57 38,30!")
    pen.part(jowls, COMPLEXIONS[Skin.RUDDY].skin, 1.2, 3)


def roundlet(pen: Pen) -> None:
    with pen.inside(outline("-44,-56! -42,-86 -4,-100 34,-90 42,-58!"), GULES, 1.3, 8):
        folds(pen, "-20,-94 -24,-78 -20,-62", "12,-96 16,-80 14,-64")
    roll = outline("-66,-36 -54,-62 -6,-74 42,-68 60,-46 46,-30 0,-36 -44,-22")
    with pen.inside(roll, GULES, 1.3, 7):
        for x in range(-52, 60, 20):
            twist = outline("-6,-78! 1,-78! 11,-52 7,-20! 0,-20! 4,-52").moved(x)
            gild(pen, twist, 0.5)
    brooch(pen, 14 - 54j, 14, VERT)

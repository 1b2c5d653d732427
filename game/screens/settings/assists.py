"""The assists: each is a way to play, and none costs a prize."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.drawing.palette import VERT
from game.art.things import badges, contrivances
from game.screens.settings.page import Field, SettingsPage, per_cent
from game.ui.page import Part

_WINDOWS = {100: "usual", 150: "wide", 200: "widest"}


class AssistsPage(SettingsPage):
    def parts(self) -> Iterator[Part]:
        assists, (left, right) = self.settings.assists, self.settings.knights
        rows = [
            self.dial(
                Field("assists", "speed"),
                "Speed",
                "Slows every charge, flight, fight and chase. Like all of these, it holds in the "
                "campaign too, and costs you no prize and no honor.",
                picture(contrivances.snail, (assists.speed - 41) // 19),
                range(50, 101, 10),
                per_cent,
            ),
            self.dial(
                Field("assists", "windows"),
                "Timing windows",
                "Forgives a press that is early or late: half as much again, or twice as much. "
                "For the spur, the strike, the seat, the sword and the hunt.",
                picture(contrivances.window_of_time, assists.windows / 100),
                [*_WINDOWS],
                _WINDOWS.__getitem__,
            ),
            self.dial(
                Field("assists", "automatic_spur"),
                "Automatic spur",
                "Your horse keeps its own stride, and your dragon its own wingbeat. "
                "No more tapping to the beat.",
                picture(contrivances.spur, assists.automatic_spur),
            ),
            self.dial(
                Field("assists", "steadier_aim"),
                "Steadier aim",
                "The gallop, the wind and your own shield hardly stir your lance. "
                "It stays where you put it.",
                picture(
                    contrivances.steadied, left.look.arms, right.look.arms, assists.steadier_aim
                ),
            ),
            self.dial(
                Field("assists", "one_button"),
                "One button",
                "Strike does every timed deed, and a squire aims and guards for you. In menus, tap "
                "it to move on, hold it to choose, and hold it long to go back or pause.",
                picture(contrivances.one_button, assists.one_button),
            ),
            self.dial(
                Field("assists", "helped"),
                "When two play",
                "Who has these helps when two people meet. The speed is always shared, "
                "and a computer knight never has any help.",
                picture(badges.rival_helms, left.look, right.look),
                ("left", "both", "right"),
                str,
            ),
        ]
        return self.rack("Ride Your Own Way", rows, VERT)

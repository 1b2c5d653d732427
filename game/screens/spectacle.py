"""All that is seen of a match, but for the words in the footer. Live or replayed, this draws it."""

from game.arena.record import PassRecord
from game.art.drawing.canvas import MIDDLE, Canvas, Picture
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.tween import ease, ease_out
from game.art.pages import ornament
from game.art.passes import cues, ground, seat_cues
from game.art.passes.joust import Moment
from game.rules.match import Match
from game.rules.sides import both
from game.screens.bout import Fixture
from game.screens.passing import WAITING, PassPicture, since_verdict
from game.ui import herald, hud, panels, verdict
from game.ui.calls import Calls
from game.ui.sky_calls import SkyCalls
from game.ui.verdict import Teller, Verdict

TILT = 130
UNROLL = 260
_BRIEFING_TILT = 44  # any more, and the names would hide the crests
_FURTHEST_TILT = 66  # more, to keep the fallen above a long verdict


class Spectacle:
    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture
        knights, match = fixture.knights, fixture.match
        self.signs = signs = cues.signs_of(both(lambda side: knights[side].look.arms))
        self.names = names = herald.names_of(both(lambda side: knights[side].called))
        self._tellers = both(lambda side: Teller(names[side], knights[side].look.arms, signs[side]))
        self._open = fixture.level.conditions.open
        self._calls = Calls(self._tellers, match.format, self._open)
        self._sky_calls = SkyCalls(self._tellers, match.dragons) if match.dragons else None
        self._verdicts: dict[int, Verdict] = {}
        self._border, self._tally = Rubbing(), Rubbing()

    def verdict(self, record: PassRecord) -> Verdict:
        """On a pass that has been decided."""
        assert record.after
        number = len(record.before.passes)
        if number not in self._verdicts:
            self._verdicts[number] = Verdict(record.after, self._tellers)
        return self._verdicts[number]

    def draw(self, canvas: Canvas, picture: PassPicture, record: PassRecord, time: float) -> Moment:
        since, signs = since_verdict(record, time), self.signs
        told = self.verdict(record) if record.after else None
        longer = min(_FURTHEST_TILT, told.height - verdict.HEIGHT) if told else 0
        tilt = (TILT + longer) * ease(since, -320, UNROLL)
        moment = picture.stage(record, time, tilt, canvas.comfort.shakes)
        self._draw_riders(canvas, picture, moment, marked=True)
        ground.draw_won(canvas, moment, signs)
        cues.draw_cues(canvas, moment, signs, self._fixture.players)
        seat_cues.draw_seats(canvas, moment, signs)
        if self._sky_calls:
            self._sky_calls.draw(canvas, moment)
        self._calls.draw(canvas, moment)
        unrolled = ease_out(since, 0, UNROLL)
        if told and unrolled:
            told.draw(canvas, draw_scroll(canvas, told.height, unrolled), since)
        met = not record.forfeited
        if record.after and since >= 0 and met:
            self._draw_tally(canvas, record.after, 1 - unrolled)
        self._draw_border(canvas, record.before, record.before, ease(since, -360, 0) * met)
        return moment

    def draw_without_dice(
        self, canvas: Canvas, picture: PassPicture, record: PassRecord, time: float
    ) -> None:
        """With no mark, roll or verdict: only what the crowd saw."""
        moment = picture.stage(record, time, 0, canvas.comfort.shakes)
        self._draw_riders(canvas, picture, moment, marked=False)
        decided = record.after if since_verdict(record, time) >= 0 else None
        self._draw_border(canvas, record.before, decided or record.before)

    def draw_briefing(
        self, canvas: Canvas, picture: PassPicture, record: PassRecord, waited: int, told: Picture
    ) -> None:
        tilt = TILT if record.course.air else _BRIEFING_TILT
        moment = picture.stage(record, WAITING + waited % -WAITING, tilt)
        self._draw_riders(canvas, picture, moment, marked=False)
        canvas.show(draw_scroll(canvas, verdict.HEIGHT, 1), told)
        self._draw_border(canvas, record.before, record.before)

    def warm(self, canvas: Canvas, picture: PassPicture) -> None:
        """Bakes all that a charge may call for."""
        self._calls.warm(canvas)
        if self._sky_calls:
            self._sky_calls.warm(canvas)
        ground.warm(canvas, self.signs, self._open)
        cues.warm(canvas, self.signs, self._fixture.match.format)
        seat_cues.warm(canvas)
        picture.warm(canvas)

    def warm_verdict(self, canvas: Canvas, record: PassRecord) -> None:
        """Bakes all that follows from a pass that has been decided."""
        assert record.after
        told = self.verdict(record)
        if self._sky_calls and record.result:
            self._sky_calls.foresee(canvas, record.result)
        told.draw(canvas, draw_scroll(canvas, told.height, 1), told.lasts)
        if not record.forfeited:
            self._draw_tally(canvas, record.after, 0)
        self._draw_border(canvas, record.after, record.after)

    def _draw_riders(
        self, canvas: Canvas, picture: PassPicture, moment: Moment, marked: bool
    ) -> None:
        with canvas.clipped(panels.ABOVE_FOOTER):
            picture.draw_backdrop(canvas, moment)
            if marked:
                ground.draw_open_field(canvas, moment, self.signs, self._fixture.level.lanes)
                cues.draw_zones(canvas, moment, self.signs, self._fixture.players)
            picture.draw_riders(canvas, moment)

    def _draw_border(self, canvas: Canvas, before: Match, scores: Match, lifted: float = 0) -> None:
        def draw(canvas: Canvas) -> None:
            canvas.draw(0, panels.footer)
            if lifted < 1:
                hud.draw_scores(canvas, self._fixture.knights, self.signs, scores, lifted)
            hud.draw_heading(canvas, before)
            panels.draw_frame(canvas)

        self._border.lay(canvas, (before, scores, lifted), draw)

    def _draw_tally(self, canvas: Canvas, match: Match, lifted: float) -> None:
        def draw(canvas: Canvas) -> None:
            hud.draw_tally(canvas, self._fixture.knights, self.signs, match, lifted)

        self._tally.lay(canvas, (match, lifted), draw)


def draw_scroll(canvas: Canvas, height: int, unrolled: float) -> complex:
    """Rises from behind the footer. Gives the point that its words hang from."""
    at = MIDDLE + (panels.FOOT - 4 - height + (height + 40) * (1 - unrolled)) * 1j
    canvas.draw(at, ornament.scroll, verdict.WIDTH, height)
    return at

"""Films the README's pass: python -m tools.poster"""

from pathlib import Path

from game.screens.joust import Joust
from game.storage.gifs import Gif
from game.ui.panels import ABOVE_FOOTER
from tools.driver import Driver, sandbox

_PATH = Path(__file__).parents[1] / "docs" / "pass.gif"
_SEED = 31  # its first pass ends in a fall
_FRAME, _LEAD, _VERDICT, _HELD = 70, 1500, 1400, 3000


def main() -> None:
    with sandbox():
        driver, gif = Driver("quick", "--left=expert", "--right=expert", f"--seed={_SEED}"), Gif()
        bout = driver.on(Joust).bout
        driver.wait(bout.record.course.impact_at - _LEAD - bout.time)
        while bout.since_verdict < 0:
            gif.add(driver.photograph().subsurface(ABOVE_FOOTER), _FRAME)
            driver.wait(_FRAME)
        driver.wait(_VERDICT)
        gif.add(driver.photograph().subsurface(ABOVE_FOOTER), _HELD)
        gif.write(_PATH)
        driver.close()


if __name__ == "__main__":
    main()

"""Prints what a day's hunting brings to each of the standard hands, when it is left to the dice."""

from statistics import mean

from game.arena.skill import HANDS
from game.campaign.hunt.counsel import left_to_the_dice
from game.campaign.hunt.day import open_hunt
from game.campaign.hunt.state import DEFAULT_PARTY
from game.campaign.hunt.steps import Ending, Over
from game.rules.dice import Dice
from tools.balance.options import parser_for


def main(arguments: list[str] | None = None) -> None:
    options = parser_for("tools.balance.hunt", __doc__, "--days", 1000).parse_args(arguments)
    dice = Dice(options.seed)
    dawns = [open_hunt(DEFAULT_PARTY, dice.within(number)) for number in range(options.days)]
    print(f"{'':8}{'profit, gp':>12}{'beasts':>8}{'lost':>8}{'carried home':>14}")
    for skill, hands in HANDS.items():
        days = [left_to_the_dice(dawn, hands) for dawn in dawns]
        profit, beasts = mean(day.profit for day in days), mean(len(day.bag) for day in days)
        lost = mean(day.meetings > 0 for day in days)
        hurt = mean(day.step == Over(Ending.HURT) for day in days)
        print(f"{skill:8}{profit:12.0f}{beasts:8.1f}{lost:8.0%}{hurt:14.0%}")


if __name__ == "__main__":
    main()

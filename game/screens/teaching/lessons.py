"""What is taught of each topic: three steps, and sometimes a bout to try them in."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.arena.open_field import RUN_UPS
from game.art.drawing.canvas import picture
from game.art.people.judges import Manner, judge
from game.campaign.combats.findings import How
from game.campaign.combats.reckonings import HONORED
from game.campaign.combats.terms import Kind
from game.campaign.face import Expression
from game.campaign.miniature import Figure, Light, Miniature, Pose, Prop, Role, Setting
from game.rules.field import DODGE
from game.rules.judges import Temperament
from game.rules.reputation import FOUL
from game.rules.road.saves import FIRST_LEVEL
from game.rules.road.skirmish import EACH_ROUND
from game.screens.combats import pictures
from game.screens.rulebook.chapter import plus, sized
from game.screens.rulebook.combats import CROSSED_SWORDS
from game.screens.rulebook.lists import UNHORSED
from game.screens.sky.lesson import Lesson as FirstFlight
from game.screens.teaching import demos
from game.screens.teaching.first_swords import FirstSwords
from game.screens.teaching.first_wheel import FirstWheel
from game.screens.teaching.show import Demo
from game.screens.teaching.topics import Topic
from game.shell.app import App
from game.shell.screen import Screen
from game.ui.prompts import Control

AIM, SHIELD, STRIKE = Control.AIM, Control.SHIELD, Control.STRIKE


class Step(NamedTuple):
    title: str
    words: str
    scene: Miniature
    demo: Demo | None = None
    controls: tuple[tuple[Control, str], ...] = ()


class Lesson(NamedTuple):
    title: str
    steps: tuple[Step, Step, Step]
    practice: Callable[[App], Screen] | None = None  # which pops itself


_LISTS, _DOWN = Miniature(Setting.LISTS), Miniature(Setting.ROAD)
_FOREST, _PEAKS = Miniature(Setting.FOREST), Miniature(Setting.PEAKS)
_FORD, _BATTLE = Miniature(Setting.FORD), Miniature(Setting.BATTLEFIELD, Light.DAWN)
_YIELDING = Miniature(
    Setting.PAVILIONS,
    figures=(
        Figure(Role.HERO, Pose.POINTING, Expression.STERN, holding=Prop.SWORD),
        Figure(Role.RIVAL, Pose.PLEADING),
    ),
)
_HORSE_AND_FOOT = Miniature(
    Setting.PAVILIONS,
    figures=(Figure(Role.HERO, Pose.RIDING), Figure(Role.RIVAL, Pose.THREATENING)),
)
_TEMPTED = (Manner.WAITING, Manner.WEIGHING, Manner.POCKETING, Manner.DECIDING)
_BRIBED = demos.slides(
    *(sized(picture(judge, Temperament.GREEDY, manner), 0.56, 112j) for manner in _TEMPTED)
)


def _charging(title: str, words: str, scene: Miniature) -> Step:
    return Step(title, words, scene, demos.THRUST, ((AIM, "aim"), (STRIKE, "strike")))


LESSONS = {
    Topic.TOURNAMENT: Lesson(
        "A tournament",
        (
            Step(
                "Round by round",
                "Ride each bout, or leave it to the dice. Your wounds go on with you, and a fall "
                "costs a piece of your kit. Every pass is saved.",
                UNHORSED,
            ),
            Step(
                "A lady’s favor",
                "It helps you for one match. The first that you accept binds you, so to wait for "
                "a greater lady is a gamble.",
                pictures.thanks(),
            ),
            Step(
                "The judge",
                "He adds a third of your reputation to your lances. He may be bribed for more, "
                "at the cost of virtue and the risk of jail.",
                Miniature(Setting.HALL),
                _BRIBED,
            ),
        ),
    ),
    Topic.DUEL: Lesson(
        "A matter of honor",
        (
            _charging(
                "Ride for a fall",
                "Broken lances count for nothing here. Passes go on until someone is unhorsed, "
                "and then swords are drawn. They can kill.",
                _LISTS,
            ),
            Step(
                "Stay up, or get down",
                "The saddle is a small edge against a foe on foot, but it costs reputation. "
                f"Dismount, and you are honored for {HONORED.months} months.",
                _HORSE_AND_FOOT,
            ),
            Step(
                "Yield in time",
                "Either of you may. It saves your life, and costs a tenth of all that you own, or "
                "else your good name.",
                _YIELDING,
            ),
        ),
    ),
    Topic.SWORDPLAY: Lesson(
        "Swordplay",
        (
            Step(
                "Your turn: cut",
                "Wind up high or low, and strike as the ring closes. If the foe’s shield is in "
                "the way, change your line late.",
                _LISTS,
                demos.CUT,
                ((AIM, "high or low"), (STRIKE, "cut")),
            ),
            Step(
                "The foe’s: parry",
                "Put your shield where the dots end, high or low. Then press shield as the ring "
                "closes.",
                _LISTS,
                demos.PARRY,
                ((AIM, "high or low"), (SHIELD, "parry")),
            ),
            Step(
                "Parley",
                "Press both at once to stop between blows. Then you may pull your blows, fight "
                "defensively, call for a yield, or yield.",
                _YIELDING,
                controls=((SHIELD, "and"), (STRIKE, "parley")),
            ),
        ),
        FirstSwords,
    ),
    Topic.EXHIBITION: Lesson(
        "An exhibition",
        (
            _charging(
                "Two even marks",
                "The helm is worth no more than the body here. Aim wherever the shield is not.",
                _LISTS,
            ),
            Step(
                "Never dodge",
                "Once the ring appears, shield is a dodge, and a dodge is a foul. So is a point "
                f"on the horse. Each is {plus(FOUL)} reputation.",
                _LISTS,
                demos.dodge("a foul", False),
                ((SHIELD, "not after the ring appears"),),
            ),
            Step(
                "Falls come easily",
                "The better the blow, the harder the seat. Most lances in three passes wins.",
                UNHORSED,
            ),
        ),
    ),
    Topic.WAR: Lesson(
        "A joust of war",
        (
            _charging(
                "Sharp lances",
                "Every wound is lethal, and nobody may dodge. Aim wherever the shield is not.",
                Miniature(Setting.GATE, Light.DUSK),
            ),
            Step(
                "One fall decides",
                "Nothing is scored. The first to fall alone has lost. If both fall, ride again.",
                replace(UNHORSED, setting=Setting.GATE, light=Light.STORM),
            ),
            Step(
                "Yield in time",
                "Watch your wounds. If the next pass could kill you, pause, and yield.",
                _YIELDING,
                controls=((Control.PAUSE, "pause"),),
            ),
        ),
    ),
    Topic.TRIAL: Lesson(
        "A trial by combat",
        (
            Step(
                "The judge’s terms",
                "It is to the death or to the knock-out, as he has set it. Nobody may yield.",
                pictures.OPENINGS[Kind.TRIAL],
            ),
            Step(
                "Dodge freely",
                f"While the ring closes, shield is a dodge, for {plus(DODGE)} AC. It shakes your "
                "own lance, unless it comes at the last instant.",
                _LISTS,
                demos.dodge("dodged", True),
                ((SHIELD, "dodge"), (STRIKE, "strike")),
            ),
            Step(
                "Then swords",
                "Nothing is scored. Ride until one of you is unhorsed, and then fight on with "
                "swords.",
                CROSSED_SWORDS,
            ),
        ),
    ),
    Topic.OPEN_FIELD: Lesson(
        "The open field",
        (
            Step(
                "First, wheel",
                "Your horse sets off at once, away from the foe. Press shield before the red "
                f"stripes, or you forfeit. Just before them is {plus(RUN_UPS[0].modifier)} damage.",
                _DOWN,
                demos.WHEEL,
                ((SHIELD, "wheel"),),
            ),
            Step(
                "Pick a line",
                "While you spur, up and down steer. Close makes both blows surer, and wide makes "
                "both likelier to miss.",
                _DOWN,
                demos.STEER,
                ((AIM, "steer"),),
            ),
            _charging(
                "Then as ever",
                "Aim, guard and strike. Every pass begins with another wheel, so be ready for it.",
                _DOWN,
            ),
        ),
        FirstWheel,
    ),
    Topic.ROAD: Lesson(
        "The Road",
        (
            _charging(
                "The same charge",
                "Good aim and a timely strike make your blow heavier, and the foe’s seat harder "
                "to keep.",
                _FORD,
            ),
            Step(
                "Other dice",
                f"To stay up, two dice and your Jousting must make {FIRST_LEVEL}. Doubles roll "
                "on. Shield, on the second ring, adds to it.",
                _FORD,
                demos.roll("10 + 14 Jousting: saved", (2, 2), (5, 1)),
                ((SHIELD, "keep your seat"),),
            ),
            Step(
                "All-out",
                "Fail, and you fall and take the whole blow, which may be half your life. The "
                "fight goes on with swords.",
                replace(UNHORSED, setting=Setting.FORD),
            ),
        ),
    ),
    Topic.HUNT: Lesson(
        "The hunt",
        (
            Step(
                "Search",
                "Name a beast, or take what you find. Strike as a ring closes on each sign, to "
                "help your roll.",
                _FOREST,
                demos.TRACK,
                ((STRIKE, "track"),),
            ),
            Step(
                "Chase",
                "As each mark meets the gold shoe, press strike. On a blue mark, press shield "
                "instead, to duck the bough.",
                _FOREST,
                demos.CHASE,
                ((STRIKE, "spur, leap"), (SHIELD, "duck")),
            ),
            Step(
                "Kill",
                "Leave it to the hounds, call them off, or step in. Every roll spends daylight, "
                "and you keep what you have taken by nightfall.",
                pictures.HUNT,
            ),
        ),
    ),
    Topic.SKIRMISH: Lesson(
        "A skirmish",
        (
            Step(
                "The plan",
                f"Two dice and your Tactics must make {FIRST_LEVEL}. A good plan gives you the "
                "better of the first round.",
                _BATTLE,
                demos.roll("9 + 14 Tactics: a sound plan", (5, 4)),
            ),
            Step(
                "The fight",
                "You meet one of the foe with swords, for two to four rounds. You need not fell "
                "anyone: just deal the more.",
                _BATTLE,
                demos.CUT,
                ((STRIKE, "cut"), (SHIELD, "parry")),
            ),
            Step(
                "The day",
                f"Tactics is rolled again, at {plus(EACH_ROUND)} for each round won and "
                f"{plus(-EACH_ROUND)} for each lost: a rout, a retreat, a victory or a triumph.",
                pictures.day(How.TRIUMPH),
            ),
        ),
    ),
    Topic.SKY: Lesson(
        "The sky",
        (
            Step(
                "Climb",
                "Tap strike as each wing meets the gold one. Hold up to rise further, or down to "
                "sink.",
                _PEAKS,
                demos.CLIMB,
                ((AIM, "climb"), (STRIKE, "wingbeat")),
            ),
            Step(
                "Dive",
                "Your dragon dives by herself, and her speed is your attack. Climb to the gilt "
                "band on the column, and no higher.",
                _PEAKS,
                demos.DIVE,
            ),
            Step(
                "Mind the drop",
                "Aim, guard and strike as on the ground. A fall is a hundred feet, unless you "
                "wear a feather-fall charm.",
                _PEAKS,
                demos.DROP,
                ((AIM, "aim"), (STRIKE, "strike")),
            ),
        ),
        FirstFlight,
    ),
}

"""The Strategy Battle Game's table, set-up, army builder, rules page and guide."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.screen import scenarios
from hornburg.games.strategy_battle.screen.endings import swing
from hornburg.games.strategy_battle.screen.guide import GUIDE
from hornburg.games.strategy_battle.screen.table import BattleScreen
from hornburg.ui import Form, Host, Rule, Screens, SetUp, Tool

#: For each rule, the questions that it explains.
_QUESTIONS = {
    "deploying": ("deploy", "edge"),
    "the-prince-of-rohan": ("tent", "raze"),
    "priority": ("priority",),
    "moving": ("activate", "move"),
    "reinforcements": ("enter",),
    "rampage-over-rohan": ("douse",),
    "shooting": ("shoot", "target"),
    "sharpshooter": ("part",),
    "pairing-off": ("pair",),
    "duels": ("fight", "duel_dice"),
    "stances": ("stance",),
    "supporting": ("support",),
    "backing-away": ("back_away", "next_back"),
    "strikes": ("strike", "strike_part"),
    "barriers": ("cross",),
    "thrown-riders": ("kit",),
    "cavalry": ("step_down",),
    "expert-rider": ("expert_rider",),
    "banner": ("take_banner",),
    "maggot-hole": ("trip",),
    "might": ("might", "whose", "reroll"),
    "war-horn": ("sound_horn",),
    "head-taker": ("head_taker",),
    "foil-magic": ("foil",),
    "war-beasts": ("commander", "rise"),
    "courage": ("will",),
    "fate": ("fate",),
    "heroic-actions": ("heroic", "next_heroic"),
    "calls": ("call",),
    "master-of-battle": ("copy_heroic",),
    "heroic-challenge": ("challenge",),
    "once": ("once",),
    "magic": ("spell", "cast", "resist"),
    "detonating-the-charge": ("detonate",),
    "break-the-walls": ("detonation_die",),
    "brutal-power-attacks": ("brutal", "barge", "hurl"),
    "bodyguard": ("ward",),
    "deceit": ("deceit",),
    "traitor-within": ("traitor", "plant"),
    "voice-of-saruman": ("lightning",),
    "compel": ("compel",),
    "curse": ("curse",),
    "unhinged-charge": ("unhinged",),
    "get-a-fire-going": ("fire_going",),
    "warg-scouts": ("scout",),
    "back-on-your-horses": ("take_horse",),
    "waypoints": ("waypoint",),
    "rappelling-lines": ("rappel", "rappel_to"),
    "gates": ("batter",),
    "ballista": ("scatter",),
    "raise-the-ladders": ("footing", "ride_ladder"),
    "stampede": ("drive",),
    "siege-of-helms-deep": ("ride_out", "truce"),
    "ride-of-the-rohirrim": ("inspire",),
    "warbands": ("table_edge", "warband", "adjust"),
    "arriving": ("next_warband", "arrival_roll", "pick_arrival", "entry_point"),
    "domination": ("marker",),
    "reconnoitre": ("play_on",),
    "fog-of-war": ("pick_hero", "pick_terrain"),
}


def _rulebook(written: Sequence[Rule]) -> Sequence[Rule]:
    from hornburg.games.strategy_battle.screen.rulebook import whole

    return whole(written)


def _set_up(host: Host, form: Form) -> SetUp:
    from hornburg.games.strategy_battle.screen.builder.set_up import BattleSetUp

    return BattleSetUp(host, form)


def _army_builder() -> type[Tool]:
    from hornburg.games.strategy_battle.screen.builder.page import ArmyBuilder

    return ArmyBuilder


def _editor() -> type[Tool]:
    from hornburg.games.strategy_battle.screen.editor.page import Editor

    return Editor


def _paint(key: str) -> str:
    from hornburg.games.strategy_battle.screen.builder.pictures import paint

    return paint(key)


# `scenarios` is imported for the scenery and sentences that it registers.
__all__ = ["SCREEN", "scenarios"]

SCREEN = Screens(
    table=BattleScreen,
    rulebook=_rulebook,
    topics={f"sbg.{it}": rule for rule, questions in _QUESTIONS.items() for it in questions},
    swing=swing,
    set_up=_set_up,
    tools={"armies": _army_builder, "editor": _editor},
    guide=GUIDE,
    paint=_paint,
)

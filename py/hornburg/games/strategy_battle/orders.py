"""Standing orders. The rules already skip any question whose answer could change nothing.

A screen may also set:

- `delegated`: ids of models that the computer plays, once the player's own have acted.
- `finish`: "TURN:PHASE". The computer makes every decision of that phase.
- `plain`: a turn in which Combats without a Hero are fought by their defaults.
"""

from hornburg.games.strategy_battle.rules.core.answers import END, PASS, REROLL, Answer
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import agent, locked_with
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.heroes import calls
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.kernel import Json, choice_id
from hornburg.kernel.manifest import Option
from hornburg.opponents.autoplay import COMPUTER, Orders

OFFERED = (
    Option(
        "back_away", "Back away for me", True, help="Straight back, a friend making way if need be."
    ),
    Option(
        "pair_off", "Pair off and choose supports for me", True, help="A spear always supports."
    ),
    Option("stances", "Warriors fight without asking about shields or two hands", True),
    Option("strikes", "Warriors strike the likeliest kill", True),
    Option(
        "strike_order",
        "Warriors strike before Heroes",
        True,
        help="So that Might is spent only if they fail. A Hero in a challenge goes first.",
    ),
    Option(
        "banners",
        "Re-roll with a banner whenever it is safe",
        True,
        help="And take up one that falls.",
    ),
    Option("fate", "Always spend Fate on a Hero’s own Wounds", True),
    Option("kit", "Unhorsed Riders keep their shields", True),
    Option("expert_rider", "Expert Riders re-roll only a disaster", True),
    Option("calls", "Always call With Me, At the Double and Loose", False),
    Option("batter", "Strike at a gate whenever it can be done", True),
    Option("douse", "Always fight fires", False),
    Option("tents", "Always destroy a tent that a rider touches", True),
    Option("arrivals", "Warbands roll to arrive in the order of the list", True),
    Option(
        "heroics",
        "Ask about Heroic Actions",
        "near",
        (("always", "In every phase"), ("near", "When enemies are near"), ("never", "Never")),
    ),
    Option(
        "might",
        "Ask about Might",
        "fights",
        (("always", "On every roll"), ("fights", "Not when shooting"), ("never", "Never")),
    ),
)

_DEFAULTS = {
    "sbg.back_away": "back_away",
    "sbg.pair": "pair_off",
    "sbg.support": "pair_off",
    "sbg.next_back": "back_away",
    "sbg.kit": "kit",
    "sbg.expert_rider": "expert_rider",
    "sbg.take_banner": "banners",
    "sbg.call": "calls",
    "sbg.douse": "douse",
    "sbg.raze": "tents",
    "sbg.next_warband": "arrivals",
}
#: By question, the argument that names the model which it is about.
_SUBJECTS = {
    **dict.fromkeys(("sbg.move", "sbg.target", "sbg.might", "sbg.will", "sbg.back_away"), 0),
    **dict.fromkeys(("sbg.support", "sbg.kit", "sbg.douse", "sbg.call", "sbg.cross"), 0),
    **dict.fromkeys(("sbg.part", "sbg.spell", "sbg.cast", "sbg.expert_rider", "sbg.footing"), 0),
    **dict.fromkeys(("sbg.reroll", "sbg.whose", "sbg.step_down", "sbg.head_taker"), 0),
    **dict.fromkeys(("sbg.commander", "sbg.raze", "sbg.rise", "sbg.rappel_to"), 0),
    **dict.fromkeys(("sbg.unhinged", "sbg.take_horse", "sbg.fire_going", "sbg.rappel"), 0),
    "sbg.fate": 1,
    "sbg.resist": 2,
}
_OF_A_SHOT = ("to-hit", "in-the-way", "rider-or-mount", "To Wound")
_IN_COMBAT = (
    "sbg.stance",
    "sbg.support",
    "sbg.duel_dice",
    "sbg.strike",
    "sbg.strike_part",
    "sbg.next_back",
    "sbg.back_away",
    "sbg.cross",
)


def _is_plain(game: Battle, model: int) -> bool:
    return not any(game.models[it].unit.hero for it in locked_with(game, game.models[model]))


def _handed_over(game: Battle, seat: str, handed: list[int]) -> str | None:
    """COMPUTER for a question that concerns only the models handed to it."""
    name, _, *args = game.asking
    if name in _SUBJECTS:
        return COMPUTER if args[_SUBJECTS[str(name)]] in handed else None
    if game.active and name in ("sbg.compel", "sbg.curse", "sbg.foil", "sbg.lightning"):
        return COMPUTER if game.active.model in handed else None
    if game.fight and name in (*_IN_COMBAT, "sbg.brutal", "sbg.barge", "sbg.hurl"):
        ours = combat.friends(game, game.fight, seat)
        return COMPUTER if all(it.id in handed for it in ours) else None
    if name == "sbg.shoot":
        own = (it for it in shooting.shooters(game, seat) if it.id not in handed)
        return None if any(shooting.has_target(game, it) for it in own) else COMPUTER
    if name in ("sbg.activate", "sbg.enter"):
        return COMPUTER if all(it == END or it[1] in handed for it in game.answers()) else None
    if name in ("sbg.heroic", "sbg.detonate", "sbg.batter"):
        return COMPUTER if all(it == PASS or it[1] in handed for it in game.answers()) else None
    return None


def _could_tell(game: Battle, hero: Model, action: str) -> bool:
    """Whether a Heroic Action is worth a question, for a player who asks only when it is."""
    if game.phase == "fight":
        return True
    if game.phase == "shoot":
        band = [hero, *calls.hearers(game, hero, "shoot", hero)]
        able = shooting.shooters(game, hero.side)
        if not any(it in able and shooting.has_target(game, it) for it in band):
            return False
        enemy = OTHER[hero.side]
        beaten = game.priority == enemy or any(
            game.models[it].side == enemy for it, _ in game.heroics
        )
        return action != "shoot" or (beaten and bool(shooting.shooters(game, enemy)))
    if action == "march":
        return True
    return any(within(agent(game, hero), it, 1800) for it in game.on_board(OTHER[hero.side]))


def _declines(game: Battle, orders: Json) -> bool:
    """Whether to pass on declaring."""
    if orders["heroics"] != "near":
        return bool(orders["heroics"] == "never")
    return not any(_could_tell(game, game.models[it[1]], it[2]) for it in game.answers()[1:])


def _routine(game: Battle, seat: str, orders: Json) -> Answer | None:
    name, _, *args = game.asking
    first: Answer = game.answers()[0]
    fight = game.fight
    hero = fight is not None and any(it.unit.hero for it in combat.friends(game, fight, seat))
    if orders.get("plain") == game.turn:
        if name == "sbg.fight":
            return next((it for it in game.answers() if _is_plain(game, it[1])), None)
        if fight and name in _IN_COMBAT and _is_plain(game, fight.fighters[0]):
            return first
    if name in _DEFAULTS:
        return first if orders[_DEFAULTS[str(name)]] else None
    if name == "sbg.heroic":
        return PASS if _declines(game, orders) else None
    if name == "sbg.arrival_roll":
        return PASS if orders["might"] == "never" and not args[2] else None
    if name == "sbg.stance":
        return first if orders["stances"] and not hero else None
    if name == "sbg.strike":
        ahead = sum(it[0] == "first" for it in game.answers())
        if ahead and not orders["strike_order"]:
            return None
        warrior = orders["strikes"] and not game.models[first[1]].unit.hero
        return first if warrior or len(game.answers()) - ahead == 1 else None
    if name == "sbg.fate":
        return first if orders["fate"] and args[2] == RIDER else None
    if name == "sbg.duel_dice" and args[0] == "reroll":
        return first if orders["banners"] and first != PASS else None
    if name in ("sbg.duel_dice", "sbg.might") or (name == "sbg.reroll" and not args[4]):
        shooting_roll = game.phase == "shoot" and args[1:2] and args[1] in _OF_A_SHOT
        quiet = orders["might"] == "fights" and shooting_roll
        thrifty = REROLL if name == "sbg.reroll" else PASS
        return thrifty if orders["might"] == "never" or quiet else None
    if name == "sbg.batter" and first != PASS:
        return first if orders["batter"] else None
    return None


def answer(game: Battle, orders: Json) -> str | None:
    seat, name = str(game.to_act), game.asking[0]
    if name == "sbg.truce":
        return None
    if orders.get("finish") == f"{game.turn}:{game.phase}":
        return COMPUTER
    handed = orders.get("delegated")
    if handed and _handed_over(game, seat, handed):
        return COMPUTER
    if name in ("sbg.activate", "sbg.move", "sbg.enter", "sbg.shoot", "sbg.target"):
        return None
    found = _routine(game, seat, orders)
    return choice_id(found) if found else None


ORDERS = Orders(
    OFFERED,
    answer,
    {"plain": int, "finish": str, "delegated": list[int]},
    undone=("finish", "plain"),
)

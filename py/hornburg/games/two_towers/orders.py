"""Standing orders: stop only where the player can do something that matters.

Beside the switches offered, a screen may set `window:NAME` and `card:ID`. See the docs page.
"""

from typing import Any

from hornburg.games.two_towers.rules import combat, responses, rounds
from hornburg.games.two_towers.rules.abilities import ABILITIES, ACTIONS
from hornburg.games.two_towers.rules.backfiring import could_backfire
from hornburg.games.two_towers.rules.groups import find, held
from hornburg.games.two_towers.rules.ordering import order_matters, tie_matters
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.timing import frame_of, holds
from hornburg.games.two_towers.rules.values import (
    archery_total,
    committed_willpower,
    remaining,
    staging_threat,
)
from hornburg.kernel import Json, choice_id
from hornburg.kernel.manifest import Option
from hornburg.opponents.autoplay import Orders

#: From here on, one bad card could eliminate a player.
DANGEROUS_THREAT = 44


def _setting(orders: Json, key: str) -> object:
    return orders.get(key) or "auto"


def _has_enemies(game: Saga) -> bool:
    return bool(find(game, "engaged enemy"))


def _moments(game: Saga, seat: str, window: str) -> list[str]:
    """The kinds of action that matter in this window, as each card's `use` names them."""
    attack = combat.live_attack(game)
    near_the_end = ["threat"] * any(
        game.players[it].threat >= DANGEROUS_THREAT for it in game.order
    )
    match window:
        case "resource":
            return ["resource"]
        case "travelled":
            return ["travel"]
        case "quest-begins":
            return ["muster", "scenario"]
        case "committed":
            return near_the_end
        case "staged":
            failing = committed_willpower(game) < staging_threat(game)
            return ["quest", "scenario", *near_the_end * failing]
        case "optional-engagement" if any(rounds.closing_in(game, it) for it in game.order):
            return ["engagement"]
        case "engagement-checks":
            elsewhere = any(it.holder != seat for it in find(game, "enemy"))
            return ["heal"] * bool(archery_total(game)) + ["hunt"] * elsewhere
        case "shadows-dealt" if _has_enemies(game):
            return ["prevent", "ready"]
        case "attack-begins" if attack and attack.seat == seat:
            # The first attack comes straight after a stop for the same cards.
            others = sum(it.attacked for it in game.board.values())
            return ["ready"] * (others != 1 or not combat.defenders(game, seat))
        case "shadow-resolved" if attack and (damage := combat.arithmetic(game, attack)[2]):
            defending = [] if attack.undefended else [game.board[it] for it in attack.characters]
            at_risk = defending or held(game, attack.seat, "hero")
            lethal = any(remaining(game, it) <= damage for it in at_risk)
            return ["defence"] * bool(defending) + ["heal"] * lethal
        case "enemies-done":
            fighting = ["ready", "finish"] * _has_enemies(game)
            return ["spare", "income", *fighting, *near_the_end]
        case "attackers-declared" if attack:
            short = combat.arithmetic(game, attack)[2] < remaining(game, game.board[attack.enemy])
            return ["attack"] * short
        case "attack-damage":
            unfought = any(seat not in it.attacked_by for it in combat.enemies_of(game, seat))
            return ["ready"] * unfought
        case "refresh":
            return ["refresh", *near_the_end]
    return []


def _is_involved(game: Saga, uid: int, window: str) -> bool:
    """For a card that helps only itself or its host: whether that one is questing or fighting."""
    card = game.card(game.lent.get(uid, uid))
    helped = card if card.host == NONE else game.board[card.host]
    if window == "staged":
        return helped.committed
    if window in ("shadow-resolved", "attackers-declared"):
        return helped.uid in game.attacks[-1].characters
    return helped.exhausted


def _matters(game: Saga, answer: Any, window: str, moments: list[str]) -> bool:
    name = game.names[answer[1]]
    place = answer[2] if answer[0] == "use" else ACTIONS[name][0]
    ability = ABILITIES[name][place]
    uses = ability.use.split() or ["scenario", "spare"]
    if not any(it in moments for it in uses):
        return False
    if not holds(game, ability.worth, frame_of(answer[1], game.to_act or "")):
        return False
    return "self" not in uses or _is_involved(game, answer[1], window)


def stops_for(game: Saga, answer: Any) -> bool:
    """In a window: whether play stops for this answer, with no orders given."""
    _, seat, window, planner, _ = (str(it) for it in game.asking)
    return seat == planner or _matters(game, answer, window, _moments(game, seat, window))


def _in_a_window(game: Saga, orders: Json) -> str | None:
    _, seat, window, planner, _ = (str(it) for it in game.asking)
    answers = game.answers()[1:]
    setting = _setting(orders, f"window:{window}")
    if setting == "always":
        return None
    for answer in answers if seat == planner else ():
        name = game.names[answer[1]]
        if (
            answer[0] == "use"
            and ABILITIES[name][answer[2]].use == "income"
            and _setting(orders, f"card:{name}") in ("auto", "use")
            and orders["routine_responses"]
        ):
            return choice_id(answer)
    if seat == planner:
        return None
    moments = _moments(game, seat, window)
    for answer in answers:
        wanted = _setting(orders, f"card:{game.names[answer[1]]}")
        if wanted == "always":
            return None
        if wanted != "never" and setting != "never" and _matters(game, answer, window, moments):
            return None
    return "pass"


def _to_a_trigger(game: Saga, orders: Json) -> str | None:
    asking: Any = game.asking
    _, seat, heard, triggers, _ = asking
    undecided = False
    for answer, (place, _) in responses.open_responses(game, seat, heard, triggers).items():
        name = game.names[answer[1]]
        ability, wanted = ABILITIES[name][place], _setting(orders, f"card:{name}")
        routine = wanted == "auto" and orders["routine_responses"] and ability.routine
        if (wanted == "use" and not ability.idle) or (
            routine and not could_backfire(game, seat, ability)
        ):
            return choice_id(answer)
        undecided |= wanted == "always" if ability.idle else wanted != "never"
    return None if undecided else "pass"


def answer(game: Saga, orders: Json) -> str | None:
    if orders["everywhere"]:
        return None
    match game.asking[0]:
        case "tt.act":
            return _in_a_window(game, orders)
        case "tt.respond":
            return _to_a_trigger(game, orders)
        case "tt.pay" if orders["pay_for_me"]:
            return choice_id(game.answers()[0])
        case "tt.tie" if not (orders["order_effects"] or tie_matters(game)):
            return choice_id(game.answers()[0])
        case "tt.order" if not (orders["order_effects"] or order_matters(game)):
            return choice_id(game.answers()[0])
    return None


ORDERS = Orders(
    (
        Option(
            "everywhere",
            "Stop everywhere",
            False,
            help="Stop at every window and trigger where you could do anything at all.",
        ),
        Option(
            "routine_responses",
            "Trigger free abilities for me",
            True,
            help="Such as Pippin's card or the Steward's resources. You are still asked when "
            "one could backfire.",
        ),
        Option("pay_for_me", "Pay as proposed, without asking", False),
        Option(
            "order_effects",
            "Always ask me to order things that happen together",
            False,
            help="Otherwise you are asked whenever the order could change what happens.",
        ),
    ),
    answer,
    {"window": str, "card": str},
)

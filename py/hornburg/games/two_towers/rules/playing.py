"""Action windows."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import ABILITIES, ACTIONS, PLAYING, Ability
from hornburg.games.two_towers.rules.answers import (
    PASS,
    Action,
    Answer,
)
from hornburg.games.two_towers.rules.costs import (
    EVENTS,
    PLAIN,
    cost_of,
    hosts,
    obstacle,
    open_top_card,
    within_reach,
)
from hornburg.games.two_towers.rules.loading import cards_that
from hornburg.games.two_towers.rules.paying import ask_payment, ask_target, ask_x, play
from hornburg.games.two_towers.rules.state import NONE, Frame, Saga
from hornburg.games.two_towers.rules.terms import WINDOWS
from hornburg.games.two_towers.rules.timing import (
    can_all,
    can_any,
    flow,
    frame_of,
    holds,
)
from hornburg.games.two_towers.rules.using import is_usable, use
from hornburg.games.two_towers.rules.values import controller, is_blank
from hornburg.kernel import question

#: With its own, the names by which the screen and the computer know the playing of cards.
__all__ = [
    "ask_payment",
    "ask_target",
    "ask_x",
    "cost_of",
    "obstacle",
    "open_top_card",
    "use",
    "within_reach",
]

PLANNED = cards_that(lambda card: card.kind in ("ally", "attachment", "side-quest"))
#: The commonest cost, and so the commonest reason why an action is closed.
_EXHAUST = ("tt.exhaust", "this")


def next_after(game: Saga, seat: str) -> str:
    """The next player clockwise who is still in the game."""
    if len(game.order) == 1:
        return game.order[0]
    later = [it for it in sorted(game.order) if it > seat]
    return later[0] if later else min(game.order)


def action_is_open(game: Saga, ability: Ability, place: int, frame: Frame) -> bool:
    return (
        ability.on in ("", game.phase)
        and (ability.when is None or holds(game, ability.when, frame))
        and is_usable(game, ability, place, frame)
    )


def event_is_open(game: Saga, seat: str, uid: int) -> bool:
    """Whether an event's action can be played now."""
    name = game.names[uid]
    place = ACTIONS[name][0]
    ability = ABILITIES[name][place]
    if ability.on not in ("", game.phase) or obstacle(game, seat, uid):
        return False
    needs = PLAYING.get(name, PLAIN)
    target = hosts(game, seat, uid)[0] if needs.target else NONE
    return action_is_open(
        game, ability, place, (uid, seat, target, NONE, int(bool(needs.most_x)), "")
    )


def playable_discards(game: Saga, seat: str) -> list[int]:
    """The topmost copy of each card that can be played from the seat's discard pile."""
    found = {game.names[it]: it for it in game.discards(seat)}
    return [uid for name, uid in found.items() if PLAYING.get(name, PLAIN).source != "hand"]


def actions(game: Saga, seat: str, planning: bool) -> list[Answer]:
    """All that a seat can do in a window: ("play", card) and ("use", card, place)."""
    found: list[Answer] = []
    names, reach, timely = game.names, within_reach(game, seat), ("", game.phase)
    if "from-discard" in game.heeded:
        reach = reach + playable_discards(game, seat)
    for uid in reach:
        name = names[uid]
        if planning and name in PLANNED and not obstacle(game, seat, uid):
            found.append(("play", uid))
        if name not in ACTIONS:
            continue
        if name in EVENTS:
            if ABILITIES[name][ACTIONS[name][0]].on in timely and event_is_open(game, seat, uid):
                found.append(("play", uid))
            continue
        for place in ACTIONS[name]:
            ability = ABILITIES[name][place]
            if (
                ability.in_hand
                and uid in game.hand(seat)
                and action_is_open(game, ability, place, frame_of(uid, seat))
            ):
                found.append(("use", uid, place))
    for card in game.board.values():
        if card.name not in ACTIONS or card.front:
            continue
        for place in ACTIONS[card.name]:
            ability = ABILITIES[card.name][place]
            if (
                (ability.anyone or card.holder == seat)
                and not ability.in_hand
                and ability.on in timely
                and not (card.exhausted and _EXHAUST in ability.cost and not game.lent)
                and action_is_open(game, ability, place, (card.uid, seat, NONE, NONE, 0, ""))
                and not is_blank(game, card)
            ):
                found.append(("use", card.uid, place))
    return found


@flow("tt.window")
def window(game: Saga, name: str, planner: str = "", seat: str = "", passes: int = 0) -> None:
    """Players act or pass in turn until all have passed in a row.

    Someone with nothing to do passes unasked, except the player whose turn it is to plan.
    """
    if game.phase == "setup" or game.cut_short:
        return
    moves.refill(game)
    seat = seat or planner or game.first
    if seat not in game.order:
        seat = next_after(game, seat)
    while passes < len(game.order):
        found = actions(game, seat, seat == planner) if game.peril in ("", seat) else []
        if found or seat == planner:
            game.then(ask_action(seat, name, planner, passes))
            # Finding them is the costliest thing that the rules do, so it is not done twice.
            game._answers = [PASS, *found]
            return
        seat, passes = next_after(game, seat), passes + 1


def _action_label(game: Saga, seat: str, answer: Action, name: str, planner: str, _: int) -> str:
    if answer[0] == "pass":
        return "End planning" if seat == planner else "Continue"
    return f"{answer[0].capitalize()} {game.title(answer[1])}"


def refusal(game: Saga, seat: str, uid: int, planning: bool) -> str:
    """Why a card in hand or in play cannot be used in a window."""
    name, title = game.names[uid], game.title(uid)
    card = game.board.get(uid)
    if card is None and name in PLANNED:
        if not planning:
            return "Allies and attachments are played in your own turn of the planning phase."
        return obstacle(game, seat, uid)
    if name not in ACTIONS:
        if card is None and name not in EVENTS:
            return f"{title} cannot be played."
        waits = any(it.kind == "response" for it in ABILITIES.get(name, ()))
        return f"{title} is offered when its moment comes." if waits else f"{title} has no action."
    place = ACTIONS[name][0]
    ability, frame = ABILITIES[name][place], frame_of(uid, seat)
    if card and not ability.anyone and controller(game, card) != seat:
        return f"You do not control {title}."
    if card and is_blank(game, card):
        return f"{title}'s text is blank."
    if ability.on not in ("", game.phase):
        return f"{title} can be used only in the {ability.on} phase."
    if card is None and (reason := obstacle(game, seat, uid)):
        return reason
    if card and ability.in_hand:
        return f"{title}'s action is used from the hand."
    if not can_all(game, ability.cost, frame):
        return f"{title}'s cost cannot be paid now."
    if (
        ability.limit
        and not is_usable(game, ability, place, frame)
        and can_any(game, ability.steps, frame)
    ):
        return f"{title} has reached its limit for now."
    return f"{title} would do nothing now."


def _why_not_act(game: Saga, seat: str, choice: str, name: str, planner: str, _: int) -> str | None:
    for uid in (*within_reach(game, seat), *game.board):
        if choice.split(":")[1:2] == [str(uid)]:
            return refusal(game, seat, uid, seat == planner)
    return None


@question(
    "tt.act",
    options=lambda game, seat, name, planner, _: [PASS, *actions(game, seat, seat == planner)],
    prompt=lambda game, seat, name, planner, _: (
        "Play allies and attachments." if seat == planner else f"{WINDOWS[name]}: any actions?"
    ),
    label=_action_label,
    why=_why_not_act,
    secret=True,
)
def ask_action(game: Saga, seat: str, answer: Action, name: str, planner: str, passes: int) -> None:
    game.then(window(name, planner, next_after(game, seat), passes + 1 if answer == PASS else 0))
    if answer[0] != "pass":
        uid = answer[1]
        if answer[0] == "use":
            game.then(use(answer[2], frame_of(uid, seat)))
        else:
            place = ACTIONS[game.names[uid]][0] if game.names[uid] in EVENTS else NONE
            game.then(play(seat, uid, place, frame_of(uid, seat)))

"""Which answers are tried at each question, and which wins."""

from typing import Any, NamedTuple, TypeAlias

from hornburg.games.two_towers.opponent import holdings, moments, questing, striking
from hornburg.games.two_towers.opponent.outlook import Verdict
from hornburg.games.two_towers.opponent.playouts import Playouts
from hornburg.games.two_towers.opponent.trials import Trials, least_hurt, shortlist, unlike
from hornburg.games.two_towers.opponent.viewpoint import STYLES, Style, Viewpoint
from hornburg.games.two_towers.rules import playing
from hornburg.games.two_towers.rules.abilities import ABILITIES
from hornburg.games.two_towers.rules.answers import DONE, KEEP, MULLIGAN, NOBODY, PASS, shares
from hornburg.games.two_towers.rules.backfiring import could_backfire
from hornburg.games.two_towers.rules.groups import find, held
from hornburg.games.two_towers.rules.responses import open_responses
from hornburg.games.two_towers.rules.state import NONE, Saga, called
from hornburg.games.two_towers.rules.values import value
from hornburg.kernel.chance import blend
from hornburg.opponents import Thinking

#: An answer between its score and its verdict.
Tried: TypeAlias = tuple[int, Any, Verdict]
#: What an action must gain in planning for each resource that it takes from this round's purchases.
_THRIFT = 90


class Decision(NamedTuple):
    answer: Any
    #: The reason, where a rule of thumb or a plan decided.
    reason: str = ""
    #: Otherwise each answer that was tried, the best first.
    tried: tuple[tuple[Any, Verdict], ...] = ()
    #: The card that is to follow, if the answer was chosen for making that possible.
    sequel: str = ""


def _is_remembered(game: Saga, answer: Any, style: Style, thinking: Thinking) -> bool:
    """A weaker player overlooks a card for a whole round."""
    if style.memory == 100 or game.phase == "planning":
        return True
    return blend(thinking.seed, game.turn, answer[1]) % 100 < style.memory


def _ranked(tried: list[Tried]) -> Decision:
    tried.sort(key=lambda it: -it[0])
    return Decision(tried[0][1], "", tuple(it[1:] for it in tried))


def _playouts(trials: Trials) -> Playouts:
    style = trials.view.style._replace(deals=1, playouts=0)
    return Playouts(trials, lambda game, thinking: decide(game, thinking, style).answer)


def _with_the_change(trials: Trials, tried: list[Tried]) -> list[Tried]:
    """Each purchase, credited with the best other one that can still be paid for after it."""
    game, seat = trials.game, trials.view.seat
    gains = {game.names[it[1]]: gain for gain, it, _ in tried if gain > 0 and it[0] == "play"}

    def further(answer: Any) -> int:
        end = trials.ends[answer]
        actions = playing.actions(end, seat, True) if end.result is None else ()
        held = [it[1] for it in actions if it[0] == "play" and it[1] in game.hand(seat)]
        return max((gains.get(game.names[it], 0) for it in held), default=0)

    if len(gains) < 2 or any(gain > 0 and it[0] != "play" for gain, it, _ in tried):
        return tried
    tried = sorted(tried, key=lambda it: -it[0])
    return [(gain + (further(it) if gain > 0 else 0), it, verdict) for gain, it, verdict in tried]


def _funds(game: Saga, seat: str) -> int:
    return sum(it.resources for it in held(game, seat, "hero") if it.uid != game.fellowship)


def _act(game: Saga, style: Style, thinking: Thinking) -> Decision:
    window = str(game.asking[2])
    if moments.is_quiet(game, window):
        return Decision(PASS, "Nothing is at stake at this moment.")
    timely = [
        (answer, patience)
        for answer in game.answers()[1:]
        if (patience := moments.patience(game, answer, window)) is not None
        and _is_remembered(game, answer, style, thinking)
    ]
    if not timely:
        return Decision(PASS, "What you could do now does more at another moment of the round.")
    view = Viewpoint(game, thinking.seat, style)
    if custom := view.aims.custom(game):
        return Decision(*custom)
    trials = Trials(game, view, thinking)
    waiting, playouts = trials.of(PASS), _playouts(trials)
    tried, distinct = [(0, PASS, waiting)], unlike(game, [it[0] for it in timely])
    # What is in play goes first: income and draws come before anything is bought.
    for answer, patience in sorted(timely, key=lambda it: it[0][0] != "use"):
        if answer in distinct and not (thinking.late and len(tried) > 1):
            verdict = trials.of(answer, sum(waiting) + patience)
            if sum(verdict) <= sum(waiting):
                verdict = playouts.instead_of(waiting, answer) or verdict
            spent = 0
            if window == "planning" and answer[0] == "use":
                spent = max(0, _funds(game, view.seat) - _funds(trials.ends[answer], view.seat))
            tried.append(
                (sum(verdict) - sum(waiting) - patience - _THRIFT * spent, answer, verdict)
            )
            if window == "planning" and answer[0] == "use" and tried[-1][0] > 0 and not spent:
                break
    decision = _ranked(_with_the_change(trials, tried) if window == "planning" else tried)
    if decision.answer in trials.sequels:
        return decision._replace(sequel=game.title(trials.sequels[decision.answer]))
    return decision


def _try_each(game: Saga, view: Viewpoint, thinking: Thinking, answers: list[Any]) -> Decision:
    trials, tried = Trials(game, view, thinking), list[Tried]()
    for answer in answers:
        if not (tried and thinking.late):
            verdict = trials.of(answer)
            tried.append((sum(verdict), answer, verdict))
    if waiting := next((it[2] for it in tried if it[1] == PASS), None):
        playouts = _playouts(trials)
        for place, (score, answer, _) in enumerate(tried):
            if answer == PASS or score > sum(waiting):
                continue
            if later := playouts.instead_of(waiting, answer):
                tried[place] = (sum(later) - 1, answer, later)
    return _ranked(tried)


def _respond(game: Saga, view: Viewpoint, thinking: Thinking) -> Decision:
    asking: Any = game.asking
    # Routine responses are listed before passing.
    first = game.answers()[0]
    if first[0] == "use":
        place = open_responses(game, *asking[1:4])[first][0]
        if not could_backfire(game, view.seat, ABILITIES[game.names[first[1]]][place]):
            why = f"{game.title(first[1])}'s response is free, and nothing in play punishes it."
            return Decision(first, why)
    answers = [
        it
        for it in unlike(game, game.answers())
        if it in (PASS, first) or _is_remembered(game, it, view.style, thinking)
    ]
    return _try_each(game, view, thinking, answers)


def _once_set_up(game: Saga, view: Viewpoint) -> Saga:
    """A hand is chosen before set-up, which may take away the hero who was to pay for it."""
    future = game.copy()
    while future.result is None and future.phase == "setup":
        custom = view.aims.custom(future)
        answers = future.answers()
        future.play(custom[0] if custom else KEEP if KEEP in answers else answers[0])
    return future if future.order == game.order and future.result is None else game


def _mulligan(game: Saga, view: Viewpoint) -> Decision:
    seat, hand = view.seat, game.hand(view.seat)
    cards, size = game.deck(seat), max(1, len(hand))
    game = _once_set_up(game, view)
    view = Viewpoint(game, seat, view.style)
    others = [(cards * 2)[at : at + size] for at in range(0, len(cards), 2)]
    usual = sum(holdings.worth_of(game, view, seat, it) for it in others) // max(1, len(others))
    if holdings.worth_of(game, view, seat, hand) >= usual - 65:
        return Decision(KEEP, "This hand has as much to play early as a new one is likely to.")
    return Decision(MULLIGAN, "A new hand is likely to have more that you can play early.")


def _pay(game: Saga, view: Viewpoint) -> Decision:
    def left(answer: Any) -> int:
        twin = game.copy()
        for hero, paid in shares(answer).items():
            twin.board[hero].resources -= paid
        return holdings.holdings_of(twin, view)

    neutral = game.printed(int(str(game.asking[2]))).sphere == "neutral"
    answer = max(game.answers()[:40], key=left) if neutral else game.answers()[0]
    return Decision(answer, "This leaves resources where you have most to buy with them.")


def _assign(game: Saga, view: Viewpoint, thinking: Thinking) -> Decision:
    """A point is not dealt until all are assigned, so each trial puts them on the cards itself."""
    asking: Any = game.asking
    answers = unlike(game, least_hurt(game, view, 1, asking[5]))[:3]
    if not find(game, "engaged enemy"):
        return Decision(answers[0], f"Damage on {game.title(answers[0][1])} costs you least.")
    trials, tried = Trials(game, view, thinking), []
    for answer in answers:
        twin = game.copy()
        for uid in (*asking[5], answer[1]):
            twin.board[uid].damage += 1
        verdict = trials.verdict(twin)
        tried.append((sum(verdict), answer, verdict))
    return _ranked(tried)


def _commit(game: Saga, style: Style, thinking: Thinking) -> Decision:
    uid, party = questing.next_to_commit(game, style, thinking)
    plan = (
        f"Against about {party.threat} Threat the table does best with {party.willpower} Willpower"
    )
    if party.reserve:
        plan += f", since up to {party.reserve} more can be bought after staging"
    if uid == NONE and not party.willpower:
        why = f"Against about {party.threat} Threat, everyone is worth more held back."
        return Decision(DONE, why)
    if uid == NONE:
        return Decision(DONE, f"{plan}, and the rest are worth more held back.")
    return Decision(("card", uid), f"{plan}, and {game.title(uid)} can be spared for it.")


def _by_rule(game: Saga, view: Viewpoint) -> Decision | None:
    asking: Any = game.asking
    answers = game.answers()
    match asking[0]:
        case "tt.mulligan":
            return _mulligan(game, view)
        case "tt.pay":
            return _pay(game, view)
        case "tt.shadow":
            return Decision(answers[0], "One face-down card is as good as another.")
        case "tt.player" if game.quest == NONE:
            answer = min(answers, key=lambda it: game.players[it[1]].threat)
            why = f"{called(answer[1])} has the lowest threat, so has most choice of enemies."
            return Decision(answer, why)
        case "tt.next_enemy":
            answer = max(answers, key=lambda it: value(game, game.board[it[1]], "attack"))
            return Decision(answer, "Meet the hardest hitter while you have most defenders.")
        case "tt.card" if asking[2].startswith(("arrange", "discard-order")):
            answer = max(
                answers, key=lambda it: holdings.card_worth(view, game.names[it[1]], asking[1])
            )
            return Decision(answer, f"{game.title(answer[1])} is the one that you would like next.")
        case "tt.attack":
            answer = striking.next_target(game, view)
            if answer == DONE:
                return Decision(DONE, "No attack that is left would achieve anything.")
            return Decision(answer, f"Your attackers do most good against {game.title(answer[1])}.")
        case "tt.attackers":
            answer = striking.next_attacker(game, view)
            if answer == DONE:
                return Decision(DONE, "Nobody else is needed here, or can be spared.")
            return Decision(answer, f"{game.title(answer[1])} does most good in this attack.")
    return None


def decide(game: Saga, thinking: Thinking, style: Style | None = None) -> Decision:
    answers, style = game.answers(), style or STYLES.get(thinking.level, STYLES["easy"])
    if len(answers) == 1:
        return Decision(answers[0], "There is nothing else to do here.")
    if moments.overrun(game):
        # The rules let any game end that is played at random.
        way_out = next((it for it in answers if it in (PASS, DONE, NOBODY)), None)
        return Decision(way_out or thinking.chance.pick(answers), "It is time to move on.")
    if game.asking[0] == "tt.act":
        return _act(game, style, thinking)
    if game.asking[0] == "tt.commit":
        return _commit(game, style, thinking)
    view = Viewpoint(game, thinking.seat, style)
    if custom := view.aims.custom(game):
        return Decision(*custom)
    if game.asking[0] == "tt.respond":
        return _respond(game, view, thinking)
    if game.asking[0] == "tt.assign":
        return _assign(game, view, thinking)
    return _by_rule(game, view) or _try_each(game, view, thinking, shortlist(game, view))

"""The computer: easy is impatient, normal follows maxims, strong plays deals out."""

from typing import Any

from hornburg.games.helms_deep_cards.rules.black import Attack
from hornburg.games.helms_deep_cards.rules.cards import NAMES
from hornburg.games.helms_deep_cards.rules.red import HOLD, WAIT
from hornburg.games.helms_deep_cards.rules.state import INNER, RED, Siege
from hornburg.opponents import Advice, Brain, Thinking, best, sample_best

PLAYOUTS = 64
CANDIDATES = 4

#: Deals played out for a chance of winning. Fewer serve a caller who averages many answers.
FORECASTS = {"strong": 240, "normal": 16, "easy": 16}
#: If so many deals all end alike, the rest are not played.
UNANIMOUS = 48


def _shot_worth(game: Siege, pile: int, slot: int) -> int:
    """Shoot the highest attacker, so that the weak ones clog the assault force."""
    values = game.values
    archer, attacker = values[game.archers[pile][-1]], values[game.assault[slot]]
    if archer > attacker:
        return 200 + 10 * attacker
    if archer == max(values.values()):
        # Nothing outranks this archer, so keeping it can force a stalemate.
        return -150
    # A high archer is worth more than any one attacker; a low one is in the way.
    return 230 - 10 * archer


def _spies_worth(game: Siege, places: tuple[int, ...]) -> int:
    """Spies do most where they close a breach or cover an exposed inner card."""
    worth = 0
    for inner in INNER:
        if game.exposed(inner) and (inner - 7 in places or inner - 6 in places):
            worth += 20 if game.wall[inner] else 60
    return worth


def _attack_worth(game: Siege, answer: Attack) -> int:
    """Kill the best archer in reach; otherwise dig towards a breach, hard cards first."""
    _, slot, kind, where = answer
    values, wall = game.values, game.wall
    strength = values[game.assault[slot]]
    if kind == "archer":
        return 400 + 10 * values[game.archers[where][-1]]
    if where in INNER:
        return 200 + (strength * 5 if game.face_down[where] else 90)
    if game.face_down[where]:
        return 40 + strength
    return 150 - 6 * _weakest_beside(game, where) + 10 * values[wall[where]]


def _weakest_beside(game: Siege, place: int) -> int:
    """The rank of the lower neighbour in the outer wall. A gap is below zero."""
    beside = [it for it in (place - 1, place + 1) if 0 <= it < 7]
    values = game.values
    return min(8 if game.face_down[it] else values.get(game.wall[it], -3) for it in beside)


def _worth(game: Siege, answer: Any) -> int:
    if answer == HOLD:
        # A trade brings up a fresh archer, and is worth any archer but the highest.
        return 95
    if answer == WAIT:
        return 50
    if answer[0] == "shoot":
        return _shot_worth(game, answer[1], answer[2])
    if answer[0] == "spies":
        return _spies_worth(game, answer[1:])
    return _attack_worth(game, answer)


def _maxim(game: Siege) -> Any:
    return best(game.answers(), lambda answer: _worth(game, answer))


def _play_out(game: Siege) -> int:
    """Red's outcome. The margin counts too, since wins alone are too rare to steer by."""
    while game.result is None:
        game.play(_maxim(game))
    if RED in game.result.winners:
        return 20 + sum(map(len, game.archers))
    return -game.black_left()


def _is_trade(game: Siege, shot: tuple[str, int, int]) -> bool:
    return game.archers[shot[1]][-1][:-1] == game.assault[shot[2]][:-1]


def _effect(game: Siege, answer: Any) -> Any:
    """Answers with the same effect need only one place in the search."""
    if answer[0] == "shoot":
        return answer if _is_trade(game, answer) else game.assault[answer[2]][:-1]
    return answer[2:] if answer[0] == "attack" else answer


def _on_impulse(game: Siege, thinking: Thinking) -> Any:
    """A beginner cannot resist acting, and looks at only one archer or two attackers.

    Nobody overlooks an archer that can be killed.
    """
    answers = [it for it in game.answers() if it not in (HOLD, WAIT)]
    if not any(it[2] == "archer" for it in answers):
        cards = sorted({it[1] for it in answers})
        thinking.chance.shuffle(cards)
        answers = [it for it in answers if it[1] in cards[: 1 if thinking.seat == RED else 2]]
    return best(answers, lambda it: _worth(game, it))


def _casually(game: Siege, thinking: Thinking) -> Any:
    """By the maxims, with a casual player's two lapses.

    Now and then an archer is overlooked, or a shot is taken for the sake of doing something.
    """
    answers, chance = game.answers(), thinking.chance
    if game.asking[0] == "cards.shoot":
        shots, missed = [it for it in answers if it != HOLD], chance.below(6)
        others = [it for it in shots if it[1] != missed]
        if not all(_is_trade(game, it) for it in others):
            answers = others
        elif not chance.below(8):
            answers = shots
    return best(answers, lambda it: _worth(game, it))


def _candidates(game: Siege, thinking: Thinking) -> list[Any]:
    """What strong plays out, the best by the maxims first. One alone needs no search."""
    ranked = sorted(game.answers(), key=lambda it: -_worth(game, it))
    if thinking.seat != RED or (ranked[0][0] == "shoot" and not _is_trade(game, ranked[0])):
        # For an attack or a clean shot, no search that a phone can afford beats the maxim.
        return ranked[:1]
    distinct: dict[Any, Any] = {}
    for answer in [it for it in ranked if _worth(game, it) >= 0]:
        distinct.setdefault(_effect(game, answer), answer)
    return list(distinct.values())[:CANDIDATES]


def pick(game: Siege, thinking: Thinking) -> Any:
    if thinking.level == "easy":
        return _on_impulse(game, thinking)
    if thinking.level == "normal":
        return _casually(game, thinking)
    return sample_best(game, _candidates(game, thinking), thinking, _play_out, PLAYOUTS)


def _why_red(game: Siege, answer: Any) -> str:
    if answer == HOLD:
        trades = [it for it in game.answers() if it != HOLD]
        if all(_worth(game, it) < 0 for it in trades):
            return "No attacker outranks this archer, so keeping it may force a stalemate"
        return "The archer is worth more than the attacker it would take with it"
    if answer == WAIT:
        return "Kept back, the spies can close a breach later"
    if answer[0] == "spies":
        covered = [it for it in INNER if game.exposed(it) and {it - 7, it - 6} & {*answer[1:]}]
        if any(not game.wall[it] for it in covered):
            return "The spies close a breach"
        if covered:
            return "The spies cover an exposed inner card"
        return "Black must then spend turns on the spies"
    if _is_trade(game, answer):
        if len(game.archers[answer[1]]) > 1:
            return "The trade removes an attacker and brings up a fresh archer"
        return "The trade removes an attacker that no archer outranks"
    attacker = NAMES[game.assault[answer[2]]]
    return (
        f"Shoot the highest attacker that you outrank, {attacker}, and weak ones clog the assault"
    )


def _why_black(game: Siege, answer: Attack) -> str:
    _, _, kind, where = answer
    if kind == "archer":
        return "This is the best archer that you can kill, and each one is a step to victory"
    if where in INNER:
        return "This card is all that stands between you and a breach"
    if game.face_down[where]:
        return "You can reach nothing better, so try the spy"
    if _weakest_beside(game, where) < 0:
        return "It stands beside a gap, and two gaps side by side expose the inner wall"
    return "Two gaps side by side expose the inner wall, so take a hard card beside a weak one"


def advise(game: Siege, thinking: Thinking) -> Advice:
    answer = pick(game, thinking)
    why = _why_red(game, answer) if thinking.seat == RED else _why_black(game, answer)
    weighed = len(_candidates(game, thinking)) if thinking.level == "strong" else 1
    if weighed > 1:
        why += f": of {weighed} choices, this did best over imagined deals"
    return Advice(answer, f"{why}.")


def win_chance(game: Siege, thinking: Thinking) -> float:
    """The share of imagined deals that the seat wins when both sides follow the maxims."""
    wins = 0
    for deals in range(1, FORECASTS[thinking.level] + 1):
        world = game.redeal(unknown_to=thinking.seat, seed=thinking.chance.below(1 << 48))
        _play_out(world)
        wins += bool(world.result and thinking.seat in world.result.winners)
        if thinking.late or (deals == UNANIMOUS and wins in (0, deals)):
            break
    return wins / deals


BRAIN = Brain(pick, advise, win_chance)

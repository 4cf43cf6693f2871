"""The three levels, and the smaller decisions around a move."""

from typing import Any

from hornburg.games.helms_deep_board.content.figures import CHARGE, ENEMY, URUK
from hornburg.games.helms_deep_board.opponent.arranging import arrange
from hornburg.games.helms_deep_board.opponent.judge import WIN, Judge
from hornburg.games.helms_deep_board.opponent.search import Search, shortlist, varied, wary
from hornburg.games.helms_deep_board.opponent.tactics import Option, Tactics
from hornburg.games.helms_deep_board.rules.moving import GO
from hornburg.games.helms_deep_board.rules.state import Assault
from hornburg.kernel import Chance
from hornburg.kernel.chance import blend
from hornburg.opponents import Thinking, best

#: A gain or a threat above this may decide the game.
_ALARM = 400
#: Puts a move that gains nothing below any that does, whatever a beginner's fancy.
_AIMLESS = 100


def tactics_for(game: Assault, seed: int, rash: bool = False) -> Tactics:
    # The seed settles for a whole game how keen the Uruk-hai are on the gates.
    return Tactics(game, Judge(game, gate_cost=blend(seed) % 4 - 1, rash=rash))


def options_now(game: Assault, tactics: Tactics, seat: str) -> list[Option]:
    position, name = game.position, game.asking[0]
    if name == "board.figure":
        return tactics.options(position, position.army(seat), game.steps(seat), game.ring)
    figure = actor(game)
    if name == "board.act":
        return tactics.options(position, [figure], game.steps(seat), game.ring)
    return [
        (
            tactics.arrival(position, figure, it[1], position.foes_beside(figure, it[1])),
            figure,
            it,
            1,
        )
        for it in game.answers()
    ]


def actor(game: Assault) -> int:
    figure = game.asking[2]
    assert isinstance(figure, int)
    return figure


def _easy(game: Assault, options: list[Option], thinking: Thinking) -> Option:
    """A beginner looks at one or two figures, favours the Leaders until they are nearly dead,
    and neither waits nor asks what the enemy will do next. A win in sight is taken."""
    position = game.position
    chance = Chance(blend(thinking.seed, game.turn))
    fancy = [
        chance.below(1000) + 250 * (kind.leader and health > 1)
        for kind, health in zip(position.kinds, position.health, strict=True)
    ]

    def appeal(option: Option) -> int:
        gain, figure, (verb, what), _ = option
        if gain > WIN // 2:
            return 2 * WIN
        fights = verb in (GO, CHARGE) and bool(position.foes_beside(figure, what))
        if verb == GO and what == position.at[figure] and not fights:
            return -WIN
        if gain <= 0 and not fights:
            return gain - _AIMLESS
        return fancy[figure] + (20 if fights else min(gain, 60))

    # Of equal moves he takes whichever he sees first.
    thinking.chance.shuffle(options)
    return best(options, appeal)


def _at_a_glance(
    game: Assault, tactics: Tactics, options: list[Option], thinking: Thinking, missed: list[int]
) -> Option:
    """The best gain in sight. Only when the game is at stake is every figure looked at, twice."""
    position = game.position
    options = [(it[0] + thinking.chance.below(8), *it[1:]) for it in options]
    if tactics.threat(position, ENEMY[thinking.seat], 0) < _ALARM:
        ranked = wary(tactics, position, options)
        return next(it for it in ranked if it[1] not in missed or it[0] > _ALARM)
    likely = shortlist(tactics, position, options, 8, 5)
    return Search(tactics, thinking).ranked(position, likely, 0)[0]


def _normal(game: Assault, tactics: Tactics, options: list[Option], thinking: Thinking) -> Option:
    """A casual player, who overlooks a third of the army each turn."""
    figures = sorted({it[1] for it in options})
    thinking.chance.shuffle(figures)
    return _at_a_glance(game, tactics, options, thinking, figures[: len(figures) // 3])


def _strong(game: Assault, tactics: Tactics, options: list[Option], thinking: Thinking) -> Option:
    """Weigh the likely moves against the enemy's next attack, and the best against every reply."""
    if thinking.seat == URUK and tactics.judge.urgency > 50:
        # With dawn in sight, the search's caution would lose the game by a stall.
        return _at_a_glance(game, tactics, options, thinking, [])
    position, search = game.position, Search(tactics, thinking)
    one_figure = game.asking[0] != "board.figure"
    likely = shortlist(tactics, position, options, 20, 12 if one_figure else 5)
    ranked = search.ranked(position, likely, 0)
    return search.ranked(position, varied(ranked, 6, 3 if one_figure else 2), 1)[0]


def forced_march(game: Assault, tactics: Tactics, options: list[Option]) -> Option | None:
    """The vanguard's best step, while nobody has anything to attack."""
    vanguard = [it for it in options if it[1] == tactics.judge.vanguard and it[0] > 0]
    idle = vanguard and not tactics.threat(game.position, str(game.to_act), 0)
    return max(vanguard) if idle else None


def _best_option(game: Assault, tactics: Tactics, thinking: Thinking) -> Option:
    options = options_now(game, tactics, thinking.seat)
    if march := forced_march(game, tactics, options):
        return march
    if thinking.level == "easy":
        return _easy(game, options, thinking)
    return (_normal if thinking.level == "normal" else _strong)(game, tactics, options, thinking)


def pick(game: Assault, thinking: Thinking) -> Any:
    answers, name = game.answers(), game.asking[0]
    if len(answers) == 1:
        return answers[0]
    if name == "board.arrange":
        return arrange(game, thinking)
    tactics = tactics_for(game, thinking.seed, rash=thinking.level == "easy")
    position = game.position
    if name == "board.charge":
        return ("foe", tactics.victim(position, [foe for _, foe in answers]))
    if name == "board.strike":
        return ("foe", tactics.aim(position, actor(game), [foe for _, foe in answers]))
    _, figure, action, _ = _best_option(game, tactics, thinking)
    return ("figure", figure) if name == "board.figure" else action

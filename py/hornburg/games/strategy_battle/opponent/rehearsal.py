"""Playing the Move Phase out by the rules, to see what a Heroic Move would change."""

from dataclasses import replace

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent import duels, moving
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.fight import pairing
from hornburg.kernel import choice_id
from hornburg.opponents import Thinking

#: With more models on the table, one Hero's call decides less, and takes too long to play out.
_MOST_MODELS = 40


def _order(game: Battle, thinking: Thinking) -> str:
    """What strong would do for the side to act. Nobody declares anything more."""
    name, general = game.asking[0], replace(thinking, seat=str(game.to_act))
    if name not in ("sbg.activate", "sbg.move"):
        return choice_id(game.answers()[0])
    model = game.moving[0] if name == "sbg.move" else moving.next_model(game, general)
    # The one die of a throw would outweigh all that is being compared.
    choice = choice_id(moving.advise(game, model, general).choice).replace("throw:", "charge:")
    return choice_id(queries.acts(game, model.id)[0]) if queries.why_not(game, choice) else choice


def _combats_after(trial: Battle, answer: Answer, thinking: Thinking) -> int:
    """What this turn's Combats should gain the thinking side. `trial` is used up."""
    turn = trial.turn
    trial.play(answer)
    while not (trial.result or thinking.late) and (trial.turn, trial.phase) == (turn, "move"):
        trial.choose(_order(trial, thinking))
    while cuts := pairing.cuts(trial, trial.priority, [it.id for it in trial.models if it.foes]):
        pairing.part(trial, *cuts[0][1:])
    return sum(
        duels.engaged(trial, it).balance * (1 if it.side == thinking.seat else -1)
        for it in pairing.hubs(trial)
    )


def heroic_move(game: Battle, answer: Answer, thinking: Thinking) -> int | None:
    """What declaring it gains over passing; None if that cannot be played out in time."""
    if len(game.on_board(GOOD)) + len(game.on_board(EVIL)) > _MOST_MODELS:
        return None
    first = game.copy()
    first.heroics = [
        (hero, what)
        for hero, what in game.heroics
        if what != "move" or game.models[hero].side == thinking.seat
    ]
    # Against a rival's Heroic Move, going first is an even chance.
    is_contested = first.heroics != game.heroics
    gain = _combats_after(first, answer, thinking) - _combats_after(game.copy(), PASS, thinking)
    return None if thinking.late else gain // (1 + is_contested)

"""Might: what a point is worth, and the rolls on which it is spent."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.opponent import duels, spells, values
from hornburg.games.strategy_battle.rules.core.answers import PASS, REROLL, Answer
from hornburg.games.strategy_battle.rules.core.blows import MOUNT
from hornburg.games.strategy_battle.rules.core.dice import store
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import FREE_MIGHT
from hornburg.games.strategy_battle.rules.fight import combat, fighting
from hornburg.opponents import Advice, Thinking

#: A point of Might, the free one that Aragorn has each turn, and what being the last adds.
_POINT, _FREE, _LAST = 9000, 2500, 4000


def price(game: Battle, hero: Model, points: int = 1) -> int:
    """What so many points would earn if they were kept, in thousandths of a point."""
    free = FREE_MIGHT in hero.has and store(game, hero, "might") > hero.might
    paid = points - free
    # The last point is the one that saves his life or steals a charge.
    last = paid and points == store(game, hero, "might")
    full = _FREE * free + _POINT * paid + _LAST * bool(last)
    # In the last turns there may be no better use to wait for.
    end = script(game).last_turn(game)
    return points + full * (min(4, max(0, end - game.turn)) if end else 4) // 4


def in_the_duel(game: Battle, thinking: Thinking) -> Advice | None:
    assert game.fight
    if game.asking[2] == "might":
        return _on_the_duel(game, thinking, game.answers()[1:])
    boosts = fighting.boosts(game, game.fight, thinking.seat)
    if game.answers()[0] != PASS or not boosts or not fighting.leader(game, game.fight):
        return None
    if _on_the_duel(game, thinking, boosts).choice == PASS:
        return Advice(game.answers()[1], "The banner’s re-roll is cheaper than Might.")
    return Advice(PASS, "Might can mend this die, and might not mend the next.")


def _on_the_duel(game: Battle, thinking: Thinking, boosts: Sequence[Answer]) -> Advice:
    assert game.fight
    answer = min(boosts, key=lambda it: price(game, game.models[it[1]], it[2]))
    hero = game.models[answer[1]]
    _, gain, loss, _ = duels.engaged(game, hero)
    swing = gain + loss + 6000 * ((hero.id, "combat") in game.heroics)
    if thinking.level == "strong":
        # A point that the enemy can match only spends his Might in exchange.
        rivals = combat.enemies(game, game.fight, hero.side)
        top = max(it.score for it in game.fight.dice if it.owner == hero.id) + answer[2]
        if top < 6 and any(it.might > store(game, hero, "might") - answer[2] for it in rivals):
            swing = min(swing * 2 // 3, _POINT)
    if swing >= price(game, hero, answer[2]):
        return Advice(answer, "Winning the duel turns their Strikes into his.")
    return Advice(PASS, "It would cost more Might than this duel is worth.")


def _wound(game: Battle, hero: Model, target: Model, part: object) -> int:
    """What a Wound gains, if the Strikes still to come might have done as much."""
    if part == MOUNT:
        return 1000 * values.mount_worth(target) // (1 + bool(target.fate))
    gain = values.worth(game, target) * duels.share(1, target.wounds, target.fate)
    gain += 7000 * ((hero.id, "combat") in game.heroics and target.wounds == 1)
    fight = game.fight
    if fight and target.wounds == 1 and not target.fate:
        others = sum(it.in_play for it in combat.enemies(game, fight, hero.side)) - 1
        rolls = (sum(fight.strikes.values()) - others) * (
            1 + combat.is_trapped(game, fight, target)
        )
        rolls += game.stack[-2][0] == "sbg.to_wound"
        miss = 1000 - duels.wounding(combat.strength(game, hero), target.unit.defence)
        for _ in range(rolls):
            gain = gain * miss // 1000
    return gain


def on_a_roll(game: Battle, thinking: Thinking) -> Advice:
    _, _, hero_id, what, score, _, then = game.asking
    assert isinstance(hero_id, int) and isinstance(score, int) and isinstance(then, tuple)
    answer, hero = game.answers()[1], game.models[hero_id]
    cost = price(game, hero, answer[1])
    if what == "Fate":
        mounted = then[3] == MOUNT
        stake = values.mount_worth(hero) if mounted else values.worth(game, hero)
        if stake * (1000 if mounted else duels.share(1, hero.wounds, hero.fate)) >= cost or (
            not mounted and hero.wounds == 1
        ):
            return Advice(answer, "This Wound would cost him more than the Might does.")
    if what in ("Swim", "Thrown Rider") and score == 1:
        return Advice(answer, "His life is worth more than his Might.")
    if what in ("casting", "resisting"):
        caster, power, target = int(str(then[1])), str(then[2]), int(str(then[3]))
        cast = score + answer[1] if what == "casting" else 0
        gain = spells.at_stake(game, caster, power, target, cast)
        if cast:
            gain -= spells.at_stake(game, caster, power, target, score)
        if gain >= cost:
            return Advice(answer, "More hangs on this spell than the Might is worth.")
    if what == "To Wound" and _wound(game, hero, game.models[int(str(then[2]))], then[3]) >= cost:
        return Advice(answer, "This Wound is worth more than the Might.")
    return Advice(PASS, "Might is better kept for a roll that matters more.")


def or_a_reroll(game: Battle, thinking: Thinking) -> Advice:
    """A second roll is free, so a die is kept only to make sure of a Hero's life."""
    _, _, hero_id, what, _, _, _, then, _ = game.asking
    assert isinstance(hero_id, int) and isinstance(then, tuple)
    hero = game.models[hero_id]
    if what == "Fate" and then[3] != MOUNT and hero.wounds == 1 and not store(game, hero, "fate"):
        return Advice(game.answers()[0], "Might makes sure of his life, and another die would not.")
    return Advice(REROLL, "A second roll costs nothing, and Might may still be added to it.")

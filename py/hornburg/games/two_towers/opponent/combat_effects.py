"""The worth of effects on enemies, attacks and numbers."""

from hornburg.games.two_towers.opponent.appraisal import appraise, appraises
from hornburg.games.two_towers.opponent.battle import UNLIMITED, Foe, fight, wounding
from hornburg.games.two_towers.opponent.card_effects import danger, willpower_gain
from hornburg.games.two_towers.opponent.mind import Mind
from hornburg.games.two_towers.opponent.reading import by_attack
from hornburg.games.two_towers.rules import combat, moves
from hornburg.games.two_towers.rules.abilities import SHADOWS
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.effects import Changes, affected
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.state import Card
from hornburg.games.two_towers.rules.timing import frame_of
from hornburg.games.two_towers.rules.values import archery_total, engaged_with, remaining, value
from hornburg.kernel import Step


def _without(mind: Mind, uid: int) -> list[Foe]:
    return [it for it in mind.coming if it.uid != uid]


@appraises("attack_you")
def _attack_you(mind: Mind, cards: Cards, shadows: int = 1) -> int:
    game, total = mind.game, 0
    for card in find(game, cards):
        if combat.can_attack(game, card, game.you):
            attack = mind.one_attack(card, game.you)
            if mind.before_committing:
                # Whoever defends is lost to the quest.
                total += fight(mind.fighters, [attack], mind.shadows).value - 130
            else:
                total += mind.battle(foes=[*mind.coming, attack]) - 60
    return total


@appraises("all_attack_you")
def _all_attack_you(mind: Mind, cards: str) -> int:
    attacks = [mind.one_attack(it, mind.game.you) for it in find(mind.game, cards)]
    return mind.battle(foes=[*mind.coming, *attacks])


@appraises("attack_again")
def _attack_again(mind: Mind, cards: Cards) -> int:
    return _attack_you(mind, cards)


@appraises("engage_you")
def _engage(mind: Mind, cards: Cards) -> int:
    game, total = mind.game, 0
    for card in affected(game, cards):
        foe = mind.foe(card, game.you)
        if not card.zone or mind.before_committing:
            total += danger(mind, card) * (card.zone == "staging") - foe.burden - 40 * foe.attack
            continue
        if card in mind.approachable and game.phase != "encounter":
            # Each player's optional engagement is still to come, and can go to another enemy.
            pulled = mind.best_picks(mind.fighters, game.order, ((game.you, card),))[0]
            total += pulled - mind.best_picks(mind.fighters, game.order)[0]
            continue
        expected = any(it.uid == card.uid for it in mind.coming)
        total += mind.battle(foes=[*_without(mind, card.uid), foe])
        total += 0 if expected else danger(mind, card)
    return total


@appraises("to_staging")
def _to_staging(mind: Mind, cards: Cards) -> int:
    game, total = mind.game, 0
    for card in affected(game, cards):
        if card.zone == "staging":
            continue
        total -= danger(mind, card)
        if card.zone == "engaged":
            total += willpower_gain(mind, -value(game, card, "threat"))
            total += (
                mind.burden(card) // 2
                if game.phase != "combat"
                else mind.battle(foes=_without(mind, card.uid))
            )
    return total


@appraises("hold_off")
def _hold_off(mind: Mind, cards: Cards, until: str) -> int:
    held_off = {it.uid for it in affected(mind.game, cards)}
    return mind.battle(
        foes=[it._replace(attacks=0) if it.uid in held_off else it for it in mind.coming]
    )


@appraises("strike")
def _strike(mind: Mind, characters: Cards, enemies: Cards, anywhere: bool = False) -> int:
    game = mind.game
    for striker in find(game, characters):
        for enemy in find(game, enemies):
            foe = mind.foe(enemy, engaged_with(game, enemy) or mind.seat)
            damage = mind.fighter(striker).attack - foe.guard
            if wounding(foe, damage) == foe.burden:
                tired = mind.with_uses({striker.uid: -(not striker.exhausted)})
                # The striker's exhaustion has been counted once already, as the cost.
                return mind.battle(tired, _without(mind, enemy.uid)) - mind.battle(tired)
            return wounding(foe, damage) // 2
    return 0


@appraises("declare_attack")
def _declare_attack(mind: Mind, cards: Cards) -> int:
    for card in find(mind.game, cards):
        foe = mind.foe(card, mind.game.you)._replace(attacks=0)
        if fight(mind.fighters, [foe], mind.shadows).value == 0:
            return 400
    return 0


@appraises("undefended")
def _undefended(mind: Mind) -> int:
    return mind.blow() - mind.blow(undefended=True)


@appraises("harmless")
def _harmless(mind: Mind) -> int:
    return mind.blow()


@appraises("this_attack")
def _this_attack(mind: Mind, on: str, *steps: Step) -> int:
    game, attack = mind.game, combat.live_attack(mind.game)
    if attack is None:
        return 0
    damage = combat.arithmetic(game, attack)[2]
    fatal = any(remaining(game, game.board[it]) <= damage for it in attack.characters)
    return appraise(mind, steps) if on != "killed" or fatal else 0


@appraises("cancel_shadow")
def _cancel_shadow(mind: Mind) -> int:
    game = mind.game
    return -appraise(mind, SHADOWS.get(game.names[game.it], ()), frame_of(game.it, game.frame[5]))


@appraises("deal_shadow")
def _deal_shadow(mind: Mind, cards: Cards) -> int:
    return (mind.blow() - mind.blow(attack=1)) // 3 - 30


@appraises("discard_shadow")
def _discard_shadow(mind: Mind, cards: Cards) -> int:
    return 45


@appraises("peek_at_shadow")
def _peek(mind: Mind) -> int:
    return 1


@appraises("vengeance")
def _vengeance(mind: Mind, amount: int) -> int:
    return 25 * amount


def _attack_gain(mind: Mind, amount: int) -> int:
    """What more Attack is worth in the players' attack under way."""
    game = mind.game
    attack = game.attacks[-1]
    enemy = game.board[attack.enemy]
    foe = mind.foe(enemy, attack.seat)
    foe = foe._replace(most=moves.damage_taken(game, enemy, UNLIMITED))
    strength, guard, _ = combat.arithmetic(game, attack)
    damage = strength - guard - value(game, enemy, "toughness")
    source = game.card(game.source)
    repeats = max(1, min(4, remaining(game, source) - 1)) if source.name == "treebeard" else 1
    now = wounding(foe, damage)
    return max((wounding(foe, damage + amount * n) - now) // n for n in range(1, repeats + 1))


def _characters(mind: Mind, cards: list[Card], until: str, changes: dict[str, int]) -> int:
    game, attack = mind.game, combat.live_attack(mind.game)
    questers = [it for it in cards if it.committed]
    total = willpower_gain(mind, changes.get("willpower", 0) * len(questers))
    total -= 25 * len(cards) * ("blank" in changes)
    strength, guard = changes.get("attack", 0), changes.get("defense", 0)
    fighting = sum(it.uid in attack.characters for it in cards) if attack else 0
    if attack and fighting:
        if attack.by_enemy:
            return total + mind.blow() - mind.blow(defense=guard * fighting)
        return total + (_attack_gain(mind, strength * fighting) if strength else 0)
    if (strength or guard) and (until == "round" or game.phase == "combat") and not attack:
        uids = {it.uid for it in cards}
        changed = [
            it._replace(attack=it.attack + strength, defense=it.defense + guard)
            if it.uid in uids
            else it
            for it in mind.fighters
        ]
        total += mind.battle(by_attack(changed))
    return total


def _encounter_cards(mind: Mind, cards: list[Card], until: str, changes: dict[str, int]) -> int:
    game, attack = mind.game, combat.live_attack(mind.game)
    staged = [value(game, it, "threat") for it in cards if it.zone == "staging"]
    lower = (
        sum(staged)
        if "no_threat" in changes
        else sum(min(it, -changes.get("threat", 0)) for it in staged)
    )
    total = willpower_gain(mind, lower) + 2 * changes.get("engagement", 0) * len(staged)
    if arrows := changes.get("archery", 0) * len(cards):
        targets, usual = find(game, "controlled character"), archery_total(game)
        total -= mind.sharing(usual + arrows, targets)[0] - mind.sharing(usual, targets)[0]
    if "most_per_round" in changes:
        total -= mind.lost_to_a_cap(changes["most_per_round"])
    strength = changes.get("attack", 0)
    guard = (
        changes.get("defense", 0)
        + changes.get("toughness", 0)
        + 99 * ("cannot_take_damage" in changes)
    )
    uids = {it.uid for it in cards}
    if attack and attack.enemy in uids:
        if not attack.by_enemy:
            return total + _attack_gain(mind, -guard)
        total += mind.blow() - mind.blow(attack=strength)
    if (strength or guard) and until != "attack" and (until == "round" or game.phase == "combat"):
        changed = [
            it._replace(attack=max(0, it.attack + strength), guard=max(0, it.guard + guard))
            if it.uid in uids
            else it
            for it in mind.coming
        ]
        total += mind.battle(foes=changed)
    return total


@appraises("modify", "modify_all")
def _modify(mind: Mind, cards: Cards, until: str, changes: Changes) -> int:
    game = mind.game
    amounts = {stat: work_out(game, amount) for stat, amount in changes}
    if cards in ("players", "you"):
        return -300 * amounts.get("extra_reveals", 0)
    found = [it for it in affected(game, cards) if it.zone]
    if found and is_a(found[0], "character"):
        return _characters(mind, found, until, amounts)
    return _encounter_cards(mind, found, until, amounts) if found else 0

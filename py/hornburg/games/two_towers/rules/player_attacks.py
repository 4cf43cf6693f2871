"""The players' attacks."""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.answers import DONE, Answer, Done, PickCard
from hornburg.games.two_towers.rules.combat import (
    arithmetic,
    attack_ends,
    attack_window,
    live_attack,
    why_not_fight,
)
from hornburg.games.two_towers.rules.groups import Cards, find, held, is_a
from hornburg.games.two_towers.rules.playing import window
from hornburg.games.two_towers.rules.reckoning import reckon_attack
from hornburg.games.two_towers.rules.state import (
    RULES_FRAME,
    Attack,
    Card,
    Saga,
)
from hornburg.games.two_towers.rules.timing import effect, flow
from hornburg.games.two_towers.rules.values import bonus, engaged_with, has, resists, rule, value
from hornburg.kernel import Step, question


def may_strike(
    game: Saga,
    character: Card,
    enemy: Card,
    anywhere: bool = False,
    alone: bool = True,
    joining: bool = False,
) -> bool:
    """Whether a character can reach an enemy, ready or not.

    `joining` another player's attack is not declaring one.
    """
    if bonus(game, character, "cannot_attack"):
        return False
    if not joining and rule(game, "cannot_declare_attacks", character.holder):
        return False
    if is_a(character, "ally") and bonus(game, enemy, "no_allies"):
        return False
    if anywhere or bonus(game, enemy, "exposed"):
        return True
    if engaged := engaged_with(game, enemy):
        return engaged == character.holder or has(game, character, "ranged")
    if enemy.zone != "staging":
        return False
    reaches = bonus(game, character, "raids_staging") or (
        alone and bonus(game, character, "reaches_staging")
    )
    return bool(reaches) and not resists(game, enemy, character.uid)


def attackers(
    game: Saga, seat: str, enemy: Card, anywhere: bool = False, joining: bool = False
) -> list[Card]:
    ready = [it for it in held(game, seat) if not it.exhausted]
    return [it for it in ready if may_strike(game, it, enemy, anywhere, True, joining)]


def _targets(game: Saga, seat: str) -> list[Answer]:
    found: list[Answer] = [
        ("card", it.uid)
        for it in find(game, "enemy")
        if seat not in it.attacked_by and attackers(game, seat, it)
    ]
    return [*found, DONE] if found else []


def _why_not_target(game: Saga, seat: str, choice: str) -> str | None:
    for enemy in find(game, "enemy"):
        if choice == f"card:{enemy.uid}":
            if seat in enemy.attacked_by:
                return "You may declare one attack on each enemy a round."
            return f"None of your ready characters can attack {game.title(enemy.uid)}."
    return None


@question(
    "tt.attack",
    options=_targets,
    prompt="Which enemy do you attack?",
    label=lambda game, seat, answer: "No more attacks" if answer == DONE else game.title(answer[1]),
    why=_why_not_target,
    skip_empty=True,
)
def player_attacks(game: Saga, seat: str, answer: PickCard | Done) -> None:
    if answer[0] == "card":
        game.board[answer[1]].attacked_by += (seat,)
        game.then(player_attack(answer[1], seat, ()), player_attacks(seat))


@flow("tt.player_attack")
def player_attack(
    game: Saga, uid: int, seat: str, alone: tuple[int, ...], anywhere: bool = False, *first: Step
) -> None:
    """With attackers given, nobody joins and nobody exhausts. `first` is part of the attack."""
    game.attacks.append(Attack(uid, seat, by_enemy=False, characters=alone, anywhere=anywhere))
    seats = () if alone else (seat, *(it for it in game.order if it != seat))
    game.within(
        RULES_FRAME,
        *map(ask_attackers, seats),
        attackers_declared(not alone),
        attack_window("attackers-declared"),
        player_damage(),
        window("attack-damage"),
        attack_ends(),
    )
    game.then(*first)


def _attacker_answers(game: Saga, seat: str) -> list[Answer]:
    attack = game.attacks[-1]
    enemy, joining = game.board[attack.enemy], seat != attack.seat
    able = attackers(game, seat, enemy, attack.anywhere, joining)
    if attack.characters and not (attack.anywhere or engaged_with(game, enemy)):
        # Some can reach the staging area only alone.
        leader = game.board[attack.characters[0]]
        able = [
            it
            for it in able
            if may_strike(game, it, enemy, alone=False, joining=joining)
            and may_strike(game, leader, enemy, alone=False)
        ]
    found: list[Answer] = [
        ("card", it.uid)
        for it in able
        if it.uid not in attack.characters and (seat == attack.seat or has(game, it, "ranged"))
    ]
    if not found and not any(game.board[it].holder == seat for it in attack.characters):
        return []
    return [DONE, *found] if attack.characters else found


@question(
    "tt.attackers",
    options=_attacker_answers,
    prompt=lambda game, seat: f"Who attacks {game.title(game.attacks[-1].enemy)}?",
    label=lambda game, seat, answer: "Attack" if answer == DONE else game.title(answer[1]),
    why=why_not_fight,
    skip_empty=True,
)
def ask_attackers(game: Saga, seat: str, answer: PickCard | Done) -> None:
    if answer[0] == "card":
        game.attacks[-1].characters += (answer[1],)
        game.then(ask_attackers(seat))


@effect("tt.attackers_declared")
def attackers_declared(game: Saga, exhausting: bool) -> None:
    attack = game.attacks[-1]
    game.tell(events.AttackersDeclared(game.ref(attack.enemy), game.refs(attack.characters)))
    game.announce("attackers-declared", attack.enemy, attack.seat)
    for uid in attack.characters:
        if exhausting:
            moves.exhaust_for(game, game.board[uid], "attacks_unexhausted")
        game.announce("attacker-declared", uid, game.board[uid].holder, attack.enemy)


@effect("tt.player_damage")
def player_damage(game: Saga) -> None:
    attack = live_attack(game)
    if not attack or not attack.characters:
        return
    enemy = game.board[attack.enemy]
    strength, guard, damage = arithmetic(game, attack)
    attacking = game.refs(attack.characters)
    game.tell(events.PlayerStruck(game.ref(enemy.uid), attacking, strength, guard, damage))
    reckon_attack(game, attack)
    before = enemy.damage
    moves.deal_damage(game, enemy, strength - guard)
    attack.wounds += ((enemy.uid, enemy.damage - before),)
    excess = enemy.damage - value(game, enemy, "hit_points")
    if excess >= 0 and not has(game, enemy, "indestructible"):
        for uid in attack.characters:
            game.announce("slew", uid, game.board[uid].holder, enemy.uid, excess)
        game.announce("slain", enemy.uid, attack.seat)


def _can_strike(
    game: Saga, characters: Cards, enemies: Cards, anywhere: bool = False, *first: Step
) -> bool:
    return any(
        it.holder and enemy.zone and may_strike(game, it, enemy, anywhere)
        for it in find(game, characters)
        for enemy in find(game, enemies)
    )


@flow("tt.strike", _can_strike)
def strike(
    game: Saga, character: Cards, enemy: Cards, anywhere: bool = False, *first: Step
) -> None:
    """One character attacks at once, alone, without exhausting. `first` opens the attack."""
    if _can_strike(game, character, enemy, anywhere):
        attacker = find(game, character)[0]
        target = find(game, enemy)[0].uid
        game.then(player_attack(target, attacker.holder, (attacker.uid,), False, *first))


def _can_declare(game: Saga, enemies: Cards, anywhere: bool = False) -> bool:
    return any(it.zone and attackers(game, game.you, it, anywhere) for it in find(game, enemies))


@flow("tt.declare_attack", _can_declare)
def declare_attack(game: Saga, enemy: Cards, anywhere: bool = False) -> None:
    """An ordinary attack of yours, beyond the one that each enemy allows."""
    if _can_declare(game, enemy, anywhere):
        game.then(player_attack(find(game, enemy)[0].uid, game.you, (), anywhere))

"""Shadow cards and enemy attacks, in the combat phase or out of it."""

from typing import Any

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import SHADOWS
from hornburg.games.two_towers.rules.amounts import Amount
from hornburg.games.two_towers.rules.answers import (
    DONE,
    NOBODY,
    Answer,
    Done,
    Nobody,
    PickCard,
    PickNumber,
)
from hornburg.games.two_towers.rules.choices import Steps, by, choose, with_it
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find, held, is_a
from hornburg.games.two_towers.rules.lasting import modify
from hornburg.games.two_towers.rules.playing import window
from hornburg.games.two_towers.rules.reckoning import reckon_attack
from hornburg.games.two_towers.rules.state import (
    NONE,
    RULES_FRAME,
    Attack,
    Card,
    Delayed,
    Saga,
    called,
)
from hornburg.games.two_towers.rules.timing import (
    bring_forward,
    effect,
    flow,
    frame_of,
    happen,
    has_ended,
)
from hornburg.games.two_towers.rules.values import bonus, engaged_with, has, rule, value
from hornburg.kernel import Step, question


def _title(game: Saga, seat: str, answer: PickCard, *args: Any) -> str:
    return game.title(answer[1])


def live_attack(game: Saga) -> Attack | None:
    return game.attacks[-1] if game.attacks and not game.attacks[-1].over else None


def arithmetic(game: Saga, attack: Attack) -> tuple[int, int, int]:
    """Attack, Defense and the damage that gets through, as things stand."""
    enemy = game.board[attack.enemy]
    characters = [game.board[it] for it in attack.characters]
    if attack.by_enemy:
        strength = value(game, enemy, "attack")
        if attack.against != NONE:
            return strength, value(game, game.card(attack.against), "defense"), 0
        guard = 0 if attack.undefended else sum(value(game, it, "defense") for it in characters)
        return strength, guard, 0 if attack.harmless else max(0, strength - guard)
    strength = sum(value(game, it, "attack") for it in characters)
    guard = value(game, enemy, "defense")
    return strength, guard, moves.damage_taken(game, enemy, strength - guard)


def enemies_of(game: Saga, seat: str) -> list[Card]:
    """From the highest engagement cost down."""
    found = [it for it in find(game, "enemy") if engaged_with(game, it) == seat]
    return sorted(found, key=lambda it: -value(game, it, "engagement")) if found[1:] else found


@flow("tt.attack_window")
def attack_window(game: Saga, name: str) -> None:
    if live_attack(game):
        game.then(window(name))


@effect("tt.attack_ends")
def attack_ends(game: Saga) -> None:
    depth, attack = len(game.attacks), game.attacks[-1]
    if not attack.by_enemy and any(
        (it.on, it.depth) == ("attack-ends", depth) and not it.until for it in game.delayed
    ):
        game.announce("attack-ends", attack.enemy, attack.seat)
        game.then(attack_ends())
        return
    game.lasting = [it for it in game.lasting if it.depth < depth]
    game.delayed = [it for it in game.delayed if it.depth < depth]
    game._modifiers = None
    game.attacks.pop()
    enemy, wounds = game.board.get(attack.enemy), dict(attack.wounds)
    if not attack.by_enemy:
        for uid in attack.characters:
            game.announce(
                "attacked", uid, game.board[uid].holder, attack.enemy, sum(wounds.values())
            )
        return
    if enemy and enemy.owed:
        enemy.owed -= 1
        game.then(additional_attack(enemy.uid, attack.seat))
    elif enemy and game.phase != "combat":
        moves.discard_shadows(game, enemy)
    for uid in attack.characters:
        game.announce("defended", uid, game.board[uid].holder, attack.enemy)
        game.announce("withstood", uid, attack.seat, attack.enemy, wounds.get(uid, 0))


# Shadow cards


@on_cards("tt.deal_shadow")
def deal_shadow(game: Saga, enemy: Card) -> None:
    uid = moves.top_encounter_card(game)
    if uid != NONE:
        enemy.shadows += (game.deck().pop(),)
        attack = game.attack
        seat = attack.seat if attack and attack.enemy == enemy.uid else engaged_with(game, enemy)
        game.tell(events.ShadowDealt(game.ref(enemy.uid)))
        if seat and rule(game, "open_shadows", engaged_with(game, enemy)):
            moves.learn(game, game.seats, uid)
            game.tell(events.Shown(seat, game.refs((uid,))))
        game.announce("shadow-dealt", enemy.uid, seat, amount=len(enemy.shadows) - 1)


@flow("tt.deal_shadows")
def deal_shadows(game: Saga, enemies: tuple[int, ...]) -> None:
    """To enemies of one engagement cost, except "it", which has just had its card.

    Their order matters only if somebody knows one of the cards, or there are too few.
    """
    enemies = tuple(it for it in enemies if it in game.board and it != game.it)
    cards = game.deck()[-len(enemies) :]
    if enemies[1:] and (0 < len(cards) < len(enemies) or not game.known.keys().isdisjoint(cards)):
        tied = "|".join(f"#{it}" for it in enemies)
        game.then(
            by("first", choose("next-shadow", tied, deal_shadow("it"), deal_shadows(enemies)))
        )
    else:
        game.then(*map(deal_shadow, enemies))


def dealt_shadow(game: Saga) -> int:
    """In answer to "shadow-dealt": the card, if it still lies there."""
    shadows = game.card(game.it).shadows
    return shadows[game.frame[4]] if game.frame[4] < len(shadows) else NONE


@on_cards("tt.discard_shadow", lambda game, enemy: enemy.shadows)
def discard_shadow(game: Saga, enemy: Card) -> None:
    """One that is still face down."""
    if len(enemy.shadows) == 1:
        moves.discard(game, enemy.shadows[0])
    else:
        game.then(ask_shadow(game.you, enemy.uid))


def _shadow_label(game: Saga, seat: str, answer: PickNumber, enemy: int, *args: Any) -> str:
    uid = game.board[enemy].shadows[answer[1] - 1]
    return game.title(uid) if seat in game.known.get(uid, ()) else f"Shadow card {answer[1]}"


@question(
    "tt.shadow",
    options=lambda game, seat, enemy, *args: [
        ("number", it + 1) for it in range(len(game.board[enemy].shadows))
    ],
    prompt=lambda game, seat, enemy, *args: (
        "Which shadow card?" if args else "Discard which shadow card?"
    ),
    label=_shadow_label,
    auto=True,
    secret=True,
)
def ask_shadow(game: Saga, seat: str, answer: PickNumber, enemy: int, steps: Steps = ()) -> None:
    uid = game.board[enemy].shadows[answer[1] - 1]
    if steps:
        game.within(with_it(game, uid), *steps)
    else:
        moves.discard(game, uid)


@effect("tt.turn_shadows")
def turn_shadows(game: Saga) -> None:
    """One at a time, including any that are dealt meanwhile."""
    attack = live_attack(game)
    if attack and (enemy := game.board[attack.enemy]).shadows:
        uid, enemy.shadows = enemy.shadows[0], enemy.shadows[1:]
        enemy.turned += (uid,)
        enemy.cancelled = False
        game.known.pop(uid, None)
        game.show(
            events.ShadowTurned(game.ref(enemy.uid), game.ref(uid), game.names[uid] in SHADOWS)
        )
        game.announce("shadow-seen", uid, attack.seat, enemy.uid)
        if game.names[uid] in SHADOWS:
            game.announce("shadow-turned", uid, attack.seat, enemy.uid)
        game.then(resolve_shadow(uid), turn_shadows())


@flow("tt.resolve_shadow")
def resolve_shadow(game: Saga, uid: int) -> None:
    if attack := live_attack(game):
        enemy = game.board[attack.enemy]
        if not enemy.cancelled:
            game.within(frame_of(uid, attack.seat), *SHADOWS.get(game.names[uid], ()))
        enemy.cancelled = False


def _shadow_is_pending(game: Saga) -> bool:
    attack = live_attack(game)
    return bool(attack and not game.board[attack.enemy].cancelled)


@effect("tt.cancel_shadow", _shadow_is_pending)
def cancel_shadow(game: Saga) -> None:
    if attack := live_attack(game):
        game.board[attack.enemy].cancelled = True
        game.tell(events.Cancelled(game.ref(game.it), game.cause))


# What shadow effects say about the attack under way


def on_defender(*steps: Step, prompt: str = "which-defender") -> Step:
    """The defending character is "it". If several defend, the first player picks one."""
    return by("first", choose(prompt, "defending", *steps))


def stronger(amount: Amount) -> Step:
    return modify("foe", "attack", attack=amount)


@flow(
    "tt.undefended", lambda game: (it := live_attack(game)) and it.characters and not it.undefended
)
def undefended(game: Saga) -> None:
    if attack := live_attack(game):
        attack.undefended = True
        game.tell(events.Undefended(game.ref(attack.enemy)))


@flow("tt.harmless", lambda game: (it := live_attack(game)) and not it.harmless)
def harmless(game: Saga) -> None:
    if attack := live_attack(game):
        attack.harmless = True


@on_cards("tt.attack_again")
def attack_again(game: Saga, enemy: Card) -> None:
    """After the attack that it is making, or its next one this phase."""
    enemy.owed += 1


@flow("tt.this_attack", lambda game, *args: live_attack(game))
def _this_attack(game: Saga, on: str, *steps: Step) -> None:
    if live_attack(game):
        game.delayed.append(Delayed(on, steps, game.frame, depth=len(game.attacks)))


def if_it_destroys(*steps: Step) -> Step:
    return _this_attack("killed", *steps)


def if_it_slays(*steps: Step) -> Step:
    """For a player's attack."""
    return _this_attack("slain", *steps)


def after_this_attack(*steps: Step) -> Step:
    return _this_attack("attack-ends", *steps)


# Enemy attacks


def can_attack(game: Saga, enemy: Card, seat: str) -> bool:
    return (
        bool(enemy.zone)
        and seat in game.order
        and not bonus(game, enemy, "cannot_attack")
        and not bonus(game, enemy, f"spares_player_{seat[-1]}")
    )


def _is_a_danger(game: Saga, enemy: Card, until: str) -> bool:
    return can_attack(game, enemy, engaged_with(game, enemy)) and not has_ended(game, until)


@on_cards("tt.hold_off", _is_a_danger)
def hold_off(game: Saga, enemy: Card, until: str) -> None:
    """It cannot attack the player that it is engaged with."""
    game.then(
        modify(enemy.uid, until, trait="", **{f"spares_player_{engaged_with(game, enemy)[-1]}": 1})
    )


@on_cards("tt.attack_you", lambda game, enemy, *args: can_attack(game, enemy, game.you))
def attack_you(game: Saga, enemy: Card, shadows: int = 1) -> None:
    """An immediate attack, from wherever the enemy is."""
    game.then(enemy_attack(enemy.uid, game.you, shadows))


@flow("tt.additional_attack")
def additional_attack(game: Saga, uid: int, seat: str) -> None:
    if uid in game.board:
        moves.discard_shadows(game, game.board[uid])
        game.then(enemy_attack(uid, seat, 1))


@flow("tt.enemy_attack")
def enemy_attack(game: Saga, uid: int, seat: str, shadows: int) -> None:
    if not can_attack(game, game.card(uid), seat):
        return
    game.attacks.append(Attack(uid, seat, by_enemy=True))
    game.tell(events.EnemyAttacks(game.ref(uid), seat))
    if game.peril:
        game.then(resume_peril(game.peril))
        game.peril = ""
    # If engaging made it attack, responses to engaging come in time to find a defender.
    responses = bring_forward(game, "engaged", uid)
    game.within(
        RULES_FRAME,
        *[deal_shadow(uid)] * shadows,
        happen("attack-begins", uid, seat),
        *responses,
        attack_window("attack-begins"),
        declare_defender(seat),
        attack_window("defender-declared"),
        turn_shadows(),
        attack_window("shadow-resolved"),
        enemy_damage(),
        after_enemy_damage("enemy-attacked"),
        attack_window("enemy-damage"),
        after_enemy_damage("attack-ends"),
        attack_ends(),
    )


@flow("tt.resume_peril")
def resume_peril(game: Saga, seat: str) -> None:
    """Peril does not restrict the steps of an attack."""
    game.peril = seat


def yet_to_attack(game: Saga, seat: str) -> list[Answer]:
    enemies = enemies_of(game, seat)
    return [("card", it.uid) for it in enemies if not it.attacked and can_attack(game, it, seat)]


@question(
    "tt.next_enemy",
    options=yet_to_attack,
    prompt="Which enemy attacks next?",
    label=_title,
    auto=True,
)
def enemy_attacks(game: Saga, seat: str, answer: PickCard) -> None:
    game.board[answer[1]].attacked = True
    game.then(enemy_attack(answer[1], seat, 0), enemy_attacks(seat))


def _may_fight(game: Saga, character: Card, enemy: Card, barred_by: str) -> bool:
    return not (
        character.exhausted
        or bonus(game, character, barred_by)
        or (is_a(character, "ally") and bonus(game, enemy, "no_allies"))
    )


def defenders(game: Saga, seat: str) -> list[Card]:
    attack = game.attacks[-1]
    enemy = game.board[attack.enemy]
    return [
        it
        for it in held(game, seat)
        if _may_fight(game, it, enemy, "cannot_defend")
        and it.uid not in attack.characters
        and (seat == attack.seat or has(game, it, "sentinel"))
    ]


@flow("tt.declare_defender")
def declare_defender(game: Saga, seat: str) -> None:
    """The attacked player is asked first, and then each other player who has a Sentinel."""
    if attack := live_attack(game):
        others = [it for it in game.order if it != seat]
        game.then(*map(offer_defence, (attack.seat, *others)), defenders_declared())


def _may_add_a_defender(game: Saga, attack: Attack) -> object:
    room = rule(game, "extra_defenders", attack.seat) >= len(attack.characters)
    return room or rule(game, "many_defenders", attack.seat)


@flow("tt.offer_defence")
def offer_defence(game: Saga, seat: str) -> None:
    attack = game.attacks[-1]
    wanted = not attack.characters or (seat == attack.seat and _may_add_a_defender(game, attack))
    if wanted and defenders(game, seat):
        game.then(ask_defender(seat))


def _defender_answers(game: Saga, seat: str) -> list[Answer]:
    """The sturdiest first."""

    def sturdiness(card: Card) -> int:
        return value(game, card, "defense") + value(game, card, "hit_points") - card.damage

    found = sorted(defenders(game, seat), key=sturdiness, reverse=True)
    answers: list[Answer] = [("card", it.uid) for it in found]
    return [DONE, *answers] if game.attacks[-1].characters else [*answers, NOBODY]


def _defender_prompt(game: Saga, seat: str) -> str:
    attack = game.attacks[-1]
    strength = value(game, game.board[attack.enemy], "attack")
    whom = "you" if seat == attack.seat else called(attack.seat)
    return f"{game.title(attack.enemy)} attacks {whom} for {strength}. Who defends?"


def why_not_fight(game: Saga, seat: str, choice: str, *args: Any) -> str | None:
    card = next((it for it in held(game, seat) if choice == f"card:{it.uid}"), None)
    if card is None:
        return None
    attack, title = game.attacks[-1], game.title(card.uid)
    if card.exhausted:
        return f"{title} is exhausted."
    if is_a(card, "ally") and bonus(game, game.board[attack.enemy], "no_allies"):
        return f"Allies cannot fight {game.title(attack.enemy)}."
    if bonus(game, card, "cannot_defend" if attack.by_enemy else "cannot_attack"):
        return f"{title} cannot fight now."
    keyword = "Sentinel" if attack.by_enemy else "Ranged"
    return f"{title} needs {keyword} to fight another player's enemy."


@question(
    "tt.defend",
    options=_defender_answers,
    prompt=_defender_prompt,
    label=lambda game, seat, answer: (
        game.title(answer[1]) if answer[1:] else "Done" if answer == DONE else "No defender"
    ),
    why=why_not_fight,
)
def ask_defender(game: Saga, seat: str, answer: PickCard | Done | Nobody) -> None:
    if answer[0] == "card":
        game.attacks[-1].characters += (answer[1],)
        game.then(offer_defence(seat))


@effect("tt.defenders_declared")
def defenders_declared(game: Saga) -> None:
    attack = game.attacks[-1]
    game.tell(events.DefendersDeclared(game.ref(attack.enemy), game.refs(attack.characters)))
    for uid in attack.characters:
        exhausted = moves.exhaust_for(game, game.board[uid], "defends_unexhausted")
        game.announce("defender-declared", uid, game.board[uid].holder, attack.enemy, exhausted)


def _victims(game: Saga, seat: str, damage: int) -> list[Answer]:
    attack = game.attacks[-1]
    if attack.characters and not attack.undefended:
        found = [game.board[it] for it in attack.characters]
    else:
        found = [
            it for it in held(game, seat) if is_a(it, "hero") or bonus(game, it, "takes_undefended")
        ]
    found.sort(key=lambda it: it.damage - value(game, it, "hit_points"))
    return [("card", it.uid) for it in found]


@flow("tt.enemy_damage")
def enemy_damage(game: Saga) -> None:
    if attack := live_attack(game):
        strength, guard, damage = arithmetic(game, attack)
        defending = () if attack.undefended else game.refs(attack.characters)
        game.tell(events.EnemyStruck(game.ref(attack.enemy), defending, strength, guard, damage))
        reckon_attack(game, attack)
        if attack.against != NONE:
            game.then(("tt.damage", attack.against, strength - guard))
        elif damage:
            game.then(ask_victim(attack.seat, damage))


@question(
    "tt.victim",
    options=_victims,
    prompt=lambda game, seat, damage: f"Who takes all {damage} damage?",
    label=_title,
    why=lambda game, *args: "An undefended attack hits a hero of the attacked player.",
    auto=True,
)
def ask_victim(game: Saga, seat: str, answer: PickCard, damage: int) -> None:
    game.then(wound(answer[1], damage))


@effect("tt.wound")
def wound(game: Saga, uid: int, damage: int) -> None:
    moves.deal_damage(game, game.board[uid], damage, game.attacks[-1].enemy)


@effect("tt.after_enemy_damage")
def after_enemy_damage(game: Saga, kind: str) -> None:
    if attack := live_attack(game):
        game.announce(kind, attack.enemy, attack.seat)

"""The words and buttons of the prompt bar, for each question."""

from collections.abc import Callable

from hornburg.games.two_towers.rules.answers import (
    DONE,
    KEEP,
    MULLIGAN,
    PASS,
    Answer,
    card_of,
)
from hornburg.games.two_towers.rules.choices import ask_assign, ask_option, ask_player
from hornburg.games.two_towers.rules.combat import ask_defender, ask_victim, enemy_attacks
from hornburg.games.two_towers.rules.player_attacks import ask_attackers, player_attacks
from hornburg.games.two_towers.rules.playing import ask_action, ask_payment, ask_target
from hornburg.games.two_towers.rules.responses import ask_response
from hornburg.games.two_towers.rules.rounds import ask_commit, ask_engage, ask_tie, ask_travel
from hornburg.games.two_towers.rules.set_up import ask_mulligan
from hornburg.games.two_towers.rules.terms import WINDOWS
from hornburg.games.two_towers.rules.timing import order_effects
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import DRAFTED, Decision
from hornburg.ui import Child, advance, choice, h, opens, plays
from hornburg.ui.widgets import button

#: The main button once a card is picked.
_CONFIRM = {
    ask_travel.name: "Travel to",
    ask_engage.name: "Engage",
    ask_defender.name: "Defend with",
    ask_victim.name: "Damage",
    ask_payment.name: "Pay",
}
#: Questions in plainer words than the rules give to scripts.
_PLAINLY = {
    ask_mulligan.name: "Keep this hand, or draw a new one? You can change it only once.",
    ask_commit.name: "Tap the characters that you send on the quest.",
    ask_travel.name: "You may travel to one location. Tap it, or stay here.",
    ask_engage.name: "You may engage one enemy now. Tap it, or engage nobody.",
    ask_tie.name: "These enemies have the same engagement cost. Tap the one that engages first.",
    enemy_attacks.name: "Tap the enemy that attacks next.",
    player_attacks.name: "Tap the enemy that you want to attack.",
    order_effects.name: "These effects happen at the same time. Choose which is first.",
}
_HOW = {
    ask_target.name: "Tap that card.",
    ask_payment.name: "Tap a hero to change who pays.",
}
#: What comes next, for the windows whose names are rulebook words.
_MOMENTS = {
    "quest-begins": "Before you choose who goes on the quest",
    "committed": "Before encounter cards are revealed",
    "staged": "Before Willpower and Threat are compared",
    "optional-engagement": "Before enemies engage",
    "engagement-checks": "After enemies have engaged",
    "attack-begins": "Before a defender is chosen",
    "defender-declared": "Before the shadow card is turned over",
    "shadow-resolved": "Before the enemy deals damage",
    "enemy-damage": "After the enemy has dealt damage",
    "attackers-declared": "Before your attack deals damage",
    "attack-damage": "After your attack has dealt damage",
    "refresh": "Before the round ends",
}
MOST_SHORTCUTS = 2
#: Buttons with more characters than this between them get a row each.
ROOM_IN_A_ROW = 60


def words(decision: Decision) -> str:
    position = decision.position
    if decision.is_planning:
        has_any = decision.by_card
        return "Tap a glowing card to use it." if has_any else "You cannot play any card now."
    if window := decision.window:
        return f"{_MOMENTS.get(window, WINDOWS[window])}, you may use a glowing card."
    if position.asks(ask_option) and (source := decision.game.cause):
        return f"{cards.title(source.id)}: choose one."
    if position.asks(ask_assign):
        left = position.args(ask_assign)[0]
        return f"{left} damage to share. Tap a character to give it 1 damage."
    if position.asks(ask_attackers):
        return (
            f"Tap the characters who attack {decision.game.title(decision.game.attacks[-1].enemy)}."
        )
    if position.asks(ask_victim):
        return f"Tap the character who takes all {position.args(ask_victim)[0]} damage."
    if position.asks(ask_defender):
        attack = decision.game.attacks[-1]
        whom = "you" if attack.seat == position.to_act else "another player"
        return f"{decision.game.title(attack.enemy)} attacks {whom}. Tap a character to defend."
    plain = _PLAINLY.get(position.question, position.prompt)
    return f"{plain} {_HOW.get(position.question, '')}".strip()


def confirmation(decision: Decision) -> Child:
    if decision.picked is None:
        return None
    verb = _CONFIRM.get(decision.position.question, "Choose")
    words = [verb, " ", h("small", decision.position.label(decision.picked))]
    return button(words, choice(decision.picked), "primary two-lines")


def buttons(decision: Decision, name: Callable[[str], str]) -> Child:
    position, offered = decision.position, decision.offered

    def plain(answer: Answer, style: str = "") -> Child:
        return button(position.label(answer), choice(answer), style)

    if decision.asked.asks(*DRAFTED):
        return _draft_buttons(decision)
    if position.asks(ask_payment):
        return [button("Other ways", opens("payments")), confirmation(decision)]
    if position.asks(ask_action):
        usable = [] if decision.is_planning else list(decision.by_card)
        shortcuts = [
            button(decision.game.title(uid), advance("open", uid))
            for uid in (usable if len(usable) <= MOST_SHORTCUTS else ())
        ]
        return [shortcuts, plain(PASS, "primary")]
    if position.asks(ask_response):
        style = "primary wide" if len(offered) > 3 else "primary"
        return [plain(PASS), [plain(it, style) for it in offered if it != PASS]]
    if position.asks(ask_mulligan):
        return [button("New hand", choice(MULLIGAN)), plain(KEEP, "primary")]
    if position.asks(ask_player):
        return [button(name(it[1]), choice(it)) for it in position.answers(ask_player)]
    worded = position.asks(ask_option, order_effects)
    style = "wide" * (worded and sum(len(position.label(it)) for it in offered) > ROOM_IN_A_ROW)
    if position.asks(order_effects):
        return [button(f"{position.label(it)} first", choice(it), style) for it in offered]
    others = [plain(it, style) for it in offered if card_of(it) is None]
    return [others, confirmation(decision)]


def _draft_buttons(decision: Decision) -> Child:
    position = decision.position
    confirm = {**advance("confirm"), **plays(*decision.draft, DONE)}
    finish = confirm if decision.draft else choice(DONE)
    everyone = len(decision.by_card) > 1 and button("All", advance("take_all"))
    if position.asks(ask_commit):
        chosen = len(position.args(ask_commit)[0])
        return [everyone, button(f"Commit {chosen or 'nobody'}", finish, "primary" * bool(chosen))]
    if position.asks(player_attacks):
        return button("No more attacks", choice(DONE))
    stop = decision.asked.asks(player_attacks) and button("No attack", choice(DONE))
    if not position.offers(DONE):
        return [stop, everyone]
    damage = decision.known.joining()[2]
    return [stop, everyone, button(f"Attack for {damage}", finish, "primary")]

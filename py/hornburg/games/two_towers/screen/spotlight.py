"""The line under the table: the sum or the card that the present decision turns on."""

from collections.abc import Sequence

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.keywords import explain, printed_keywords
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.choices import ask_assign, ask_card, ask_option, ask_player
from hornburg.games.two_towers.rules.combat import (
    ask_defender,
    ask_shadow,
    ask_victim,
    live_attack,
)
from hornburg.games.two_towers.rules.knowledge import Knowledge
from hornburg.games.two_towers.rules.playing import ask_payment, ask_target, ask_x
from hornburg.games.two_towers.rules.responses import ask_response
from hornburg.games.two_towers.rules.rounds import (
    ask_commit,
    ask_engage,
    is_defended,
)
from hornburg.games.two_towers.rules.state import Attack, Card, Saga
from hornburg.games.two_towers.rules.values import (
    archery_total,
    committed_willpower,
    has,
    remaining,
    staging_threat,
)
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import Decision
from hornburg.games.two_towers.screen.narration import absorbed, quest_outcome
from hornburg.games.two_towers.screen.news import News
from hornburg.table.position import Position
from hornburg.ui import Child, Html, h, opens
from hornburg.ui.widgets import listed, plural

_FROM_A_CARD = (ask_card, ask_option, ask_player, ask_assign, ask_shadow)
_AT_REST = "Ready Willpower, and Threat in the staging area"
_BEFORE_STAGING = ("quest-begins", "committed")


def spotlight(decision: Decision, news: News, seat: str) -> Html:
    position, game, picked = decision.position, decision.game, decision.picked_card
    if picked is not None and not position.asks(ask_defender, ask_victim):
        return _card(game.names[picked])
    if (played := _being_played(position)) is not None:
        return _card(game.names[played])
    if position.asks(*_FROM_A_CARD) and (source := game.cause):
        is_front = game.card(source.uid).front or CARDS[source.id].kind == "campaign"
        side = "front" if is_front else "rules"
        return _card(source.id, "shadow" if _is_turned(game, source.uid) else side)
    if position.asks(ask_assign):
        keyword = f"Archery {archery_total(game)}"
        words = h("span.tt-gist", h("b", keyword), " ", explain(keyword))
        return h("button.tt-spot.card", words, opens("rule", "archery"), id="spotlight")
    if position.asks(ask_response) and (about := _responding_to(decision)):
        return about
    if attack := live_attack(game):
        return _attack(decision, attack)
    if position.asks(ask_engage):
        return _closing_in(decision.known, seat)
    if news.strike and not position.asks(ask_commit):
        return _last_strike(news.strike, news.shadows)
    return _scales(decision)


def _being_played(position: Position[Saga]) -> int | None:
    if position.asks(ask_target):
        return position.args(ask_target)[0]
    if position.asks(ask_x):
        return position.args(ask_x)[0]
    return position.args(ask_payment)[0] if position.asks(ask_payment) else None


def _is_turned(game: Saga, uid: int) -> bool:
    return any(uid in it.turned for it in game.board.values())


def _art(card_id: str) -> Html:
    return h("span.tt-art", cards.picture(CARDS[card_id]), cls=cards.tint(CARDS[card_id]))


def _card(card_id: str, side: str = "rules") -> Html:
    card = CARDS[card_id]
    text = wording_of(card.id)
    rules = " ".join([*(f"{it}." for it in printed_keywords(card)), text.rules]).strip()
    words = {"shadow": f"Shadow: {text.shadow}", "front": text.front}.get(side) or rules
    return h(
        "button.tt-spot.card",
        _art(card_id),
        h("span.tt-gist", h("b", card.title), " ", words or cards.kind_line(card)),
        opens("printed", card_id),
        id="spotlight",
    )


def _responding_to(decision: Decision) -> Html | None:
    """A card that may be cancelled, or else the first card that offers a response."""
    game = decision.game
    for kind, uid, *_ in decision.position.args(ask_response)[1]:
        if kind == "revealing" and uid in game.board:
            return _card(game.names[uid])
        if kind == "shadow-turned":
            return _card(game.names[uid], "shadow") if _is_turned(game, uid) else None
    return _card(game.names[next(iter(decision.by_card))])


def _sum(strikers: list[str], struck: list[str], figures: Sequence[int], *remarks: Child) -> Child:
    attack, defense, damage = figures
    lost = absorbed(max(0, attack - defense) - damage, CARDS[struck[0]].toughness if struck else 0)
    return (
        h(
            "span.tt-sum",
            h("span.tt-fan", map(_art, strikers[:3])),
            cards.number("attack", attack),
            h("span.unseen", "Attack"),
            "−",
            cards.number("defense", defense),
            h("span.unseen", "Defense"),
            lost and h("small.tt-absorbed", [h("span", it, " ") for it in lost]),
            "=",
            h("b.tt-total", damage, h("small", " damage"), cls="hurts" if damage else None),
            h("span.tt-fan", map(_art, struck[:3])),
            cls="long" if lost or strikers[2:] else None,
        ),
        h("small.tt-remark", remarks),
    )


def _fate(game: Saga, card: Card, damage: int) -> str:
    title, left = cards.title(card.name), remaining(game, card) - damage
    if left <= 0 and not has(game, card, "indestructible"):
        return f"{title} would be destroyed. "
    return f"{title} would have {plural(max(0, left), 'hit point')} left. "


def _shadow_note(card_ids: list[str]) -> str:
    effects = [wording_of(it).shadow for it in card_ids]
    return f"Shadow: {' '.join(filter(None, effects)) or 'no effect.'}" if card_ids else ""


def _attack(decision: Decision, attack: Attack) -> Html:
    game, picked = decision.game, decision.picked_card
    enemy, figures = game.board[attack.enemy], decision.known.joining()
    fighters = [game.board[it] for it in attack.characters]
    if not attack.by_enemy:
        remark = _fate(game, enemy, figures[2]) if fighters else "Tap your attackers."
        body = _sum([it.name for it in fighters], [enemy.name], figures, remark)
        return h("button.tt-spot", body, opens("rule", "attacking"), id="spotlight")
    fighters = [] if attack.undefended else fighters
    if picked is not None and decision.position.asks(ask_defender):
        fighters.append(game.board[picked])
        figures = decision.known.joining(picked)
    elif picked is not None:
        fighters = [game.board[picked]]
    hidden = len(enemy.shadows)
    body = _sum(
        [enemy.name],
        [it.name for it in fighters],
        figures,
        _fate(game, fighters[0], figures[2]) if len(fighters) == 1 else "",
        "" if fighters else "No defender: a hero takes it. ",
        f"{plural(hidden, 'shadow card')} still hidden." if hidden else "",
        "" if hidden else _shadow_note([game.names[it] for it in enemy.turned]),
    )
    return h("button.tt-spot", body, opens("card", enemy.uid), id="spotlight")


def _last_strike(strike: events.EnemyStruck | events.PlayerStruck, shadows: list[str]) -> Html:
    by_enemy = isinstance(strike, events.EnemyStruck)
    sides = [[strike.enemy.id], [it.id for it in strike.cards]]
    strikers, struck = sides if by_enemy else sides[::-1]
    way = "by" if by_enemy else "on"
    remark = _shadow_note(shadows) or f"The last attack, {way} {cards.title(strike.enemy.id)}."
    body = _sum(strikers, struck, (strike.attack, strike.defense, strike.damage), remark)
    return h("button.tt-spot.past", body, opens("log"), id="spotlight")


def _closing_in(known: Knowledge, seat: str) -> Html:
    game = known.game
    threat = game.players[seat].threat
    near = [
        cards.title(it.name)
        for it in game.board.values()
        if it.zone == "staging"
        and known.values(it).get("engagement", threat + 1) <= threat
        and not has(game, it, "cannot_leave_staging")
    ]
    words = (
        f"Your threat is {threat}, so {listed(near)} will engage even if you choose nobody."
        if near
        else f"Your threat is {threat}, so no enemy comes to you. Those who stay add their Threat."
    )
    return h("button.tt-spot.card", h("span", words), opens("rule", "engagement"), id="spotlight")


def _scales(decision: Decision) -> Html:
    """Willpower against Threat: as committed in the quest phase, and otherwise as it could be."""
    game = decision.game
    threat, live = staging_threat(game), game.phase == "quest"
    willpower = committed_willpower(game)
    if not live:
        ready = [it for it in game.board.values() if it.zone == "area" and not it.exhausted]
        willpower = sum(decision.known.values(it).get("willpower", 0) for it in ready)
    outcome = quest_outcome(willpower, threat, is_defended(game))
    if decision.position.asks(ask_commit) or decision.window in _BEFORE_STAGING:
        remark = f"Before new cards are revealed: {outcome}."
    else:
        remark = f"If nothing changes: {outcome}." if live else _AT_REST
    share = 100 * willpower // (willpower + threat) if willpower + threat else 50
    return h(
        "button.tt-spot",
        h(
            "span.tt-scales",
            cards.number("willpower", willpower),
            h("span.unseen", "Willpower against"),
            h("span.tt-beam", h("span", style=f"width:{share}%")),
            cards.number("threat", threat),
            h("span.unseen", "Threat."),
        ),
        h("small.tt-remark", remark),
        opens("questing"),
        cls=None if live else "idle",
        id="spotlight",
    )

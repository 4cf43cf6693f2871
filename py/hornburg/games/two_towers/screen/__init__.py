"""The Two Towers' table, set-up, deck builder, campaign log, rules page and guide."""

from collections.abc import Sequence

from hornburg.games.two_towers.content.keywords import KEYWORDS, TERMS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.values import staging_threat, value
from hornburg.games.two_towers.screen.cards import rule_of
from hornburg.games.two_towers.screen.guide import GUIDE
from hornburg.games.two_towers.screen.set_up import DeckSetUp
from hornburg.games.two_towers.screen.table import SagaScreen
from hornburg.ui import Rule, Screens, Tool
from hornburg.ui.widgets import capitalised


def _rulebook(written: Sequence[Rule]) -> Sequence[Rule]:
    """Keywords and terms come between the rules and the rulings, in the words that cards use."""
    glossary = [Rule(rule_of(it), capitalised(it), text) for it, text in (KEYWORDS | TERMS).items()]
    return sorted([*written, *glossary], key=lambda it: it.kind != "rule")


def _deck_builder() -> type[Tool]:
    from hornburg.games.two_towers.screen.decks.page import DeckBuilder

    return DeckBuilder


def _campaigns() -> type[Tool]:
    from hornburg.games.two_towers.screen.campaign.page import Campaigns

    return Campaigns


def _paint(key: str) -> str:
    from hornburg.games.two_towers.screen.art import paint

    return paint(key)


def _swing(game: Saga) -> int:
    """The stages passed and the characters fielded, against threat and the enemies at hand."""
    if game.result:
        return 100 if game.result.winners else -100
    if game.quest == NONE:
        return 0
    passed = (game.printed(game.quest).stage - 1) * 60 // len(PARTS[game.scenario].stages())
    own = [it for it in game.board.values() if it.zone == "area"]
    engaged = [it for it in game.board.values() if it.zone == "engaged"]
    strength = sum(value(game, it, "hit_points") - it.damage for it in own)
    danger = 2 * staging_threat(game) + 2 * sum(value(game, it, "attack") for it in engaged)
    danger += sum(2 * max(0, game.players[it].threat - 30) for it in game.order)
    return max(-95, min(95, passed + 2 * (strength - danger) // len(game.seats)))


SCREEN = Screens(
    table=SagaScreen,
    rulebook=_rulebook,
    topics={
        "tt.mulligan": "set-up",
        "tt.act": "abilities",
        "tt.respond": "abilities",
        "tt.target": "planning",
        "tt.number": "planning",
        "tt.pay": "planning",
        "tt.card": "abilities",
        "tt.option": "abilities",
        "tt.amount": "abilities",
        "tt.player": "abilities",
        "tt.order": "abilities",
        "tt.assign": "archery",
        "tt.commit": "quest",
        "tt.travel": "travel",
        "tt.engage": "engagement",
        "tt.tie": "engagement",
        "tt.next_enemy": "defending",
        "tt.defend": "defending",
        "tt.shadow": "defending",
        "tt.victim": "defending",
        "tt.attack": "attacking",
        "tt.attackers": "attacking",
    },
    swing=_swing,
    set_up=DeckSetUp,
    tools={"decks": _deck_builder, "campaign": _campaigns},
    guide=GUIDE,
    paint=_paint,
)

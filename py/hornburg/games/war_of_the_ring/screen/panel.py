"""The panel under the map. It shows the decision at hand, or else what has just happened."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.card_text import CHARACTER_TEXT, EVENT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS, NATIONS_OF
from hornburg.games.war_of_the_ring.rules.decks.free_character import follow_gollum
from hornburg.games.war_of_the_ring.rules.events import (
    BattleBegan,
    BattleEnded,
    CardPlayed,
    CardRobbed,
    CardRolled,
    CorruptionChanged,
)
from hornburg.games.war_of_the_ring.rules.fellowship import choose_guide
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import allocate, choose_die, guide_the_ring
from hornburg.games.war_of_the_ring.screen import art, battle_panel, cards, fellowship_panel, sheets
from hornburg.games.war_of_the_ring.screen.narration import narrate, who
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.pictures import PICTURES
from hornburg.games.war_of_the_ring.screen.prompts import MOVE_FELLOWSHIP
from hornburg.games.war_of_the_ring.screen.scene import Scene
from hornburg.games.war_of_the_ring.screen.steppers import Party
from hornburg.table.position import Position
from hornburg.ui import Child, Html, h, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, icon_button

_ENDS_THE_PHASE = "Choosing a Guide ends this phase, so declare first if you mean to."


class Panel(NamedTuple):
    picture: str
    title: Child
    body: Child
    #: Its class in the style sheet.
    name: str
    #: It holds the answers, so it cannot be folded away.
    needed: bool = False
    #: It is over, and the player has a new decision for which the map matters more.
    past: bool = False


def for_decision(order: Order, party: Party | None) -> Panel | None:
    game, draft = order.game, order.draft
    if party and party.group.purpose == "attack":
        body = None if party.fault else battle_panel.preview(order.game, party.group, party.picked)
        return Panel(art.SWORDS, f"Attacking {art.place(party.group.target)}", body, "attack")
    if order.held == MOVE_FELLOWSHIP or (
        draft.asks(follow_gollum) and draft.offers(("option", "move"))
    ):
        body = [fellowship_panel.risks(game), fellowship_panel.corruption(game.fellowship)]
        return Panel(art.EYE, "The risk of moving", body, "risk")
    if draft.asks(allocate):
        return Panel(
            art.EYE, "Dice for the Hunt", fellowship_panel.allocation(order), "allocation", True
        )
    if order.kind == "nation":
        side = next(NATIONS[it[1]].side for it in order.answers if it[0] == "nation")
        rows = h(".nations", [sheets.nation_of(game, it, order) for it in NATIONS_OF[side]])
        return Panel("gi-scroll-unfurled", "The political track", rows, "politics", True)
    if draft.asks(choose_guide):
        guides = [it[1] for it in draft.answers(choose_guide)]
        lines = [
            h("p", h("b", FIGURES[it].name, ". "), " ".join(_as_guide(it)) or "No Guide ability.")
            for it in guides
        ]
        last = game.phase == "fellowship" and order.before and h("small", _ENDS_THE_PHASE)
        return Panel(art.STEPS, "As Guide", [lines, last or None], "guide")
    return None


def _as_guide(companion: str) -> list[str]:
    return [text for name, text in CHARACTER_TEXT[companion] if name == "As Guide"]


def _event(scene: Scene, card: str) -> Panel:
    played = scene.last(CardPlayed)
    rolls = [
        battle_panel.rolled(roll.dice, roll.needs, f"event-{at}-{n}", roll.side != FREE)
        for n, (at, roll) in enumerate(scene.of(CardRolled))
        if isinstance(roll, CardRolled)
    ]
    title = [CARDS[card].title, played and h("small", f" played by {who(played.seat)}")]
    results = [narrate(it.event) for it in scene.of(CorruptionChanged, CardRobbed)]
    hunted = scene.of(*fellowship_panel.HUNT_EVENTS)
    body = [
        cards.wording(EVENT_TEXT[card]),
        rolls and h(".rolls.large", rolls),
        None if hunted else results and h("p", h("b", " ".join(results))),
    ]
    return Panel(PICTURES[card], title, body, "event")


def for_events(position: Position[War], scene: Scene, viewer: str) -> Panel | None:
    """`viewer` is the side on this side of the table."""
    game = position.game
    card = played.card if (played := scene.last(CardPlayed)) else game.event
    if battle := game.battle:
        title = [
            battle_panel.title(battle.kind, battle.region),
            h("small", f" round {battle.round}"),
        ]
        return Panel(art.SWORDS, title, battle_panel.under_way(position, scene, viewer), "battle")
    if ended := scene.last(BattleEnded):
        kind = began.kind if (began := scene.last(BattleBegan)) else "field"
        body = battle_panel.over(ended, scene)
        return Panel(
            art.SWORDS,
            battle_panel.title(kind, ended.region),
            body,
            "battle",
            past=position.asks(choose_die, guide_the_ring),
        )
    if scene.of(*fellowship_panel.HUNT_EVENTS):
        hunt = fellowship_panel.hunt(scene, game)
        if not card:
            return Panel(art.EYE, "The Hunt", hunt, "hunt")
        event = _event(scene, card)
        return event._replace(body=[event.body, hunt])
    return _event(scene, card) if card else None


def draw(panel: Panel, folded: bool) -> Html:
    folded = folded and not panel.needed
    fold = icon_button(
        "ui-chevron-up" if folded else "ui-chevron-down",
        "Unfold the panel" if folded else "Fold the panel away",
        tap("fold"),
    )
    return h(
        "section.happening",
        h("header", icon(panel.picture), h("h2", panel.title), not panel.needed and fold),
        not folded and h(".inside", panel.body, tabindex=0),
        cls=classes(panel.name, past=panel.past),
        id=f"panel-{panel.name}",
    )

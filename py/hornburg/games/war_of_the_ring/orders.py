"""Standing orders. Each looks at public facts only, so skipping a prompt betrays no hand."""

from hornburg.games.war_of_the_ring import ahead
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.battle import (
    choose_combat_card,
    choose_ground,
    choose_reroll,
)
from hornburg.games.war_of_the_ring.rules.combat_cards import wield_anduril
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.groups import pick_advance
from hornburg.games.war_of_the_ring.rules.hands import bonus_draw, hand_limit, swap_cards
from hornburg.games.war_of_the_ring.rules.hunt import reroll_hunt
from hornburg.games.war_of_the_ring.rules.losses import choose_loss
from hornburg.games.war_of_the_ring.rules.state import MOST_BESIEGED, War
from hornburg.games.war_of_the_ring.rules.strength import army, fighter, open_battle
from hornburg.games.war_of_the_ring.rules.turn import (
    choose_die,
    declaring_ends_a_card,
    guide_the_ring,
)
from hornburg.kernel import Json, choice_id
from hornburg.kernel.manifest import Option
from hornburg.opponents.ahead import UNLISTED
from hornburg.opponents.autoplay import Orders

#: A screen sets this order to a battle's `began` to play no more cards in that battle.
NO_CARDS_IN = "no_cards_in_battle"
#: And this to the decisions made by then, so that a player who undoes that far is asked again.
NO_CARDS_AFTER = "no_cards_after"

_OFFERED = (
    Option(
        "combat_cards",
        "Ask me for a combat card",
        "always",
        (
            ("always", "In every round"),
            ("first-round", "In round 1 only"),
            ("settlements", "Only at Cities and Strongholds"),
            ("answering", "When I attack, or they play one"),
            ("never", "Never"),
        ),
    ),
    Option(
        "withdraw",
        "Withdraw into a Stronghold without asking",
        "never",
        (("never", "Never"), ("weaker", "When the attacker is stronger"), ("always", "Always")),
        help="You are still asked if your army would not fit inside.",
    ),
    Option(
        "losses",
        "Take my losses in battle",
        "ask",
        (("ask", "Ask me"), ("remove", "Regulars first"), ("reduce", "Reduce Elites first")),
        help="From the nation that has most of them there.",
    ),
    Option("reroll", "Always re-roll all that I may in battle", True),
    Option(
        "hunt_reroll",
        "Always re-roll all that I may in the Hunt",
        False,
        help="A tile can suit the Free Peoples: Gandalf the Grey may fall to it, and return White.",
    ),
    Option("free_draws", "Take free draws while my hand has room", True),
    Option("advance", "Always advance with the whole army", False),
    Option(
        "quiet_fellowship",
        "Skip the Fellowship phase when it is at rest",
        False,
        help="That is, when it has no progress to declare, nothing to heal and no Mordor to enter.",
    ),
    Option(
        "tokens",
        "With no dice left, ask me about an Action Token",
        "last",
        (("always", "After every action"), ("last", "Before their last die"), ("never", "Never")),
    ),
    Option("swaps", "Ask me about swapping cards with my teammate", True),
)


def plays_no_more_cards(game: War, orders: Json) -> bool:
    given: int = orders.get(NO_CARDS_AFTER, -1)
    return orders.get(NO_CARDS_IN) == open_battle(game).began and game.decisions > given


def _wants_card(game: War, orders: Json) -> bool:
    battle, when = open_battle(game), orders["combat_cards"]
    if when == "never" or plays_no_more_cards(game, orders):
        return False
    if when == "answering":
        return SIDE_OF[str(game.to_act)] == battle.attacker or bool(
            fighter(game, battle.attacker).card
        )
    if when == "first-round":
        return battle.round == 1
    return when != "settlements" or REGIONS[battle.region].points > 0


def _withdraws(game: War, when: str) -> bool:
    side = open_battle(game).defender
    ours, theirs = (tally(army(game, it)) for it in (side, ENEMY[side]))
    is_weaker = when == "weaker" and ours.strength < theirs.strength
    return (when == "always" or is_weaker) and ours.units <= MOST_BESIEGED


def _at_rest(game: War) -> bool:
    fellowship = game.fellowship
    if ("action", "mordor") in game.answers():
        return False
    if ("action", "declare") not in game.answers():
        return True
    if declaring_ends_a_card(game):
        return False
    hunted = any(it in game.table for it in ("worn-with-sorrow-and-toil", "flocks-of-crebain"))
    passive = REGIONS[fellowship.region].nation not in game.active
    return not (fellowship.progress or fellowship.corruption or hunted or passive)


def _answer(game: War, orders: Json) -> str | None:
    if given := ahead.answer(game, orders):
        return given
    if game.auction:
        return None
    seat, first = str(game.to_act), choice_id(game.answers()[0])
    match game.asking[0]:
        case choose_combat_card.name:
            return None if _wants_card(game, orders) else "done"
        case choose_ground.name if _withdraws(game, orders["withdraw"]):
            return "option:withdraw"
        case choose_loss.name if game.battle and orders["losses"] != "ask":
            return ahead.loss(game, orders["losses"])
        case choose_reroll.name | wield_anduril.name if orders["reroll"]:
            return first
        case reroll_hunt.name if orders["hunt_reroll"]:
            return first
        case bonus_draw.name if orders["free_draws"]:
            return first if len(game.hands[seat]) < hand_limit(seat) else None
        case pick_advance.name if orders["advance"] and first == "all":
            return first
        case guide_the_ring.name if orders["quiet_fellowship"] and _at_rest(game):
            return "done"
        case choose_die.name if not game.dice[SIDE_OF[seat]]:
            last = len(game.dice[ENEMY[SIDE_OF[seat]]]) == 1
            return None if orders["tokens"] in ("always", "last" if last else "") else "pass"
        case swap_cards.name if not orders["swaps"]:
            return "done"
    return None


ORDERS = Orders(_OFFERED, _answer, {NO_CARDS_IN: int, NO_CARDS_AFTER: int} | UNLISTED)

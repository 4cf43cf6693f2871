"""The Free Peoples' Strategy deck."""

from hornburg.games.war_of_the_ring.content.card_text import EVENT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import LEADER, REGULAR
from hornburg.games.war_of_the_ring.content.nations import FREE, SEAT_NATIONS, SHADOW
from hornburg.games.war_of_the_ring.content.regions import COAST, REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    ANation,
    ARegion,
)
from hornburg.games.war_of_the_ring.rules.attacks import RELIEF, attack
from hornburg.games.war_of_the_ring.rules.board import is_free
from hornburg.games.war_of_the_ring.rules.characters import WALK, travel
from hornburg.games.war_of_the_ring.rules.event_cards import (
    at_war,
    event_card,
    harry,
    recruits,
    recruits_among,
    stays,
)
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.movement import WOSES, move_armies
from hornburg.games.war_of_the_ring.rules.politics import activate, advance_nation, go_to_war
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged
from hornburg.games.war_of_the_ring.rules.recruiting import SETTLEMENTS_OF, UNIT, levy, slots
from hornburg.games.war_of_the_ring.rules.seats import is_resting, keep_busy
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import step

SPIRIT, RANGERS = "spirit-of-mordor", "faramirs-rangers"

stays("last-battle")
stays("a-power-too-great")
stays("power-of-tom-bombadil")


@event_card("a-power-too-great")
def _power_too_great(game: War, seat: str) -> None:
    advance_nation(game, "elves")


@event_card("power-of-tom-bombadil")
def _bombadil(game: War, seat: str) -> None:
    advance_nation(game, "north")


@event_card("book-of-mazarbul")
def _mazarbul(game: War, seat: str) -> None:
    game.then(travel(seat, WALK, True), _call_to_arms("dwarves", "erebor", "ered-luin"))


@event_card("fear-fire-foes")
def _fear_fire_foes(game: War, seat: str) -> None:
    game.then(travel(seat, WALK, True), _call_to_arms("north", "the-shire", "bree"))


@step("wotr.call-to-arms")
def _call_to_arms(game: War, nation: str, *regions: str) -> None:
    if any(game.unconquered(it) and tally(game.force(FREE, it)).companions for it in regions):
        go_to_war(game, nation)


def harried_by(game: War, card: str) -> list[str]:
    """The Shadow armies that The Spirit of Mordor, or Faramir's Rangers, can strike."""
    if card == SPIRIT:
        return [it for it in game.armies(SHADOW) if len(tally(game.force(SHADOW, it)).nations) > 1]
    return [
        it for it in ("north-ithilien", "osgiliath", "south-ithilien") if game.units(SHADOW, it)
    ]


@ask(
    "region.harry",
    lambda game, seat, card: tagged("region", harried_by(game, card)),
    lambda game, seat, card: f"{CARDS[card].title}: which army do you attack?",
    why=about_region(lambda game, seat, region, card: EVENT_TEXT[card][1]),
    auto=True,
)
def choose_harried(game: War, seat: str, answer: ARegion, card: str) -> None:
    game.then(harry(game, SHADOW, answer[1], card, 5 if card == SPIRIT else 3, 5))


event_card(SPIRIT)(lambda game, seat: game.then(choose_harried(seat, SPIRIT)))


@event_card(RANGERS)
def _rangers(game: War, seat: str) -> None:
    if game.units(FREE, "osgiliath"):
        game.then(levy(seat, *slots("osgiliath", "gondor", UNIT, LEADER)))
    game.then(choose_harried(seat, RANGERS))


@ask(
    "nation.elrond",
    lambda game, seat: tagged(
        "nation",
        (it for it in SEAT_NATIONS[seat] if game.steps[it] and not is_resting(game, seat, it)),
    ),
    "Wisdom of Elrond: which nation moves one step towards war?",
    auto=True,
)
def _counsel(game: War, seat: str, answer: ANation) -> None:
    activate(game, answer[1])
    advance_nation(game, answer[1])
    keep_busy(game, seat, answer[1])


event_card("wisdom-of-elrond")(lambda game, seat: game.then(_counsel(seat)))


@event_card("red-arrow", lambda game: "gondor" in game.active)
def _red_arrow(game: War, seat: str) -> None:
    advance_nation(game, "rohan")
    game.then(levy(seat, *slots("edoras", "rohan", UNIT, LEADER)))


event_card(RELIEF)(lambda game, seat: game.then(attack(seat, RELIEF, "")))
event_card(WOSES, at_war("rohan"))(
    lambda game, seat: game.then(move_armies(seat, WOSES, "", 1, False))
)


@event_card(
    "through-a-day-and-a-night",
    lambda game: any(tally(it).units and tally(it).companions for it in game.forces[FREE].values()),
)
def _day_and_night(game: War, seat: str) -> None:
    game.then(move_armies(seat, "through-a-day-and-a-night", "companion", 1, True))


def _theodens_camps(game: War) -> list[str]:
    camps = [region for region, it in game.forces[FREE].items() if tally(it).companions]
    return ["edoras", *(it for it in camps if REGIONS[it].nation == "rohan")]


recruits_among(
    "cirdans-ships",
    lambda game: [it for it in COAST if game.units(FREE, it)],
    "elves",
    UNIT,
    UNIT,
    need=at_war("elves"),
)
recruits_among("riders-of-theoden", _theodens_camps, "rohan", UNIT, LEADER)
recruits_among(
    "eomer",
    lambda game: [it for it in SETTLEMENTS_OF["rohan"] if is_free(game, FREE, it)],
    "rohan",
    UNIT,
    LEADER,
)
recruits("guards-of-the-citadel", *slots("minas-tirith", "gondor", UNIT, LEADER))
recruits("grimbeorn-the-old", *slots("carrock", "north", UNIT, LEADER))
recruits("imrahil-of-dol-amroth", *slots("dol-amroth", "gondor", UNIT, LEADER))
recruits("dain-ironfoots-guard", *slots("erebor", "dwarves", UNIT, LEADER))
recruits("celeborns-galadhrim", ("lorien", "elves", UNIT), draws=1)
recruits("kindred-of-glorfindel", ("rivendell", "elves", UNIT), draws=1)
recruits("thranduils-archers", ("woodland-realm", "elves", UNIT), draws=1)
recruits("king-brands-men", *slots("dale", "north", REGULAR, REGULAR), draws=1)
recruits("swords-in-eriador", ("the-shire", "north", UNIT), ("ered-luin", "dwarves", UNIT), draws=1)

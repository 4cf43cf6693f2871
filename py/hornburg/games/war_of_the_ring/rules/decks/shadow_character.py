"""The Shadow's Character deck."""

from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    GOLLUM,
    LEADER,
    SARUMAN,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    ACard,
    ADie,
    AnOption,
    Answer,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.attacks import armies_in_reach, attack
from hornburg.games.war_of_the_ring.rules.characters import FLY, travel
from hornburg.games.war_of_the_ring.rules.event_cards import (
    adds_tile,
    event_card,
    harry,
    in_play,
    near_armies,
    stays,
)
from hornburg.games.war_of_the_ring.rules.events import DieChanged, FellowshipDriven, Lured
from hornburg.games.war_of_the_ring.rules.fellowship import (
    character_cards_on_table,
    corrupt,
    fall,
    place_leavers,
)
from hornburg.games.war_of_the_ring.rules.forces import kinds, minus, tally
from hornburg.games.war_of_the_ring.rules.hands import dismiss
from hornburg.games.war_of_the_ring.rules.hunt import (
    BALROG,
    BANE,
    BREAKING,
    FOUL_THING,
    draw_tile,
    hunt,
    hunt_dice,
    reveal,
)
from hornburg.games.war_of_the_ring.rules.losses import roll_hits
from hornburg.games.war_of_the_ring.rules.movement import STEP, mobile_armies, move_armies
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged
from hornburg.games.war_of_the_ring.rules.recruiting import fillers, levy, slots
from hornburg.games.war_of_the_ring.rules.seats import lead
from hornburg.games.war_of_the_ring.rules.state import HOME, War
from hornburg.kernel import step

LURE, SPELLS = "lure-of-the-ring", "dreadful-spells"

for _card in ("shelobs-lair", "ring-is-mine", "on-on-they-went", "give-it-to-uss"):
    adds_tile(_card)
for _card in ("worn-with-sorrow-and-toil", "flocks-of-crebain", BALROG, "palantir-of-orthanc"):
    stays(_card)
stays("wormtongue", in_play(SARUMAN))


def _exposed(game: War) -> bool:
    return HOME.get(game.fellowship.region) != FREE


def _on_the_move(game: War) -> int:
    return game.fellowship.progress


def _revealed(game: War) -> bool:
    return not game.fellowship.hidden


for _card in ("orc-patrol", BANE, FOUL_THING):
    event_card(_card, _exposed)(lambda game, seat: game.then(draw_tile(game.event, 0)))


@event_card("candles-of-corpses", _exposed)
def _candles(game: War, seat: str) -> None:
    needs = 6 if game.fellowship.guide == GOLLUM else 4
    corrupt(game, roll_hits(game, SHADOW, "candles-of-corpses", 3, needs), "candles-of-corpses")


def _nazgul_are_upon_it(game: War) -> bool:
    return tally(game.force(SHADOW, game.fellowship.region)).nazgul > 0


@event_card("nazgul-search", _on_the_move)
def _nazgul_search(game: War, seat: str) -> None:
    game.then(travel(seat, FLY, True), _search())


@step("wotr.nazgul-search")
def _search(game: War) -> None:
    if _nazgul_are_upon_it(game):
        game.then(reveal())


@ask(
    "region.weather",
    lambda game, seat: tagged("region", ADJACENT[game.fellowship.region]),
    "Cruel Weather: where do you move the Fellowship?",
    why=about_region(lambda *_: "They are driven to a neighbouring region."),
    auto=True,
)
def _storm(game: War, seat: str, answer: ARegion) -> None:
    game.tell(FellowshipDriven(game.fellowship.region, answer[1]))
    game.fellowship.region = answer[1]


event_card("cruel-weather", _on_the_move)(lambda game, seat: game.then(_storm(seat)))


@event_card("nazgul-strike", _on_the_move)
def _nazgul_strike(game: War, seat: str) -> None:
    game.then(travel(seat, FLY, True), _pounce(seat))


def _pounces(game: War, seat: str) -> list[Answer]:
    hunts = tagged("option", ["hunt"] if hunt_dice(game) else [])
    answers = hunts + character_cards_on_table(game)
    return [*answers, DONE] if answers and _nazgul_are_upon_it(game) else []


@ask(
    "option.nazgul-strike",
    _pounces,
    "The Nazgûl strike. Hunt, or discard a Character card from the table?",
    words={"option:hunt": "Roll for the Hunt", "done": "Neither"},
)
def _pounce(game: War, seat: str, answer: AnOption | ACard | Done) -> None:
    if answer[0] == "card":
        dismiss(game, answer[1])
    elif answer[0] != "done":
        game.then(hunt())


@event_card("morgul-wound", _revealed)
def _morgul_wound(game: War, seat: str) -> None:
    corrupt(game, 2 if game.fellowship.corruption <= 3 else 1, "morgul-wound")


@event_card(LURE, _revealed)
def _lure(game: War, seat: str) -> None:
    if game.fellowship.guide == GOLLUM:
        corrupt(game, 1, LURE)
    else:
        companion = game.roll(game.fellowship.companions)
        game.tell(Lured(companion))
        game.then(_resist(lead(game, FREE), companion))


@ask(
    "option.lure",
    lambda game, seat, companion: [("option", "corruption"), ("option", "eliminate")],
    lambda game, seat, companion: (
        f"The Ring tempts {FIGURES[companion].name}. "
        f"Take {FIGURES[companion].level} Corruption, or lose him?"
    ),
    words={"option:corruption": "Take the Corruption", "option:eliminate": "Lose him"},
)
def _resist(game: War, seat: str, answer: AnOption, companion: str) -> None:
    if answer[1] == "corruption":
        corrupt(game, FIGURES[companion].level, LURE)
    else:
        game.then(place_leavers(seat, ""))
        fall(game, companion)


@event_card(BREAKING, _revealed)
def _breaking(game: War, seat: str) -> None:
    if game.fellowship.guide == GOLLUM:
        corrupt(game, 1, BREAKING)
    else:
        game.then(draw_tile(BREAKING, 0))


@ask(
    "die.eye",
    lambda game, seat, left: tagged("die", kinds(game.dice[SHADOW]), done=True),
    lambda game, seat, left: f"Turn a die into an Eye? You may turn {left} more.",
)
def open_eye(game: War, seat: str, answer: ADie | Done, left: int) -> None:
    if answer[0] != "done":
        game.dice[SHADOW] = minus(game.dice[SHADOW], answer[1:])
        game.box[SHADOW] += 1
        game.tell(DieChanged(SHADOW, answer[1], "eye"))
        if left > 1:
            game.then(open_eye(seat, left - 1))


event_card("lidless-eye")(lambda game, seat: game.then(open_eye(seat, 3)))


def sorcerers(game: War) -> list[str]:
    hosts = [it for it in game.armies(SHADOW) if tally(game.force(SHADOW, it)).nazgul]
    return [it for it in hosts if near_armies(game, FREE, it)]


@ask(
    "region.spells-from",
    lambda game, seat: tagged("region", sorcerers(game)),
    "Which army's Nazgûl cast the spells?",
    auto=True,
)
def choose_sorcerers(game: War, seat: str, answer: ARegion) -> None:
    game.then(cast_spells(seat, answer[1]))


event_card(SPELLS, sorcerers)(lambda game, seat: game.then(choose_sorcerers(seat)))


@ask(
    "region.spells",
    lambda game, seat, origin: tagged("region", near_armies(game, FREE, origin)),
    "Which army do the spells hit?",
    auto=True,
)
def cast_spells(game: War, seat: str, answer: ARegion, origin: str) -> None:
    game.then(harry(game, FREE, answer[1], SPELLS, tally(game.force(SHADOW, origin)).nazgul, 5))


@event_card("grond", lambda game: game.besieging(SHADOW, game.where(WITCH_KING)))
def _grond(game: War, seat: str) -> None:
    game.then(attack(seat, "grond", "witch-king"))


@event_card("ringwraiths-are-abroad")
def _abroad(game: War, seat: str) -> None:
    game.then(travel(seat, FLY, True), _lead_on(seat, "nazgul", 2))


def _orders(game: War, seat: str, need: str, armies: int) -> list[Answer]:
    able = {
        "move": any(mobile_armies(game, seat, STEP, need)),
        "attack": any(armies_in_reach(game, seat, "attack", need)),
    }
    return tagged("option", (order for order, can in able.items() if can), done=True)


@ask(
    "option.move-or-attack",
    _orders,
    lambda game, seat, need, armies: (
        "Give an order to " + ("armies with Nazgûl?" if armies > 1 else "the Witch-king's army?")
    ),
    words={"done": "Neither"},
)
def _lead_on(game: War, seat: str, answer: AnOption | Done, need: str, armies: int) -> None:
    if answer == ("option", "move"):
        game.then(move_armies(seat, STEP, need, armies, False))
    elif answer[0] != "done":
        game.then(attack(seat, "attack", need))


@event_card("black-captain-commands", in_play(WITCH_KING))
def _black_captain(game: War, seat: str) -> None:
    game.then(_summon(seat), _lead_on(seat, "witch-king", 1))


def _summonses(game: War, seat: str) -> list[Answer]:
    can_recruit = fillers(game, (game.where(WITCH_KING), "sauron", LEADER))
    return tagged("option", ("recruit", "fly") if can_recruit else ("fly",))


@ask(
    "option.black-captain",
    _summonses,
    "The Black Captain calls the Nazgûl. What do you do?",
    words={"option:recruit": "Recruit two where he is", "option:fly": "Fly any Nazgûl"},
    auto=True,
)
def _summon(game: War, seat: str, answer: AnOption) -> None:
    if answer[1] == "fly":
        game.then(travel(seat, FLY, True))
    else:
        game.then(levy(seat, *slots(game.where(WITCH_KING), "sauron", LEADER, LEADER)))

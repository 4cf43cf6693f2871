"""The Free Peoples' Character deck."""

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    BOROMIR,
    GIMLI,
    GOLLUM,
    LEGOLAS,
    NAZGUL,
    SARUMAN,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    AnOption,
    Answer,
    ANumber,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.battle import bar_to_retreat
from hornburg.games.war_of_the_ring.rules.board import eliminate, occupy, retreat, ways_out
from hornburg.games.war_of_the_ring.rules.characters import (
    GWAIHIR,
    SWIFTER,
    send,
    travel,
    travellers_at,
    unconquered_strongholds,
)
from hornburg.games.war_of_the_ring.rules.event_cards import (
    adds_tile,
    event_card,
    harry,
    near_armies,
    play_free_card,
    stays,
    strategy_cards,
)
from hornburg.games.war_of_the_ring.rules.events import CardRolled, DieChanged, KingChallenged
from hornburg.games.war_of_the_ring.rules.fellowship import corrupt, separate
from hornburg.games.war_of_the_ring.rules.forces import minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import close_group, pick_group
from hornburg.games.war_of_the_ring.rules.hunt import (
    bar_to_moving_on,
    hide,
    move_fellowship,
    pull_tile,
)
from hornburg.games.war_of_the_ring.rules.losses import roll_hits, suffer
from hornburg.games.war_of_the_ring.rules.politics import activate, advance_nation, provoke
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged
from hornburg.games.war_of_the_ring.rules.recruiting import UNIT, enlist, levy, upgrade
from hornburg.games.war_of_the_ring.rules.seats import commander_at, seat_of
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, Group, War
from hornburg.kernel import D6, step

DEAD_MEN = "dead-men-of-dunharrow"
ENTS = ("ents-treebeard", "ents-huorns", "ents-entmoot")

for _card in ("elven-cloaks", "elven-rope", "phial-of-galadriel", "smeagol-helps-nice-master"):
    adds_tile(_card)
for _card in ("mithril-coat-and-sting", "axe-and-bow", "horn-of-gondor", "wizards-staff"):
    stays(_card)


def kings_region(game: War) -> str:
    return game.where(STRIDER, ARAGORN)


def nation_at(region: str) -> str:
    return REGIONS[region].nation if region else ""


@event_card("athelas")
def _athelas(game: War, seat: str) -> None:
    needs = 3 if game.fellowship.guide == STRIDER else 5
    corrupt(game, -roll_hits(game, FREE, "athelas", 3, needs), "athelas")


@event_card("there-is-another-way")
def _another_way(game: War, seat: str) -> None:
    corrupt(game, -1, "there-is-another-way")
    if game.fellowship.guide == GOLLUM:
        game.then(follow_gollum(seat))


def _gollums_ways(game: War, seat: str) -> list[Answer]:
    if not game.fellowship.hidden:
        return [("option", "hide"), DONE]
    return [] if bar_to_moving_on(game) else [("option", "move"), DONE]


@ask(
    "option.another-way",
    _gollums_ways,
    "Gollum knows another way. What does the Fellowship do?",
    words={
        "option:hide": "Hide the Fellowship",
        "option:move": "Move the Fellowship",
        "done": "Do nothing",
    },
)
def follow_gollum(game: War, seat: str, answer: AnOption | Done) -> None:
    if answer[0] != "done":
        game.then(hide() if answer[1] == "hide" else move_fellowship())


@event_card("i-will-go-alone", lambda game: game.fellowship.companions)
def _go_alone(game: War, seat: str) -> None:
    corrupt(game, -1, "i-will-go-alone")
    game.then(separate(seat, "i-will-go-alone"))


@event_card("bilbos-song")
def _bilbos_song(game: War, seat: str) -> None:
    corrupt(game, -2 if game.fellowship.guide == GOLLUM else -1, "bilbos-song")


@event_card("mirror-of-galadriel")
def _mirror(game: War, seat: str) -> None:
    if "character" in game.dice[FREE]:
        game.dice[FREE] = plus(minus(game.dice[FREE], ["character"]), ["will"])
        game.tell(DieChanged(FREE, "character", "will"))
    if game.fellowship.region == "lorien" and game.unconquered("lorien"):
        corrupt(game, -1, "mirror-of-galadriel")


def _king_has_army(game: War) -> bool:
    return game.units(FREE, kings_region(game)) > 0


@event_card(
    "challenge-of-the-king",
    lambda game: _king_has_army(game) and nation_at(kings_region(game)) in ("gondor", "rohan"),
)
def _challenge(game: War, seat: str) -> None:
    tiles = tuple(pull_tile(game) for _ in range(3))
    game.show(KingChallenged(tiles))
    eyes = tuple(it for it in tiles if TILES[it].value == "eye")
    if len(eyes) == len(tiles):
        region = kings_region(game)
        king = ARAGORN if game.in_play(ARAGORN) else STRIDER
        eliminate(game, FREE, region, (king,))
        eyes = ()
    game.removed += eyes
    game.returning += minus(tiles, eyes)


def _journey_or_parting(game: War, seat: str, card: str) -> list[Answer]:
    able = {"separate": game.fellowship.companions, "move": travellers_at(game, seat, card)}
    return tagged("option", (how for how, anyone in able.items() if anyone))


@ask(
    "option.separate-or-move",
    _journey_or_parting,
    lambda game, seat, card: f"{CARDS[card].title}: who goes?",
    words={
        "option:separate": "Companions of the Fellowship",
        "option:move": "Companions on the map",
    },
    auto=True,
)
def _hasten(game: War, seat: str, answer: AnOption, card: str) -> None:
    game.then(separate(seat, card) if answer[1] == "separate" else travel(seat, card, False))


event_card(GWAIHIR)(lambda game, seat: game.then(_hasten(seat, GWAIHIR)))
event_card(SWIFTER)(lambda game, seat: game.then(_hasten(seat, SWIFTER)))


@event_card("there-and-back-again")
def _there_and_back(game: War, seat: str) -> None:
    game.then(separate(seat, "there-and-back-again"), _rouse_wilderland())


@step("wotr.rouse-wilderland")
def _rouse_wilderland(game: War) -> None:
    homes = [it for it in ("dale", "erebor", "woodland-realm") if game.unconquered(it)]
    if game.where(GIMLI) in homes or game.where(LEGOLAS) in homes:
        activate(game, "dwarves")
        activate(game, "north")
        for nation in ("dwarves", "elves", "north"):
            advance_nation(game, nation)


def eagles_prey(game: War) -> list[str]:
    return [
        region
        for region in game.armies(SHADOW)
        if NAZGUL in game.force(SHADOW, region)
        and any(tally(game.force(FREE, it)).companions for it in near_armies(game, FREE, region))
    ]


@ask(
    "region.eagles",
    lambda game, seat: tagged("region", eagles_prey(game)),
    "Which army's Nazgûl do the Eagles attack?",
    auto=True,
)
def choose_eagles_prey(game: War, seat: str, answer: ARegion) -> None:
    region = answer[1]
    nazgul = game.force(SHADOW, region).count(NAZGUL)
    slain = roll_hits(game, FREE, "eagles-are-coming", min(MOST_DICE, nazgul), 5)
    eliminate(game, SHADOW, region, (NAZGUL,) * slain)
    if slain < nazgul:
        game.then(_flee(seat_of(game, "sauron"), region))


event_card("eagles-are-coming", eagles_prey)(lambda game, seat: game.then(choose_eagles_prey(seat)))


@ask(
    "region.flee",
    lambda game, seat, origin: tagged(
        "region", (it for it in unconquered_strongholds(game, "sauron") if it != origin)
    ),
    "The Nazgûl flee from the Eagles. Where do they go?",
    auto=True,
)
def _flee(game: War, seat: str, answer: ARegion, origin: str) -> None:
    send(game, SHADOW, origin, answer[1], (NAZGUL,) * game.force(SHADOW, origin).count(NAZGUL))


def _ents_awake(game: War, seat: str) -> None:
    game.then(_gandalf_leads_on(seat))
    if game.units(SHADOW, "orthanc"):
        provoke(game, SHADOW, "orthanc")
        game.then(harry(game, SHADOW, "orthanc", game.event, 3, 4))
    elif game.in_play(SARUMAN):
        eliminate(game, SHADOW, "orthanc", (SARUMAN,))


for _card in ENTS:
    event_card(
        _card, lambda game: game.in_play(WHITE) and tally(game.force(FREE, "fangorn")).companions
    )(_ents_awake)


@step("wotr.gandalf-leads-on")
def _gandalf_leads_on(game: War, seat: str) -> None:
    region = game.where(WHITE)
    if region == "fangorn" or nation_at(region) == "rohan":
        game.then(play_free_card(seat, "character"))


@ask(
    "region.dead-men",
    lambda game, seat: tagged("region", ("erech", "lamedon", "pelargir")),
    "The Paths of the Dead: where do the Companions go?",
)
def _take_the_paths(game: War, seat: str, answer: ARegion) -> None:
    origin = kings_region(game)
    pool = tally(game.force(FREE, origin)).companions
    group = Group(
        purpose="travel", seat=seat, side=FREE, region=origin, pool=pool, target=answer[1]
    )
    group.picked = tuple(it for it in pool if it in (STRIDER, ARAGORN))
    pick_group(game, group, _dead_men_arrive())


event_card(DEAD_MEN, lambda game: nation_at(kings_region(game)) == "rohan")(
    lambda game, seat: game.then(_take_the_paths(seat))
)


@step("wotr.dead-men")
def _dead_men_arrive(game: War) -> None:
    group = close_group(game)
    region = group.target
    send(game, FREE, group.region, region, group.picked)
    game.then(_raise_gondor(group.seat, region))
    if game.units(SHADOW, region):
        provoke(game, SHADOW, region)
        hits = game.roll(D6)
        game.tell(CardRolled(FREE, DEAD_MEN, (hits,), 0, hits))
        game.then(suffer(SHADOW, region, hits, DEAD_MEN), _rout(region))


@step("wotr.rout")
def _rout(game: War, region: str) -> None:
    if not game.units(SHADOW, region):
        return
    if ways_out(game, SHADOW, region):
        game.then(flee_the_dead(commander_at(game, SHADOW, region), region))
    else:
        eliminate(game, SHADOW, region, game.force(SHADOW, region))


@ask(
    "region.rout",
    lambda game, seat, region: tagged("region", ways_out(game, SHADOW, region)),
    "The army flees from the Dead. Where does it go?",
    why=about_region(bar_to_retreat),
    auto=True,
)
def flee_the_dead(game: War, seat: str, answer: ARegion, region: str) -> None:
    retreat(game, SHADOW, region, answer[1])


@ask(
    "number.dead-men",
    lambda game, seat, region: tagged(
        "number", range(min(3, game.reinforcements["gondor-regular"]), -1, -1)
    ),
    lambda game, seat, region: f"Recruit how many Gondor Regulars in {REGIONS[region].name}?",
    auto=True,
)
def _raise_gondor(game: War, seat: str, answer: ANumber, region: str) -> None:
    if answer[1]:
        enlist(game, region, ("gondor-regular",) * answer[1])
        occupy(game, seat, region)


@event_card("house-of-the-stewards", lambda game: nation_at(game.where(BOROMIR)) == "gondor")
def _stewards(game: War, seat: str) -> None:
    game.then(levy(seat, (game.where(BOROMIR), "gondor", UNIT)), strategy_cards(seat, 2))


@event_card("grey-company", _king_has_army)
def _grey_company(game: War, seat: str) -> None:
    game.then(upgrade(seat, 1, kings_region(game), ""), strategy_cards(seat, 2))

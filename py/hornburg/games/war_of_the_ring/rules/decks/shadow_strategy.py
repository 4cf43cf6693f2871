"""The Shadow's Strategy deck."""

from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    ELITE,
    FIGURES,
    LEADER,
    LEADERS,
    REGULAR,
    SARUMAN,
    UNITS,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    EAST_EDGE,
    GONDOR_COAST,
    REGIONS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    AFigure,
    AFigureAt,
    ANation,
    Answer,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.attacks import attack, attackers, join_battle
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS, form_lines, give_battle
from hornburg.games.war_of_the_ring.rules.board import (
    eliminate,
    has_enemy_army,
    is_free,
    move_figures,
    put,
    settle_siege,
    take,
)
from hornburg.games.war_of_the_ring.rules.characters import send
from hornburg.games.war_of_the_ring.rules.event_cards import (
    Play,
    at_war,
    event_card,
    harry,
    in_play,
    recruits,
    recruits_among,
    stays,
)
from hornburg.games.war_of_the_ring.rules.events import DiceLost, Marched, NationFellBack
from hornburg.games.war_of_the_ring.rules.forces import kinds, minus, tally
from hornburg.games.war_of_the_ring.rules.groups import can_finish, close_group, pick_group
from hornburg.games.war_of_the_ring.rules.losses import exposed_units, trim
from hornburg.games.war_of_the_ring.rules.movement import STEP, move_armies, movers
from hornburg.games.war_of_the_ring.rules.politics import FARTHEST_FROM_WAR, activate
from hornburg.games.war_of_the_ring.rules.questions import ask, tagged
from hornburg.games.war_of_the_ring.rules.recruiting import (
    SETTLEMENTS_OF,
    UNIT,
    Slot,
    levy,
    slots,
    upgrade,
)
from hornburg.games.war_of_the_ring.rules.seats import NATIONAL, lead, offer_command, seat_of
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import step

VALINOR = "return-to-valinor"
DUNLANDS = ("north-dunland", "south-dunland")
ELVEN_STRONGHOLDS = tuple(it for it, nation in STRONGHOLDS.items() if nation == "elves")

_all_at_war = at_war(*NATIONS_OF[SHADOW])


@event_card(VALINOR, lambda game: any(it in game.captured for it in ELVEN_STRONGHOLDS))
def _valinor(game: War, seat: str) -> None:
    game.then(call_west(seat, *(it for it in ELVEN_STRONGHOLDS if it not in game.sieges)))


@ask(
    "region.valinor",
    lambda game, seat, *left: tagged(
        "region", (it for it in left if exposed_units(game, FREE, it, VALINOR))
    ),
    "Return to Valinor: roll for which Stronghold next?",
    auto=True,
)
def call_west(game: War, seat: str, answer: ARegion, *left: str) -> None:
    """The order matters: the Elves' few Regulars may not replace every Elite."""
    game.then(_sail(answer[1]), call_west(seat, *minus(left, [answer[1]])))


@step("wotr.sail-west")
def _sail(game: War, region: str) -> None:
    if elves := exposed_units(game, FREE, region, VALINOR):
        game.then(harry(game, FREE, region, VALINOR, len(elves), 6))


def _uruks_at_the_walls(game: War) -> bool:
    return game.in_play(SARUMAN) and any(
        game.besieging(SHADOW, it) and "isengard" in tally(game.force(SHADOW, it)).nations
        for it in game.sieges
    )


@event_card("fighting-uruk-hai", _uruks_at_the_walls)
def _uruk_hai(game: War, seat: str) -> None:
    game.then(attack(seat, "fighting-uruk-hai", "isengard"))


stays("denethors-folly")
stays("threats-and-promises")


@ask(
    "figure.denethor",
    lambda game, seat: tagged(
        "figure", (it for it in kinds(game.force(FREE, "minas-tirith")) if it in LEADERS)
    ),
    "Which Leader dies in Minas Tirith?",
    auto=True,
)
def _pyre(game: War, seat: str, answer: AFigure) -> None:
    eliminate(game, FREE, "minas-tirith", answer[1:])


event_card("denethors-folly")(lambda game, seat: game.then(_pyre(seat)))


@event_card("day-without-dawn", _all_at_war)
def _no_dawn(game: War, seat: str) -> None:
    if lost := game.dice[FREE].count("will"):
        game.dice[FREE] = minus(game.dice[FREE], ["will"] * lost)
        game.tell(DiceLost(FREE, "will", lost))


def unwelcome_in(game: War) -> list[str]:
    guests = [region for region, it in game.forces[FREE].items() if tally(it).companions]
    lands = [REGIONS[it].nation for it in (*guests, game.fellowship.region) if it]
    return [it for it in NATIONS_OF[FREE] if it in lands and not game.at_war(it)]


@ask(
    "nation.stormcrow",
    lambda game, seat: tagged("nation", unwelcome_in(game)),
    "Which nation moves one step away from war?",
    auto=True,
)
def _slander(game: War, seat: str, answer: ANation) -> None:
    nation = answer[1]
    if game.steps[nation] < FARTHEST_FROM_WAR:
        game.steps[nation] += 1
        game.tell(NationFellBack(nation, game.steps[nation]))
    game.then(_desert(seat_of(game, nation), nation))


event_card("stormcrow", unwelcome_in)(lambda game, seat: game.then(_slander(seat)))


@ask(
    "figure.stormcrow",
    lambda game, seat, nation: [
        ("figure", it, region)
        for region, force in sorted(game.forces[FREE].items())
        for it in kinds(force)
        if it in NATIONAL and FIGURES[it].nation == nation
    ],
    lambda game, seat, nation: f"Stormcrow: lose one {NATIONS[nation].adjective} unit or Leader.",
    auto=True,
)
def _desert(game: War, seat: str, answer: AFigureAt, nation: str) -> None:
    eliminate(game, FREE, answer[2], (answer[1],))
    settle_siege(game, answer[2])


def _orders(mode: str, armies: int) -> Play:
    """Only The Shadow Is Moving says "up to" of its armies."""
    return lambda game, seat: game.then(move_armies(seat, mode, "", armies, mode == STEP))


event_card("shadows-gather")(_orders("shadows-gather", 1))
event_card("shadow-lengthens")(_orders("shadow-lengthens", 2))
event_card("shadow-is-moving", _all_at_war)(_orders(STEP, 4))


@event_card(CORSAIRS, at_war("southrons"))
def _corsairs(game: War, seat: str) -> None:
    game.then(*offer_command(game, seat, "umbar"), _set_sail(seat))


def _harbours(game: War, seat: str) -> list[Answer]:
    crew = movers(game, seat, "umbar", GONDOR_COAST[:1], "")
    able = not game.besieged(SHADOW, "umbar") and can_finish(game, crew)
    return tagged("region", GONDOR_COAST if able else ())


@ask("region.corsairs", _harbours, "Where do the Corsairs land?")
def _set_sail(game: War, seat: str, answer: ARegion) -> None:
    pick_group(game, movers(game, seat, "umbar", answer[1:], ""), _land())


@step("wotr.corsairs-land")
def _land(game: War) -> None:
    """They land first and fight afterwards. A Shadow garrison there takes no part."""
    group = close_group(game)
    seat, region = group.seat, group.target
    if not has_enemy_army(game, SHADOW, region):
        move_figures(game, seat, "umbar", (region,), group.picked)
        game.then(trim(SHADOW, region, lead(game, SHADOW)), _storm_the_walls(seat, region))
        return
    garrison = game.force(SHADOW, region) if region in game.sieges else ()
    take(game, SHADOW, region, garrison)
    take(game, SHADOW, "umbar", group.picked)
    put(game, SHADOW, region, group.picked)
    game.tell(Marched(SHADOW, "umbar", region, group.picked, ()))
    settle_siege(game, "umbar")
    activate(game, "gondor")
    form_lines(game, "field", SHADOW, (region, region), CORSAIRS, garrison)
    game.then(give_battle())


@step("wotr.corsairs-assault")
def _storm_the_walls(game: War, seat: str, region: str) -> None:
    if game.besieging(SHADOW, region):
        group = attackers(game, seat, region, region, "")
        if can_finish(game, group):
            pick_group(game, group, join_battle(CORSAIRS))


def _moots(game: War, seat: str) -> list[Answer]:
    near = sorted({it for dunland in DUNLANDS for it in ADJACENT[dunland]})
    able = game.reinforcements["isengard-regular"]
    return tagged("region", (it for it in near if able and is_free(game, SHADOW, it)))


@ask("region.dunlendings", _moots, "Where do the Dunlendings gather?", auto=True)
def _rage(game: War, seat: str, answer: ARegion) -> None:
    region = answer[1]
    game.then(levy(seat, *slots(region, "isengard", REGULAR, REGULAR)), _gather(seat, region, 4))


event_card("rage-of-the-dunlendings", at_war("isengard"))(lambda game, seat: game.then(_rage(seat)))


def _dunlendings(game: War, seat: str, region: str, left: int) -> list[Answer]:
    answers: list[Answer] = [
        ("figure", it, dunland)
        for dunland in DUNLANDS
        if left and dunland != region
        for it in kinds(game.force(SHADOW, dunland))
        if it in UNITS and FIGURES[it].nation == "isengard"
    ]
    return [*answers, DONE] if answers else []


@ask(
    "figure.dunlendings",
    _dunlendings,
    lambda game, seat, region, left: f"Bring a unit to {REGIONS[region].name}? Up to {left} more.",
)
def _gather(game: War, seat: str, answer: AFigureAt | Done, region: str, left: int) -> None:
    if answer[0] != "done":
        move_figures(game, seat, answer[2], (region,), (answer[1],))
        game.then(_gather(seat, region, left - 1))


@event_card("return-of-the-witch-king", in_play(WITCH_KING))
def _return_to_angmar(game: War, seat: str) -> None:
    send(game, SHADOW, game.where(WITCH_KING), "angmar", (WITCH_KING,))
    game.then(levy(seat, *slots("angmar", "sauron", REGULAR, REGULAR, ELITE)))


event_card("hill-trolls", at_war("sauron"))(
    lambda game, seat: game.then(upgrade(seat, 2, "", "sauron"))
)


def _regulars(nation: str, count: int, *regions: str) -> list[Slot]:
    return [(region, nation, REGULAR) for region in regions for _ in range(count)]


def _any_army(game: War) -> list[str]:
    return game.armies(SHADOW)


recruits_among("half-orcs-and-goblin-men", _any_army, "isengard", UNIT, need=at_war("isengard"))
recruits_among("olog-hai", _any_army, "sauron", UNIT, need=at_war("sauron"))
recruits_among(
    "many-kings", lambda game: SETTLEMENTS_OF["southrons"], "southrons", REGULAR, REGULAR, picks=3
)
recruits_among(
    "misty-mountains", lambda game: ("moria", "mount-gram"), "sauron", UNIT, UNIT, LEADER
)
recruits_among(
    "horde-from-the-east",
    lambda game: EAST_EDGE,
    "southrons",
    *[REGULAR] * 5,
    need=at_war("southrons"),
)
recruits_among(
    "pits-of-mordor",
    lambda game: [it for it, nation in STRONGHOLDS.items() if nation == "sauron"],
    "sauron",
    REGULAR,
    REGULAR,
    need=at_war("sauron"),
    picks=3,
)
recruits(
    "a-new-power-is-rising",
    *_regulars("isengard", 2, *DUNLANDS),
    *slots("orthanc", "isengard", UNIT, UNIT),
    need=in_play(SARUMAN),
)
recruits(
    "king-is-revealed",
    *_regulars("sauron", 5, "minas-morgul"),
    ("minas-morgul", "sauron", LEADER),
    need=in_play(ARAGORN),
)
recruits("orcs-multiplying-again", *_regulars("sauron", 3, "dol-guldur", "mount-gundabad"))
recruits(
    "monsters-roused",
    *_regulars("sauron", 1, "angmar", "ettenmoors", "weather-hills"),
    ("trollshaws", "sauron", ELITE),
)
recruits(
    "long-planned-war",
    *_regulars("southrons", 5, "gorgoroth"),
    *_regulars("sauron", 5, "nurn"),
    need=_all_at_war,
)

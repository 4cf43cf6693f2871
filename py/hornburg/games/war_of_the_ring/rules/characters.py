"""Characters and Nazgûl on the map: how they travel and how they come into play."""

from hornburg.games.war_of_the_ring.content.dice import STARTING_DICE
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    FIGURES,
    GREY,
    HOBBITS,
    MINIONS,
    MOUTH,
    NAZGUL,
    SARUMAN,
    STRIDER,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.answers import (
    Answer,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import bury, put, take
from hornburg.games.war_of_the_ring.rules.events import EnteredPlay, Travelled
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import close_group, open_group, pick_group
from hornburg.games.war_of_the_ring.rules.politics import activate, companions_arrive
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged
from hornburg.games.war_of_the_ring.rules.state import Group, War
from hornburg.kernel import Plain, step

GWAIHIR, SWIFTER = "gwaihir-the-windlord", "we-prove-the-swifter"
#: The regions that a card adds to a Companion's range.
_FARTHER = {SWIFTER: 2, "i-will-go-alone": 1, "there-and-back-again": 1}
#: Ways to travel, beside those two cards: every Companion; Nazgûl and Minions; Nazgûl only.
WALK, MINIONS_MOVE, FLY = "companions", "minions", "nazgul"

CROWNING = ("dol-amroth", "minas-tirith", "pelargir")


def pace(figures: Force, how: str) -> int:
    """A group goes as far as its highest Level. Shadowfax carries Gandalf and one Hobbit."""
    others = minus(figures, [WHITE])
    shadowfax = WHITE in figures and len(others) <= 1 and all(it in HOBBITS for it in others)
    level = 4 if shadowfax or how == GWAIHIR else max(FIGURES[it].level for it in figures)
    return level + _FARTHER.get(how, 0)


def closed_to_minions(game: War, region: str) -> bool:
    return region in STRONGHOLDS and game.holder(region) == FREE and region not in game.sieges


def walk(game: War, side: str, origin: str, steps: int, into_sieges: bool = False) -> list[str]:
    """Where characters on foot can end, nearest first. They may always stay where they are."""
    found, edge = {origin: 0}, [] if game.besieged(side, origin) else [origin]
    for _ in range(steps):
        reached, edge = edge, []
        for region in reached:
            for near in ADJACENT[region]:
                if near in found:
                    continue
                if near not in STRONGHOLDS:
                    edge.append(near)
                elif game.besieged(side, near):
                    if not into_sieges:
                        continue
                elif side == SHADOW and closed_to_minions(game, near):
                    continue
                elif side == SHADOW or game.holder(near) == FREE:
                    edge.append(near)
                found[near] = 0
    return list(found)


def travellers(game: War, seat: str, region: str, how: str) -> Force:
    side = SIDE_OF[seat]
    force = minus(game.force(side, region), game.moved.get(region, ()))
    if side == FREE:
        return tally(force).companions
    able = [NAZGUL]
    if seat != "saruman":
        able.append(WITCH_KING)
        if how == MINIONS_MOVE and not game.besieged(side, region):
            able.append(MOUTH)
    return tuple(it for it in force if it in able)


def travellers_at(game: War, seat: str, how: str) -> list[str]:
    return sorted(
        region
        for region, force in game.forces[SIDE_OF[seat]].items()
        if tally(force).leadership and travellers(game, seat, region, how)
    )


@ask(
    "region.travellers",
    lambda game, seat, how, optional: tagged("region", travellers_at(game, seat, how), optional),
    lambda game, seat, how, optional: (
        {MINIONS_MOVE: "Move Nazgûl or Minions", FLY: "Fly Nazgûl"}.get(how, "Move Companions")
        + " from which region?"
    ),
    why=about_region(lambda *_: "Nobody there can move. Each figure moves once in an action."),
    auto=True,
)
def travel(game: War, seat: str, answer: ARegion | Done, how: str, optional: bool) -> None:
    if answer[0] == "done":
        game.moved = {}
        return
    region = answer[1]
    pool = travellers(game, seat, region, how)
    if how not in (GWAIHIR, SWIFTER):
        game.then(travel_on(seat, how))
    group = Group(purpose="travel", seat=seat, side=SIDE_OF[seat], region=region, pool=pool)
    pick_group(game, group, choose_journey(seat, how))


@step("wotr.travel-on")
def travel_on(game: War, seat: str, how: str) -> None:
    """Once all have travelled they are fresh again, since a card may go on to move their army."""
    if travellers_at(game, seat, how):
        game.then(travel(seat, how, True))
    else:
        game.moved = {}


def _journeys(game: War, seat: str, how: str) -> list[Answer]:
    group = open_group(game)
    if group.side == FREE:
        steps = pace(group.picked, how)
        return tagged("region", walk(game, FREE, group.region, steps, how in (GWAIHIR, SWIFTER)))
    if MOUTH in group.picked:
        return tagged("region", walk(game, SHADOW, group.region, FIGURES[MOUTH].level))
    closed = [it for it in STRONGHOLDS if it != group.region and closed_to_minions(game, it)]
    return [("region", it) for it in REGIONS if it not in closed]


def bar_to_journey(game: War, seat: str, region: str, *_: Plain) -> str:
    side = SIDE_OF[seat]
    if side == SHADOW and closed_to_minions(game, region):
        return "Nazgûl and Minions enter a Free Peoples Stronghold only while it is besieged."
    if game.besieged(side, region):
        return "Nobody walks into or out of their own besieged Stronghold."
    if side == SHADOW:
        return "The Mouth of Sauron walks three regions at most."
    return "That is out of reach. Companions stop at a Shadow Stronghold and cannot pass a siege."


@ask("region.travel", _journeys, "Where do they go?", why=about_region(bar_to_journey), auto=True)
def choose_journey(game: War, seat: str, answer: ARegion, how: str) -> None:
    group = close_group(game)
    send(game, group.side, group.region, answer[1], group.picked)
    game.moved[answer[1]] = plus(game.moved.get(answer[1], ()), group.picked)


def send(game: War, side: str, origin: str, target: str, figures: Force) -> None:
    take(game, side, origin, figures)
    put(game, side, target, figures)
    game.tell(Travelled(side, origin, target, figures))
    if side == FREE:
        companions_arrive(game, target, figures)


def unconquered_strongholds(game: War, nation: str) -> list[str]:
    return [it for it, owner in STRONGHOLDS.items() if owner == nation and game.unconquered(it)]


def entrances(game: War, character: str) -> list[str]:
    """Where the character could come into play now."""
    if character in game.entered:
        return []
    if character == ARAGORN:
        return [it for it in CROWNING if STRIDER in game.force(FREE, it) and game.unconquered(it)]
    if character == WHITE:
        if GREY in game.fellowship.companions or not any(it in game.entered for it in MINIONS):
            return []
        grey = game.where(GREY)
        return [grey] if grey else ["fangorn", *unconquered_strongholds(game, "elves")]
    if character == SARUMAN:
        return unconquered_strongholds(game, "isengard") if game.at_war("isengard") else []
    wars = [game.at_war(it) for it in NATIONS_OF[FREE]]
    if character == MOUTH:
        return (
            unconquered_strongholds(game, "sauron")
            if game.fellowship.mordor is not None or all(wars)
            else []
        )
    if not game.at_war("sauron") or not any(wars):
        return []
    return [it for it in game.armies(SHADOW) if "sauron" in tally(game.force(SHADOW, it)).nations]


@ask(
    "region.enter",
    lambda game, seat, character: tagged("region", entrances(game, character)),
    lambda game, seat, character: f"Where does {FIGURES[character].name} appear?",
    auto=True,
)
def enter_play(game: War, seat: str, answer: ARegion, character: str) -> None:
    side, region = SIDE_OF[seat], answer[1]
    former = {WHITE: GREY, ARAGORN: STRIDER}.get(character, "")
    if former in game.force(side, region):
        take(game, side, region, [former])
        bury(game, former)
    put(game, side, region, [character])
    game.entered += (character,)
    game.tell(EnteredPlay(character, region))
    if side == FREE:
        companions_arrive(game, region, (character,))
    elif character == WITCH_KING:
        for nation in NATIONS_OF[FREE]:
            activate(game, nation)


def dice_pool(game: War, side: str) -> int:
    extra = [it for it in game.entered if FIGURES[it].extra_die and FIGURES[it].side == side]
    return STARTING_DICE[side] + sum(it not in game.gone for it in extra)

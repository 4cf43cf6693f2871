"""Declaring an attack: which army, against which, and who stays back."""

from collections.abc import Iterator

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    ARegion,
)
from hornburg.games.war_of_the_ring.rules.battle import ASSAULTS, form_lines, give_battle
from hornburg.games.war_of_the_ring.rules.board import WARDS, has_enemy_army, is_warded, take
from hornburg.games.war_of_the_ring.rules.forces import minus, tally
from hornburg.games.war_of_the_ring.rules.groups import (
    can_finish,
    close_group,
    fault_in,
    pick_group,
)
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged
from hornburg.games.war_of_the_ring.rules.seats import (
    NATIONAL,
    army_key,
    keep_busy,
    offer_command,
    troops,
)
from hornburg.games.war_of_the_ring.rules.state import Group, OpenBattle, War
from hornburg.kernel import Plain, step

RELIEF = "help-unlooked-for"


def attackers(game: War, seat: str, origin: str, target: str, need: str) -> Group:
    """Only nations At War attack. Characters and Nazgûl always count as At War."""
    pool = [
        it
        for it in troops(game, seat, origin)
        if it not in NATIONAL or not game.steps[FIGURES[it].nation]
    ]
    return Group(
        purpose="attack",
        seat=seat,
        side=SIDE_OF[seat],
        region=origin,
        pool=tuple(pool),
        target=target,
        need=need,
    )


def targets(game: War, seat: str, origin: str, cause: str, need: str) -> list[str]:
    side = SIDE_OF[seat]
    found = [origin] if origin in game.sieges and cause != RELIEF else []
    if cause in ASSAULTS:
        found = found if game.besieging(side, origin) else []
    elif not (found and game.besieged(side, origin)):
        enemies = game.forces[ENEMY[side]]
        found += [it for it in ADJACENT[origin] if it in enemies and has_enemy_army(game, side, it)]
        if cause == RELIEF:
            found = [it for it in found if it in game.sieges and not game.besieged(side, origin)]
    if found and can_finish(game, attackers(game, seat, origin, found[0], need)):
        return [it for it in found if not is_warded(game, side, it)]
    return []


def armies_in_reach(game: War, seat: str, cause: str, need: str) -> Iterator[str]:
    enemies = game.forces[ENEMY[SIDE_OF[seat]]].keys()
    for region, force in game.forces[SIDE_OF[seat]].items():
        near = region in enemies or not enemies.isdisjoint(ADJACENT[region])
        if near and tally(force).units and targets(game, seat, region, cause, need):
            yield region


def _bar_to_attacking(game: War, seat: str, region: str, cause: str, need: str) -> str:
    if not tally(troops(game, seat, region)).units:
        return "You have no army there."
    group = attackers(game, seat, region, region, need)
    if not tally(group.pool).units:
        return "Only the troops of a nation At War can attack."
    return fault_in(game, group, group.pool) or "No enemy that it may attack is within its reach."


@ask(
    "region.attacker",
    lambda game, seat, *args: tagged("region", sorted(armies_in_reach(game, seat, *args))),
    "Which army attacks?",
    why=about_region(_bar_to_attacking),
    auto=True,
)
def attack(game: War, seat: str, answer: ARegion, cause: str, need: str) -> None:
    """`cause` is "attack", or the card that alters the battle."""
    game.then(*offer_command(game, seat, answer[1]), choose_target(seat, answer[1], cause, need))


def _bar_to_target(game: War, seat: str, region: str, origin: str, *_: Plain) -> str:
    side = SIDE_OF[seat]
    if not game.units(ENEMY[side], region):
        return "No enemy army is there. Characters and Nazgûl alone cannot be attacked."
    if is_warded(game, side, region):
        return f"{CARDS[WARDS[region]].title} forbids attacks there."
    if game.besieged(side, origin):
        return "A besieged garrison can attack only its besiegers."
    if game.besieging(side, region):
        return "Only the army that is laying the siege can assault the Stronghold."
    return "That army is out of this attack's reach."


@ask(
    "region.attack",
    lambda game, seat, *args: tagged("region", targets(game, seat, *args)),
    lambda game, seat, origin, *_: f"Where does the army in {REGIONS[origin].name} attack?",
    why=about_region(_bar_to_target),
)
def choose_target(
    game: War, seat: str, answer: ARegion, origin: str, cause: str, need: str
) -> None:
    pick_group(game, attackers(game, seat, origin, answer[1], need), join_battle(cause))


def draw_up(game: War, group: Group, cause: str) -> OpenBattle:
    """Open the battle that the picked figures bring about."""
    side, origin = group.side, group.region
    kind = "field"
    if group.target == origin:
        kind = "siege" if game.besieging(side, origin) else "sortie"
    rearguard = minus(game.force(side, origin), group.picked)
    take(game, side, origin, rearguard)
    return form_lines(game, kind, side, (origin, group.target), cause, rearguard)


@step("wotr.join-battle")
def join_battle(game: War, cause: str) -> None:
    group = close_group(game)
    keep_busy(game, group.seat, army_key(group.picked, group.region))
    draw_up(game, group, cause)
    game.then(give_battle())

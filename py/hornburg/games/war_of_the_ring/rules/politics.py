"""The political track."""

from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS, SEAT_NATIONS
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    ANation,
)
from hornburg.games.war_of_the_ring.rules.events import NationActivated, NationAdvanced
from hornburg.games.war_of_the_ring.rules.forces import Force, plus, tally
from hornburg.games.war_of_the_ring.rules.hands import dismiss
from hornburg.games.war_of_the_ring.rules.questions import ask
from hornburg.games.war_of_the_ring.rules.seats import RESTING, is_resting, keep_busy
from hornburg.games.war_of_the_ring.rules.state import HOME, War

FARTHEST_FROM_WAR = 3
ROHANS_SEATS = ("edoras", "helms-deep")


def activate(game: War, nation: str, despite_wormtongue: bool = False) -> None:
    if nation in game.active:
        return
    if nation == "rohan" and "wormtongue" in game.table and not despite_wormtongue:
        return
    game.active = plus(game.active, [nation])
    game.tell(NationActivated(nation))
    if nation == "rohan":
        dismiss(game, "wormtongue")


def can_advance(game: War, nation: str) -> bool:
    """A passive nation stops one step short of war."""
    return game.steps[nation] > (nation not in game.active)


def advance_nation(game: War, nation: str) -> bool:
    if not can_advance(game, nation):
        return False
    game.steps[nation] -= 1
    game.tell(NationAdvanced(nation, game.steps[nation]))
    return True


def go_to_war(game: War, nation: str) -> None:
    activate(game, nation)
    if game.steps[nation]:
        game.steps[nation] = 0
        game.tell(NationAdvanced(nation, 0))


def is_haven(game: War, region: str) -> bool:
    """An unconquered City or Stronghold of the Free Peoples."""
    return HOME.get(region) == FREE and REGIONS[region].points > 0 and region not in game.captured


def companions_arrive(game: War, region: str, figures: Force) -> None:
    nation = REGIONS[region].nation
    if nation in game.active or not is_haven(game, region):
        return
    if any(FIGURES[it].nation in ("", nation) for it in tally(figures).companions):
        activate(game, nation, despite_wormtongue=True)


def provoke(game: War, side: str, region: str) -> None:
    """The side's army there is attacked. Its nations react when the action ends."""
    game.provoked += tuple((it, "attack", region) for it in tally(game.force(side, region)).nations)


def react(game: War) -> None:
    provoked, game.provoked = game.provoked, ()
    for nation, how, region in provoked:
        if how == "attack":
            activate(game, nation, despite_wormtongue=region in ROHANS_SEATS)
    for nation, how, _ in provoked:
        if advance_nation(game, nation) and how == "attack" and NATIONS[nation].side == FREE:
            dismiss(game, "threats-and-promises")


def bar_to_diplomacy(game: War, seat: str, nation: str) -> str:
    """The rule that stops a Muster action from advancing the nation, or ""."""
    if nation not in SEAT_NATIONS[seat]:
        return "You can advance only your own nations."
    if game.at_war(nation):
        return "That nation is already At War."
    if not can_advance(game, nation):
        return "A passive nation cannot take the last step to war."
    if nation not in game.active and "threats-and-promises" in game.table:
        return "Threats and Promises stops a Muster action from advancing a passive nation."
    return RESTING if is_resting(game, seat, nation) else ""


def diplomacy_options(game: War, seat: str) -> list[ANation]:
    return [("nation", it) for it in SEAT_NATIONS[seat] if not bar_to_diplomacy(game, seat, it)]


@ask(
    "nation.advance",
    diplomacy_options,
    "Which nation moves one step towards war?",
    why=lambda game, seat, parts: parts[0] == "nation" and bar_to_diplomacy(game, seat, parts[1]),
)
def diplomacy(game: War, seat: str, answer: ANation) -> None:
    advance_nation(game, answer[1])
    keep_busy(game, seat, answer[1])

"""The allies of Against the Shadow."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    response,
)
from hornburg.kernel import Step


def errand_rider(card: str) -> None:
    action(card, do.transfer("your hero", "hero", 1), cost=EXHAUST_THIS)


def minas_tirith_lampwright(card: str) -> None:
    def foresee(kind: str) -> tuple[Step, ...]:
        return (do.when_next("revealing", "round", do.discard_unresolved(f"it {kind}")),)

    response(card, "surged", do.name_one(do.ENCOUNTER_KINDS[:3], foresee), cost=DISCARD_THIS)

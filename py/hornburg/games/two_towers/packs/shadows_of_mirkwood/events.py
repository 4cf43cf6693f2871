"""The events of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    playing,
    reads_topmost,
    remembers,
    response,
)


def gildors_counsel(card: str) -> None:
    playing(card, only_if=do.BEFORE_COMMITTING, needs="needs-moment")
    action(card, do.modify_all("players", "phase", fewer_reveals_to_one=1), phase="quest")


def campfire_tales(card: str) -> None:
    action(card, do.by("each", do.draw()))


def the_eagles_are_coming(card: str) -> None:
    action(card, do.fetch(5, "Eagle", most=5))


def mustering_the_rohirrim(card: str) -> None:
    action(card, do.fetch(10, "Rohan ally"))


def striders_path(card: str) -> None:
    response(card, "revealed", do.travel_to("it"), when=both("it location", do.FROM_THE_DECK))


def second_breakfast(card: str) -> None:
    reads_topmost(card, "attachment")
    action(card, do.by("each", do.to_hand("your discard attachment topmost")))


def parting_gifts(card: str) -> None:
    action(card, do.transfer("hero sphere:leadership", "hero"), use="planning")


def to_the_eyrie(card: str) -> None:
    bearer = do.choose("exhaust-character", "your Eagle character", do.exhaust("it"))
    response(card, "destroyed", do.to_hand("it discard"), cost=(bearer,), when="it ally")


def infighting(card: str) -> None:
    move = do.choose_number(
        f"{card}.amount",
        1,
        do.total("other", "damage"),
        do.move_damage("other", "it", do.THAT_MUCH),
    )
    action(
        card,
        do.choose(f"{card}.from", "enemy damaged", do.choose(f"{card}.to", "enemy non-it", move)),
        use="quest prevent finish",
    )


def rear_guard(card: str) -> None:
    action(
        card,
        do.modify("committed hero", "phase", willpower=1),
        cost=(do.choose("discard-ally", "your ally sphere:leadership", do.discard("it")),),
        phase="quest",
    )


def meneldors_flight(card: str) -> None:
    action(
        card, do.choose(f"{card}.eagle", "Eagle ally", do.to_hand("it")), use="heal attack spare"
    )


def ride_to_ruin(card: str) -> None:
    action(
        card,
        do.choose("progress-where:3", "location", do.progress("it", 3)),
        cost=(do.choose("discard-ally", "your Rohan ally", do.discard("it")),),
    )


def we_do_not_sleep(card: str) -> None:
    action(card, do.modify("Rohan character", "phase", quests_unexhausted=1))


def dawn_take_you_all(card: str) -> None:
    attacks = ("enemy-attacked", "attacked")
    remembers(card, *attacks)
    none_resolved = (do.no(do.happened(it, "phase")) for it in attacks)
    playing(card, only_if=do.all_of(do.SHADOWS_DEALT, *none_resolved), needs="needs-moment")
    # Ruling: it picks a shadow card, so its enemy may be immune.
    dispel = do.by_the_rules(do.may_choose(f"{card}.enemy", "your enemy", do.discard_shadow("it")))
    action(card, do.by("each", dispel), phase="combat")


def astonishing_speed(card: str) -> None:
    action(card, do.modify("Rohan character", "phase", willpower=2))


def rumour_from_the_earth(card: str) -> None:
    keep = do.may(f"{card}.keep", do.pay(1, "lore"), do.to_hand("this"))
    action(card, do.look_at_top(1, keep, deck="encounter-deck"))


def shadow_of_the_past(card: str) -> None:
    action(card, do.to_top("encounter-discard topmost"), use="muster engagement")

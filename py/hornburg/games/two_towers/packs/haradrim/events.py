"""The events of Haradrim."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_CONDITION, plain_or_valour
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
    response,
    shadow,
    when_revealed,
)


def wait_no_longer(card: str) -> None:
    fewer = do.modify_all("players", "phase", fewer_reveals=1)
    response(
        card,
        "quest-begins",
        do.search_top(
            5, "enemy", do.engage("it"), fewer, deck="encounter-deck", prompt="engage-enemy"
        ),
    )


def oath_of_eorl(card: str) -> None:
    _needs_two(card, "Rohan", "Gondor")
    response(card, "combat-begins", do.modify_all("you", "phase", attacks_first=1))


def _needs_two(name: str, first: str, second: str) -> None:
    playing(name, only_if=do.two_uniques(first, second), needs="needs-card")


def unlikely_friendship(card: str) -> None:
    _needs_two(card, "Silvan", "Dwarf")
    action(card, do.draw(), do.choose("resources-to", "your hero", do.add_resources("it", 1)))


def well_warned(card: str) -> None:
    _needs_two(card, "Noble", "Scout")
    response(card, "engaged", do.by("who", do.reduce_threat(do.printed("it", "threat"))))


def dour_handed(card: str) -> None:
    blow = do.damage("it", do.count("victory side-quest"))
    action(card, do.choose("damage-enemy", "your enemy", blow))


def coney_in_a_trap(card: str) -> None:
    _needs_two(card, "Ranger", "Warrior")
    response(card, "engaged", do.spare_you("it", "round"), yours=True)


def proud_hunters(card: str) -> None:
    _needs_two(card, "Noble", "Ranger")
    response(
        card,
        "slew",
        do.add_resources("it", do.printed("other", "threat")),
        when="it hero",
        yours=True,
    )


def backtrack(card: str) -> None:
    playing(card, only_if=do.no("quest printed:keywords|battle"), needs=f"{card}.needs")
    action(
        card,
        do.choose_number(
            "how-many",
            1,
            do.total("quest", "progress"),
            do.remove_progress("quest", do.THAT_MUCH),
            do.choose("which-location", "staging location", do.progress("it", do.THAT_MUCH)),
        ),
    )


def hunting_party(card: str) -> None:
    _needs_two(card, "Warrior", "Scout")
    hunt = do.choose("discard-enemy", "staging enemy non-unique", do.discard("it"))
    response(card, "all-committed", do.and_then(hunt, do.reveal()))


def the_free_peoples(card: str) -> None:
    traits = do.different("your character", "trait")
    playing(card, only_if=do.at_least(traits, 9), needs="needs-card")
    action(card, do.ready("character"), do.modify("your character", "phase", willpower=1))


def burst_into_song(card: str) -> None:
    action(card, do.ready("hero with:Song"))


def old_toby(card: str) -> None:
    action(card, do.draw(do.count("your Pipe")), do.heal("hero with:Pipe", 1))


def fierce_defense(card: str) -> None:
    foes = "your enemy non-unique"
    wound = do.choose("damage-enemy", foes, do.damage("it", 3))
    rout = do.choose("discard-enemy", foes, do.discard("it"))
    action(card, plain_or_valour((wound,), (rout,)), phase="combat")


def heirs_of_earendil(card: str) -> None:
    _needs_two(card, "Noldor", "Dúnedain")
    price = do.if_able(do.raise_threat(do.printed("it", "quest_points")))
    action(
        card,
        do.choose("discard-location", "staging location non-unique", price, do.discard("it")),
        use="quest",
    )


def open_the_armory(card: str) -> None:
    arms = "Weapon|Armor attachment"
    wield = do.search_top(5, arms, do.bring_in("it"), prompt="attachment-into-play")
    action(card, plain_or_valour((do.fetch(10, arms),), (wield,)), use="planning prevent")


def bulwark_of_the_west(card: str) -> None:
    action(
        card,
        DISCARD_CONDITION,
        cost=(do.choose("discard-ally", "your ally", do.discard("it")),),
        use="muster spare",
    )


def flight_to_the_sea(card: str) -> None:
    playing(card, only_if="your Noldor|Silvan hero", needs="needs-card")
    action(
        card,
        do.and_then(do.summon("wind-from-the-sea"), do.put("this", "removed")),
        phase="planning",
    )


def the_dam_bursts(card: str) -> None:
    _needs_two(card, "Ent", "Hobbit")
    action(card, do.ready("your damaged Ent character"))


def wind_from_the_sea(card: str) -> None:
    when_revealed(card, do.ready("committed hero"), do.put("this", "removed"))
    shadow(card, do.on_defender(do.ready("it")))

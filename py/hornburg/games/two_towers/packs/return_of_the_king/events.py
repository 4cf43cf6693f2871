"""The events of The Return of the King."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, response


def sterner_than_steel(card: str) -> None:
    parry = do.choose("exhaust-attachment", "Weapon|Armor on:defending", do.exhaust("it"))
    response(card, "shadow-turned", do.cancel_shadow(), cost=(parry,))


def desperate_defense(card: str) -> None:
    is_harmless = do.no(do.ATTACK_DAMAGE)
    # An attack also deals no damage if its enemy leaves play first.
    wait = do.call(
        "enemy",
        "foe",
        do.after_this_attack(do.when(is_harmless, do.ready("it"))),
        do.when_next("left", "attack", do.when(is_harmless, do.ready("other")), when="it $enemy"),
    )
    response(
        card,
        "defender-declared",
        do.modify("it", "attack", defense=2),
        do.or_else(wait, do.ready("it")),
        when="it sentinel non-immune",
    )


def captains_of_the_west(card: str) -> None:
    action(card, do.modify("Noble hero", "phase", willpower=1, quests_unexhausted=1), phase="quest")


def raise_the_shire(card: str) -> None:
    rouse = do.search_top(
        do.depending("it unaware", do.WHOLE_DECK, 5),
        "Hobbit ally",
        do.put_into_play("it"),
        do.later("round-ends", "it", do.to_hand("it in-play")),
        prompt="ally-into-play",
    )
    response(card, "engaged", rouse, yours=True)

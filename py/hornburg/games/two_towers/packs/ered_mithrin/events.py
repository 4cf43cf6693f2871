"""The events of Ered Mithrin."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_ITS_WEAPON,
    return_to_hand,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
    response,
)

_DECLARED = ("attacker-declared", "defender-declared")


def reforged(card: str) -> None:
    playing(card, "discard Item attachment", extra_cost=do.printed("it", "cost"))
    action(card, do.play("it", free=True), use="defence attack")


def traffic_from_dale(card: str) -> None:
    trade = do.add_resources("it", do.count("your character with:player-card"))
    action(
        card,
        do.choose("resources-to", "your Dale hero", trade),
        phase="planning",
        limit="round-player",
    )


def to_arms(card: str) -> None:
    action(card, do.choose("ready-ally", "ally with:player-card", do.ready("it")))


def valour_of_the_north(card: str) -> None:
    for trigger in _DECLARED:
        response(
            card,
            trigger,
            do.modify("it", "attack", attack=3, defense=3),
            when="other with:attachment/captive",
        )


def bartering(card: str) -> None:
    credit = do.discount("attachment", do.printed("it non-facedown", "cost"), anyone=True)
    wares = "ready player-card on:your+character"
    action(
        card, do.choose("take-back", wares, do.if_able(credit), do.to_hand("it")), phase="planning"
    )


def beorns_rage(card: str) -> None:
    for trigger in _DECLARED:
        response(
            card, trigger, do.modify("other", "phase", attack=-2, defense=-2), when="it Beorning"
        )


def the_hidden_way(card: str) -> None:
    fewer = do.modify_all("players", "phase", fewer_reveals=1)
    response(
        card,
        "quest-begins",
        do.search_top(
            5,
            "location",
            do.make_active("it"),
            fewer,
            deck="encounter-deck",
            prompt="which-location",
        ),
    )


def flight_of_the_eagles(card: str) -> None:
    action(
        card,
        do.and_then(do.summon("eagle-of-the-north"), do.put("this", "removed")),
        cost=(return_to_hand("your Eagle ally"),),
        use="heal spare",
    )


def south_away(card: str) -> None:
    relief = do.with_amount(
        do.count("attachment on:active"), do.by("each", do.reduce_threat(do.THAT_MUCH))
    )
    action(
        card,
        do.choose(
            "which-location",
            "staging location with:player-card",
            do.make_active("it"),
            do.if_able(relief),
        ),
        phase="travel",
    )


def quicker_than_sight(card: str) -> None:
    response(card, "shadow-turned", do.cancel_shadow(), cost=(return_to_hand("your Silvan ally"),))


def man_the_walls(card: str) -> None:
    on_guard = do.modify("it", "round", cannot_quest=1)
    action(
        card,
        do.by("each", do.discount("ally", 1, then=(on_guard,))),
        phase="planning",
        limit="round-group",
    )


def familiar_lands(card: str) -> None:
    action(card, do.modify("location with:attachment", "phase", threat=-2))


def swift_and_strong(card: str) -> None:
    response(
        card,
        "slew",
        do.ready("it"),
        do.on_its_next_attack(2),
        cost=EXHAUST_ITS_WEAPON,
        when="it your",
    )


def elf_guide(card: str) -> None:
    action(
        card,
        do.choose("resources-to", "hero", do.add_resources("it", 1)),
        cost=(return_to_hand("your Silvan ally"),),
        use="spare",
    )


def drinking_song(card: str) -> None:
    hand, extra = "your hand non-this", do.depending("your unique Hobbit character", 1)
    redraw = do.if_able(do.shuffle_in(hand), do.draw(do.plus(do.THAT_MUCH, extra)))
    action(card, do.when(do.any_of(hand, extra), do.with_amount(do.count(hand), redraw)))


def the_shirefolk(card: str) -> None:
    playing(card, only_if=do.every_hero("Hobbit"), needs="needs-card")
    action(card, do.reduce_threat(4))


def the_kings_return(card: str) -> None:
    action(
        card,
        do.search_top(
            do.WHOLE_DECK,
            "attachment printed:guarded",
            do.bring_in("it"),
            prompt="attachment-into-play",
        ),
        use="planning travel",
    )


def the_great_hunt(card: str) -> None:
    playing(card, pools=3)
    action(
        card,
        do.choose("discard-enemy", "staging enemy non-unique", do.discard("it")),
        phase="combat",
        use="spare",
    )


def gwaihirs_debt(card: str) -> None:
    playing(card, only_if=do.two_uniques("Istari", "Eagle"), needs="needs-card")
    leaves = do.later("round-ends", "it", do.to_hand("it in-play"))
    action(
        card,
        do.search_top(
            5, "Eagle|Istari ally", do.put_into_play("it"), leaves, prompt="ally-into-play"
        ),
    )

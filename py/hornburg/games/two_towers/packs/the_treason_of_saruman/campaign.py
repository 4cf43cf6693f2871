"""What The Treason of Saruman adds to a campaign."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS, heal_a_hero, used_up
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    forced,
    playing,
    response,
    setup,
    when_revealed,
)


def intimidation(card: str) -> None:
    response(
        card,
        "attacker-declared",
        do.modify("foe non-unique", "attack", defense=-2),
        cost=EXHAUST_THIS,
        when="it host alone",
    )


def hands_of_a_healer(card: str) -> None:
    action(
        card,
        heal_a_hero(3),
        cost=(do.exhaust("host"), *EXHAUST_THIS),
        use="heal spare",
    )


def forewarned(card: str) -> None:
    response(
        card,
        "defender-declared",
        do.discard_shadow("foe non-unique"),
        cost=EXHAUST_THIS,
        when="it host",
        routine=True,
    )


def leader_of_men(card: str) -> None:
    response(
        card,
        "quest-succeeded",
        do.add_resources("host committed", 1),
        cost=EXHAUST_THIS,
        routine=True,
    )


def beyond_all_hope(card: str) -> None:
    constant(card, "host", willpower=1, attack=1, defense=1, no_treacheries=1)


def palantir_of_orthanc(card: str) -> None:
    playing(card, "aragorn-fellowship")
    action(
        card,
        do.discard_top(
            do.if_less(
                do.printed("it", "threat"),
                do.total("host", "willpower"),
                do.may(
                    f"{card}.give-up",
                    *used_up("palantir-of-orthanc"),
                    do.choose_player(
                        f"{card}.player", do.modify_all("you", "phase", extra_reveals=-1)
                    ),
                    decline=f"{card}.keep",
                ),
            )
        ),
        cost=(do.exhaust("host"), *EXHAUST_THIS),
        phase="quest",
        use="muster",
    )


def poisoned_counsels(card: str) -> None:
    forced(card, "drawn", do.discard_together("your hand non-this"))


def sarumans_voice(card: str) -> None:
    constant(card, when="this attached", trait="Condition")
    when_revealed(
        card,
        do.choose(f"{card}.hero", "committed hero", do.uncommit("it"), do.attach("this", "it")),
    )
    for deed in ("committed", "attacker-declared", "defender-declared", "used"):
        forced(card, deed, do.discard_from_hand(), when="it host", early=True)


def part_9(card: str) -> None:
    setup(card, do.from_the_box("sarumans-voice", "encounter-deck"))

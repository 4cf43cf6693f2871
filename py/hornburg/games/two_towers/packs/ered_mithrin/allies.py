"""The allies of Ered Mithrin."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    KINDS_IN_A_DECK,
    play_from_hand,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Steps,
    action,
    both,
    constant,
    forced,
    playing,
    response,
    when_revealed,
)
from hornburg.games.two_towers.rules.values import ICONS

#: Of any card that a deck can hold. A higher number is the same as taking nothing.
_HIGHEST_COST = 6
_WAYMARKS = do.count("attachment on:active")


def wild_stallion(card: str) -> None:
    constant(card, no_attachments=1)
    constant(card, when="this attached", restricted=1, trait="Mount")
    constant(card, "host", willpower=1, attack=1, defense=1, hit_points=1)
    riders = f"your ally non-this non-no_restricted non-with:{card}"
    action(
        card,
        do.choose("which-ally", riders, do.attach("this", "it")),
        phase="planning",
        when="this ally",
    )


def redwater_sentry(card: str) -> None:
    constant(card, "Armor attachment", when="target this", cost=-1)
    constant(card, when="this with:Armor", defense=1, sentinel=1)


def north_realm_lookout(card: str) -> None:
    constant(card, when="this with:Item", willpower=1, quests_unexhausted=1)


def warrior_of_dale(card: str) -> None:
    constant(card, "Weapon attachment", when="target this", cost=-1)
    constant(card, when="this with:Weapon", attack=1, ranged=1)


def long_lake_trader(card: str) -> None:
    move = do.choose(
        f"{card}.bearer", "character host-for:it non-with:it", do.attach("other", "it")
    )
    action(
        card,
        do.choose(f"{card}.item", "Item non-permanent on:your+character", move),
        cost=EXHAUST_THIS,
        use="prevent finish",
    )


def guardian_of_esgaroth(card: str) -> None:
    gear = do.least(3, do.different("on-this player-card", "title"))
    constant(card, willpower=gear, attack=gear, defense=gear, hit_points=gear)


def beorning_skin_changer(card: str) -> None:
    bears = "your hand|discard Beorning ally printed:cost>2"
    action(
        card,
        do.choose("ally-into-play", bears, do.put_into_play("it")),
        cost=DISCARD_THIS,
        phase="combat",
        use="prevent spare",
    )


def long_lake_fisherman(card: str) -> None:
    # Burdens and heroes have no printed cost.
    catch = do.fetch(5, "player-card non-hero printed:cost=x")
    cast = do.choose_number("name-a-number", 0, _HIGHEST_COST, catch)
    response(card, "entered", cast, when="it this", routine=True)


def wiglaf(card: str) -> None:
    response(
        card,
        "played",
        play_from_hand("Item attachment", free=True, on="this"),
        when="it this",
    )
    action(
        card,
        do.ready("this"),
        cost=(do.choose("exhaust-attachment", "your on-this", do.exhaust("it")),),
        limit="phase",
    )


def meneldor(card: str) -> None:
    constant(card, no_restricted=1)
    scout = do.choose("progress-where:2", "location", do.progress("it", 2))
    for trigger in ("entered", "left"):
        response(card, trigger, scout, when="it this")


def eagle_of_the_north(card: str) -> None:
    constant(card, no_restricted=1)
    snatch = do.may_choose("discard-enemy", "staging enemy non-unique", do.discard("it"))
    when_revealed(
        card,
        do.by(
            "first", do.choose_player("who-controls", do.take_control("this"), do.if_able(snatch))
        ),
    )


def forest_road_traveler(card: str) -> None:
    constant(card, willpower=_WAYMARKS, attack=_WAYMARKS, defense=_WAYMARKS)


def giant_bear(card: str) -> None:
    constant(card, no_attachments=1)
    action(
        card,
        do.ready("this"),
        do.later("phase-ends", "this", do.shuffle_in("this in-play")),
        limit="phase",
    )


def galion(card: str) -> None:
    constant(card, cannot_attack=1, cannot_defend=1)
    response(card, "entered", do.modify("this", "round", willpower=1), when="it this")


def thalion(card: str) -> None:
    done = "victory side-quest"
    forced(card, "combat-begins", do.ready("this"), when=done)
    constant(card, when=do.at_least(done, 3), becomes_hero=1)
    for sphere, icon in ICONS.items():
        constant(
            card,
            "this",
            when=do.all_of(do.at_least(done, 3), f"{done} {sphere}"),
            trait="",
            **{icon: 1},
        )


def soldier_of_erebor(card: str) -> None:
    action(card, do.ready("this"), cost=(do.discard_from_deck(3),), limit="round")


def mirkwood_hunter(card: str) -> None:
    playing(card, extra_cost=do.times(_WAYMARKS, -1))


def descendant_of_girion(card: str) -> None:
    constant(card, "Item attachment", when="target this", cost=-1)


def greenwood_defender(card: str) -> None:
    response(card, "entered", do.modify("this", "round", defends_unexhausted=1), when="it this")


def gaffer_gamgee(card: str) -> None:
    action(
        card,
        do.choose(f"{card}.enemy", "enemy unaware", do.spare_you("it", "round")),
        cost=(do.to_hand("this in-play"),),
        phase="combat",
    )


def erebor_toymaker(card: str) -> None:
    response(
        card,
        "played",
        do.discount("attachment", 2, anyone=True),
        when=both("it this", do.FROM_HAND),
        routine=True,
    )


def messenger_raven(card: str) -> None:
    def tidings(kind: str) -> Steps:
        sort = do.when(f"it {kind}", do.to_hand("it"), otherwise=(do.discard("it"),))
        return (do.choose_player("whose-deck", do.look_at_top(1, sort)),)

    constant(card, cannot_attack=1, cannot_defend=1, no_attachments=1)
    action(
        card,
        do.if_any("deck", do.name_one(KINDS_IN_A_DECK, tidings)),
        cost=(do.to_hand("this in-play"),),
        phase="refresh",
    )


def loyal_hound(card: str) -> None:
    constant(card, no_attachments=1)
    guard = do.choose_number(
        f"{card}.amount", 1, do.least(2, do.INCOMING), do.cancel_damage(do.THAT_MUCH)
    )
    response(card, "damaging", guard, cost=DISCARD_THIS, when="it your hero")


def bywater_shirriff(card: str) -> None:
    constant(card, when="your enemy unaware", willpower=1, attack=1, defense=1)

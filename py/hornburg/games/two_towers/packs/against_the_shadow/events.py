"""The events of Against the Shadow."""

from hornburg.games.two_towers.content.cards import SPHERES
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, playing, response
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.kernel import Step


def a_good_harvest(card: str) -> None:
    def harvest(sphere: str) -> tuple[Step, ...]:
        return (do.modify_all(f"your hero if:being-played+{sphere}", "phase", may_pay=1),)

    action(card, do.name_one(SPHERES[:5], harvest))


def trained_for_war(card: str) -> None:
    playing(card, only_if=do.every_hero("icon:tactics"), needs="needs-card")
    action(card, do.modify("current-quest non-battle", "phase", battle=1))


def against_the_shadow(card: str) -> None:
    playing(card, only_if=do.every_hero("icon:spirit"), needs="needs-card")
    action(
        card, do.modify("sphere:spirit character", "phase", defends_with_willpower=1), use="defence"
    )


def small_target(card: str) -> None:
    dodge = do.if_none("it printed:shadow", do.turn_attack_on("$prey"))
    response(
        card,
        "defender-declared",
        do.choose(
            "which-enemy",
            "your enemy non-foe",
            do.call("prey", "it", do.see_shadow("foe", dodge, public=True)),
        ),
        when=both("it Hobbit hero", do.BY_EXHAUSTING),
        yours=True,
    )


def hidden_cache(card: str) -> None:
    response(
        card,
        "milled",
        do.choose("resources-to", "your hero", do.add_resources("it", 2)),
        when="it this",
        from_deck=True,
    )
    action(card, do.draw(), cost=(do.pay(1),))


def mutual_accord(card: str) -> None:
    action(
        card,
        do.modify("Gondor non-Rohan", "phase", trait="Rohan"),
        do.modify("Rohan non-Gondor", "phase", trait="Gondor"),
        use="planning quest prevent",
    )


def wealth_of_gondor(card: str) -> None:
    action(card, do.choose("resources-to", "Gondor hero", do.add_resources("it", 1)))


def behind_strong_walls(card: str) -> None:
    action(
        card,
        do.choose(
            "which-character",
            "defending Gondor character",
            do.if_able(do.ready("it")),
            do.modify("it", "phase", defense=1),
        ),
    )


def light_the_beacons(card: str) -> None:
    action(card, do.modify("character", "round", defense=2, defends_unexhausted=1))


def a_watchful_peace(card: str) -> None:
    response(card, "explored", do.to_top("it encounter-discard"), when="it non-printed:victory")


@on_cards("tt.gaining_strength", lambda game, hero: hero.resources >= 2, on_pools=True)
def _discard_two_resources(game: Saga, hero: Card) -> None:
    """That is not spending them."""
    moves.add_resources(game, hero, -2)


def gaining_strength(card: str) -> None:
    grow = do.choose(
        "which-hero", "your hero", _discard_two_resources("it"), do.add_resources("it", 3)
    )
    action(card, grow)


def mithrandirs_advice(card: str) -> None:
    action(card, do.draw(do.count("your hero icon:lore")))


def strength_of_arms(card: str) -> None:
    playing(card, only_if=do.every_hero("icon:leadership"), needs="needs-card")
    action(card, do.ready("ally"))


def advance_warning(card: str) -> None:
    playing(card, only_if=do.every_hero("icon:lore"), needs="needs-card")
    action(card, do.modify("enemy", "phase", no_checks=1))


def gondorian_discipline(card: str) -> None:
    cancel = do.choose_number(
        f"{card}.damage", 1, do.least(2, do.INCOMING), do.cancel_damage(do.THAT_MUCH)
    )
    response(card, "damaging", cancel, when="it Gondor character")


def hobbit_sense(card: str) -> None:
    playing(card, only_if=do.every_hero("Hobbit"), needs="needs-card")
    action(
        card,
        do.modify("your enemy", "round", cannot_attack=1),
        do.modify_all("you", "round", cannot_declare_attacks=1),
        phase="combat",
    )


def men_of_the_west(card: str) -> None:
    fallen = "your discard Outlands ally"
    playing(card, most_x=do.count(fallen))
    action(
        card, do.pick("take-back", fallen, do.to_hand("it"), least=do.THAT_MUCH, most=do.THAT_MUCH)
    )


def forest_patrol(card: str) -> None:
    playing(card, only_if="your Ranger character", needs="needs-card")
    action(
        card,
        do.choose("damage-enemy", "enemy with:Trap", do.damage("it", 3)),
        use="quest prevent finish",
    )


def the_hammer_stroke(card: str) -> None:
    action(card, do.engage("staging|engaged enemy"), phase="encounter", use="engagement hunt")


def children_of_the_sea(card: str) -> None:
    sail = do.later("phase-ends", "it", do.shuffle_in("it in-play"))
    action(
        card,
        do.choose(
            "which-ally", "your Silvan|Noldor ally", do.modify("it", "phase", willpower=2), sail
        ),
    )


def well_equipped(card: str) -> None:
    equip = do.may_choose(
        "attachment-into-play",
        "$discarded discard attachment",
        do.bring_in("it", on="Dwarf character"),
    )
    action(card, do.discard_from_deck(do.least(2, do.count("your deck")), equip), use="planning")


def forth_eorlingas(card: str) -> None:
    action(
        card,
        do.modify("Rohan hero", "phase", raids_staging=1),
        phase="combat",
        when="enemy",
        use="spare",
    )


def lay_of_nimrodel(card: str) -> None:
    action(
        card,
        do.choose(
            "which-hero",
            "hero sphere:spirit",
            do.modify("it", "phase", willpower=do.total("it", "resources")),
        ),
    )

"""The attachments of Dwarrowdelf."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import ICONS


def light_of_valinor(card: str) -> None:
    playing(card, "Noldor|Silvan hero")
    constant(card, "host", quests_unexhausted=1)


def vilya(card: str) -> None:
    playing(card, "titled:Elrond character")
    constant(card, "host", spirit_icon=1)
    uses = do.either(
        do.option(f"{card}.play", do.play("it", free=True)),
        do.option(f"{card}.put", do.bring_in("it")),
        do.option("move-to-bottom", do.to_bottom("it")),
    )
    action(
        card,
        do.look_at_top(1, uses, public=True),
        cost=(do.exhaust("host"), *EXHAUST_THIS),
        use="muster quest prevent spare",
    )


def narvis_belt(card: str) -> None:
    playing(card, "Dwarf hero")
    icons = (
        do.option(
            f"{card}.{sphere}", do.modify(f"host non-{sphere}", "phase", trait="", **{icon: 1})
        )
        for sphere, icon in ICONS.items()
    )
    action(card, do.either(*icons), cost=EXHAUST_THIS, use="planning")


def dwarrowdelf_axe(card: str) -> None:
    playing(card, "Dwarf character")
    constant(card, "host", attack=1)
    response(card, "attacked", do.damage("other", 1), when="it host", routine=True)


def boots_from_erebor(card: str) -> None:
    playing(card, "Dwarf|Hobbit character", one_each=True)
    constant(card, "host", hit_points=1)


def keeping_count(card: str) -> None:
    def shortfall(game: Saga) -> int:
        """Ruling: against the one copy that has the most."""
        return max(it.resources for it in find(game, card)) - game.card(game.source).resources

    playing(card, "hero", one_each=True)
    constant(card, "host", attack=shortfall)
    forced(card, "slew", do.add_resources("this", 1), when="it host")


def good_meal(card: str) -> None:
    playing(card, "Hobbit hero")
    action(
        card,
        do.call("diner", "host", do.discount("event sphere-of:$diner", 2, until="round")),
        cost=DISCARD_THIS,
    )


def rivendell_blade(card: str) -> None:
    playing(card, "Noldor|Silvan character")
    forced(
        card,
        "attacker-declared",
        do.modify("other", "phase", defense=-2),
        when="it host",
        early=True,
    )


def song_of_earendil(card: str) -> None:
    playing(card, "hero sphere:spirit")
    response(card, "entered", do.draw(), when="it this")
    response(
        card,
        "threat-raised",
        do.by("who", do.reduce_threat(1)),
        cost=(do.raise_threat(1),),
        when=do.no(do.WHO_IS_YOU),
    )


def sword_that_was_broken(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", leadership_icon=1)
    constant(card, "your character", when="host titled:Aragorn", willpower=1)


def rivendell_bow(card: str) -> None:
    playing(card, "Noldor|Silvan|titled:Aragorn character", one_each=True)
    constant(card, "host", ranged=1)
    constant(card, "host", when="host printed:ranged ranged-attacker", attack=1)


def legacy_of_durin(card: str) -> None:
    playing(card, "Dwarf hero")
    response(
        card,
        "played",
        do.draw(),
        cost=EXHAUST_THIS,
        when=both("it Dwarf character", do.FROM_HAND),
        yours=True,
        routine=True,
    )


def resourceful(card: str) -> None:
    playing(card, "your hero")
    constant(card, "host", income=1)


def ring_mail(card: str) -> None:
    playing(card, "Dwarf|Hobbit character")
    constant(card, "host", hit_points=1, defense=1)


def ever_my_heart_rises(card: str) -> None:
    playing(card, "Dwarf character")
    response(
        card, "travelled", do.ready("host"), do.reduce_threat(1), when="it Mountain|Underground"
    )


def love_of_tales(card: str) -> None:
    playing(card, "hero sphere:lore", one_each=True)
    response(
        card, "played", do.add_resources("host", 1), cost=EXHAUST_THIS, when="it Song", routine=True
    )


def path_of_need(card: str) -> None:
    playing(card, "location")
    constant(
        card,
        "hero",
        when="host active",
        quests_unexhausted=1,
        attacks_unexhausted=1,
        defends_unexhausted=1,
    )


def healing_herbs(card: str) -> None:
    playing(card, "hero sphere:lore")
    action(
        card,
        do.choose("heal-character", "character", do.heal("it")),
        cost=(*DISCARD_THIS, do.exhaust("host")),
        use="heal spare",
    )


def asfaloth(card: str) -> None:
    playing(card, "Noldor|Silvan hero")
    ride = do.progress("it", do.depending("host titled:Glorfindel", 2, 1))
    action(
        card, do.choose("which-location", "location", ride), cost=EXHAUST_THIS, use="quest spare"
    )


def hardy_leadership(card: str) -> None:
    playing(card, "hero sphere:leadership")
    constant(card, "Dwarf character", hit_points=1)


def miruvor(card: str) -> None:
    playing(card, "hero")
    draught = do.two_of(
        do.option(f"{card}.ready", do.ready("host")),
        do.option(f"{card}.resource", do.add_resources("host", 1)),
        do.option("more-willpower:1", do.modify("host", "round", willpower=1)),
        do.option(f"{card}.keep", do.to_top("this discard")),
    )
    action(card, draught, cost=DISCARD_THIS, use="quest ready self")

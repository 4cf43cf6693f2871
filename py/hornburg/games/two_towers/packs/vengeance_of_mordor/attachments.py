"""The attachments of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
    response,
)
from hornburg.games.two_towers.rules.collection import shelf
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.values import ICONS


def golden_belt(card: str) -> None:
    playing(card, "hero", one_each=True)
    constant(card, "host", extra_restricted=1)


@shelf("thorongil", "hero")
def _is_another_version(game: Saga, hero: Printed) -> bool:
    return any(hero.title == game.title(it.uid) and hero.id != it.name for it in find(game, "host"))


@on_cards("tt.thorongil", lambda game, hero: find(game, "this attached"))
def _lend_its_text(game: Saga, hero: Card) -> None:
    name = game.board[game.source]
    moves.move(game, hero.uid, "attached", name.holder, name.uid)
    game.lent[hero.uid] = name.host


def thorongil(card: str) -> None:
    playing(card, "your hero non-fellowship")
    response(
        card,
        "attached",
        do.from_collection(f"{card}.version", card, _lend_its_text("it")),
        when="it this",
        routine=True,
    )
    for sphere, icon in ICONS.items():
        constant(card, "host", when=f"on-this {sphere}", trait="", **{icon: 1})
    constant(card, "host", when="on-this printed:ranged", ranged=1)
    constant(card, "host", when="on-this printed:sentinel", sentinel=1)


def put_off_pursuit(card: str) -> None:
    playing(card, "active", one_each=True)
    constant(card, "host", quest_points=2)
    pursuers = "staging enemy non-unique non-immune non-cannot_leave_staging"
    swap = do.choose("which-enemy", pursuers, do.to_staging("other"), do.shuffle_in("it staging"))
    response(
        card, "explored", do.if_any(pursuers, do.discard_until("location", swap)), when="it host"
    )


def durins_axe(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", attack=2)
    response(
        card,
        "slew",
        do.choose("damage-enemy", "your enemy", do.damage("it", 1)),
        when="it host",
        routine=True,
    )


def silver_circlet(card: str) -> None:
    playing(card, "hero sphere:spirit", one_each=True)
    constant(card, "host", willpower=2)


def keen_longbow(card: str) -> None:
    playing(card, "hero sphere:lore", one_each=True)
    constant(card, "host", ranged=1)
    shot = do.damage("foe", do.THAT_MUCH)
    response(
        card,
        "attacker-declared",
        do.pick("discard-from-hand", "your hand", do.discard("it"), least=1, most=3, then=(shot,)),
        when="it host",
    )


def war_axe(card: str) -> None:
    playing(card, "character sphere:tactics", one_each=True)
    constant(card, "host", attack=do.count("on-it restricted"))


def horn_of_the_mark(card: str) -> None:
    playing(card, "character hero|titled:Merry Rohan|titled:Merry")
    response(
        card, "left", do.draw(), cost=EXHAUST_THIS, when="it character trait-of:host", routine=True
    )


def valiant_sword(card: str) -> None:
    playing(card, "Noble hero", one_each=True)
    constant(card, "host", attack=do.depending(do.VALOUR, 2, 1))


def stone_of_elostirion(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=2)
    constant(card, "you", extra_draws=1)


def red_book_of_westmarch(card: str) -> None:
    playing(card, "Hobbit hero")
    constant(card, "Hobbit character", when="host committed", willpower=1)
    response(card, "quest-succeeded", do.add_resources("host", 1), cost=EXHAUST_THIS, routine=True)


def song_of_healing(card: str) -> None:
    playing(card, "hero", one_each=True)
    action(card, do.heal("host", 1), cost=(do.discard_from_hand(),), anyone=True)


def spare_pipe(card: str) -> None:
    playing(card, "character")
    constant(card, "host", hit_points=1)
    response(card, "played", do.fetch(5, "event"), when="it this", theirs=True, routine=True)


def shining_shield(card: str) -> None:
    playing(card, "Noble hero", one_each=True)
    constant(card, "host", defense=do.depending(do.VALOUR, 2, 1))


def tireless_thoroughbred(card: str) -> None:
    playing(card, "Warrior character")
    constant(card, "host", ranged=1, sentinel=1)

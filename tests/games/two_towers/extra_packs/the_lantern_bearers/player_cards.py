"""A made-up pack with its own trait, word, effect, prompts and trigger from the hand."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, playing, response
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.phrases import word
from hornburg.games.two_towers.rules.values import value

word("unlit", lambda game, card: not card.resources)


@on_cards("tt.kindle")
def kindle(game, card):
    card.resources = 1


@on_cards("tt.dazzle")
def dazzle(game, card):
    add_lasting(game, "attack", -value(game, card, "attack") // 2, "phase", card=card.uid)


def dazzling_beam(card):
    action(card, do.choose(f"{card}.whom", "enemy", dazzle("it")))


def brass_lantern(card):
    playing(card, "location")
    constant(card, "host", no_threat=1)


def lamplighter(card):
    lantern = do.choose(f"{card}.whose", "unlit Lantern-bearer", kindle("it"))
    action(
        card,
        do.either(do.option(f"{card}.draw", do.draw()), do.option(f"{card}.kindle", lantern)),
        cost=EXHAUST_THIS,
    )


def trim_the_wick(card):
    response(card, "exhausted", do.reduce_threat(1), when="it character")

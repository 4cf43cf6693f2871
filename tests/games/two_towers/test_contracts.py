"""Contracts and the wider pool outside a game: in lists, in storage and in a campaign."""

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import CARDS, SPHERES, player_cards
from hornburg.games.two_towers.content.decklists import FORMATS
from hornburg.games.two_towers.content.decks import from_option, problems
from hornburg.games.two_towers.content.printings import identify, printings_of, sold_in, unusable
from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules.knowledge import campaign_outcome
from hornburg.games.two_towers.screen.decks.saved import SavedDeck
from hornburg.kernel import BadData, BadSetUp
from tests.games.two_towers.kit import Table, deck_of

DECK = deck_of("gloin eowyn", "fellowship-contract", gather_information=1)._replace(name="Nine")


@pytest.mark.parametrize("form", FORMATS)
def test_a_contract_and_a_side_quest_are_read_from_every_format(form):
    found = hornburg.read_deck(FORMATS[form].write(DECK))
    assert (found.contract, tuple(found.heroes), found.cards) == (
        DECK.contract,
        DECK.heroes,
        DECK.cards,
    )


def test_a_contract_is_kept_in_options_and_in_storage():
    assert (
        from_option(DECK.as_option()) == SavedDeck.read(SavedDeck.of(DECK).document()).deck == DECK
    )
    assert from_option(DECK.as_option() | {"contract": None}).contract is None
    with pytest.raises(BadSetUp, match="contract"):
        from_option(DECK.as_option() | {"contract": 7})
    with pytest.raises(BadData):
        SavedDeck.read(SavedDeck.of(DECK).document() | {"contract": "01001"})


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (deck_of("gloin", "feint"), "Feint is not a contract"),
        (deck_of("gloin", gather_information=2), "at most 1 copy of Gather"),
        (deck_of("gloin", ranger_of_the_north=1), "never part of a deck"),
        (deck_of("gloin", the_grey_wanderer=1), "stay outside the deck"),
        (deck_of("gloin eowyn merry", "messenger-of-the-king"), "one or two heroes"),
        (deck_of("gloin beorn", "messenger-of-the-king", beorn=3), "at most 3 copies of Beorn"),
        (deck_of("gloin")._replace(loot=("01041",)), "has loot"),
    ],
)
def test_an_illegal_deck_gets_its_reason(deck, reason):
    [problem] = problems(deck)
    assert reason in problem


def test_reprints_and_unusable_cards_are_known():
    assert identify("20001")[0].id == "aragorn-leadership" and printings_of("beorn").messenger
    assert sold_in(CARDS["errand-rider"]) == ("Heirs of Númenor", "Defenders of Gondor")
    assert len(unusable()) == 19 and all(it.reason for it in unusable())


def won(log, *dead):
    scenario, options = campaign.next_game(log)
    t = Table.started(scenario, **options)
    for name in dead:
        t.hurt(name, 20)
    t.game.pursuit = 29
    t.game.win()
    return campaign.read(
        campaign.write(campaign.record(log, str(log.part), campaign_outcome(t.game)))
    )


def test_a_campaign_logs_the_messenger_as_a_hero_who_can_fall():
    log = campaign.start("a", [deck_of("gloin eowyn faramir-ally", "messenger-of-the-king")])
    assert won(log).members[0].heroes == ["gloin", "eowyn", "faramir-ally"]
    assert won(log, "faramir-ally").fallen == ["faramir-ally"]
    unnamed = campaign.with_decks(log, [deck_of("gloin eowyn", "messenger-of-the-king")])
    assert "list the Messenger's ally" in campaign.problems(unnamed)[0]


def test_a_campaign_logs_four_heroes_under_the_bond_of_friendship():
    cards = [
        it for it in player_cards() if it.kind != "hero" and it.deck_limit == 3 and not it.unique
    ]
    even = {
        it.code: 2
        for sphere in SPHERES
        if sphere != "fellowship"
        for it in [card for card in cards if card.sphere == sphere][:5]
    }
    heroes = "gloin eowyn merry pippin"
    past = campaign.Past([heroes.split()])
    log = won(campaign.start("a", [deck_of(heroes, "bond-of-friendship", even)], past=past))
    assert (log.members[0].heroes, campaign.problems(log), campaign.penalties(log)) == (
        heroes.split(),
        [],
        [0],
    )

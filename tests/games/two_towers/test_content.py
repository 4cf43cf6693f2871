import pytest

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS
from hornburg.games.two_towers.content.decks import from_option, problems, table_problems
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.kernel import BadSetUp

ENTS = READY_MADE[0]


def test_there_are_the_sagas_284_cards_the_back_of_gollum_and_708_more_for_players():
    assert len(CARDS) == len(BY_CODE) == 285 + 708
    assert (CARDS["feint"].pack, CARDS["feint"].number) == ("Core Set", 34)


def test_each_scenario_has_its_printed_number_of_cards():
    sizes = [
        (len(it.encounter_cards()), len(it.encounter_cards(easy=True)), len(it.stages()))
        for it in PARTS.values()
    ]
    assert sizes == [(37, 28, 2), (41, 31, 5), (40, 30, 3), (37, 26, 3), (40, 36, 1), (42, 31, 3)]


@pytest.mark.parametrize("scenario", PARTS)
def test_the_ready_made_decks_can_all_sit_together(scenario):
    assert table_problems(READY_MADE, scenario) == []
    assert [deck.size for deck in READY_MADE] == [50] * 4
    assert [deck.threat for deck in READY_MADE[:2]] == [25, 31]


@pytest.mark.parametrize(
    ("heroes", "cards", "reason"),
    [
        ((), {}, "one to three heroes"),
        (("01002", "01003", "01004", "01005"), {}, "one to three heroes"),
        (("01002", "01002"), {}, "only one of the heroes"),
        (("01001",), {}, "supplies its own Aragorn"),
        (("143001",), {}, "leave him out"),
        (("01013",), {}, "not a hero"),
        (ENTS.heroes, {"01034": 4}, "at most 3 copies of Feint"),
        (ENTS.heroes, {"01034": 2}, "this has 49"),
        (ENTS.heroes, {"01002": 1}, "outside the deck"),
        (ENTS.heroes, {"142011": 1}, "Sting is a boon"),
        (ENTS.heroes, {"143023": 1}, "not a card that decks"),
        (ENTS.heroes, {"99999": 1}, "No card has the code"),
    ],
)
def test_an_illegal_deck_gets_its_reason(heroes, cards, reason):
    [problem] = problems(ENTS._replace(heroes=heroes, cards=ENTS.cards | cards), "helms-deep")
    assert reason in problem


def test_aragorn_may_be_a_hero_beside_the_ring_bearer():
    assert problems(ENTS._replace(heroes=("01001",)), "shelobs-lair") == []


def test_a_campaign_allows_its_boons_and_bars_its_fallen():
    deck = ENTS._replace(cards=ENTS.cards | {"142011": 1})
    assert deck.size == 50
    assert problems(deck, boons=["142011"]) == []
    assert "Legolas has fallen" in problems(ENTS, fallen=["Legolas"])[0]


def test_decks_cannot_share_a_hero():
    assert "both have Treebeard" in table_problems([ENTS, ENTS])[0]


@pytest.mark.parametrize(
    "data", [None, {}, {"heroes": "01002", "cards": {}}, {"heroes": [], "cards": {"01013": "3"}}]
)
def test_a_misshapen_deck_is_refused(data):
    with pytest.raises(BadSetUp):
        from_option(data)


def test_a_deck_survives_as_an_option():
    assert from_option(ENTS.as_option()) == ENTS

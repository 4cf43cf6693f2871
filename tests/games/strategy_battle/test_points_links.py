"""A battle with its own armies and table fits in a link, and comes out of it exactly."""

import json
import random
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.strategy_battle.armies.making import opponent, random_army
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import abridging
from hornburg.games.strategy_battle.rules.abridging.battles import KNOWN
from hornburg.games.strategy_battle.rules.abridging.coder import Coder, Reader
from hornburg.kernel.records import as_json, dumps
from hornburg.opponents.autoplay import Player
from hornburg.table import links, turns
from hornburg.table.contact import DEFAULT_SERVER, Mailbox
from hornburg.table.history import without_log
from hornburg.table.sitting import Note, Sitting
from tests.games.strategy_battle import watch
from tests.games.strategy_battle.kit import new
from tests.games.strategy_battle.points_kit import SCENARIOS
from tests.headless import ADDRESS

WORDS, MEASURES = ["shield", "x"], ["x"]
TEXT = st.sampled_from(["x", "shield", "unit", "a+shield", "+", "b[]"]) | st.text(max_size=5)
PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**64), 2**64) | TEXT,
    lambda it: st.lists(it, max_size=4) | st.dictionaries(TEXT, it, max_size=4),
    max_leaves=12,
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(PLAIN)
def test_any_plain_data_comes_back_exactly(value):
    writer, reader = Coder(WORDS, MEASURES), Coder(WORDS, MEASURES)
    writer.value("x", [value, value])
    reader.tape = Reader(writer.tape.text())
    assert dumps(reader.value("x")) == dumps([value, value])


def test_a_damaged_link_gives_plain_data_or_one_of_the_errors_that_are_expected():
    short, dice = abridging.abridge(as_json(new("domination"))), random.Random(1)
    text = short["own_setting"]
    for at in [0, *dice.sample(range(len(text)), 8)]:
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            spoilt = text[:at] + text[at:].swapcase()
            assert len(dumps(abridging.unabridge(short | {"own_setting": spoilt}))) < 500_000


def largest(side, make, seed):
    """With 50 models, or as near as its list comes."""
    armies = (make(side, points, seed) for points in range(1200, 400, -40))
    return next(it for it in armies if tally(it).models <= 50)


def check_links_fit(scenario, make, seed, last_turn, every):
    armies = {it: largest(it, make, seed).document for it in (GOOD, EVIL)}
    players = [Player(names=["Théodred son of Théoden"]) for _ in armies]
    options = {"armies": armies, "table": {"seed": seed}}
    sitting = Sitting.begin("strategy-battle", scenario, options, players, seed)
    details, dice, longest = sitting.details, random.Random(seed), 0
    details.mailbox = Mailbox(DEFAULT_SERVER, "5f0c9e27a1b84d36c7e2089ab4f1d653", 1_798_692_403)
    for n, seat in enumerate(armies):
        details.sent[seat] = [(0, 2**32 - 1 - 987_654_321 // (2 * n + it)) for it in (1, 2)]
        details.add_notes(*(Note(it, kind, seat) for it, kind in enumerate(("joined", "moved"))))
    while not sitting.game.result and sitting.game.turn <= last_turn:
        sitting.decide(watch.keen_choice(sitting.game, dice))
        if sitting.game.decisions % every == 0:
            link = links.game_link(sitting, GOOD, ADDRESS)
            arrived = turns.read_turn(links.read_link(link)).sitting.game
            assert dumps(without_log(arrived)) == dumps(without_log(sitting.game))
            longest = max(longest, len(link))
    assert 0 < longest < 2000


def test_the_first_turn_of_a_hundred_models_fits():
    check_links_fit("domination", opponent, 1, 1, 180)


@pytest.mark.soak
@pytest.mark.parametrize("make", [opponent, random_army])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_hundred_models_fit_in_the_thick_of_the_fight(scenario, make):
    check_links_fit(scenario, make, SCENARIOS.index(scenario), 4, 60)


def test_what_both_ends_know_never_changes():
    assert zlib.crc32(KNOWN.read_bytes().strip()) == 2905300829


def test_a_link_that_was_sent_still_opens(request):
    sample = request.config.rootpath / "tests" / "samples" / "points-links" / "fog-of-war"
    arrived = turns.read_turn(links.read_link(sample.with_suffix(".link").read_text())).sitting.game
    saved = hornburg.load(sample.with_suffix(".save").read_bytes())
    assert json.loads(dumps(without_log(arrived))) == as_json(without_log(saved))

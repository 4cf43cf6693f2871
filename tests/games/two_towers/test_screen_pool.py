"""The wider pool's ways to play, reached by tapping, and how many taps a quiet round takes."""

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import BY_CODE, CARDS
from hornburg.games.two_towers.content.ready_made import READY_MADE, SHELVES
from hornburg.games.two_towers.rules import moves, rounds
from hornburg.games.two_towers.rules.answers import card_of
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import LOOT
from tests.games.two_towers.fingers import following, sit_at, touch
from tests.games.two_towers.kit import BLANK, P1, Table, deck_of, table
from tests.test_screens import check_the_page_is_sound

MOST_TAPS = 15
STARTERS = (*READY_MADE[:2], *SHELVES["The starter decks in the shops"])


class Hand:
    """A person at a `Table`, who picks as its `pick` does, but only by what the page shows."""

    def __init__(self, t, **orders):
        self.t, self.taps = t, 0
        self.device = sit_at(t.game, **orders)
        t.game = self.device.sitting.game.copy()

    def tap(self, *picks):
        for wanted in picks:
            choice = self.t._match(wanted)
            assert choice, f"{wanted!r} is not among {self.t.labels} at {self.t.asking}"
            self.choose(choice)
        return self

    def choose(self, *choices):
        for ways in following(self.t.game, list(choices)):
            touch(self.device, ways)
            self.taps += 1
        self.t.game = self.device.sitting.game.copy()

    def sees(self, *words):
        check_the_page_is_sound(self.device)
        return all(it in self.device.text for it in words)


def staged(hand):
    return hand.device.html.partition("tt-cards staged")[2].partition("</section>")[0]


def test_a_card_is_played_from_the_discard_pile():
    t = table("dunhere")
    t.discards("elven-light")
    hand = Hand(t.open())
    assert hand.sees("In discard", "Elven-light")
    hand.tap("elven-light")
    assert (t.names("hand"), t.pools("dunhere")) == (["elven-light", "guard-of-the-citadel"], [4])


def test_a_record_replays_an_event():
    t = table("damrod")
    t.put("scroll-of-isildur", on="damrod")
    t.discards("mithrandirs-advice loriens-wealth")
    hand = Hand(t.open()).tap("scroll-of-isildur")
    assert hand.sees("In discard")
    hand.tap("loriens-wealth")
    assert (len(t.names("hand")), t.names("deck")[0]) == (3, "loriens-wealth")


def test_the_top_of_the_deck_is_played_by_gandalf_and_by_vilya():
    t = table("gandalf-hero elrond")
    t.put("vilya", on="elrond")
    t.deck("gondorian-spearman beorn")
    hand = Hand(t.open())
    assert hand.sees("Top of deck", "Gondorian Spearman")
    hand.tap("gondorian-spearman", "vilya")
    assert hand.sees("Beorn")
    hand.tap("option:0")
    assert ("gondorian-spearman" in t, "beorn" in t) == (True, True)


def test_a_side_quest_is_played_chosen_and_completed():
    t = table("eowyn")
    t.hand("gather-information")
    t.deck("beorn")
    t.encounters(BLANK)
    t.do(rounds.phase("planning"), rounds.phase("quest"))
    t.put("galadriel")
    hand = Hand(t).tap("gather-information")
    assert f'id="card-{t["gather-information"].uid}"' in staged(hand)
    hand.tap("pass", "gather-information")
    assert hand.sees("Current", "Not current")
    hand.choose(f"card:{t['eowyn'].uid}", f"card:{t['galadriel'].uid}", "done")
    hand.tap("option:0", "beorn")
    assert (t.names("victory"), t.names("hand")) == (["gather-information"], ["beorn"])


def test_a_trap_waits_in_sight_and_can_be_read_on_its_enemy():
    t = table("damrod")
    [trap] = t.hand("ranger-spikes")
    t.encounters("snaga")
    hand = Hand(t.do(rounds.phase("planning"), rounds.phase("quest"))).tap(trap)
    assert f'id="card-{trap}"' in staged(hand)
    hand.tap("pass", "done")
    assert t[trap].host == t["snaga"].uid
    hand.device.tap(f"sheet:card:{t['snaga'].uid}")
    assert "Ranger Spikes" in hand.device.html.partition("<dialog")[2]


def at_set_up(deck):
    t = Table.__new__(Table)
    options = {"decks": [deck.as_option()]}
    t.game = hornburg.new_game("two-towers", "the-passage-of-the-marshes", seed=1, options=options)
    return t, Hand(t)


def test_a_contracts_setup_is_tapped_through():
    t, hand = at_set_up(deck_of("eowyn", "the-grey-wanderer"))
    hand.tap("keep", "soft-mires", "dagger-of-westernesse", "eowyn")
    assert t["dagger-of-westernesse"].host == t["eowyn"].uid
    assert hand.sees("Side B")


def test_the_messenger_is_chosen_from_the_deck():
    t, hand = at_set_up(deck_of("eowyn merry", "messenger-of-the-king"))
    assert hand.tap("gleowine").sees("Gléowine", "Keep")
    assert t["gleowine"].kind == "hero"


def test_loot_is_chosen_at_set_up():
    kept = [it for it in READY_MADE[0].cards if BY_CODE[it].kind != "attachment"]
    cards = dict.fromkeys(kept, 3) | {CARDS[it].code: 3 for it in ("hama", "anborn", "gamling")}
    t, hand = at_set_up(deck_of("eowyn merry pippin", "the-burglars-turn", cards))
    hand.tap("keep", "soft-mires", "option:1", "citadel-plate", "option:0")
    loot = t.names(LOOT[P1])
    assert (len(loot), "citadel-plate" in loot, hand.sees("Side B")) == (14, True, True)


def test_loot_is_found_by_travelling_and_won_by_exploring():
    t = table("eowyn damrod")
    t.put("the-burglars-turn", flipped=True)
    t.pile(LOOT[P1], "citadel-plate", P1)
    place = t.put(BLANK, progress=CARDS[BLANK].quest_points - 1)
    t.encounters(BLANK)
    hand = Hand(t.do(rounds.phase("travel"), rounds.phase("quest"))).tap(place)
    assert "with Citadel Plate" in hand.device.html
    hand.choose(f"card:{t['eowyn'].uid}", f"card:{t['damrod'].uid}", "done")
    hand.tap("option:0", "damrod")
    assert t["citadel-plate"].host == t["damrod"].uid


def plainly(t):
    """Play one card that stays in play, send two on the quest, or give the usual answer."""
    game = t.game
    named = {key: uid for key, it in game.offer().items() if (uid := card_of(it)) is not None}
    if t.asking == "tt.commit":
        return [*list(named)[:2], "done"]
    if t.asking == "tt.act" and not game.players[P1].played:
        for key, uid in named.items():
            if key.startswith("play") and game.printed(uid).kind != "event":
                return [key]
    return [next(iter(named)) if t.asking == "tt.travel" else game.choices()[0].id]


def quiet_rounds(deck, seed, count):
    """The stops and taps of each round, from a real hand. Each reveals a location to travel to."""
    t = Table.started("the-uruk-hai", seed, decks=[deck.as_option()], mode="easy")
    while t.game.phase == "setup":
        t.game.play(t.game.answers()[0])
    for _ in range(count):
        game, turn = t.game, t.game.turn
        for card in find(game, "location|enemy"):
            moves.put(game, card.uid, "removed")
        t.quest.progress, game.pursuit = 0, 15
        t.at_threat(30).encounters(f"{BLANK} {BLANK} {BLANK}")
        hand, stops = Hand(t), []
        while t.game.turn == turn or t.game.phase == "resource":
            stops.append(t.game.asking[2] if t.asking == "tt.act" else t.asking)
            hand.choose(*plainly(t))
        yield hand.taps, stops


@pytest.mark.parametrize("deck", STARTERS, ids=lambda it: it.name)
def test_a_quiet_solo_round_takes_at_most_fifteen_taps(deck):
    for taps, stops in quiet_rounds(deck, 1, 2):
        assert {"planning", "tt.commit", "tt.travel"} <= {*stops}
        assert taps <= MOST_TAPS, stops

"""Action Tokens and Dwarven Rings: the rules, the table, standing orders and the computer."""

import json
from collections import Counter
from fractions import Fraction

import pytest

import hornburg
from hornburg.games.war_of_the_ring.ahead import AHEAD
from hornburg.games.war_of_the_ring.content.aids import AMOUNTS, other_faces
from hornburg.games.war_of_the_ring.content.figures import GREY, SARUMAN
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.opponent.raids import raids_in
from hornburg.games.war_of_the_ring.rules.turn import end_turn, hunt_phase, next_go
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.opponents.ahead import PLANS, as_order
from hornburg.opponents.autoplay import Player, routine
from hornburg.review.sweep import play_and_listen
from tests import contract
from tests.games.war_of_the_ring.position import (
    asked,
    at,
    give,
    go,
    kill,
    lay,
    place,
    refusal,
    war,
)
from tests.games.war_of_the_ring.seating import sit_at
from tests.headless import Device
from tests.support import loaded_dice, offered, stage

GAME = "war-of-the-ring"
CARDS = ("red-arrow", "last-battle", "athelas", "bilbos-song", "elven-rope", "elven-cloaks")
FREE_ROLL = ("character", "event", "muster", "muster")
SHADOW_ROLL = ("army", "army", "character", "event", "eye", "muster", "muster")


def new(**options):
    return hornburg.new_game(GAME, seed=1, options=options)


def holding(free="event", shadow="army army", side=FREE, game=None, **options):
    """It is the side's go, with these dice. By default the Free Peoples have four tokens."""
    game, options = game or war(), options or {"action_tokens": 4}
    dealt = new(**options)
    game.options, game.tokens = game.options | options, dealt.tokens
    game.dwarven_rings = dealt.dwarven_rings
    game.dice = {FREE: tuple(sorted(free.split())), SHADOW: tuple(sorted(shadow.split()))}
    return stage(game, next_go(side), end_turn())


def rolled(players=2, free=FREE_ROLL, shadow=SHADOW_ROLL, **options):
    game = stage(holding(game=war(players), **options), hunt_phase(0), end_turn())
    return go(game, "number:0", dice=(*free, *shadow))


def skip(game):
    return go(game, f"die:{game.dice[SIDE_OF[game.to_act]][0]}", "action:skip")


def ordered(game, **orders):
    return routine(game, {it: Player(orders=orders) for it in game.seats})


def tagged(game, tag):
    return {it.partition(":")[2] for it in offered(game) if it.startswith(f"{tag}:")}


# Set-up


def test_a_game_without_them_is_stored_as_it_always_was():
    plain = hornburg.save(new())
    assert plain == hornburg.save(new(action_tokens=0, dwarven_rings=0))
    assert "token" not in plain and "dwarven_rings" not in plain


@pytest.mark.parametrize("count", [2, 4, 6, 8])
def test_tokens_are_split_evenly_and_are_public(count):
    table = new(action_tokens=count, shadow_tokens=2).view(None)["table"]
    assert Counter(table["tokens"][FREE]) == {"card": count // 2, "politics": count // 2}
    assert table["tokens"][SHADOW] == ["nazgul", "politics"]


@pytest.mark.parametrize(("players", "seat"), [(2, FREE), (3, FREE), (4, "gondor")])
def test_the_odd_token_is_chosen_before_any_card_is_drawn(players, seat):
    game = new(action_tokens=3, shadow_tokens=1, players=players)
    assert (game.to_act, offered(game)) == (seat, {"token:card", "token:politics"})
    game.choose("token:politics")
    assert offered(game) == {"token:nazgul", "token:politics"}
    assert not any(game.hands.values())
    game.choose("token:nazgul")
    assert game.tokens == {FREE: ("card", "politics", "politics"), SHADOW: ("nazgul",)}
    assert game.hands == new(players=players).hands


@pytest.mark.parametrize(
    "name", ["action_tokens", "dwarven_rings", "shadow_tokens", "shadow_rings"]
)
def test_only_0_to_8_or_unlimited_can_be_given(name):
    for amount in AMOUNTS:
        game = new(**{name: amount})
        assert hornburg.load(hornburg.save(game)) == game
    for amount in (-1, 9, 2.0, True, "2", None, [1], "many"):
        with pytest.raises(hornburg.HornburgError, match="from 0 to 8"):
            new(**{name: amount})


@pytest.mark.parametrize(
    "forged",
    [
        {"tokens": {FREE: ["card"] * 3}},
        {"tokens": {FREE: ["nazgul"]}},
        {"dwarven_rings": {SHADOW: 1}},
        {"may_reroll": [FREE]},
        {"options": {"action_tokens": 99}},
        {"auction": {"opener": "bidder-1"}},
    ],
)
def test_a_save_with_impossible_aids_is_refused(forged):
    saved = json.loads(hornburg.save(new(action_tokens=2)))
    saved["state"] |= forged
    saved["check"] = checksum(dumps(saved["state"]))
    with pytest.raises(hornburg.HornburgError, match="damaged"):
        hornburg.load(json.dumps(saved))


# Action Tokens


def test_a_token_takes_a_go_and_no_die_and_is_then_gone():
    game = go(holding(), "token:card", "deck:free-strategy")
    assert (game.to_act, game.dice[FREE], game.box[FREE]) == (SHADOW, ("event",), 0)
    assert (len(game.hands[FREE]), game.tokens[FREE]) == (1, ("card", "politics", "politics"))


def test_a_card_token_obeys_the_hand_limit_and_needs_a_card_to_draw():
    game = go(holding(game=give(war(), *CARDS)), "token:card", "deck:free-character")
    assert asked(game) == "card.discard"
    game = war()
    game.decks |= {"free-character": (), "free-strategy": ()}
    assert "empty" in refusal(holding(game=game), "token:card")


def test_a_politics_token_advances_a_nation_but_no_passive_one_to_war():
    game = war()
    game.steps |= {"gondor": 1, "elves": 1}
    go(holding(game=game), "token:politics")
    assert offered(game) == {f"nation:{it}" for it in NATIONS_OF[FREE] if it != "gondor"}
    assert go(game, "nation:elves").at_war("elves")


def test_a_politics_token_cannot_recruit():
    assert tagged(holding(game=war(at_war="all")), "token") == {"card"}


def test_threats_and_promises_stops_a_politics_token():
    game = go(holding(game=lay(war(), "threats-and-promises")), "token:politics")
    assert offered(game) == {"nation:elves"}


def test_one_token_in_a_turn():
    game = skip(go(holding(), "token:politics", "nation:rohan"))
    assert "only one" in refusal(game, "token:card")
    go(skip(skip(game)), "done", "number:0", dice=(*FREE_ROLL, *SHADOW_ROLL))
    assert (game.turn, tagged(game, "token")) == (2, {"card", "politics"})


def test_unlimited_tokens_are_one_of_either_kind_in_every_turn():
    game = skip(go(holding(action_tokens="unlimited"), "token:politics", "nation:rohan"))
    assert not tagged(game, "token")
    go(skip(skip(game)), "done", "number:0", dice=(*FREE_ROLL, *SHADOW_ROLL))
    assert tagged(game, "token") == {"card", "politics"}


def test_a_token_is_no_die_for_passing_or_for_an_elven_ring():
    assert "pass" in offered(holding("event", "army army"))
    assert "pass" not in offered(holding("event", "army", SHADOW))
    assert tagged(holding(), "ring") == {"event"}
    assert offered(holding("")) == {"pass", "token:card", "token:politics"}


def test_an_elven_ring_and_a_token_go_in_one_turn():
    game = go(holding(), "ring:event", "die:character", "token:politics", "nation:rohan")
    assert (game.dice[FREE], game.steps["rohan"]) == (("character",), 2)
    assert "ring:event" in offered(skip(go(holding(), "token:politics", "nation:rohan")))


def test_with_no_dice_it_is_offered_after_each_enemy_action_but_the_last():
    game = holding("", "army army army")
    for _ in range(3):
        assert (game.turn, game.to_act) == (1, FREE)
        skip(go(game, "pass"))
    assert (game.turn, len(game.tokens[FREE])) == (2, 4)


def test_a_token_cannot_prolong_the_phase_but_may_come_before_the_last_die():
    assert skip(holding("event", "")).turn == 2
    game = go(holding("event", ""), "token:politics", "nation:rohan")
    assert (game.turn, game.to_act, offered(game) >= {"die:event"}) == (1, FREE, True)


def test_a_side_with_no_dice_and_no_use_for_its_token_is_not_asked():
    game = holding("", "army army", game=war(at_war="all"))
    game.tokens[FREE] = ("politics",)
    assert skip(go(game, "pass")).to_act == SHADOW


def test_the_shadows_tokens_move_nazgul_and_advance_a_nation():
    game = holding(side=SHADOW, shadow_tokens=2)
    assert go(game.copy(), "token:politics", "nation:sauron").at_war("sauron")
    go(game, "token:nazgul", "region:barad-dur", "region:moria")
    go(game, "region:dol-guldur", "region:moria", "done")
    assert (at(game, "moria").count("nazgul"), game.to_act) == (2, FREE)
    assert (game.dice[SHADOW], game.moved) == (("army", "army"), {})


def test_teammates_share_tokens_and_use_them_as_their_own_action():
    game = go(holding(game=war(4)), "token:politics")
    assert offered(game) == {"nation:elves", "nation:gondor"}
    skip(go(game, "nation:elves"))
    assert (game.to_act, tagged(game, "token")) == ("rohan", set())


def test_with_three_players_a_token_is_an_action_for_its_nation():
    game = skip(go(holding("muster", game=war(3)), "token:politics", "nation:elves"))
    assert "nation:elves" not in offered(go(game, "die:muster", "action:diplomacy"))
    game = skip(
        go(holding("muster", game=war(3)), "die:muster", "action:diplomacy", "nation:elves")
    )
    assert "nation:elves" not in offered(go(game, "token:politics"))


# Dwarven Rings


@pytest.mark.parametrize(
    ("old", "odds"),
    [
        ("character", {"muster": "1/4", "army-muster": "1/4", "event": "1/4", "will": "1/4"}),
        ("muster", {"character": "1/2", "event": "1/4", "will": "1/4"}),
        ("army-muster", {"character": "1/2", "event": "1/4", "will": "1/4"}),
        ("event", {"character": "2/5", "muster": "1/5", "army-muster": "1/5", "will": "1/5"}),
        ("will", {"character": "2/5", "muster": "1/5", "army-muster": "1/5", "event": "1/5"}),
    ],
)
def test_the_odds_of_a_reroll(old, odds):
    faces = other_faces(FREE, old)
    assert {it: str(Fraction(n, len(faces))) for it, n in Counter(faces).items()} == odds


def test_army_and_muster_share_only_with_the_face_that_has_both():
    assert set(other_faces(SHADOW, "army")) == {"character", "muster", "event", "eye"}
    assert set(other_faces(SHADOW, "army-muster")) == {"character", "event", "eye"}


def test_a_dwarven_ring_is_no_action_can_give_a_will_and_does_not_pass_on():
    game = go(rolled(dwarven_rings=2), "reroll:muster", dice=["will"])
    assert (game.to_act, game.dice[FREE]) == (FREE, ("character", "event", "muster", "will"))
    assert (game.dwarven_rings, game.rings) == ({FREE: 1}, {FREE: 3, SHADOW: 0})
    assert "One Dwarven Ring" in refusal(game, "reroll:event")
    assert "ring:event" in offered(game)


@pytest.mark.parametrize(
    "first", [("pass",), ("die:event", "action:skip"), ("token:politics", "nation:rohan")]
)
def test_a_dwarven_ring_comes_before_the_first_action(first):
    game = skip(go(rolled(dwarven_rings=1, action_tokens=2), *first))
    assert "before the first action" in refusal(game, "reroll:muster")


def test_a_dwarven_ring_may_follow_an_elven_ring():
    assert "reroll:muster" in offered(go(rolled(dwarven_rings=1), "ring:event", "die:character"))


@pytest.mark.parametrize(("amount", "again"), [(1, False), (2, True), ("unlimited", True)])
def test_the_next_turn_has_a_ring_if_one_is_left(amount, again):
    game = go(rolled(dwarven_rings=amount), "reroll:event", dice=["will"])
    go(stage(game, end_turn()), "done", "number:0", dice=(*FREE_ROLL, *SHADOW_ROLL))
    assert bool(tagged(game, "reroll")) == again


@pytest.mark.parametrize(("players", "seats"), [(2, [SHADOW, FREE]), (4, ["witch-king", "rohan"])])
def test_the_shadow_rerolls_first_and_its_new_eye_joins_the_hunt(players, seats):
    game = rolled(players, shadow_rings=1, dwarven_rings=1)
    assert (game.to_act, game.box[SHADOW]) == (seats[0], 1)
    assert "Eye" in refusal(game, "reroll:eye")
    assert go(game.copy(), "done").dwarven_rings[SHADOW] == 1
    go(game, "reroll:army", dice=["eye"])
    assert (game.box[SHADOW], len(game.dice[SHADOW])) == (2, 5)
    assert (game.to_act, tagged(game, "reroll")) == (seats[1], set(FREE_ROLL))


def test_the_review_takes_a_reroll_at_its_own_odds():
    with loaded_dice(*FREE_ROLL, *SHADOW_ROLL, "will"):
        game = stage(holding(dwarven_rings=1), hunt_phase(0))
        game.choose("number:0")
        rolls = play_and_listen(game, "reroll:muster").rolls
    assert [(it.expected, it.got) for it in rolls] == [(Fraction(3, 4), 1), (Fraction(1, 4), 1)]


# Hand-overs


@pytest.mark.parametrize(
    ("when", "asks"), [({}, 1), ({"tokens": "always"}, 4), ({"tokens": "never"}, 0)]
)
def test_a_standing_order_passes_for_a_side_with_only_tokens(when, asks):
    answers = [ordered(holding("", "army " * left), **when) for left in (4, 3, 2, 1)]
    assert answers == ["pass"] * (4 - asks) + [None] * asks


def test_tokens_can_be_kept_or_planned_ahead():
    game = holding("", "army army", SHADOW)
    assert AHEAD.is_pressing(game, FREE)
    keep = next(it for it in AHEAD.questions(game, FREE) if it.name == "ahead:token")
    _, draft = AHEAD.plans_to_come(game.redeal(FREE, 0), FREE, {})
    draft.choose("token:politics")
    draft.choose("nation:rohan")
    skip(game)
    assert ordered(game, **{keep.name: keep.allowed[1]}) == "pass"
    assert ordered(game, **{PLANS: as_order([draft.plan])}) == "token:politics"


def test_the_shadow_can_keep_its_ring_ahead():
    waiting = new(shadow_rings=1)
    keep = next(it for it in AHEAD.questions(waiting, SHADOW) if it.name == "ahead:dwarven")
    assert ordered(rolled(shadow_rings=1), **{keep.name: keep.allowed[1]}) == "done"
    assert ordered(rolled(shadow_rings=1)) is None


# The table


def test_the_set_up_screen_gives_them_out():
    device = Device(f"#/setup/{GAME}")
    for tap in ("action_tokens:1", "action_tokens:2", "action_tokens:3", "dwarven_rings:1"):
        device.tap(f"amount:{tap}")
    device.tap("start")
    assert "odd Action Token" in device.text
    device.send(*next(it for it in device.hooks("choice") if it[1] == "token:card"))
    assert device.sitting.game.tokens == {FREE: ("card", "card", "politics")}
    assert "Card token, 2 of them" in device.text and "Dwarven Ring" in device.text


def test_a_token_is_tapped_put_down_played_told_and_undone():
    device = sit_at(holding())
    device.tap("token:politics")
    device.tap("token:politics")
    assert "Tap one of your dice, or a token" in device.text
    device.tap("token:politics")
    device.tap("pick:nation:rohan")
    assert "The Free Peoples used a Politics token. Rohan advanced" in device.text
    device.tap("undo")
    assert len(device.sitting.game.tokens[FREE]) == 4


def test_a_token_that_cannot_be_used_says_why():
    device = sit_at(skip(go(holding(), "token:politics", "nation:rohan")))
    device.tap("token:card")
    assert "only one Action Token in a turn" in device.text


def test_the_hand_opens_with_no_dice_left():
    device = sit_at(holding("", "army", game=give(war(), "athelas")), "easy")
    device.tap("sheet:hand:")
    assert "you have none left" in device.text


def test_a_reroll_shows_its_odds_first_and_cannot_be_undone():
    device = sit_at(rolled(dwarven_rings=1))
    device.tap("sheet:reroll:")
    assert "Re-roll Muster: Character 50%, Event 25%, Will of the West 25%" in device.text
    with loaded_dice("will"):
        device.decide("reroll:muster")
    assert "re-rolled a Muster die to Will of the West with a Dwarven Ring" in device.text
    assert not device.sitting.can_undo


def test_tapping_at_random_uses_every_kind():
    options = "&o.action_tokens=3&o.shadow_tokens=3&o.dwarven_rings=1&o.shadow_rings=1"
    device = Device(f"#/new/{GAME}/standard?seed=1&seats=human,human{options}")
    device.play(130)
    game = device.reloaded().sitting.game
    assert all(len(it) < 3 for it in game.tokens.values()) and 0 in game.dwarven_rings.values()


# The computer


def pick(game, level="strong"):
    contract.check_the_computer_cannot_peek(game, level)
    return hornburg.opponent(level, 1).pick(game)


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_the_computer_brings_a_threatened_nation_to_war_with_a_token(level):
    game = place(war(at_war="sauron"), "dimrill-dale", "7 sauron-regular 2 sauron-elite 2 nazgul")
    game.steps["elves"] = 1
    holding("", "army", game=game)
    assert pick(game, level) == "token:politics"
    assert pick(go(game, "token:politics"), level) == "nation:elves"


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_the_computer_draws_into_an_empty_hand_and_not_into_a_full_one(level):
    assert pick(holding("", "army"), level) == "token:card"
    assert pick(holding("", "army", game=give(war(), *CARDS)), level) != "token:card"


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_the_computer_rerolls_only_a_bad_roll(level):
    assert pick(rolled(free=("muster",) * 4, dwarven_rings=1), level) == "reroll:muster"
    good = ("character", "character", "will", "army-muster")
    assert not pick(rolled(free=good, dwarven_rings=1), level).startswith("reroll")


def awaiting_gandalf(free, shadow, side, **options):
    game = give(kill(war(at_war="isengard"), GREY), *CARDS)
    return holding(free, shadow, side, game, **options)


def test_strong_waits_with_a_token_to_keep_its_will_for_gandalf():
    assert pick(awaiting_gandalf("will", "muster", FREE)).startswith("token:")


def test_strong_does_not_try_to_outwait_a_will_that_has_a_token_beside_it():
    def first_action(**options):
        game = awaiting_gandalf("will", "muster event", SHADOW, **options)
        game.choose(pick(game))
        return pick(game)

    assert first_action(action_tokens=0) != f"action:enter:{SARUMAN}"
    assert first_action(action_tokens=2) == f"action:enter:{SARUMAN}"


def test_the_shadow_expects_a_raid_sooner_from_an_enemy_with_a_politics_token():
    def dice(tokens):
        game = war(at_war="gondor")
        game.steps["elves"] = 1
        return raids_in(holding(game=game, action_tokens=tokens)).dice

    assert dice(2) < dice(0)

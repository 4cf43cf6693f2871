"""The table, tapped without a browser."""

import random
import re
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.battle import choose_combat_card
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.losses import suffer
from hornburg.games.war_of_the_ring.rules.turn import next_go
from hornburg.games.war_of_the_ring.screen import SCREEN, cards
from hornburg.games.war_of_the_ring.screen.atlas import ANCHORS
from hornburg.games.war_of_the_ring.screen.narration import narrate
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.pictures import PICTURES
from hornburg.games.war_of_the_ring.screen.steppers import Losses
from hornburg.kernel import choice_id
from hornburg.opponents.autoplay import Player, routine
from hornburg.table.position import Position
from hornburg.ui.screen import rulebook_of
from tests.games.war_of_the_ring.position import (
    asked,
    at,
    declare_attack,
    field,
    fight,
    force,
    give,
    move_on,
    only,
    place,
    play,
    ring,
    turn_to,
    war,
)
from tests.games.war_of_the_ring.seating import sit_at
from tests.headless import Device
from tests.support import loaded_dice, stage


def lit(device, tone=r"\w+"):
    return set(re.findall(rf'class="lit {tone}[^"]*" href="#r-([\w-]+)"', device.html))


def touch(device, region):
    """A finger on the map: the lit shape takes it if there is one, or else the shape beneath."""
    shape = next(
        (it for it in device.elements() if it.get("href") == f"#r-{region}" and "role" in it), None
    )
    device.send(*(shape["data-tap"].split(":", 1) if shape else ("region", region)))


def press(device, name):
    """Tap the last button that reads so, or is named so."""
    for tag, inside in reversed(re.findall(r"<button([^>]*)>(.*?)</button>", device.html)):
        if (
            re.sub("<[^>]*>", "", inside) == escape(name)
            or f'aria-label="{name}"' in tag
            or f'"unseen">{name}<' in inside
        ):
            found = re.search(r'data-(tap|choice)="(.*?)"', tag)
            return device.send(*(found[2].split(":", 1) if found[1] == "tap" else found.groups()))
    raise AssertionError(f"no button is called {name}: {device.text[-300:]}")


def rolling(*results):
    """An order is tried on a copy of the game before it is given, so its dice come twice."""
    return loaded_dice(*results, *results)


def front():
    """Sauron stands before Osgiliath, with an Army die to spend."""
    game = place(field(), "north-ithilien", "5 sauron-regular sauron-elite nazgul")
    place(game, "osgiliath", "2 gondor-regular gondor-elite gondor-leader")
    return turn_to(game, SHADOW, "army")


def test_a_die_lights_the_armies_and_an_army_lights_its_moves_and_attacks():
    device = sit_at(front())
    assert not lit(device)
    device.tap("die:army")
    assert lit(device) == {"north-ithilien"}
    touch(device, "north-ithilien")
    assert lit(device, "strike") == {"osgiliath"}
    assert "dagorlad" in lit(device, "go")
    assert device.decisions == 0


def test_an_army_is_split_with_steppers_and_the_whole_order_undoes_as_one():
    device = sit_at(front())
    before = hornburg.save(device.sitting.game)
    device.tap("die:army")
    touch(device, "north-ithilien")
    touch(device, "dagorlad")
    press(device, "Split…")
    for figure in ("Sauron Regular", "Sauron Regular", "Nazgûl"):
        press(device, f"Fewer: {figure}")
    press(device, "March with 4 units")
    assert at(device.sitting.game, "dagorlad") == force("3 sauron-regular sauron-elite")
    assert "Move another army?" in device.text
    device.tap("undo")
    assert hornburg.save(device.sitting.game) == before


def test_every_step_of_an_order_can_be_taken_back_before_it_is_given():
    device = sit_at(front())
    device.tap("die:army")
    touch(device, "north-ithilien")
    touch(device, "osgiliath")
    press(device, "Back")
    assert lit(device, "strike") == {"osgiliath"}
    touch(device, "north-ithilien")
    assert lit(device) == {"north-ithilien"}
    device.tap("die:army")
    assert (lit(device), device.decisions) == (set(), 0)


def test_an_attack_shows_its_dice_and_odds_first_and_they_follow_the_rearguard():
    device = sit_at(front())
    device.tap("die:army")
    touch(device, "north-ithilien")
    touch(device, "osgiliath")
    assert "5 dice on 6" in device.text
    assert "3 dice on 5+" in device.text
    assert "Fortification makes the attacker need 6" in device.text
    press(device, "Rearguard…")
    for _ in range(4):
        press(device, "Fewer: Sauron Regular")
    assert "2 dice on 6" in device.text
    with rolling(6, 6, 5, 1, 1, 1):
        press(device, "Attack with 2 units")
    assert device.sitting.game.battle.rearguard == force("4 sauron-regular")
    assert "Battle of Osgiliath" in device.text
    assert "2 hits" in device.text


def test_a_lone_unit_is_not_sent_into_battle_or_out_of_recall_by_one_tap():
    game = place(place(field(), "dale", "sauron-regular"), "erebor", "dwarves-regular")
    for target in ("erebor", "withered-heath"):
        device = sit_at(turn_to(game.copy(), SHADOW, "army"))
        device.tap("die:army")
        touch(device, "dale")
        touch(device, target)
        assert device.decisions == 0
        device.tap("confirm")
        assert device.decisions


def test_a_broken_selection_gives_its_rule_and_cannot_be_confirmed():
    device = sit_at(turn_to(war(), FREE, "character"))
    device.tap("die:character")
    touch(device, "minas-tirith")
    touch(device, "osgiliath")
    press(device, "Split…")
    press(device, "Fewer: Gondor Leader")
    assert "With a Character die, a Leader" in device.text
    assert ("confirm", "") not in device.hooks("tap")


@pytest.mark.parametrize(
    ("face", "taps", "rule"),
    [
        ("army-muster", ("fords-of-isen", "gap-of-rohan"), "not At War cannot enter another"),
        ("army-muster", ("fords-of-isen", "orthanc"), "No army At War"),
        ("army-muster", ("edoras", "erech"), "An army moves one region"),
        ("character", ("helms-deep",), "With a Character die, a Leader"),
        ("muster", ("lamedon",), "needs a nation At War"),
    ],
)
def test_a_region_that_is_not_lit_says_why(face, taps, rule):
    device = sit_at(turn_to(war(), FREE, face))
    device.tap(f"die:{face}")
    for region in taps:
        touch(device, region)
    assert rule in device.text


def test_recruits_are_placed_on_the_map():
    device = sit_at(turn_to(war(at_war="gondor"), FREE, "muster"))
    device.tap("die:muster")
    assert lit(device) == {"minas-tirith", "dol-amroth", "pelargir", "lamedon", "lossarnach"}
    touch(device, "lamedon")
    press(device, "Gondor Regular")
    assert "lamedon" not in lit(device)
    touch(device, "pelargir")
    press(device, "Gondor Leader")
    assert at(device.sitting.game, "pelargir") == force("gondor-regular gondor-leader")


def test_the_fellowship_shows_its_risk_before_it_moves():
    game = turn_to(war(), FREE, "character")
    game.box = {SHADOW: 2, FREE: 1}
    device = sit_at(game)
    device.tap("die:character")
    press(device, "Move the Fellowship")
    # Two dice that need 5: 1 - (2/3)², and 12 tiles worth 19 with 4 Eyes worth the successes.
    assert "56% found 0.8 expected damage" in device.text
    assert device.decisions == 0
    with rolling(5, 1, "3"):
        device.tap("confirm")
    assert "Lose Gandalf : no damage" in device.text


def test_a_revealed_fellowship_is_told_what_each_way_costs():
    game = turn_to(ring(war(), progress=3), FREE, "character")
    game.box[SHADOW] = 1
    device = sit_at(game)
    device.tap("die:character")
    press(device, "Move the Fellowship")
    with rolling(6, "0r"):
        device.tap("confirm")
    touch(device, "dimrill-dale")
    assert "Revealed in Dimrill Dale: 1 more tile, for Moria" in device.text


def test_a_dearer_way_is_picked_from_a_sheet_and_drawn_before_it_is_taken():
    game = move_on(ring(war(), "hollin", progress=1), dice=[6, "0r"])
    device = sit_at(game)
    touch(device, "north-dunland")
    assert "Revealed in North Dunland." in device.text
    assert "for Moria" not in device.text
    press(device, "Other ways…")
    assert "Hollin → Moria → North Dunland" in device.text
    device.tap("way:route:north-dunland:moria")
    assert " {},{} ".format(*ANCHORS["moria"]) in device.html.partition("wotr-arrows")[2]
    assert device.decisions == game.decisions
    assert "Revealed in North Dunland: 1 more tile, for Moria." in device.text
    with rolling("1"):
        press(device, "This way")
    assert device.sitting.game.hunt.cause == "stronghold"


def test_a_long_march_takes_the_way_that_was_picked():
    game = place(place(field(), "gap-of-rohan", "isengard-regular"), "edoras", "sauron-regular")
    game = place(game, "eastemnet", "sauron-regular")
    play(game, "shadows-gather", "region:gap-of-rohan")
    device = sit_at(game.copy())
    touch(device, "eastemnet")
    press(device, "This way")
    assert not at(device.sitting.game, "gap-of-rohan"), "one confirmation is enough"
    device = sit_at(game)
    touch(device, "eastemnet")
    press(device, "Other ways…")
    device.tap("way:route:eastemnet:fords-of-isen:westemnet")
    assert "March to Eastemnet, by way of Fords of Isen and Westemnet." in device.text
    press(device, "This way")
    assert "westemnet" in device.sitting.game.captured


def test_a_march_says_who_must_stay_and_when_it_overstacks():
    game = place(war(empty=True, at_war="gondor"), "osgiliath", "2 gondor-regular rohan-regular")
    device = sit_at(turn_to(place(game, "dead-marshes", "9 gondor-regular"), FREE, "army-muster"))
    device.tap("die:army-muster")
    touch(device, "osgiliath")
    touch(device, "lossarnach")
    assert "Not At War, 1 unit must stay." in device.text
    assert "March with 2 units" in device.text
    press(device, "Back")
    touch(device, "dead-marshes")
    assert "That is 2 units over the limit of 10." in device.text


def test_between_rounds_the_panel_gives_the_next_rounds_dice():
    game = fight(front(), SHADOW, "north-ithilien", "osgiliath", dice=[6, 6, *[1] * 8])
    text = sit_at(game).text
    assert "Round 2: 5 dice on 5+" in text
    assert "need 6 in round 1" not in text


def test_none_this_battle_can_be_taken_back():
    game = declare_attack(give(front(), "stormcrow"), SHADOW, "north-ithilien")
    game.choose("region:osgiliath")
    game.choose("all")
    device = sit_at(game, "easy")
    press(device, "None this battle")
    orders = device.sitting.players[SHADOW].orders
    assert routine(game, {SHADOW: Player(orders=orders)}) is None, "an undo would ask again"
    while asked(device.sitting.game) == "loss.hits":
        device.tap("confirm")
    later = device.sitting.game.copy()
    stage(later, choose_combat_card(SHADOW), next_go(FREE))
    assert routine(later, device.sitting.players) == "done"
    press(device, "Ask me for combat cards again")
    assert routine(later, device.sitting.players) is None


def test_a_card_is_played_from_the_hand_and_aimed_on_the_map():
    game = give(war(at_war="sauron"), "olog-hai", "grond")
    device = sit_at(turn_to(game, SHADOW, "army"), "easy")
    device.tap("sheet:hand:")
    assert "Grond, Hammer of the Underworld needs this to be true" in device.text
    device.tap("pick:die:army action:play card:olog-hai")
    touch(device, "moria")
    press(device, "Sauron Elite")
    assert "sauron-elite" in at(device.sitting.game, "moria")


def test_an_elven_ring_turns_a_die_in_one_tap_of_its_sheet():
    device = sit_at(turn_to(war(), FREE, "muster"))
    device.tap("sheet:ring:")
    press(device, "Turn Muster to Character")
    assert device.sitting.game.dice[FREE] == ("character", "event")


def taking(army, hits):
    game = place(turn_to(field(), SHADOW), "osgiliath", army)
    return stage(game, suffer(FREE, "osgiliath", hits, "dreadful-spells"), next_go(SHADOW))


def test_losses_are_one_sheet_with_steppers():
    device = sit_at(taking("2 gondor-regular 2 gondor-elite rohan-regular", 3))
    press(device, "Choose…")
    for _ in range(2):
        press(device, "Fewer: Reduce Gondor Elite")
    assert "2 hits still to take" in device.text
    press(device, "More: Remove Gondor Elite")
    press(device, "Lose 1 Gondor Regular and 1 Gondor Elite")
    left = force("gondor-regular gondor-elite rohan-regular")
    assert at(device.sitting.game, "osgiliath") == left


def test_an_elite_that_no_regular_can_replace_is_said_to_be_lost():
    game = place(turn_to(field(), SHADOW), "osgiliath", "2 elves-elite gondor-elite")
    place(game, "rivendell", "5 elves-regular")
    device = sit_at(stage(game, suffer(FREE, "osgiliath", 1, "dreadful-spells"), next_go(SHADOW)))
    press(device, "Choose…")
    press(device, "Fewer: Reduce Gondor Elite")
    press(device, "More: Reduce Elven Elite")
    assert "0 Regulars to replace them" in device.text
    press(device, "Lose 1 Elven Elite")
    assert at(device.sitting.game, "osgiliath") == force("elves-elite gondor-elite")


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 2), min_size=4, max_size=4), st.integers(1, 9))
def test_the_suggested_losses_take_exactly_the_hits(counts, hits):
    kinds = ("gondor-regular", "gondor-elite", "elves-regular", "elves-elite")
    army = " ".join(["rohan-regular", *(f"{n} {it}" for n, it in zip(counts, kinds, strict=True))])
    game = taking(army, hits)
    if asked(game) == "loss.hits":
        plan = Losses(Order(Position(game.copy(), FREE)))
        player = plan.player()
        while loss := player(game):
            game.choose(choice_id(loss))
    assert asked(game) == "die.spend"
    assert tally(at(game, "osgiliath")).strength == max(0, tally(force(army)).strength - hits)


def test_a_game_conceded_between_a_roll_and_its_losses_is_still_drawn():
    device = sit_at(front())
    device.tap("die:army")
    touch(device, "north-ithilien")
    touch(device, "osgiliath")
    with rolling(6, 6, 6, 6, 6, 5, 5, 5):
        device.tap("confirm")
    device.send("concede", FREE)
    assert device.result == "conceded"


def test_the_tile_that_corrupts_the_bearer_ends_the_game_with_nothing_left_to_meet():
    game = turn_to(ring(only(war()), mordor=2, corruption=11), FREE, "character")
    device = sit_at(game)
    device.tap("die:character")
    press(device, "Move the Fellowship")
    with rolling("3"):
        device.tap("confirm")
    press(device, "Take 3 Corruption, and lose")
    assert device.result == "corruption"
    assert "Damage to meet" not in device.text


def test_a_covered_table_looks_the_same_whatever_the_hands_hold():
    pages = []
    for held in (("olog-hai", "orc-patrol"), ("stormcrow", "grond")):
        device = sit_at(give(front(), *held))
        seen = []
        for action in (
            "die:army",
            "sheet:actions:",
            "close",
            "sheet:hand:",
            "close",
            "sheet:library:",
        ):
            device.tap(action)
            seen.append(device.html)
        pages.append(seen)
    assert pages[0] == pages[1]
    assert ">Play a card<" in pages[0][0]


def test_a_shared_device_changes_hands_only_for_cards():
    device = sit_at(give(front(), "olog-hai", "red-arrow"))
    device.tap("die:army")
    touch(device, "north-ithilien")
    touch(device, "osgiliath")
    assert "Pass the device" not in device.text
    device.tap("confirm")
    assert "Pass the device to Shadow" in device.text
    device.tap("take")
    press(device, "None this battle")
    assert "Pass the device to Free Peoples" in device.text
    assert "Olog" not in device.html
    assert "Red Arrow" not in device.html


@pytest.mark.parametrize(
    ("sheet", "text"),
    [
        ("dice", "Free Peoples: 2 left of 4"),
        ("politics", "Gondor 2 steps from war, passive"),
        ("fellowship", "10 more moves would reach the gates of Mordor"),
        ("hunt", "In the pool: 16"),
        ("hand", "Horn of Gondor"),
        ("on_table", "No card is on the table"),
        ("forces", "Gondor 6 4 3"),
        ("victory", "Nothing captured yet"),
        ("library", "Elven Cloaks"),
    ],
)
def test_the_state_of_the_war_is_one_tap_away_in_the_middle_of_an_order(sheet, text):
    device = sit_at(turn_to(give(war(), "horn-of-gondor"), FREE, "will"), "easy")
    device.tap("die:will")
    touch(device, "edoras")
    device.tap(f"sheet:{sheet}:")
    assert text in device.text
    device.tap("close")
    assert lit(device) == {"westemnet", "folde"}


def test_all_the_cards_can_be_searched_by_either_half():
    device = sit_at(front())
    device.tap("sheet:library:")
    device.send("search_cards", "", "mumakil")
    assert re.findall("<h3>(.*?)<small>", device.html) == ["Shadows Gather", "The Shadow Lengthens"]


def test_every_card_has_a_picture_and_every_keyword_a_rule():
    assert PICTURES.keys() == CARDS.keys()
    assert set(cards.KEYWORDS.values()) <= {it.id for it in rulebook_of("war-of-the-ring")}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_event_of_a_random_game_has_its_sentence(players):
    game = hornburg.new_game("war-of-the-ring", seed=players, options={"players": players})
    dice = random.Random(players)
    while not game.result:
        seat = game.to_act
        game.play(dice.choice(game.answers()))
        fresh = [it for it in game.log if it[0] == game.decisions]
        for event in Position(game, seat, fresh=fresh).events:
            assert re.fullmatch(r"([A-Z\d].*\.)?", narrate(event))
    assert abs(SCREEN.swing(game)) == 100


def offers(device):
    """The first choice of everything that a tap or two could now play."""
    screen = device.app.page.screen
    found = set()
    for html in [device.html, *(str(it.body) for it in _sheets(screen) if it)]:
        found |= set(re.findall(r'data-(?:choice="|tap="pick:)([^ "]+)', html))
        found |= set(re.findall(r'data-tap="(die:[\w-]+)', html))
    return found | {choice_id(it.answers[0]) for taps in screen._taps.values() for it in taps}


def _sheets(screen):
    return screen.sheet_hand(""), screen.sheet_actions(""), screen.sheet_ring("")


@pytest.mark.parametrize(
    ("players", "decisions"),
    [(2, 150), *(pytest.param(it, 3000, marks=pytest.mark.soak) for it in (2, 3, 4))],
)
def test_every_choice_that_the_rules_offer_is_on_the_screen(players, decisions):
    seats = ",".join(["human"] * players)
    device = Device(f"#/new/war-of-the-ring/standard?seed=5&seats={seats}&o.players={players}")
    dice = random.Random(players)
    while not device.result and device.decisions < decisions:
        if "hand-over" in device.html:
            device.tap("take")
        game = device.sitting.game
        choices = [it.id for it in game.choices()]
        # Groups and losses are made with steppers, which have tests of their own.
        if not asked(game).startswith(("group.", "loss.")):
            assert set(choices) <= offers(device), game.asking
        device.send("choice", dice.choice(choices))

"""What the table shows of the war and of what just happened, and what the log says."""

import random
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.war_of_the_ring.content.figures import CHARACTERS, FIGURES, GOLLUM
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules import events
from hornburg.games.war_of_the_ring.rules.turn import end_turn
from hornburg.games.war_of_the_ring.screen import cutscenes, labels, pieces, summary
from hornburg.games.war_of_the_ring.screen.atlas import ANCHORS
from hornburg.games.war_of_the_ring.screen.drawings.moulds import MINIATURES
from hornburg.games.war_of_the_ring.screen.narration import ENDINGS, narrate
from hornburg.games.war_of_the_ring.screen.pacing import GREAT_MOMENTS
from hornburg.games.war_of_the_ring.screen.scene import Scene
from hornburg.table.position import Position
from hornburg.ui.cutscenes import picture
from tests.games.war_of_the_ring.position import (
    field,
    fight,
    give,
    lay,
    move_on,
    place,
    ring,
    turn_to,
    war,
)
from tests.games.war_of_the_ring.seating import sit_at
from tests.headless import Device
from tests.support import loaded_dice


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def recap(device):
    return words(re.search(r'<aside[^>]*id="recap".*?</aside>', device.html)[0])


def sentences(game):
    return [narrate(it.event) for it in Position(game, FREE).recent]


def against_a_shadow_who(game, *choices, dice=()):
    """The Free Peoples pass, and the Shadow's computer then makes these choices."""
    device = sit_at(game, "easy")
    device.send("choice", "pass", settle=False)
    waiting = [*choices]
    with loaded_dice(*dice):
        while device.timers or device.thoughts:
            if device.timers:
                device.step()
            else:
                device.thoughts.popleft()[1]({"choices": waiting})
                waiting = []
    return device


def test_the_last_action_of_a_turn_is_still_on_show_when_the_next_begins():
    held = ("athelas", "elven-rope", "red-arrow", "eomer", "bilbos-song", "last-battle")
    game = give(ring(war(), "hollin"), "candles-of-corpses", *held)
    turn_to(game, SHADOW).dice[FREE] = ()
    game.stack.insert(0, end_turn())
    with loaded_dice(4, 5, 6):
        for choice in ("die:event", "action:play", "card:candles-of-corpses"):
            game.choose(choice)
    device = sit_at(game, "easy")
    assert "Turn 2" in device.text
    assert "The Shadow played Candles of Corpses. +3 Corruption: now 3 of 12." in recap(device)
    assert "Candles of Corpses added 3 Corruption" in device.html.partition("panel-event")[2]
    assert ">+3<" in device.html.partition("wotr-badges")[2]
    assert device.app.overlay.sheet is None, "the hand would hide it all"
    device.decide("card:athelas")
    assert "panel-event" not in device.html


def test_both_halves_of_a_march_are_told_marked_and_framed():
    game = war(at_war="sauron")
    game.dice[SHADOW] = ("army", "event")
    device = against_a_shadow_who(
        turn_to(game, FREE),
        *("die:army", "action:move", "region:moria", "region:hollin", "all"),
        *("region:nurn", "region:gorgoroth", "all"),
    )
    assert "The Shadow moved 2 units to Hollin and 2 units to Gorgoroth." in recap(device)
    assert device.html.count('class="arrow shadow"') == 2
    x, y, wide, high = map(int, re.search(r'data-glance="(.*?)"', device.html)[1].split(","))
    for a, b in (ANCHORS[it] for it in ("moria", "hollin", "nurn", "gorgoroth")):
        assert x < a < x + wide
        assert y < b < y + high


def test_a_card_lost_from_the_hand_is_named():
    game = lay(give(war(), "athelas"), "worn-with-sorrow-and-toil")
    move_on(game, "option:guide", dice=[6, "1"])
    game.choose("hand:free-peoples")
    told = [it.text for it in summary.lines(Position(game, FREE).recent)]
    assert "You lost Athelas from your hand." in told
    assert not any("Athelas" in it.text for it in summary.lines(Position(game, SHADOW).recent))


def test_the_panel_forgets_a_lost_card_when_the_device_changes_hands():
    game = lay(give(war(), "athelas"), "worn-with-sorrow-and-toil")
    move_on(game, "option:guide", dice=[6, "1"]).choose("hand:free-peoples")
    scene = Scene()
    scene.follow(Position(game, FREE), ())
    assert scene.of(events.CardRobbed)
    game.log.clear()
    scene.follow(Position(game, SHADOW), ())
    assert scene.of(events.TileDrawn)
    assert not scene.of(events.CardRobbed)


def at_osgiliath(*choices, dice, held=()):
    game = place(give(field(), *held), "north-ithilien", "5 sauron-regular nazgul")
    place(game, "osgiliath", "2 gondor-regular boromir")
    return fight(game, SHADOW, "north-ithilien", "osgiliath", *choices, dice=dice)


def test_every_modifier_of_a_combat_roll_is_named():
    game = at_osgiliath("card:long-planned-war", dice=[1] * 10, held=["long-planned-war"])
    assert {
        "The Fortification: the attacker needs 6 to hit, not 5.",
        "Desperate Battle: +1 on each die of the Shadow roll.",
        "Desperate Battle: +1 on each die of the Free Peoples re-roll.",
        "Captain of the West: 1 more die for the Free Peoples.",
        "The Shadow rolled 1, 1, 1, 1, 1 (needs 5+): 0 hits.",
    } <= set(sentences(game))


def test_every_modifier_of_a_hunt_roll_is_named():
    game = lay(ring(war(), "moria"), "flocks-of-crebain")
    game.box[FREE] = 1
    move_on(game, "option:yes", "number:1", dice=[1, 1])
    assert {
        "Earlier moves this turn: +1 on each Hunt die.",
        "Flocks of Crebain: +1 on each Hunt die.",
        "A Shadow Stronghold in the region: one Hunt re-roll.",
        "Shadow units in the region: one Hunt re-roll.",
        "The Hunt rolled 1 (needs 4+): 0 successes.",
    } <= set(sentences(game))


def test_a_defender_sees_his_own_odds_in_green_and_is_told_how_to_retreat():
    game = at_osgiliath(dice=[1] * 10)
    assert re.search(r'class="good"><b>\d+%</b> Shadow wins', sit_at(game.copy(), "easy").html)
    game.choose("option:press")
    device = sit_at(game, "easy")
    assert re.search(r'class="good"><b>\d+%</b> Free Peoples hold', device.html)
    assert re.search(r'class="bad"><b>\d+%</b> Shadow wins', device.html)
    assert "To retreat, tap a lit region." in device.text


def test_last_rounds_dice_are_labelled_and_stand_above_the_next_rounds_count():
    attacker = sit_at(at_osgiliath(dice=[1] * 10)).html.split('class="host ')[1]
    assert re.search(r"Round 1: 0 hits on 6 Round 2: 5 dice on 5\+", words(attacker))
    assert attacker.rindex("d6") < attacker.index("Round 2")


@pytest.mark.parametrize("players", [2, 4])
def test_any_stretch_of_a_game_is_grouped_with_nothing_left_out(players):
    game = hornburg.new_game("war-of-the-ring", seed=7, options={"players": players})
    dice, told = random.Random(players), []
    while not game.result and game.decisions < 700:
        game.play(dice.choice(game.answers()))
        fresh = [it for it in game.log if it[0] == game.decisions]
        told += Position(game, game.seats[0], fresh=fresh).fresh
    for start in range(0, len(told), 7):
        stretch = told[start : start + dice.randrange(1, 40)]
        lines = list(summary.lines(stretch))
        grouped = [id(it) for line in lines for it in line.told]
        assert len(grouped) == len(set(grouped))
        left = [it.event for it in stretch if id(it) not in grouped]
        assert all(isinstance(it, events.TurnBegan) or not narrate(it) for it in left)
        assert all(re.fullmatch(r"[A-Z\d+−].*[.!]", it.text) for it in lines)


def covered(spans):
    boxes = {region: labels.piece_edges(region, span) for region, span in spans.items()}
    return {
        (label.region, region)
        for label in labels.placed(spans)
        for region, edges in boxes.items()
        if labels.overlap(label.edges, edges)
    }


def test_no_name_meets_a_piece_at_the_start_and_names_are_drawn_last():
    game = war()
    assert covered(pieces.spans(pieces.stands(game), game.fellowship)) == set()
    html = sit_at(turn_to(game, FREE)).app.page.screen.table()
    layers = re.findall(r'id="wotr-(figures|names|far-names)"', html)
    assert layers == ["figures", "names", "far-names"]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(sorted(REGIONS)), st.integers(11, 35), max_size=60))
def test_a_name_never_meets_the_pieces_of_its_own_region(halves):
    spans = {region: (-half, half) for region, half in halves.items()}
    assert not any(name == region for name, region in covered(spans))


def test_every_figure_has_a_miniature_of_its_own():
    assert len({MINIATURES[it] for it in FIGURES}) == len(FIGURES)


def test_every_stronghold_and_character_has_a_scene_that_can_be_drawn():
    happenings = [
        *(events.Captured(side, it, 2, False) for it in STRONGHOLDS for side in (FREE, SHADOW)),
        *(events.Eliminated(FREE, "dale", (it,)) for it in CHARACTERS if it != GOLLUM),
        *(events.EnteredPlay(it.id, "dale") for it in CHARACTERS.values() if it.extra_die),
    ]
    for event in happenings:
        assert isinstance(event, GREAT_MOMENTS)
        ElementTree.fromstring(picture(cutscenes.moment(event).art()))
    assert cutscenes.moment(events.Captured(SHADOW, "dale", 1, False)) is None
    assert cutscenes.moment(events.CompanionFell("peregrin", True)) is None
    assert set(cutscenes.FINALES) == {(it, side) for it in ENDINGS for side in (FREE, SHADOW)}


@pytest.mark.parametrize(
    ("seats", "title", "aim"),
    [
        ("human,easy", "The Ring Goes South", "Bring the Ring"),
        ("easy,human", "The Shadow Rises", "Capture 10 points"),
        ("human,human", "The Ring Goes South", "The Free Peoples win if"),
    ],
)
def test_the_opening_is_told_for_whoever_is_at_the_device(seats, title, aim):
    screen = Device(f"#/new/war-of-the-ring/standard?seed=1&seats={seats}").app.page.screen
    assert screen.opening().title == title
    assert screen.opening().aim.startswith(aim)


def test_a_lesson_stays_until_what_it_asks_is_done():
    device = Device("#/guide/war-of-the-ring")
    device.tap("next_lesson")
    device.decide("done")
    assert "To move the Fellowship" in device.text
    other = next(it for it in device.sitting.game.dice[FREE] if it != "character")
    device.tap(f"die:{other}")
    device.send("pick", "action:skip")
    while "die.spend" not in device.sitting.game.asking[0]:
        device.decide(device.sitting.game.choices()[-1].id)
    assert "To move the Fellowship" in device.text
    device.tap("die:character")
    device.tap("pick:action:move-fellowship")
    device.tap("confirm")
    assert "To move the Fellowship" not in device.text

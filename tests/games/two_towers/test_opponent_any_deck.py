"""The computer with cards that it knows only through the rules."""

import hornburg
from hornburg.games.two_towers.opponent import moments
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.kernel import question
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.test_opponent import ENTS, KING, STRONG, advice, plays_on
from tests.games.two_towers.test_opponent_foresight import willpower


def test_the_palantir_is_not_used_as_though_the_cards_had_been_seen():
    t = Table("elrond-lore-hero damrod", scenario="the-passage-of-the-marshes", stage=2)
    t.game.players[P1].threat = 40
    t.put("palantir", on="elrond-lore-hero")
    t.encounters("dead-things soft-mires bitter-reek " * 3)
    game = t.open().game
    assert {hornburg.opponent("strong", seed).pick(game) for seed in range(8)} == {"pass"}


def test_an_attachment_whose_use_lies_in_later_rounds_is_played():
    t = Table(KING).fund(1)
    t.hand("staff-of-lebethron")
    assert "staff-of-lebethron" in plays_on(t.open())


def test_a_discount_is_taken_for_the_card_that_it_brings_within_reach():
    t = Table("celeborn haldir-of-lorien-lore-hero")
    t["haldir-of-lorien-lore-hero"].resources = 1
    t.put("o-lorien", on="celeborn")
    t.hand("galadhrim-minstrel")
    assert "galadhrim-minstrel" in plays_on(t.open())


def test_an_event_is_played_for_the_card_that_it_lets_a_hero_pay_for():
    t = Table("eowyn eleanor").fund(3)
    t.hand("a-good-harvest quickbeam")
    assert "quickbeam" in plays_on(t.open())


def test_a_side_quest_is_taken_up_unless_the_last_stage_is_within_reach():
    def current(stage, progress):
        t = Table(KING, scenario="the-passage-of-the-marshes", stage=stage)
        t.quest.progress = progress
        t.put("smeagol")
        t.put("gather-information", "staging")
        return advice(t.phase("quest"))

    assert current(2, 0) == "Gather Information"
    assert current(3, 21) != "Gather Information"


def test_a_hero_who_quests_without_exhausting_goes_even_with_an_enemy_engaged():
    t = Table("glorfindel-spirit-hero", phase="quest")
    t.put("light-of-valinor", on="glorfindel-spirit-hero")
    t.put("ugluks-uruk-hai", "engaged")
    t.put("uruk-hai-fighter", "engaged")
    assert willpower(t) >= 3 and t["glorfindel-spirit-hero"].committed


def test_beorn_is_counted_on_to_meet_every_attack_so_the_rest_can_quest():
    t = Table("beorn-tactics-hero eowyn beravor", phase="quest")
    for name in ("snaga", "snaga", "isengard-uruk"):
        t.put(name, "engaged")
    t.put("banks-of-entwash")
    plays_on(t.do(rounds.ask_commit(P1, ())))
    assert t["eowyn"].committed and not t["beorn-tactics-hero"].committed


@question(
    "test.bargain",
    options=lambda game, seat: [("more", it) for it in range(60)],
    prompt="",
    label=lambda *args: "",
)
def bargain(game, seat, answer):
    game.then(do.reduce_threat(answer[1] // 10))


@question(
    "test.circle",
    options=lambda game, seat: [("again",), ("enough",)],
    prompt="",
    label=lambda *args: "",
)
def circle(game, seat, answer):
    game.then(*[circle(seat)] * (answer == ("again",)))


def test_an_unknown_question_is_answered_by_what_its_answers_do():
    t = plays_on(Table(ENTS).do(bargain(P1)))
    assert t.threat() == Table(ENTS).threat() - 5


def test_a_question_that_can_be_asked_for_ever_is_left_in_the_end():
    t = Table(ENTS).do(circle(P1))
    assert STRONG.pick(t.game) == "enough"
    t.game.decisions = 1000 * t.game.turn
    assert moments.overrun(t.game) and plays_on(t).asking == "test.idle"


def test_dain_stays_ready_while_he_lends_more_than_he_would_bring():
    t = Table("dain-ironfoot-leadership-hero ori gloin", phase="quest")
    t.put("longbeard-elder")
    t.put("banks-of-entwash")
    t.put("banks-of-entwash")
    willpower(t)
    assert t["ori"].committed and not t["dain-ironfoot-leadership-hero"].committed

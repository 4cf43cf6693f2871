"""Blunders that the computer once made with the retail starter decks, alone or as a partner."""

from hornburg.games.two_towers.opponent.combat_model import wounding
from hornburg.games.two_towers.opponent.enemies import Enemies
from hornburg.games.two_towers.opponent.forces import forces_of
from hornburg.games.two_towers.opponent.viewpoint import STYLES, Viewpoint
from hornburg.games.two_towers.rules import rounds
from tests.games.two_towers.kit import P1, P2, Table
from tests.games.two_towers.test_opponent import ENTS, KING, advice, plays_on

GONDOR = "prince-imrahil-leadership-hero boromir-leadership-hero mablung-tactics-hero"
DWARVES = "dain-ironfoot-leadership-hero bifur-lore-hero ori"
ROHAN = "eomer-tactics-hero hirgon lothiriel"


def forces(t):
    return forces_of(t.game, Viewpoint(t.game, P1, STYLES["strong"]))


def test_gandalf_is_not_kept_for_an_event_that_could_never_bring_him_in():
    t = Table("hirgon")
    t["hirgon"].resources = 7
    t.put("plains-of-rohan")
    t.deck("westfold-lancer guthlaf westfold-outrider " * 3)
    t.hand("gandalf-ally a-very-good-tale")
    assert advice(t.open()) == "Play Gandalf"


def test_a_partner_is_not_handed_the_resource_that_would_have_bought_an_ally():
    t = Table(GONDOR, DWARVES)
    t["prince-imrahil-leadership-hero"].resources = t["boromir-leadership-hero"].resources = 1
    t.hand("soldier-of-gondor")
    t.deck("feint " * 6)
    t.hand("dori-lore-ally miner-of-the-iron-hills erebor-hammersmith", P2)
    assert "soldier-of-gondor" in plays_on(t.open())


def test_a_bonus_that_needs_a_resource_is_not_lost_for_good_with_the_last_one():
    def worth(resources):
        t = Table(GONDOR)
        t["boromir-leadership-hero"].resources = resources
        t.put("visionary-leadership", on="boromir-leadership-hero")
        t.put("envoy-of-pelargir")
        found = forces(t)
        return found.worth, sum(it.willpower + it.attack for it in found.fighters)

    assert worth(0)[0] == worth(1)[0] and worth(0)[1] < worth(1)[1]


def test_an_attachment_with_a_trigger_stays_with_the_deck_that_can_set_it_off():
    t = Table("prince-imrahil-leadership-hero", "boromir-leadership-hero")
    t["prince-imrahil-leadership-hero"].resources = 1
    t.put("gondorian-shield", on="boromir-leadership-hero", seat=P2)
    t.hand("heir-of-mardil")
    assert t[plays_on(t.open())["heir-of-mardil"].host].holder == P1


def test_a_hero_who_only_may_be_readied_is_not_counted_on_to_defend():
    t = Table("celeborn", phase="quest")
    t["aragorn-fellowship"].resources, t["celeborn"].damage = 0, 3
    t.put("wingfoot", on="aragorn-fellowship")
    t.put("ugluk", "engaged")
    t.encounters("the-wold " * 40)
    t.do(rounds.in_player_order("commit"))
    assert not plays_on(t)["aragorn-fellowship"].committed


def test_the_muster_of_rohan_is_played_for_the_round_that_it_lasts():
    t = Table(ROHAN).fund(2)
    t.put("uruk-hai-fighter", "engaged")
    t.put("banks-of-entwash")
    t.deck("westfold-lancer eomund escort-from-edoras riddermark-knight " * 3)
    t.hand("the-muster-of-rohan")
    assert advice(t.open()) == "Play The Muster of Rohan"


def test_an_icon_is_not_borrowed_with_nothing_to_buy():
    t = Table(DWARVES).fund(2)
    t.put("narvis-belt", on="dain-ironfoot-leadership-hero")
    assert not plays_on(t.open())["narvis-belt"].exhausted


def test_a_ready_healer_mends_nothing_once_the_last_moment_for_it_has_come():
    def promise(enemies_done):
        t = Table(KING, phase="combat")
        t["theoden"].damage, t.game.enemies_done = 3, enemies_done
        healer = t.put("daughter-of-the-nimrodel")
        ready, healer.exhausted = forces(t).health, True
        return ready - forces(t).health

    assert promise(False) > promise(True) == 0


def test_a_plan_makes_nearly_as_much_of_a_token_on_shelob_as_the_judge_does():
    t = Table(ENTS, scenario="shelobs-lair", stage=3, phase="combat")
    shelob, game = t.put("shelob", "engaged", resources=2), t.game
    view = Viewpoint(game, P1, STYLES["strong"])
    planned = wounding(Enemies(game, view, forces(t).fighters).foe(shelob, P1), 1)
    before, shelob.resources = view.aims.standing(game), 1
    assert 2 * planned > view.aims.standing(game) - before >= planned

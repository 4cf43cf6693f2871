"""The player cards of Haradrim."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, covers, fight, table


@covers("the-storm-comes")
def test_the_storm_frees_each_rounds_first_ally_and_is_won_once():
    t = table("gloin")
    for _ in range(2):
        t.do(do.progress(t.put("the-storm-comes").uid, 9))
    assert t.names("victory") == t.names("discard") == ["the-storm-comes"]
    assert not t.play("gondorian-spearman").can_play("gondorian-spearman")


@covers("wait-no-longer")
def test_wait_no_longer_trades_a_reveal_for_an_enemy():
    t = table()
    t.hand("wait-no-longer")
    t.encounters(f"snaga {BLANK} {BLANK} {BLANK} {BLANK}")
    t.phase("quest", "wait-no-longer", "done")
    assert (t.names("engaged"), t.names("staging")) == (["snaga"], [])


@covers("steward-of-orthanc")
def test_stewards_doom_one_event_a_round():
    t = fight()
    t.put("steward-of-orthanc")
    t.put("steward-of-orthanc")
    t.play("feint", "steward-of-orthanc")
    assert (t.threat(), len(t.names("hand")), t.asking) == (26, 1, "test.idle")


@covers("oath-of-eorl")
def test_the_oath_strikes_first():
    t = fight("gimli-hero dunhere damrod", enemy="uruk-hai-fighter")
    t.hand("oath-of-eorl")
    t.phase(
        "combat",
        "oath-of-eorl",
        "uruk-hai-fighter",
        "gimli-hero",
        "dunhere",
        "aragorn-fellowship",
        "done",
    )
    assert not find(t.game, "enemy|damaged")

"""The player cards of The Hobbit."""

from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import covers, fight, table


@covers("beorn-tactics-hero")
def test_beorn_is_immune_but_his_pool_is_not():
    t = fight("beorn-tactics-hero gloin")
    assert t.play("for-gondor").value("beorn-tactics-hero", "attack") == 5
    t.use(t.put("errand-rider"), "gloin", "beorn-tactics-hero").attacked(
        "snaga", "beorn-tactics-hero"
    )
    assert (
        t.pools("beorn-tactics-hero"),
        t["beorn-tactics-hero"].exhausted,
        t["beorn-tactics-hero"].damage,
    ) == ([6], False, 2)


@covers("cram")
def test_cram_readies_the_hero_that_it_was_on():
    t = table().do(do.exhaust("gloin"))
    assert not t.use(t.put("cram", on="gloin"))["gloin"].exhausted


@covers("late-adventurer")
def test_a_late_adventurer_joins_after_staging():
    t = table().at("staged").play("late-adventurer", "gloin").go_on()
    assert (t.quest.progress, t["gloin"].exhausted) == (2, True)


@covers("thrors-key")
def test_the_key_blanks_a_location():
    t = table()
    t.put("thrors-key", on="gloin")
    t.reveal("eastemnet", "use").phase("travel", "eastemnet")
    assert (t.game.pursuit, t.do(do.progress("active", 3)).asking) == (20, "test.idle")

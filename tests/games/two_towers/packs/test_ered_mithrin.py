"""The player cards of Ered Mithrin."""

from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import P2, covers, table


@covers("bard-son-of-brand")
def test_bard_pays_for_items_and_saves_attachments():
    t = table("bard-son-of-brand gloin")
    t.discards("arod")
    t.play("dwarven-axe", "gloin")
    assert t.hurt("gloin", 9, "bard-son-of-brand").names("hand") == ["dwarven-axe"]


@covers("glamdring-lore-attachment")
def test_glamdring_waits_on_its_guard():
    t = table()
    t.encounters("rest-by-night oliphaunt snaga")
    sword = t.play("glamdring-lore-attachment")["glamdring-lore-attachment"]
    assert (sword.host, t.value("snaga", "attack"), t.names("staging")) == (
        t["snaga"].uid,
        3,
        ["snaga"],
    )
    assert t.hurt("snaga", 3, "damrod").value("damrod", "attack") == 4
    t.attack(t.put("snaga", "engaged"), "damrod").pick("glamdring-lore-attachment")
    assert len(t.names("hand")) == 1


@covers("wild-stallion")
def test_the_stallion_becomes_an_attachment():
    t = table()
    guard = t.put("guard-of-the-citadel")
    t.use(t.put("wild-stallion"))
    assert (t.stats(guard), find(t.game, "your ally"), find(t.game, "Mount attachment")) == (
        (2, 2, 1),
        [guard],
        [t["wild-stallion"]],
    )


@covers("outmatched")
def test_outmatched_readies_whoever_defends():
    t = table().play("outmatched").engage("oliphaunt").engage("snaga")
    assert t["outmatched"].host == t["snaga"].uid
    assert not t.attacked("snaga", "gimli-hero", "use")["gimli-hero"].exhausted


@covers("reforged")
def test_reforged_plays_an_item_for_its_printed_cost():
    t = table("dunhere", "gloin")
    t.discards("citadel-plate", P2)
    t.play("reforged", "dunhere")
    assert (t.value("dunhere", "hit_points"), t.pools("dunhere")) == (8, [1])

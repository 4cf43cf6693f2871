"""The player cards of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, covers, fight, table


@covers("frodo-baggins-spirit-hero")
def test_frodo_takes_threat_for_damage_once_a_phase():
    t = fight("frodo-baggins-spirit-hero").attacked(
        "snaga", "none", "frodo-baggins-spirit-hero", "use"
    )
    assert (t.threat(), t["frodo-baggins-spirit-hero"].damage) == (28, 0)
    assert t.hurt("frodo-baggins-spirit-hero", 1)["frodo-baggins-spirit-hero"].damage == 1


@covers("song-of-travel")
def test_a_gained_icon_is_a_match_but_is_not_printed():
    t = table("gloin").play("song-of-travel", "gloin").finish()
    assert (
        t.can_play("wandering-took")
        and find(t.game, "hero sphere:spirit")
        and not find(t.game, "spirit hero")
    )


@covers("gildors-counsel")
def test_gildors_counsel_spares_one_card_but_not_the_last():
    for heroes in (("damrod",), ("damrod", "gloin")):
        t = table(*heroes)
        assert not t.at("committed").can_play("gildors-counsel")
        t.encounters(f"{BLANK} {BLANK}")
        t.at("quest-begins").play("gildors-counsel").go_on(*["done"] * len(heroes))
        assert t.names("staging") == [BLANK]


@covers("song-of-mocking")
def test_the_mocker_takes_the_damage():
    t = fight()
    t.use(t.put("song-of-mocking", on="gimli-hero"), "dunhere").attacked("snaga", "dunhere")
    assert (t["gimli-hero"].damage, t["dunhere"].damage) == (2, 0)


@covers("eagles-of-the-misty-mountains")
def test_a_fallen_eagle_lies_face_down_under_the_flock():
    t = table()
    flock = t.put("eagles-of-the-misty-mountains")
    t.hurt(t.put("eagles-of-the-misty-mountains"), 9, "use")
    assert (t.stats(flock), find(t.game, "Eagle")) == ((2, 3, 3), [flock])

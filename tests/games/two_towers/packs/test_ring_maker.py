"""The player cards of The Ring-maker."""

from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import P1, P2, Table, covers, table


@covers("keys-of-orthanc")
def test_the_keys_profit_from_any_doomed():
    t = table()
    t.put("keys-of-orthanc", on="gloin")
    assert t.do(do.raise_threat(1)).asking == "test.idle"
    assert t.reveal("creeping-marshes", "use").pools("gloin") == [6]


@covers("deep-knowledge")
def test_deep_knowledge_dooms_everyone():
    t = table("damrod", "gloin").play("deep-knowledge")
    assert [(t.threat(it), len(t.names("hand", it))) for it in (P1, P2)] == [(27, 2)] * 2


@covers("greyflood-wanderer")
def test_the_wanderer_explores_only_if_doomed():
    t = table()
    t.put("eastemnet")
    assert (t.play("greyflood-wanderer", "option:1").offers("use"), t.threat()) == (False, 25)
    assert (
        t.fund().play("greyflood-wanderer", "Doomed 2", "use")["eastemnet"].progress,
        t.threat(),
    ) == (1, 27)


@covers("haldir-of-lorien-lore-hero")
def test_haldir_shoots_unless_you_engaged_this_round():
    t = table("haldir-of-lorien-lore-hero", phase="combat")
    far = t.put("snaga")
    assert not t.engage("uruk-hai-fighter").can_use("haldir-of-lorien-lore-hero")
    assert t.end_round().use("haldir-of-lorien-lore-hero")[far].damage == 2


@covers("o-lorien")
def test_o_lorien_cheapens_one_silvan_to_a_minimum():
    t = table()
    t.use(t.put("o-lorien", on="gloin"))
    assert [t.cost(it) for it in ("silverlode-archer", "henamarth-riversong", "beorn")] == [2, 1, 6]
    assert t.play("silverlode-archer").cost("silverlode-archer") == 3


@covers("follow-me")
def test_follow_me_takes_the_token_and_the_fellowship_hero():
    t = table("eowyn", "gloin").play("follow-me", seat=P2)
    assert (t.game.first, t["aragorn-fellowship"].holder, len(t.names("hand", P2))) == (P2, P2, 1)


@covers("ride-them-down")
def test_progress_rides_an_enemy_down_after_the_active_location():
    t = table(phase="quest")
    t.put("snaga")
    t.put("plains-of-rohan", "active", progress=3)
    t.play("ride-them-down").quest_with("gimli-hero gloin")
    assert (t["snaga"].damage, t.quest.progress, t.names("active")) == (2, 0, [])


@covers("treebeard-neutral-ally")
def test_treebeard_saves_up_for_ents():
    t = Table("gloin")
    t.put("treebeard-neutral-ally", resources=3)
    t.phase("resource").game.phase = "planning"
    assert t.play("quickbeam", "pass").pools("treebeard-neutral-ally") == [2]
    assert not t.use("treebeard-neutral-ally")["quickbeam"].exhausted

"""The player cards of The Return of the King."""

from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import P1, P2, covers, table


@covers("frodo-mountain-of-fire")
def test_frodo_turns_the_ring_into_a_resource():
    t = table(scenario="shelobs-lair", ring_bearer="frodo-mountain-of-fire").use(
        "frodo-mountain-of-fire", "gloin"
    )
    assert (t.pools("gloin"), t["the-one-ring"].exhausted) == ([6], True)


@covers("prince-imrahil-spirit-ally")
def test_imrahil_steps_up_as_the_last_hero_falls():
    t = table("gloin", "eowyn")
    t.put("prince-imrahil-spirit-ally", seat=P2)
    assert t.hurt("eowyn", 9).game.order == (P1, P2)
    assert t.do(do.modify("prince-imrahil-spirit-ally", "round", blank=1)).game.order == (P1,)


@covers("orc-disguise")
def test_the_disguise_fools_orcs():
    t = table(scenario="shelobs-lair").at_threat(48)
    t.put("orc-disguise", on="frodo-land-of-shadow")
    orc = t.put("snaga")
    assert (rounds.closing_in(t.game, P1), t.value(orc, "engagement")) == ([], 44)
    assert t.do(do.engage(orc.uid), picks=["use"]).has(orc, "spares_player_1")

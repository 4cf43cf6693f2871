"""Effects, words and triggers for player cards, each apart from any card that uses it."""

import pytest

from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.uses import use_of
from tests import contract
from tests.games.two_towers.kit import BLANK, P1, P2, fight, table


def heard(t, trigger, *steps, picks=()):
    """The amounts with which these steps announce a trigger, as resources on Damrod."""
    before = t["damrod"].resources
    t.do(
        do.each_time(trigger, "round", do.add_resources("damrod", do.plus(do.THAT_MUCH, 10))),
        *steps,
        picks=picks,
    ).finish()
    return t["damrod"].resources - before


@pytest.mark.parametrize(
    ("trigger", "steps", "total"),
    [
        ("readied", (do.exhaust("gloin"), do.ready("gloin")), 10),
        ("readied", (do.exhaust("gloin"), rounds.refresh()), 10),
        ("threat-raised", (do.raise_threat(3),), 13),
        ("doomed", (do.doomed(2),), 12),
        ("milled", (do.discard_from_deck(2),), 20),
        ("shed", (do.draw(), do.discard_cards(1)), 10),
        ("uncommitted", (do.commit("gloin"), do.uncommit("gloin")), 10),
        ("committed", (do.commit("gloin", True),), 11),
        ("attacked", (do.strike("aragorn-fellowship", "snaga"),), 12),
        ("slew", (do.modify("gloin", "phase", attack=4), do.strike("gloin", "snaga")), 12),
        ("slain", (do.modify("gloin", "phase", attack=4), do.strike("gloin", "snaga")), 10),
        ("engaged", (do.to_staging("snaga"), do.engage("snaga", True)), 11),
        ("all-committed", (rounds.moment("all-committed"),), 10),
        ("threat-from-quest", (do.to_staging("snaga"), rounds.resolve_quest()), 11),
    ],
)
def test_a_trigger_is_announced_with_its_amount(trigger, steps, total):
    t = fight()
    t.game.phase = "quest"
    assert heard(t, trigger, *steps) == total


def test_a_defence_tells_of_its_shadow_and_its_damage():
    for trigger, total in (("withstood", 12), ("strengthened", 10)):
        t = fight()
        t.encounters("plains-of-rohan")
        assert heard(t, trigger, do.attack_you("snaga"), picks=["gimli-hero"]) == total


def test_moved_resources_are_gained_but_not_added():
    for trigger, drawn in (("resources-gained", 1), ("resources-added", 0)):
        t = table().do(
            do.when_next(trigger, "phase", do.draw()),
            do.transfer("gloin", "dunhere"),
            picks=["number:3"],
        )
        assert (len(t.names("hand")), t.pools("gloin dunhere")) == (drawn, [2, 8])


def test_nothing_is_moved_to_a_player_who_cannot_gain():
    t = table(scenario="the-road-to-isengard").do(do.transfer("gloin", "dunhere", 1))
    assert t.pools("gloin dunhere") == [5, 5]


def test_a_waiting_effect_picks_its_trigger_and_lapses():
    t = table().do(do.when_next("added", "phase", do.damage("it", 2), when="it enemy"))
    t.reveal(BLANK).reveal("snaga").reveal("oliphaunt")
    assert (t["snaga"].damage, t["oliphaunt"].damage) == (2, 0)
    assert not t.do(do.each_time("added", "phase", do.draw())).end_phase().game.delayed


def test_a_bonus_for_the_next_attack_is_used_once():
    t = fight(enemy="oliphaunt").do(do.for_each("gloin", do.on_its_next_attack(2)))
    t.do(
        do.strike("damrod", "oliphaunt"),
        do.strike("gloin", "oliphaunt"),
        do.strike("gloin", "oliphaunt"),
    )
    assert t["oliphaunt"].damage == 2


def test_a_players_attack_can_have_an_afterwards_even_if_it_kills():
    t = fight().do(
        do.strike(
            "gloin",
            "snaga",
            False,
            do.modify("gloin", "attack", attack=5),
            do.if_it_slays(do.draw()),
            do.after_this_attack(do.draw(2)),
        )
    )
    assert (len(t.names("hand")), t.game.attacks) == (3, [])


def test_the_group_pays_from_any_pools_of_a_sphere():
    t = table("gimli-hero gloin", "merry").do(
        do.pay(3, "tactics", as_a_group=True), picks=["merry", "merry", "gimli-hero"]
    )
    assert t.pools("gimli-hero merry gloin") == [4, 3, 5]


def test_a_search_takes_several_cards_or_none_and_shuffles():
    t = table()
    t.deck("feint arod quick-strike beorn feint")
    t.do(do.fetch(4, "event", most=do.ANY_NUMBER))
    assert t.labels == ["Quick Strike", "Feint", "None"]
    assert sorted(t.pick("feint", "quick-strike").names("hand")) == ["feint", "quick-strike"]
    assert not t.game.known.keys() & set(t.game.deck(P1))


def test_a_second_copy_of_a_unique_ally_goes_back_into_the_deck():
    t = table()
    t.deck("beorn beorn")
    t.do(do.search_top(2, "ally", do.put_into_play("it"), most=2), picks=["beorn", "beorn"])
    assert (t.names("area").count("beorn"), t.names("deck").count("beorn"), t.names("limbo")) == (
        1,
        1,
        [],
    )


def test_a_look_is_private_and_so_is_the_question_that_follows():
    t = table("gloin", "eowyn")
    t.deck("feint arod beorn")
    t.do(do.look_at_top(3, do.may("move-to-bottom", do.to_bottom("it")), do.rearrange("$seen")))
    assert t.game.asks_secret
    contract.check_secrets_are_kept(t.game, P2)
    t.pick("bottom", "beorn")
    assert (t.names("deck")[-2:], t.names("deck")[0]) == (["arod", "beorn"], "feint")
    assert "feint" not in str(t.game.view(P2))


def test_a_cancelled_attack_deals_nothing():
    t = fight().do(
        do.when_next("defender-declared", "phase", do.to_staging("foe"), do.cancel_attack())
    )
    assert (t.attacked("snaga", "gloin")["gloin"].damage, t["snaga"].zone, t.game.attacks) == (
        0,
        "staging",
        [],
    )


def test_extra_defenders_are_counted():
    t = (
        fight()
        .do(do.modify_all("you", "phase", extra_defenders=1))
        .attacked("snaga", "gimli-hero", "dunhere")
    )
    assert t.asking == "test.idle" and not find(t.game, "damaged")


def test_raiders_attack_the_staging_area_together_but_dunhere_alone():
    t = table().do(do.modify("gloin|damrod", "phase", raids_staging=1))
    t.do(rounds.player_attacks(P1), picks=[t.put("snaga"), "gloin"])
    assert t.labels == ["Attack", "Damrod"]


def test_anyone_may_attack_an_exposed_enemy_or_one_that_an_effect_offers():
    t = table()
    t.put("snaga")
    assert (
        t.do(do.declare_attack("snaga", True), picks=["gloin", "damrod", "done"]).names("staging")
        == []
    )
    t.do(do.modify(t.put("oliphaunt").uid, "phase", exposed=1))
    assert t.attack("oliphaunt", "gimli-hero", "aragorn-fellowship")["oliphaunt"].damage == 3


def test_an_enemy_can_ignore_one_player_only():
    t = table("gloin", "eowyn").at_threat(45).at_threat(45, P2)
    t.do(
        do.modify_against_you(t.put("snaga").uid, "round", no_checks=1), rounds.engagement_checks()
    )
    assert t["snaga"].holder == P2
    assert (
        t.do(do.modify_against_you("snaga", "round", cannot_engage=1), do.engage("snaga"))[
            "snaga"
        ].holder
        == P2
    )


def test_a_lent_hero_keeps_its_lender_in_the_game():
    t = table("gloin", "eowyn").do(do.take_control("eowyn"))
    assert t.game.order == (P1, P2) and t.hurt("eowyn", 9).game.order == (P1,)


def test_a_card_is_remembered_as_it_left_play():
    t = (
        fight()
        .do(do.modify("gloin", "phase", trait="Rohan"))
        .attacked("snaga", "gloin", shadow="oliphaunt")
        .finish()
    )
    assert find(t.game, "discard was:Rohan left-defending") and not find(t.game, "discard Rohan")
    assert not find(t.end_phase().game, "discard was:Rohan")


def test_damage_that_is_a_cost_cannot_be_cancelled():
    t = table("treebeard")
    t.put("honour-guard")
    assert (t.use("treebeard")["treebeard"].damage, t.offers("honour-guard")) == (1, False)


def test_states_that_override_a_number():
    t = table().do(
        do.modify("gloin", "phase", willpower=-1),
        do.modify("gloin", "phase", firm_willpower=1, willpower=2),
    )
    t.do(do.modify(t.put("eastemnet").uid, "phase", zero_threat=1, one_quest_point=1))
    assert (
        t.value("gloin", "willpower"),
        t.value("eastemnet", "threat"),
        t.value("eastemnet", "quest_points"),
    ) == (4, 0, 1)


def test_open_shadows_are_seen_by_all():
    t = fight().do(do.modify_all("you", "phase", open_shadows=1), do.deal_shadow("snaga"))
    assert t.game.known[t["snaga"].shadows[0]] == (P1,)


def test_a_player_card_cannot_displace_an_immune_active_location():
    t = table()
    t.put("orthanc", "active")
    t.put("eastemnet")
    source = t.put("arod", on="gloin").uid
    assert t.do(("tt.frame", source, P1, -1, -1, 0, ""), do.travel_to("eastemnet")).names(
        "active"
    ) == ["orthanc"]
    assert t.do(do.travel_to("eastemnet")).names("active") == ["eastemnet"] and t.game.pursuit == 20


@pytest.mark.parametrize(
    ("fact", "worth"),
    [
        (do.two_uniques("Dwarf", "Noble"), 1),
        (do.two_uniques("Rohan", "Rohan"), 0),
        (do.different("your hero", "sphere"), 5),
        (do.depending("hero trait-of:snaga", 7, 3), 3),
        (do.count("hero trait-of:gloin non-gloin"), 2),
        (do.count("hero value:attack>2"), 1),
        (do.count("hero printed:cost<9"), 2),
        (do.least(4, do.divided(do.THREAT, 10)), 2),
        (do.DWARVES, 2),
    ],
)
def test_amounts_and_words(fact, worth):
    assert work_out(fight().game, fact) == worth


def test_asking_what_happened_without_remembering_it_is_an_error():
    with pytest.raises(ValueError, match="remembers"):
        work_out(table().game, do.happened("travelled", "round"))


@pytest.mark.parametrize(
    ("steps", "cost", "phase", "use"),
    [
        ((do.modify("this", "phase", willpower=1),), (), "", "quest self"),
        (
            (do.choose("which-enemy", "enemy", do.modify("it", "phase", defense=-1)),),
            (),
            "",
            "attack",
        ),
        ((do.draw(),), (do.exhaust("this"),), "", "spare"),
        ((do.draw(),), (), "", "planning"),
        ((do.draw(),), (), "refresh", "refresh"),
        ((do.ready("host"),), (), "quest", "quest"),
    ],
)
def test_where_an_action_stops_follows_from_its_steps(steps, cost, phase, use):
    assert use_of(steps, cost, phase) == use

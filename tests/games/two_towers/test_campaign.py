"""Campaign mode. Games are really set up, and then arranged to end as each test needs."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.campaign import NOBODY, Earned, Past
from hornburg.kernel.errors import BadData, BadSetUp, IllegalChoice, NewerData
from tests.games.two_towers.kit import P1, P2, Table, covers

ENTS, ROHAN = ["treebeard", "merry", "pippin"], ["faramir-hero", "theoden", "sam-gamgee"]


def fresh(players=1, **options):
    return campaign.start("ours", READY_MADE[:players], "Our saga", **options)


def at(part, players=1, **options):
    log = fresh(players, past=Past([ENTS, ROHAN][:players]), **options)
    log.part = part
    return log


def begin(log, *picks):
    """The next game at its first planning turn."""
    scenario, options = campaign.next_game(log)
    t = Table.started(scenario, **options).pick(*picks)
    while t.game.phase == "setup":
        t.game.play(t.game.answers()[0])
    return t


def end(log, t, won=True, sitting=None):
    if t.game.result is None:
        t.do(do.win() if won else do.lose("threat"))
    outcome = hornburg.load(hornburg.save(t.game)).view(None)["table"]["campaign"]
    return campaign.record(log, sitting or f"game-{len(log.games)}", outcome)


def reloaded(log):
    again = campaign.read(json.dumps(campaign.write(log)))
    assert again == log
    return again


def fielding(log, *heroes):
    codes = [tuple(CARDS[it].code for it in names.split()) for names in heroes]
    decks = [deck._replace(heroes=it) for deck, it in zip(log.decks, codes, strict=True)]
    return campaign.with_decks(log, decks)


def pool(log):
    return [it.card for it in log.pool]


@covers("part-7", "part-8", "part-9", "part-10", "part-11", "part-12")
def test_one_campaign_through_all_six_parts():
    log = fresh(2)
    log = reloaded(end(log, begin(log), won=False))
    assert (log.part, log.members[0].heroes, log.score) == (7, [], 0)

    log = end(log, begin(log, "pippin", "sam-gamgee"))
    assert campaign.problems(log) == ["The last part's resolution is still to be chosen."]
    log = campaign.decide(reloaded(log), "skill:forewarned:aragorn-fellowship")
    log = reloaded(campaign.decide(log, "skill:intimidation:theoden"))
    assert [it.heroes for it in log.members] == [ENTS, ROHAN], "the captives are free again"

    log = fielding(log, "treebeard legolas-hero beravor", "faramir-hero theoden sam-gamgee")
    t = begin(log, "Poisoned")
    assert (t.threat(), t["forewarned"].host) == (13 + 9 + 10, t.game.fellowship)
    log = reloaded(end(log, t.do(do.damage("theoden", 9)).finish()))
    assert (log.fallen, pool(log)) == (
        ["theoden"],
        ["forewarned", "poisoned-counsels", "poisoned-counsels"],
    )

    stubborn = fielding(log, "treebeard legolas-hero beravor", "faramir-hero theoden sam-gamgee")
    assert "Théoden has fallen" in campaign.problems(stubborn)[0]
    log = fielding(log, "treebeard merry beravor", "faramir-hero eowyn sam-gamgee")
    assert campaign.penalties(log) == [2, 2], "one hero swapped, and one replaced"
    t = begin(log)
    assert (t.threat(), "intimidation" in t) == (13 + 6 + 10 + 2, False)
    assert "sarumans-voice" in t.names("encounter-deck")
    assert "poisoned-counsels" in t.names("deck", P2)
    log = reloaded(end(log, t.do(do.discard("your hand"), seat=P2)))
    assert pool(log)[-2:] == ["sarumans-voice", "palantir-of-orthanc"]

    log = fielding(log, "aragorn-leadership merry pippin", "faramir-hero eowyn sam-gamgee")
    t = begin(log)
    assert (campaign.penalties(log), t["forewarned"].host) == ([2, 2], t["aragorn-leadership"].uid)
    assert t.game.names.count("the-searching-eye") == 2
    assert not {"poisoned-counsels", "sarumans-voice"} & set(t.game.names)
    log = reloaded(campaign.decide(campaign.decide(reloaded(end(log, t)), "eye"), "penalty"))
    assert campaign.penalties(log) == [2, 4]

    t = begin(log, "gains a resource", "Brace")
    assert (t["merry"].resources, t["eowyn"].resources) == (2, 1)
    t.pile("under:the-black-gate", "oliphaunt")
    log = reloaded(end(log, t))
    assert (log.black_gate, log.pool[-1]) == (["oliphaunt"], Earned("brace-of-coneys", 1))

    t = begin(log)
    assert t["a-heavy-burden"].host == t.game.fellowship
    owned = set(zip(t.game.names, t.game.owners, strict=True))
    assert {("the-searching-eye", P1), ("brace-of-coneys", P2)} <= owned
    assert ("the-searching-eye", P2) not in owned
    log = reloaded(end(log, t))
    assert (log.next_part, pool(log)[-1], len(log.games)) == (None, "a-heavy-burden", 7)
    assert log.score == sum(it.score for it in log.games[1:]) > 0
    with pytest.raises(BadSetUp, match="reached the end"):
        campaign.next_game(log)


def test_a_result_is_recorded_exactly_once():
    log = at(8)
    lost, won, twin = begin(log), begin(log), begin(log)
    log = end(end(log, lost, won=False, sitting="a"), lost, won=False, sitting="a")
    log = end(log, won, sitting="b")
    assert end(log, won, sitting="b") == end(log, twin, sitting="c") == log
    assert [(it.sitting, it.score is None) for it in log.games] == [("a", True), ("b", False)]
    other = campaign.start("theirs", READY_MADE[:1])
    assert end(other, begin(fresh())) == other
    assert campaign.record(log, "d", None) == log


@covers("gandalfs-delay")
def test_a_log_of_the_first_six_parts_is_taken_over():
    past = Past(
        [["aragorn-leadership", "merry", "pippin"], ["gloin", "theoden", "sam-gamgee"]],
        penalties=[1, 1],
        fallen=["gloin"],
        captives=["merry", "theoden"],
        pool=[
            Earned("mr-underhill", 0, "Frodo Baggins"),
            Earned("noble-hero", 0, "Aragorn"),
            Earned("valiant-warrior", 1, "Glóin"),
            Earned("gandalfs-delay"),
            Earned("grievous-wound"),
            Earned("ill-fate"),
            Earned("sting", 1),
            Earned("lorien-rope", 1),
            Earned("ho-tom-bombadil", 1),
        ],
    )
    log = reloaded(fresh(2, past=past))
    assert campaign.penalties(log) == [2, 2], "Aragorn is replaced free, and Glóin is not"
    scenario, options = campaign.next_game(log)
    t = Table.started(scenario, **options).pick("treebeard", "mulligan", "keep")
    assert (t.names("captive"), t["noble-hero"].host) == (["merry", "theoden"], t.game.fellowship)
    assert (t["lorien-rope"].holder, t["grievous-wound"].zone) == (P1, "staging")
    assert ("ho-tom-bombadil" in t.names("hand"), len(t.names("hand"))) == (True, 6 + 1 + 1)
    assert "ill-fate" in t.names("encounter-deck")
    assert "sting" in t.names("deck", P2) + t.names("hand", P2)
    assert not {"mr-underhill", "valiant-warrior", "gandalfs-delay"} & set(t.game.names)
    assert (
        "is a captive"
        in campaign.problems(fielding(log, "treebeard thalin pippin", " ".join(ROHAN)))[0]
    )

    log.part, log.captives = 10, []
    scenario, options = campaign.next_game(log)
    t = Table.started(scenario, **options).pick("merry")
    assert len(t.names("hand", P2)) == 5


def test_a_fallen_aragorn_returns_at_a_price():
    log = fresh(
        past=Past([["aragorn-leadership", "merry", "pippin"]], fallen=["aragorn-leadership"])
    )
    assert (log.fallen, campaign.penalties(log), campaign.problems(log)) == ([], [1], [])


@pytest.mark.parametrize(
    ("first", "second", "penalty", "problem"),
    [
        ("treebeard merry theoden", "faramir-hero pippin sam-gamgee", 0, ""),
        ("treebeard merry eowyn", "faramir-hero theoden gloin", 2, ""),
        ("treebeard thalin eowyn", "faramir-hero theoden sam-gamgee", 2, "only one hero"),
        ("treebeard merry", "faramir-hero theoden sam-gamgee", 1, "not simply left out"),
    ],
)
def test_hero_changes(first, second, penalty, problem):
    log = fielding(at(9, 2), first, second)
    assert campaign.penalties(log) == [penalty] * 2
    assert problem in "".join(campaign.problems(log))
    assert bool(problem) == bool(campaign.problems(log))
    log.part = 10
    assert (campaign.penalties(log), campaign.problems(log)) == ([0, 0], [])


def test_replacing_a_fallen_hero_costs_the_same_however_late():
    log = at(10)
    log = campaign.decide(end(log, begin(log).do(do.damage("merry", 9)).finish()), "eye")
    log = end(log, begin(log))
    assert (log.part, campaign.penalties(log)) == (12, [0])
    assert campaign.penalties(fielding(log, "treebeard thalin pippin")) == [1]


def test_a_hero_shuffled_back_into_a_deck_has_not_fallen():
    log = at(11)
    t = begin(log).do(do.damage("merry", 9)).finish().do(do.shuffle_in("your discard"))
    t.do(do.damage("pippin", 9)).finish()
    assert end(log, t).fallen == ["pippin"]


def test_nothing_from_a_loss_is_kept():
    log = fielding(at(9), "treebeard merry eowyn")
    log.earned.append(Earned("lorien-rope", 0))
    t = begin(log)
    t.put("open-pit")
    t.use("lorien-rope")
    after = end(log, t.do(do.damage("merry", 9)).finish(), won=False)
    assert (after.fallen, pool(after)) == ([], ["lorien-rope"])
    assert campaign.penalties(fielding(after, " ".join(ENTS))) == [0]
    t = begin(log)
    t.put("open-pit")
    assert "lorien-rope" not in pool(end(log, t.use("lorien-rope")))


def test_beyond_all_hope_brings_back_a_hero_with_their_boons():
    past = Past([ENTS], fallen=["gloin"], pool=[Earned("noble-hero", 0, "Glóin")])
    log = fresh(past=past)
    log = reloaded(campaign.decide(end(log, begin(log)), "revive:gloin:0"))
    with pytest.raises(IllegalChoice):
        campaign.decide(log, "skills")
    log = campaign.decide(log, "dismiss:merry")
    t = begin(log)
    assert (log.fallen, t.stats("gloin"), t.threat()) == ([], (4, 3, 2), 13 + 6 + 9)


def test_a_slow_rescue_earns_nothing():
    t = begin(log := fresh())
    t.game.pursuit = 26
    assert campaign.decision(end(log, t)) is None


def test_expert_mode_carries_damage_unless_it_is_healed():
    log = at(8, 2, expert=True)
    t = begin(log).do(do.damage("treebeard", 3), do.damage("theoden|aragorn-fellowship", 2))
    log = reloaded(campaign.with_healing(end(log, t), 1, ["Théoden"]))
    t = begin(log)
    assert [t[it].damage for it in ("treebeard", "theoden", "aragorn-fellowship")] == [3, 0, 2]
    assert [it.penalty for it in end(log, t).members] == campaign.penalties(log) == [0, 1]
    with pytest.raises(BadSetUp):
        campaign.with_healing(log, 1, ["Treebeard"])
    assert end(at(8), begin(at(8)).do(do.damage("treebeard", 3))).damage == {}


def test_a_boon_goes_with_whoever_lists_it_or_stays_at_home():
    log = fresh(2, past=Past([ENTS, ROHAN], pool=[Earned("glamdring", 0)]))
    listed = READY_MADE[1]._replace(cards={**READY_MADE[1].cards, CARDS["glamdring"].code: 1})
    log = campaign.with_decks(log, [READY_MADE[0], listed])
    game = begin(log).game
    assert (game.names.count("glamdring"), game.owners[game.names.index("glamdring")]) == (1, P2)
    assert "glamdring" not in begin(campaign.with_carrier(log, 0, NOBODY)).game.names
    assert (
        "has to be earned"
        in campaign.problems(campaign.with_decks(fresh(2), [READY_MADE[0], listed]))[0]
    )


@pytest.mark.parametrize(
    ("past", "reason"),
    [
        (Past([["snowbourn-scout"]]), "is not one"),
        (Past([ENTS, ROHAN]), "for each player"),
        (Past([[*ENTS, "gloin"]]), "at most three"),
        (Past([ENTS], penalties=[-1]), "whole numbers"),
        (Past([ENTS], captives=["gloin"]), "one captive"),
        (Past([ENTS], pool=[Earned("noble-hero", 0)]), "needs a hero"),
        (Past([ENTS], pool=[Earned("sting", 0)] * 2), "too many copies"),
        (Past([ENTS], pool=[Earned("forewarned", 0, "Merry")]), "do not give"),
    ],
)
def test_an_impossible_past_is_refused(past, reason):
    with pytest.raises(BadSetUp, match=reason):
        fresh(past=past)


def test_other_files_are_refused():
    for text in ("", "[]", "{", '{"hornburg": "deck"}', '{"hornburg": "campaign", "format": 1}'):
        with pytest.raises(BadData, match="campaign log"):
            campaign.read(text)
    with pytest.raises(NewerData):
        campaign.read(campaign.write(fresh()) | {"format": 2})


def test_a_first_format_log_still_opens():
    log = campaign.read(
        """{"hornburg": "campaign", "format": 1, "id": "x", "part": 11, "expert": true,
        "members": [{"heroes": ["merry"], "vacancies": 1, "penalty": 2, "healing": ["Merry"],
                     "deck": {"heroes": ["141004"], "cards": {}}}],
        "fallen": ["pippin"], "earned": [{"card": "forewarned", "player": 0, "hero": "Pippin"}],
        "damage": {"Merry": 1}, "resolution": {"step": "eye", "controlled": [["merry"]]},
        "games": [{"part": 10, "sitting": "s", "reason": "won", "rounds": 9, "score": 130}]}"""
    )
    assert (log.score, log.pool, campaign.decide(log, "penalty").members[0].penalty) == (130, [], 4)


def _places(value, path=()):
    yield path
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        if key != "cards":
            yield from _places(child, (*path, key))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.data(),
    st.sampled_from([None, -5, 3, 99, "", "merry", "Merry", "skill", [], ["x"], {}, True]),
)
def test_a_damaged_log_is_refused_or_still_usable(data, junk):
    log = at(11, 2, expert=True)
    log.earned, log.damage, log.fallen = (
        [Earned("forewarned", 0, "Merry"), Earned("sting", 1)],
        {"Merry": 1},
        ["gloin"],
    )
    log.resolution = data.draw(
        st.sampled_from([None, campaign.log.Resolution("eye", 1, [ENTS, ROHAN])])
    )
    document = holder = campaign.write(log)
    *path, last = data.draw(st.sampled_from(list(_places(document))[1:]))
    for key in path:
        holder = holder[key]
    holder[last] = junk
    try:
        log = campaign.read(document)
    except BadData:
        return
    while asked := campaign.decision(log):
        log = campaign.decide(log, asked.options[0][0])
    if not campaign.problems(log):
        scenario, options = campaign.next_game(log)
        assert hornburg.new_game("two-towers", scenario, 1, options).choices()

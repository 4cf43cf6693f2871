"""The log's lines and their arithmetic, the marks of what others did, and the scenes."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, built_in
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.blows import wound_needs
from hornburg.games.strategy_battle.rules.core.traits import TRAITS
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.games.strategy_battle.screen import cutscenes, grouping
from hornburg.games.strategy_battle.screen.cutscenes.tales import TALES
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY
from hornburg.games.strategy_battle.screen.narration import TERMS, Narrator
from hornburg.kernel import Told
from hornburg.ui import GREAT
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.kit import SIEGE, find
from tools.pictures.studio import page_of

SCENARIOS = hornburg.catalog()["strategy-battle"]
RIDE_OUT = "ride-out-from-helms-deep"


def said(scenario, *happened):
    told = [Told(n, it) for n, it in enumerate(happened)]
    narrator = Narrator(built_in(scenario))
    return [it.text or narrator.tell(it.told[0].event) for it in grouping.lines(narrator, told)]


def test_a_march_is_one_line():
    assert said(RIDE_OUT, *(events.Moved(it, 0, 0, 600) for it in range(8, 33))) == [
        "25 Uruk-hai move."
    ]
    riders = (events.Moved(it, 0, 0, 600) for it in (0, 4, 5, 6))
    assert said(RIDE_OUT, *riders) == ["Théoden and 3 Rohirrim move."]


def test_a_volley_is_one_line_and_a_heros_death_is_another():
    volley = [
        *(events.Shot(4, 20, "throwing-spears"), events.Rolled(4, "to-hit", 2, 4)),
        *(events.Shot(5, 21, "throwing-spears"), events.Casualty(21, 5, "slain")),
        *(events.Shot(6, 8, "throwing-spears"), events.Casualty(8, 6, "slain")),
    ]
    assert said(RIDE_OUT, *volley) == [
        "Uruk-hai Captain 8 is slain by Rohan Royal Guard 6.",
        "3 Rohirrim shoot: 2 Uruk-hai fall.",
    ]


def test_plain_combats_share_a_line_and_a_heros_has_its_own():
    won = events.DuelWon(GOOD, 6, 2, ())
    fights = [
        *(events.CombatBegan((4, 20)), won, events.Casualty(20, 4, "slain")),
        *(events.CombatBegan((2, 21, 22)), won, events.WoundRolled(2, 21, "rider", 1, 5)),
        *(events.CombatBegan((5, 23)), won),
    ]
    assert said(RIDE_OUT, *fights) == [
        "2 Combats: 1 Uruk-hai falls.",
        "Aragorn beats 2 Uruk-hai: no Wounds.",
    ]


def test_a_charge_names_each_of_its_modifiers():
    game = kit.opening(RIDE_OUT)
    guard, uruk = game.models[4], game.models[20]
    kit.place(game, guard, 10, 44)
    kit.place(game, uruk, 11.28, 44)
    kit.engage(guard, uruk, charged=True)
    kit.fight(game, guard, 6, 1, 1, 6)
    narrator = Narrator(game.setting)
    log = " ".join(narrator.tell(events.event.read(it)) for it in game.log)
    assert "Rohan Royal Guard 4’s dice: 1 + 1 (cavalry charge) = 2." in log
    assert "Strength: 3 + 1 (Forth Eorlingas) = 4." in log
    assert "Strength 4 against Defence 6 needs 5+." in log


class Auditor(list):
    """A log that holds each sum, as it is told, to the number that the rules then use."""

    def __init__(self, game):
        self.game, self.sums, self.checked = game, {}, 0
        self.needs = None

    def append(self, entry):
        super().append(entry)
        game, event = self.game, events.event.read(entry)
        match event:
            case events.Summed(model, what, base, terms):
                assert all(it in TERMS or it in GLOSSARY or it in TRAITS for it in terms[::2]), (
                    terms
                )
                self.sums[model, what] = base + sum(terms[1::2])
            case events.DuelRolled(side):
                for it in combat.rollers(game, game.fight, side):
                    self._duel(game, game.fight, it)
            case events.Matched(strength, defence):
                self.needs = wound_needs(strength, defence)[0]
                self.sums = {key: it for key, it in self.sums.items() if key[1] != "wound"}
            case events.Parried():
                self.needs = 6
            case events.WoundRolled(source, need=need) if self.needs:
                assert need == self.needs - self.sums.get((source, "wound"), 0)
                self.needs, self.checked = None, self.checked + 1
            case events.Shot(shooter):
                self.sums.pop((shooter, "to-hit"), None)
            case events.Rolled(model, "to-hit", _, need) if not game.models[model].unit.thing:
                assert need == self.sums.get((model, "to-hit"), game.models[model].unit.shoot)

    def _duel(self, game, fight, model):
        def told(what, plain):
            return self.sums.pop((model.id, what), plain)

        assert told("fight", model.unit.fight) == combat.fight_value(game, fight, model)
        attacks = 1 if model.id in fight.supports else model.unit.attacks
        assert told("dice", attacks) == combat.dice(game, fight, model)
        assert 5 + told("duel", 0) == combat.score(game, fight, model, 5)


@pytest.mark.parametrize(
    ("scenario", "decisions"),
    [
        (RIDE_OUT, 350),
        ("warg-attack", 300),
        *(pytest.param(it, 2500, marks=pytest.mark.soak) for it in SCENARIOS),
    ],
)
def test_every_sum_in_the_log_is_the_one_that_the_rules_use(scenario, decisions):
    game, player = kit.new(scenario), hornburg.opponent("easy", 1)
    auditor, narrator = Auditor(game), Narrator(game.setting)
    while not game.result and game.decisions < decisions:
        choice, log = player.pick(game), game.log
        game.log = auditor
        game.choose(choice)
        game.log = log
        told = [Told(it[0], events.event.read(it)) for it in auditor]
        assert all(it.text or it.told for it in grouping.lines(narrator, told[-40:]))
        del auditor[:-40]
    assert auditor.checked > 10


def test_what_the_enemy_did_is_in_few_lines_and_marked_on_the_table():
    game = kit.opening(RIDE_OUT)
    game.priority = EVIL
    table = Commander(kit.run(game, ("sbg.turn",)), evil="easy")
    while "Uruk-hai move." not in table.text:
        table.command()
    assert "data-glance" in table.html
    assert 'class="line track"' in page_of(table)


def test_a_shoot_phase_works_out_each_line_of_sight_once(monkeypatch):
    game, *_ = kit.table((kit.ARCHER, 4), (kit.ARCHER, 4, 46), (kit.ORC, 14), (kit.ORC, 14, 46))
    table, asked, look = Commander(kit.volley(game)), [], shots.in_the_way
    plain = [queries.shots(table.game, it) for it in (0, 1)]

    def counted(game, viewer, target):
        asked.append((viewer.id, target.id))
        return look(game, viewer, target)

    monkeypatch.setattr(shots, "in_the_way", counted)
    table.app.page.show(table.game.decisions)
    table.send("refresh")
    assert [queries.shots(table.screen.game, it) for it in (0, 1)] == plain
    assert sorted(asked) == [(0, 2), (0, 3), (1, 2), (1, 3)]


def test_every_scenario_has_its_own_opening_and_endings():
    assert {*TALES, *cutscenes.points.TALES} == set(SCENARIOS)
    openings = [cutscenes.opening(kit.new(it)) for it in SCENARIOS]
    assert len({tuple(it.sound) for it in openings}) == len(SCENARIOS)
    assert all("Good: " in it.aim and "Evil: " in it.aim for it in openings[: len(TALES)])
    assert len({it.aim for it in openings}) == len(SCENARIOS)
    game = kit.new("warg-attack")
    kit.kill(game, find(game, "aragorn"))
    game.finish([GOOD], "heroes-survived")
    assert cutscenes.finale(game).title == "The road is open"


@pytest.mark.parametrize(
    ("scenario", "happened", "title"),
    [
        (SIEGE, lambda it: events.Entered(it("gandalf"), 0, 0), "Gandalf has come"),
        (SIEGE, lambda it: events.Casualty(it("haldir"), -1, "slain"), "Haldir falls"),
        (
            SIEGE,
            lambda it: events.Casualty(it("fortress-gate"), 9, "destroyed"),
            "The gate is broken",
        ),
        (SIEGE, lambda it: events.Casualty(it("uruk-hai-warrior"), 9, "slain"), None),
        (RIDE_OUT, lambda it: events.OnceUsed(GOOD, "horn"), "The horn of Helm Hammerhand"),
        (
            "ride-of-the-rohirrim",
            lambda it: events.Casualty(it("mumak"), 9, "slain"),
            "A Mûmak falls",
        ),
        ("ride-of-the-rohirrim", lambda it: events.Broken("haradrim"), "The Haradrim are Broken"),
        ("ambush-at-night", lambda it: events.Left(it("merry")), "Merry escapes"),
    ],
)
def test_a_great_moment_has_its_scene(scenario, happened, title):
    table = Commander(kit.new(scenario))
    scene = table.screen.cutscene(happened(lambda profile: find(table.game, profile).id))
    assert (scene and scene.title) == title


def test_the_breach_outweighs_the_rest():
    (line,) = grouping.lines(Narrator(built_in(SIEGE)), [Told(1, events.Breached())])
    assert line.weight == GREAT

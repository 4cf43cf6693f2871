"""The promises that every game keeps, and the list of cases that the catalog gives.

A game may add `tests/games/<folder>/contract.py` with `TURN_LIMITS` ({scenario: turns}, for those
too long to play out here) and `OPTIONS` (more option sets for its first scenario).
"""

import json
import random
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pytest

import hornburg
from hornburg.kernel import catalog

MOST_DECISIONS = 100_000


class Case(NamedTuple):
    game: str
    scenario: str
    options: dict
    turn_limit: int | None

    def start(self, seed):
        return hornburg.new_game(self.game, self.scenario, seed=seed, options=self.options)

    def __str__(self):
        options = "".join(f"-{name}={str(value)[:12]}" for name, value in self.options.items())
        return f"{self.game}-{self.scenario}{options}"


def _extras(game_id):
    folder = catalog.folder_name(game_id)
    if (Path(__file__).parent / "games" / folder / "contract.py").exists():
        return vars(import_module(f"tests.games.{folder}.contract"))
    return {}


def cases():
    """Every scenario as it comes, and each game's first with every value of every option."""
    for manifest in catalog.manifests().values():
        extras = _extras(manifest.id)
        limits = extras.get("TURN_LIMITS", {})
        for scenario in manifest.scenarios:
            yield Case(manifest.id, scenario.id, {}, limits.get(scenario.id))
        variants = [
            {option.name: value}
            for option in manifest.options
            for value in option.allowed
            if value != option.default
        ]
        first = manifest.scenarios[0].id
        for options in variants + extras.get("OPTIONS", []):
            yield Case(manifest.id, first, options, limits.get(first))


CASES = list(cases())
SCENARIOS = [case for case in CASES if not case.options]


def random_play(case, seed):
    """Yield the game and the choice about to be played, at every decision of a random game."""
    game, dice = case.start(seed), random.Random(seed)
    while game.result is None and not (case.turn_limit and game.turn > case.turn_limit):
        choices = game.choices()
        assert choices, f"nothing is offered at {game.asking}"
        assert game.decisions < MOST_DECISIONS, "the game does not end"
        choice = dice.choice(choices)
        yield game, choice.id
        game.choose(choice.id)


def sampled(case, seed, one_in):
    """As `random_play`, but only at each new kind of question and one in so many others."""
    seen = set()
    for game, choice in random_play(case, seed):
        if game.asking[0] not in seen or game.decisions % one_in == 0:
            seen.add(game.asking[0])
            yield game, choice


def check_choices_are_sound(game):
    assert game.to_act in game.seats
    check_events_read_back_as_they_were_told(game)
    choices = game.choices()
    assert len(choices) == len(game.answers()), "two answers share an id"
    assert all(isinstance(it.label, str) and it.label and it.id for it in choices)
    for choice in choices[:: max(1, len(choices) // 4)]:
        game.copy().choose(choice.id)


def check_events_read_back_as_they_were_told(game):
    events = game.rules.events
    for entry in game.log:
        at, kind, to, data = entry
        told, stored = events.read(entry), events.read((at, kind, to, tuple(data)))
        assert stored is not None, f"{kind} {data} does not fit its declaration"
        assert stored == told, f"an upgrade changes today's {kind}"


def check_illegal_choices_change_nothing(game):
    before = hornburg.save(game)
    for nonsense in ("", "no-such-choice", game.choices()[0].id + ":x:y", "move:0:1,", None):
        with pytest.raises(hornburg.HornburgError, match=r"\w"):
            game.choose(nonsense)
    assert hornburg.save(game) == before


def check_saves_and_copies_play_on_identically(game, choice):
    before = hornburg.save(game)
    loaded, copied = hornburg.load(before), game.copy()
    assert loaded == game, "the state holds something that JSON changes"
    assert loaded.choices() == copied.choices() == game.choices()
    loaded.choose(choice)
    copied.choose(choice)
    assert hornburg.save(loaded) == hornburg.save(copied)
    assert hornburg.save(game) == before, "a copy shares state with its original"


def check_secrets_are_kept(game, seat):
    view = game.view(seat)
    assert json.loads(json.dumps(view)) == view
    twin = game.redeal(unknown_to=seat, seed=7)
    assert twin.view(seat) == view
    assert twin.view(None) == game.view(None), "the public view holds a secret"
    other = game.redeal(unknown_to=seat, seed=8).redeal(unknown_to=seat, seed=7)
    assert hornburg.save(other) == hornburg.save(twin) != hornburg.save(game)
    hornburg.load(hornburg.save(twin))


def check_the_computer_cannot_peek(game, level):
    before = hornburg.save(game)
    computer = hornburg.opponent(level, seed=5)
    pick = computer.pick(game)
    assert computer.pick(game.redeal(unknown_to=game.to_act, seed=9)) == pick
    advice = computer.advise(game)
    assert advice.choice == pick and advice.why.endswith((".", "!"))
    assert hornburg.save(game) == before
    game.copy().choose(pick)


def check_the_chance_of_winning_cannot_peek(game, seat):
    before = hornburg.save(game)
    chance = hornburg.win_chance(game, seat)
    assert 0 <= chance <= 1
    assert hornburg.win_chance(game.redeal(unknown_to=seat, seed=9), seat) == chance
    assert hornburg.save(game) == before

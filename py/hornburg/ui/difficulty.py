"""How hard a set-up is, from the games that `tools.win_rates` has had the computer play.

The normal computer stands in for a person.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hornburg.kernel import Json, catalog
from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.opponents.levels import LEVELS
from hornburg.ui.html import Child, h
from hornburg.ui.page import Form

STAND_IN = "normal"
#: The least chance of each band, and its name.
_BANDS = ((0.65, "In your favour"), (0.35, "Even"), (0.15, "Hard"), (0, "Very hard"))
#: A newcomer gets the first set-up with this chance, and keeps the first seat with that one.
_GENTLE, _WINNABLE = 0.6, 0.25


class Sample(NamedTuple):
    """Some games of one scenario. `levels` and `wins` are by team, in the order of the seats."""

    scenario: str
    options: Json
    levels: list[str]
    wins: list[int]
    games: int


class Outlook(NamedTuple):
    """A sample, as one team sees it."""

    sample: Sample
    team: int

    @property
    def chance(self) -> float:
        """Drawn towards a half, so that a few games cannot give an extreme verdict."""
        return (self.sample.wins[self.team] + 2) / (self.sample.games + 4)

    @property
    def band(self) -> int:
        return next(n for n, (least, _) in enumerate(_BANDS) if self.chance >= least)


def path_of(game_id: str) -> Path:
    return Path(str(catalog.part(game_id, "screen").__file__)).with_name("win_rates.json")


@cache
def samples(game_id: str) -> list[Sample]:
    path = path_of(game_id)
    return [Sample(*it) for it in json.loads(path.read_bytes())] if path.exists() else []


def _teams(form: Form) -> dict[str, list[str]]:
    """Who holds each team's seats."""
    manifest, teams = catalog.manifest(form.game), dict[str, list[str]]()
    for seat, player in form.seated().items():
        teams.setdefault(manifest.team(seat), []).append(player.kind)
    return teams


def _people(form: Form) -> list[int]:
    """The teams that have a person in them."""
    return [n for n, kinds in enumerate(_teams(form).values()) if set(kinds) - set(LEVELS)]


def outlook(form: Form, scenario: str) -> Outlook | None:
    """For the first team with a person. Where that level is not measured, against the stand-in."""
    options, people = catalog.manifest(form.game).settle(form.options), _people(form)
    levels = [
        STAND_IN if n in people else max(kinds, key=LEVELS.index)
        for n, kinds in enumerate(_teams(form).values())
    ]
    fitting = [
        it
        for it in samples(form.game)
        if it.scenario == scenario and it.options.items() <= options.items()
    ]
    for wanted in (levels, [STAND_IN] * len(levels)):
        if people and (sample := next((it for it in fitting if it.levels == wanted), None)):
            return Outlook(sample, people[0])
    return None


def _side(form: Form, team: int) -> str:
    return catalog.manifest(form.game).seat([*_teams(form)][team]).name


def badge(form: Form, scenario: str) -> Child:
    found = outlook(form, scenario)
    if found is None:
        return None
    if len(_people(form)) > 1:
        ahead = [it for it in (0, 1) if not Outlook(found.sample, it).band]
        return h("em.difficulty", f"Favours {_side(form, ahead[0])}" if ahead else "Even")
    bars = h("span", [h("i", cls="on" * (n <= found.band) or None) for n in range(len(_BANDS))])
    return h("em.difficulty", bars, _BANDS[found.band][1], data_band=found.band)


def verdict(form: Form) -> Child:
    """The chosen scenario's badge, and the count behind it."""
    manifest, found = catalog.manifest(form.game), outlook(form, form.scenario)
    options = manifest.settle(form.options)
    changed = [it for it in manifest.options if options[it.name] != it.default]
    if not _people(form):
        return None
    if found is None or any(not it.allowed for it in changed):
        return h("p.outlook", h("small", "We have not measured how hard this set-up is."))
    sample, team = found
    count = f"won {sample.wins[team]} of {sample.games} test games"
    if len(sample.levels) == 2:
        rival = sample.levels[1 - team].replace(STAND_IN, "itself")
        count += f" as {_side(form, team)} against {rival}"
    usual = any(it.name not in sample.options for it in changed)
    words = f"Our {STAND_IN} computer {count}{', with the usual options' * usual}."
    title = len(manifest.scenarios) > 1 and h("b", manifest.scenario(form.scenario).title)
    return h("p.outlook", h("span", title, badge(form, form.scenario)), h("small", words))


def for_a_newcomer(game_id: str) -> Form:
    """Against the easy computer, the first set-up that is usually won, or else the gentlest."""
    manifest = catalog.manifest(game_id)
    usual = Form(game_id, manifest.scenarios[0].id)
    seats = list(usual.seated())
    for own in seats:
        players = {seat: Player(HUMAN if seat == own else "easy") for seat in seats}
        tried = (Form(game_id, it.scenario, dict(it.options), players) for it in samples(game_id))
        chances = [
            (min(found.chance, _GENTLE), form)
            for form in tried
            if list(manifest.seats_for(manifest.settle(form.options))) == seats
            and (found := outlook(form, form.scenario))
        ]
        chance, form = max(chances, key=lambda it: it[0], default=(0, usual))
        if chance >= _WINNABLE or len(seats) == 1:
            return form
    return usual

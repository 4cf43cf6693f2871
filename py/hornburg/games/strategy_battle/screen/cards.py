"""The tray: the objectives, and one card for whatever is being looked at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import prod

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.answers import Aimed, Heroic
from hornburg.games.strategy_battle.rules.core.script import Objective
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.odds import ShotOdds, SideOdds
from hornburg.games.strategy_battle.screen.art.figures import portrait
from hornburg.games.strategy_battle.screen.words import condition, describe, name_of, statistics
from hornburg.ui import Child, Html, h, opens, tap
from hornburg.ui.widgets import capitalised, icon, odds_bar, percent, plural

EMBLEMS = {GOOD: "gi-horse-head", EVIL: "gi-hand"}


def emblem(side: str) -> Html:
    return h("span.emblem", icon(EMBLEMS[side]), h("span.unseen", side.title()), cls=side)


def objective(line: Objective) -> Html:
    title, holder, goal = line.title.removeprefix("The "), line.holder, line.goal
    share = goal and f"width:{min(100, 100 * line.done // goal)}%"
    status = line.status
    if goal and line.done > goal:
        status = status.replace(f"{line.done} of {goal}", str(line.done))
    return h(
        "span.objective",
        emblem(holder) if holder else h("span.emblem"),
        h("b", capitalised(title)),
        " ",
        h("span.status", status),
        bool(goal) and h("span.meter", h("span", style=share)),
    )


def objectives(lines: Sequence[Objective]) -> Html:
    return h(
        "button.objectives",
        h("span.unseen", "Objectives: "),
        [objective(it) for it in lines],
        opens("objectives"),
        cls="many" if len(lines) > 4 else None,
        id="objectives",
    )


def strip(title: str, chips: Child) -> Html:
    return h(".card.strip", h("b", title), h(".chips", chips), id="card")


def note(title: str, text: str) -> Html:
    return h(".card.strip.worded", h("b", title), h("small", text), id="card")


def stats(it: Model) -> Html:
    return h("span.stats", [h("span", h("small", name), value) for name, value in statistics(it)])


def model(game: Battle, it: Model) -> Html:
    return h(
        "button.card.profile",
        portrait(it.kind, it.mount),
        h("span.who", h("b", it.name), " ", h("small", condition(game, it))),
        stats(it),
        icon("ui-info"),
        opens("profile", it.id),
        id="card",
    )


def group(game: Battle, ids: Sequence[int]) -> Html:
    """A tap on a kind of model leaves that kind out."""
    kinds = Counter((game.models[it].kind, game.models[it].mount) for it in ids)
    first = {(game.models[it].kind, game.models[it].mount): game.models[it] for it in ids}
    chips = [
        h(
            "button.chip",
            portrait(*kind),
            f"×{count}",
            tap("without", first[kind].id, f"Leave out ×{count} {describe(first[kind])}"),
        )
        for kind, count in kinds.items()
    ]
    return strip("Tap a kind to leave it out", chips)


def open_actions(game: Battle, answers: Sequence[Heroic]) -> Html:
    heroes: dict[int, dict[str, None]] = {}
    for _, hero, action, *_ in answers:
        heroes.setdefault(hero, {})[action.title()] = None
    chips = [
        h(
            "button.chip",
            portrait(game.models[it].kind, game.models[it].mount),
            h("span.two-lines", game.models[it].name, h("small", ", ".join(actions))),
            opens("heroics", it),
        )
        for it, actions in list(heroes.items())[:12]
    ]
    return strip("Heroic Actions that you can use now", chips)


def _lead(game: Battle, ids: Sequence[int], side: str) -> Child:
    ours = [game.models[it] for it in ids if game.models[it].side == side]
    ours.sort(key=lambda it: not it.unit.hero)
    return [
        h("button.lead", portrait(it.kind, it.mount), opens("profile", it.id, it.name))
        for it in ours[:1]
    ]


def _corner(odds: SideOdds) -> Html:
    facts = [plural(odds.dice, "die", "dice"), f"Fight {odds.fight_value}"]
    facts += ["banner"] * odds.banner
    return h(
        "span.corner",
        h("b", f"{percent(float(odds.win))} to win"),
        h("small", ", ".join(facts)),
        h("small", f"{percent(float(odds.kill))} to kill", ", traps" * odds.trapped)
        if odds.kill == odds.wound
        else h("small", f"{percent(float(odds.wound))} to wound", ", traps" * odds.trapped),
    )


def duel(game: Battle, ids: Sequence[int], odds: Mapping[str, SideOdds], side: str) -> Html:
    """`side` is on the left."""
    ours, theirs = odds[side], odds[OTHER[side]]
    return h(
        ".card.duel",
        _lead(game, ids, side),
        _corner(ours),
        _corner(theirs),
        _lead(game, ids, OTHER[side]),
        h("span.meter", h("span", style=f"width:{float(100 * ours.win):.0f}%"), cls=side),
        id="card",
    )


def shot(game: Battle, answer: Aimed, odds: ShotOdds) -> Html:
    shooter, target = game.models[answer[1]], game.models[answer[2]]
    facts = [f"{name_of(answer[3])}: hits on {odds.need}+"]
    facts += [f"{odds.in_the_way} in the way"] * bool(odds.in_the_way)
    parts = [
        ("wounds", float(odds.wound), "good"),
        ("the mount", float(odds.mount), "even"),
        ("no harm", float(1 - odds.wound - odds.mount), "bad"),
    ]
    return h(
        ".card.shot",
        _lead(game, [shooter.id], shooter.side),
        h("div", h("small", ", ".join(facts)), odds_bar(parts)),
        _lead(game, [target.id], target.side),
        id="card",
    )


def volley(game: Battle, shots: Sequence[tuple[Aimed, Fraction]]) -> Html:
    none = float(prod(1 - chance for _, chance in shots))
    mean = float(sum(chance for _, chance in shots))
    parts = [("at least one wound", 1 - none, "good"), ("none", none, "bad")]
    facts = f"{plural(len(shots), 'shot')} as aimed: {mean:.1f} wounds on average"
    return h(".card.shot", h("div", h("small", facts), odds_bar(parts)), id="card")

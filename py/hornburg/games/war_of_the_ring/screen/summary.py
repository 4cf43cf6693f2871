"""The log's lines. An action, a round of battle or the start of a turn is one, in a few words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import CHARACTERS
from hornburg.games.war_of_the_ring.content.nations import SHADOW, SIDE_NAMES, SIDES
from hornburg.games.war_of_the_ring.rules import events as e
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.hunt import BREAKING
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.art import place
from hornburg.games.war_of_the_ring.screen.narration import narrate, who
from hornburg.kernel import Event, Told
from hornburg.ui import GREAT, NOTABLE, ROUTINE, Group
from hornburg.ui.widgets import capitalised, listed, plural

#: These begin a line.
_OPENERS = (
    *(e.TurnBegan, e.FellowshipDeclared, e.EnteredMordor, e.HuntAllocated, e.ElvenRingUsed),
    *(e.Acted, e.Passed, e.RoundBegan, e.BattleEnded, e.TokenUsed, e.DieRerolled),
)
#: These are read only when their line is opened, unless it has nothing else to say.
_DETAILS = (
    *(e.Acted, e.Modified, e.RoundBegan, e.CombatCardSealed, e.HitsChanged, e.AbilityUsed),
    *(e.PoolRefilled, e.ArmiesMixed, e.Withdrew, e.ActionDiceRolled, e.NationActivated),
    e.CardReceived,
)
_FIGHTING = (e.RoundBegan, e.CombatRolled, e.LeadersRerolled, e.CombatCardShown, e.CombatCardSealed)
_DRAWING = (e.Drew, e.CardReceived, e.Discarded, e.CardsSwapped)
_MINOR = (*_DRAWING, *_DETAILS, e.Passed, e.HuntAllocated)
_SUBJECTS = tuple(f"The {SIDE_NAMES[it]} " for it in SIDES)
#: Kinds that are told together with another.
_TOLD_WITH: dict[type, type] = {
    e.LeadersRerolled: e.CombatRolled,
    e.EliteReduced: e.Eliminated,
    e.TileDrawn: e.HuntRolled,
}
#: The first that is in a line gives its picture.
_ICONS: dict[type, str] = {
    e.CardRobbed: "gi-card-burn",
    e.CompanionFell: "gi-tombstone",
    e.Captured: "gi-tower-flag",
    e.CardPlayed: "gi-card-play",
    **dict.fromkeys((e.AidGiven, e.TokenChosen, e.TokenUsed), "gi-two-coins"),
    e.DieRerolled: "gi-big-diamond-ring",
    **dict.fromkeys((e.BattleBegan, e.BattleEnded, e.Retreated, *_FIGHTING), art.SWORDS),
    **dict.fromkeys((e.FellowshipRevealed, e.TileDrawn), art.EYE),
    **dict.fromkeys((e.FellowshipMoved, e.FellowshipHid, e.FellowshipDeclared), art.STEPS),
    **dict.fromkeys((e.CorruptionChanged, e.EnteredMordor), art.RING),
    **dict.fromkeys((e.Marched, e.Travelled, e.Separated), "gi-flying-flag"),
    **dict.fromkeys((e.Recruited, e.RegularPromoted, e.EnteredPlay), "gi-barbute"),
    e.NationAdvanced: "gi-scroll-unfurled",
    e.ActionDiceRolled: "gi-perspective-dice-six-faces-random",
    e.Drew: "gi-card-draw",
    e.Eliminated: art.SWORDS,
}


def _is_headline(event: Event) -> bool:
    """It has a line to itself, which is the last to be left out of a recap."""
    match event:
        case e.Captured(_, _, points):
            return points > 0
        case e.Eliminated(_, _, figures):
            return any(it in CHARACTERS for it in figures)
    return isinstance(event, e.CardRobbed | e.CompanionFell | e.FellowshipRevealed)


def _marches(events: Sequence[Event]) -> Iterator[str]:
    marches = [it for it in events if isinstance(it, e.Marched)]
    for side, own in groupby(marches, lambda it: it.side):
        ways = [f"{plural(tally(it.figures).units, 'unit')} to {place(it.target)}" for it in own]
        yield f"{who(side)} moved {listed(ways)}."


def _journeys(events: Sequence[Event]) -> Iterator[str]:
    ways = [it for it in events if isinstance(it, e.Travelled) and it.origin != it.target]
    if ways:
        figures = art.roll_call(figure for it in ways for figure in it.figures)
        yield f"{figures} went to {listed(dict.fromkeys(place(it.target) for it in ways))}."


def _recruits(events: Sequence[Event]) -> Iterator[str]:
    levies = [it for it in events if isinstance(it, e.Recruited)]
    count = plural(sum(len(it.figures) for it in levies), "figure")
    where = listed(dict.fromkeys(place(it.region) for it in levies))
    yield f"{who(levies[0].side)} recruited {count} in {where}."


def _losses(events: Sequence[Event]) -> Iterator[str]:
    if any(isinstance(it, e.CombatRolled) for it in events) and not any(
        isinstance(it, e.CardRolled) for it in events
    ):
        return
    for side in SIDES:
        own = [
            it for it in events if isinstance(it, e.Eliminated | e.EliteReduced) and it[0] == side
        ]
        dead = sum(len(it.figures) for it in own if isinstance(it, e.Eliminated))
        reduced = sum(isinstance(it, e.EliteReduced) for it in own)
        deeds = [f"lost {plural(dead, 'figure')}"] * bool(dead)
        deeds += [f"reduced {plural(reduced, 'Elite')}"] * bool(reduced)
        if own:
            where = listed(dict.fromkeys(place(it.region) for it in own))
            yield f"{who(side)} {listed(deeds)} in {where}."


def _hits(events: Sequence[Event]) -> Iterator[str]:
    hits: Counter[str] = Counter()
    heading = "Hits" if any(isinstance(it, e.CombatRolled) for it in events) else "Re-roll hits"
    for event in events:
        if isinstance(event, e.CombatRolled | e.LeadersRerolled | e.HitsChanged):
            hits[event.side] += event.hits
        elif isinstance(event, e.RoundBegan):
            heading = f"Hits in round {event.round}"
    scores = ", ".join(f"{SIDE_NAMES[side]} {count}" for side, count in hits.items())
    yield f"{heading}: {scores}."


def _corruption(events: Sequence[Event]) -> Iterator[str]:
    changes = [it for it in events if isinstance(it, e.CorruptionChanged)]
    if changes[0].cause in ("rest", "idle"):
        yield from map(narrate, changes)
    else:
        change = f"{sum(it.change for it in changes):+}".replace("-", "−")
        yield f"{change} Corruption: now {changes[-1].total} of 12."


def _politics(events: Sequence[Event]) -> Iterator[str]:
    latest = {it.nation: it for it in events if isinstance(it, e.NationAdvanced)}
    return map(narrate, latest.values())


def _hunt(events: Sequence[Event]) -> Iterator[str]:
    tiles = [it for it in events if isinstance(it, e.TileDrawn)]
    found = any(isinstance(it, e.HuntRolled) and it.successes for it in events)
    if not tiles:
        yield "The Hunt found it." if found else "The Hunt roll missed."
    else:
        yield f"Hunt {'tiles' if tiles[1:] else 'tile'}: {listed(map(_worth, tiles))}."


def _worth(drawn: e.TileDrawn) -> str:
    value = TILES[drawn.tile].value
    hunted = drawn.cause in ("hunt", "mordor", "stronghold")
    counts = isinstance(value, int) or (value == "eye" and hunted)
    hurts = counts and drawn.damage >= 0 and drawn.cause != BREAKING
    return f"{drawn.damage} damage" if hurts else art.tile_name(drawn.tile)


def _draws(events: Sequence[Event]) -> Iterator[str]:
    own = [it for it in events if isinstance(it, e.CardReceived)]
    drawn = Counter(it.seat for it in events if isinstance(it, e.Drew))
    if own:
        yield f"You got {listed(CARDS[it.card].title for it in own)}."
    # As a turn begins everyone draws, which needs no telling.
    if not own or len(drawn) == 1:
        for seat in (it for it in drawn if not own or it != own[0].seat):
            yield f"{who(seat)} drew {plural(drawn[seat], 'card')}."


def _clause(event: Event, events: Sequence[Event]) -> str:
    match event:
        case e.HuntAllocated(dice):
            rolls = [
                it for it in events if isinstance(it, e.ActionDiceRolled) and it.side == SHADOW
            ]
            hunting = dice + sum(it.faces.count("eye") for it in rolls)
            return f"New dice. The Hunt has {hunting}."
        case e.CombatCardShown(side, card):
            return f"{who(side)} played {COMBAT[CARDS[card].combat].title}."
        case e.CardRolled(_, _, _, _, hits):
            return "" if hits else "Its roll missed."
        case e.FellowshipMoved():
            return "The Fellowship moved."
        case e.Retreated(side, _, target):
            return f"{who(side)} retreated to {place(target)}."
    return "" if isinstance(event, _DETAILS) else narrate(event)


_TOGETHER = {
    e.Marched: _marches,
    e.Travelled: _journeys,
    e.Recruited: _recruits,
    e.Eliminated: _losses,
    e.CombatRolled: _hits,
    e.HuntRolled: _hunt,
    e.Drew: _draws,
    e.CorruptionChanged: _corruption,
    e.NationAdvanced: _politics,
}


def _subject(clause: str) -> str:
    return next((it for it in _SUBJECTS if clause.startswith(it) and clause[len(it)].islower()), "")


def _joined(clauses: Iterable[str]) -> Iterator[str]:
    """What one side did makes one sentence."""
    for subject, own in groupby(map(capitalised, filter(None, clauses)), _subject):
        if subject:
            *first, last = dict.fromkeys(it[len(subject) : -1] for it in own)
            yield f"{subject}{''.join(f'{it}, ' for it in first)}{'and ' * bool(first)}{last}."
        else:
            yield from own


def _words(events: Sequence[Event]) -> str:
    clauses: list[str] = []
    told = set()
    for event in events:
        kind = _TOLD_WITH.get(type(event), type(event))
        if kind not in _TOGETHER:
            clauses.append(_clause(event, events))
        elif kind not in told:
            told.add(kind)
            clauses += _TOGETHER[kind](events)
    words = " ".join(_joined(clauses)).replace("!.", "!")
    return words or " ".join(filter(None, map(narrate, events)))


def _line(told: list[Told], great: bool = False) -> Group:
    events = [it.event for it in told]
    kinds = set(map(type, events))
    picture = next((icon for kind, icon in _ICONS.items() if kind in kinds), "")
    if great or kinds & {e.CorruptionChanged, e.EnteredPlay, e.EnteredMordor}:
        weight = GREAT
    else:
        routine = all(isinstance(it, _MINOR) for it in events) and e.Acted not in kinds
        weight = ROUTINE if routine else NOTABLE
    return Group(narrate(events[-1]) if great else _words(events), told, picture, weight)


def _runs(told: Sequence[Told]) -> Iterator[list[Told]]:
    run: list[Told] = []
    for it in told:
        event = it.event
        idle = isinstance(event, e.CorruptionChanged) and event.cause == "idle"
        if run and (idle or isinstance(event, _OPENERS)):
            yield run
            run = []
        if not isinstance(event, e.TurnBegan):
            run.append(it)
    if run:
        yield run


def lines(told: Sequence[Told]) -> Iterator[Group]:
    for run in _runs(told):
        rest: list[Told] = []
        for it in run:
            if _is_headline(it.event):
                # Others are told only that a card was discarded, which its owner need not hear too.
                twice = (
                    isinstance(it.event, e.CardRobbed)
                    and rest
                    and type(rest[-1].event) is e.Discarded
                )
                yield _line([rest.pop(), it] if twice else [it], great=True)
            else:
                rest.append(it)
        if rest and (line := _line(rest)).text:
            yield line

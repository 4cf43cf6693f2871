"""Events in lines of the log: a deed and what came of it, which opens to the arithmetic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.state import Ref
from hornburg.games.two_towers.screen.narration import against, change, narrate, quest_outcome
from hornburg.kernel import Event, Told
from hornburg.ui import GREAT, NOTABLE, ROUTINE, Group
from hornburg.ui.widgets import capitalised, listed, plural

Name = Callable[[str], str]
#: A deed, and then what it led to.
Run = list[Told]

MOST_RESULTS = 2
#: Each of these begins a line, under this icon.
_DEEDS: dict[type, str] = {
    events.Played: "gi-card-play",
    events.Used: "gi-magic-swirl",
    events.Forced: "gi-burning-eye",
    events.Revealed: "gi-card-draw",
    events.Committed: "gi-boot-prints",
    events.QuestResolved: "gi-scales",
    events.ArcheryDealt: "gi-arrow-cluster",
    events.EnemyAttacks: "gi-crossed-swords",
    events.AttackersDeclared: "gi-broadsword",
    events.StageShown: "gi-scroll-unfurled",
}
#: These go back to their attack's line, whatever was played in between.
_OF_AN_ATTACK = (
    events.DefendersDeclared,
    events.ShadowTurned,
    events.EnemyStruck,
    events.PlayerStruck,
)
_BREAKS = (events.RoundBegan, events.PhaseBegan, events.PhaseSkipped)


def _title(ref: Ref) -> str:
    return CARDS[ref.id].title


def _is_great(event: Event) -> bool:
    match event:
        case events.Destroyed(card) | events.Discarded(card, "play"):
            printed = CARDS[card.id]
            return printed.kind == "hero" or (printed.kind == "enemy" and printed.unique)
        case events.Put((_, "smeagol"), "aside") | events.Moved((_, "smeagol"), "", "area"):
            return True
    return isinstance(event, events.Eliminated)


def may_be_a_moment(event: Event) -> bool:
    """Whether it is worth importing the cutscenes to ask them."""
    match event:
        case events.StageShown(card, "A"):
            return CARDS[card.id].stage > 1
        case events.Explored(card):
            return "Helm's Deep" in CARDS[card.id].traits
        case events.Revealed(_, card):
            return card.id == "oliphaunt"
    return isinstance(event, events.SideQuestDefeated) or _is_great(event)


def _runs(told: Sequence[Told]) -> list[Run]:
    runs: list[Run] = []
    current: Run | None = None
    attacks: dict[int, Run] = {}
    for it in told:
        event = it.event
        if isinstance(event, _BREAKS):
            current = None
            continue
        if isinstance(event, _OF_AN_ATTACK):
            current = attacks.get(event.enemy.uid)
        elif type(event) in _DEEDS or _is_an_engagement(event, current):
            current = None
        if current is None:
            runs.append(current := [])
        current.append(it)
        if isinstance(event, (events.EnemyAttacks, events.AttackersDeclared, *_OF_AN_ATTACK)):
            attacks[event.enemy.uid] = current
    return runs


def _is_an_engagement(event: Event, current: Run | None) -> bool:
    """One that the rules make, and not the card before it."""
    follows_a_deed = current and isinstance(current[0].event, events.Revealed | events.Played)
    return isinstance(event, events.Moved) and event.zone == "engaged" and not follows_a_deed


class _Result(NamedTuple):
    #: How much it matters, from 1 to 3.
    weight: int
    subject: str
    words: str
    #: The words for several subjects, with a place for their number.
    together: str = ""


def _result(event: Event, name: Name) -> _Result | None:
    match event:
        case events.Cancelled():
            return _Result(3, "an effect", "is cancelled")
        case events.Destroyed(card):
            return _Result(3, _title(card), "is destroyed", "{} cards are destroyed")
        case events.Explored(card):
            fate = "has fallen" if "Helm's Deep" in CARDS[card.id].traits else "is explored"
            return _Result(3, _title(card), fate)
        case events.SideQuestDefeated(card):
            return _Result(3, _title(card), "is complete")
        case events.DamageAverted(card, amount):
            return _Result(2, _title(card), f"avoids {amount} damage")
        case events.Sank(card):
            return _Result(3, _title(card), "sinks", "{} locations sink")
        case events.Put(card, "under:the-black-gate"):
            return _Result(3, _title(card), "reaches the Gate", "{} enemies reach the Gate")
        case events.Discarded(card, pile) if pile == "play" or pile.endswith(":hand"):
            return _Result(2, _title(card), "is discarded", "{} cards are discarded")
        case events.Damaged(card, taken) if taken:
            return _Result(2, _title(card), f"takes {taken} damage", f"{{}} take {taken} damage")
        case events.ThreatChanged(seat, amount):
            whose = "your" if name(seat) == "you" else f"{name(seat)}’s"
            words = f"threat {_signed(amount)}"
            return _Result(2, whose, words, f"{words} for {{}} players")
        case events.PursuitChanged(amount):
            return _Result(2, "pursuit", _signed(amount))
        case events.Moved(card, _, "engaged", holder):
            return _Result(2, _title(card), f"engages {name(holder)}")
        case events.ProgressChanged(card, amount) if amount > 0:
            return _Result(1, _title(card), f"gets {amount} progress")
        case events.Healed(card, amount):
            return _Result(1, _title(card), f"heals {amount}", f"{{}} heal {amount}")
        case events.Readied(card):
            return _Result(1, _title(card), "is ready", "{} cards are ready")
        case events.Drew(_, count) if count:
            return _Result(1, plural(count, "card"), "drawn")
        case events.Modified(card, ((stat, amount), *_)) if words := change(stat, amount):
            words += against(event.against)
            return _Result(1, _title(card), f"gets {words}", f"{{}} get {words}")
    return None


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _results(happened: Iterable[Event], name: Name) -> list[_Result]:
    """The weightiest first. Those that differ only in their subject are counted together."""
    alike: dict[str, list[_Result]] = {}
    for found in filter(None, (_result(it, name) for it in happened)):
        alike.setdefault(found.together or f"{found.subject} {found.words}", []).append(found)
    merged = []
    for first, *rest in alike.values():
        subjects = len({it.subject for it in (first, *rest)})
        if first.together and subjects > 1:
            merged.append(_Result(first.weight, "", first.together.format(subjects)))
        else:
            times = f" {len(rest) + 1} times" if rest else ""
            merged.append(first._replace(words=first.words + times))
    return sorted(merged, key=lambda it: -it.weight)


def _blow(happened: list[Event]) -> tuple[str, list[Event]] | None:
    """An attack that has been made, and the events that its words leave out."""
    strikes = (it for it in happened if isinstance(it, events.EnemyStruck | events.PlayerStruck))
    strike = next(strikes, None)
    if strike is None:
        return None
    after = happened[happened.index(strike) :]
    hit = next((it for it in after if isinstance(it, events.Damaged)), None)
    names = [_title(it) for it in strike.cards]
    if isinstance(strike, events.EnemyStruck):
        who, ending, whom = _title(strike.enemy), "s", _title(hit.card) if hit else listed(names)
    else:
        who, ending = (f"{len(names)} characters", "") if names[1:] else (listed(names), "s")
        whom = _title(strike.enemy)
    deaths = (
        it for it in after if hit and isinstance(it, events.Destroyed) and it.card == hit.card
    )
    death = next(deaths, None)
    damage = hit.taken if hit else strike.damage
    words = f"{who} attack{ending} {whom}".strip() + f": {damage or 'no'} damage"
    rest = [it for it in happened if it is not hit and it is not death]
    return f"{who} destroy{ending} {whom}" if death else words, rest


def _heading(happened: list[Event], name: Name) -> tuple[str, list[Event]]:
    """The deed in a few words, and the events that those words leave out."""
    deed, *rest = happened
    match deed:
        case events.QuestResolved(willpower, threat, defense):
            outcome = quest_outcome(willpower, threat, defense)
            given = events.ProgressChanged | events.ThreatChanged
            rest = [it for it in rest if not isinstance(it, given)]
            return f"Quest, {willpower} against {threat}: {outcome}", rest
        case events.Committed(seat, cards):
            sent = f"{len(cards)} characters" if cards[2:] else listed([*map(_title, cards)])
            return f"{name(seat)} sent {sent or 'nobody'} on the quest", rest
        case events.Revealed(_, card):
            return f"Revealed: {_title(card)}", rest
        case events.Forced(card):
            return _title(card), rest
        case events.AttackersDeclared(enemy):
            return f"{_title(enemy)} is attacked", rest
        case events.Played(seat, card):
            hosts = (it.host for it in rest if isinstance(it, events.Moved) and it.card == card)
            where = f" on {_title(host)}" if (host := next(hosts, None)) else ""
            return f"{name(seat)} played {_title(card)}{where}", rest
    return narrate(deed, name).removesuffix("."), rest


def _line(run: Run, name: Name) -> Group | None:
    happened = [it.event for it in run]
    deed, blow = happened[0], _blow(happened)
    if not blow and type(deed) not in _DEEDS:
        return None
    heading, rest = blow or _heading(happened, name)
    results = _results(rest, name)
    words = [f"{it.subject} {it.words}".strip() for it in results[:MOST_RESULTS]]
    told = ", ".join(words + ["and more"] * bool(results[MOST_RESULTS:]))
    if isinstance(deed, events.Forced) and not told:
        text = next(filter(None, (narrate(it, name) for it in (*rest, deed))))
    elif not heading:
        return None
    elif not told or (isinstance(deed, events.Forced) and told.startswith(heading)):
        text = told or heading
    else:
        text = f"{heading}{'; ' if ':' in heading else ': '}{told}"
    is_small = isinstance(deed, events.Used | events.Forced | events.Committed)
    weight = ROUTINE if is_small and all(it.weight < 2 for it in results) else NOTABLE
    return Group(
        capitalised(text) + "." * (not text.endswith((".", "!", "?"))),
        run,
        _DEEDS.get(type(deed), _DEEDS[events.EnemyAttacks]),
        GREAT if isinstance(deed, events.StageShown) else weight,
    )


def _plain_player(run: Run) -> str:
    """Who played the card, if all that it did was to come into play."""
    deed, *rest = (it.event for it in run)
    is_plain = all(isinstance(it, events.Moved) for it in rest)
    return deed.seat if isinstance(deed, events.Played) and is_plain else ""


def _upkeep(run: Run, name: Name) -> Group | None:
    """The draws or the rising threats that every round brings to every player."""
    happened = [it.event for it in run]
    drawing = events.Collected | events.Drew | events.DrewCards | events.BecameFirstPlayer
    if all(isinstance(it, drawing) for it in happened):
        own = " ".join(narrate(it, name) for it in happened if isinstance(it, events.DrewCards))
        text = own.strip() or ("The players draw cards." if happened[2:] else "")
        return Group(text, run, "gi-card-draw", ROUTINE) if text else None
    passing = events.ThreatChanged | events.BecameFirstPlayer | events.Moved
    rises = [it for it in happened if isinstance(it, events.ThreatChanged)]
    is_usual = rises and all((it.change, it.source) == (1, None) for it in rises)
    if is_usual and happened[0] is rises[0] and all(isinstance(it, passing) for it in happened):
        return Group("Each player’s threat rises by 1." if rises[1:] else "", run, "", ROUTINE)
    return None


def group(told: Sequence[Told], name: Name) -> Iterator[Group]:
    yield from (Group("", [it], "gi-death-skull", GREAT) for it in told if _is_great(it.event))
    for seat, alike in groupby(
        _runs([it for it in told if not _is_great(it.event)]), _plain_player
    ):
        runs = list(alike)
        if seat and runs[1:]:
            together = [it for run in runs for it in run]
            played = [
                _title(it.event.card) for it in together if isinstance(it.event, events.Played)
            ]
            text = capitalised(f"{name(seat)} played {listed(played)}.").replace("!.", "!")
            yield Group(text, together, _DEEDS[events.Played])
        else:
            yield from filter(None, (_upkeep(it, name) or _line(it, name) for it in runs))

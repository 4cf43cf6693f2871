"""The log's lines: one for a side's march, its charges or its volley, and one for plain Combats."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.traits import UNIQUE
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.kernel import Told
from hornburg.ui import GREAT, NOTABLE, ROUTINE, Group
from hornburg.ui.widgets import capitalised, plural

#: By keyword, the word for one and for several. A model's first such keyword counts.
PEOPLES = {
    "uruk-hai": ("Uruk-hai", "Uruk-hai"),
    "orc": ("Orc", "Orcs"),
    "elf": ("Elf", "Elves"),
    "hobbit": ("Hobbit", "Hobbits"),
    "warg": ("Warg", "Wargs"),
    "mumak": ("Mûmak", "Mûmakil"),
    "rohan": ("man of Rohan", "Rohirrim"),
    "dunland": ("Wild Man", "Wild Men"),
    "druadan": ("Wose", "Woses"),
    "harad": ("Haradrim", "Haradrim"),
    "ladder": ("ladder", "ladders"),
}
#: By the kind of an event that begins a deed, that deed. The event's first field is who does it.
DEEDS: dict[type, str] = {
    **dict.fromkeys((events.Moved, events.Stood, events.Carried, events.Alighted), "move"),
    **dict.fromkeys((events.Climbed, events.Descended, events.Clung), "climb"),
    events.Charged: "charge",
    events.Entered: "enter",
    events.Left: "leave",
    events.Raised: "raise",
    events.Scaled: "scale",
    events.Shot: "shoot",
    events.Battered: "batter",
    events.Trampled: "trample",
    events.Detonated: "blast",
    events.CourageTested: "test",
    events.HeroicDeclared: "declare",
}
#: By deed: the verb for one and for several, its icon, and its weight if nobody is hurt.
VERBS = {
    "move": ("moves", "move", "gi-boot-prints", ROUTINE),
    "climb": ("climbs", "climb", "gi-ladder", ROUTINE),
    "charge": ("charges", "charge", "gi-mounted-knight", NOTABLE),
    "enter": ("joins the battle", "join the battle", "gi-knight-banner", NOTABLE),
    "wait": ("rolls to arrive", "roll to arrive", "gi-sands-of-time", ROUTINE),
    "leave": ("leaves the table", "leave the table", "gi-run", NOTABLE),
    "raise": ("is raised", "are raised", "gi-ladder", NOTABLE),
    "scale": ("gets onto the wall", "get onto the wall", "gi-ladder", NOTABLE),
    "push": ("pushes at a ladder", "push at ladders", "gi-ladder", ROUTINE),
    "shoot": ("shoots", "shoot", "gi-arrow-cluster", ROUTINE),
    "batter": ("strikes at a gate or engine", "strike at a gate or engine", "gi-gate", ROUTINE),
    "trample": ("tramples", "trample", "gi-elephant", NOTABLE),
    "blast": ("is lit", "are lit", "gi-bright-explosion", NOTABLE),
    "declare": ("declares", "declare", "gi-crown", NOTABLE),
    "hoist": ("shoots a rope to a ladder", "shoot ropes to ladders", "gi-ladder", ROUTINE),
    "test": ("tests Courage", "test Courage", "gi-screaming", ROUTINE),
}
#: By the purpose of a die that begins a deed, that deed.
_ROLLED = {
    **dict.fromkeys(("jump", "leap", "swim"), "move"),
    "climb": "climb",
    "to-battle": "wait",
    "push-ladder": "push",
}
#: Events that belong to whatever deed or Combat is under way.
FOLLOWING = {
    *(events.Rolled, events.RolledAgain, events.Summed, events.Matched, events.Parried),
    *(events.Spent, events.MountSpent, events.Lifted, events.Steadied, events.Balked),
    *(events.Blocked, events.Scattered, events.Hurled, events.Blasted, events.Collided),
    *(events.WoundRolled, events.Saved, events.Wounded, events.MountSlain, events.Casualty),
    *(events.Unhorsed, events.FellProne, events.Fell, events.Placed, events.Toppled),
    *(events.Shielded, events.UsedBothHands, events.Supported, events.HeroicStrike),
    *(events.DuelRolled, events.DuelRerolled, events.DuelWon, events.Backed, events.MadeWay),
    *(events.Trapped, events.Crossed, events.RuleActed, events.MountLoosed, events.BannerTaken),
}
#: For an event that may be a line by itself: that line, unless it is just its sentence; its icon;
#: and its weight. Scenarios add their own.
NEWS: dict[type, Callable[[Any], tuple[str, str, int] | None]] = {
    events.Breached: lambda it: ("", "gi-broken-wall", GREAT),
    events.Broken: lambda it: ("", "gi-tattered-banner", GREAT),
    events.OnceUsed: lambda it: ("", "gi-hunting-horn", GREAT),
    events.Stampeded: lambda it: ("", "gi-elephant", GREAT),
    events.Called: lambda it: ("", "gi-crown", ROUTINE),
    events.RolledOff: lambda it: ("", "gi-crown", ROUTINE),
    events.Deployed: lambda it: ("", "", ROUTINE),
    events.Cast: lambda it: ("", "gi-wizard-staff", NOTABLE),
    events.SpellTookEffect: lambda it: ("", "gi-wizard-staff", NOTABLE),
}

#: The stretch of play, the deed, and its side or a Combat's own number.
_Key = tuple[int, str, str | int]


def who(narrator: Narrator, models: Iterable[int]) -> str:
    """As in "Gimli", "Théoden and 12 Rohirrim" or "25 of Good’s army"."""
    ids = list(dict.fromkeys(models))
    crowds: Counter[tuple[str, str]] = Counter()
    named = []
    for model in ids:
        unit = narrator.unit(model)
        people = next((PEOPLES[it.id] for it in unit.keywords if it.id in PEOPLES), None)
        if UNIQUE in unit.has:
            named.append((unit.name, 1))
        else:
            crowds[people or (unit.name, f"{unit.name}s")] += 1
    counted = [(plural(count, *words), count) for words, count in crowds.most_common()]
    parts = named + counted
    if len(parts) <= 2:
        return " and ".join(text for text, _ in parts)
    sides = {side_of(narrator.unit(it).profile) for it in ids}
    if len(sides) == 1 and len(counted) > 1:
        return f"{len(ids)} of {sides.pop().title()}’s army"
    if len(sides) == 1 and len(ids) > 5:
        return " and ".join([f"{len(named)} Heroes", *(text for text, _ in counted)])
    text, count = parts[0]
    return f"{text} and {len(ids) - count} others"


def _toll(narrator: Narrator, told: Sequence[Told]) -> str:
    """What came of some dice; nothing if nobody was hurt."""
    seen = [it.event for it in told]
    lost = [it for it in seen if isinstance(it, events.Casualty)]
    hurt = sum(isinstance(it, events.Wounded | events.MountSlain) for it in seen)
    found = []
    for verb, plural_verb, fled in (("falls", "fall", False), ("flees", "flee", True)):
        if ids := [it.model for it in lost if (it.cause == "fled") == fled]:
            found.append(f"{who(narrator, ids)} {verb if len(ids) == 1 else plural_verb}")
    if ladders := sum(isinstance(it, events.Toppled) for it in seen):
        found.append(f"{plural(ladders, 'ladder')} down")
    return ", ".join(found) or (plural(hurt, "Wound") if hurt else "")


def _unhurt(told: Sequence[Told]) -> str:
    """What to say when there is no toll. A Wound that Fate may yet stop is not nothing."""
    last = told[-1].event
    return (
        "a hit" if isinstance(last, events.WoundRolled) and last.die >= last.need else "no Wounds"
    )


def _deed(narrator: Narrator, deed: str, doers: list[int], told: list[Told]) -> Group:
    one, several, icon, weight = VERBS[deed]
    toll, count = _toll(narrator, told), len(set(doers))
    alone = count == 1 and UNIQUE not in narrator.unit(doers[0]).has
    text = narrator.name(doers[0]) if alone else who(narrator, doers)
    text += f" {one if count == 1 else several}"
    last = told[-1].event
    if count == 1 and isinstance(last, events.Charged):
        text += f" {who(narrator, last.foes)}"
    if actions := {it.event.action for it in told if isinstance(it.event, events.HeroicDeclared)}:
        text += " Heroic Actions" if len(actions) > 1 else f" a Heroic {actions.pop().title()}"
    if toll or deed in ("shoot", "batter"):
        text += f": {toll or _unhurt(told)}"
    elif afraid := sum(isinstance(it.event, events.Balked) for it in told):
        text += f": {afraid} cannot move"
    return Group(f"{text}.", told, icon, NOTABLE if toll else weight)


def _combats(narrator: Narrator, told: list[Told]) -> Group:
    """Several without a Hero, or one, or what is left of one."""
    seen, toll = [it.event for it in told], _toll(narrator, told)
    begun = [it for it in seen if isinstance(it, events.CombatBegan)]
    winners = [it.side for it in seen if isinstance(it, events.DuelWon)]
    if len(begun) > 1:
        text = plural(len(begun), "Combat")
    elif begun:
        units = {it: narrator.unit(it) for it in begun[0].fighters}
        lead = winners[0] if winners else "good"
        first = [it for it, unit in units.items() if side_of(unit.profile) == lead]
        verb = ("beat" if winners else "fight") + "s" * (len(first) == 1)
        text = (
            f"{who(narrator, first)} {verb} "
            f"{who(narrator, (it for it in units if it not in first))}"
        )
    elif winners:
        text = f"{winners[0].title()} wins the duel"
    else:
        rolled = any(isinstance(it, events.WoundRolled) for it in seen)
        if toll or rolled:
            text = f"{capitalised(toll or _unhurt(told))}."
        else:
            text = next(filter(None, map(narrator.tell, seen)), "")
        return Group(text, told, "gi-rolling-dices", NOTABLE if toll else ROUTINE)
    struck = any(isinstance(it, events.WoundRolled) for it in seen)
    text += f": {toll or _unhurt(told)}" * bool(toll or struck)
    return Group(f"{text}.", told, "gi-crossed-swords", NOTABLE if toll else ROUTINE)


class _Sorter:
    """Puts each event with its deed, its Combat, or by itself."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._stretch = 0
        self._under_way: _Key | None = None
        self.piles: dict[_Key, list[Told]] = {}
        self.doers: dict[_Key, list[int]] = {}
        self.alone: list[Group] = []

    def _begin(self, deed: str, model: int) -> None:
        self._under_way = key = (self._stretch, deed, side_of(self._narrator.unit(model).profile))
        self.doers.setdefault(key, []).append(model)

    def take(self, told: Told, chargers: set[tuple[int, int]]) -> None:
        event: Any = told.event
        kind, fighting = type(event), self._under_way and self._under_way[1] == "fight"
        deed = _ROLLED.get(event.what) if kind is events.Rolled else DEEDS.get(kind)
        if kind is events.Shot and event.weapon == "hoist":
            deed = "hoist"
        if news := kind in NEWS and NEWS[kind](event):
            self.alone.append(Group(news[0], [told], *news[1:]))
            deed = None
        if kind is events.CombatBegan:
            heroic = any(self._narrator.unit(it).hero for it in event.fighters)
            self._under_way = (self._stretch, "fight", len(self.piles) if heroic else "")
        elif kind in (events.PriorityRolled, events.PriorityTaken):
            self._under_way = (self._stretch, "priority", "")
        elif deed and not (fighting and kind in (events.Stood, events.CourageTested)):
            self._begin(
                "charge" if deed == "move" and (told.at, event[0]) in chargers else deed, event[0]
            )
        elif kind is events.Casualty and self._narrator.unit(event.model).hero:
            self.alone.append(Group("", [told], "gi-death-skull", GREAT))
        elif not deed and kind not in FOLLOWING:
            if kind is events.PhaseBegan:
                self._stretch, self._under_way = self._stretch + 1, None
            elif kind in (events.Called, events.Cast, events.HeroicCombatWon):
                self._under_way = None
            return
        self._under_way = self._under_way or (self._stretch, "rest", len(self.piles))
        self.piles.setdefault(self._under_way, []).append(told)


def lines(narrator: Narrator, told: Sequence[Told]) -> Iterator[Group]:
    """A Hero's death is counted in its deed's line, and is also a line of its own."""
    chargers = {(it.at, it.event.model) for it in told if isinstance(it.event, events.Charged)}
    sorter = _Sorter(narrator)
    for it in told:
        sorter.take(it, chargers)
    yield from sorter.alone
    for key, pile in sorter.piles.items():
        last = pile[-1].event
        if key in sorter.doers:
            group = _deed(narrator, key[1], sorter.doers[key], pile)
        elif isinstance(last, events.PriorityTaken):
            group = Group(f"{last.side.title()} has Priority.", pile, "gi-rolling-dices", ROUTINE)
        else:
            group = _combats(narrator, pile)
        if group.text:
            yield group

"""Events as sentences, with their arithmetic. A scenario's own are told in `scenarios`."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, Blow, wound_needs
from hornburg.games.strategy_battle.rules.core.dice import COURAGE_TESTS
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.core.units import UNITS, Unit
from hornburg.games.strategy_battle.rules.heroes.calls import CRIES
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS
from hornburg.games.strategy_battle.rules.special.isengard import PutOnTheMenu
from hornburg.games.strategy_battle.rules.turn.once import ONCE
from hornburg.games.strategy_battle.screen.words import name_of
from hornburg.kernel import Event
from hornburg.ui.widgets import listed, plural

E = TypeVar("E", bound=Event)
#: Gives a model's name from its id.
Name = Callable[[int], str]

SENTENCES: dict[type, Callable[[Any, Name], str]] = {}
#: For a story with other forces, in place of those that name its own.
RECAST: dict[type, Callable[[Any, Name], str]] = {}


def says(kind: type[E], sentence: Callable[[E, Name], str]) -> None:
    """How an event is told. An empty sentence leaves it out of the log."""
    SENTENCES[kind] = sentence


class Narrator:
    def __init__(self, setting: Scenario) -> None:
        # Models are named as the battle starts, since the log must not follow later changes.
        kinds = [row.kind for group in setting.groups for row in group.roll_call()]
        self._recast = RECAST if setting.recast else {}
        self._units = [UNITS[it] for it in kinds]
        self._names = [Model(n, it, radius=UNITS[it].radius).name for n, it in enumerate(kinds)]

    def name(self, model: int) -> str:
        return self._names[model] if model < len(self._names) else f"Warg {model}"

    def unit(self, model: int) -> Unit:
        return self._units[model] if model < len(self._units) else UNITS["warg"]

    def tell(self, event: Event) -> str:
        return self._recast.get(type(event), SENTENCES[type(event)])(event, self.name)


_FATES = {"slain": "is slain", "fled": "flees", "drowned": "drowns", "destroyed": "is destroyed"}


#: What a die is rolled for, and what comes of passing and of failing.
ROLLS = {
    "to-hit": ("to hit", "a hit", "a miss"),
    "in-the-way": ("in the way", "it gets past", "it is stopped"),
    "rider-or-mount": ("for rider or mount", "the rider", "the mount"),
    "rider-or-passenger": ("for rider or passenger", "the rider", "the passenger"),
    "fate": ("for Fate", "saved", "not saved"),
    "jump": ("to Jump", "he crosses", "he stops"),
    "climb": ("to Climb", "no slip", "a fall"),
    "leap": ("to Leap", "across", "a fall"),
    "swim": ("to Swim", "afloat", "sinking"),
    "thrown-rider": ("as a Thrown Rider", "on his feet", "Knocked Flying"),
    "to-battle": ("to join the battle", "he may enter", "not yet"),
    "scatter": ("for scatter", "on target", "off course"),
    "push-ladder": ("to push the ladder", "it falls", "it stays up"),
    "hang-on": ("to hang on", "he holds", "he falls"),
    "no-torch": ("to light the charge", "it catches", "no spark"),
    "jolted": ("for the shock", "it explodes", "nothing"),
}


_OF_A_SHOT = ("to-hit", "in-the-way", "rider-or-mount", "rider-or-passenger")


def _listed(models: Iterable[int], name: Name) -> str:
    return listed([name(it) for it in models])


def _dice(scores: Iterable[int]) -> str:
    return ", ".join(map(str, scores))


def _again(first: int | None) -> str:
    return "" if first is None else f" (the first roll was {first})"


def _part(model: str, part: str) -> str:
    return f"{model}’s mount" if part == MOUNT else model


for _quiet in (
    events.Backed,
    events.Carried,
    events.Parted,
    events.PhaseBegan,
    events.Placed,
    events.Saved,
):
    SENTENCES[_quiet] = lambda it, name: ""

says(events.Alighted, lambda it, name: f"{name(it.model)} gets down.")
says(events.Balked, lambda it, name: f"{name(it.model)} is too afraid to charge, and cannot move.")
says(events.BannerTaken, lambda it, name: f"{name(it.model)} picks up the banner.")
says(events.Battered, lambda it, name: f"{name(it.model)} strikes at {name(it.thing)}.")
says(events.Clung, lambda it, name: f"{name(it.model)} clings on, {inches(it.height)} up.")
says(events.Collided, lambda it, name: f"{name(it.beast)} crashes into {name(it.other)}.")
says(events.Crossed, lambda it, name: f"{name(it.model)} crosses the barrier.")
says(events.Descended, lambda it, name: f"{name(it.model)} climbs down.")
says(events.Disabled, lambda it, name: f"{name(it.model)} disables {name(it.thing)}.")
says(events.EngineMoved, lambda it, name: f"{name(it.engine)} is moved.")
says(events.Entered, lambda it, name: f"{name(it.model)} joins the battle.")
says(events.Left, lambda it, name: f"{name(it.model)} leaves the battlefield.")
says(events.MadeWay, lambda it, name: f"{name(it.model)} makes way.")
says(events.MountSlain, lambda it, name: f"{name(it.model)}’s mount is killed.")
says(events.Mounted, lambda it, name: f"{name(it.model)} mounts his horse.")
says(events.Panicked, lambda it, name: f"{name(it.beast)} panics, and will stampede.")
says(events.FellProne, lambda it, name: f"{name(it.model)} is Prone.")
says(events.Raised, lambda it, name: f"{name(it.ladder)} is raised against the wall.")
says(events.Scaled, lambda it, name: f"{name(it.model)} gets onto the wall!")
says(events.Stampeded, lambda it, name: f"{name(it.beast)} stampedes!")
says(events.Stood, lambda it, name: f"{name(it.model)} stands up.")
says(
    events.Supported,
    lambda it, name: f"{name(it.spear)} supports {name(it.model)}, and adds a die.",
)
says(events.Toppled, lambda it, name: f"{name(it.ladder)} is thrown down.")
says(events.Trampled, lambda it, name: f"{name(it.beast)} tramples {name(it.victim)}.")
says(events.TookCommand, lambda it, name: f"{name(it.model)} takes command of {name(it.beast)}.")
says(
    events.Trapped, lambda it, name: f"{name(it.model)} is Trapped, so Strikes at him are doubled."
)
says(events.UsedBothHands, lambda it, name: f"{name(it.model)} uses both hands.")
says(events.Unhorsed, lambda it, name: f"{name(it.model)} is now on foot.")
says(events.Breached, lambda it, name: "The Deeping Wall is breached!")
says(events.MountLoosed, lambda it, name: "The Warg fights on without its rider.")
says(PutOnTheMenu, lambda it, name: f"{name(it.model)} puts {name(it.victim)} on the menu.")

# The turn

says(events.TurnBegan, lambda it, name: f"Turn {it.turn} begins.")
says(events.Deployed, lambda it, name: f"{it.side.title()} has deployed.")
says(events.EdgeChosen, lambda it, name: f"{it.side.title()} attacks from the {it.edge}.")
says(
    events.PriorityRolled,
    lambda it, name: (
        f"For Priority, Good rolls {it.good} and Evil {it.evil}: {it.chooser.title()} chooses."
    ),
)
says(events.PriorityTaken, lambda it, name: f"{it.side.title()} has Priority.")
says(
    events.TruceAnswered,
    lambda it, name: f"{it.side.title()} {'agrees' if it.agreed else 'refuses'} to end the battle.",
)
says(events.OnceUsed, lambda it, name: ONCE[it.name].told)

# Moving

says(
    events.Moved,
    lambda it, name: f"{name(it.model)} moves {inches(it.cost) if it.cost >= 5 else 'a little'}.",
)
says(events.Charged, lambda it, name: f"{name(it.model)} charges {_listed(it.foes, name)}.")
says(
    events.Climbed,
    lambda it, name: f"{name(it.model)} is {inches(it.height)} up {name(it.ladder)}.",
)
says(
    events.Fell,
    lambda it, name: f"{name(it.model)} falls {inches(it.height)}." if it.height else "",
)

# Dice


def _courage(test: events.CourageTested, name: Name) -> str:
    model, cause, one, two, need = test
    who = f"{name(model)}’s Warg" if cause == "riderless" else name(model)
    verdict = "passed" if one + two >= need else "failed"
    why = COURAGE_TESTS.get(cause, cause)
    return f"{who} tests Courage {why}: rolls {one} + {two}, needs {need}+: {verdict}."


def _roll(roll: events.Rolled, name: Name) -> str:
    model, what, die, need, first = roll
    purpose, good, bad = ROLLS.get(what) or (f"for {name_of(what)}", "it works", "no effect")
    result = good if die >= need else bad
    if what in _OF_A_SHOT:
        return f"{purpose.capitalize()}: rolls {die}, needs {need}+{_again(first)}: {result}."
    return (
        f"{name(model)} rolls {die} {purpose}, and needs {max(1, need)}+{_again(first)}: {result}."
    )


says(events.CourageTested, _courage)
says(events.Rolled, _roll)
says(events.Spent, lambda it, name: f"{name(it.model)} spends {it.points} {it.what.title()}.")
says(
    events.MountSpent,
    lambda it, name: f"{name(it.rider)} spends 1 of {UNITS[it.mount].name}’s {it.what.title()}.",
)
says(events.RolledAgain, lambda it, name: f"{name(it.model)} rolls again.")
says(events.Lifted, lambda it, name: f"The {it.was} becomes a {it.now}.")
says(events.Steadied, lambda it, name: f"So {name(it.model)} passes.")
says(events.Regained, lambda it, name: f"{name(it.model)} regains a point of {it.what.title()}.")
says(events.RuleActed, lambda it, name: f"{name(it.model)} uses {name_of(it.rule)}.")

# Sums

#: How each sum begins, and what follows its total.
_SUMS = {
    "fight": ("{}’s Fight Value", ""),
    "dice": ("{}’s dice", ""),
    "strength": ("{}’s Strength", ""),
    "defence": ("{}’s Defence", ""),
    "mount-defence": ("The Defence of {}’s mount", ""),
    "courage": ("The score that {} needs for Courage", "+"),
    "to-hit": ("The score that {} needs to hit", "+"),
    "push": ("The score that {} needs to push the ladder", "+"),
}
#: What a modifier is added to.
_MODIFIED = {
    "duel": "each duel die",
    "wound": "the roll To Wound",
    "swim": "the roll to Swim",
    "resist": "each die to resist, but a 6",
}
#: The modifiers that are not special rules, wargear or Heroic Actions.
TERMS = {
    "mount": "his mount",
    "cavalry-charge": "cavalry charge",
    "shielding": "Shielding",
    "clumsy": "two-handed weapon; not on a 6",
    "laden": "pike with a shield or bow",
    "no-shield": "shield not in use",
    "night": "night",
    "moved": "he moved",
    "limit": "10 is the most",
    "poor-crew": "the worse of its crew",
    "turned": "it was turned",
    "unseen": "darkness or Blinding Light",
    "burden": "heavy wargear",
    "floundering": "he fell in",
    "climbers": "climbers on it",
    "helpers": "friends who help",
}


def _sum(told: events.Summed, name: Name) -> str:
    pairs = zip(told.terms[::2], told.terms[1::2], strict=True)
    terms = [(TERMS.get(str(key)) or name_of(str(key)), int(amount)) for key, amount in pairs]
    if told.what in _MODIFIED:
        gains = [f"{it:+} ({why})" if it else f"a re-roll ({why})" for why, it in terms]
        return f"{name(told.model)} has {listed(gains)} on {_MODIFIED[told.what]}."
    start, end = _SUMS[told.what]
    steps = "".join(f" {'+' if it > 0 else '−'} {abs(it)} ({why})" for why, it in terms)
    total = told.base + sum(it for _, it in terms)
    return f"{start.format(name(told.model))}: {told.base}{steps} = {total}{end}."


def _matched(told: events.Matched, name: Name) -> str:
    needs = Blow(*wound_needs(*told)).wording
    verdict = f"needs {needs}" if needs[0].isdigit() else needs
    return f"Strength {told.strength} against Defence {told.defence} {verdict}."


says(events.Summed, _sum)
says(events.Matched, _matched)
says(events.Parried, lambda it, name: f"Heroic Defence: only a natural 6 wounds {name(it.model)}.")

# Shots and Wounds


def _shot(shot: events.Shot, name: Name) -> str:
    if shot.weapon == "hoist":
        return f"{name(shot.shooter)} shoots a line to raise {name(shot.target)}."
    verb = (
        "throws"
        if shot.weapon.startswith(("throwing", "stones", "boulders", "rock", "shield"))
        else "shoots"
    )
    return f"{name(shot.shooter)} {verb} at {name(shot.target)}."


def _blocked(block: events.Blocked, name: Name) -> str:
    hit = name(block.by) if isinstance(block.by, int) else f"the {block.by.replace('-', ' ')}"
    return f"The shot hits {hit} instead."


def _to_wound(roll: events.WoundRolled, name: Name) -> str:
    whom = _part(name(roll.target), roll.part)
    result = "a Wound" if roll.die >= roll.need else "no Wound"
    return (
        f"To wound {whom}: rolls {roll.die}, needs "
        f"{max(1, roll.need)}+{_again(roll.first)}: {result}."
    )


def _casualty(loss: events.Casualty, name: Name) -> str:
    by = f" by {name(loss.source)}" if loss.source >= 0 else ""
    return f"{name(loss.model)} {_FATES[loss.cause]}{by}."


says(events.Shot, _shot)
says(events.Blocked, _blocked)
says(events.WoundRolled, _to_wound)
says(
    events.Wounded,
    lambda it, name: f"{name(it.model)} is wounded, and has {plural(it.left, 'Wound')} left.",
)
says(events.Casualty, _casualty)

# Fighting


def _duel_won(duel: events.DuelWon, name: Name) -> str:
    side, ties = duel.side.title(), duel.ties
    if not ties:
        return f"{side} wins the duel, {duel.ours} to {duel.theirs}."
    how = f"on a roll-off of {ties[2]}" if ties[2:] else f"on Fight Value, {ties[0]} to {ties[1]}"
    return f"Both have {duel.ours}, and {side} wins {how}."


says(events.CombatBegan, lambda it, name: f"{_listed(it.fighters, name)} fight.")
says(events.Shielded, lambda it, name: f"{it.side.title()} is Shielding.")
says(events.DuelRolled, lambda it, name: f"{it.side.title()} rolls {_dice(it.scores)}.")
says(
    events.DuelRerolled,
    lambda it, name: f"Under a banner, {name(it.model)} re-rolls a {it.was} and gets {it.now}.",
)
says(events.DuelWon, _duel_won)

# Heroes


def _challenge(challenge: events.Challenged, name: Name) -> str:
    answer = "accepts" if challenge.accepted else "declines"
    return f"{name(challenge.rival)} {answer} {name(challenge.challenger)}’s challenge."


def _cast(cast: events.Cast, name: Name) -> str:
    power = POWERS[cast.power].name
    return f"{name(cast.caster)} casts {power} ({cast.need}+), and rolls {_dice(cast.dice)}."


says(
    events.HeroicDeclared,
    lambda it, name: f"{name(it.hero)} declares a Heroic {it.action.title()}.",
)
says(
    events.HeroicLost,
    lambda it, name: f"{name(it.hero)}’s Heroic {it.action.title()} is lost.",
)
says(
    events.HeroicStrike,
    lambda it, name: f"{name(it.hero)}’s Heroic Strike adds {it.bonus} to his Fight Value.",
)
says(
    events.HeroicCombatWon,
    lambda it, name: f"The Heroic Combat is won: {_listed(it.models, name)} may move.",
)
says(
    events.RolledOff,
    lambda it, name: (
        f"A {it.die} lets {it.side.title()} make the first Heroic {it.action.title()}."
    ),
)
says(
    events.Called,
    lambda it, name: (
        f"{name(it.hero)} calls “{CRIES[it.action]}” to {plural(it.hearers, 'friend')}."
    ),
)
says(events.Challenged, _challenge)
says(events.Cast, _cast)
says(
    events.Resisted,
    lambda it, name: f"{name(it.model)} tries to resist ({it.need}+), and rolls {_dice(it.dice)}.",
)
says(
    events.SpellTookEffect,
    lambda it, name: f"{POWERS[it.power].name} takes effect on {name(it.target)}.",
)

# Sieges


def _detonation(blast: events.Detonated, name: Name) -> str:
    result = {1: "it fails", 6: "a vast explosion"}.get(blast.score, "it explodes")
    bonus = f" + {blast.score - blast.die} (this scenario)" * (blast.score != blast.die)
    return f"{name(blast.charge)} is lit, and rolls {blast.die}{bonus}: {result}."


def _scattered(bolt: events.Scattered, name: Name) -> str:
    return "The bolt misses." if bolt.target is None else f"The bolt flies at {name(bolt.target)}."


says(events.Detonated, _detonation)
says(
    events.Blasted,
    lambda it, name: (
        f"The blast deals {_part(name(it.model), it.part)} {plural(it.wounds, 'Wound')}."
    ),
)
says(events.Scattered, _scattered)
says(events.Hurled, lambda it, name: f'The bolt hurls {name(it.model)} {it.inches}".')

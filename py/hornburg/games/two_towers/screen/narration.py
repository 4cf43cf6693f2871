"""Events as sentences, and how a game ends."""

from collections.abc import Callable

from hornburg.games.two_towers.content import wording
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.state import Ref
from hornburg.games.two_towers.rules.terms import NUMBERS, RULES, STATES
from hornburg.games.two_towers.screen.cards import token_name
from hornburg.kernel import Event
from hornburg.ui.widgets import capitalised, listed, plural

ENDINGS = {
    "quest-completed": "The quest is complete.",
    "threat": "Threat reached 50, and the Enemy has found you.",
    "heroes-lost": "No hero is left.",
    "aragorn-lost": "Aragorn has fallen.",
    "ring-lost": "The Ring is lost.",
    "captives-lost": "No Captive is left to rescue.",
    "isengard-reached": "The Orcs have reached Isengard with their Captives.",
    "helms-deep-fell": "The wall is overrun, and Helm’s Deep has fallen.",
    "empty-hand": "With no cards in hand, nobody can resist Saruman’s voice.",
    "smeagol-lost": "Sméagol is dead, and nobody else knows the way.",
    "last-round": "That was your last round.",
    "black-gate": "Too many of the Haradrim have reached the Black Gate.",
}
_PILES = {
    "encounter-deck": "the encounter deck",
    "encounter-discard": "the encounter discard pile",
    "victory": "the victory display",
    "aside": "the cards set aside",
    "removed": "the cards removed from the game",
}
_UNTIL = {
    "attack": "for this attack",
    "phase": "this phase",
    "combat": "until combat ends",
    "round": "this round",
}


def change(stat: str, amount: int) -> str:
    """A modifier in words; "" for the rules' own book-keeping."""
    if stat in NUMBERS:
        return f"{amount:+} {NUMBERS[stat]}"
    if words := STATES.get(stat) or RULES.get(stat):
        return f"“{words}”" + ("" if amount == 1 else f" ({amount})")
    return f"the {stat} trait" if stat[:1].isupper() else ""


def against(foe: str) -> str:
    """The attacks that a modifier is limited to."""
    if foe == "unaware":
        return " against enemies whose engagement cost is above the player’s threat"
    return foe and f" against {CARDS[foe].title}"


def _title(ref: Ref) -> str:
    return CARDS[ref.id].title


def _titles(refs: events.Refs) -> str:
    return listed([_title(it) for it in refs])


def _cause(source: events.Source) -> str:
    return f" ({_title(source)})" if source else ""


def _pile(key: str) -> str:
    owner, _, part = key.partition(":")
    if owner == "under":
        return f"the cards under {CARDS[part].title}"
    return _PILES.get(key) or ("the discard pile" if part == "discard" else f"the {part or 'box'}")


def quest_outcome(willpower: int, threat: int, defense: bool) -> str:
    margin = willpower - threat
    if defense:
        return f"the enemy makes {-margin} progress" if margin < 0 else "the enemy is held"
    if margin == 0:
        return "no progress"
    return f"{margin} progress" if margin > 0 else f"threat rises by {-margin}"


def absorbed(amount: int, toughness: int) -> list[str]:
    """What else comes off an attack, after the Defense."""
    parts = ((min(amount, toughness), "Toughness"), (amount - toughness, "prevented"))
    return [f"− {count} {cause}" for count, cause in parts if count > 0]


def narrate(event: Event, name: Callable[[str], str]) -> str:
    """`name` gives "you" for someone who plays alone."""
    told = _of_players(event, name) or _of_cards(event, name) or _of_battle(event)
    told = told or _of_player_cards(event, name)
    told = told.replace("!.", "!").replace("?.", "?")
    return capitalised(told) if told.startswith(("you", "the ")) else told


def _of_players(event: Event, name: Callable[[str], str]) -> str:
    match event:
        case events.RoundBegan(number):
            return f"Round {number} begins."
        case events.PhaseSkipped(phase):
            return f"The {phase} phase is skipped."
        case events.BecameFirstPlayer(seat) if name(seat) != "you":
            return f"{name(seat)} is the first player."
        case events.TookMulligan(seat):
            return f"{name(seat)} took a new hand."
        case events.Drew(seat, count) if name(seat) != "you":
            return f"{name(seat)} drew {plural(count, 'card')}."
        case events.DrewCards(_, cards) if cards:
            return f"You drew {_titles(cards)}."
        case events.Played(seat, card, cost):
            return f"{name(seat)} played {_title(card)} for {cost}."
        case events.Used(seat, card):
            return f"{name(seat)} used {_title(card)}."
        case events.Chose(seat, key, source):
            return f"{name(seat)} chose: {wording.words(key)}{_cause(source)}."
        case events.Buried(seat, deck):
            return f"{name(seat)} moved the top card of {_pile(deck)} to the bottom."
        case events.TookInHand(seat, card):
            whose = "your" if name(seat) == "you" else "their"
            return f"{name(seat)} took {_title(card)} into {whose} hand."
        case events.ThreatChanged(seat, amount, total, source):
            whose = "Your" if name(seat) == "you" else f"{name(seat)}’s"
            way = "rises" if amount > 0 else "falls"
            return f"{whose} threat {way} by {abs(amount)} to {total}{_cause(source)}."
        case events.Committed(seat, cards, total):
            return f"{name(seat)} committed {_titles(cards) or 'nobody'}: {total} Willpower in all."
        case events.Revealed(seat, card):
            return f"{name(seat)} revealed {_title(card)}."
        case events.Found(seat, card, pile):
            return f"{name(seat)} took {_title(card)} from {_pile(pile)}."
        case events.FoundNothing(seat, source):
            return f"{name(seat)} searched and found nothing{_cause(source)}."
        case events.Looked(seat, count, source) if name(seat) != "you":
            return f"{name(seat)} looked at {plural(count, 'card')}{_cause(source)}."
        case events.Saw(_, cards) if cards:
            return f"You saw {_titles(cards)}."
        case events.EnemyAttacks(enemy, seat):
            return f"{_title(enemy)} attacks {name(seat)}."
        case events.Eliminated(seat, reason):
            verb = "are" if name(seat) == "you" else "is"
            return f"{name(seat)} {verb} eliminated. {ENDINGS.get(reason, '')}".strip()
    return ""


def _of_cards(event: Event, name: Callable[[str], str]) -> str:
    match event:
        case events.Moved(card, was, zone, holder, host):
            return _moved(
                _title(card), was, zone, holder and name(holder), _title(host) if host else ""
            )
        case events.Forced(card):
            return f"Forced: {_title(card)}."
        case events.Put((_, "smeagol"), "aside"):
            return "Sméagol turns into Gollum."
        case events.Put(card, pile):
            return f"{_title(card)} goes to {_pile(pile)}."
        case events.Reshuffled():
            return "The encounter discard pile is shuffled into a new deck."
        case events.Discarded(card, where, _):
            return f"{_title(card)} is discarded from {where if where == 'play' else _pile(where)}."
        case events.Destroyed(card):
            return f"{_title(card)} is destroyed."
        case events.Explored(card):
            return f"{_title(card)} is explored."
        case events.Exhausted(card):
            return f"{_title(card)} is exhausted."
        case events.Readied(card):
            return f"{_title(card)} is readied."
        case events.Sank(card):
            return f"{_title(card)} sinks into the mire."
        case events.Uncommitted(card):
            return f"{_title(card)} leaves the quest."
        case events.Surged(card):
            return f"{_title(card)} has Surge, so another card is revealed."
        case events.Cancelled(card, source):
            return f"The effect of {_title(card)} is cancelled{_cause(source)}."
        case events.Damaged(card, taken, dealt, source):
            instead = "" if taken == dealt else f" instead of {dealt}"
            return f"{_title(card)} takes {taken} damage{instead}{_cause(source)}."
        case events.Healed(card, amount):
            return f"{_title(card)} heals {amount} damage."
        case events.ResourcesChanged(card, amount, total, source):
            token = token_name(CARDS[card.id])
            way = "gains" if amount > 0 else "loses"
            told = f"{_title(card)} {way} {plural(abs(amount), token)}, and has {total}"
            return f"{told}{_cause(source if source != card else None)}."
        case events.ProgressChanged(card, placed, total, needed):
            way = f"gets {placed}" if placed > 0 else f"loses {-placed}"
            return f"{_title(card)} {way} progress: {total}{f' of {needed}' if needed else ''}."
        case events.Modified(card, changes, until, source, foe):
            return _modified(f"{_title(card)} gets", changes, until, source, foe)
        case events.ModifiedAll(_, changes, until, source):
            return _modified("A card effect gives", changes, until, source)
    return ""


def _of_player_cards(event: Event, name: Callable[[str], str]) -> str:
    match event:
        case events.Shown(seat, cards) if cards:
            return f"{name(seat)} showed {_titles(cards)}."
        case events.Flipped(card, side):
            return f"{_title(card)} turns to side {side}."
        case events.Recast(card, kind):
            return f"{_title(card)} is now {'a hero' if kind == 'hero' else 'an ally'}."
        case events.DamageAverted(card, amount, taker, source):
            fate = f"goes to {_title(taker)}" if taker else "is cancelled"
            return f"{amount} of the damage for {_title(card)} {fate}{_cause(source)}."
        case events.Discounted(amount, source):
            return f"The cost of the next such card falls by {amount}{_cause(source)}."
        case events.QuestChosen(card):
            return f"{_title(card)} is the current quest for this phase."
        case events.SideQuestDefeated(card):
            return f"The side quest {_title(card)} is defeated."
    return ""


def _modified(
    subject: str, changes: events.Changes, until: str, source: events.Source, foe: str = ""
) -> str:
    words = listed([it for pair in changes if (it := change(*pair))])
    return words and f"{subject} {words}{against(foe)} {_UNTIL[until]}{_cause(source)}."


def _reckoning(title: str, stat: str, total: int, causes: events.Causes) -> str:
    named = [(CARDS[it].title if it else "the rules", amount) for it, amount in causes]
    if stat in STATES:
        return f"{title}: {STATES[stat]} ({listed([it for it, _ in named])})."
    parts = [f"{amount:+} from {it}".replace("-", "−", amount < 0) for it, amount in named]
    return f"{title} has {total} {NUMBERS[stat]}{f', with {listed(parts)}' if parts else ''}."


def _moved(title: str, was: str, zone: str, holder: str, host: str) -> str:
    match zone:
        case "staging" if was != "revealed":
            return f"{title} {'returns to' if was else 'enters'} the staging area."
        case "engaged":
            return f"{title} engages {holder}."
        case "active":
            return f"{title} becomes the active location."
        case "attached":
            return f"{title} is attached to {host}."
        case "captive":
            return f"{title} is held captive" + (f": {host}." if host else ".")
        case "area" if was:
            return f"{title} joins {holder}."
        case "area":
            return f"{title} enters play."
    return ""


def _of_battle(event: Event) -> str:
    match event:
        case events.StageShown(card, "A"):
            return f"Stage {CARDS[card.id].stage} begins: {_title(card)}."
        case events.StageDefeated(card):
            return f"Stage {CARDS[card.id].stage} is over."
        case events.PursuitChanged(amount, total) if amount == total:
            return f"The pursuit starts at {total}."
        case events.PursuitChanged(amount, total):
            return f"The pursuit {'rises' if amount > 0 else 'falls'} by {abs(amount)} to {total}."
        case events.QuestResolved(willpower, threat, defense):
            outcome = quest_outcome(willpower, threat, defense)
            return f"{willpower} Willpower against {threat} Threat: {outcome}."
        case events.Reckoned(card, stat, total, causes):
            return _reckoning(_title(card) if card else "The staging area", stat, total, causes)
        case events.QuestCutShort():
            return "The quest phase ends at once."
        case events.ArcheryDealt(total):
            return f"Archery deals {total} damage."
        case events.ShadowTurned(_, card, has_effect):
            return f"The shadow card is {_title(card)}{'' if has_effect else ', with no effect'}."
        case events.DefendersDeclared(_, cards):
            verb = "defend" if cards[1:] else "defends"
            return f"{_titles(cards) or 'Nobody'} {verb}."
        case events.Undefended():
            return "The attack counts as undefended."
        case events.EnemyStruck(enemy, cards, attack, defense, damage):
            against = f" − {defense} Defense" if cards else ", with no defender,"
            return f"{_title(enemy)} attacks: {attack} Attack{against} = {damage} damage."
        case events.PlayerStruck(enemy, cards, attack, defense, damage):
            verb = "attack" if cards[1:] else "attacks"
            lost = absorbed(max(0, attack - defense) - damage, CARDS[enemy.id].toughness)
            sums = " ".join((f"{attack} Attack − {defense} Defense", *lost, f"= {damage} damage"))
            return f"{_titles(cards)} {verb} {_title(enemy)}: {sums}."
    return ""

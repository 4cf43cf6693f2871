"""Events as sentences. An event carries all that its sentence needs."""

from collections.abc import Sequence

from hornburg.games.war_of_the_ring.content.aids import TOKEN_KINDS, in_words
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.figures import FIGURES, GOLLUM, HOBBITS
from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
    NATIONS,
    SEAT_NAMES,
    SIDE_NAMES,
    SIDES,
)
from hornburg.games.war_of_the_ring.rules.actions import ACTIONS
from hornburg.games.war_of_the_ring.rules.events import (
    AbilityUsed,
    Acted,
    ActionDiceRolled,
    AidGiven,
    ArmiesMixed,
    BattleBegan,
    BattleEnded,
    Captured,
    CardDismissed,
    CardPlayed,
    CardReceived,
    CardRobbed,
    CardRolled,
    CardSpent,
    CardsSwapped,
    Climbed,
    CombatCardCancelled,
    CombatCardSealed,
    CombatCardShown,
    CombatRolled,
    CompanionFell,
    CorruptionChanged,
    DiceLost,
    DieChanged,
    DieRerolled,
    Disbanded,
    Discarded,
    Drew,
    Eliminated,
    EliteReduced,
    ElvenRingUsed,
    EnteredMordor,
    EnteredPlay,
    FellowshipDeclared,
    FellowshipDriven,
    FellowshipHid,
    FellowshipMoved,
    FellowshipRevealed,
    GuideChanged,
    HitsChanged,
    HuntAllocated,
    HuntRolled,
    KingChallenged,
    LeadersRerolled,
    LeftInMordor,
    Lured,
    Marched,
    Modified,
    NationActivated,
    NationAdvanced,
    NationFellBack,
    NoCardPlayed,
    Passed,
    PoolRefilled,
    Recruited,
    RegularPromoted,
    Retreated,
    RoundBegan,
    Separated,
    ShelobRolled,
    SiegeLaid,
    SiegeLifted,
    Silenced,
    Stopped,
    TileDrawn,
    TileIgnored,
    TokenChosen,
    TokenUsed,
    Travelled,
    TurnBegan,
    Withdrew,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.games.war_of_the_ring.rules.questions import DECK_NAMES
from hornburg.games.war_of_the_ring.screen.art import named, place, roll_call, tile_name
from hornburg.kernel import Event
from hornburg.ui.widgets import capitalised, listed, plural

_DEEDS = {
    "move-fellowship": "to move the Fellowship",
    "hide": "to hide the Fellowship",
    "move": "to march",
    "attack": "to attack",
    "recruit": "to recruit",
    "diplomacy": "on politics",
    "separate": "to separate Companions",
    "move-companions": "to move Companions",
    "move-minions": "to move Nazgûl and Minions",
    "enter": "to bring in a character",
    "rouse": "to bring a Companion’s nation nearer to war",
    "voice-recruit": "on the Voice of Saruman",
    "voice-upgrade": "on the Voice of Saruman",
    "play": "on an event",
    "draw": "to draw a card",
    "dismiss": "to remove a card from the table",
    "skip": "on nothing",
}
_ABILITIES = {
    "gandalf-the-grey": "Gandalf, as Guide, granted a card.",
    "gandalf-the-white": "The White Rider cancelled the Nazgûl’s Leadership.",
    "witch-king": "The Witch-king’s sorcery granted a card.",
    "mouth-of-sauron": "The Mouth of Sauron made a Muster die serve as an Army die.",
    GOLLUM: "Gollum revealed the Fellowship.",
    **{it: f"{named(it)} led the hunters away, and the damage fell by 1." for it in HOBBITS},
}
_MODIFIERS = {
    "city": "The City’s walls",
    "fortification": "The Fortification",
    "siege": "The Stronghold’s walls",
    "captains": "Captain of the West",
    "moves": "Earlier moves this turn",
    "stronghold": "A Shadow Stronghold in the region",
    "army": "Shadow units in the region",
    "nazgul": "Nazgûl in the region",
}
_CORRUPTERS = {"rest": "Rest", "idle": "Lingering in Mordor"}
OUTCOMES = {
    "won": "The defenders of {} were destroyed.",
    "lost": "The attackers of {} were destroyed.",
    "both-lost": "Both armies were destroyed at {}.",
    "ceased": "The attack on {} stopped.",
    "retreated": "The defenders retreated from {}.",
    "withdrew": "The defenders of {} withdrew behind its walls.",
}
ENDINGS = {
    "shadow-conquest": "The West has fallen: the Shadow holds ten victory points’ worth of it.",
    "corruption": "Corruption reached 12, and the Ring-bearer claimed the Ring for his own.",
    "ring-destroyed": "The Ring has gone into the fire of Mount Doom.",
    "free-peoples-conquest": "The Free Peoples have stormed the Shadow’s own Strongholds.",
}


def who(seat: str) -> str:
    return f"the {SEAT_NAMES[seat]}" if seat in (*SIDES, "witch-king") else SEAT_NAMES[seat]


def title_of(cause: str) -> str:
    """Of a card, or of a combat effect."""
    return CARDS[cause].title if cause in CARDS else COMBAT[cause].title


def _a(word: str) -> str:
    return f"{'an' if word[0] in 'AEIOU' else 'a'} {word}"


def _nation(nation: str) -> str:
    name = NATIONS[nation].name
    return f"the {name}" if name.endswith("s") else name


def _dice(dice: Sequence[int], needs: int, count: int, one: str = "hit", many: str = "") -> str:
    faces = ", ".join(map(str, dice))
    return f"{faces} (needs {needs}{'+' * (needs < 6)}): {plural(count, one, many)}"


def _army(figures: Force) -> str:
    return plural(tally(figures).units, "unit")


def _battle(began: BattleBegan) -> str:
    side, origin, region, kind, ours, theirs = began
    deed = {"siege": "assaulted", "sortie": "made a sortie from"}.get(kind, "attacked")
    start = f" from {place(origin)}" if origin != region else ""
    sizes = f"{_army(ours)} against {_army(theirs)}"
    return f"{who(side)} {deed} {place(region)}{start}: {sizes}."


def _card_roll(cause: str, dice: Sequence[int], needs: int, hits: int) -> str:
    if not needs:
        return f"{title_of(cause)} rolled {plural(hits, 'hit')}."
    return f"{title_of(cause)} rolled {_dice(dice, needs, hits, 'success', 'successes')}."


def _modified(side: str, cause: str, what: str, amount: int) -> str:
    signed, name = f"{amount:+}".replace("-", "−"), SIDE_NAMES[side]
    effects = {
        "needs": "the attacker needs 6 to hit, not 5",
        "bonus": f"{signed} on each die of the {name} roll",
        "reroll_bonus": f"{signed} on each die of the {name} re-roll",
        "dice": f"{plural(amount, 'more die', 'more dice')} for {who(side)}",
        "fewer_dice": f"{plural(amount, 'die', 'dice')} fewer for {who(side)}",
        "most_dice": f"at most {amount} dice for {who(side)}",
        "forfeited": f"−{amount} Leadership for {who(side)}",
        "no_reroll": f"no re-roll for {who(side)}",
        "hunt": f"{signed} on each Hunt die",
        "hunt-reroll": "one Hunt re-roll",
    }
    return f"{_MODIFIERS.get(cause) or title_of(cause)}: {effects[what]}."


def _tile(tile: str, cause: str, damage: int) -> str:
    reasons = {"hunt": "The Hunt", "mordor": "Mordor", "stronghold": "A Shadow Stronghold"}
    worth = f", worth {damage}" if tile_name(tile).startswith("Eye") and cause in reasons else ""
    return f"{reasons.get(cause) or title_of(cause)} drew a tile: {tile_name(tile)}{worth}."


def _corruption(change: int, total: int, cause: str) -> str:
    source = _CORRUPTERS.get(cause) or (CARDS[cause].title if cause in CARDS else "The Hunt")
    return (
        f"{source} {'added' if change > 0 else 'healed'} {abs(change)} Corruption: {total} of 12."
    )


def _captured(side: str, region: str, points: int, retaken: bool) -> str:
    worth = f", worth {plural(points, 'victory point')}" if points else ""
    return f"{who(side)} {'retook' if retaken else 'captured'} {place(region)}{worth}."


def _standing(nation: str, steps: int, verb: str) -> str:
    if not steps:
        return f"{_nation(nation)} went to war."
    return f"{_nation(nation)} {verb}: {plural(steps, 'step')} from war."


def _journey(verb: str, origin: str, target: str, figures: Force, via: Sequence[str] = ()) -> str:
    if origin == target:
        return f"{roll_call(figures)} stayed in {place(origin)}."
    way = f", by way of {listed(map(place, via))}" if via else ""
    return f"{roll_call(figures)} {verb} from {place(origin)} to {place(target)}{way}."


def _deed(action: str) -> str:
    return _DEEDS[ACTIONS[action].answer[1]]


def _sentence(event: Event) -> str:
    match event:
        case TurnBegan(turn):
            return f"Turn {turn}."
        case HuntAllocated(count):
            return f"The Shadow gave {plural(count, 'die', 'dice')} to the Hunt."
        case ActionDiceRolled(side, faces):
            return f"{who(side)} rolled {listed(FACE_NAMES[it] for it in faces) or 'no dice'}."
        case Passed(seat):
            return f"{who(seat)} passed."
        case Acted(seat, face, action):
            return f"{who(seat)} spent {_a(FACE_NAMES[face])} die {_deed(action)}."
        case ElvenRingUsed(side):
            return f"{who(side)} used an Elven Ring."
        case DieChanged(side, old, new):
            return f"{who(side)} turned {_a(FACE_NAMES[old])} die to {FACE_NAMES[new]}."
        case AidGiven(side, aid, amount):
            return f"{who(side)} began with {in_words(aid, amount)}."
        case TokenChosen(side, kind):
            return f"{who(side)} chose a {TOKEN_KINDS[kind].name} token."
        case TokenUsed(seat, kind):
            return f"{who(seat)} used a {TOKEN_KINDS[kind].name} token."
        case DieRerolled(side, old, new):
            change = f"{_a(FACE_NAMES[old])} die to {FACE_NAMES[new]}"
            return f"{who(side)} re-rolled {change} with a Dwarven Ring."
        case DiceLost(side, face, count):
            return f"{who(side)} lost {plural(count, 'die', 'dice')} showing {FACE_NAMES[face]}."
        case Drew(seat, deck):
            return f"{who(seat)} drew a {DECK_NAMES[deck]} card."
        case CardReceived(_, card):
            return f"You got {CARDS[card].title}."
        case CardRobbed(_, card):
            return f"You lost {CARDS[card].title} from your hand."
        case Discarded(seat, deck):
            return f"{who(seat)} discarded a {DECK_NAMES[deck]} card."
        case CardsSwapped(side):
            return f"The {SEAT_NAMES[side]} players swapped a card."
        case CardPlayed(seat, card):
            return f"{who(seat)} played {CARDS[card].title}."
        case NoCardPlayed(seat):
            return f"{who(seat)} played no card after all."
        case CardSpent(card):
            return f"{CARDS[card].title} was spent."
        case CardDismissed(card):
            return f"{CARDS[card].title} left the table."
        case CardRolled(_, cause, dice, needs, hits):
            return _card_roll(cause, dice, needs, hits)
        case NationActivated(nation):
            return f"{_nation(nation)} became active."
        case NationAdvanced(nation, steps):
            return _standing(nation, steps, "advanced")
        case NationFellBack(nation, steps):
            return _standing(nation, steps, "fell back")
        case Recruited(_, region, figures):
            return f"{roll_call(figures)} mustered in {place(region)}."
        case Eliminated(_, region, figures):
            return f"{roll_call(figures)} fell in {place(region)}."
        case EliteReduced(_, region, elite):
            return f"{named(elite)} in {place(region)} was reduced to a Regular."
        case RegularPromoted(_, region, elite):
            return f"{named(elite)} took the place of a Regular in {place(region)}."
        case Disbanded(_, region, unit):
            return f"{named(unit)} found no room in {place(region)}."
        case Marched(_, origin, target, figures, via):
            return _journey("marched", origin, target, figures, via)
        case Retreated(_, origin, target, figures):
            return _journey("retreated", origin, target, figures)
        case Travelled(_, origin, target, figures):
            return _journey("went", origin, target, figures)
        case EnteredPlay(character, region):
            return f"{named(character)} appeared in {place(region)}."
        case AbilityUsed(character):
            return _ABILITIES[character]
        case ArmiesMixed(_, region):
            return f"The teammates’ troops in {place(region)} formed one army."
        case Captured(side, region, points, retaken):
            return _captured(side, region, points, retaken)
        case SiegeLaid(side, region):
            return f"{who(side)} laid siege to {place(region)}."
        case SiegeLifted(_, region):
            return f"The siege of {place(region)} was lifted."
        case BattleBegan():
            return _battle(event)
        case Withdrew():
            return ""
        case RoundBegan(number):
            return f"Round {number}." if number > 1 else ""
        case CombatCardSealed(side, deck):
            return f"{who(side)} laid down {f'a {DECK_NAMES[deck]}' if deck else 'no'} card."
        case CombatCardShown(side, card):
            return f"{who(side)} showed {COMBAT[CARDS[card].combat].title} ({CARDS[card].title})."
        case CombatCardCancelled(_, card):
            return f"{COMBAT[CARDS[card].combat].title} was cancelled."
        case Silenced(companion):
            return f"Words of Power silenced {named(companion)}."
        case Modified():
            return _modified(*event)
        case CombatRolled(side, dice, needs, hits):
            return f"{who(side)} rolled {_dice(dice, needs, hits)}."
        case LeadersRerolled(side, dice, needs, hits):
            return f"With Leadership, {who(side)} re-rolled {_dice(dice, needs, hits)}."
        case HitsChanged(side, change):
            # Only cards of the Free Peoples take hits away.
            owner, amount = side if change > 0 else FREE, plural(abs(change), "hit")
            deed = f"added {amount}" if change > 0 else f"took {amount} from {who(side)}"
            return f"The {SIDE_NAMES[owner]} combat card {deed}."
        case BattleEnded(_, region, outcome):
            return OUTCOMES[outcome].format(place(region))
        case FellowshipMoved(progress):
            return f"The Fellowship moved on: progress {progress}."
        case FellowshipHid():
            return "The Fellowship went into hiding."
        case FellowshipDeclared(path):
            return f"The Fellowship was declared in {place(path[-1])}."
        case FellowshipRevealed(path):
            return f"The Fellowship was revealed in {place(path[-1]) if path else 'Mordor'}."
        case FellowshipDriven(_, target):
            return f"The storm drove the Fellowship to {place(target)}."
        case GuideChanged(character):
            return f"{named(character)} became the Guide."
        case Separated(_, target, companions):
            return f"{roll_call(companions)} left the Fellowship for {place(target)}."
        case LeftInMordor(companions):
            return f"{roll_call(companions)} left the Fellowship, and the game."
        case CompanionFell(companion, alive):
            return (
                f"{named(companion)} (Level {FIGURES[companion].level}) "
                f"{'was taken alive' if alive else 'fell'}."
            )
        case Lured(companion):
            return f"The Ring tempted {named(companion)}."
        case CorruptionChanged(change, total, cause):
            return _corruption(change, total, cause)
        case EnteredMordor(gate):
            return f"The Fellowship entered Mordor by {place(gate)}."
        case Climbed(step):
            return f"The Fellowship reached step {step} of 5 in Mordor."
        case Stopped(step):
            return f"The Fellowship was stopped on step {step}."
        case HuntRolled(dice, needs, count, again):
            roll = _dice(dice, needs, count, "success", "successes")
            return f"The Hunt {'re-rolled' if again else 'rolled'} {roll}."
        case TileDrawn(tile, cause, damage):
            return _tile(tile, cause, damage)
        case ShelobRolled(damage):
            return f"Shelob rolled {damage}."
        case TileIgnored():
            return "That tile does nothing on such a draw."
        case KingChallenged(tiles):
            return f"The King’s challenge drew {'; '.join(map(tile_name, tiles))}."
        case PoolRefilled(count):
            return f"The Hunt Pool was refilled with {plural(count, 'tile')}."
    raise LookupError(f"no sentence for {event}")


def narrate(event: Event) -> str:
    return capitalised(_sentence(event))

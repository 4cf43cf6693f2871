"""Recording a game in the log, and the choices on the back of its campaign card."""

from typing import NamedTuple

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules.campaign.log import Earned, Log, Played, Resolution, titles
from hornburg.kernel import IllegalChoice, Json

SLOWEST_REWARDED_PURSUIT = 25
EYE_PENALTY = 2
#: Each Skill boon with the trait that it needs, and the boon that grants that trait.
SKILLS = {
    "intimidation": ("Warrior", "valiant-warrior"),
    "hands-of-a-healer": ("Healer", "skilled-healer"),
    "forewarned": ("Ranger", "tireless-ranger"),
    "leader-of-men": ("Noble", "noble-hero"),
}


def record(log: Log, sitting: str, outcome: Json | None) -> Log:
    """Enter a finished game: `outcome` is its view's `campaign`.

    The same log comes back for a sitting that is already entered, and for a game of another
    campaign or of a part that has since been won. So it is safe to call at every visit.
    """
    if not outcome or (outcome["log"], outcome["part"]) != (log.id, log.part):
        return log
    if any(it.sitting == sitting for it in log.games):
        return log
    log = log.copy()
    log.games.append(
        Played(log.part, sitting, outcome["reason"], outcome["rounds"], outcome["score"])
    )
    if outcome["score"] is not None:
        _won(log, outcome)
    return log


def _won(log: Log, outcome: Json) -> None:
    players = outcome["players"]
    fielded = titles([hero for it in players for hero in it["heroes"] + it["fallen"]])
    log.fallen = [it for it in log.fallen if CARDS[it].title not in fielded]
    revivable = list(log.fallen)
    log.earned = [it for it in log.earned if it.card not in outcome["spent"]]
    for place, (member, it) in enumerate(zip(log.members, players, strict=True)):
        member.heroes, member.penalty, member.healing = list(it["heroes"]), it["penalty"], []
        member.vacancies = it["vacancies"] + len(it["fallen"])
        member.contract = it.get("contract", "")
        member.vacancies = min(member.vacancies, member.places - len(member.heroes))
        _field(log, place)
        log.fallen += it["fallen"]
        log.earned += [Earned(card, place) for card in it["earned"]]
    for hero in outcome.get("also_fallen", ()):
        if CARDS[hero].title not in (*fielded, *log.fallen_titles):
            log.fallen.append(hero)
    if log.expert:
        damage = log.damage | outcome["damage"]
        log.damage = {it: n for it, n in damage.items() if n and it not in log.fallen_titles}
    log.captives = []
    controlled = [it["heroes"] + it["fellowship"] for it in players]
    hands = [it["hand"] for it in players if it["hand"] is not None]
    match log.part:
        case 7 if outcome["pursuit"] <= SLOWEST_REWARDED_PURSUIT:
            log.resolution = Resolution("reward", 0, controlled, revivable)
        case 9:
            log.earned += [Earned("sarumans-voice")] * (min(hands) <= 3)
            log.earned += [Earned("palantir-of-orthanc", outcome["first"])] * (max(hands) >= 3)
        case 10:
            log.resolution = Resolution("eye", 0, controlled)
        case 11:
            log.black_gate = list(outcome["black_gate"])
        case 12:
            log.earned.append(Earned("a-heavy-burden", hero=CARDS[log.ring_bearer].title))
    log.part += 1
    _skip_the_obvious(log)


def _field(log: Log, place: int) -> None:
    """The next game's deck starts from the heroes in the log."""
    member = log.members[place]
    member.deck = member.deck | {"heroes": [CARDS[it].code for it in member.heroes]}


class Decision(NamedTuple):
    #: The place of the player who decides. The group decides a reward.
    player: int
    prompt: str
    #: (id, label) pairs. An id is a tag and its cards or places, joined by colons.
    options: list[tuple[str, str]]


def _skills(log: Log, pending: Resolution) -> list[tuple[str, str]]:
    taken = {(it.card, it.hero) for it in log.earned}
    return [
        (f"skill:{skill}:{hero}", f"{CARDS[skill].title} for {CARDS[hero].title}")
        for skill, (trait, boon) in SKILLS.items()
        if all(it.card != skill for it in log.earned)
        for hero in pending.controlled[pending.player]
        if trait in CARDS[hero].traits or (boon, CARDS[hero].title) in taken
    ]


def decision(log: Log) -> Decision | None:
    """What has to be chosen before the next game, if anything."""
    pending = log.resolution
    if pending is None:
        return None
    place = pending.player
    match pending.step:
        case "reward":
            options = [("skills", "Each player earns a Skill")] + [
                (
                    f"revive:{hero}:{to}",
                    f"Beyond All Hope: {CARDS[hero].title} returns to Player {to + 1}",
                )
                for hero in pending.revivable
                for to in range(len(log.members))
            ]
            return Decision(place, "You caught the Orcs in good time. Choose a reward.", options)
        case "skill":
            return Decision(
                place, "Choose a Skill, and the hero who keeps it.", _skills(log, pending)
            )
        case "dismiss":
            options = [(f"dismiss:{it}", CARDS[it].title) for it in log.members[place].heroes]
            return Decision(place, "You have a hero too many. Who leaves the company?", options)
    options = [
        ("penalty", f"Take a permanent +{EYE_PENALTY} to your starting threat"),
        ("eye", "Keep The Searching Eye in your deck"),
    ]
    return Decision(place, "The Eye has noticed you. Choose the price.", options)


def decide(log: Log, option: str) -> Log:
    asked = decision(log)
    if asked is None or option not in dict(asked.options):
        raise IllegalChoice("That is not one of the choices that this campaign is waiting for.")
    log = log.copy()
    _apply(log, option)
    _skip_the_obvious(log)
    return log


def _apply(log: Log, option: str) -> None:
    pending = log.resolution
    if pending is None:
        return
    place = pending.player
    match option.split(":"):
        case ["skills"]:
            pending.step = "skill"
            return
        case ["revive", hero, to]:
            _revive(log, pending, hero, int(to))
            return
        case ["dismiss", hero]:
            log.members[place].heroes.remove(hero)
            _field(log, place)
            log.resolution = None
        case ["skill", skill, hero]:
            log.earned.append(Earned(skill, place, CARDS[hero].title))
        case ["eye"]:
            log.earned.append(Earned("the-searching-eye", place))
        case ["penalty"]:
            log.members[place].penalty += EYE_PENALTY
    pending.player += 1
    if pending.player == len(log.members):
        log.resolution = None


def _revive(log: Log, pending: Resolution, hero: str, place: int) -> None:
    member = log.members[place]
    log.fallen = [it for it in log.fallen if it != hero]
    log.earned.append(Earned("beyond-all-hope", place, CARDS[hero].title))
    member.heroes.append(hero)
    member.vacancies = max(0, member.vacancies - 1)
    _field(log, place)
    pending.step, pending.player = "dismiss", place
    if len(member.heroes) <= member.places:
        log.resolution = None


def _skip_the_obvious(log: Log) -> None:
    """With nobody to revive the reward is Skills, and a player with no hero for one gets none."""
    while asked := decision(log):
        if asked.options and [it for it, _ in asked.options] != ["skills"]:
            return
        _apply(log, "skills" if asked.options else "none")

"""What each die can do. Every test here uses public facts only."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from hornburg.games.war_of_the_ring.content.card_text import CHARACTER_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS, DECKS
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    BOROMIR,
    FIGURES,
    GIMLI,
    GREY,
    LEGOLAS,
    MOUTH,
    REGULAR,
    SARUMAN,
    STRIDER,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import (
    ENEMY,
    FREE,
    NATIONS,
    SEAT_NATIONS,
    SHADOW,
    SIDE_OF,
    SIDES,
)
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    ACard,
    AnAction,
    Answer,
    Done,
)
from hornburg.games.war_of_the_ring.rules.attacks import armies_in_reach, attack
from hornburg.games.war_of_the_ring.rules.characters import (
    MINIONS_MOVE,
    WALK,
    enter_play,
    entrances,
    travel,
    travellers_at,
)
from hornburg.games.war_of_the_ring.rules.event_cards import (
    could_play,
    messenger_is_ready,
    play_event,
    use_messenger,
)
from hornburg.games.war_of_the_ring.rules.events import Acted, ElvenRingUsed, NoCardPlayed
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor, separate
from hornburg.games.war_of_the_ring.rules.hands import (
    discard,
    dismiss,
    draw_from_either,
    holds,
    open_decks,
)
from hornburg.games.war_of_the_ring.rules.hunt import (
    bar_to_moving_on,
    box_die,
    hide,
    move_fellowship,
)
from hornburg.games.war_of_the_ring.rules.movement import STEP, mobile_armies, move_armies
from hornburg.games.war_of_the_ring.rules.politics import (
    advance_nation,
    can_advance,
    diplomacy,
    diplomacy_options,
)
from hornburg.games.war_of_the_ring.rules.questions import ask, tagged
from hornburg.games.war_of_the_ring.rules.recruiting import (
    SETTLEMENTS_OF,
    levy,
    muster,
    muster_options,
    upgrade,
    upgrades,
)
from hornburg.games.war_of_the_ring.rules.seats import RESTING, is_resting, keep_busy
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import choice_id

Bar: TypeAlias = Callable[[War, str, str], str]
Deed: TypeAlias = Callable[[War, str, str], None]


class Action(NamedTuple):
    answer: AnAction
    label: str
    sides: tuple[str, ...]
    #: The faces that can ever pay for it, beside Will of the West.
    faces: tuple[str, ...]
    #: Given the seat and the die: the rule that stops it now, or "".
    bar: Bar
    deed: Deed


#: By the choice id, less its tag.
ACTIONS: dict[str, Action] = {}

_ANY = ("character", "army", "muster", "army-muster", "event")
_CHARACTER, _MUSTER = ("character",), ("muster", "army-muster")
_ARMY = ("character", "army", "army-muster", "muster")


def _action(
    name: str, label: str, sides: tuple[str, ...], faces: tuple[str, ...], bar: Bar, about: str = ""
) -> Callable[[Deed], Deed]:
    answer: AnAction = ("action", name, about) if about else ("action", name)

    def register(deed: Deed) -> Deed:
        ACTIONS[choice_id(answer[1:])] = Action(answer, label, sides, faces, bar, deed)
        return deed

    return register


def _unless(test: Callable[[War, str, str], object], reason: str) -> Bar:
    return lambda game, seat, die: "" if test(game, seat, die) else reason


# The Fellowship


@_action(
    "move-fellowship",
    "Move the Fellowship",
    (FREE,),
    _CHARACTER,
    lambda game, seat, die: bar_to_moving_on(game),
)
def _move_fellowship(game: War, seat: str, die: str) -> None:
    game.then(move_fellowship(), box_die())


def _bar_to_hiding(game: War, seat: str, die: str) -> str:
    if game.fellowship.hidden:
        return "The Fellowship is already hidden."
    if die in ("character", "will") or game.fellowship.guide == STRIDER:
        return ""
    return "Hiding takes a Character die, unless Strider is the Guide."


@_action("hide", "Hide the Fellowship", (FREE,), _ANY, _bar_to_hiding)
def _hide(game: War, seat: str, die: str) -> None:
    game.then(hide())


# Armies


def need_of(die: str) -> str:
    """What an army must have with it to be given an order with this die."""
    return "leader" if die == "character" else ""


def _army_order(armies: Callable[[War, str, str, str], Iterator[str]], how: str, none: str) -> Bar:
    def bar(game: War, seat: str, die: str) -> str:
        if die == "muster" and not messenger_is_ready(game, seat):
            return "That takes an Army die, or a Character die and a Leader."
        if any(armies(game, seat, how, need_of(die))):
            return ""
        return none.format(" with a Leader or character" if die == "character" else "")

    return bar


@_action(
    "move", "Move armies", SIDES, _ARMY, _army_order(mobile_armies, STEP, "No army{} can move.")
)
def _move(game: War, seat: str, die: str) -> None:
    if die == "muster":
        use_messenger(game)
    game.then(move_armies(seat, STEP, need_of(die), 1 if die == "character" else 2, False))


@_action(
    "attack",
    "Attack",
    SIDES,
    _ARMY,
    _army_order(armies_in_reach, "attack", "No army At War{} has an enemy in reach."),
)
def _attack(game: War, seat: str, die: str) -> None:
    if die == "muster":
        use_messenger(game)
    game.then(attack(seat, "attack", need_of(die)))


@_action(
    "recruit",
    "Recruit",
    SIDES,
    _MUSTER,
    _unless(
        lambda game, seat, die: any(muster_options(game, seat)),
        "Recruiting needs a nation At War, with a free settlement and figures to spare.",
    ),
)
def _recruit(game: War, seat: str, die: str) -> None:
    game.then(muster(seat, ""))


@_action(
    "diplomacy",
    "Advance a nation",
    SIDES,
    _MUSTER,
    _unless(
        lambda game, seat, die: diplomacy_options(game, seat), "No nation of yours can advance."
    ),
)
def _diplomacy(game: War, seat: str, die: str) -> None:
    game.then(diplomacy(seat))


# Characters


def _bar_to_separating(game: War, seat: str, die: str) -> str:
    if in_mordor(game):
        return "Nobody separates on the Mordor Track."
    return "" if game.fellowship.companions else "No Companion is left in the Fellowship."


@_action("separate", "Separate Companions", (FREE,), _CHARACTER, _bar_to_separating)
def _separate(game: War, seat: str, die: str) -> None:
    game.then(separate(seat, ""))


def _journey(name: str, label: str, side: str, how: str, none: str) -> None:
    bar = _unless(lambda game, seat, die: travellers_at(game, seat, how), none)
    _action(name, label, (side,), _CHARACTER, bar)(
        lambda game, seat, die: game.then(travel(seat, how, False))
    )


_journey("move-companions", "Move Companions", FREE, WALK, "No Companion is on the map.")
_journey("move-minions", "Move Nazgûl and Minions", SHADOW, MINIONS_MOVE, "None can move.")


def _arrival(character: str, label: str) -> None:
    figure = FIGURES[character]

    def bar(game: War, seat: str, die: str) -> str:
        if character in game.entered:
            return f"{figure.name} comes into play only once."
        if figure.nation and figure.nation not in SEAT_NATIONS[seat]:
            return f"{figure.name} serves your teammate."
        if entrances(game, character):
            return ""
        return f"{figure.name} cannot come yet. {CHARACTER_TEXT[character][0][1]}"

    faces = _MUSTER if figure.side == SHADOW else ()
    _action("enter", label, (figure.side,), faces, bar, character)(
        lambda game, seat, die: game.then(enter_play(seat, character))
    )


_arrival(WHITE, "Bring in Gandalf the White")
_arrival(ARAGORN, "Crown Aragorn")
_arrival(SARUMAN, "Bring in Saruman")
_arrival(WITCH_KING, "Bring in the Witch-king")
_arrival(MOUTH, "Bring in the Mouth of Sauron")


def _envoy(companion: str) -> None:
    name, nation = FIGURES[companion].name, FIGURES[companion].nation
    homes = [it for it in SETTLEMENTS_OF[nation] if REGIONS[it].points]

    def bar(game: War, seat: str, die: str) -> str:
        if not any(companion in game.force(FREE, it) and game.unconquered(it) for it in homes):
            return f"{name} must be in an unconquered City or Stronghold of his nation."
        if is_resting(game, seat, nation):
            return RESTING
        return "" if can_advance(game, nation) else "His nation can advance no further."

    @_action("rouse", f"{name}: advance {NATIONS[nation].name}", (FREE,), _ANY, bar, companion)
    def rouse(game: War, seat: str, die: str) -> None:
        advance_nation(game, nation)
        keep_busy(game, seat, nation)
        dismiss(game, "threats-and-promises")


for _companion in (BOROMIR, LEGOLAS, GIMLI):
    _envoy(_companion)

_VOICE = tuple((it, "isengard", REGULAR) for it in SETTLEMENTS_OF["isengard"])


def _voice(useful: Callable[[War, str], object], idle: str) -> Bar:
    def bar(game: War, seat: str, die: str) -> str:
        free = game.unconquered("orthanc") and "orthanc" not in game.sieges
        if not (game.in_play(SARUMAN) and free and "isengard" in SEAT_NATIONS[seat]):
            return "The Voice needs Saruman in an Orthanc that is yours and not besieged."
        return "" if useful(game, seat) else idle

    return bar


@_action(
    "voice-recruit",
    "Voice of Saruman: three Regulars",
    (SHADOW,),
    _MUSTER,
    _voice(lambda game, seat: game.reinforcements["isengard-regular"], "No Regular is left."),
)
def _voice_recruit(game: War, seat: str, die: str) -> None:
    game.then(levy(seat, *_VOICE))


@_action(
    "voice-upgrade",
    "Voice of Saruman: two Elites",
    (SHADOW,),
    _MUSTER,
    _voice(
        lambda game, seat: upgrades(game, seat, 2, "orthanc", "isengard"),
        "That needs an Isengard Regular in Orthanc and an Elite to spare.",
    ),
)
def _voice_upgrade(game: War, seat: str, die: str) -> None:
    game.then(upgrade(seat, 2, "orthanc", "isengard"))


# Cards


@_action(
    "play", "Play a card", SIDES, _ANY, _unless(could_play, "You hold no card of the right deck.")
)
def _play(game: War, seat: str, die: str) -> None:
    game.then(play_event(seat, die))


@_action(
    "draw",
    "Draw a card",
    SIDES,
    ("event",),
    _unless(lambda game, seat, die: open_decks(game, seat), "Both of your decks are empty."),
)
def _draw(game: War, seat: str, die: str) -> None:
    game.then(draw_from_either(seat))


def has_ring(game: War, side: str) -> bool:
    return game.rings[side] > 0 and side not in game.used


def spend_ring(game: War, side: str) -> None:
    """The Free Peoples' Ring passes to the Shadow, whose own leaves the game."""
    game.rings[side] -= 1
    game.rings[SHADOW] += side == FREE
    game.used += (side,)
    game.tell(ElvenRingUsed(side))


def _riddance(
    card: str, can_pay: Callable[[War, str, str], object], price: str
) -> Callable[[Deed], Deed]:
    def bar(game: War, seat: str, die: str) -> str:
        if card not in game.table:
            return "That card is not on the table."
        return "" if can_pay(game, seat, die) else price

    label = f"Be rid of {CARDS[card].title}"
    return _action("dismiss", label, (ENEMY[CARDS[card].side],), _ANY, bar, card)


@_riddance(
    "palantir-of-orthanc",
    lambda game, seat, die: die == "will" or has_ring(game, FREE),
    "That takes Will of the West, or any die and this turn's Elven Ring.",
)
def _break_palantir(game: War, seat: str, die: str) -> None:
    if die != "will":
        spend_ring(game, FREE)
    dismiss(game, "palantir-of-orthanc")


@_riddance(
    "denethors-folly",
    lambda game, seat, die: (
        die == "will"
        or any(it in game.force(FREE, "minas-tirith") for it in (GREY, WHITE, ARAGORN))
    ),
    "That takes Will of the West, or any die with Gandalf or Aragorn in Minas Tirith.",
)
def _end_folly(game: War, seat: str, die: str) -> None:
    dismiss(game, "denethors-folly")


def _ward(card: str) -> None:
    _riddance(
        card,
        lambda game, seat, die: all(holds(game, seat, it) for it in DECKS[SHADOW]),
        "That takes an Army card and a Character card from your hand.",
    )(lambda game, seat, die: game.then(pay_toll(seat, card, "army")))


_ward("a-power-too-great")
_ward("power-of-tom-bombadil")


def _tolls(game: War, seat: str, ward: str, kind: str) -> list[Answer]:
    cards = tagged("card", (it for it in game.hands[seat] if CARDS[it].type == kind))
    return [*cards, DONE] if kind == "army" else cards


@ask(
    "card.toll",
    _tolls,
    lambda game, seat, ward, kind: f"Discard which {FACE_NAMES[kind]} card?",
    words={"done": "Discard nothing, and lose the die"},
    why=lambda game, seat, parts, ward, kind: f"It must be a card for the {FACE_NAMES[kind]} die.",
    secret=True,
)
def pay_toll(game: War, seat: str, answer: ACard | Done, ward: str, kind: str) -> None:
    if answer[0] == "done":
        game.tell(NoCardPlayed(seat))
        return
    discard(game, seat, answer[1])
    if kind == "army":
        game.then(pay_toll(seat, ward, "character"))
    else:
        dismiss(game, ward)


_action("skip", "Discard the die", SIDES, _ANY, lambda game, seat, die: "")(
    lambda game, seat, die: None
)

#: By side and face: each action that the die might pay for.
MENUS = {
    (side, face): [
        it for it in ACTIONS.values() if side in it.sides and (face == "will" or face in it.faces)
    ]
    for side in SIDES
    for face in FACE_NAMES
}


def open_actions(game: War, seat: str, die: str) -> list[AnAction]:
    return [it.answer for it in MENUS[SIDE_OF[seat], die] if not it.bar(game, seat, die)]


def _refusal(game: War, seat: str, parts: list[str], die: str) -> str | None:
    action = ACTIONS.get(":".join(parts[1:]).rstrip(":"))
    if parts[0] != "action" or action is None:
        return None
    if action not in MENUS[SIDE_OF[seat], die]:
        return f"Your {FACE_NAMES[die]} die cannot do that."
    return action.bar(game, seat, die)


@ask(
    "action.die",
    open_actions,
    lambda game, seat, die: f"{FACE_NAMES[die]} die: what do you do?",
    words={choice_id(it.answer): it.label for it in ACTIONS.values()},
    why=_refusal,
)
def choose_action(game: War, seat: str, answer: AnAction, die: str) -> None:
    name = choice_id(answer[1:])
    game.tell(Acted(seat, die, name))
    ACTIONS[name].deed(game, seat, die)

"""The prompt bar: what is being decided, and buttons for what has no place on the map."""

from functools import cache

from hornburg.games.war_of_the_ring.content.aids import TOKEN_KINDS
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import SHADOW
from hornburg.games.war_of_the_ring.rules.actions import MENUS, choose_action
from hornburg.games.war_of_the_ring.rules.aids import offer_reroll
from hornburg.games.war_of_the_ring.rules.answers import DONE, NO, AnAction, Answer
from hornburg.games.war_of_the_ring.rules.battle import choose_combat_card, choose_retreat
from hornburg.games.war_of_the_ring.rules.characters import choose_journey
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.groups import pick_advance
from hornburg.games.war_of_the_ring.rules.hunt import choose_reveal, meet_damage, reveal_unhurt
from hornburg.games.war_of_the_ring.rules.losses import word_reduction
from hornburg.games.war_of_the_ring.rules.turn import (
    allocate,
    change_die,
    choose_die,
    guide_the_ring,
)
from hornburg.games.war_of_the_ring.screen import aids, art, cards, fellowship_panel
from hornburg.games.war_of_the_ring.screen.map_taps import (
    ATTACK,
    GO,
    MOVE,
    MOVE_COMPANIONS,
    MOVE_MINIONS,
    ON_THE_MAP,
    RECRUIT,
    STRIKE,
    MapTaps,
    figure_and_region,
    way_in_hand,
)
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.steppers import Losses, Party
from hornburg.ui import Child, Html, Sheet, advance, h, join, opens, tap
from hornburg.ui.widgets import button, capitalised, icon, plural

MOVE_FELLOWSHIP: AnAction = ("action", "move-fellowship")
_SKIP: AnAction = ("action", "skip")

#: The everyday actions, by a picture and a word or two.
_SHORT: dict[Answer, tuple[str, str]] = {
    MOVE_FELLOWSHIP: (art.STEPS, "Fellowship"),
    ("action", "declare"): (art.RING, "Declare"),
    ("action", "guide"): ("gi-compass", "Guide"),
    ("action", "hide"): ("gi-cloak", "Hide"),
    ("action", "separate"): ("ui-split", "Separate"),
    ("action", "diplomacy"): ("gi-scroll-unfurled", "Politics"),
    ("action", "play"): ("gi-card-play", "Play"),
    ("action", "draw"): ("gi-card-draw", "Draw"),
    ("action", "voice-recruit"): ("gi-palm", "3 Regulars"),
    ("action", "voice-upgrade"): ("gi-palm", "2 Elites"),
}
#: What a tap on the map would be for.
_PURPOSES = {
    MOVE: "an army",
    ATTACK: "an army",
    RECRUIT: "a settlement",
    MOVE_COMPANIONS: "a Companion",
    MOVE_MINIONS: "a Nazgûl",
}
_FIRST_CHOICE = (
    ("option", "press"),
    ("option", "withdraw"),
    ("action", "mordor"),
    ("option", "move"),
    ("option", "hide"),
)


def _with_a_die(order: Order, taps: MapTaps) -> str:
    face = FACE_NAMES[order.face]
    if order.selected:
        tones = {
            map_tap.tone
            for region, it in taps.items()
            for map_tap in it
            if region != order.selected
        }
        deeds = ["where to march"] * (GO in tones) + ["an enemy to attack"] * (STRIKE in tones)
        units = tally(order.game.force(order.side, order.selected)).units
        start = art.place(order.selected) + (f", {plural(units, 'unit')}." if units else ".")
        return f"{start} Tap {' or '.join(deeds)}." if deeds else start
    things = dict.fromkeys(text for it, text in _PURPOSES.items() if order.draft.offers(it))
    if not things:
        return f"{face} die: what do you do?"
    what = " or ".join(things) if len(things) < 3 else "a lit region"
    return f"Tap {what}{', or a button.' if plain_answers(order) else '.'}"


def _with_dice_in_hand(order: Order) -> str:
    tags = {it[0] for it in order.answers}
    if "die" not in tags:
        return "You have no dice left. Tap a token, or pass."
    token, ring = ", or a token" * ("token" in tags), " Or first use a Dwarven Ring."
    return f"Tap one of your dice{token}.{ring * ('reroll' in tags)}"


def prompt(order: Order, taps: MapTaps) -> str:
    if order.held == MOVE_FELLOWSHIP:
        return "Move the Fellowship?"
    if order.asks(choose_retreat) and order.target:
        return f"Retreat to {art.place(order.target)}?"
    if order.is_attack:
        return f"Attack {art.place(order.target)}?"
    if order.asks(choose_action):
        return _with_a_die(order, taps)
    if order.asks(choose_journey) and order.game.group:
        return f"Tap a lit region to move {art.roll_call(order.game.group.picked)} there."
    if order.asks(choose_die):
        return _with_dice_in_hand(order)
    if order.asks(offer_reroll):
        return "Tap a die to re-roll it with a Dwarven Ring, or go on."
    if order.asks(guide_the_ring):
        return f"New turn. {fellowship_panel.whereabouts_in_brief(order.game.fellowship)}"
    if way := way_in_hand(order, taps):
        return f"{way.label}."
    if order.selected and order.kind == "recruit":
        return f"Which figure do you recruit in {art.place(order.selected)}?"
    if order.held or order.selected or not taps:
        return order.draft.prompt
    if order.asks(choose_reveal):
        return "The Fellowship is revealed. Tap a lit region to show where it is."
    if order.asks(choose_retreat):
        return "The attack continues. To retreat, tap a lit region. Or stay and fight."
    return f"{order.draft.prompt} Tap a lit region."


def _picture(order: Order, answer: Answer) -> Child:
    match answer:
        case ("die", str(face)):
            return art.die(order.side, face)
        case ("token", str(kind)):
            return aids.piece(order.side, kind)
        case ("deck", str(deck)):
            return h("span", cards.back(deck), aria_hidden="true")
    return isinstance(last := answer[-1], str) and last in FIGURES and art.figure_chip(last)


@cache
def _short(label: str, picture: str, word: str) -> Html:
    return art.spoken(label, icon(picture), word)


def _answer(order: Order, answer: Answer) -> Child:
    label, hook = order.draft.label(answer), order.hook(answer)
    if order.asks(meet_damage):
        deed, _, effect = fellowship_panel.defence(order, answer).partition(": ")
        return button(
            h("span", deed, effect and [h("span.unseen", ": "), h("small", effect)]), hook, "narrow"
        )
    if answer[0] == "token":
        label = capitalised(TOKEN_KINDS[answer[1]].effect)
    if answer in _SHORT:
        return button(_short(label, *_SHORT[answer]), hook, "compact")
    carrying_on = order.asks(guide_the_ring) and not order.draft.offers(("action", "mordor"))
    unhurt = order.asks(reveal_unhurt) and answer == NO
    style = "primary" if answer in _FIRST_CHOICE or carrying_on or unhurt else ""
    if order.asks(choose_combat_card) or word_reduction(order.game, answer):
        style = "narrow"
    return button([_picture(order, answer), label], hook, style)


def _on_the_table(order: Order, answer: Answer) -> bool:
    """Whether the map, the tray, the panel or the hand is where this answer is given."""
    tag = answer[0]
    return (
        tag in ("region", "route", "ring", "reroll", "nation")
        or (tag == "token" and order.asks(choose_die))
        or answer in (*ON_THE_MAP, _SKIP)
        or figure_and_region(answer) is not None
        or (tag == "die" and not order.asks(change_die))
        or (tag == "card" and order.kind == "card")
        or order.asks(allocate)
    )


def plain_answers(order: Order) -> list[Child]:
    answers = [_answer(order, it) for it in order.answers if not _on_the_table(order, it)]
    if order.asks(choose_combat_card):
        answers.append(button("None this battle", advance("no_more_cards"), "narrow"))
    return answers


def _picking(order: Order, picker: Party | Losses) -> Child:
    change = "Choose…"
    if isinstance(picker, Party):
        change = "Rearguard…" if picker.group.purpose == "attack" else "Split…"
    if picker.fault:
        return button(picker.summary, advance("sheet", "pick:"), "primary")
    adjustable = isinstance(picker, Losses) or picker.can_change
    return [
        adjustable and button(change, opens("pick"), "snug"),
        button(picker.summary, order.confirming(*picker.answers()), "primary narrow"),
    ]


def _buttons(order: Order, taps: MapTaps, picker: Party | Losses | None) -> Child:
    if picker:
        stay = order.asks(pick_advance) and button("Stay", order.hook(DONE), "snug")
        return [stay if order.draft.offers(DONE) else None, _picking(order, picker)]
    if way := way_in_hand(order, taps):
        hook = order.confirming(order.held) if order.held else order.hook(*way.answers)
        others = len(taps[way.path[-1]]) > 1 and button("Other ways…", opens("ways"), "snug")
        return [others, button("This way", hook, "primary narrow")]
    if order.held and order.target:
        return button(
            [icon("ui-check"), order.draft.label(order.held)],
            order.confirming(order.held),
            "primary",
        )
    if order.held:
        return button(
            [icon(art.STEPS), "Move the Fellowship"], order.confirming(order.held), "primary"
        )
    if order.selected:
        here = taps.get(order.selected, [])
        declines = plain_answers(order) if len(taps) == 1 and order.kind != "action" else []
        return declines + [
            button(
                [it.figure and art.figure_chip(it.figure), it.label],
                order.hook(*it.answers),
                "primary" if len(here) == 1 else "narrow",
            )
            for it in here
        ]
    answers = plain_answers(order)
    if order.kind == "card":
        answers.append(button("Choose a card", advance("sheet", "hand:"), "primary narrow"))
    elif order.asks(choose_action):
        alone = not (answers or taps)
        answers.append(
            _answer(order, _SKIP)
            if alone
            else button(icon("ui-ellipsis"), opens("actions", label="More"), "slim")
        )
    elif any(it[0] == "ring" for it in order.answers):
        rings = order.game.rings[order.side]
        answers.append(
            button(
                [icon("gi-diamond-ring"), f"Elven Ring ({rings})"], opens("ring"), "quiet one-line"
            )
        )
    return answers


def actions(order: Order, taps: MapTaps, picker: Party | Losses | None) -> Child:
    # A chosen die is put down by tapping it again, so it needs no button.
    undone = order.before and (not order.asks(choose_action) or order.selected or order.held)
    buttons = join(_buttons(order, taps, picker))
    if not undone:
        return buttons
    label = [icon("ui-arrow-left"), not buttons and "Back"]
    return [button(label, tap("back", label="Back"), "slim" if buttons else "quiet"), buttons]


def sheet_actions(order: Order) -> Sheet:
    """Everything that the die could pay for, with the rule that stops each that it cannot now."""
    face, game = order.face, order.game
    able, barred = [], []
    for action in MENUS[order.side, face]:
        answer = action.answer
        if order.draft.offers(answer):
            able.append(button(action.label, order.hook(answer)))
        elif answer[1] != "dismiss" or answer[-1] in game.table:
            barred.append(h("p", h("b", action.label, ". "), action.bar(game, order.seat, face)))
    return Sheet(
        f"{FACE_NAMES[face]} die",
        [h(".menu", able), barred and [h("h3", "Not now"), h(".barred-actions", barred)]],
    )


def sheet_ways(order: Order, taps: MapTaps) -> Sheet | None:
    """Every route to the region picked. A tap draws it on the map, to be confirmed there."""
    if (shown := way_in_hand(order, taps)) is None:
        return None
    rows = [
        h(
            "button.line.way",
            h("span", h("b", way.label), h("small", " → ".join(map(art.place, way.path)))),
            way == shown and icon("ui-check"),
            tap("way", way.answers[0]),
        )
        for way in taps[shown.path[-1]]
    ]
    return Sheet(f"Ways to {art.place(shown.path[-1])}", h(".entries", rows))


def sheet_ring(order: Order) -> Sheet:
    """Each unused die, and the faces that a Ring could turn it to."""
    rows = []
    for ring in order.draft.answers(choose_die):
        if ring[0] == "ring":
            face = ring[1]
            turns = [
                h(
                    "button.offer",
                    art.die(order.side, new[1]),
                    order.hook(ring, new, label=f"Turn {FACE_NAMES[face]} to {FACE_NAMES[new[1]]}"),
                )
                for new in order.draft.after(ring).answers(change_die)
            ]
            rows.append(
                h(".turning", art.die(order.side, face, True), icon("ui-arrow-right"), turns)
            )
    fate = "is then gone" if order.side == SHADOW else "then passes to the Shadow"
    note = h("p", f"Turn one die to another face. You still take your action. The Ring {fate}.")
    return Sheet("Use an Elven Ring", [note, rows])

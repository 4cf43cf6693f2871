"""The frame around a game's screen: status line, story, prompt bar, hand-over and result."""

from typing import TYPE_CHECKING, Any

from hornburg.opponents.autoplay import LINK
from hornburg.opponents.levels import LEVELS
from hornburg.shell.overlay import out_of_reach
from hornburg.shell.words import verdict
from hornburg.table import take_back
from hornburg.ui import Child, Html, Screen, advance, h, join, opens, plays, tap
from hornburg.ui.html import classes, escape
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import button, icon, icon_button, link

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage


def status_bar(status: Child, back: str, *tools: Child, way_out: str = "Leave the table") -> Html:
    leave = h("a.icon-btn", icon("ui-chevron-left"), href=back, aria_label=way_out)
    return h("header.bar", leave, h("h1.status", status), tools)


def board_and_side(screen: Screen[Any], *below: Child) -> Html:
    """The game's own drawing, and beside or under it the tray and whatever follows."""
    tray = join(screen.tray())
    return join(
        h("section.board", screen.table(), id="board", aria_label="Table"),
        h(
            ".side",
            tray and h("section.tray", tray, id="tray", aria_label="Hand"),
            below,
            id="side",
        ),
    )


def draw_table(page: "TablePage") -> Html:
    game, rerun, veiled = page.sitting.game, page.reruns.showing, page.cinema.is_showing
    company, planner = page.company, page.planner
    screen = planner.screen if planner else page.reruns.screen
    over = game.result is not None and not page.flow.pausing
    if aside := planner or rerun:
        voices, foot = aside.voice(), aside.footer()
    else:
        advice = None if over else _hint(page) or page.coach.draw()
        voices = join(page.recap.draw(), (company and company.notice()) or advice)
        foot = _result(page) if over else _prompt(page)
    table = join(
        status_bar(
            screen.status(),
            "#/",
            page.holder.shared
            and (
                icon_button("ui-eye", "Show my secrets", tap("peek"))
                if page.covered
                else icon_button("ui-eye-off", "Cover my secrets", tap("cover"))
            ),
            company.badge() if company else None,
            icon_button("ui-menu", "Menu", opens("menu")),
        ),
        board_and_side(screen, h("div", voices, id="voices"), foot),
    )
    if page.hint:
        hook = f' data-choice="{escape(page.hint["choice"])}"'
        table = Html(table.replace(hook, f"{hook} data-hinted"))
    covered = page.handing_over or veiled
    return h(
        "main.table",
        h(".frame", out_of_reach(table) if covered else table, inert=covered),
        page.cinema.draw() if veiled else page.handing_over and _hand_over(page),
        cls=classes(flipped=page.flow.asked and page.screen.flipped(), upright=screen.upright),
        data_decisions=game.decisions,
        data_turn=game.turn,
        data_result=game.result and game.result.reason,
        data_watching=bool(rerun) or veiled or page.recap.is_watching,
    )


def _hint(page: "TablePage") -> Child:
    if not page.hint:
        return None
    choice = page.hint["choice"]
    label = page.position.offers(choice) and page.position.label(choice)
    return h(
        "aside.hint",
        h("p", label and h("b", label.rstrip("."), ". "), page.hint["why"], data_say=True),
        button("Do it", {**tap("choice", choice), **plays(choice)}),
        id="hint",
        aria_label="Hint",
    )


def person(page: "TablePage", seat: str) -> str:
    """Of the people who share a seat, the one whose turn it is."""
    names = page.sitting.players[seat].names
    return names[page.screen.rota() % len(names)] if names else page.name(seat)


def _prompt(page: "TablePage") -> Html:
    flow, screen, game = page.flow, page.screen, page.sitting.game
    seat = game.to_act
    asked = flow.asked is not None and not page.handing_over
    topic = asked and screens_of(game).topics.get(screen.question())
    text: Child
    actions: Child
    if asked:
        text, actions = screen.prompt(), screen.actions()
    elif flow.stuck:
        text, actions = "The computer could not move.", button("Try again", tap("retry"), "primary")
    elif page.company and flow.waiting_for and not flow.asked:
        text, actions = page.company.waiting()
    else:
        thinking = seat and page.sitting.players[seat].kind in LEVELS
        text = h("span.thinking", "The computer is playing" if thinking else "Playing on")
        actions = button([icon("ui-fast-forward"), "Skip"], tap("skip"), "quiet")
    side = seat and game.manifest.seat(seat).name
    name = seat and person(page, seat)
    who = seat and h("b.who", name, name != side and h("small", f" {side}"), " ")
    question = h("p.question", who, h("span", text), data_say=True, tabindex=-1)
    actions = join(actions)
    return h(
        "footer.prompt",
        icon_button("ui-undo-2", "Ask to take back my move", opens("ask_back"))
        if page.company and take_back.can_ask(page.sitting)
        else icon_button("ui-undo-2", "Undo", tap("undo"), disabled=not page.sitting.can_undo),
        question,
        asked and icon_button("ui-circle-help", "The rule for this", opens("rule", topic or "")),
        actions and h(".actions", actions),
        h(
            "button.icon-btn.advice",
            icon("ui-lightbulb"),
            tap("hint") if asked else None,
            aria_label="Hint",
            aria_busy=str(page.hint == {}).lower(),
            disabled=not asked,
        ),
        id="prompt",
        cls=classes(bare=not actions or not flow.waiting_for),
        data_seat=seat,
    )


def _hand_over(page: "TablePage") -> Html:
    seat = str(page.flow.asked)
    name = person(page, seat)
    return h(
        "section.hand-over",
        icon("gi-hooded-figure"),
        h("h2", f"Pass the device to {name}", data_say=True),
        h("p", "The next screen shows their secrets."),
        button(
            f"I am {name}" if page.sitting.players[seat].names else f"I play {name}",
            advance("take", seat),
            "primary",
        ),
        page.sitting.can_undo and button("Undo my last move", tap("undo"), "quiet"),
        id="hand-over",
    )


def _result(page: "TablePage") -> Html:
    sitting, result = page.sitting, page.sitting.game.result
    assert result
    company, contact = page.company, sitting.details.contact
    friends = [it for it in sitting.details.seats_of(LINK) if company and not company.has_gone(it)]
    is_invited = bool(contact and contact.invitation)
    in_series = bool(set(sitting.details.series) - {"guide"})
    ending = "The game was conceded." if result.reason == "conceded" else page.screen.ending()
    emblem = "gi-laurel-crown" if result.winners else "gi-tattered-banner"
    return h(
        "footer.result",
        h("h2", icon(emblem), verdict(sitting.details, result.winners), data_say=True),
        h("p", ending, data_say=True),
        page.screen.aftermath(),
        h(".row", sitting.can_undo and button("Undo", tap("undo"), "quiet"))
        if sitting.details.is_prelude
        else h(
            ".row",
            [
                button(f"Send {page.name(it)} the ending", tap("send_turn", it), "primary")
                for it in friends
            ],
            not (in_series or is_invited)
            and button("Rematch", opens("rematch"), "" if friends else "primary"),
            link("Review", f"#/review/{sitting.details.id}"),
            link("Replay", f"#/replay/{sitting.details.id}"),
            button("Share this deal", tap("share_deal")),
            sitting.can_undo and button("Undo", tap("undo"), "quiet"),
            page.is_uncounted and button("Add to my record", tap("count"), "quiet"),
        ),
        id="result",
    )

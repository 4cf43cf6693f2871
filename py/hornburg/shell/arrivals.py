"""A game by link that arrives here: whose seat it is, and whether it follows on from ours."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.opponents.autoplay import LINK
from hornburg.shell.home import cover
from hornburg.shell.words import game_title, note_sentence, person_name, standing
from hornburg.table import seats, sequels, take_back, turns
from hornburg.table.contact import later_of
from hornburg.table.lineage import compare, conceder
from hornburg.table.merging import drop_twins, set_apart
from hornburg.table.sitting import Note, Sitting
from hornburg.table.store import new_id, write_all
from hornburg.ui import Child, Page, advance, h, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, link, plural

if TYPE_CHECKING:
    from hornburg.shell.app import App


def arrive(app: "App", turn: turns.Turn, prepare: Callable[[Sitting], None] | None = None) -> None:
    """No link changes which seats are this device's. Only its player does.

    `prepare` is given a game that is new here, or has caught up, before it is saved.
    """
    games, theirs = app.saved_games, turn.sitting
    if not games.has(theirs.details.id):
        app.show(TakeSeat(app, turn, prepare))
        return
    try:
        ours = games.open(theirs.details.id)
    except BadData:
        app.show(Conflict(app, None, turn, "damaged"))
        return
    order = compare(ours, theirs)
    if order == "diverged" and ours.game.result is None and conceder(theirs):
        app.show(Concession(app, turn))
        return
    if order == "diverged" or (order == "older" and not _is_still_of_use(ours, theirs)):
        app.show(Conflict(app, ours, turn, order))
        return
    before = ours.details.copy()
    news = turns.hear_from(ours, theirs.details)
    if order == "newer":
        turns.catch_up(ours, theirs)
        if prepare:
            prepare(ours)
        if theirs.details.updated:
            drop_twins(games, ours)
    if order == "newer" or before != ours.details:
        # An exported game brings its own date.
        ours.details.updated = max(ours.details.updated, theirs.details.updated)
        games.save(ours, dated=order == "newer" and not theirs.details.updated)
    remarks = _remarks(ours, news)
    if turn.to not in ours.local_seats and not (prepare or ours.details.mailbox):
        remarks.insert(0, f"That link is for {person_name(ours.details, turn.to)}, not for you.")
    _sit_down(app, ours, *remarks)


def _is_still_of_use(ours: Sitting, older: Sitting) -> bool:
    """An invitation to a mailbox never grows old, and a request may cross a move."""
    details, theirs = ours.details, older.details
    if theirs.updated:
        return False
    agreed = details.contact.mailbox if details.contact else None
    is_new = later_of(details.mailbox, theirs.mailbox) != details.mailbox
    request = take_back.merged(details, theirs.request, ours.local_seats)
    asks = theirs.take_backs == details.take_backs and request != details.request
    return asks or is_new or (agreed is not None and agreed == theirs.mailbox)


def _remarks(sitting: Sitting, news: list[Note]) -> list[str]:
    return [note_sentence(sitting.details, it) for it in news if it.kind != "joined"][-3:]


def _sit_down(app: "App", sitting: Sitting, *remarks: str) -> None:
    app.go(f"#/game/{sitting.details.id}", replace=True)
    app.backups.offer_archive()
    if remarks:
        app.toast(" ".join(remarks))


class TakeSeat(Page):
    """Nothing is stored, and no secret drawn, until the player has said who they are."""

    title = "Who are you?"

    def __init__(
        self, app: "App", turn: turns.Turn, prepare: Callable[[Sitting], None] | None = None
    ) -> None:
        self._app, self._turn, self._prepare = app, turn, prepare
        self._details = turn.sitting.details
        self.game_id = self._details.game
        turn.sitting.note_standing()

    @property
    def _goes_back(self) -> bool:
        reached = self._app.settings.reached.get(self._details.id, 0)
        return reached > self._turn.sitting.game.decisions

    def draw(self) -> Child:
        details, to = self._details, self._turn.to
        others = [it[0] for it in seats.people(details) if to not in it]
        about = [h("h2", game_title(details)), h("p", standing(details))]
        # One invitation goes to everyone, so it cannot know who has opened it.
        free = [it for it in (to, *others) if it not in details.seated]
        open_to = free if free[1:] and (details.mailbox or self._prepare) else []
        addressee = ["This is for ", h("b", person_name(details, to)), "."]
        return frame(
            self.title,
            h(".intro", cover(details.game), h("div", about)),
            h("p.addressee", "Which seat is yours?" if open_to else addressee, data_say=True),
            self._goes_back
            and h("p.note", "You have played further than this. The others will be told so."),
            h(
                ".menu",
                [button(self._claim(it), advance("sit", it), "primary") for it in open_to or [to]],
                [button(self._claim(it), tap("sit", it)) for it in others if it not in open_to],
                button("I am only watching", tap("sit"), "quiet"),
            ),
            h(
                "small",
                "Take only your own seat, as it shows that player’s secrets. When a seat moves to "
                "another device, everyone’s log says so.",
            ),
        )

    def _claim(self, seat: str) -> str:
        verb = "I am" if self._details.players[seat].names else "I play"
        return f"{verb} {person_name(self._details, seat)}"

    def on_sit(self, seat: str) -> None:
        app, sitting = self._app, self._turn.sitting
        if app.saved_games.has(self._details.id):
            # Another tab has opened it meanwhile.
            arrive(app, self._turn)
            return
        if seat:
            app.give_orders(sitting, seats.take(sitting, seat))
        if self._goes_back:
            seats.note_for_holders(sitting, "went-back")
        if self._prepare:
            self._prepare(sitting)
            app.just_started = "" if sitting.details.seen else sitting.details.id
        app.saved_games.save(sitting, dated=not self._details.updated)
        drop_twins(app.saved_games, sitting)
        sequels.note_begun(app.saved_games, sitting.details)
        app.platform.do("persist")
        _sit_down(app, sitting)


class Concession(Page):
    """Someone has conceded while they waited, from a position that the game has left behind."""

    title = "A concession"

    def __init__(self, app: "App", turn: turns.Turn) -> None:
        self._app, self._theirs, self._seat = app, turn.sitting, str(conceder(turn.sitting))

    def draw(self) -> Child:
        details = self._theirs.details
        ways = (button("End the game", advance("end"), "primary"), button("Not yet", tap("keep")))
        return frame(
            self.title,
            h("h2", game_title(details)),
            h("p", f"{person_name(details, self._seat)} has conceded.", data_say=True),
            h(".menu", ways),
        )

    def on_end(self, _: str) -> None:
        ours = self._app.saved_games.open(self._theirs.details.id)
        if ours.game.result is None:
            turns.hear_from(ours, self._theirs.details)
            ours.concede(self._seat)
            ours.details.shared = ours.game.decisions
            self._app.saved_games.save(ours)
        _sit_down(self._app, ours)

    def on_keep(self, _: str) -> None:
        _sit_down(self._app, self._theirs)


class FrozenCopy(Page):
    """In place of the table, for the line that a game by link has left."""

    title = "A copy"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting

    def draw(self) -> Child:
        details = self._sitting.details
        ways = [
            self._app.has_game(details.copy_of)
            and link("To the game itself", f"#/game/{details.copy_of}", "primary"),
            link("Replay this copy", f"#/replay/{details.id}"),
            button("Go on from this copy instead", tap("revive")),
        ]
        return frame(
            self.title,
            h("h2", game_title(details)),
            h("p", f"{standing(details)}. The game by link has gone another way since."),
            h(".menu", ways),
            back="#/saved",
        )

    def on_revive(self, _: str) -> None:
        sitting = self._app.saved_games.open(self._sitting.details.id)
        details = sitting.details
        details.id, details.copy_of, sitting.stored = details.copy_of, "", None
        arrive(self._app, turns.as_turn(sitting))


class Conflict(Page):
    """A link that does not follow on from the game saved here."""

    title = "Which game?"
    _WHY = (
        ("older", "This link is older than the game saved here."),
        ("diverged", "This link and the game saved here have gone different ways."),
        ("damaged", "The game saved here cannot be read, but this link can."),
    )

    def __init__(self, app: "App", ours: Sitting | None, turn: turns.Turn, why: str) -> None:
        self._app, self._ours, self._turn, self._why = app, ours, turn, why

    def draw(self) -> Child:
        ours, theirs = self._ours, self._turn.sitting
        places = [("Saved here", ours), ("In the link", theirs)]
        way = "Go back to" if self._why == "older" else "Go on from"
        news = [it for it in theirs.details.notes if ours and it not in ours.details.notes]
        return frame(
            self.title,
            h("h2", game_title(theirs.details)),
            h("p", dict(self._WHY)[self._why], data_say=True),
            [h("p.note", it) for it in _remarks(theirs, news)],
            h("dl", [(h("dt", name), h("dd", self._where(it))) for name, it in places if it]),
            h(
                ".menu",
                bool(ours) and button("Keep my game", advance("keep"), "primary"),
                button(f"{way} the link, and keep mine as a copy", tap("both")),
            ),
            bool(ours) and h("small", "If you take the link, the other players’ logs will say so."),
        )

    @staticmethod
    def _where(sitting: Sitting) -> str:
        sitting.note_standing()
        return f"{standing(sitting.details)}, after {plural(sitting.game.decisions, 'decision')}"

    def on_keep(self, _: str) -> None:
        self._app.go(f"#/game/{self._turn.sitting.details.id}", replace=True)

    def on_both(self, _: str) -> None:
        """The link takes over the id, so that the friend's next link follows on from it."""
        app, theirs = self._app, self._turn.sitting
        games, sitting_id = app.saved_games, theirs.details.id
        if self._ours is None:
            copy_id, raw = new_id(), games.library.raw(sitting_id)
            write_all(games.storage, {k.replace(sitting_id, copy_id): it for k, it in raw.items()})
            games.delete(sitting_id)
            app.show(TakeSeat(app, self._turn))
            return
        ours = games.open(sitting_id)
        copy = Sitting(ours.details.copy(), ours.game, ours.history.copy())
        set_apart(copy)
        games.library.replace(copy)
        turns.hear_from(theirs, ours.details)
        seats.hold_only(theirs.details, ours.local_seats)
        theirs.players.update({seat: ours.players[seat] for seat in ours.local_seats})
        theirs.details.sequel = "begun" if ours.details.sequel == "begun" else ""
        theirs.details.contact = ours.details.contact
        if theirs.details.contact:
            theirs.details.contact.follows = theirs.game.to_act in theirs.details.seats_of(LINK)
        seats.note_for_holders(theirs, "went-back" if self._why == "older" else "switched")
        games.delete(sitting_id)
        games.save(theirs)
        if self._why != "older":
            drop_twins(games, theirs)
        _sit_down(app, theirs, "Your own game is kept under Saved games.")

"""One campaign's log: the road so far, the company, the pool, and the way into the next game."""

import json

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS
from hornburg.games.two_towers.content.decks import Deck, problems
from hornburg.games.two_towers.content.scenarios import PARTS, Part
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.manifest import MANIFEST
from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules.campaign import KIND, NOBODY, Changes, Earned, Log
from hornburg.games.two_towers.rules.campaign.between import FREE_CHANGES_BEFORE
from hornburg.games.two_towers.rules.campaign.log import LONGEST_NAME
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.campaign import saved
from hornburg.games.two_towers.screen.campaign.earlier import select
from hornburg.games.two_towers.screen.campaign.saved import ROUTE, SERIES
from hornburg.games.two_towers.screen.decks.editor import Editor
from hornburg.games.two_towers.screen.decks.picker import deck_by_id, deck_sheet
from hornburg.games.two_towers.screen.decks.saved import SavedDeck
from hornburg.kernel import Json
from hornburg.opponents.autoplay import HUMAN, LINK, Player
from hornburg.table.sitting import LONGEST_NAME as LONGEST_PLAYER_NAME
from hornburg.ui import Child, Form, Host, Sheet, h, opens, tap, typed
from hornburg.ui.page import frame
from hornburg.ui.widgets import (
    button,
    file_name,
    icon,
    icon_button,
    link,
    listed,
    plural,
    switch,
    text_field,
)

PARTNER = "strong"


def title_of(log: Log) -> str:
    return log.name.strip() or "The Two Towers campaign"


class LogPage:
    """Every change is saved at once."""

    def __init__(self, host: Host, log_id: str) -> None:
        self.host, self.id = host, log_id
        self.log = saved.read_log(host.documents(KIND).get(log_id))
        self.seating = saved.seating(host, log_id)

    def helpers(self) -> tuple[object, ...]:
        return (self,)

    def keep(self, log: Log) -> None:
        self.host.documents(KIND).put(campaign.write(log), self.id)
        self.log = log

    def seat_deck(self, place: int, deck: Deck) -> None:
        decks = self.log.decks
        decks[place] = deck
        self.keep(campaign.with_decks(self.log, decks))

    @property
    def _under_way(self) -> bool:
        sitting = self.seating.sitting
        recorded = any(it.sitting == sitting for it in self.log.games)
        return self.seating.part == self.log.part and not recorded and self.host.has_game(sitting)

    # Drawing

    def draw(self) -> Child:
        log = self.log
        manner = [f"{log.mode.capitalize()} mode", *["Expert"] * log.expert]
        manner += [f"Score {log.score}"] * any(it.score is not None for it in log.games)
        return frame(
            title_of(log),
            self._decision(),
            h("h2", "The road", h("small", " · ".join(manner))),
            h("ol.tt-road", map(self._part, PARTS.values())),
            h("h2", "The company"),
            [self._member(*it) for it in enumerate(campaign.changes(log))],
            self._pool(),
            self._cards("Fallen heroes", log.fallen, "ghost"),
            self._cards("Under The Black Gate", log.black_gate),
            back=ROUTE,
            tools=icon_button("ui-menu", "More", opens("more")),
            foot=self._way_on(),
        )

    def _decision(self) -> Child:
        asked = campaign.decision(self.log)
        if asked is None:
            return None
        options = []
        for option, label in asked.options:
            about = next((CARDS[it] for it in option.split(":") if it in CARDS), None)
            about = CARDS["the-searching-eye"] if option == "eye" else about
            gist = about and h("small", wording_of(about.id).rules)
            options.append(h("button.btn.tt-option", label, gist, tap("decide", option)))
        who = len(self.log.members) > 1 and f"{self._called(asked.player)}: "
        return h(
            "section.tt-panel.tt-asking", h("h2", "Resolution"), h("p", who, asked.prompt), options
        )

    def _called(self, place: int) -> str:
        return self.log.members[place].name.strip() or f"Player {place + 1}"

    def _part(self, part: Part) -> Child:
        games = [it for it in self.log.games if it.part == part.number]
        won = next((it for it in games if it.score is not None), None)
        losses = len(games) - bool(won)
        story = [f"Won in {plural(won.rounds, 'round')}, score {won.score}"] if won else []
        story += [plural(losses, "loss", "losses")] * bool(losses)
        is_next = part.number == self.log.part
        story = story or [MANIFEST.scenario(part.id).story] * is_next
        return h(
            "li",
            h(
                "button",
                h("span.tt-milestone", icon("ui-check") if won else part.number),
                h("span.tt-row-words", h("b", part.title), story and h("small", " · ".join(story))),
                opens("printed", part.campaign_card),
            ),
            cls="won" if won else "next" if is_next else None,
            aria_current=is_next and "step",
        )

    def _member(self, place: int, changes: Changes) -> Child:
        log = self.log
        deck, penalty = log.decks[place], campaign.penalties(log)[place]
        threat = f"Starting threat {deck.threat + penalty}"
        threat += f" ({penalty} of it a penalty)" * bool(penalty)
        playing = log.next_part is not None and log.resolution is None
        heals = [
            switch(
                f"Heal {hero} of {log.damage[hero]} damage",
                hero in changes.healed,
                tap("heal", f"{place}:{hero}"),
                "Adds 1 to this player’s starting threat for good.",
            )
            for hero in campaign.healable(log, place)
        ]
        return h(
            "section.tt-panel",
            h("h3", f"{self._called(place)}: " * (len(log.members) > 1), deck.name or "Deck"),
            h(".tt-cards.large", [self._hero(BY_CODE[it].id, changes) for it in deck.heroes]),
            h("p", threat),
            playing and [h("p.tt-aside", it) for it in self._remarks(place, changes)],
            playing and heals,
            playing
            and h(
                ".row",
                link("Edit heroes and cards", f"{ROUTE}/{self.id}/{place}"),
                button("Another deck", opens("decks", place)),
            ),
            len(log.members) > 1
            and switch(
                "The computer plays this deck",
                place in self.seating.computers,
                tap("computer", place),
            ),
            len(log.members) > 1
            and switch(
                "A friend plays it on another device",
                place in self.seating.elsewhere,
                tap("elsewhere", place),
            ),
        )

    def _hero(self, hero: str, changes: Changes) -> Child:
        log, card = self.log, CARDS[hero]
        is_new = card.title in changes.joining and any(it.heroes for it in log.members)
        tag = "Captive" if card.title in log.captives else "New" if is_new else ""
        if damage := log.damage.get(card.title):
            tag = f"{tag} −{damage}" if tag else f"{damage} damage"
        return cards.tile(card, opens("printed", hero), cards.corners(card), ribbon=(tag, ""))

    def _remarks(self, place: int, changes: Changes) -> list[str]:
        found = []
        if changes.leaving:
            found.append(f"Leaving the company: {listed(changes.leaving)}.")
        if changes.paid:
            found.append(f"This change adds {changes.paid} to everyone’s starting threat for good.")
        if changes.vacancies:
            found.append(f"{plural(changes.vacancies, 'fallen hero', 'fallen heroes')} to replace.")
        if self.log.part in FREE_CHANGES_BEFORE and place == 0:
            found.append("Heroes may be changed freely before this part.")
        return found

    def _pool(self) -> Child:
        log = self.log
        rows = [self._earned(index, it) for index, it in enumerate(log.earned) if it in log.pool]
        nothing = h("p.tt-aside", "No boon or burden has been earned yet.")
        return h("h2", "Boons and burdens"), h("ul.tt-rows", rows) if rows else nothing

    def _earned(self, index: int, earned: Earned) -> Child:
        card = CARDS[earned.card]
        holder: Child
        if campaign.is_carried(earned):
            players = [(it, self._called(it)) for it in range(len(self.log.members))]
            players.append((NOBODY, "Left out"))
            holder = select(
                f"Who brings {card.title}", typed("carrier", index), players, earned.player
            )
        elif card.player_back or earned.hero:
            holder = h("small", earned.hero or self._called(earned.player))
        else:
            holder = h("small", "Encounter deck")
        return cards.row(card, opens("printed", card.id), holder)

    def _cards(self, title: str, card_ids: list[str], cls: str = "") -> Child:
        tiles = [cards.tile(CARDS[it], opens("printed", it), cls=cls) for it in card_ids]
        return tiles and (h("h2", title), h(".tt-cards.large", tiles))

    def _way_on(self) -> Child:
        log = self.log
        if log.next_part is None:
            return button("Export the log for part 13", tap("export"), "primary")
        if self._under_way:
            return (
                button("Start it again", opens("again")),
                link(f"Continue part {log.part}", f"#/game/{self.seating.sitting}", "primary"),
            )
        if faults := campaign.problems(log):
            more = len(faults) > 1 and f" And {len(faults) - 1} more."
            return h("p.tt-notice.bad", faults[0], more, role="status")
        again = any(it.part == log.part for it in log.games)
        words = f"Try part {log.part} again" if again else f"Play part {log.part}"
        return button(words, tap("play"), "primary")

    # Sheets

    def sheet_printed(self, card_id: str) -> Sheet:
        return cards.card_sheet(card_id)

    def sheet_decks(self, place: str) -> Sheet:
        part = self.log.next_part
        fallen = self.log.fallen_titles
        return deck_sheet(
            self.host, int(place), lambda it: problems(it, part and part.id, (), fallen)
        )

    def sheet_again(self, _: str) -> Sheet:
        words = "The log will follow the new game. The one under way stays under Saved games."
        ways = (
            button("No, keep going", tap("close"), "primary"),
            button("Yes, start it again", tap("play"), "danger"),
        )
        return Sheet(f"Start part {self.log.part} again?", (h("p", words), h(".menu", ways)))

    def sheet_more(self, _: str) -> Sheet:
        members = self.log.members
        names = [
            text_field(
                f"Player {place + 1}", it.name, "player", place, maxlength=LONGEST_PLAYER_NAME
            )
            for place, it in enumerate(members)
        ]
        return Sheet(
            "This campaign",
            (
                text_field("Name", self.log.name, "name", maxlength=LONGEST_NAME),
                names,
                len(members) > 1 and h("small", "One person holds every seat that has their name."),
                button("Save as a file", tap("export")),
                button("Share as a link", tap("share")),
                button("Delete", tap("delete"), "danger"),
            ),
        )

    # Taps

    def on_decide(self, option: str) -> None:
        self.keep(campaign.decide(self.log, option))

    def on_deck(self, arg: str) -> None:
        place, _, deck_id = arg.partition(":")
        self.seat_deck(int(place), deck_by_id(self.host, deck_id))
        self.host.close_sheet()

    def on_heal(self, arg: str) -> None:
        place, _, hero = arg.partition(":")
        healed = set(campaign.changes(self.log)[int(place)].healed) ^ {hero}
        self.keep(campaign.with_healing(self.log, int(place), sorted(healed)))

    def on_carrier(self, index: str, place: str) -> None:
        self.keep(campaign.with_carrier(self.log, int(index), int(place)))

    def on_computer(self, place: str) -> None:
        self.seating.computers = sorted(set(self.seating.computers) ^ {int(place)})
        self.seating.elsewhere = [it for it in self.seating.elsewhere if it != int(place)]
        saved.keep_seating(self.host, self.id, self.seating)

    def on_elsewhere(self, place: str) -> None:
        self.seating.elsewhere = sorted(set(self.seating.elsewhere) ^ {int(place)})
        self.seating.computers = [it for it in self.seating.computers if it != int(place)]
        saved.keep_seating(self.host, self.id, self.seating)

    def on_name(self, _: str, name: str) -> None:
        log = self.log.copy()
        log.name = name[:LONGEST_NAME]
        self.keep(log)

    def on_player(self, place: str, name: str) -> None:
        log = self.log.copy()
        log.members[int(place)].name = name[:LONGEST_PLAYER_NAME]
        self.keep(log)

    @property
    def _outgoing(self) -> Json:
        return self.host.documents(KIND).outgoing(campaign.write(self.log), self.id)

    def on_export(self, _: str) -> None:
        text = json.dumps(self._outgoing, indent=1, ensure_ascii=False)
        self.host.download(file_name(title_of(self.log), "json"), text)

    def on_share(self, _: str) -> None:
        self.host.share(title_of(self.log), self._outgoing)

    def on_delete(self, _: str) -> None:
        removed = saved.remove(self.host, self.id)
        self.host.go(ROUTE, replace=True)
        self.host.offer_undo(f"{title_of(self.log)} is deleted.", removed)

    def on_play(self, _: str) -> None:
        scenario, options = campaign.next_game(self.log)
        kinds = dict.fromkeys(self.seating.computers, PARTNER)
        kinds |= dict.fromkeys(self.seating.elsewhere, LINK)
        players = {
            seat.id: Player(
                kinds.get(place, HUMAN),
                [member.name[:LONGEST_PLAYER_NAME]],
            )
            for place, (seat, member) in enumerate(
                zip(MANIFEST.seats, self.log.members, strict=False)
            )
        }
        form = Form(MANIFEST.id, scenario, options, players, series={SERIES: self.id})
        form.previous = self.seating.sitting
        if self._under_way:
            self.seating.abandoned.append(self.seating.sitting)
        self.seating.sitting, self.seating.part = self.host.start(form), self.log.part
        saved.keep_seating(self.host, self.id, self.seating)


class DeckOfTheLog(Editor):
    """The deck builder, working on one player's deck for the next part."""

    def __init__(self, page: LogPage, place: int) -> None:
        super().__init__(page.host, "", SavedDeck.of(page.log.decks[place]))
        self._page, self._place = page, place
        self.back = f"{ROUTE}/{page.id}"

    def store(self, changed: SavedDeck) -> None:
        self._page.seat_deck(self._place, changed.deck)

    def faults(self) -> list[str]:
        return campaign.problems(self._page.log)

    def barred(self, title: str) -> str:
        part = self._page.log.next_part
        if title in self._page.log.fallen_titles:
            return "Fallen"
        return "The scenario supplies him" if part and title == part.fellowship_title else ""

    def main_button(self) -> Child:
        return link("Done", self.back, "primary")

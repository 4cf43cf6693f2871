"""A year of ordinary use on several devices, in any order.

Every move that is played anywhere goes into one true family tree of positions, which knows nothing
of how the app tells them apart.
"""

import random
from collections import Counter
from itertools import permutations
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from hornburg.table.sitting import Sitting
from hornburg.table.stamps import fingerprint
from tests.headless import Device, MemoryStore
from tests.network import Network

SOLO = "#/new/helms-deep-cards/standard?seats=human,random&seed="
PICK = st.integers(0, 999)


class Person:
    def __init__(self, seat):
        #: Their seat in the game by link. None for someone who only watches.
        self.seat = seat
        self.device = Device()
        self.backups = []
        #: The positions that their device must be able to go on from.
        self.kept = set()
        #: The games that they began or sat down to, and those that they chose to have twice.
        self.own, self.doubled = set(), set()

    def games(self):
        """By id: the id of its family, and its position."""
        saved = self.device.app.saved_games
        return {it.id: place(saved.open(it.id)) for it in saved.games()}


def place(sitting):
    details = sitting.details
    return details.copy_of or details.id, fingerprint(sitting.game)


class Devices(RuleBasedStateMachine):
    route = "#/new/helms-deep-cards/standard?seed=3&seats=human,link"

    def __init__(self):
        super().__init__()
        self.before = {}
        real = Sitting.play

        def play(sitting, *args, **named):
            earlier = place(sitting)
            real(sitting, *args, **named)
            self.before.setdefault(place(sitting), set()).add(earlier)

        self.spy = patch.object(Sitting, "play", play)
        self.spy.start()
        first = Device(self.route)
        self.shared = first.sitting.details.id
        self.people = [Person(seat) for seat in (*first.sitting.game.seats, None)]
        self.people[0].device = first
        self.people[0].own.add(self.shared)
        #: Links and exported games, each with the position that it holds.
        self.posted = []
        self.keep(self.people[0])

    def teardown(self):
        self.spy.stop()

    def line(self, position):
        """The position, and all that lead to it."""
        found, waiting = set(), [position]
        while waiting:
            if (it := waiting.pop()) not in found:
                found.add(it)
                waiting += self.before.get(it, ())
        return found

    def person(self, pick):
        return self.people[pick % len(self.people)]

    def keep(self, person):
        person.kept |= set(person.games().values())

    def sit_at(self, person, pick):
        ids = sorted(person.games(), key=lambda it: person.games()[it])
        ids = [it for it in ids if not person.device.app.saved_games.details(it).is_frozen]
        if ids:
            person.device.open(f"#/game/{ids[pick % len(ids)]}")
        return bool(ids)

    def play_some(self, person, most, seed):
        device, dice = person.device, random.Random(seed)
        for _ in range(most):
            if device.app.page.flow.asked:
                device.decide(dice.choice(device.sitting.game.choices()).id)
        self.keep(person)

    def post(self, person):
        sitting = person.device.sitting
        others = sitting.details.seats_of("link")
        if others and not sitting.details.copy_of and not person.device.app.page.flow.asked:
            link = person.device.link_for(sitting.game.to_act or others[0])
            self.posted.append((link, place(sitting)))
            return self.posted[-1]
        return None

    def take_in(self, person, text, position, go_back=False):
        device, ours = person.device, person.games().get(self.shared)
        device.import_file(text) if text.startswith("{") else device.open(text)
        if "Who are you?" in device.text:
            person.own.add(self.shared)
            if position[0] in {family for family, _ in person.games().values()}:
                person.doubled.add(self.shared)
            device.send("sit", person.seat or "")
        elif "Which game?" in device.text:
            if "older" in device.text:
                assert position in self.line(ours) or self.has_forked()
            else:
                assert position not in self.line(ours) and ours not in self.line(position)
            device.send("both" if go_back else "keep")
            person.doubled |= {self.shared} if go_back else set()
        elif position[0] == self.shared:
            assert position in self.line(person.games()[self.shared])
        self.keep(person)

    def has_forked(self):
        parents = Counter(it for key, all in self.before.items() for it in all)
        return any(count > 1 for it, count in parents.items() if it[0] == self.shared)

    @rule(turns=st.integers(1, 4), seed=PICK)
    def play_by_link(self, turns, seed):
        """The usual thing: whoever is furthest on plays, and the next player opens the link."""
        playing = [it for it in self.people if it.seat and self.shared in it.games()]
        if not playing:
            return
        person = max(playing, key=lambda it: len(self.line(it.games()[self.shared])))
        for _ in range(turns):
            person.device.open(f"#/game/{self.shared}")
            self.play_some(person, 40, seed)
            awaited = person.device.sitting.game.to_act
            if (posted := self.post(person)) and awaited:
                person = next(it for it in self.people if it.seat == awaited)
                self.take_in(person, *posted)

    @rule(who=PICK, seed=st.integers(1, 2))
    def start_a_game(self, who, seed):
        person = self.person(who)
        person.device.open(f"{SOLO}{seed}")
        person.own.add(person.device.sitting.details.id)
        self.keep(person)

    @rule(who=PICK, game=PICK, moves=st.sampled_from([1, 3, 60]), seed=PICK)
    def play(self, who, game, moves, seed):
        if self.sit_at(person := self.person(who), game):
            self.play_some(person, moves, seed)
            self.post(person)

    @rule(who=PICK, game=PICK)
    def export_a_game(self, who, game):
        person = self.person(who)
        if self.sit_at(person, game) and not person.device.sitting.details.copy_of:
            self.posted.append(
                (person.device.downloaded("export_game"), place(person.device.sitting))
            )

    @rule(who=PICK, which=PICK, go_back=st.sampled_from([False, False, False, True]))
    def open_anything_posted(self, who, which, go_back):
        if self.posted:
            self.take_in(self.person(who), *self.posted[-1 - which % len(self.posted)], go_back)

    @rule(who=PICK)
    def back_up(self, who):
        person = self.person(who)
        person.backups.append((person.device.downloaded("back_up"), set(person.games().values())))

    @rule(who=PICK, which=PICK, new_phone=st.booleans())
    def restore(self, who, which, new_phone):
        person = self.person(who)
        if not person.backups:
            return
        if new_phone:
            person.device, person.kept = Device(store=MemoryStore()), set()
        text, positions = person.backups[which % len(person.backups)]
        person.device.import_file(text)
        if "no room" not in person.device.text:
            person.kept |= positions
        self.keep(person)

    @rule(who=PICK, game=PICK, undo=st.booleans())
    def delete(self, who, game, undo):
        if self.sit_at(person := self.person(who), game):
            device, sitting_id = person.device, person.device.sitting.details.id
            device.open("#/saved")
            device.send("delete", sitting_id)
            if undo:
                device.press_toast("Undo")
            if not undo or "was not saved" in device.text:
                person.kept = set(person.games().values())

    @rule(who=PICK, room=st.sampled_from([0, 3000, 2_000_000]))
    def another_app_fills_the_storage(self, who, room):
        store = self.person(who).device.store
        store.quota = store.size + room

    @rule(who=PICK, game=PICK)
    def another_app_clears_the_storage(self, who, game):
        if self.sit_at(person := self.person(who), game):
            person.kept = {place(person.device.sitting)}
            had_any = bool(person.device.store.data)
            person.device.store.data.clear()
            person.device.send("storage")
            assert 'id="storage-warning"' in person.device.html or not had_any
            self.keep(person)

    @rule(who=PICK)
    def reopen_the_app(self, who):
        """Nobody does so under the warning that something is not saved."""
        person = self.person(who)
        if "Not saved" not in person.device.text:
            person.device = Device("#/", person.device.store)

    @invariant()
    def nothing_is_lost_or_doubled(self):
        for person in self.people:
            positions = list(person.games().values())
            assert person.kept <= {it for last in positions for it in self.line(last)}
            for one, other in permutations(positions, 2):
                assert one not in self.line(other) or one[0] in person.doubled

    @invariant()
    def only_ones_own_games_are_counted_and_each_once(self):
        for person in self.people:
            assert set(person.device.app.settings.results) <= person.own

    @invariant()
    def nobody_is_in_anothers_seat(self):
        for person in self.people:
            saved, page = person.device.app.saved_games, person.device.app.page
            for details in saved.games():
                if self.shared in (details.id, details.copy_of):
                    assert details.seats_of("human") == [person.seat] * bool(person.seat)
            if hasattr(page, "sitting") and place(page.sitting)[0] == self.shared:
                assert page.position.seat == person.seat


class FourPlayers(Devices):
    route = "#/new/war-of-the-ring/standard?seed=3&seats=human,link,link,link"


class Messages(RuleBasedStateMachine):
    """Play in one room, where any message may be lost, come twice, or come late."""

    route = "#/new/helms-deep-board/battle-of-the-hornburg?seed=3&seats=human,link"

    def __init__(self):
        super().__init__()
        self.net = Network()
        self.phones, self.in_flight = [], []
        #: Every position that was reached by a move on the device whose move it was.
        self.true = set()

    def teardown(self):
        self.net.close()

    @initialize()
    def sit_down(self):
        real = Sitting.play

        def play(sitting, *args, **named):
            real(sitting, *args, **named)
            self.true.add(fingerprint(sitting.game))

        self.net.enter_context(patch.object(Sitting, "play", play))
        self.phones = [host := self.net.phone(self.route)]
        self.true.add(fingerprint(host.sitting.game))
        for seat in host.sitting.details.seats_of("link"):
            self.phones.append(guest := self.net.phone())
            self.net.pair(host, guest)
            guest.tap(f"sit:{seat}")
        self.net.meddle = lambda to, text: self.in_flight.append((to, text)) or []

    @rule(moves=st.integers(1, 6), seed=PICK)
    def play(self, moves, seed):
        dice = random.Random(seed)
        for phone in self.phones:
            for _ in range(moves):
                if phone.asked:
                    phone.move(dice)

    @rule(who=PICK)
    def undo_or_ask_to(self, who):
        phone = self.phones[who % len(self.phones)]
        phone.send("undo" if phone.sitting.can_undo else "ask_back")

    @rule(who=PICK, yes=st.sampled_from(["yes", "yes", ""]))
    def answer(self, who, yes):
        self.phones[who % len(self.phones)].send("allow", yes)

    @rule(which=PICK, fate=st.sampled_from(["arrives", "arrives", "repeats", "is lost"]))
    def a_message(self, which, fate):
        if self.in_flight:
            place = -1 - which % len(self.in_flight)
            to, text = self.in_flight[place] if fate == "repeats" else self.in_flight.pop(place)
            if fate != "is lost":
                to.report("said", text)
                self.net.run()

    @rule()
    def all_is_well_once_the_network_is(self):
        meddle, self.net.meddle = self.net.meddle, lambda to, text: [text]
        for phone in self.phones:
            self.net.reach(phone, False)
            self.net.reach(phone, True)
        assert len({fingerprint(it.sitting.game) for it in self.phones}) == 1
        assert not any(it.app.live.inbox.troubles for it in self.phones)
        first = self.phones[0]
        assert (
            first.result
            or first.sitting.details.open_request
            or any(it.asked for it in self.phones)
        )
        self.net.meddle = meddle

    @invariant()
    def only_true_positions_are_shown_and_kept_and_each_to_its_own_seat(self):
        for phone, seat in zip(
            self.phones, self.phones and self.phones[0].sitting.game.seats, strict=False
        ):
            stored = phone.app.saved_games.library.open(phone.sitting.details.id)
            assert {fingerprint(phone.sitting.game), fingerprint(stored.game)} <= self.true
            assert phone.app.page.position.seat == seat and stored.local_seats == [seat]


class FourByMessage(Messages):
    route = "#/new/war-of-the-ring/standard?seed=3&seats=human,link,link,link"


@pytest.mark.parametrize(
    ("machine", "examples"),
    [
        (Devices, 25),
        (FourPlayers, 3),
        (Messages, 10),
        pytest.param(Messages, 300, marks=pytest.mark.soak),
        pytest.param(FourByMessage, 60, marks=pytest.mark.soak),
        pytest.param(Devices, 500, marks=pytest.mark.soak),
        pytest.param(FourPlayers, 60, marks=pytest.mark.soak),
    ],
)
def test_nothing_is_lost_doubled_counted_twice_or_shown_to_the_wrong_seat(machine, examples):
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=30)
    )

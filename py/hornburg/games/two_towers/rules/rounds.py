"""The round, phase by phase."""

from itertools import groupby
from typing import Any, cast

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import TRAVEL
from hornburg.games.two_towers.rules.answers import DONE, NOBODY, Answer, Done, Nobody, PickCard
from hornburg.games.two_towers.rules.choices import assign, by
from hornburg.games.two_towers.rules.combat import (
    deal_shadows,
    enemies_of,
    enemy_attacks,
)
from hornburg.games.two_towers.rules.effects import engage, make_active, raise_every_threat
from hornburg.games.two_towers.rules.groups import find, held, is_a, uids
from hornburg.games.two_towers.rules.player_attacks import player_attacks
from hornburg.games.two_towers.rules.playing import window
from hornburg.games.two_towers.rules.quests import (
    choose_the_quarry,
    choose_the_quest,
    divert_progress,
    fail_quest,
    place_quest_progress,
    spare_reveals,
)
from hornburg.games.two_towers.rules.reckoning import reckon_quest
from hornburg.games.two_towers.rules.staging import reveal
from hornburg.games.two_towers.rules.state import NONE, RULES_FRAME, Card, Delayed, Phase, Saga
from hornburg.games.two_towers.rules.timing import can_all, effect, flow, frame_of, happen, moment
from hornburg.games.two_towers.rules.values import (
    archery_total,
    bonus,
    bonus_against,
    committed_willpower,
    is_blank,
    modifiers,
    reasons,
    rule,
    staging_threat,
    threat_of,
    value,
)
from hornburg.kernel import Step, question

PHASES = ("resource", "planning", "quest", "travel", "encounter", "combat", "refresh")


@flow("tt.round")
def play_round(game: Saga) -> None:
    game.turn = game.rounds_completed + 1
    game.tell(events.RoundBegan(game.turn))
    game.then(*map(phase, PHASES), round_ends(), play_round())


@flow("tt.phase")
def phase(game: Saga, name: str) -> None:
    if rule(game, f"skip_{name}"):
        game.tell(events.PhaseSkipped(name))
        return
    game.phase = cast(Phase, name)
    game.tell(events.PhaseBegan(name))
    game.then(happen(f"{name}-begins"), *_STEPS[name], phase_ends())
    if "phase-begins" in game.heeded:
        game.then(happen("phase-begins"))
    if name == "quest" and "side-quests" in game.heeded:
        choose_the_quest(game)


def _expire(game: Saga, *untils: str, limits_too: bool = True) -> None:
    """A limit still holds for what happens as its phase or round ends."""
    kept = [
        it
        for it in game.lasting
        if it.until not in untils or (not limits_too and it.stat.startswith("used:"))
    ]
    if len(kept) < len(game.lasting):
        game.lasting, game._modifiers = kept, None
    if limits_too and (game.delayed or game.discounts or game.tallies):
        game.delayed = [it for it in game.delayed if it.until not in untils]
        game.discounts = [it for it in game.discounts if it.until not in untils]
        game.tallies = {key: n for key, n in game.tallies.items() if not key.startswith(untils)}


def _close_phase(game: Saga, limits_too: bool = True) -> None:
    _expire(game, "phase", game.phase, limits_too=limits_too)
    moves.refill(game)
    game.cut_short = False
    for card in game.board.values():
        card.committed = card.attacked = False
        card.this_phase = card.owed = 0
        if card.turned or (game.phase == "combat" and card.shadows):
            moves.discard_shadows(game, card)


@effect("tt.phase_ends")
def phase_ends(game: Saga) -> None:
    """What lasts until the end of the phase expires before what happens at its end."""
    _close_phase(game, limits_too=False)
    game.then(forget_phase())
    if game.phase == "refresh":
        game.rounds_completed += 1
        if _mires(game):
            # The first player orders this with the Forced effects of the same moment.
            game.delayed.append(Delayed("refresh-ends", (mire_tokens(),), RULES_FRAME))
    game.announce("phase-ends")
    game.announce(f"{game.phase}-ends")


def _mires(game: Saga) -> list[Card]:
    return [it for it in find(game, "staging location") if value(game, it, "mire")]


@effect("tt.mire_tokens", _mires)
def mire_tokens(game: Saga) -> None:
    for card in _mires(game):
        moves.add_resources(game, card, 1)


@flow("tt.forget_phase")
def forget_phase(game: Saga) -> None:
    """An attack made as a phase ends must leave nothing behind for the next one."""
    _close_phase(game)
    if any(it.on == "phase-ends" for it in game.delayed):
        game.then(happen("phase-ends"), forget_phase())
    else:
        game.enemies_done, game.side_quest = False, NONE
        game.gone.clear()


@effect("tt.round_ends")
def round_ends(game: Saga) -> None:
    _expire(game, "round", "combat", "phase", limits_too=False)
    game.announce("round-ends")
    game.then(forget_phase(), forget_round())


@flow("tt.forget_round")
def forget_round(game: Saga) -> None:
    _expire(game, "round", "phase")
    for card in game.board.values():
        card.this_round, card.attacked_by = 0, ()
    for player in game.players.values():
        player.played, player.allies = (), 0
    game.history.clear()


@flow("tt.in_player_order")
def in_player_order(game: Saga, name: str) -> None:
    if name == "staging" and (rule(game, "fewer_reveals") or rule(game, "fewer_reveals_to_one")):
        spare_reveals(game)
    game.then(*(players_turn(name, seat) for seat in game.order))


@flow("tt.players_turn")
def players_turn(game: Saga, name: str, seat: str) -> None:
    if game.cut_short or (seat not in game.order and name != "staging"):
        return
    match name:
        case "planning":
            game.then(window("planning", seat))
        case "commit" if not rule(game, "no_staging"):
            game.then(ask_commit(seat, ()))
        case "staging" if not rule(game, "no_staging"):
            # The number of cards is fixed as the step starts, whoever is eliminated during it.
            cards = max(0, 1 + rule(game, "extra_reveals", seat))
            game.then(by(seat if seat in game.order else "first", reveal(cards)))
        case "engage":
            game.then(ask_engage(seat, 1 + rule(game, "extra_engagements", seat)))
        case "shadows":
            by_cost = groupby(enemies_of(game, seat), lambda it: value(game, it, "engagement"))
            game.then(*(deal_shadows(uids(tied)) for _, tied in by_cost))
        case "defend":
            game.then(enemy_attacks(seat))
        case "attack" if not rule(game, "attacks_first", seat):
            game.then(player_attacks(seat))


def _label(nothing: str) -> Any:
    return lambda game, seat, answer, *args: game.title(answer[1]) if answer[1:] else nothing


def _named(game: Saga, choice: str) -> Card | None:
    return next((it for it in game.board.values() if choice == f"card:{it.uid}"), None)


# Resource phase


@effect("tt.collect")
def collect(game: Saga) -> None:
    for seat in game.order:
        if not rule(game, "cannot_gain", seat):
            for hero in held(game, seat, "hero"):
                hero.resources += 1
            for card in held(game, seat) if "income" in modifiers(game) else ():
                extra = bonus(game, card, "income")
                card.resources += extra
                if extra and is_a(card, "hero"):
                    game.announce("resources-gained", card.uid, seat, NONE, extra)
            game.tell(events.Collected(seat))
    for seat in game.order:
        before = len(game.hand(seat))
        # Ruling: it is one draw, and a card that makes it larger is its cause.
        extras = reasons(game, None, "extra_draws", seat)
        moves.draw(game, seat, 1 + sum(it for _, it in extras), extras[0][0] if extras else NONE)
        for uid in game.hand(seat)[before:] if "history" in game.heeded else ():
            game.remember("resource-draw", uid, seat)
        game.announce("resource-draw", NONE, seat, NONE, len(game.hand(seat)) - before)


# Quest phase


def may_commit(game: Saga, card: Card) -> bool:
    is_fit = not card.exhausted or bonus(game, card, "quests_exhausted") > 0
    return is_fit and not bonus(game, card, "cannot_quest")


def _questers(game: Saga, seat: str, chosen: tuple[int, ...]) -> list[Answer]:
    able = [it for it in held(game, seat) if not it.committed]
    in_force = modifiers(game)
    if "quests_exhausted" in in_force or "cannot_quest" in in_force:
        able = [it for it in able if may_commit(game, it)]
    else:
        able = [it for it in able if not it.exhausted]
    found: list[Answer] = [("card", it.uid) for it in able]
    return [DONE, *found] if found or chosen else []


def _why_not_commit(game: Saga, seat: str, choice: str, chosen: tuple[int, ...]) -> str | None:
    if card := _named(game, choice):
        if bonus(game, card, "cannot_quest"):
            return f"{game.title(card.uid)} cannot quest."
        return (
            "It is committed already."
            if card.committed
            else "Only your ready characters can quest."
        )
    return None


@question(
    "tt.commit",
    options=_questers,
    prompt="Commit characters to the quest.",
    label=_label("Done"),
    why=_why_not_commit,
    skip_empty=True,
)
def ask_commit(game: Saga, seat: str, answer: PickCard | Done, chosen: tuple[int, ...]) -> None:
    if answer[0] == "done":
        game.then(commit(seat, chosen))
    else:
        game.board[answer[1]].committed = True
        game.then(ask_commit(seat, (*chosen, answer[1])))


@effect("tt.commit_chosen")
def commit(game: Saga, seat: str, chosen: tuple[int, ...]) -> None:
    """They exhaust together, and share one round of responses."""
    game.tell(events.Committed(seat, game.refs(chosen), committed_willpower(game)))
    for uid in chosen:
        exhausted = moves.exhaust_for(game, game.board[uid], "quests_unexhausted")
        game.announce("committed", uid, seat, NONE, exhausted)
    if chosen:
        game.announce("commits", NONE, seat)


@effect("tt.staging_ends")
def staging_ends(game: Saga) -> None:
    if not game.cut_short:
        game.announce("staging-ends")


def is_defended(game: Saga) -> bool:
    """Whether the current quest has the Defense keyword."""
    quest = game.current_quest
    return quest != NONE and "defense" in game.printed(quest).keywords


@effect("tt.resolve_quest")
def resolve_quest(game: Saga) -> None:
    if game.cut_short:
        return
    willpower, threat = committed_willpower(game), staging_threat(game)
    game.tell(events.QuestResolved(willpower, threat, is_defended(game)))
    reckon_quest(game)
    margin = willpower - threat
    if margin > 0:
        game.announce("quest-succeeded", amount=margin)
    if is_defended(game):
        game.then(quest_outcome(max(0, -margin), margin < 0))
    elif margin < 0:
        game.announce("quest-failing", amount=-margin)
        game.then(fail_quest(-margin), quest_outcome(0, True))
    elif "takes_quest_progress" in modifiers(game):
        game.then(divert_progress(margin))
    else:
        game.then(quest_outcome(margin, False))


@effect("tt.quest_outcome")
def quest_outcome(game: Saga, progress: int, failed: bool) -> None:
    if game.cut_short or (progress and not failed and choose_the_quarry(game, progress)):
        return
    placed = place_quest_progress(game, progress, failed) if progress else 0
    if failed:
        game.announce("quest-failed")
    game.announce("quest-resolved", amount=placed)


# Travel phase


def _travel_cost(game: Saga, card: Card) -> tuple[Step, ...]:
    return TRAVEL[card.name] if card.name in TRAVEL and not is_blank(game, card) else ()


def why_not_travel(game: Saga, card: Card) -> str:
    if card.zone != "staging" or not is_a(card, "location"):
        return "You travel to a location in the staging area."
    if bonus(game, card, "cannot_travel"):
        return f"You cannot travel to {game.title(card.uid)} now."
    if not can_all(game, _travel_cost(game, card), frame_of(card.uid, game.first)):
        return f"The Travel cost of {game.title(card.uid)} cannot be paid."
    return ""


def _destinations(game: Saga, seat: str) -> list[Answer]:
    found = [it for it in find(game, "staging location") if not why_not_travel(game, it)]
    found.sort(key=lambda it: -value(game, it, "threat"))
    return [*(("card", it.uid) for it in found), NOBODY] if found else []


@flow("tt.travel_step")
def travel_step(game: Saga) -> None:
    if game.active == NONE:
        game.then(ask_travel(game.first))


@question(
    "tt.travel",
    options=_destinations,
    prompt="Where do you travel?",
    label=_label("Stay here"),
    why=lambda game, seat, choice: (
        why_not_travel(game, it) if (it := _named(game, choice)) else None
    ),
    skip_empty=True,
)
def ask_travel(game: Saga, seat: str, answer: PickCard | Nobody) -> None:
    if answer[0] == "card":
        uid = answer[1]
        game.then(journey(uid))
        game.within(frame_of(uid, seat), *_travel_cost(game, game.board[uid]))


@flow("tt.journey")
def journey(game: Saga, uid: int) -> None:
    if game.card(uid).zone == "staging":
        game.then(make_active(uid), happen("travelled", uid, game.first))


# Encounter phase


def _approachable(game: Saga, seat: str) -> list[Card]:
    free = [it for it in find(game, "staging enemy") if not bonus(game, it, "cannot_leave_staging")]
    if "cannot_engage" in modifiers(game):
        return [it for it in free if not bonus_against(game, it, "cannot_engage", seat)]
    return free


def _optional_enemies(game: Saga, seat: str, left: int) -> list[Answer]:
    found: list[Answer] = [("card", it.uid) for it in _approachable(game, seat)] if left else []
    return [NOBODY, *found] if found and seat in game.order else []


@question(
    "tt.engage",
    options=_optional_enemies,
    prompt="Do you engage an enemy by choice?",
    label=_label("Engage nobody"),
    why=lambda game, *args: "You engage an enemy that is free to leave the staging area.",
    skip_empty=True,
)
def ask_engage(game: Saga, seat: str, answer: PickCard | Nobody, left: int) -> None:
    if answer[0] == "card":
        game.then(by(seat, engage(answer[1], True)), ask_engage(seat, left - 1))


def closing_in(game: Saga, seat: str) -> list[int]:
    """The enemies with the highest engagement cost that the seat's threat has reached."""
    enemies, in_force = _approachable(game, seat), modifiers(game)
    costs = {it.uid: value(game, it, "engagement") for it in enemies}
    for it in enemies if "no_checks" in in_force or "check_cost" in in_force else ():
        costs[it.uid] += bonus_against(game, it, "check_cost", seat)
        if bonus_against(game, it, "no_checks", seat):
            del costs[it.uid]
    threat = threat_of(game, seat)
    reached = [it for it in costs.values() if it <= threat]
    return [uid for uid in costs if costs[uid] == max(reached)] if reached else []


@flow("tt.engagement_checks")
def engagement_checks(game: Saga) -> None:
    if any(closing_in(game, seat) for seat in game.order):
        game.then(*map(engagement_check, game.order), engagement_checks())


@flow("tt.engagement_check")
def engagement_check(game: Saga, seat: str) -> None:
    if seat in game.order:
        game.then(ask_tie(game.first, seat))


@question(
    "tt.tie",
    options=lambda game, first, seat: [("card", it) for it in closing_in(game, seat)],
    prompt="These enemies have the same engagement cost. Which engages first?",
    label=_label(""),
    auto=True,
)
def ask_tie(game: Saga, first: str, answer: PickCard, seat: str) -> None:
    game.then(by(seat, engage(answer[1])))


# Combat and refresh phases


@flow("tt.archery")
def archery(game: Saga) -> None:
    """The first player shares it out."""
    if damage := archery_total(game):
        game.tell(events.ArcheryDealt(damage))
        first = "controlled ally" if rule(game, "archery_on_allies") else ""
        game.then(assign(damage, "controlled character", first))


@flow("tt.early_attacks")
def early_attacks(game: Saga) -> None:
    game.then(*[player_attacks(it) for it in game.order if rule(game, "attacks_first", it)])


@flow("tt.enemies_done")
def enemies_done(game: Saga) -> None:
    game.enemies_done = True


@flow("tt.last_combat_window")
def last_combat_window(game: Saga) -> None:
    """Ruling: there is a window before the players' attacks and, if there were any, one after."""
    if any(it.attacked_by for it in game.board.values()):
        game.then(window("combat-ends"))


@effect("tt.refresh")
def refresh(game: Saga) -> None:
    for card in game.board.values():
        if card.exhausted and not (
            bonus(game, card, "cannot_ready") or bonus(game, card, "stays_exhausted")
        ):
            moves.ready(game, card)
    game.then(raise_every_threat(1), pass_the_token())


@effect("tt.pass_the_token")
def pass_the_token(game: Saga) -> None:
    moves.pass_first_player(game)


_STEPS: dict[str, tuple[Step, ...]] = {
    "resource": (collect(), window("resource")),
    "planning": (in_player_order("planning"),),
    "quest": (
        window("quest-begins"),
        in_player_order("commit"),
        moment("all-committed"),
        window("committed"),
        in_player_order("staging"),
        staging_ends(),
        window("staged"),
        resolve_quest(),
        window("quest-resolved"),
    ),
    "travel": (travel_step(), window("travelled")),
    "encounter": (
        in_player_order("engage"),
        window("optional-engagement"),
        engagement_checks(),
        window("engagement-checks"),
    ),
    "combat": (
        archery(),
        in_player_order("shadows"),
        window("shadows-dealt"),
        early_attacks(),
        in_player_order("defend"),
        enemies_done(),
        window("enemies-done"),
        in_player_order("attack"),
        last_combat_window(),
    ),
    "refresh": (refresh(), window("refresh")),
}

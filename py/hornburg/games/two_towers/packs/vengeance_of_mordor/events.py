"""The events of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.packs.player_effects import TO_VICTORY
from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
    remembers,
    response,
)
from hornburg.games.two_towers.rules.amounts import worked_out
from hornburg.games.two_towers.rules.collection import shelf
from hornburg.games.two_towers.rules.conditions import VALOUR_THREAT
from hornburg.games.two_towers.rules.costs import legal_hosts
from hornburg.games.two_towers.rules.phrases import listed
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import effect, flow
from hornburg.games.two_towers.rules.values import PLAYER_CARDS, value
from hornburg.kernel import Step


def a_desperate_path(card: str) -> None:
    rally = (do.ready("your committed"), do.modify("your committed", "phase", willpower=1))
    response(
        card,
        "staging-ends",
        do.discard_until("treachery", do.resolve_when_revealed("it"), *rally),
        when="your committed",
    )


@shelf("helm-of-secrecy", "hero")
def _could_stand_in(game: Saga, hero: Printed) -> bool:
    old = game.card(game.it)
    titles = [game.title(uid) for uid in game.board if uid != old.uid and game.printed(uid).unique]
    # Ruling: of the allies who become heroes, only a Messenger has a threat cost.
    is_messenger = any(it.messenger == old.uid for it in game.players.values())
    has_a_cost = is_messenger or game.printed(old.uid).kind == "hero"
    is_cheap = has_a_cost and hero.cost <= value(game, old, "threat_cost")
    return is_cheap and hero.id != old.name and hero.title not in titles


@effect("tt.helm_of_secrecy")
def _swap_heroes(game: Saga) -> None:
    """Ruling: the new hero enters play ready, and the old one leaves play and is set aside."""
    old, new = game.board[game.frame[3]], moves.move(game, game.it, "area", game.you)
    for card in [it for it in game.board.values() if it.host == old.uid]:
        has_a_rule = card.name in PLAYER_CARDS and not game.printed(card.uid).subtype
        fits = (
            new.uid in legal_hosts(game, game.you, card.uid)
            if has_a_rule
            else moves.may_attach(game, card, new)
        )
        if fits:
            for lender in [it for it in game.lent if game.board[it].host == card.uid]:
                game.lent[lender] = new.uid
            moves.move(game, card.uid, "attached", card.holder, new.uid)
    game.tell(events.Put(game.ref(old.uid), "aside"))
    moves.leave_play(game, old, "aside")


def helm_of_secrecy(card: str) -> None:
    action(
        card,
        do.choose(
            "which-hero",
            "your hero non-fellowship",
            do.from_collection(f"{card}.hero", card, _swap_heroes()),
        ),
        use="planning prevent",
    )


def the_gathering_storm(card: str) -> None:
    remembers(card, "played")
    playing(
        card, only_if=do.no(do.happened("played", "phase", "ally", True)), needs=f"{card}.needs"
    )
    cheaper = do.if_able(do.discount("ally", do.total("it", "threat")))
    action(
        card,
        do.search_top(
            5, "enemy", do.to_staging("it"), cheaper, deck="encounter-deck", prompt="which-enemy"
        ),
        phase="planning",
    )


@worked_out("short-of-valour")
def _short_of_valour(game: Saga) -> int:
    """By the dial, whatever other cards take the threat to be."""
    return VALOUR_THREAT - game.players[game.you].threat


def pillars_of_the_kings(card: str) -> None:
    playing(card, extra_cost=do.depending(do.VALOUR, 0, -4))
    cards = do.depending(do.at_least(do.THAT_MUCH, 10), 4, do.depending(do.THAT_MUCH, 1, 0))
    action(
        card,
        do.with_amount(
            _short_of_valour(), do.set_threat(VALOUR_THREAT), do.if_able(do.draw(cards))
        ),
    )


def tom_bombadillo(card: str) -> None:
    playing(
        card, only_if=do.all_of("your Hobbit hero", do.no(f"victory {card}")), needs=f"{card}.needs"
    )
    action(card, do.summon("tom-bombadil"), cost=TO_VICTORY, phase="planning")


def _charge(fought: tuple[int, ...]) -> Step:
    enemies = f"staging enemy non-unique non-{listed(fought)}"
    return do.may_choose("which-enemy", enemies, do.declare_attack("it", True), _charge_on(fought))


@flow("tt.charge_into_battle")
def _charge_on(game: Saga, fought: tuple[int, ...]) -> None:
    game.then(_charge((*fought, game.it)))


def charge_into_battle(card: str) -> None:
    playing(card, only_if=do.AFTER_STAGING, needs="needs-moment")
    action(card, _charge(()), phase="quest")


def need_drives_them(card: str) -> None:
    action(card, do.by("each", do.when(do.VALOUR, do.ready("your character"))))


@flow("tt.host_of_galadhrim")
def _play_each(game: Saga, allies: str) -> None:
    """One at a time, each of them once. "It" is the one that has just been played."""
    left = allies if game.it == NONE else f"{allies} non-#{game.it}"
    game.then(do.choose("play-card", left, do.play("it", free=True), _play_each(left)))


def host_of_galadhrim(card: str) -> None:
    action(
        card,
        do.call("elves", "your Silvan ally", do.to_hand("$elves"), _play_each("$elves your hand")),
        phase="planning",
    )


def horns_horns_horns(card: str) -> None:
    answer = do.may_choose(
        "ally-into-play",
        "your hand ally",
        do.put_into_play("it"),
        do.later("phase-ends", "it", do.shuffle_in("it in-play")),
    )
    action(card, do.by("each", do.if_able(answer)))


def far_sighted(card: str) -> None:
    action(card, do.look_at_top(5, deck="encounter-deck"), use="muster")


def the_muster_of_rohan(card: str) -> None:
    playing(card, matched_by="Rohan")
    riders = do.search_top(
        10,
        "Rohan ally",
        do.put_into_play("it"),
        do.later("round-ends", "it", do.discard("it in-play")),
        most=4,
        prompt="ally-into-play",
    )
    action(card, riders, phase="planning")


def reckless_attack(card: str) -> None:
    action(card, do.by("each", do.choose("damage-enemy", "your enemy", do.damage("it", 2))))


def defiant_challenge(card: str) -> None:
    action(card, do.by("each", do.may_choose("ready-character", "your character", do.ready("it"))))


@worked_out("threat-once-staged")
def _threat_once_staged(game: Saga) -> int:
    """Of "it", which is out of play, so that a Threat of X has no value yet."""
    enemy = Card(game.it, game.names[game.it], "staging")
    game.board[enemy.uid], game._modifiers = enemy, None
    threat = value(game, enemy, "threat")
    del game.board[enemy.uid]
    game._modifiers = None
    return threat


def bilbos_plan(card: str) -> None:
    places = "location non-unique non-immune"
    swap = do.choose(
        "discard-location",
        f"{places} non-value:threat>x",
        do.to_staging("other"),
        do.discard("it in-play"),
    )
    lure = do.discard_until("enemy", do.with_amount(_threat_once_staged(), swap))
    response(
        card,
        "slain",
        do.if_any(places, do.shuffle_in("encounter-discard"), do.shuffle(), lure),
        when=do.any_of(do.WHO_IS_YOU, "your attacking"),
    )


def smoke_and_think(card: str) -> None:
    action(card, do.discount("player-card", do.count("your Pipe"), until="game"))


def knowledge_of_the_enemy(card: str) -> None:
    gain = do.add_resources("it", do.count("your enemy"))
    action(
        card, do.choose("resources-to", "your hero", gain), phase="planning", limit="round-player"
    )


def woodman_lore(card: str) -> None:
    most = do.count("location with:player-card")
    action(
        card,
        do.pick("ready-character", "your Woodman character", do.ready("it"), least=1, most=most),
    )

"""The events of The Ring-maker."""

from hornburg.games.two_towers.packs.player_effects import return_to_hand
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, playing, remembers, response
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.binding import ask_amount
from hornburg.games.two_towers.rules.choices import with_you
from hornburg.games.two_towers.rules.moves import ELIMINATING_THREAT
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.timing import can_all, flow
from hornburg.kernel import Step


def deep_knowledge(card: str) -> None:
    action(card, do.by("each", do.draw(2)))


def follow_me(card: str) -> None:
    action(card, do.take_first_player(), do.draw())


def ride_them_down(card: str) -> None:
    action(
        card,
        do.choose(
            "which-enemy", "staging enemy non-unique", do.modify("it", "phase", ridden_down=1)
        ),
        phase="quest",
    )


def legacy_of_numenor(card: str) -> None:
    action(card, do.add_resources("hero", 1))


def the_wizards_voice(card: str) -> None:
    action(
        card, do.by("each", do.choose("hold-off-enemy", "your enemy", do.hold_off("it", "phase")))
    )


def power_of_orthanc(card: str) -> None:
    action(
        card,
        do.by("each", do.may_choose("discard-condition", "Condition attachment", do.discard("it"))),
        use="planning quest",
    )


def the_seeing_stone(card: str) -> None:
    action(card, do.fetch(do.WHOLE_DECK, "printed:doomed"))


def _comes_back_in_secret(name: str, step: Step) -> None:
    is_kept = do.all_of(do.IN_SECRET, do.at_most(do.played(name), 1))
    action(name, do.and_then(step, do.when(is_kept, do.to_hand("this"))))


def swift_and_silent(card: str) -> None:
    _comes_back_in_secret(card, do.choose("ready-hero", "your hero", do.ready("it")))


@flow("tt.close_call", lambda game: work_out(game, do.INCOMING))
def _pick_the_doom(game: Saga) -> None:
    """An X beyond the damage is a second question. It ends where every threat has reached 50."""
    damage, lowest = work_out(game, do.INCOMING), min(game.players[it].threat for it in game.order)
    escape = (do.doomed(do.THAT_MUCH), do.cancel_damage(do.THAT_MUCH))
    options = [
        do.option(f"close-call.cancel:{it}", do.with_amount(it, *escape))
        for it in range(damage, 0, -1)
    ]
    higher = tuple(range(damage + 1, max(damage + 1, ELIMINATING_THREAT - lowest) + 1))
    options.append(
        do.option("close-call.more", ask_amount(game.you, "close-call.damage", higher, escape))
    )
    game.then(do.either(*options))


def close_call(card: str) -> None:
    response(card, "damaging", _pick_the_doom(), when="it hero")


def the_tree_people(card: str) -> None:
    action(
        card,
        do.search_top(5, "Silvan ally", do.put_into_play("it"), prompt="ally-into-play"),
        cost=(return_to_hand("your Silvan ally"),),
        limit="phase-player",
    )


def _has_business(game: Saga, heard: tuple[str, ...], *options: do.Option) -> bool:
    """Once a player has been heard, the others need not be able to follow."""
    return bool(heard) or any(
        can_all(game, steps, with_you(game, seat)) for seat in game.order for _, steps in options
    )


@flow("tt.white_council", _has_business)
def _hold_council(game: Saga, heard: tuple[str, ...], *options: do.Option) -> None:
    """The next player who can do so takes one of the options that are left."""
    for seat in [it for it in game.order if it not in heard]:
        heard, frame = (*heard, seat), with_you(game, seat)
        offered = [
            do.option(key, *steps, _hold_council(heard, *(it for it in options if it[0] != key)))
            for key, steps in options
            if can_all(game, steps, frame)
        ]
        if offered:
            game.within(frame, do.either(*offered))
            return


def the_white_council(card: str) -> None:
    playing(card, extra_cost=do.PLAYERS)
    council = _hold_council(
        (),
        do.option("draw:1", do.draw()),
        do.option(
            "gain-resources:1", do.choose("resources-to", "your hero", do.add_resources("it", 1))
        ),
        do.option(f"{card}.ready", do.choose("ready-hero", "your hero", do.ready("it"))),
        do.option(
            f"{card}.shuffle", do.choose(f"{card}.card", "your discard", do.shuffle_in("it"))
        ),
    )
    action(card, council, use="planning ready")


def feigned_voices(card: str) -> None:
    action(
        card,
        do.choose("hold-off-enemy", "engaged enemy", do.hold_off("it", "phase")),
        cost=(return_to_hand("your Silvan ally"),),
        phase="combat",
    )


def message_from_elrond(card: str) -> None:
    recall = do.later(
        "round-ends", NONE, do.shuffle_in("it in-play"), do.shuffle_in("it your hand")
    )
    send = do.may_choose(
        f"{card}.card",
        "your hand non-this",
        do.choose_player(f"{card}.to", do.to_your_hand("it"), recall),
    )
    action(card, do.choose_player(f"{card}.from", send), use="planning")


def noiseless_movement(card: str) -> None:
    _comes_back_in_secret(
        card, do.choose("which-enemy", "staging enemy", do.modify("it", "round", no_checks=1))
    )


def pursuing_the_enemy(card: str) -> None:
    action(
        card,
        do.choose_player("whose-enemies", do.damage("your enemy", 1)),
        cost=(return_to_hand("your Silvan ally"),),
    )


def courage_awakened(card: str) -> None:
    _comes_back_in_secret(
        card, do.choose("which-hero", "hero", do.modify("it", "phase", willpower=2))
    )


def free_to_choose(card: str) -> None:
    response(
        card,
        "threat-raised",
        do.reduce_threat(do.THAT_MUCH),
        when="other enemy|location|treachery|objective non-player-card",
        yours=True,
    )


def tighten_our_belts(card: str) -> None:
    remembers(card, "spent")
    action(
        card,
        do.choose_player("whose-heroes", do.add_resources("your hero non-round:spent", 1)),
        phase="refresh",
        limit="round-group",
    )


def island_amid_perils(card: str) -> None:
    action(
        card,
        do.choose(
            "return-ally",
            "your Silvan ally",
            do.to_hand("it"),
            do.reduce_threat(do.printed("it", "cost")),
        ),
    )


def charge_of_the_rohirrim(card: str) -> None:
    action(card, do.modify("Rohan character with:Mount", "phase", attack=3))


def shadows_give_way(card: str) -> None:
    playing(card, pools=3)
    action(card, do.by_the_rules(do.discard_shadows("enemy")))


def dont_be_hasty(card: str) -> None:
    response(
        card,
        "revealing",
        do.choose(
            f"{card}.character",
            "committed character",
            do.if_able(do.ready("it")),
            do.uncommit("it"),
        ),
    )


def waters_of_nimrodel(card: str) -> None:
    action(card, do.heal("character"))

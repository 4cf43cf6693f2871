"""The events of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import TO_VICTORY, plain_or_valour
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, playing, response
from hornburg.games.two_towers.rules.choices import ask_card, ask_player
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import can_all, flow
from hornburg.kernel import Step

#: Allies, each with the player who is to control it.
Recruits = tuple[tuple[int, str], ...]

_EXHAUST_A_TRACKER = do.choose("exhaust-character", "your Ranger|Scout character", do.exhaust("it"))


def ranger_summons(card: str) -> None:
    playing(card, only_if="your Dúnedain hero", needs="needs-card")
    action(
        card,
        do.and_then(do.summon("ranger-of-the-north"), do.put("this", "removed")),
        phase="planning",
    )


def horns_cry(card: str) -> None:
    rout = do.choose_player("which-player", do.modify("your enemy", "phase", attack=-3))
    action(
        card,
        plain_or_valour((do.modify("enemy", "phase", attack=-1),), (rout,)),
        use="prevent defence",
    )


def elven_light(card: str) -> None:
    playing(card, source="discard")
    action(card, do.to_hand("this"), do.draw())


def tireless_hunters(card: str) -> None:
    playing(card, only_if=do.BEFORE_ENEMY_ATTACKS, needs="needs-moment")
    hunt = do.choose(
        "engage-enemy",
        "staging|engaged enemy non-your",
        do.engage("it"),
        do.if_able(do.discard_shadow("it")),
    )
    action(card, hunt, phase="combat", use="prevent")


def expert_trackers(card: str) -> None:
    track = do.choose(
        "which-location", "location", do.progress("it", do.printed("other", "threat"))
    )
    response(card, "engaged", track, cost=(_EXHAUST_A_TRACKER,), yours=True)


def rallying_cry(card: str) -> None:
    response(card, "left", do.to_hand("it discard"), when="it ally")
    action(
        card,
        do.modify_all("players", "phase", allies_rally=1),
        when=do.VALOUR,
        use="muster prevent",
    )


def descendants_of_kings(card: str) -> None:
    action(
        card,
        do.pick(
            "ready-character",
            "your Dúnedain character",
            do.ready("it"),
            least=1,
            most=do.count("your enemy"),
        ),
    )


def boomed_and_trumpeted(card: str) -> None:
    response(
        card, "damaged", do.ready("it"), do.modify("it", "phase", attack=3), when="it Ent character"
    )


def _takes_it_to_victory(name: str, trigger: str, kind: str) -> None:
    playing(name, only_if=do.at_most(f"victory {name}", 2), needs="needs-no-copy")
    response(
        name,
        trigger,
        do.put("it encounter-discard", "victory"),
        cost=TO_VICTORY,
        when=f"it {kind} non-unique",
    )


def leave_no_trace(card: str) -> None:
    _takes_it_to_victory(card, "explored", "location")


def none_return(card: str) -> None:
    _takes_it_to_victory(card, "destroyed", "enemy")


def distant_stars(card: str) -> None:
    places = "encounter-deck|encounter-discard location non-unique"
    steer = do.search("which-location", places, do.make_active("it"))
    action(
        card,
        do.and_then(do.discard("active non-unique"), steer),
        cost=(_EXHAUST_A_TRACKER,),
        use="quest travel",
    )


def keen_as_lances(card: str) -> None:
    playing(card, extra_cost=do.times(do.count("victory non-printed:victory"), -1))
    reward = do.either(
        do.option("draw:3", do.draw(3)),
        do.option("gain-resources:2", do.choose("resources-to", "hero", do.add_resources("it", 2))),
        do.option("reduce-threat:4", do.reduce_threat(4)),
    )
    action(card, reward, cost=TO_VICTORY)


def dunedain_message(card: str) -> None:
    action(card, do.fetch(do.WHOLE_DECK, "side-quest"))


def fair_and_perilous(card: str) -> None:
    wrath = do.modify("it", "phase", attack=do.total("it", "willpower"))
    action(card, do.choose("which-character", "Noldor|Silvan character value:willpower", wrath))


def hope_rekindled(card: str) -> None:
    valiant = "event printed:valour"
    action(
        card,
        plain_or_valour((do.discount(valiant, 2),), (do.fetch(10, valiant),)),
        use="planning prevent",
    )


@flow("tt.reinforcements_ask")
def _reinforce(game: Saga, recruits: Recruits, declined: tuple[str, ...]) -> None:
    """You ask one player after another, since hands are secret. Then the allies enter play."""
    willing = [it for it in game.order if it not in declined and game.hand(it)]
    if willing and len(recruits) < 2:
        seats = tuple(sorted(willing, key=lambda it: it != game.you))
        offer = _offer_an_ally(recruits, declined, game.you)
        game.then(ask_player(game.you, "reinforcements.from", seats, (offer,)))
        return
    stay = (do.put_into_play("it"), do.later("phase-ends", "it", do.to_hand("it in-play")))
    game.then(*(do.by(seat, do.for_each(f"@{uid} hand", *stay)) for uid, seat in recruits))


@flow("tt.reinforcements_offer")
def _offer_an_ally(game: Saga, recruits: Recruits, declined: tuple[str, ...], asker: str) -> None:
    allies = "your hand ally"
    for uid, _ in recruits:
        allies += f" non-title-of:@{uid}" if game.printed(uid).unique else f" non-#{uid}"
    send = do.choose_player("who-controls", _recruit(recruits, declined, asker))
    decline = do.by(asker, _reinforce(recruits, (*declined, game.you)))
    game.then(ask_card(game.you, "ally-into-play", allies, (do.show("it"), send), True, (decline,)))


@flow("tt.reinforcements_recruit", lambda game, *args: can_all(game, (do.put_into_play("it"),)))
def _recruit(game: Saga, recruits: Recruits, declined: tuple[str, ...], asker: str) -> None:
    game.then(do.by(asker, _reinforce((*recruits, (game.it, game.you)), declined)))


def reinforcements(card: str) -> None:
    playing(card, pools=3)
    in_other_hands = do.minus(do.count("hand"), do.count("your hand"))
    action(
        card,
        _reinforce((), ()),
        when=do.any_of("your hand ally", in_other_hands),
        use="muster prevent",
    )


def the_door_is_closed(card: str) -> None:
    response(
        card,
        "revealing",
        do.cancel_and_discard("it"),
        when=both(do.FROM_THE_DECK, "it title-of:victory"),
    )


def doom_hangs_still(card: str) -> None:
    spare = do.modify_all("players", "round", spared_failure=1)
    skip = (do.raise_every_threat(2), do.modify_all("players", "round", skip_quest=1))
    action(card, plain_or_valour((spare,), skip), phase="planning")


def hold_your_ground(card: str) -> None:
    one = do.choose("ready-character", "sentinel character", do.ready("it"))
    action(card, plain_or_valour((one,), (do.ready("sentinel character"),)))


def lords_of_the_eldar(card: str) -> None:
    playing(card, source="discard")
    action(
        card,
        do.to_bottom("this"),
        do.modify("Noldor character", "round", willpower=1, attack=1, defense=1),
    )


def quick_ears(card: str) -> None:
    response(
        card,
        "revealing",
        do.and_then(do.cancel_and_shuffle_back("it"), do.reveal()),
        cost=(do.choose("exhaust-hero", "your Dúnedain|Ranger hero", do.exhaust("it")),),
        when=both("it enemy", do.FROM_THE_DECK),
    )


def hour_of_wrath(card: str) -> None:
    def tireless(heroes: str) -> Step:
        return do.modify(heroes, "phase", attacks_unexhausted=1, defends_unexhausted=1)

    one = do.choose("which-hero", "hero", tireless("it"))
    action(
        card, plain_or_valour((one,), (do.choose_player("whose-heroes", tireless("your hero")),))
    )


def tale_of_tinuviel(card: str) -> None:
    def inspire(traits: str) -> Step:
        lent = do.printed("other", "willpower")
        gain = do.modify("it", "phase", willpower=lent, attack=lent, defense=lent)
        return do.choose(
            "ready-character", f"{traits} character non-it", do.if_able(do.ready("it")), gain
        )

    by_a_noldo = do.when(
        "it Dúnedain", inspire("Noldor|Dúnedain"), otherwise=(inspire("Dúnedain"),)
    )
    tale = do.when("it Noldor", by_a_noldo, otherwise=(inspire("Noldor"),))
    action(
        card,
        do.choose("exhaust-character", "your Noldor|Dúnedain character", do.exhaust("it"), tale),
    )

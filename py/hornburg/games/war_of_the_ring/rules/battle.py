"""A battle, round by round, in the field or at a siege."""

from hornburg.games.war_of_the_ring.content.card_text import COMBAT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.figures import (
    ELITE,
    FIGURES,
    SARUMAN,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDE_OF, SIDES
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    YES,
    ACard,
    ALoss,
    AnOption,
    Answer,
    ANumber,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import occupy, put, settle_siege, ways_out
from hornburg.games.war_of_the_ring.rules.combat_cards import EFFECTS, may_fight_with
from hornburg.games.war_of_the_ring.rules.events import (
    AbilityUsed,
    BattleBegan,
    BattleEnded,
    CombatCardSealed,
    CombatCardShown,
    CombatRolled,
    LeadersRerolled,
    Modified,
    RoundBegan,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, kinds, minus, tally
from hornburg.games.war_of_the_ring.rules.groups import pick_group
from hornburg.games.war_of_the_ring.rules.hands import bonus_draw, from_hand
from hornburg.games.war_of_the_ring.rules.hunt import BALROG
from hornburg.games.war_of_the_ring.rules.losses import (
    fall_together,
    reduce_elite,
    suffer,
    word_reduction,
)
from hornburg.games.war_of_the_ring.rules.movement import march
from hornburg.games.war_of_the_ring.rules.politics import provoke
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged, yes_or_no
from hornburg.games.war_of_the_ring.rules.seats import mix
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, Fighter, Group, OpenBattle, War
from hornburg.games.war_of_the_ring.rules.strength import (
    army,
    base_to_hit,
    can_withdraw,
    combat_dice,
    fall_back,
    fighter,
    general,
    is_decided,
    open_battle,
    reroll_needs,
    rerolls,
    roll_needs,
)
from hornburg.kernel import D6, Plain, Step, step

#: The cards that pay for the first three rounds of a siege battle.
ASSAULTS = ("fighting-uruk-hai", "grond")
FREE_ROUNDS = 3
CORSAIRS = "corsairs-of-umbar"


def form_lines(
    game: War, kind: str, side: str, places: tuple[str, str], cause: str, rearguard: Force
) -> OpenBattle:
    game.battle = OpenBattle(
        kind=kind,
        attacker=side,
        origin=places[0],
        region=places[1],
        cause=cause,
        began=game.decisions,
        rearguard=rearguard,
        fighters={it: Fighter() for it in SIDES},
    )
    return game.battle


@step("wotr.battle")
def give_battle(game: War) -> None:
    battle = open_battle(game)
    attacker, defender = battle.attacker, battle.defender
    provoke(game, defender, battle.region)
    mix(game, defender, battle.region, army(game, defender))
    lines = (army(game, attacker), army(game, defender))
    game.tell(BattleBegan(attacker, battle.origin, battle.region, battle.kind, *lines))
    game.then(next_round(), end_battle())


def begin_round(battle: OpenBattle) -> None:
    battle.round += 1
    battle.fighters = {it: Fighter() for it in SIDES}
    battle.shown, battle.silenced = False, ""


@step("wotr.round")
def next_round(game: War) -> None:
    if is_decided(game):
        return
    battle = open_battle(game)
    begin_round(battle)
    game.then(choose_cards())
    if can_withdraw(game):
        game.then(choose_ground(general(game, battle.defender)))


@ask(
    "option.withdraw",
    lambda game, seat: [("option", "withdraw"), ("option", "field")],
    lambda game, seat: (
        f"{REGIONS[open_battle(game).region].name} is attacked. Where will you fight?"
    ),
    words={"option:withdraw": "Withdraw into the Stronghold", "option:field": "Fight in the field"},
)
def choose_ground(game: War, seat: str, answer: AnOption) -> None:
    if answer[1] == "withdraw":
        fall_back(game, answer)


@step("wotr.choose-cards")
def choose_cards(game: War) -> None:
    battle = open_battle(game)
    if battle.ended:
        return
    game.tell(RoundBegan(battle.round))
    seats = [general(game, it) for it in (battle.attacker, battle.defender)]
    game.then(*(choose_combat_card(it) for it in seats), show_cards(), after_round())
    if battle.round == 1 and WHITE in army(game, FREE) and tally(army(game, SHADOW)).nazgul:
        game.then(invoke_white_rider(general(game, FREE)))


@ask(
    "option.white-rider",
    yes_or_no,
    "Use the White Rider? In this battle, Gandalf and the Nazgûl then have no Leadership.",
)
def invoke_white_rider(game: War, seat: str, answer: AnOption) -> None:
    if answer == YES:
        open_battle(game).white_rider = True
        game.tell(AbilityUsed(WHITE))


def cards_are_barred(game: War, side: str) -> bool:
    battle = open_battle(game)
    if side == SHADOW:
        return False
    if "denethors-folly" in game.table and battle.region == "minas-tirith":
        return True
    stormed = battle.cause in ASSAULTS and battle.round == 1
    return stormed and not tally(army(game, FREE)).companions


def _combat_cards(game: War, seat: str) -> list[Answer]:
    """Anyone with a card is asked, so that being asked says nothing about the hand."""
    side, cards = SIDE_OF[seat], game.hands[seat]
    if side == SHADOW and BALROG in game.table and may_fight_with(game, BALROG):
        cards += (BALROG,)
    if not cards or cards_are_barred(game, side):
        return []
    return [*tagged("card", (it for it in cards if may_fight_with(game, it))), DONE]


def _bar_to_combat_card(game: War, seat: str, parts: list[str]) -> str | None:
    if parts[1] not in game.hands[seat]:
        return None
    effect = CARDS[parts[1]].combat
    return f"{COMBAT[effect].title} needs this to be true: {COMBAT_TEXT[effect][0]}"


@ask(
    "card.combat",
    _combat_cards,
    lambda game, seat: f"Round {open_battle(game).round}. Play a combat card?",
    words={"done": "No card"}
    | {f"card:{it.id}": f"{COMBAT[it.combat].title} ({it.title})" for it in CARDS.values()},
    why=_bar_to_combat_card,
    secret=True,
)
def choose_combat_card(game: War, seat: str, answer: ACard | Done) -> None:
    side = SIDE_OF[seat]
    if answer[0] == "done":
        game.tell(CombatCardSealed(side, ""))
        return
    battle, own, card = open_battle(game), fighter(game, side), answer[1]
    own.card, own.seat, own.from_table = card, seat, card in game.table
    game.table = minus(game.table, [card])
    from_hand(game, seat, card)
    game.tell(CombatCardSealed(side, CARDS[card].deck))
    if side == SHADOW and battle.round == 1 and WITCH_KING in army(game, side):
        battle.sorcery = (seat, CARDS[card].deck)


@step("wotr.show-cards")
def show_cards(game: War) -> None:
    """Lay out the round. Lower initiative comes first, and the defender's on a tie."""
    battle = open_battle(game)
    battle.shown = True
    effects: list[list[Step]] = [[] for _ in range(8)]
    for side in (battle.defender, battle.attacker):
        if card := fighter(game, side).card:
            game.played += (card,)
            game.show(CombatCardShown(side, card))
            for initiative in COMBAT[CARDS[card].combat].initiative:
                effects[initiative].append(card_effect(side, initiative))
    game.then(
        *(it for steps in effects[:4] for it in steps),
        combat_roll(),
        *effects[4],
        leader_reroll(battle.attacker),
        leader_reroll(battle.defender),
        *effects[5],
        *effects[6],
        take_losses(),
        *effects[7],
    )


@step("wotr.card-effect")
def card_effect(game: War, side: str, initiative: int) -> None:
    own = fighter(game, side)
    if not own.cancelled and not is_decided(game):
        effect = CARDS[own.card].combat
        before = _modifiers(game)
        EFFECTS[effect, initiative](game)
        for (whose, what), value in _modifiers(game).items():
            if change := value - before[whose, what]:
                game.tell(Modified(whose, effect, what, value if what == "most_dice" else change))


def _modifiers(game: War) -> dict[tuple[str, str], int]:
    fields = ("bonus", "reroll_bonus", "fewer_dice", "most_dice", "forfeited", "no_reroll")
    return {(side, it): getattr(fighter(game, side), it) for side in SIDES for it in fields}


def _explain_roll(game: War, side: str) -> None:
    """What changes a combat roll, besides the combat cards."""
    battle, count = open_battle(game), tally(army(game, side))
    if base_to_hit(game, side) == 6:
        walls = "siege" if battle.kind == "siege" else REGIONS[battle.region].site
        game.tell(Modified(side, walls, "needs", 6))
    if count.captains and count.units < MOST_DICE:
        game.tell(Modified(side, "captains", "dice", min(count.captains, MOST_DICE - count.units)))
    if side == SHADOW and battle.cause == "help-unlooked-for":
        game.tell(Modified(side, battle.cause, "fewer_dice", game.units(FREE, battle.region)))


def _roll(game: War, dice: int, needs: int) -> tuple[tuple[int, ...], int]:
    rolled = tuple([game.roll(D6) for _ in range(dice)])
    return rolled, sum(it >= needs for it in rolled)


@step("wotr.combat-roll")
def combat_roll(game: War) -> None:
    if is_decided(game):
        return
    battle = open_battle(game)
    for side in (battle.attacker, battle.defender):
        own = fighter(game, side)
        dice, needs = combat_dice(game, side), roll_needs(game, side)
        _explain_roll(game, side)
        own.roll, own.hits = _roll(game, dice, needs)
        game.tell(CombatRolled(side, own.roll, needs, own.hits))
        own.misses = dice - own.hits


@step("wotr.leader-reroll")
def leader_reroll(game: War, side: str) -> None:
    if most := min(fighter(game, side).misses, rerolls(game, side)):
        game.then(choose_reroll(general(game, side), most))


@ask(
    "number.reroll",
    lambda game, seat, most: tagged("number", range(most, -1, -1)),
    "How many missed dice do you roll again?",
)
def choose_reroll(game: War, seat: str, answer: ANumber, most: int) -> None:
    if answer[1]:
        side = SIDE_OF[seat]
        own, needs = fighter(game, side), reroll_needs(game, side)
        own.reroll, own.reroll_hits = _roll(game, answer[1], needs)
        game.tell(LeadersRerolled(side, own.reroll, needs, own.reroll_hits))
        own.hits += own.reroll_hits


@step("wotr.take-losses")
def take_losses(game: War) -> None:
    battle = open_battle(game)
    game.then(
        *(
            suffer(side, battle.place(side), fighter(game, ENEMY[side]).hits, "battle")
            for side in (battle.attacker, battle.defender)
        )
    )


@step("wotr.after-round")
def after_round(game: War) -> None:
    battle = open_battle(game)
    game.then(next_round())
    if battle.sorcery:
        game.then(bonus_draw(battle.sorcery[0], battle.sorcery[1], WITCH_KING))
    battle.sorcery = ()
    if is_decided(game):
        return
    seat = general(game, battle.attacker)
    if battle.kind != "siege":
        landed = battle.cause == CORSAIRS
        game.then(choose_retreat(general(game, battle.defender)) if landed else press_on(seat))
    elif battle.cause not in ASSAULTS or battle.round >= FREE_ROUNDS:
        game.then(extend_siege(seat))


@ask(
    "option.press",
    lambda game, seat: [("option", "press"), ("option", "cease")],
    "Fight another round?",
    words={"option:press": "Attack again", "option:cease": "Stop the attack"},
)
def press_on(game: War, seat: str, answer: AnOption) -> None:
    battle = open_battle(game)
    if answer[1] == "cease":
        battle.ended = "ceased"
    else:
        game.then(choose_retreat(general(game, battle.defender)))


def bar_to_retreat(game: War, seat: str, region: str, *_: Plain) -> str:
    return "An army retreats to a neighbouring region with no enemy army or enemy settlement."


@ask(
    "region.retreat",
    lambda game, seat: tagged(
        "region", ways_out(game, SIDE_OF[seat], open_battle(game).region), done=True
    ),
    "The attack continues. Do you retreat?",
    words={"done": "Stay and fight"},
    why=about_region(bar_to_retreat),
)
def choose_retreat(game: War, seat: str, answer: ARegion | Done) -> None:
    if answer[0] != "done":
        fall_back(game, answer)


def _extensions(game: War, seat: str) -> list[Answer]:
    force = army(game, SIDE_OF[seat])
    return [*tagged("reduce", (it for it in kinds(force) if FIGURES[it].kind == ELITE)), DONE]


@ask(
    "option.extend",
    _extensions,
    "Attack for one more round? One of your Elites must become a Regular.",
    words={"done": "End the assault"},
    reword=word_reduction,
    auto=True,
)
def extend_siege(game: War, seat: str, answer: ALoss | Done) -> None:
    battle = open_battle(game)
    if answer[0] == "done":
        battle.ended = "ceased"
    else:
        reduce_elite(game, battle.attacker, battle.origin, answer[1])
        fall_together(game, battle.attacker, battle.origin)


@step("wotr.end-battle")
def end_battle(game: War) -> None:
    battle = open_battle(game)
    side, origin, region = battle.attacker, battle.origin, battle.region
    seat, survivors = general(game, side), army(game, side)
    alive, held = tally(survivors).units, game.units(battle.defender, region)
    outcome = battle.ended or ("won" if alive else "lost" if held else "both-lost")
    game.tell(BattleEnded(side, region, outcome))
    game.battle = None
    put(game, side, origin, battle.rearguard)
    settle_siege(game, origin)
    settle_siege(game, region)
    if not alive or outcome == "ceased":
        return
    if origin == region:
        occupy(game, seat, region)
    else:
        pool = minus(survivors, [SARUMAN])
        group = Group(purpose="advance", seat=seat, side=side, region=origin, pool=pool)
        group.target = region
        pick_group(game, group, march())

"""Wargear that any army may carry."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.armies import break_together
from hornburg.games.strategy_battle.rules.core.blows import Blow, Strike
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.hooks import Call, Payment
from hornburg.games.strategy_battle.rules.core.models import active, has_charged, is_infantry
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BOTH_HANDS,
    DECLARES,
    ELVEN,
    FREE_WILL,
    SHIELDING,
    STALK_UNSEEN,
    SUPPORTS,
    Trait,
    Wargear,
    Weapon,
    missile,
)
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.move import stand_fast
from hornburg.kernel import Step, question

ARMOUR = Wargear("armour", "Armour", "Adds 1 to Defence. The profile shown counts it.", armour=1)
HEAVY_ARMOUR = Wargear(
    "heavy-armour",
    "Heavy armour",
    "Adds 2 to Defence, which the profile shown counts. -1 on Swim tests.",
    armour=2,
    burden=True,
)
HEAVY_DWARF_ARMOUR = Wargear(
    "heavy-dwarf-armour",
    "Heavy Dwarf armour",
    "Adds 3 to Defence, which the profile shown counts. -1 on Swim tests.",
    armour=3,
    burden=True,
)
LIGHT_SHIELD = Wargear(
    "light-shield",
    "Light shield",
    "Allows Shielding, and adds nothing to Defence.",
    implies=(SHIELDING,),
)

SPEAR = Wargear(
    "spear",
    "Spear",
    "On foot and unengaged, its bearer supports a friend he touches, with one duel die and one "
    "Strike.",
    implies=(SUPPORTS,),
)
HAND_AND_A_HALF = Wargear(
    "hand-and-a-half",
    "Hand-and-a-half weapon",
    "Before each duel, choose one hand or both. Both gives +1 To Wound and -1 on duel dice "
    "other than a natural 6.",
    implies=(BOTH_HANDS,),
)
ELVEN_HAND_WEAPON = Wargear(
    "elven-hand-weapon",
    "Elven hand weapon",
    "Good takes a roll-off for a tied duel on 3+.",
    implies=(ELVEN,),
)
ELVEN_SWORD = Wargear(
    "elven-hand-and-a-half",
    "Elven sword",
    "One hand or both, chosen before each duel. Good takes a roll-off for a tied duel on 3+.",
    implies=(ELVEN, BOTH_HANDS),
)
ELVEN_SPEAR = Wargear(
    "elven-spear",
    "Elven spear",
    "Supports like any spear. Good takes a roll-off for a tied duel on 3+.",
    implies=(ELVEN, SUPPORTS),
)
WAR_SPEAR = Wargear(
    "war-spear",
    "War spear",
    "A spear on foot. In the saddle it gives +1 To Wound in a turn when he has charged, unless "
    "he is in difficult terrain.",
    implies=(SUPPORTS,),
)


@hooks.STRIKE_WOUND.own(WAR_SPEAR)
def _couched(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.plus(has_charged(strike.striker) and combat.is_unhindered(game, strike.striker))


ELVEN_CLOAK = Wargear(
    "elven-cloak",
    "Elven cloak",
    "On foot, shots at him are -1 to hit; and when terrain hides any part of him, nobody sees him "
    'from beyond 6".',
    implies=(STALK_UNSEEN,),
)


@hooks.TO_BE_HIT.own(ELVEN_CLOAK)
def _cloaked(game: Battle, target: Model, need: int) -> int:
    return min(6, need + is_infantry(target))


STAFF_OF_POWER = Wargear(
    "staff-of-power",
    "Staff of Power",
    "One hand or both. One free point of Will in each turn.",
    implies=(FREE_WILL, BOTH_HANDS),
)

BOW = missile(Weapon("bow", 2400, 2, 1))
ELF_BOW = missile(Weapon("elf-bow", 2400, 3, 1))
ORC_BOW = missile(Weapon("orc-bow", 1800, 2, 1))
URUK_HAI_BOW = missile(Weapon("uruk-hai-bow", 1800, 3, 1), "Uruk-hai bow")
CROSSBOW = missile(Weapon("crossbow", 2400, 4, 0))
BLOWPIPE = missile(Weapon("blowpipe", 1200, 2, 1))
THROWING_WEAPONS = missile(Weapon("throwing-weapons", 600, 3, 2, thrown=True))
WHIP = missile(Weapon("whip", 200, 1, 2, thrown=True))

WAR_HORN = Wargear(
    "war-horn",
    "War horn",
    '+1 on the Courage tests of friends within 24". Its bearer counts as two models when '
    'holding ground. Once in a game it adds 3" to a Stand Fast that reaches him.',
    active=True,
)


@hooks.COURAGE.everyone(WAR_HORN)
def _heartened(game: Battle, model: Model, need: int) -> int:
    horns = (it for it in game.bearers(WAR_HORN) if it.side == model.side and active(it, WAR_HORN))
    return need and need - any(within(it, model, 2400) for it in horns)


@hooks.WEIGHT.own(WAR_HORN)
def _horn_holds_ground(game: Battle, model: Model, count: int) -> int:
    return max(count, 2)


#: About each horn that has been sounded for a Stand Fast; and each Hero whose it has lengthened.
WINDED, ECHOED = Note("horn-winded", "game"), Note("horn-echoed", "turn")


@hooks.STANDS_FAST.everyone(WAR_HORN)
def _may_sound(game: Battle, hero: Model) -> list[Step]:
    for it in game.bearers(WAR_HORN):
        ours = break_together(game, it, hero)
        fresh = ours and active(it, WAR_HORN) and not WINDED.get(game, it.id)
        if fresh and within(hero, it, stand_fast.reach(game, hero)) and sees(game, it, hero):
            return [_sound(hero.side, it.id, hero.id)]
    return []


@question(
    "sbg.sound_horn",
    options=lambda game, seat, bearer, hero: [("sound",), PASS],
    prompt=lambda game, seat, bearer, hero: (
        f'Sound the horn (once)? {game.models[hero].name}’s Stand Fast reaches 3" further.'
    ),
    label=lambda game, seat, answer, *_: "Not yet" if answer == PASS else "Sound the horn",
)
def _sound(
    game: Battle, seat: str, answer: tuple[Literal["sound", "pass"]], bearer: int, hero: int
) -> None:
    if answer[0] == "sound":
        WINDED.set(game, about=bearer)
        ECHOED.set(game, about=hero)
        game.tell(events.RuleActed(bearer, WAR_HORN.id))


@hooks.STAND_FAST.everyone(WAR_HORN)
def _carries_further(game: Battle, hero: Model, reach: int) -> int:
    return reach + 300 * ECHOED.get(game, hero.id)


#: About a drummer whose Heroic March is an ordinary one, and not his drum's.
SILENT_DRUM = Note("silent-drum", "turn")


def drum(id: str, title: str, hearers: Trait, who: str, *displaces: Trait) -> Wargear:
    text = f'A Heroic March for nothing each turn, whose call reaches {who} within 12".'
    made = Wargear(id, title, text, implies=(DECLARES,), displaces=displaces)

    @hooks.PAYMENTS.own(made)
    def is_free(game: Battle, drummer: Model, action: str) -> list[Payment]:
        return [Payment("free")] if action == "march" else []

    @hooks.CALL.own(made)
    def carries(game: Battle, drummer: Model, action: str, call: Call) -> Call:
        beaten = action == "march" and not SILENT_DRUM.get(game, drummer.id)
        return Call(call.voices, 1200, hearers, optional=False) if beaten else call

    return made

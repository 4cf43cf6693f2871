"""The lower halves of the cards: when each may be played, and what it does."""

from collections.abc import Callable
from typing import TypeAlias

from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    FIGURES,
    GREY,
    HOBBITS,
    NAZGUL,
    STRIDER,
    UNITS,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    AFigure,
    AnOption,
    Answer,
    ANumber,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import distances, eliminate, ways_out
from hornburg.games.war_of_the_ring.rules.events import (
    CombatCardCancelled,
    HitsChanged,
    Modified,
    Silenced,
)
from hornburg.games.war_of_the_ring.rules.forces import Tally, kinds, tally
from hornburg.games.war_of_the_ring.rules.losses import roll_hits, suffer
from hornburg.games.war_of_the_ring.rules.questions import ask, tagged
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, War
from hornburg.games.war_of_the_ring.rules.strength import (
    army,
    base_to_hit,
    can_withdraw,
    fall_back,
    fighter,
    general,
    leadership,
    leading_companions,
    nazgul_leadership,
    open_battle,
    white_rider_holds,
)
from hornburg.kernel import Step, step

Test: TypeAlias = Callable[[War], object]
Effect: TypeAlias = Callable[[War], None]

#: By combat effect. One that is missing may always be played.
REQUIRES: dict[str, Test] = {}
#: By combat effect and initiative.
EFFECTS: dict[tuple[str, int], Effect] = {}


def combat(name: str, needs: Test | None = None, part: int = 0) -> Callable[[Effect], Effect]:
    def register(effect: Effect) -> Effect:
        EFFECTS[name, COMBAT[name].initiative[part]] = effect
        if needs:
            REQUIRES[name] = needs
        return effect

    return register


def may_fight_with(game: War, card: str) -> bool:
    needs = REQUIRES.get(CARDS[card].combat)
    return needs is None or bool(needs(game))


def _free(game: War) -> Tally:
    return tally(army(game, FREE))


def _shadow(game: War) -> Tally:
    return tally(army(game, SHADOW))


def _with(*characters: str) -> Test:
    return lambda game: any(it in _free(game).companions for it in characters)


def _companion(game: War) -> bool:
    return bool(_free(game).companions)


def _led(game: War) -> bool:
    return bool(_free(game).leaders or _free(game).companions)


def _nazgul(game: War) -> int:
    return _shadow(game).nazgul


def _near_the_ents(game: War) -> bool:
    region = open_battle(game).region
    return region in ("fangorn", "orthanc") or REGIONS[region].nation == "rohan"


def _near_the_ring(game: War) -> bool:
    return open_battle(game).region == game.fellowship.region


def _adds(*sides: str, roll: int = 0, reroll: int = 0) -> Effect:
    def effect(game: War) -> None:
        for side in sides:
            fighter(game, side).bonus += roll
            fighter(game, side).reroll_bonus += reroll

    return effect


def _caps(dice: int) -> Effect:
    def effect(game: War) -> None:
        fighter(game, SHADOW).most_dice = dice

    return effect


def _score(game: War, side: str, hits: int) -> None:
    """Hits that a card adds to the side's score, or takes from it."""
    if hits:
        fighter(game, side).hits += hits
        game.tell(HitsChanged(side, hits))


def _follows_up(hits: int) -> Effect:
    return lambda game: _score(game, FREE, hits if fighter(game, FREE).hits else 0)


def _hurt(game: War, side: str, hits: int) -> Step:
    return suffer(side, open_battle(game).place(side), hits, "battle")


@step("wotr.strike")
def strike(game: War, side: str, name: str, dice: int, needs: int) -> None:
    """A first strike or extra attack: no modifier, no re-roll, and losses at once."""
    if dice:
        hits = roll_hits(game, side, name, min(MOST_DICE, dice), needs)
        fighter(game, side).struck += hits
        game.then(_hurt(game, ENEMY[side], hits))


def _slay(game: War, side: str, figure: str) -> None:
    eliminate(game, side, open_battle(game).place(side), (figure,))


def _cancel(game: War, side: str) -> None:
    fighter(game, side).cancelled = True
    game.tell(CombatCardCancelled(side, fighter(game, side).card))


# The Free Peoples

combat(
    "advantageous-position",
    lambda game: REGIONS[open_battle(game).region].nation in NATIONS_OF[FREE],
)(_adds(SHADOW, roll=-1))
combat("daylight")(_caps(3))
combat("ents-rage", _near_the_ents)(_adds(FREE, roll=2))
combat("huorn-dark", _near_the_ents)(_caps(2))
combat("it-is-a-gift", _near_the_ring)(_adds(FREE, roll=1, reroll=1))
combat("nameless-wood", _near_the_ents)(_follows_up(2))
combat("no-quarter")(_follows_up(1))
combat("servant-of-the-secret-fire", _with(GREY, WHITE))(_adds(FREE, roll=1))
combat("valour", lambda game: _free(game).elites)(_adds(FREE, roll=1))


def _can_turn_a_miss(game: War) -> bool:
    own = fighter(game, FREE)
    return own.misses > 0 and not own.no_reroll


def _turn_misses(game: War, hero: str, misses: int) -> None:
    own = fighter(game, FREE)
    own.forfeited += FIGURES[hero].leadership
    own.misses -= misses
    _score(game, FREE, misses)


@combat("anduril", _with(STRIDER, ARAGORN))
def _anduril(game: War) -> None:
    for king in leading_companions(game):
        if king in (STRIDER, ARAGORN) and _can_turn_a_miss(game):
            game.then(wield_anduril(general(game, FREE), king))


@ask(
    "number.anduril",
    lambda game, seat, king: tagged(
        "number", range(min(fighter(game, FREE).misses, FIGURES[king].leadership), 0, -1)
    ),
    "Andúril: how many misses become hits?",
    auto=True,
)
def wield_anduril(game: War, seat: str, answer: ANumber, king: str) -> None:
    _turn_misses(game, king, answer[1])


@combat("mighty-attack", _companion)
def _mighty_attack(game: War) -> None:
    if _can_turn_a_miss(game):
        game.then(_forfeit(general(game, FREE)))


def _mighty(game: War, seat: str) -> list[Answer]:
    """It makes no difference who, unless their Leadership differs."""
    heroes = leading_companions(game)
    alike = len({FIGURES[it].leadership for it in heroes}) == 1
    return tagged("figure", heroes[:1] if alike else heroes)


@ask("figure.mighty", _mighty, "Mighty Attack: who loses his Leadership this round?", auto=True)
def _forfeit(game: War, seat: str, answer: AFigure) -> None:
    _turn_misses(game, answer[1], 1)


@combat("blade-of-westernesse", _with(*HOBBITS))
def _blade_of_westernesse(game: War) -> None:
    if fighter(game, FREE).reroll_hits:
        game.then(_stab(general(game, FREE)))


@ask(
    "figure.blade",
    lambda game, seat: tagged("figure", _shadow(game).minions),
    "Blade of Westernesse: which Minion dies?",
    auto=True,
)
def _stab(game: War, seat: str, answer: AFigure) -> None:
    _score(game, FREE, -1)
    _slay(game, SHADOW, answer[1])


@combat("brave-stand", _companion)
def _brave_stand(game: War) -> None:
    fighter(game, SHADOW).fewer_dice += len(_free(game).companions)


@combat("charge", lambda game: _free(game).elites)
def _charge(game: War) -> None:
    game.then(strike(FREE, "charge", _free(game).elites, base_to_hit(game, FREE)))


@combat("confusion")
def _confusion(game: War) -> None:
    enemy = fighter(game, SHADOW)
    enemy.misses -= enemy.roll.count(1)
    _score(game, FREE, enemy.roll.count(1))


@combat("daring-defiance", _companion)
def _daring_defiance(game: War) -> None:
    if fighter(game, SHADOW).card and not white_rider_holds(game):
        heroes = leading_companions(game)
        fighter(game, FREE).forfeited += sum(FIGURES[it].leadership for it in heroes)
        _cancel(game, SHADOW)


@combat("fateful-strike", _led)
def _fateful_strike(game: War) -> None:
    if fighter(game, FREE).reroll_hits:
        game.then(_strike_down(general(game, FREE)))


def _fated(game: War, seat: str) -> list[Answer]:
    minions = _shadow(game).minions if fighter(game, FREE).reroll_hits > 1 else ()
    if NAZGUL in army(game, SHADOW):
        return tagged("figure", (NAZGUL, *minions))
    return tagged("figure", minions, done=True)


@ask("figure.fateful", _fated, "Fateful Strike: who dies?", words={"done": "Nobody"}, auto=True)
def _strike_down(game: War, seat: str, answer: AFigure | Done) -> None:
    if answer[0] != "done":
        _slay(game, SHADOW, answer[1])


@combat("heroic-death", _led)
def _heroic_death(game: War) -> None:
    if fighter(game, SHADOW).hits:
        game.then(_sacrifice(general(game, FREE)))


@ask(
    "figure.heroic",
    lambda game, seat: tagged(
        "figure", (it for it in kinds(army(game, FREE)) if it not in UNITS), done=True
    ),
    "Heroic Death: a Leader cancels one hit, a Companion as many as his Level. Who dies?",
    words={"done": "Nobody"},
)
def _sacrifice(game: War, seat: str, answer: AFigure | Done) -> None:
    if answer[0] != "done":
        _slay(game, FREE, answer[1])
        _score(game, SHADOW, -min(fighter(game, SHADOW).hits, FIGURES[answer[1]].level or 1))


@combat("scouts", lambda game: (it := open_battle(game)).defender == FREE and it.kind != "siege")
def _scouts(game: War) -> None:
    game.then(_slip_away(general(game, FREE)))


def _escapes(game: War, seat: str) -> list[Answer]:
    answers = tagged("region", ways_out(game, FREE, open_battle(game).region))
    return [*answers, ("option", "withdraw")] if can_withdraw(game) else answers


@ask(
    "region.scouts",
    _escapes,
    "Scouts: where does the army retreat?",
    words={"option:withdraw": "Into the Stronghold"},
    auto=True,
)
def _slip_away(game: War, seat: str, answer: ARegion | AnOption) -> None:
    fall_back(game, answer)


@combat("shield-wall")
def _shield_wall(game: War) -> None:
    if fighter(game, SHADOW).hits >= 2:
        _score(game, SHADOW, -1)


@combat("sudden-strike", _led)
def _sudden_strike(game: War) -> None:
    game.then(strike(FREE, "sudden-strike", leadership(game, FREE), base_to_hit(game, FREE)))


# The Shadow

combat("deadly-strife")(_adds(FREE, SHADOW, roll=2, reroll=2))
combat("desperate-battle")(_adds(FREE, SHADOW, roll=1, reroll=1))
combat(
    "devilry-of-orthanc",
    lambda game: open_battle(game).kind == "siege" and "isengard" in _shadow(game).nations,
)(_adds(SHADOW, roll=1))
combat("mumakil", lambda game: "southrons-elite" in army(game, SHADOW))(_adds(SHADOW, roll=1))
combat("one-for-the-dark-lord", _near_the_ring)(_adds(SHADOW, roll=1, reroll=1))


@combat("mumakil", part=1)
def _trample(game: War) -> None:
    enemy = fighter(game, FREE)
    if fighter(game, SHADOW).hits > enemy.hits + enemy.struck:
        _score(game, SHADOW, 1)


@combat("black-breath", _nazgul)
def _black_breath(game: War) -> None:
    if fighter(game, SHADOW).reroll_hits:
        game.then(_breathe(general(game, SHADOW)))


def _breathless(game: War, seat: str) -> list[Answer]:
    hits = fighter(game, SHADOW).reroll_hits
    heroes = [it for it in kinds(army(game, FREE)) if it not in UNITS]
    return tagged("figure", (it for it in heroes if FIGURES[it].level <= hits), done=True)


@ask("figure.black-breath", _breathless, "Black Breath: who dies?", words={"done": "Nobody"})
def _breathe(game: War, seat: str, answer: AFigure | Done) -> None:
    if answer[0] != "done":
        _slay(game, FREE, answer[1])


@combat("cruel-as-death", lambda game: nazgul_leadership(game) >= 2)
def _cruel_as_death(game: War) -> None:
    fighter(game, SHADOW).forfeited += 2
    fighter(game, SHADOW).bonus += 1


@combat("dread-and-despair", nazgul_leadership)
def _dread_and_despair(game: War) -> None:
    game.then(_dismay(general(game, SHADOW)))


@ask(
    "number.dread",
    lambda game, seat: tagged("number", range(1, min(MOST_DICE - 1, nazgul_leadership(game)) + 1)),
    "Dread and Despair: how much Nazgûl Leadership do you spend? Each point removes one enemy die.",
    auto=True,
)
def _dismay(game: War, seat: str, answer: ANumber) -> None:
    fighter(game, SHADOW).forfeited += answer[1]
    fighter(game, FREE).fewer_dice += answer[1]
    game.tell(Modified(SHADOW, "dread-and-despair", "forfeited", answer[1]))
    game.tell(Modified(FREE, "dread-and-despair", "fewer_dice", answer[1]))


@combat("durins-bane", lambda game: distances("moria")[open_battle(game).region] <= 2)
def _durins_bane(game: War) -> None:
    game.then(strike(SHADOW, "durins-bane", 3, 4))


@combat("foul-stench", nazgul_leadership)
def _foul_stench(game: War) -> None:
    if nazgul_leadership(game) >= leadership(game, FREE):
        fighter(game, FREE).no_reroll = True


@combat("great-host")
def _great_host(game: War) -> None:
    if _shadow(game).units >= 2 * _free(game).units:
        game.tell(HitsChanged(SHADOW, 1))
        game.then(_hurt(game, FREE, 1))


def _own_hits(game: War, seat: str, most: int) -> list[Answer]:
    return tagged("number", range(min(most, _shadow(game).strength) + 1))


@combat("onslaught")
def _onslaught(game: War) -> None:
    game.then(_hurl(general(game, SHADOW), 4))


@ask(
    "number.onslaught",
    _own_hits,
    "Onslaught: how many hits do you take? Each gives you one die that hits on 4+.",
)
def _hurl(game: War, seat: str, answer: ANumber, most: int) -> None:
    game.then(_hurt(game, SHADOW, answer[1]), strike(SHADOW, "onslaught", answer[1], 4))


@combat("relentless-assault")
def _relentless_assault(game: War) -> None:
    game.then(_drive_on(general(game, SHADOW), 2))


@ask(
    "number.relentless",
    _own_hits,
    "Relentless Assault: how many hits do you take? Each adds 1 to your dice.",
)
def _drive_on(game: War, seat: str, answer: ANumber, most: int) -> None:
    fighter(game, SHADOW).bonus += answer[1]
    if answer[1]:
        game.tell(Modified(SHADOW, "relentless-assault", "bonus", answer[1]))
    game.then(_hurt(game, SHADOW, answer[1]))


@combat("swarm-of-bats")
def _swarm_of_bats(game: War) -> None:
    if fighter(game, FREE).card:
        _cancel(game, FREE)
    else:
        fighter(game, SHADOW).reroll_bonus += 1


@combat("they-are-terrible", nazgul_leadership)
def _they_are_terrible(game: War) -> None:
    fighter(game, SHADOW).forfeited += 1
    fighter(game, SHADOW).reroll_bonus += 1


@combat("we-come-to-kill", lambda game: _shadow(game).elites)
def _we_come_to_kill(game: War) -> None:
    game.then(strike(SHADOW, "we-come-to-kill", _shadow(game).elites, 5))


@combat("words-of-power", _nazgul)
def _words_of_power(game: War) -> None:
    game.then(_silence(general(game, SHADOW)))


@ask(
    "figure.words",
    lambda game, seat: tagged("figure", _free(game).companions),
    "Words of Power: which Companion loses his Leadership and abilities this round?",
    auto=True,
)
def _silence(game: War, seat: str, answer: AFigure) -> None:
    open_battle(game).silenced = answer[1]
    game.tell(Silenced(answer[1]))

"""The scenes that open a battle, mark its great moments, and end it."""

from dataclasses import replace

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, built_in
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle
from hornburg.games.strategy_battle.rules.core.traits import WAR_BEAST
from hornburg.games.strategy_battle.rules.scenarios.ambush_at_night import CAPTIVE
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import SuppliesDestroyed
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import Kindled
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import CityMadeSafe
from hornburg.games.strategy_battle.screen import endings
from hornburg.games.strategy_battle.screen.cutscenes import moments, points, stage, tales
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.games.strategy_battle.screen.words import HOUSES, house_name
from hornburg.kernel import Event
from hornburg.ui import Cutscene

#: In a battle of more models than this, a nameless Hero's death gets no scene.
_LARGE = 100


def _tale(game: Battle) -> tales.Tale:
    setting = game.setting
    if setting.script in points.TALES:
        return points.tale_of(setting)
    if game.own_setting and (setting.aims or setting.script in tales.TALES):
        from hornburg.games.strategy_battle.screen.cutscenes import own

        return own.tale_of(game)
    return tales.tale_of(setting, "" if game.own_setting else game.scenario)


def opening(game: Battle) -> Cutscene:
    return tales.opening(game.setting, _tale(game))


def finale(game: Battle) -> Cutscene:
    assert game.result
    winner = game.result.winners[0] if len(game.result.winners) == 1 else ""
    heroes = [it for it in game.models if it.unit.hero]
    alive = {it.unit.profile for it in heroes if it.where != SLAIN}
    dead = [it.unit.profile for it in heroes if it.unit.profile not in alive]
    return tales.ending(game.setting, _tale(game), winner, endings.sentence(game), dead)


def _loss(game: Battle, narrator: Narrator, loss: events.Casualty) -> Cutscene | None:
    unit = narrator.unit(loss.model)
    if WAR_BEAST in unit.has:
        return moments.MUMAK_FALLS if loss.cause != "fled" else None
    if unit.profile == "fortress-gate":
        return moments.GATE
    if not unit.hero or (narrator.name(loss.model) != unit.name and len(game.models) > _LARGE):
        return None
    killer = narrator.name(loss.source) if loss.source >= 0 else ""
    return moments.hero_falls(unit.key, killer, loss.cause == "fled", _tale(game).place)


def moment(game: Battle, narrator: Narrator, event: Event) -> Cutscene | None:
    match event:
        case events.Breached():
            return moments.BREACH
        case events.OnceUsed(name=name):
            return moments.ONCE.get(name)
        case events.Casualty():
            return _loss(game, narrator, event)
        case events.Entered(model) if not game.own_setting:
            return moments.ARRIVALS.get(narrator.unit(model).profile)
        case events.Left(model) if CAPTIVE in narrator.unit(model).has:
            return moments.escape(narrator.unit(model).key)
        case events.Mounted(model) if narrator.unit(model).profile == "theoden":
            return moments.RIDE_OUT
        case events.Stampeded():
            return moments.STAMPEDE
        case events.Broken(side) if side in (GOOD, EVIL):
            return points.broken(game.setting, _tale(game), side)
        case SuppliesDestroyed(model):
            raider = game.models[model]
            return points.supplies_burn(narrator.unit(model).key, narrator.name(model), raider.side)
        case events.Broken(_) if EVIL in game.setting.recast:
            return None
        case events.Broken(group):
            return moments.broken(group == "haradrim")
        case Kindled(model, house, die, need) if die >= need:
            kindler = (narrator.unit(model).key, narrator.name(model)) if game.own_setting else None
            return moments.house_burns(house_name(house), kindler)
        case CityMadeSafe():
            return moments.CITY_SAFE
    return None


def gallery() -> list[Cutscene]:
    told = [(built_in(name), tale) for name, tale in tales.TALES.items()]
    fords = built_in("the-fords-of-isen")
    matched = [replace(fords, title=built_in(it).title, story="", script=it) for it in points.TALES]
    told += [(it, points.tale_of(it)) for it in matched]
    return [
        *(tales.opening(*it) for it in told),
        points.broken(matched[0], points.tale_of(matched[0]), GOOD),
        points.supplies_burn("uruk-hai-scout", "Uruk-hai Scout 31", EVIL),
        *(moments.BREACH, moments.GATE, *moments.ONCE.values(), *moments.ARRIVALS.values()),
        *(moments.MUMAK_FALLS, moments.STAMPEDE, moments.broken(False), moments.CITY_SAFE),
        *(moments.RIDE_OUT, moments.house_burns(HOUSES[0]), moments.escape("pippin")),
        moments.hero_falls("haldir", "Uruk-hai Berserker 92", False, stage.rampart),
        moments.hero_falls("ugluk", "Éomer", False, stage.forest),
        moments.hero_falls("gothmog", "", True, stage.pelennor),
        *(
            tales.ending(*it, (GOOD, EVIL, "")[n % 3], "The battle is over.")
            for n, it in enumerate(told)
        ),
    ]

"""A save is a versioned snapshot of the state. It never depends on replaying old moves."""

import zlib

from hornburg.kernel import catalog
from hornburg.kernel.errors import BadData, HornburgError, NewerData
from hornburg.kernel.game import Game, require, rules_of
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import Json, dumps
from hornburg.kernel.steps import QUESTIONS, is_known

FORMAT = 1
#: The keys that any document may have beside its own. See `table.documents` for the last.
ENVELOPE = ("hornburg", "format", "identity")
_WHAT = "a saved game"


def save(game: Game) -> str:
    """The whole game as JSON text, every secret included."""
    state = dumps(game)
    version = len(game.rules.migrations) + 1
    return (
        f'{{"hornburg":"game","format":{FORMAT},"rules":{version},'
        f'"check":{checksum(state)},"state":{state}}}'
    )


def load(text: str | bytes) -> Game:
    """Read what `save` wrote, or a game or bug report exported from the app."""
    data = read_json(text, _WHAT)
    if data.get("hornburg") in ("table", "report") and isinstance(data.get("save"), dict):
        data = data["save"]
    return restore(data)


def load_own(text: str | bytes) -> Game:
    """Read a save that this app wrote itself, without trying every seat's view of it."""
    return restore(read_json(text, _WHAT), try_views=False)


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def require_kind(data: Json, kind: str, newest: int, what: str) -> int:
    """Check the header that every stored format starts with, and return its version."""
    found = data.get("hornburg")
    if found != kind:
        other = f": it holds a Hornburg {found[:20]}" if isinstance(found, str) else ""
        raise BadData(f"This is not {what}{other}.")
    return _version(data.get("format"), newest, what)


def _version(found: object, newest: int, what: str) -> int:
    if type(found) is not int or found < 1:
        raise BadData(f"This is not {what}, or it is damaged: it has no version.")
    if found > newest:
        raise NewerData("This comes from a newer version of Hornburg. Update the app to open it.")
    return found


def restore(data: Json, try_views: bool = True) -> Game:
    """Build and check the game in a parsed save."""
    require_kind(data, "game", FORMAT, _WHAT)
    state = data.get("state")
    if not isinstance(state, dict) or data.get("check") != checksum(dumps(state)):
        raise BadData("This saved game has been altered or damaged: its checksum is wrong.")
    game_id = str(state.get("id"))
    if game_id not in catalog.manifests():
        raise NewerData("This game is not in this version of Hornburg. Update the app to open it.")
    rules = rules_of(game_id)
    version = _version(data.get("rules"), len(rules.migrations) + 1, _WHAT)
    try:
        for migrate in rules.migrations[version - 1 :]:
            state = migrate(state)
        game: Game = read_record(rules.state, state, _WHAT)
        _check(game)
        for seat in game.seats if try_views else ():
            game.view(seat)
    except BadData:
        raise
    except HornburgError as error:
        raise BadData(f"This saved game is damaged. {error}") from error
    except Exception as error:
        raise BadData("This saved game is damaged: the rules cannot read its position.") from error
    return game


def _check(game: Game) -> None:
    manifest = game.manifest
    manifest.scenario(game.scenario)
    game.options = manifest.kept(game.options)
    require(game.seats == manifest.seats_for(game.options), "its seats do not match its options")
    require(all(map(is_known, game.stack)), "it waits on a step that the rules do not have")
    require(bool(game.stack) == (game.result is None), "it is neither over nor under way")
    game.rules.check(game)
    if game.result:
        require(set(game.result.winners) <= set(game.seats), "its winner has no seat")
    else:
        require(game.asking[0] in QUESTIONS and game.to_act in game.seats, "nobody is to act")
        require(game.answers(), "there is nothing to choose")

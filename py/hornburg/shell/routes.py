"""From an address to a page. Each page's module is imported only when it is first shown."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote

from hornburg.kernel import BadSetUp, catalog
from hornburg.opponents.autoplay import Player
from hornburg.table.setup import read_options, with_seat_count
from hornburg.ui import Form, Page
from hornburg.ui.screen import screens_of

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: Pages that need no game: their module and class.
_PLAIN = {
    "": ("home", "Home"),
    "saved": ("saved", "SavedGamesPage"),
    "open": ("opening", "OpenPage"),
    "settings": ("settings", "SettingsPage"),
    "record": ("record", "RecordPage"),
    "about": ("about", "About"),
    "rules": ("rules", "RulesIndex"),
}


def _page(module: str, name: str) -> Callable[..., Page]:
    page: Callable[..., Page] = getattr(import_module(f"hornburg.shell.{module}"), name)
    return page


def open_route(app: "App", route: str) -> None:
    path, _, query = route.removeprefix("#").removeprefix("/").partition("?")
    name, first, second, rest = [*map(unquote, path.split("/", 3)), "", "", ""][:4]
    if name in _PLAIN and not first:
        app.show(_page(*_PLAIN[name])(app))
    elif name == "link":
        from hornburg.shell.importing import import_link

        import_link(app, route)
    elif name == "join":
        app.show(_page("live.pairing", "JoinPage")(app, unquote(path)))
    elif name == "continue":
        latest = next((it for it in app.saved_games.games() if it.in_progress), None)
        app.go(f"#/game/{latest.id}" if latest else "#/saved", replace=True)
    elif name in ("game", "replay"):
        page = _page("table.page", "TablePage") if name == "game" else _page("replay", "Replay")
        details = app.saved_games.details(first)
        if name == "game" and details.is_frozen:
            page = _page("arrivals", "FrozenCopy")
        app.with_games([details.game], lambda: app.show(page(app, app.saved_games.open(first))))
    elif name == "review":
        from hornburg.shell.review import open_review

        game_id = app.saved_games.details(first).game
        app.with_games([game_id], lambda: app.show(open_review(app, first, second, rest)))
    elif name in ("new", "guide", "setup", "rules", "tool"):
        catalog.manifest(first)
        app.with_games([first], lambda: _open_game_route(app, name, first, second, rest, query))
    else:
        raise BadSetUp("Hornburg has no page at this address.")


def _open_game_route(app: "App", name: str, game_id: str, part: str, rest: str, query: str) -> None:
    if name == "new":
        app.start(_form(game_id, part, query), replace=True)
    elif name == "guide":
        app.start(_guide_form(game_id), replace=True)
    elif name == "setup":
        app.show(_page("setup", "SetUpPage")(app, game_id, part))
    elif name == "rules":
        app.show(_page("rules", "RulesPage")(app, game_id))
    elif tool := screens_of(game_id).tools.get(part):
        page = tool()(app, rest)
        page.game_id = game_id
        app.show(page)
    else:
        raise BadSetUp(f"{catalog.manifest(game_id).title} has no tool {part[:40]!r}.")


def _seat(form: Form, kinds: list[str]) -> Form:
    manifest = catalog.manifest(form.game)
    form.options = with_seat_count(manifest, form.options, len(kinds))
    form.players = dict(zip(form.seated(), map(Player, kinds), strict=True))
    return form


def _form(game_id: str, scenario: str, query: str) -> Form:
    pairs = parse_qsl(query, keep_blank_values=True)
    given = dict(pairs)
    form = Form(game_id, scenario or catalog.manifest(game_id).scenarios[0].id)
    form.options = read_options((name[2:], it) for name, it in pairs if name.startswith("o."))
    try:
        form.seed = int(given["seed"]) if "seed" in given else None
    except ValueError:
        raise BadSetUp("A seed is a whole number.") from None
    return _seat(form, given["seats"].split(",")) if "seats" in given else form


def _guide_form(game_id: str) -> Form:
    guide = screens_of(game_id).guide
    if guide is None:
        raise BadSetUp(f"{catalog.manifest(game_id).title} has no guide.")
    form = Form(game_id, guide.scenario, dict(guide.options), series={"guide": []}, seed=guide.seed)
    return _seat(form, list(guide.seats))

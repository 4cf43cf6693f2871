"""The home screen. The build writes it into index.html, so it paints before Python starts."""

from typing import TYPE_CHECKING

from hornburg.kernel import Json, catalog
from hornburg.kernel.manifest import Manifest
from hornburg.shell.backups import NEARLY_FULL
from hornburg.shell.words import game_title, line_up, standing
from hornburg.table.sitting import Details
from hornburg.ui import Child, Html, Page, Sheet, h, join, opens, tap
from hornburg.ui.widgets import button, icon, icon_button

if TYPE_CHECKING:
    from hornburg.shell.app import App

_WEIGHTS = ("Light", "Easy", "Medium", "Deep", "Very deep")
_PLACES = (
    ("#/saved", "ui-bookmark", "Saved games"),
    ("#/join", "ui-scan-qr-code", "Join a game in this room"),
    ("#/open", "ui-link", "Open a link or file"),
    ("#/rules", "ui-book-open", "Rules"),
    ("#/record", "ui-trophy", "Record"),
    ("#/settings", "ui-settings", "Settings"),
    ("#/about", "ui-info", "About"),
)
_OFFLINE = {
    "saving": "Saving Hornburg for offline play…",
    "ready": "Ready to play offline.",
    "failed": "The offline copy is not whole. It will be tried again next time.",
    "unavailable": "This browser cannot keep an offline copy, so Hornburg needs a connection here.",
}


def cover(game_id: str) -> Html:
    return h("img.cover", src=f"static/covers/{game_id}.svg", alt="", width=320, height=180)


def facts(manifest: Manifest) -> Html:
    return h(
        "span.facts",
        h("span", icon("ui-users"), manifest.players, h("span.unseen", " players")),
        h("span", icon("ui-hourglass"), manifest.length),
        h("span", icon("ui-brain"), _WEIGHTS[manifest.weight - 1]),
    )


def _game(manifest: Manifest, note: str) -> Html:
    words = h(
        "span.words", h("h2", manifest.title), h("span.blurb", manifest.blurb), facts(manifest)
    )
    kind = h("b.kind", manifest.kind)
    lid = h("span.lid", cover(manifest.id), kind, note and h("small.saved", note))
    return h("a.game", lid, words, href=f"#/setup/{manifest.id}")


def _offline_note(device: Json, game_id: str) -> str:
    """Games are told apart only while the copy has some of them."""
    if device["offline"] not in ("saving", "failed"):
        return ""
    return "Ready offline" if game_id in device["offline_games"] else "Needs a connection"


def _resume(route: str, title: str, detail: str) -> Html:
    return h("a.resume", icon("ui-play"), h("span", h("b", title), h("small", detail)), href=route)


def _with_friends(details: Details) -> Html:
    words = h("span", h("b", game_title(details)), h("small", line_up(details)))
    whose = h("span.badge", standing(details), cls="ours" * details.wants_us)
    return h("a.way", words, whose, href=f"#/game/{details.id}")


def _home(
    resume: Child,
    status: Child,
    news: Child = None,
    friends: Child = None,
    device: Json | None = None,
) -> Html:
    crest = h(
        "header.crest", h("h1", "Hornburg"), h("p", "The War of the Ring, on any table"), status
    )
    places = [h("a", icon(name), label, href=route) for route, name, label in _PLACES]
    deepest_first = sorted(catalog.manifests().values(), key=lambda it: -it.weight)
    games = [_game(it, _offline_note(device, it.id) if device else "") for it in deepest_first]
    shelf = h(".column.wide", resume, h(".games", games))
    more = h(".column.wide", friends, h("nav.places", places, aria_label="More"), news)
    return h("main.page.home", h(".scroll", h(".shelf", crest, shelf), more))


def static_home() -> Html:
    loading = h(".offline.loading", h("span", "Lighting the beacons…"), h(".progress"))
    resume = h(".if-saved", _resume("#/continue", "Continue", "Your last game"))
    away = h(".waiting.if-away", icon("gi-castle"), h("p", "Setting the table…"), h(".progress"))
    return h(".stage", _home(resume, loading), away, id="static")


def install_help(device: Json) -> Html:
    if device["installable"]:
        how: Child = button("Install", tap("install"), "primary")
    elif device["ios"]:
        how = h("p", "In Safari, tap Share, then Add to Home Screen.")
    else:
        how = h("p", "In your browser’s menu, choose Install or Add to Home Screen.")
    return join(
        h(
            "p",
            "Installed, Hornburg fills the screen, and the browser is far less likely to erase "
            "your games.",
        ),
        how,
        h(
            "p",
            "On an iPhone or iPad the installed app starts empty. Copy your games here, then paste "
            "them there under Open a link or file.",
        ),
        button([icon("ui-copy"), "Copy my games"], tap("copy_everything")),
    )


class Home(Page):
    def __init__(self, app: "App") -> None:
        self._app = app
        self._games: list[Details] = []
        self._nearly_full = True
        self.storage_changed()

    def storage_changed(self) -> None:
        self._games = self._app.saved_games.games()
        self._nearly_full = self._nearly_full and self._app.backups.is_due(self._games)

    def enter(self) -> None:
        if posted := [it for it in self._games if it.expects_post]:
            self._app.live.postman.watch(posted)

    def draw(self) -> Child:
        device = self._app.platform.facts()
        playing = sorted(
            (it for it in self._games if it.in_progress), key=lambda it: not it.wants_us
        )
        resume = [
            _resume(f"#/game/{it.id}", f"Continue {game_title(it)}", standing(it))
            for it in playing[:2]
        ]
        rest = [_with_friends(it) for it in playing[2:] if it.by_link]
        friends = rest and [h("h2", "More games with friends"), h(".ways", rest)]
        state = device["offline"]
        status = h(".offline", h("span", _OFFLINE[state], role="status"), h(".progress"), cls=state)
        update = device["update"] and h(
            ".tip",
            h("p", "A new version of Hornburg is ready."),
            button("Update", tap("update"), "primary"),
        )
        archive = self._nearly_full and h(
            ".tip", h("p", NEARLY_FULL), button("Archive", opens("archive"), "primary")
        )
        first = [update, archive, resume and h(".resumes", resume), self._paste_tip(device)]
        return _home(first, status, self._install_tip(device), friends, device)

    def _install_tip(self, device: Json) -> Child:
        if device["installed"] or not self._app.settings.install_hint:
            return None
        return h(
            ".tip",
            h("p", "Install Hornburg to play full screen and keep your games safe."),
            button("How", opens("install")),
            icon_button("ui-x", "Hide this hint", tap("hide_install_hint")),
        )

    def _paste_tip(self, device: Json) -> Child:
        if not (device["installed"] and device["ios"]) or self._games:
            return None
        return h(
            ".tip", h("p", "Copied your games in Safari?"), h("a.btn", "Paste them", href="#/open")
        )

    def sheet_install(self, _: str) -> Sheet:
        return Sheet("Install Hornburg", install_help(self._app.platform.facts()))

    def on_install(self, _: str) -> None:
        self._app.platform.do("install")
        self._app.close_sheet()

    def on_hide_install_hint(self, _: str) -> None:
        self._app.settings.install_hint = False
        self._app.save_settings()

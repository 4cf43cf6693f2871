"""Browser tests run against build/site. `make test` builds it first."""

import pytest
from playwright.sync_api import sync_playwright

from e2e.driver import PHONE, TABLET, Player
from e2e.hosting import SITE, Host
from tools.chromium import launch


@pytest.fixture(scope="session")
def browser():
    assert (SITE / "index.html").exists(), "Build the site first: python -m tools.site"
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host():
    host = Host()
    yield host
    host.stop()


@pytest.fixture
def new_player(browser, host):
    """Makes players. A console error or a request to another origin fails the test."""
    players = []

    def make(size=PHONE, **settings):
        players.append(Player(browser, host, size, **settings))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert not [error for player in players for error in player.errors]


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)


@pytest.fixture
def tablet(new_player):
    return new_player(TABLET)

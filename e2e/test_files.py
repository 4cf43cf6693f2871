"""Files into and out of the app."""

import json

import pytest

from e2e.test_faults import GAME


def choose(player, data):
    file = {"name": "deck.json", "mimeType": "application/json", "buffer": data}
    player.page.set_input_files("input[type=file]", file)


def deck(name, encoding):
    document = {"hornburg": "deck", "format": 1, "name": name, "heroes": ["01001"], "cards": {}}
    return json.dumps(document, ensure_ascii=False).encode(encoding)


def test_the_decoder_is_fetched_only_for_a_file_and_a_failed_fetch_says_so(phone, host):
    phone.start(*GAME, seats="human,human").play(2).reload().open("#/open")
    assert not [it for it in host.sent if "charset" in it]
    phone.page.route("**/charset*", lambda route: route.abort())
    choose(phone, deck("Éored", "cp1252"))
    phone.page.wait_for_selector("#app >> text=Check your connection")
    phone.errors.clear()
    phone.page.unroute("**/charset*")
    choose(phone, deck("Éored", "cp1252"))
    phone.page.wait_for_selector("#app >> text=Éored")


@pytest.mark.soak
def test_files_in_every_encoding_open_offline(new_player, host):
    phone = new_player(offline=True).open().saved_for_offline()
    host.stop()
    phone.reload()
    for number, encoding in enumerate(("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")):
        phone.open("#/open").page.wait_for_selector("input[type=file]", state="attached")
        choose(phone, deck(f"Éowyn’s {number}", encoding))
        phone.page.wait_for_selector(f"#app >> text=Éowyn’s {number}")

"""A card's name is whole on the smallest card, however a system measures its letters."""

from e2e.driver import SMALL_PHONE
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.screen import cards

#: The style laid over each name, and the most lines that it may then take.
METRICS = {
    "": 3,
    "text-rendering: optimizeSpeed": 4,
    "letter-spacing: 0.05em": 5,
    "font-family: sans-serif": 5,
    "font-family: monospace": 5,
}
_UNREADABLE = """async ([tiles, style, lines]) => {
  const hand = document.querySelector(".hand");
  hand.innerHTML = tiles;
  hand.style.cssText = "--w: var(--least); --high: calc(var(--w) * 1.3)";
  hand.className = "tt-cards hand";
  const names = [...hand.querySelectorAll(".tt-name")];
  for (const name of names) name.style.cssText = style;
  await document.fonts.ready;
  return names.filter((name) => {
    const letters = new Range();
    letters.selectNodeContents(name);
    const text = letters.getBoundingClientRect();
    const card = name.parentNode.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(name).fontSize);
    const isCut = text.left < card.left || text.right > card.right
      || name.parentNode.lastChild.getBoundingClientRect().bottom > card.bottom
      || name.scrollHeight > name.clientHeight + 0.2 * size;
    return isCut || size < 11 || name.clientHeight > (lines + 0.2) * size;
  }).map((name) => name.textContent);
}"""


def test_every_name_is_whole_and_legible_on_the_smallest_card(new_player):
    phone = new_player(SMALL_PHONE).start("two-towers", "the-uruk-hai", "human")
    dealt = [it for it in CARDS.values() if it.kind not in ("quest", "campaign")]
    tiles = "".join(cards.tile(it, None) for it in dealt)
    for text in ("normal", "large"):
        phone.page.evaluate("(text) => { document.documentElement.dataset.text = text }", text)
        for style, lines in METRICS.items():
            assert not phone.page.evaluate(_UNREADABLE, [tiles, style, lines]), (text, style)

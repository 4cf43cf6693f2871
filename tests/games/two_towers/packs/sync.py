"""`python -m tests.games.two_towers.packs.sync FOLDER...`, after wording more of a pack's cards.

It moves their facts from `unwritten.jsonl`, which the app never reads, to `facts.jsonl`, puts the
wording in the same order, and lists the words that saves can now hold.
"""

import json
import sys
from pathlib import Path

from hornburg.games.two_towers import packs


def admit_worded_cards(folder):
    facts, waiting, wording = (
        folder / it for it in ("facts.jsonl", "unwritten.jsonl", "wording.json")
    )
    lines = [
        it
        for file in (facts, waiting)
        if file.exists()
        for it in file.read_text("utf-8").splitlines(True)
    ]
    rows = sorted(((json.loads(it), it) for it in lines), key=lambda it: it[0]["code"].zfill(9))
    worded = json.loads(wording.read_text("utf-8"))
    if strays := worded.keys() - {row["id"] for row, _ in rows}:
        sys.exit(f"{folder.name} has no cards with these ids: {', '.join(sorted(strays))}")
    facts.write_text("".join(line for row, line in rows if row["id"] in worded), "utf-8")
    left = [line for row, line in rows if row["id"] not in worded]
    waiting.write_text("".join(left), "utf-8")
    if not left:
        waiting.unlink()
    ordered = {row["id"]: worded[row["id"]] for row, _ in rows if row["id"] in worded}
    wording.write_text(json.dumps(ordered, indent=2, ensure_ascii=False) + "\n", "utf-8")
    print(f"{folder.name}: {len(ordered)} written, {len(left)} to go")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        admit_worded_cards(Path(packs.__path__[0], name))

    from tests.games.two_towers import save_words

    save_words.list_new_words()

import sys

from playwright.sync_api import sync_playwright

from tools.bench import frames, many, page, rules, siege, together
from tools.chromium import launch

IN_PYTHON = {"play": rules.random_play, "think": rules.thinking, "links": together.between_devices}
IN_A_BROWSER = {
    "start": page.starting,
    "first": page.first_visit,
    "tap": page.tapping,
    "frames": frames.frame_rates,
    "phase": siege.move_phase,
    "memory": page.memory,
    "many": many.listing,
}


def main(wanted: list[str]) -> None:
    known = [*IN_PYTHON, *IN_A_BROWSER]
    if set(wanted) - set(known):
        sys.exit(f"The benchmarks are: {' '.join(known)}")
    for name in wanted or known:
        if name in IN_PYTHON:
            IN_PYTHON[name]()
        else:
            with sync_playwright() as playwright:
                IN_A_BROWSER[name](launch(playwright))


main(sys.argv[1:])

"""The `hornburg` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from hornburg import __version__
from hornburg.kernel import HornburgError, catalog
from hornburg.table.setup import read_options, with_seat_count


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("must be NAME=VALUE")
    return name, value


def _simulate(args: argparse.Namespace) -> None:
    from hornburg.cli.simulate import report, simulate

    options = read_options(args.option)
    levels = args.seats.split(",") if args.seats else None
    if levels:
        options = with_seat_count(catalog.manifest(args.game), options, len(levels))
    seeds = range(args.seed, args.seed + args.games)
    summary = simulate(args.game, args.scenario, options, levels, seeds, args.jobs)
    print(json.dumps(summary, indent=2) if args.json else report(summary))


def _build(args: argparse.Namespace) -> None:
    from hornburg.cli.site import publish

    publish(args.dir)
    print(f"The app is in {args.dir}. Any static host can serve it, under any path.")


def _serve(args: argparse.Namespace) -> None:
    from hornburg.cli.serve import serve
    from hornburg.cli.site import built_site

    serve(built_site(), args.host, args.port)


def _deck(args: argparse.Namespace) -> None:
    decklists = catalog.part("two-towers", "content.decklists")
    with args.file.open("rb") as file:
        found = decklists.read_deck(file.read(decklists.LARGEST_FILE + 1))
    found.name = found.name or os.fsencode(args.file.stem).decode(errors="replace")
    if args.to:
        sys.stdout.buffer.write(decklists.FORMATS[args.to].write(found.deck).encode())
        print(*found.remarks(), sep="\n", file=sys.stderr)
    else:
        print(decklists.FORMATS["paste"].write(found.deck), *found.remarks(), sep="\n")


def _army(args: argparse.Namespace) -> None:
    files = catalog.part("strategy-battle", "armies.files")
    with args.file.open("rb") as file:
        found = files.read_army(file.read(files.LARGEST_FILE + 1))
    if args.to:
        sys.stdout.buffer.write(files.FORMATS[args.to].write(found.army).encode())
        print(*found.remarks(), sep="\n", file=sys.stderr)
    else:
        print(files.FORMATS["text"].write(found.army), *found.remarks(), sep="\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hornburg", description="Tabletop games of Middle-earth.")
    parser.add_argument("--version", action="version", version=f"hornburg {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve the app on this computer")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    serve.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the app as a static site")
    build.add_argument("dir", type=Path, metavar="DIR")
    build.set_defaults(run=_build)

    deck = commands.add_parser("deck", help="read, check or convert a Two Towers deck")
    deck.add_argument("file", type=Path, metavar="FILE", help="text, RingsDB JSON or OCTGN .o8d")
    deck.add_argument("--to", choices=("paste", "text", "json", "o8d"), help="print it as this")
    deck.set_defaults(run=_deck)

    army = commands.add_parser("army", help="read, check or convert a Strategy Battle Game army")
    army.add_argument("file", type=Path, metavar="FILE", help="the list builder's JSON or text")
    army.add_argument("--to", choices=("text", "json", "hornburg"), help="print it as this")
    army.set_defaults(run=_army)

    simulate = commands.add_parser("simulate", help="let the computer play itself")
    simulate.add_argument("game", metavar="GAME", help=", ".join(catalog.manifests()))
    simulate.add_argument("scenario", metavar="SCENARIO", nargs="?", help="default: the first")
    simulate.add_argument("--games", type=_positive, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=1, metavar="N", help="of the first game")
    simulate.add_argument("--seats", metavar="LEVEL,LEVEL", help="random, easy, normal or strong")
    simulate.add_argument(
        "--option", type=_name_and_value, action="append", default=[], metavar="NAME=VALUE"
    )
    simulate.add_argument("--jobs", type=_positive, metavar="N", help="default: every core")
    simulate.add_argument("--json", action="store_true", help="print the summary as JSON")
    simulate.set_defaults(run=_simulate)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # An ASCII terminal has no accents.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        args.run(args)
    except (HornburgError, OSError) as error:
        print(f"hornburg: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0

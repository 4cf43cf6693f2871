import sys

from tools.site.workshop import ROOT, BuildFailed

sys.path.insert(0, str(ROOT / "py"))


def main() -> None:
    from tools.site.assemble import build

    try:
        build(ROOT / "build" / "site")
    except BuildFailed as error:
        sys.exit(str(error))


main()

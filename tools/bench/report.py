"""One line for each figure, with its target."""


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def line(
    name: str, value: float, detail: str = "", least: float | None = None, most: float | None = None
) -> None:
    target = ""
    if least is not None:
        target = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    if most is not None:
        target = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    shown = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    print(f"  {name:<48}{shown:>8}  {target:<24}{detail}", flush=True)

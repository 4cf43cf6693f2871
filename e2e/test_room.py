"""WebRTC is tried only inside a network namespace, so each scenario is a process of its own."""

import subprocess
import sys

import pytest

from e2e.hosting import ROOT
from e2e.namespace import ALONE, why_not


@pytest.mark.parametrize(
    "scenario",
    [
        "with_an_outage_and_a_reload",
        pytest.param("with_four_devices_and_a_network_that_refuses", marks=pytest.mark.soak),
    ],
)
def test_a_game_paired_by_camera(scenario):
    if why_not():
        pytest.skip(why_not())
    command = [*ALONE, sys.executable, "-m", "e2e.room", scenario]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr[-3000:]

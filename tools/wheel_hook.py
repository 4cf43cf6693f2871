"""Puts the built site into the wheel, so that installing the wheel needs no Node."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            subprocess.run([sys.executable, "-m", "tools.site"], cwd=self.root, check=True)
            build_data["force_include"][f"{self.root}/build/site"] = "hornburg/site"

"""What each army's people and Heroes look like. Every file here is found by itself."""

import pkgutil
from importlib import import_module

for _module in sorted(it.name for it in pkgutil.iter_modules(__path__)):
    import_module(f"{__name__}.{_module}")

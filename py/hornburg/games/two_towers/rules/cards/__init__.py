"""What each card does. Importing a file registers its cards, and every file here is imported."""

import pkgutil
from importlib import import_module

for _module in sorted(it.name for it in pkgutil.iter_modules(__path__)):
    import_module(f"{__name__}.{_module}")

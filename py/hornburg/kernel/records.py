"""Plain data with typed fields: fast copies and compact JSON, both made from the annotations.

A field may hold `int`, `str`, `bool`, `None`, a `Literal`, `Plain`, `Any` (JSON), another record,
and lists, tuples, dicts (keyed by `str` or `int`) and unions of those. Sets and floats are left
out because they differ between CPython and Pyodide.

A field at its default is not written, so a new field with a default needs no migration, and
changing a default does. A field named `_like_this` is a cache: never saved, reset in a copy.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from functools import cache
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    Self,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

if TYPE_CHECKING:
    Plain: TypeAlias = int | str | bool | tuple["Plain", ...] | None
else:

    class Plain:
        """An int, str, bool, None, or nested tuples of them."""


Json: TypeAlias = dict[str, Any]

#: Field metadata for data that never changes after set-up, which copies may therefore share.
SHARED = {"shared": True}
#: Field metadata for data that is copied but not saved: a `__post_init__` works it out again.
DERIVED = {"derived": True}


class Record:
    """Base of every `@dataclass(slots=True)` in a game's state."""

    __slots__ = ()

    def copy(self) -> Self:
        cls: type = type(self)
        twin: Self = _copier(cls)(self)
        return twin


def dumps(value: object) -> str:
    """Compact JSON for plain data that may contain records."""
    return json.dumps(value, default=_write, separators=(",", ":"), check_circular=False)


def as_json(value: object) -> Any:
    """The same data as lists and dicts only, sharing nothing with the original."""
    return json.loads(dumps(value))


@cache
def layout(cls: type) -> tuple[tuple[Field[Any], Any], ...]:
    """A record's fields with their resolved annotations."""
    hints = get_type_hints(cls)
    return tuple((field, hints[field.name]) for field in fields(cls))


def is_record(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Record)


def is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType)


def _write(value: object) -> Json:
    if not isinstance(value, Record):
        raise TypeError(f"{type(value).__name__} is not plain data")
    cls: type = type(value)
    return _writer(cls)(value)


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _define(lines: list[str], names: Json) -> Callable[[Any], Any]:
    # Straight-line code is several times faster than a loop over fields, which is why
    # `dataclasses` does the same. The text comes from our annotations, never from data.
    exec("\n".join(["def made(it):", *(f" {line}" for line in lines)]), names)
    made: Callable[[Any], Any] = names["made"]
    return made


@cache
def _writer(cls: type) -> Callable[[Any], Json]:
    names: Json = {}
    lines = ["out = {}"]
    for field in fields(cls):
        name = field.name
        if name.startswith("_") or field.metadata.get("derived"):
            continue
        names[f"default_{name}"] = _default(field)
        lines.append(f"if it.{name} != default_{name}: out[{name!r}] = it.{name}")
    return _define([*lines, "return out"], names)


@cache
def _copier(cls: type) -> Callable[[Any], Any]:
    names: Json = {"cls": cls, "new": object.__new__, "copy_json": _copy_json}
    lines = ["twin = new(cls)"]
    for field, hint in layout(cls):
        name = field.name
        if name.startswith("_") and field.default_factory is not MISSING:
            names[f"make{name}"] = field.default_factory
            source = f"make{name}()"
        elif name.startswith("_"):
            names[f"default{name}"] = field.default
            source = f"default{name}"
        elif field.metadata.get("shared"):
            source = f"it.{name}"
        else:
            source = _copy_of(hint, f"it.{name}", 0)
        lines.append(f"twin.{name} = {source}")
    return _define([*lines, "return twin"], names)


def _copy_of(hint: Any, value: str, depth: int) -> str:
    """An expression that copies `value`; `value` itself where it cannot change."""
    origin, args = get_origin(hint), get_args(hint)
    item = f"v{depth}"
    if hint in (int, str, bool, NoneType, Plain) or origin is Literal:
        return value
    if hint is Any:
        return f"copy_json({value})"
    if is_record(hint):
        return value if hint.__dataclass_params__.frozen else f"{value}.copy()"
    if origin is list:
        inner = _copy_of(args[0], item, depth + 1)
        return f"{value}[:]" if inner == item else f"[{inner} for {item} in {value}]"
    if origin is dict:
        inner = _copy_of(args[1], item, depth + 1)
        if inner == item:
            return f"{value}.copy()"
        return f"{{k{depth}: {inner} for k{depth}, {item} in {value}.items()}}"
    if origin is tuple or is_union(hint):
        copies = {_copy_of(arg, value, depth) for arg in args if arg is not ...} - {value}
        if not copies:
            return value
        if is_union(hint) and len(args) == 2 and NoneType in args:
            return f"(None if {value} is None else {copies.pop()})"
    raise TypeError(f"a record cannot hold {hint}")


def _copy_json(value: Any) -> Any:
    if type(value) is dict:
        return {key: _copy_json(item) for key, item in value.items()}
    if type(value) is list:
        return [_copy_json(item) for item in value]
    return value

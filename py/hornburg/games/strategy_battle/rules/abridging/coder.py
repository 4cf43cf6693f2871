"""JSON in few bits, where there is too little of it for zlib to learn from. This is format.

Each symbol is predicted from those that have stood in the same place (PPM, with escape method D),
and the predictions are packed into one whole number (rANS). Writing and reading run the same code:
a method is given its value when writing, and returns it either way.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from enum import Enum
from typing import Any

from hornburg.kernel.records import dumps

#: What a small link may ask for: characters of JSON, roughly; nesting; and its own length.
_LARGEST, _DEEPEST, _LONGEST = 150_000, 20, 16_000
#: A list that is this long as JSON is remembered, and costs next to nothing the second time.
_WORTH_REMEMBERING = 40
_MOST_BITS = 20
#: An army's document and its scenario have different keys for much the same things.
_ALIKE = {"unit": "profile"}

Mark = Enum("Mark", "END LIST DICT AGAIN MEASURE NULL TRUE FALSE")
Symbol = Mark | int | str
_KINDS = (*Mark, int, str)
_CONSTANTS = {Mark.NULL: None, Mark.TRUE: True, Mark.FALSE: False}


class Writer:
    def __init__(self) -> None:
        #: For each choice: where its share starts, the share, and the whole.
        self._shares: list[tuple[int, int, int]] = []

    def choose(self, sizes: Sequence[int], index: int) -> int:
        """One of several, each as likely as its size."""
        self._shares.append((sum(sizes[:index]), sizes[index], sum(sizes)))
        return int(index)

    def below(self, bound: int, number: int) -> int:
        self._shares.append((number, 1, bound))
        return number

    def text(self) -> str:
        packed = 0
        for start, share, whole in reversed(self._shares):
            times, rest = divmod(packed, share)
            packed = times * whole + start + rest
        text = urlsafe_b64encode(packed.to_bytes((packed.bit_length() + 23) // 24 * 3)).decode()
        if len(text) > _LONGEST:
            raise ValueError("too large")
        return text


class Reader:
    def __init__(self, text: str) -> None:
        if len(text) > _LONGEST:
            raise ValueError("too large")
        self._packed = int.from_bytes(urlsafe_b64decode(text))

    def choose(self, sizes: Sequence[int], index: int) -> int:
        times, rest = divmod(self._packed, sum(sizes))
        index = 0
        while rest >= sizes[index]:
            rest, index = rest - sizes[index], index + 1
        self._packed = times * sizes[index] + rest
        return index

    def below(self, bound: int, number: int) -> int:
        if bound < 1:
            raise ValueError("damaged")
        self._packed, number = divmod(self._packed, bound)
        return number


class Coder:
    """Raises ValueError for what it cannot write or read."""

    def __init__(self, words: Sequence[str], measures: Collection[str]) -> None:
        """`measures` are the keys whose numbers seldom repeat."""
        #: It may be changed for another, once the coder has learnt from a sample.
        self.tape: Writer | Reader = Writer()
        self._words, self._measures = list(words), measures
        self._seen: defaultdict[Hashable, Counter[Symbol]] = defaultdict(Counter)
        self._sizes: dict[Hashable, list[int]] = {}
        self._lists: list[str] = []
        self._again: list[Any] = []
        self._room = _LARGEST
        self._latest = ""

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise ValueError("too large")

    def _among(self, place: Hashable, count: int, index: int) -> int:
        sizes = self._sizes.setdefault(place, [1] * count)
        index = self.tape.choose(sizes, index)
        sizes[index] += 5
        return index

    def number(self, name: str, number: int = 0) -> int:
        """Its length in bits is predicted, and the bits themselves are not."""
        folded = 2 * number if number >= 0 else -2 * number - 1
        if folded.bit_length() >= _MOST_BITS + 64:
            raise ValueError("too large")
        bits = self._among(("bits", name), _MOST_BITS + 1, min(folded.bit_length(), _MOST_BITS))
        if bits == _MOST_BITS:
            bits += self.tape.below(64, folded.bit_length() - _MOST_BITS)
        if bits:
            top, negative = 1 << bits - 1, folded & 1
            if bits > 1:
                negative = self._among(("sign", name), 2, negative)
                folded = top + 2 * self.tape.below(top // 2, (folded - top) // 2) + negative
            else:
                folded = 1
        return -(folded + 1) // 2 if folded & 1 else folded // 2

    def _word(self, word: str) -> str:
        known = word in self._words
        if self._among("known", 2, known):
            return self._words[
                self.tape.below(len(self._words), self._words.index(word) if known else 0)
            ]
        given, spelt = word.encode("utf-8", "surrogatepass"), bytearray()
        count = self.number("letters", len(given))
        self._spend(abs(count))
        for at in range(count):
            spelt.append(self._among("letter", 256, given[at] if given else 0))
        self._words.append(spelt.decode("utf-8", "surrogatepass"))
        return self._words[-1]

    def _novel(self, name: str, symbol: Symbol) -> Symbol:
        given = symbol if isinstance(symbol, Mark) else type(symbol)
        kind = _KINDS[self._among(("kind", name == "key"), len(_KINDS), _KINDS.index(given))]
        if isinstance(kind, Mark):
            return kind
        if kind is int:
            return self.number("", symbol if isinstance(symbol, int) else 0)
        parts, found = iter(symbol.split("+") if isinstance(symbol, str) else ()), []
        part = next(parts, "")
        while True:
            self._spend(1)
            found.append(self._word(part))
            following = next(parts, None)
            if not self._among("plus", 2, following is not None):
                return "+".join(found)
            part = following or ""

    def _symbol(self, name: str, places: Sequence[Hashable], symbol: Symbol) -> Symbol:
        """`places` go from the most particular to the most general."""
        ruled_out: set[Symbol] = set()
        tried = []
        for place in places:
            tried.append(counts := self._seen[place])
            able = [it for it in counts if it not in ruled_out]
            if able:
                sizes = [*(2 * counts[it] - 1 for it in able), len(able)]
                index = self.tape.choose(sizes, able.index(symbol) if symbol in able else len(able))
                if index < len(able):
                    symbol = able[index]
                    break
                ruled_out.update(able)
        else:
            symbol = self._novel(name, symbol)
        for counts in tried:
            counts[symbol] += 1
        self._spend(1 + (len(symbol) if isinstance(symbol, str) else 0))
        return symbol

    def _symbol_for(self, name: str, value: Any) -> Symbol:
        if type(value) is list:
            return Mark.AGAIN if dumps(value) in self._lists else Mark.LIST
        if type(value) is int and name in self._measures:
            return Mark.MEASURE
        if type(value) in (int, str, Mark):
            symbol: Symbol = value
            return symbol
        for mark, constant in _CONSTANTS.items():
            if value is constant:
                return mark
        if type(value) is not dict:
            raise ValueError("not plain data")
        return Mark.DICT

    def value(self, name: str, value: Any = None, hint: Hashable = "", depth: int = 0) -> Any:
        """`name` is its key, and `hint` whatever else both ends know that helps to predict it."""
        found = self._item(name, value, hint, depth)
        if found is Mark.END:
            raise ValueError("damaged")
        return found

    def _item(self, name: str, value: Any, hint: Hashable, depth: int) -> Any:
        """A value, or the end of a list."""
        if depth > _DEEPEST:
            raise ValueError("too deep")
        symbol = self._symbol(name, ((name, hint), name), self._symbol_for(name, value))
        value = None if value is Mark.END else value
        match symbol:
            case Mark.MEASURE:
                return self.number(name, value or 0)
            case Mark.LIST:
                return self._list(name, value or [], hint, depth + 1)
            case Mark.DICT:
                return self._dict(name, value or {}, hint, depth + 1)
            case Mark.AGAIN:
                index = self._lists.index(dumps(value)) if value else 0
                index = self.tape.below(len(self._lists), index)
                self._spend(len(self._lists[index]))
                return self._again[index]
        return _CONSTANTS.get(symbol, symbol) if isinstance(symbol, Mark) else symbol

    def _list(self, name: str, given: list[Any], hint: Hashable, depth: int) -> list[Any]:
        found: list[Any] = []
        while True:
            at, last = len(found), found[-1] if found else hint
            item = given[at] if at < len(given) else Mark.END
            after = last if isinstance(last, str) else min(at, 6)
            item = self._item(f"{name}[]", item, after, depth)
            if item is Mark.END:
                break
            found.append(item)
        if len(text := dumps(found)) >= _WORTH_REMEMBERING:
            self._lists.append(text)
            self._again.append(found)
        return found

    def _dict(self, name: str, given: dict[str, Any], hint: Hashable, depth: int) -> dict[str, Any]:
        """The latest text in it is the hint for whatever follows."""
        found: dict[str, Any] = {}
        keys, key = iter(given), ""
        hint = hint if depth == 1 else self._latest
        while True:
            places = (
                ("after", name, key, hint if key or depth == 1 else ""),
                ("after", name, key),
                ("in", name),
            )
            following = self._symbol("key", places, next(keys, Mark.END))
            if not isinstance(following, str):
                return found
            key = following
            found[key] = self.value(_ALIKE.get(key, key), given.get(key), hint, depth)
            if found[key] and isinstance(found[key], str):
                hint = found[key]
                self._latest = hint if _ALIKE.get(key, key) == "profile" else self._latest

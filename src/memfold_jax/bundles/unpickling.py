"""A reader of pickles that imports nothing, and calls only the functions that it is given.

A subclass of `pickle.Unpickler` would limit the callables too, but a few bytes could still make it allocate
gigabytes, hash for hours or set attributes on what it is allowed.
"""

import pickletools
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from memfold_jax.errors import InputError

_LITERALS = frozenset(
    ("BININT", "BININT1", "BININT2", "LONG1", "BINFLOAT", "BINUNICODE", "SHORT_BINUNICODE", "SHORT_BINBYTES")
)
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False, "EMPTY_TUPLE": ()}
_REMEDY = "Save only tensors, numbers, strings, lists and dictionaries, with torch.save."


def unpickle(data: bytes, allowed: Mapping[str, Any], load: Callable[[Any], Any], source: str) -> Any:
    """Reads a pickle. `allowed` stands in for globals, by dotted name; `load` resolves persistent ids."""
    machine, position = _Machine(allowed, load), 0
    try:
        for opcode, argument, at in pickletools.genops(data):
            position = at or 0
            machine.run(opcode.name, argument)
        (value,) = machine.stack
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    except (ValueError, TypeError, LookupError, OverflowError):
        raise InputError(f"{source}: its pickle is damaged near byte {position}. Fetch it again.") from None
    return value


class _Machine:
    def __init__(self, allowed: Mapping[str, Any], load: Callable[[Any], Any]) -> None:
        self.stack: list[Any] = []
        self._allowed, self._load = allowed, load
        self._marks: list[int] = []
        self._memo: dict[int, Any] = {}

    def run(self, opcode: str, argument: Any) -> None:
        stack = self.stack
        match opcode:
            case "PROTO" | "FRAME" | "STOP":
                pass
            case _ if opcode in _LITERALS:
                stack.append(argument)
            case _ if opcode in _CONSTANTS:
                stack.append(_CONSTANTS[opcode])
            case "EMPTY_LIST" | "EMPTY_DICT":
                stack.append([] if opcode == "EMPTY_LIST" else {})
            case "MARK":
                self._marks.append(len(stack))
            case "BINPUT" | "LONG_BINPUT" | "MEMOIZE":
                self._memo[len(self._memo) if argument is None else argument] = stack[-1]
            case "BINGET" | "LONG_BINGET":
                stack.append(self._memo[argument])
            case "TUPLE" | "TUPLE1" | "TUPLE2" | "TUPLE3":
                stack.append(tuple(self._marked() if opcode == "TUPLE" else self._last(int(opcode[-1]))))
            case "APPEND" | "APPENDS":
                items = self._last(1) if opcode == "APPEND" else self._marked()
                list.extend(stack[-1], items)
            case "SETITEM" | "SETITEMS":
                self._set(self._last(2) if opcode == "SETITEM" else self._marked())
            case "GLOBAL":
                stack.append(self._find(*argument.split(" ", 1)))
            case "STACK_GLOBAL":
                stack.append(self._find(*self._last(2)))
            case "REDUCE":
                function, arguments = self._last(2)  # Only `_find` puts a callable on the stack.
                stack.append(function(*tuple.__iter__(arguments)))
            case "BINPERSID":
                stack.append(self._load(stack.pop()))
            case "BUILD" if isinstance(stack[-2], dict):
                stack.pop()  # The versions of a state dict's modules, which hold no weights.
            case _:
                if opcode == "INST":
                    self._find(*argument.split(" ", 1))
                raise InputError(f"its pickle uses the instruction {opcode}, which is refused. {_REMEDY}")

    def _find(self, module: str, name: str) -> Any:
        dotted = ".".join((module, name))
        if dotted not in self._allowed:
            raise InputError(
                f"its pickle names {dotted[:200]!r}, which is refused and was not run. {_REMEDY}"
            )
        return self._allowed[dotted]

    def _set(self, items: list[Any]) -> None:
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, str | int):
                raise InputError(f"a dictionary has the key {reprlib.repr(key)}. Use strings as keys.")
            dict.__setitem__(self.stack[-1], key, value)

    def _last(self, count: int) -> list[Any]:
        return [self.stack.pop() for _ in range(count)][::-1]

    def _marked(self) -> list[Any]:
        return self._last(len(self.stack) - self._marks.pop())

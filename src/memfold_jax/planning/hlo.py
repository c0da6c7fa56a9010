"""What a compiled program's text says of its kernels and of its traffic between chips."""

import math
import re
from collections import Counter

_HEADER = re.compile(r"^(ENTRY )?%?([\w.\-]+) \(.*\{$")
_INSTRUCTION = re.compile(r"^\s*(?:ROOT )?%?([\w.\-]+) = (.*?) ([a-z][a-z\-]*)\((.*)$")
_ARRAY = re.compile(r"\b(pred|[a-z]+(\d+)\w*)\[([\d,]*)\]")
_CALLED = re.compile(r"\b(?:calls|body|to_apply|true_computation|false_computation)=%?([\w.\-]+)")
_KERNEL = re.compile(r"(?:memfold_(?:attention|logprobs)|splash_m[hq]a)(?:_[a-z]+)+")
_COLLECTIVES = ("all-gather", "all-reduce", "reduce-scatter", "all-to-all", "collective-permute")


def kernel_names(text: str) -> set[str]:
    """Returns our kernels in a program. Plain XLA also makes custom calls, so they are known by name."""
    calls = (line for line in text.splitlines() if "tpu_custom_call" in line)
    return {match[0] for line in calls if (match := _KERNEL.search(line.partition("backend_config")[0]))}


def collective_bytes(text: str) -> dict[str, int]:
    """Sums the size of each kind of collective's results on one chip. A loop's body counts for every trip."""
    bodies: dict[str, list[str]] = {}
    entry = current = ""
    for line in text.splitlines():
        if header := _HEADER.match(line):
            current = header[2]
            entry = current if header[1] else entry
        elif current:
            bodies.setdefault(current, []).append(line)
    seen_channels: set[str] = set()

    def within(computation: str) -> Counter[str]:
        total: Counter[str] = Counter()
        for match in filter(None, map(_INSTRUCTION.match, bodies.get(computation, ()))):
            _, result, operation, rest = match.groups()
            kind = operation.removesuffix("-start")
            if kind in _COLLECTIVES:
                # The compiler spreads one overlapped collective over several fusions, all on its channel.
                channel = re.search(r"channel_id=(\d+)", rest)
                repeated = channel and "async_collective" in computation and channel[1] in seen_channels
                if not repeated:
                    sizes = _sizes(result)
                    total[kind] += max(sizes) if operation.endswith("-start") else sum(sizes)
                if channel:
                    seen_channels.add(channel[1])
                continue
            trips = _trips(rest, bodies) if operation == "while" else 1
            for called in _CALLED.findall(rest):
                total.update({name: trips * size for name, size in within(called).items()})
        return total

    return dict(within(entry))


def _sizes(result: str) -> list[int]:
    return [
        math.prod(int(size) for size in shape.split(",") if size) * int(bits or 8) // 8
        for _, bits, shape in _ARRAY.findall(result)
    ]


def _trips(loop: str, bodies: dict[str, list[str]]) -> int:
    """Returns a scan's trips, from the one constant in its condition. Any other loop counts once."""
    if known := re.search(r'known_trip_count"?[:=]\{"?n"?[:=]"?(\d+)', loop):
        return int(known[1])
    condition = re.search(r"condition=%?([\w.\-]+)", loop)
    body = "\n".join(bodies[condition[1]]) if condition else ""
    bounds = re.findall(r"s32\[\][^ ]* constant\((\d+)\)", body)
    return int(bounds[0]) if len(bounds) == 1 else 1

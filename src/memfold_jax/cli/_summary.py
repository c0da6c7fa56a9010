"""Results as a few lines for a terminal."""

from typing import Any


def summarize(results: dict[str, Any]) -> str:
    lines = [
        f"{results['backbone']} on {results['data']}: {results['n']} questions, split {results['split']}"
    ]
    rows = {f"{name} memory": row for name, row in results["conditions"].items()}
    rows |= {f"options only: {name}": row for name, row in results["history_free"].items()}
    lines.append(f"{'':30}accuracy  95% interval")
    lines += [f"{name:30}{row['accuracy']:8.3f}  {_interval(row)}" for name, row in rows.items()]
    gain = results["memory_gain"]
    if gain["value"] is not None:
        lines.append(
            f"{'matched minus shuffled':30}{gain['value']:+8.3f}  {_interval(gain)}, {gain['clusters']} users"
        )
    if "warning" in gain:
        lines.append(f"Warning: {gain['warning']}")
    return "\n".join(lines)


def _interval(row: dict[str, Any]) -> str:
    return "{:.3f} to {:.3f}".format(*row["ci95"])

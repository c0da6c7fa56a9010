"""Shows results as a few lines for a terminal."""

from typing import Any

_NAMES = {"no_history": "no history", "cut_text": "text cut to K tokens", "untouched": "untouched backbone"}


def summarize(results: dict[str, Any]) -> str:
    lines = [
        f"{results['backbone']} on {results['data']}: {results['n']} questions, split {results['split']}"
    ]
    rows = {_NAMES.get(name, f"{name} memory"): row for name, row in results["conditions"].items()}
    rows |= {f"rule: {name}": row for name, row in results["history_free"].items()}
    parts = results["benchmark"] | ({"hard questions": results["hard"]} if results["hard"] else {})
    rows |= {f"matched, {name} ({part['n']})": part["conditions"]["matched"] for name, part in parts.items()}
    if sampled := results.get("sampled"):
        rows |= {f"{name} of {sampled['samples']} samples": sampled[name] for name in ("mean", "any")}
    rows |= {
        f"retrieval, {name}": results["retrieval"][name]
        for name in ("recall", "ndcg")
        if "retrieval" in results
    }
    width = max(30, *(len(name) + 1 for name in rows))
    lines.append(f"{results['measure']:>{width + 8}}  95% interval")
    lines += [f"{name:{width}}{row['accuracy']:8.3f}  {_interval(row)}" for name, row in rows.items()]
    if by_trial := results.get("by_trial"):
        each = " ".join(f"{score:.3f}" for score in by_trial)
        lines.append(f"{'matched, best option order':{width}}{results['best_trial']:8.3f}  of {each}")
    gain = results["memory_gain"]
    if gain["value"] is not None:
        lines.append(
            f"{'matched minus shuffled':{width}}{gain['value']:+8.3f}  {_interval(gain)}, "
            f"{gain['clusters']} users, p = {gain['p_value']:.2g}"
        )
    if "warning" in gain:
        lines.append(f"Warning: {gain['warning']}")
    return "\n".join([*lines, *(f"Note: {caveat}" for caveat in results["caveats"])])


def summarize_series(series: dict[str, dict[str, Any]]) -> str:
    """Gives a line for each of several runs or checkpoints."""
    width = max(map(len, series))
    lines = [f"{'':{width}}  matched  95% interval    minus shuffled"]
    for name, results in series.items():
        matched, gain = results["conditions"]["matched"], results["memory_gain"]
        lead = "" if gain["value"] is None else f"  {gain['value']:+.3f} ({_interval(gain)})"
        lines.append(f"{name:{width}}  {matched['accuracy']:7.3f}  {_interval(matched)}{lead}")
    return "\n".join(lines)


def _interval(row: dict[str, Any]) -> str:
    return "{:.3f} to {:.3f}".format(*row["ci95"])

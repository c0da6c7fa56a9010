"""The format of run folders, and how what an earlier format stored becomes what this one reads.

Files are never rewritten to migrate them. Their values are changed as they are read.

Format 2 differs from format 1 in three ways. The session compressor has a new import path, the gate has no
probation, and a step's checkpoint holds AdamW's state as it holds any other optimiser's.
"""

import logging
from collections.abc import Mapping
from typing import Any

import jax

FORMAT = 2

_MOVED_PLUGINS = {"memfold_jax.memory:SessionFold": "memfold_jax.compressor:SessionFold"}
_GATED_HISTORY = "memfold_jax.gating:GatedHistory"
_PROBATION = ("probation", "probation_share", "probation_floor")

_log = logging.getLogger(__name__)


def migrated_recipe(values: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a recipe's values as this version names them. Those of the current format stay as they are.

    It asks for no format number, because the recipes that `memfold prepare` wrote in format 1 state none.
    """
    migrated = dict(values)
    fold = migrated.get("fold")
    if isinstance(fold, Mapping) and str(fold.get("use")) in _MOVED_PLUGINS:
        migrated["fold"] = {**fold, "use": _MOVED_PLUGINS[fold["use"]]}
    history_filter = migrated.get("history_filter")
    if isinstance(history_filter, Mapping) and history_filter.get("use") == _GATED_HISTORY:
        migrated["history_filter"] = _without_probation(history_filter)
    return migrated


def migrated_arrays(arrays: Mapping[str, Any], stored_format: int) -> dict[str, Any]:
    """Returns a checkpoint's arrays in the current layout."""
    migrated = dict(arrays)
    if stored_format == 1 and "mu" in migrated.get("moments", ()):
        migrated["moments"] = _adamw_by_group(migrated["moments"])
    return migrated


def _without_probation(plugin: Mapping[str, Any]) -> Mapping[str, Any]:
    options = plugin.get("options")
    if not isinstance(options, Mapping):
        return plugin
    adaptive = options.get("adaptive")
    if not isinstance(adaptive, Mapping):
        return plugin
    if adaptive.get("probation"):
        _log.warning(
            "The gate no longer has probation, so history_filter may keep other sessions than it did."
        )
    kept = {name: value for name, value in adaptive.items() if name not in _PROBATION}
    return {**plugin, "options": {**options, "adaptive": kept}}


def _adamw_by_group(moments: Mapping[str, Any]) -> dict[str, Any]:
    """Turns one Adam state for all groups into the numbered leaves of an `optax.adamw` for each group."""
    count = moments["count"]
    leaves = []
    for group in sorted(moments["mu"]):
        first = jax.tree.leaves(moments["mu"][group])
        second = jax.tree.leaves(moments["nu"][group])
        # Adam and the schedule each count the updates. An update takes over its state, so none may be shared.
        leaves += [count.copy(), *first, *second, count.copy()]
    return {"count": count} | {str(number): leaf for number, leaf in enumerate(leaves)}

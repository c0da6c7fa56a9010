"""What reusing the sampler's matrix products saves of the update that `update.py` times."""

from functools import partial
from unittest import mock

from _side_by_side import Results, parser_for, report, take_turns
from _update_ours import OurUpdate, checked_gaps
from update import NEW_TOKENS, SETTINGS, SOFT

from memfold_jax.training import on_policy_loss


def compare(backbone: str, repeats: int, dtype: str) -> Results:
    saving, repeating = (OurUpdate(backbone, dtype, SETTINGS, SOFT, NEW_TOKENS, 1) for _ in range(2))
    without_room = mock.patch.object(on_policy_loss, "has_room", lambda *_: False)
    gaps = checked_gaps(saving.first_update()[2], without_room(repeating.first_update)()[2], dtype)
    results = take_turns({"ours": saving.timed, "peer": without_room(repeating.timed)}, repeats)
    return results | {"share_saved": 1 - results["ours"] / results["peer"], "differences": gaps}


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.set_defaults(dtypes=["float32"], repeats=5)
    options = parser.parse_args()
    report(partial(compare, options.backbone, options.repeats), options, "seconds per update", [])

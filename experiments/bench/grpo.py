"""A text-only GRPO update, beside TRL's `GRPOTrainer`.

Both sides sample 8 answers of 16 tokens to one 512-token prompt, and take one clipped AdamW step on the same
adapter, with no teacher and no reference model. It needs `make bench-env`.
"""

import argparse
from functools import partial

from _grpo_peer import TrlUpdate
from _side_by_side import Results, parser_for, report, take_turns
from _update_ours import OurUpdate, agreement
from _update_peer import why_not_run

from memfold_jax.recipes.stage_settings import OnPolicyStage

NEW_TOKENS, SETTINGS = 16, OnPolicyStage(grpo_weight=1, gated_weight=0, top_p=1)


def compare(options: argparse.Namespace, dtype: str) -> Results:
    ours = OurUpdate(options.backbone, dtype, SETTINGS, soft=0, new_tokens=NEW_TOKENS, questions=1)
    excuse = why_not_run(dtype)
    peer = None if excuse else TrlUpdate(options.backbone, dtype, ours.student, SETTINGS, NEW_TOKENS)
    first, sampled, outputs = ours.first_update()
    exact = None if dtype == "float32" else ours.in_float32(sampled)
    differences = agreement(outputs, peer.forced(sampled) if peer else None, exact)
    sides = {"ours": ours.timed}
    if peer:
        sides["peer"] = lambda number: peer.timed(ours.new_batch(number))
    results = take_turns(sides, options.repeats)
    results |= {"compile_seconds": first - results["ours"], "differences": differences}
    return results | ({"peer_not_run": excuse} if excuse else {})


if __name__ == "__main__":
    options = parser_for(__doc__).parse_args()
    report(partial(compare, options), options, "seconds per update", ["torch", "transformers", "peft", "trl"])

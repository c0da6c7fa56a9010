"""Trains the recipe `chat`, with some of others' text mixed in, and packs it as `builtin:chat`.

SQuADShifts is by Miller et al. (arXiv:2004.14444), and LAPS by Joko et al. (doi:10.1145/3626772.3657815).
"""

import argparse
import json
from pathlib import Path

import jax
import jax.numpy as jnp
from _study import provenance, run_main, trained

from memfold_jax.backbone.loading import load_config
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.schema import parse_recipe
from memfold_jax.runs.checkpoints import save_for_sharing
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.new_folders import require_empty
from memfold_jax.runs.saved_models import saved_model
from memfold_jax.runs.sharing import shareable
from memfold_jax.runs.weights import read_params, stored_arrays
from memfold_jax.runtime.sharding import make_mesh

# Their licences, CC BY 4.0 and MIT, allow a model to be shipped.
OTHERS_TEXT = [
    {"data": "squad:data/squadshifts/reddit_v1.0.json.gz", "examples": 200},
    {"data": "laps:data/laps", "examples": 100},
]
# It learns on longer notes than it answers from. The recipe's budget was chosen afterwards, on validation.
TRAINING_NOTES = "writer.notes.tokens=512"


def pack(run: RunFolder, package: RunFolder) -> None:
    """Writes the final weights in bfloat16, as a run that computes in float32, which suits any processor."""
    recipe, versions = run.read()
    revision = run.backbone_revision(recipe.backbone)
    model = saved_model(run)
    params, _ = read_params(model.path, recipe, load_config(recipe.backbone, revision=revision), make_mesh())
    arrays = jax.tree.map(lambda array: array.astype(jnp.bfloat16), stored_arrays(params))
    save_for_sharing(package.weights(model.stage), arrays, writer=None)
    package.record_trained_on(run.trained_on())
    answering = {"dtype": "float32", "writer": shareable(load_recipe("chat"))["writer"]}
    shared = parse_recipe(shareable(recipe) | answering, str(run.recipe_file))
    package.record(shared, {"backbone": versions["backbone"]}, revision=revision)
    stages: dict[str, dict[str, float]] = {}
    for line in run.metrics():
        stage = stages.setdefault(line["stage"], {"updates": 0, "seconds": 0})
        stage["updates"] += 1
        stage["seconds"] = round(stage["seconds"] + line["seconds"], 1)
    package.write("training.json", json.dumps({"stages": stages} | provenance(), indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--run", type=Path, default=Path("runs/chat"))
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("runs/chat-packed"),
        help="to be moved to runs/built_in/chat in the package",
    )
    options = parser.parse_intermixed_args()
    require_empty(options.out)
    mix = [part.model_dump() for part in load_recipe("chat").mix] + OTHERS_TEXT
    trained("chat", options.run, [f"mix={json.dumps(mix)}", TRAINING_NOTES, *options.overrides])
    pack(RunFolder(options.run), RunFolder(options.out))


if __name__ == "__main__":
    run_main(main)

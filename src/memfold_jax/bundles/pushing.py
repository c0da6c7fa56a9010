"""From a run folder to the Hugging Face hub: one checkpoint, its recipe and a model card."""

import tempfile
from pathlib import Path
from typing import Any

import yaml

from memfold_jax.backbone.loading import load_config
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stored import read_scored
from memfold_jax.recipes.schema import Recipe, parse_recipe
from memfold_jax.runs.checkpoints import read_notes, save_checkpoint
from memfold_jax.runs.folder import INHERITED_TEACHER, RESULTS, RunFolder
from memfold_jax.runs.published import HUB, hub_name, outside_parts, shareable
from memfold_jax.runs.saved_models import SavedModel, has_trained_teacher, saved_model
from memfold_jax.runs.weights import read_params, stored_arrays
from memfold_jax.runtime.hub import hub_errors
from memfold_jax.runtime.sharding import make_mesh

_ANSWERING: dict[str, Any] = {"history_filter": True, "fold": True, "writer": {"plugin"}}
_CARD = """\
---
{metadata}---

# {name}

A [MemFold](https://arxiv.org/abs/2609.36435) model for `{backbone}`. It folds what a chat history says on a
question into soft vectors, and answers from those. This is the checkpoint `{checkpoint}` of a run that
`recipe.yaml` describes.

```python
from memfold_jax import MemFold

model = MemFold.load("{address}"{permission})
memory = model.remember("history.json", "Where do I live?")
print(model.answer("Where do I live?", memory))
```

{plugins}## Scores

{scores}

## Data

It was trained on `{data}`. No history, memory or prediction is stored here, but weights can retain some of
what they were trained on.
"""


def push_run(
    run: str | Path,
    name: str,
    *,
    checkpoint: str | None = None,
    backbone: str | None = None,
    public: bool = False,
) -> dict[str, Any]:
    """Uploads one checkpoint of a run to the hub, without users' text.

    Args:
      run: Its folder.
      name: The repository, as `OWNER/NAME`.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
      backbone: The base model's name on the hub, if the run has it as a folder.
      public: Whether everyone may download it.

    Returns:
      The `run`, as `MemFold.load` takes it, the `revision`, and the names of the `files`.
    """
    repository, revision = hub_name(name)
    if revision:
        raise InputError(f"{name}: a push makes a new revision of the main branch. Leave out @{revision}.")
    folder = RunFolder(run)
    with tempfile.TemporaryDirectory() as temporary:
        copy = RunFolder(temporary)
        _copy_out(folder, saved_model(folder, checkpoint), copy, repository, backbone)
        files = sorted(
            file.relative_to(temporary).as_posix() for file in copy.path.rglob("*") if file.is_file()
        )
        revision = _upload(copy.path, repository, public)
    return {"run": f"{HUB}{repository}", "revision": revision, "files": files}


def _copy_out(
    folder: RunFolder, model: SavedModel, copy: RunFolder, repository: str, backbone: str | None
) -> None:
    """Writes a run of only what the model needs. No file is copied, so nothing else can slip in."""
    recipe, versions = folder.read()
    if read_notes(model.path).get("writer") is not None:
        raise InputError(
            f"{folder.path}: its writer has learned something beside the weights, such as users' rules, and "
            "that may quote them. It cannot be pushed. Share the folder with those who may read it."
        )
    if Path(backbone or recipe.backbone).is_absolute():
        raise InputError(
            f"The backbone {backbone or recipe.backbone} is a folder on this machine. Give its name on the "
            "hub as --backbone."
        )
    values, names = shareable(recipe), list(recipe.stages.chosen())
    reached = names[: names.index(model.stage) + 1] if names else []
    values |= {"backbone": backbone or recipe.backbone}
    values |= {"stages": {name: values["stages"][name] for name in reached}}
    shared = parse_recipe(values, str(folder.recipe_file))
    if shared.model_dump(mode="json", include=_ANSWERING) != recipe.model_dump(
        mode="json", include=_ANSWERING
    ):
        raise InputError(
            f"{folder.path}: a plug-in that it answers with names an endpoint, whose address is not "
            "published. Share the folder with those who may know it."
        )
    revision = folder.backbone_revision(shared.backbone)
    params, _ = read_params(model.path, recipe, load_config(shared.backbone, revision=revision), make_mesh())
    save_checkpoint(copy.weights(model.stage), stored_arrays(params), writer=None)
    kept: dict[str, Any] = {"backbone": versions.get("backbone"), "checkpoint": model.name}
    if has_trained_teacher(folder, model.name):
        kept |= INHERITED_TEACHER
    copy.record(shared, kept, revision=revision)
    if trained_on := folder.trained_on():
        copy.record_trained_on(trained_on)
    is_final = model.name == recipe.last_stage and (folder.path / RESULTS).is_file()
    copy.write("README.md", _card(shared, repository, model, _scores(folder) if is_final else None))


def _card(recipe: Recipe, repository: str, model: SavedModel, scores: str | None) -> str:
    metadata: dict[str, Any] = {"library_name": "memfold-jax", "tags": ["memfold", "jax", "lora", "memory"]}
    if "/" in recipe.backbone:
        metadata |= {"base_model": recipe.backbone, "base_model_relation": "adapter"}
    plugins = sorted(set(outside_parts(recipe)))
    return _CARD.format(
        metadata=yaml.safe_dump(metadata),
        name=repository.partition("/")[2],
        address=f"{HUB}{repository}",
        backbone=recipe.backbone,
        checkpoint=model.name,
        permission=", allow_plugins=True" * bool(plugins),
        plugins=f"It needs {', '.join(plugins)}.\n\n" * bool(plugins),
        scores=scores or "This checkpoint was not scored. `memfold eval` does that.",
        data="`, `".join(recipe.data_sets),
    )


def _scores(folder: RunFolder) -> str:
    results = read_scored(folder.path).results
    rows = (
        "| {} | {:.3f} | {:.3f} to {:.3f} |".format(name, score.accuracy, *score.ci95)
        for name, score in (results.conditions | results.history_free).items()
    )
    about = f"On {results.n:,} questions of the split {results.split}. `matched` is the model's score."
    return "\n".join([about, "", f"| Condition | {results.measure} | 95% interval |", "|---|---|---|", *rows])


def _upload(folder: Path, repository: str, public: bool) -> str:
    from huggingface_hub import HfApi

    api, remedy = HfApi(), "Log in with `hf auth login`, as someone who may write there."
    with hub_errors(f"{repository}: the hub did not take the run", remedy):
        api.create_repo(repository, private=not public, exist_ok=True)
        if (private := bool(api.model_info(repository).private)) == public:
            raise InputError(
                f"{repository} exists and is {'private' if private else 'public'}, so nothing was sent. "
                f"{'Leave out' if private else 'Give'} --public, or change that on the hub."
            )
        return api.upload_folder(
            repo_id=repository,
            folder_path=folder,
            commit_message="Upload a MemFold run",
            delete_patterns=["checkpoints/*", "trained_on.txt"],  # Those of an earlier push.
        ).oid

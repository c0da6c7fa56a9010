"""From a run folder to the Hugging Face hub: one checkpoint, its recipe and a model card."""

import tempfile
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import yaml

from memfold_jax.backbone.loading import load_config
from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stored import read_scored
from memfold_jax.recipes.schema import UNTRAINED, Recipe, parse_recipe
from memfold_jax.runs.checkpoints import read_notes, save_for_sharing
from memfold_jax.runs.folder import INHERITED_TEACHER, RESULTS, RunFolder
from memfold_jax.runs.published import HUB, hub_name, open_run, outside_parts
from memfold_jax.runs.saved_models import (
    SavedModel,
    has_trained_teacher,
    saved_model,
    saved_models,
    updates_of,
)
from memfold_jax.runs.sharing import (
    answering_plugins,
    is_local_model,
    is_public_data,
    shareable,
    unshared_embedders,
)
from memfold_jax.runs.weights import read_params, stored_arrays
from memfold_jax.runtime.hub import download, hub_errors
from memfold_jax.runtime.sharding import make_mesh

_NO_MODELS_FILES = {".gitattributes", "LICENSE"}
_NOTES = "checkpoints/*/weights/_CHECKPOINT_METADATA"
_LOG_IN = "Log in with `hf auth login`, as someone who may write there."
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

It was trained on {data}. No history, memory or prediction is stored here, but weights can retain some of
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
    """Uploads one checkpoint of a run to the hub, without users' text, their ids or local paths.

    A later push of the same run replaces its checkpoint, recipe and card. A push is refused if the
    repository is not as public as asked, if the backbone or an embedder is a local folder, if the writer
    has learned users' rules, or if a plug-in that answers has an address, a path, a user or a key among
    its options.

    Args:
      run: Its folder.
      name: The repository, as `OWNER/NAME`. It must be new or empty, or hold an earlier push of this run.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
      backbone: The base model's name on the hub, if the run has it as a folder.
      public: Whether everyone may download it.

    Returns:
      The `run`, as `MemFold.load` takes it, the `revision`, and the names of the `files`.
    """
    repository, revision = hub_name(name)
    if revision:
        raise InputError(f"{name}: a push makes a new revision of the main branch. Leave out @{revision}.")
    folder = open_run(run)
    model = saved_model(folder, checkpoint)
    recipe = _shared_recipe(folder, model, backbone)
    with tempfile.TemporaryDirectory() as temporary:
        copy = RunFolder(temporary)
        _copy_out(folder, model, recipe, copy)
        # A hash confirms a guess at a chat, so only those of data that anyone has are shown to everyone.
        is_open = not recipe.init and all(map(is_public_data, folder.read()[0].data_sets))
        if (trained_on := folder.trained_on()) and (is_open or not public):
            copy.record_trained_on(trained_on)
        is_final = model.name == folder.read()[0].last_stage and (folder.path / RESULTS).is_file()
        copy.write("README.md", _card(recipe, repository, model, _scores(folder) if is_final else None))
        files = sorted(
            file.relative_to(temporary).as_posix() for file in copy.path.rglob("*") if file.is_file()
        )
        revision = _upload(folder, copy, repository, public)
    return {"run": f"{HUB}{repository}", "revision": revision, "files": files}


def _shared_recipe(folder: RunFolder, model: SavedModel, backbone: str | None) -> Recipe:
    """Returns the recipe up to the model's stage, unless the model needs something private to answer."""
    recipe = folder.read()[0]
    if read_notes(model.path).get("writer") is not None:
        raise InputError(
            f"{folder.path}: its writer has learned something beside the weights, such as users' rules, and "
            "that may quote them. It cannot be pushed. Share the folder with those who may read it."
        )
    backbone = backbone or recipe.backbone
    if is_local_model(backbone):
        raise InputError(
            f"The backbone {backbone} is a folder on this machine. Give its name on the hub as --backbone."
        )
    values = shareable(recipe)
    names = [UNTRAINED, *recipe.stages.chosen()]
    stages = {name: values["stages"][name] for name in names[1 : names.index(model.stage) + 1]}
    shared = parse_recipe(values | {"backbone": backbone, "stages": stages}, str(folder.recipe_file))
    if embedders := unshared_embedders(shared):
        raise InputError(
            f"{folder.path}: {embedders[0]} is a folder on this machine. Put its name on the hub in "
            f"{folder.recipe_file}, or share the run's folder."
        )
    for own, kept in zip(answering_plugins(recipe.model_dump()), answering_plugins(values), strict=True):
        if withheld := sorted(own["options"].keys() - kept["options"].keys()):
            raise InputError(
                f"{folder.path}: it answers with {own['use']}, whose option {withheld[0]} names an endpoint, "
                "a path, a user or a key. Those are not published. Share the folder with those who may know."
            )
    return shared


def _copy_out(folder: RunFolder, model: SavedModel, shared: Recipe, copy: RunFolder) -> None:
    """Writes a run of only what the model needs. No file is copied, so nothing else can slip in."""
    recipe, versions = folder.read()
    revision = folder.backbone_revision(shared.backbone)
    params, _ = read_params(model.path, recipe, load_config(shared.backbone, revision=revision), make_mesh())
    updates = updates_of(model, folder.metrics())
    origin = {"updates": updates, "training": folder.training_digest(updates)}
    save_for_sharing(copy.weights(model.stage), stored_arrays(params), writer=None, **origin)
    kept: dict[str, Any] = {"backbone": versions.get("backbone"), "checkpoint": model.name}
    if has_trained_teacher(folder, model.name):
        kept |= INHERITED_TEACHER
    copy.record(shared, kept, revision=revision)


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
        data=", ".join(f"`{spec}`" if is_public_data(spec) else "private data" for spec in recipe.data_sets),
    )


def _scores(folder: RunFolder) -> str:
    results = read_scored(folder.path).results
    rows = (
        "| {} | {:.3f} | {:.3f} to {:.3f} |".format(name, score.accuracy, *score.ci95)
        for name, score in (results.conditions | results.history_free).items()
    )
    about = f"On {results.n:,} questions of the split {results.split}. `matched` is the model's score."
    return "\n".join([about, "", f"| Condition | {results.measure} | 95% interval |", "|---|---|---|", *rows])


def _upload(folder: RunFolder, copy: RunFolder, repository: str, public: bool) -> str:
    from huggingface_hub import HfApi

    api = HfApi()
    with hub_errors(f"{repository}: the hub did not take the run", _LOG_IN):
        api.create_repo(repository, private=not public, exist_ok=True)
        found = api.model_info(repository)
        files = sorted({file.rfilename for file in found.siblings or ()} - _NO_MODELS_FILES)
        replaced = _earlier_push(folder, copy, repository, files, found.sha) if files else None
        if (private := bool(found.private)) == public:
            raise InputError(
                f"{repository} exists and is {'private' if private else 'public'}, so nothing was sent. "
                f"{'Leave out' if private else 'Give'} --public, or change that on the hub."
            )
        return api.upload_folder(
            repo_id=repository,
            folder_path=copy.path,
            commit_message="Upload a MemFold run",
            delete_patterns=[f"{replaced}/*", "trained_on.txt"] if replaced else None,
            parent_commit=found.sha,  # The hub refuses the push if another came between.
        ).oid


def _earlier_push(
    folder: RunFolder, copy: RunFolder, repository: str, files: list[str], revision: str | None
) -> str:
    """Returns the folder of the repository's weights, if they are this run's. Anything else is refused."""
    notes_files = [file for file in files if fnmatch(file, _NOTES)]
    if len(notes_files) == 1:
        failure = f"{repository}: the hub did not show what it holds"
        snapshot = download(repository, notes_files, failure, _LOG_IN, revision=revision)
        notes = read_json(snapshot / notes_files[0]).get("custom_metadata") or {}
        own = {
            read_notes(model.path).get("checksum") for run in (folder, copy) for model in saved_models(run)
        }
        has_weights = notes.get("checksum") in own - {None}
        # The run may have deleted the step that was pushed. Its log still shows that it was there.
        has_log = notes.get("updates") and notes.get("training") == folder.training_digest(notes["updates"])
        if has_weights or has_log:
            return notes_files[0].rpartition("/")[0]
    raise InputError(
        f"{repository} holds another model, or files that this run did not push ({files[0]}), so nothing "
        "was sent. Name a new repository, or empty that one on the hub."
    )

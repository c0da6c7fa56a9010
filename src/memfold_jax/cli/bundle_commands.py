"""The commands that import, export and upload runs."""

from typing import Annotated

import typer

from memfold_jax.cli.options import AllowPlugins, AsJson, Checkpoint, Run
from memfold_jax.cli.output import show


def import_bundle(
    bundle: Annotated[str, typer.Argument(help="A folder with reader/, and bridge.pt or mapper.pt.")],
    out: Annotated[str, typer.Option(help="A new folder for the run.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as backbone=Qwen/Qwen3-4B or encoder.layer=4.")
    ] = None,
    prompts: Annotated[str | None, typer.Option(help="A YAML file of the wording, by prompt.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a run from a bundle in the authors' PyTorch layout.

    --json gives run, route (the layout's name), backbone, and the settings that were assumed.
    """
    from memfold_jax import bundles

    result = bundles.import_bundle(bundle, out, overrides or (), prompts=prompts)
    show(result, f"Imported for {result['backbone']} into {out}", as_json)


def export_bundle(
    run: Run,
    out: Annotated[str, typer.Option(help="A new folder for the bundle.")],
    checkpoint: Checkpoint = None,
    adapter_only: Annotated[
        bool, typer.Option("--adapter-only", help="Write only the reader's adapter. Any run has one.")
    ] = False,
    backbone: Annotated[str | None, typer.Option(help="The run's base model, if it has moved.")] = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Write a run in the authors' PyTorch layout, with a PEFT adapter.

    --json gives bundle, route (the layout's name) and files.
    """
    from memfold_jax import bundles

    result = bundles.export_bundle(
        run,
        out,
        checkpoint=checkpoint,
        adapter_only=adapter_only,
        backbone=backbone,
        allow_plugins=allow_plugins,
    )
    show(result, [f"Exported into {out}:", *(f"  {name}" for name in result["files"])], as_json)


def push(
    run: Annotated[str, typer.Argument(help="A run folder.")],
    name: Annotated[str, typer.Argument(help="The repository on the hub, as OWNER/NAME.")],
    checkpoint: Checkpoint = None,
    backbone: Annotated[
        str | None, typer.Option(help="The base model's name on the hub, if the run has it as a folder.")
    ] = None,
    public: Annotated[bool, typer.Option("--public", help="Let everyone download it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Upload a run's weights, recipe and model card to the Hugging Face hub, without users' text.

    --json gives run, revision and files.
    """
    from memfold_jax import bundles

    result = bundles.push_run(run, name, checkpoint=checkpoint, backbone=backbone, public=public)
    show(result, f"Pushed {len(result['files'])} files. Load it as {result['run']}", as_json)

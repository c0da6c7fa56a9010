"""The commands `memfold import` and `memfold export`."""

from typing import Annotated

import typer

from memfold_jax.cli._output import AsJson, show


def import_bundle(
    bundle: Annotated[str, typer.Argument(help="A folder with reader/, and bridge.pt or mapper.pt.")],
    out: Annotated[str, typer.Option(help="A new folder for the run.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as backbone=Qwen/Qwen3-4B or encoder.layer=4.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a run from a bundle in the authors' PyTorch layout."""
    from memfold_jax import bundles

    result = bundles.import_bundle(bundle, out, overrides or ())
    show(result, f"Imported for {result['backbone']} into {out}", as_json)


def export_bundle(
    run: Annotated[str, typer.Argument(help="A run folder.")],
    out: Annotated[str, typer.Option(help="A new folder for the bundle.")],
    backbone: Annotated[str | None, typer.Option(help="The run's base model, if it has moved.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a run in the authors' PyTorch layout, with a PEFT adapter."""
    from memfold_jax import bundles

    result = bundles.export_bundle(run, out, backbone=backbone)
    show(result, [f"Exported into {out}:", *(f"  {name}" for name in result["files"])], as_json)

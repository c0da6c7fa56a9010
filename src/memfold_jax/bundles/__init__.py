"""Runs for others: to and from the authors' PyTorch layout, as a PEFT adapter, and on the hub."""

from memfold_jax.bundles.exporting import export_bundle
from memfold_jax.bundles.importing import import_bundle
from memfold_jax.bundles.pushing import push_run

__all__ = ["export_bundle", "import_bundle", "push_run"]

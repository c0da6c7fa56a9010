"""To and from the authors' PyTorch layout, without PyTorch."""

from memfold_jax.bundles._exporting import export_bundle
from memfold_jax.bundles._importing import import_bundle

__all__ = ["export_bundle", "import_bundle"]

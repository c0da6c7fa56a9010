"""The anchored memory on PersonaMem-32k (Jiang et al., arXiv:2504.14225), tested on unseen personas."""

import argparse
from pathlib import Path

from _study import EXPERIMENTS, STUDIES, save, trained

from memfold_jax.recipes import load_recipe

RECIPE = "personamem.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--run", type=Path, default=Path("runs/personamem"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "personamem.json")
    options = parser.parse_args()
    recipe = load_recipe(STUDIES / "recipes" / RECIPE, options.overrides)
    results = trained(RECIPE, options.run, options.overrides)
    save(results | {"seeds": [recipe.seed], "split_settings": recipe.split.model_dump()}, options.results)


if __name__ == "__main__":
    main()

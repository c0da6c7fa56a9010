import ast
from pathlib import Path

import memfold_jax

# A part may import only those before it.
ORDER = [
    "errors",
    "settings",
    "runtime",
    "losses",
    "objectives",
    "compressor",
    "backbone",
    "params",
    "data",
    "text",
    "inference",
    "memory",
    "plugins",
    "runs",
    "parts",
    "weights",
    "method",
    "_history_state",
    "_memory",
    "model",
    "evaluation",
    "training",
    "planning",
    "baselines",
    "gating",
    "rules",
    "reward",
    "recipes",
    "bundles",
    "testing",
    "cli",
]


def test_imports_point_one_way_and_never_to_pytorch():
    root = Path(memfold_jax.__file__).parent
    for file in set(root.rglob("*.py")) - {root / "__init__.py", root / "__main__.py"}:
        allowed = ORDER[: ORDER.index(file.relative_to(root).parts[0].removesuffix(".py")) + 1]
        for node in ast.walk(ast.parse(file.read_text())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
                package, *inner = name.split(".")
                assert package != "torch", file
                assert package != "memfold_jax" or not inner or inner[0] in allowed, f"{file} imports {name}"

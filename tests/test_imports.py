import ast
import re
from pathlib import Path
from typing import get_args

import memfold_jax
import memfold_kernels
from memfold_jax.compressor import CompressorSettings
from memfold_jax.memory.settings import WriterSettings

PACKAGES = [Path(package.__file__).parent for package in (memfold_jax, memfold_kernels)]
EXPERIMENTS = Path(__file__).parents[1] / "experiments"

# A part may import only those before it.
ORDER = [
    "errors",
    "settings",
    "runtime",
    "losses",
    "objectives",
    "layers",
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


def sources(*folders):
    return [(file, ast.parse(file.read_text())) for folder in folders for file in folder.rglob("*.py")]


def imported(tree):
    """Yields each imported module or name in full, as its parts."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            yield from ([*base, *alias.name.split(".")] for alias in node.names)


def test_what_has_an_underscore_is_imported_only_inside_its_package():
    for file, tree in sources(*PACKAGES, EXPERIMENTS):
        root = next((folder.parent for folder in PACKAGES if folder in file.parents), None)
        home = file.relative_to(root).parent.parts if root else ()
        for path in (path for path in imported(tree) if path[0].startswith("memfold_")):
            private = next((place for place, part in enumerate(path) if re.match("_[^_]", part)), None)
            if private is not None:
                # A private package is open to its own files too.
                inside = home[: private + 1] == tuple(path[: private + 1])
                assert inside or home == tuple(path[:private]), f"{file} imports {'.'.join(path)}"


def test_two_files_at_most_ask_which_kind_of_writer_or_compressor_they_have():
    trees = sources(PACKAGES[0])
    classes = [node for _, tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    parts = {"Writer", "MemoryCompressor"}
    for _ in range(3):  # Their subclasses, to that depth.
        parts |= {node.name for node in classes if parts & {ast.unparse(base) for base in node.bases}}
    fields = (WriterSettings.model_fields["kind"], CompressorSettings.model_fields["kind"])
    kinds = {kind for field in fields for kind in get_args(field.annotation)}

    def asks(node):
        within = list(ast.walk(node))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass"):
            return any(getattr(inner, "id", None) in parts for inner in within)
        return (
            isinstance(node, ast.Compare | ast.Match)
            and any("kind" in (getattr(inner, "attr", ""), getattr(inner, "id", "")) for inner in within)
            and any(isinstance(inner, ast.Constant) and inner.value in kinds for inner in within)
        )

    asking = {
        file.relative_to(PACKAGES[0]).as_posix() for file, tree in trees if any(map(asks, ast.walk(tree)))
    }
    assert asking == {"parts.py", "memory/settings.py"}

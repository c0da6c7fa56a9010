import ast
import inspect
import re
from pathlib import Path
from typing import get_args

import pytest

import memfold_jax
import memfold_kernels
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.memory import TextMemory, Writer
from memfold_jax.memory.writers.settings import WriterSettings

PACKAGES = [Path(package.__file__).parent for package in (memfold_jax, memfold_kernels)]

# A part may import only those before it.
ORDER = [
    "errors",
    "settings",
    "runs.migrations",
    "runtime",
    "losses",
    "data",
    "text",
    "backbone",
    "memory",
    "compressor",
    "method",
    "plugins",
    "recipes",
    "runs",
    "api",
    "evaluation",
    "training",
    "planning",
    "baselines",
    "gating",
    "rules",
    "reward",
    "bundles",
    "testing",
    "cli",
]
# The manual shows `method.load_params`, and a writer's annotations name `Params`. Neither runs on import.
LATE = {("method", "runs"), ("memory", "method")}


def part_of(module):
    """Names the part that a module of the package, given without the package's name, belongs to."""
    return module if module in ORDER else module.partition(".")[0]


def test_imports_point_one_way():
    root = PACKAGES[0]
    for file, tree in sources(root):
        if file.parent == root and file.name.startswith("__"):
            continue
        home = part_of(".".join(file.relative_to(root).with_suffix("").parts))
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("memfold_jax."):
                part = part_of(node.module.removeprefix("memfold_jax."))
                is_late = node not in tree.body and (home, part) in LATE
                assert is_late or ORDER.index(part) <= ORDER.index(home), f"{file} imports {node.module}"


def test_nothing_imports_pytorch():
    for file, tree in sources(*PACKAGES):
        assert "torch" not in {path[0] for path in imported(tree)}, file


def sources(*folders):
    return [(file, ast.parse(file.read_text())) for folder in folders for file in folder.rglob("*.py")]


def imported(tree):
    """Yields each imported module or name in full, as its parts."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            yield from ([*base, *alias.name.split(".")] for alias in node.names)


def subclasses(trees, *roots):
    classes = [node for _, tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    found = set()
    for _ in range(4):  # To that depth.
        for node in classes:
            if (found | set(roots)) & {ast.unparse(base).partition("[")[0] for base in node.bases}:
                found.add(node.name)
    return found


def test_only_the_writers_and_the_building_of_parts_ask_what_sort_of_writer_or_compressor_there_is():
    trees = sources(PACKAGES[0])
    sorts = subclasses(trees, "Writer", "MemoryCompressor", "TextMemory")
    fields = (WriterSettings.model_fields["kind"], CompressorSettings.model_fields["kind"])
    kinds = {kind for field in fields for kind in get_args(field.annotation)}

    def asks(node):
        within = list(ast.walk(node))
        if isinstance(node, ast.Attribute):
            return bool(re.search(r"\bwriter\.(sessions|plugin)$", ast.unparse(node)))
        if isinstance(node, ast.Call | ast.Compare) and re.match(
            r"(isinstance|issubclass|type)\(", ast.unparse(node)
        ):
            return any(getattr(inner, "id", None) in sorts for inner in within)
        return (
            isinstance(node, ast.Compare | ast.Match)
            and any("kind" in (getattr(inner, "attr", ""), getattr(inner, "id", "")) for inner in within)
            and any(isinstance(inner, ast.Constant) and inner.value in kinds for inner in within)
        )

    asking = {file.relative_to(PACKAGES[0]) for file, tree in trees if any(map(asks, ast.walk(tree)))}
    outside = {file.as_posix() for file in asking if file.parent != Path("memory/writers")}
    assert outside == {"recipes/parts.py", "recipes/combinations.py", "recipes/mesh_choice.py"}


@pytest.mark.parametrize("interface", [Writer, WriterSettings, TextMemory])
def test_a_writer_has_no_flag_that_would_tell_its_sort(interface):
    members = [getattr(member, "fget", member) for member in vars(interface).values()]
    results = [member.__annotations__.get("return") for member in members if inspect.isfunction(member)]
    assert results
    assert bool not in results
    assert not any(isinstance(member, bool) for name, member in vars(interface).items() if name[0] != "_")

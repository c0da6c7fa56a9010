"""Makes api.md from the source, which griffe reads without running it.

Signatures are copied as they are written, so that they do not depend on the version of Python.
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

from generators import settings
from generators.public import INTERNAL, MEMBERS, MODULES, RETURNED

_ROOT = Path(__file__).parents[2]
_INTRODUCTION = """\
What this manual names is public, and keeps working in later versions. Any other module or name is internal,
with or without an underscore. So is the name of a type that has no entry of its own below.

Bad input raises `memfold_jax.InputError`, a `ValueError`. For examples, see [serving](serving.md) and
[extending](extending.md)."""
_TITLES = {"parameters": "Arguments", "attributes": "Attributes", "raises": "Raises", "Result": "Returns"}


def page() -> str:
    loader = griffe.GriffeLoader(search_paths=[_ROOT / "src", _ROOT / "kernels"], allow_inspection=False)
    for package in ("memfold_jax", "memfold_kernels"):
        loader.load(package)
    modules = [loader.modules_collection[name] for name in MODULES]
    contents = "".join(f"\n| {_link(module.path)} | {module.docstring.lines[0]} |" for module in modules)
    blocks = [_INTRODUCTION, f"| Module | Purpose |\n|---|---|{contents}"]
    for module in modules:
        blocks += [f"## `{module.path}`", *_docstring(module)]
        for name in module.exports:
            if f"{module.path}.{name}" not in INTERNAL:
                blocks += _entry(_resolved(module[name]), f"### `{name}`")
            if name in RETURNED:
                instance, path = RETURNED[name]
                for member in _members(loader.modules_collection[path]):
                    blocks += _entry(member, f"#### `{instance}.{member.name}`")
    return "\n\n".join(block for block in blocks if block)


def _link(heading: str) -> str:
    return f"[`{heading}`](#{heading.replace('.', '')})"


def _resolved(item: Any) -> Any:
    return item.final_target if item.is_alias else item


def _entry(item: Any, heading: str) -> Iterator[str]:
    yield heading
    if item.is_class:
        yield from _class(item)
        return
    # A function with overloads has its real types in those.
    yield _fenced([_declaration(each) for each in getattr(item, "overloads", None) or [item]])
    yield from _docstring(item)


def _class(item: Any) -> Iterator[str]:
    in_settings = item.path in settings.listed()
    members = [] if in_settings else _members(item)
    header = [_declaration(member) for member in members if _is_field(member) or member.name == "__init__"]
    declaration = f"class {item.name}({', '.join(_public_bases(item))})".removesuffix("()")
    yield _fenced([declaration, *(textwrap.indent(line, "    ") for line in header)])
    yield from _docstring(item, {member.name for member in members})
    if any(member.name == "__init__" for member in members):
        yield from _docstring(item["__init__"])
    if in_settings:
        yield "Its fields are listed under [settings](settings.md)."
    yield from _methods(item)


def _public_bases(item: Any) -> list[str]:
    ours = [base.name for base in item.mro()]
    return [name for name in ours if name in MEMBERS] + [str(b) for b in item.bases if str(b) not in ours]


def _methods(item: Any) -> Iterator[str]:
    for member in _members(item):
        if (member.is_function and member.name != "__init__") or "property" in member.labels:
            yield from _entry(member, f"#### `{item.name}.{member.name}`")


def _members(item: Any) -> list[Any]:
    fields = [name for name, member in item.members.items() if _is_field(member) and member.annotation]
    every = " ".join(name for name in fields if not name.startswith("_"))
    return [_resolved(item[name]) for name in MEMBERS.get(item.name, "*").replace("*", every).split()]


def _is_field(member: Any) -> bool:
    """Tells whether it is an attribute that the class's body declares for each instance."""
    if not member.is_attribute or "property" in member.labels:
        return False
    return not member.source.startswith("self.") and "ClassVar" not in member.source


def _declaration(item: Any) -> str:
    """Returns an attribute's line, or a function's signature."""
    if not item.is_function and "property" not in item.labels:
        return re.sub(r" = field\((repr|metadata)=.*\)", "", item.source)  # Those give no default.
    found = re.search(r"^def (.*?\) -> .*?):( \.\.\.)?( +#[^\n]*)?$", item.source, re.M | re.S)
    assert found, f"{item.path} has no return type."
    signature = re.sub(r" +# (type:|noqa).*", "", found[1])
    if "property" in item.labels:
        return signature.replace("(self) ->", ":")
    return re.sub(r"(\(\s*)(self|cls)\b,?\s*", r"\1", signature, count=1)


def _fenced(lines: list[str]) -> str:
    return "\n".join(["```text", *lines, "```"])


def _docstring(item: Any, attributes: set[str] | None = None) -> Iterator[str]:
    """Yields its sections. Of those under `Attributes:`, only the given ones are public."""
    # Under `Returns:`, griffe takes whatever precedes a colon for a type. It keeps a `Result:` whole.
    text = re.sub(r"^Returns:$", "Result:", item.docstring.value if item.docstring else "", flags=re.M)
    for section in griffe.Docstring(text).parse("google", warnings=False):
        kind = section.kind.value
        if kind == "text":
            yield section.value
        elif kind == "admonition":
            yield f"**{_TITLES.get(section.title, section.title)}**: {_one_line(section.value.contents)}"
        elif kind in ("parameters", "attributes", "raises"):
            named = {str(each.annotation if kind == "raises" else each.name): each for each in section.value}
            shown = [name for name in named if kind != "attributes" or name in (attributes or ())]
            if shown:
                yield f"**{_TITLES[kind]}**"
                yield "\n".join(f"- `{name}`: {_one_line(named[name].description)}" for name in shown)
        else:
            raise ValueError(f"{item.path}: api.md cannot show a docstring's section of the kind {kind}.")


def _one_line(text: str) -> str:
    return " ".join(text.split())

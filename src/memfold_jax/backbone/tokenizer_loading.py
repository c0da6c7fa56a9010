"""Loading a backbone's tokenizer from a hub name or a folder."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from memfold_jax.backbone import tiny
from memfold_jax.backbone.loading import backbone_folder, read_model_json
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import Cache, digest, user_cache

_CACHE_FORMAT = 1
_SOURCES = ("*.json", "*.jinja", "merges.txt")


def load_tokenizer(name_or_folder: str | Path, *, revision: str | None = None) -> ChatTokenizer:
    """Loads a model's tokenizer.

    Its ids are those of transformers, but control tokens in text, such as `<|im_end|>`, stay text. Its
    `stop_ids` are the tokenizer's end, those in `generation_config.json`, the template's end of a turn, and
    the special tokens that `config.json` names.

    Args:
      name_or_folder: A hub name, a folder saved by transformers, or `tiny`.
      revision: For a hub name, the commit, branch or tag to load. None takes the newest.

    Returns:
      The tokenizer, with the model's chat template and its `stop_ids`.

    Raises:
      InputError: If the tokenizer is missing or damaged, or has no chat template.
    """
    if name_or_folder == tiny.NAME:
        return ChatTokenizer(tiny.tokenizer(), tiny.CHAT_TEMPLATE, {}, (tiny.STOP_ID,))
    folder = backbone_folder(name_or_folder, revision)
    if not any((folder / name).is_file() for name in ("tokenizer.json", "vocab.json")):
        raise InputError(f"{folder}: tokenizer.json is missing. Save the model's tokenizer in this folder.")
    found = json.loads(_remembered_description(folder))
    tokenizer = ChatTokenizer(
        Tokenizer.from_str(found["tokenizer"]), found["template"], found["variables"], ()
    )
    # A config.json often keeps its family's default, which may be ordinary text to this tokenizer.
    special = tokenizer.special_ids()
    implied = [end for end in (tokenizer.turn_end(), *_listed_ends(folder / "config.json")) if end in special]
    # The first ends a taught reply that the template leaves open, so stored runs depend on the order.
    stops = [found["end"], *_listed_ends(folder / "generation_config.json"), *implied]
    tokenizer.stop_ids = tuple(dict.fromkeys(stops))
    return tokenizer


def _listed_ends(file: Path) -> list[Any]:
    listed = read_model_json(file).get("eos_token_id") if file.is_file() else None
    if listed is None:
        return []
    return listed if isinstance(listed, list) else [listed]


def _remembered_description(folder: Path) -> bytes:
    """Caches the description, since importing transformers takes as long as the rest of `memfold ask`."""
    files = sorted(path for pattern in _SOURCES for path in folder.glob(pattern) if path.is_file())
    contents = (part for path in files for part in (path.name, path.read_bytes()))
    key = digest(_CACHE_FORMAT, version("transformers"), version("tokenizers"), *contents)
    try:
        cache = Cache(user_cache("tokenizers.sqlite"))
    except InputError:  # A home that cannot be written costs only time.
        return _description(folder)
    if (description := cache.get(key)) is None:
        description = _description(folder)
        cache.put(key, description)
    return description


def _description(folder: Path) -> bytes:
    """Returns the tokenizer as transformers builds it, which can differ from `tokenizer.json`."""
    from transformers import AutoTokenizer

    try:
        # The last two act on Mistral's alone: they take its tokenizer.json, with a known fault mended.
        loaded: Any = AutoTokenizer.from_pretrained(
            folder, trust_remote_code=False, mistral_format=False, fix_mistral_regex=True
        )
    except Exception as error:  # The tokenizers library raises plain Exception.
        raise InputError(
            f"{folder}: cannot read the tokenizer ({str(error)[:200]}). Fetch it again."
        ) from error
    if not loaded.chat_template or loaded.eos_token_id is None:
        raise InputError(
            f"{folder}: the tokenizer has no chat template or no end token. Use an instruction-tuned model."
        )
    described = {
        "tokenizer": loaded.backend_tokenizer.to_str(),
        "template": loaded.get_chat_template(),
        "variables": loaded.special_tokens_map,
        "end": loaded.eos_token_id,
    }
    return json.dumps(described).encode()

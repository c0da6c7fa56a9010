"""Small tokenizers and chat templates of each family, saved as transformers saves them."""

import json

from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers

CONTROLS = ["<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>", "[INST]", "[/INST]", "<|assistant|>"]
_WORDS = r"(?i:'s|'t)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
# It names the controls, so that a vocabulary has merges which lead to them.
_CORPUS = ["system user assistant Where does Ines keep the key? It's under the mat, 42.", *CONTROLS * 3]

_CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ CONTENT }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
_FOLDING = (
    "{% set has_system = messages[0].role == 'system' %}{{ bos_token }}"
    "{% for m in messages[has_system | int:] %}{% if m.role == 'user' %}"
    "{% set lead = messages[0].content + '\n\n' if has_system and loop.first else '' %}"
    "{{ '[INST] ' + (lead + m.content).strip() + ' [/INST]' }}"
    "{% else %}{{ ' ' + m.content.strip() + ' ' + eos_token }}{% endif %}{% endfor %}"
)
TEMPLATES = {
    "plain": _CHATML.replace("CONTENT", "m.content"),
    "trimming": "{{ bos_token }}" + _CHATML.replace("CONTENT", "m.content | trim"),
    "skipping": _CHATML.replace("CONTENT", "m.content").replace("in messages", "in messages if m.content"),
    "quoting": _CHATML.replace("CONTENT", "m.content | tojson if m.role == 'system' else m.content"),
    "folding": _FOLDING,
    "joining": (
        "{% for m in messages if m.role != 'assistant' %}{{ m.content }}{% endfor %}"
        "{{ '<|' + 'assistant|>' }}"
        "{% for m in messages if m.role == 'assistant' %}{{ m.content + eos_token }}{% endfor %}"
    ),
}


def _trained(tokenizer, alphabet):
    trainer = trainers.BpeTrainer(
        vocab_size=600, special_tokens=CONTROLS, initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator(_CORPUS, trainer)
    return tokenizer


def _bytes(*splits, normalizer=None):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(list(splits))
    return _trained(tokenizer, pre_tokenizers.ByteLevel.alphabet())


def _split_bytes(normalizer=None):
    split = pre_tokenizers.Split(Regex(_WORDS), "isolated")
    return _bytes(split, pre_tokenizers.ByteLevel(False, use_regex=False), normalizer=normalizer)


def _pieces():
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    described = json.loads(_trained(tokenizer, []).to_str())
    vocabulary = described["model"]["vocab"]
    vocabulary |= {f"<0x{byte:02X}>": len(vocabulary) + byte for byte in range(256)}
    return Tokenizer.from_str(json.dumps(described))


def _normalising(**flags):
    """Returns SentencePiece as older converters wrote it, with a normaliser in place of Metaspace."""
    tokenizer = _pieces()
    tokenizer.pre_tokenizer = None
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    return _flagged(tokenizer, **flags)


def _flagged(tokenizer, **flags):
    described = json.loads(tokenizer.to_str())
    for token in described["added_tokens"]:
        token |= flags
    return Tokenizer.from_str(json.dumps(described))


def _unigram():
    pieces = [*CONTROLS, "▁", "▁the", "▁key", *sorted(set("".join(_CORPUS)) - {" "}), "\n"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], 0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    tokenizer.add_special_tokens(CONTROLS)
    return tokenizer


def _with_words(tokenizer):
    tokenizer.add_tokens([AddedToken("<think>", normalized=False), "Oporto", "   "])
    return tokenizer


_AS_SAVED = {"tokenizer_class": "PreTrainedTokenizerFast"}
FAMILIES = {
    "llama3": (_split_bytes, _AS_SAVED),
    "llama2": (_pieces, {"tokenizer_class": "LlamaTokenizer", "legacy": False}),
    "llama2_legacy": (_pieces, {"tokenizer_class": "LlamaTokenizer", "legacy": True}),
    "mistral": (_pieces, _AS_SAVED),
    "normalising": (_normalising, _AS_SAVED),
    "normalised_controls": (lambda: _normalising(normalized=True), _AS_SAVED),
    "stripping": (lambda: _flagged(_pieces(), lstrip=True, rstrip=True), _AS_SAVED),
    "unigram": (_unigram, _AS_SAVED),
    "qwen2": (lambda: _split_bytes(normalizers.NFC()), {"tokenizer_class": "Qwen2Tokenizer"}),
    "qwen3": (lambda: _with_words(_split_bytes(normalizers.NFC())), {"tokenizer_class": "Qwen2Tokenizer"}),
    "smollm2": (lambda: _bytes(pre_tokenizers.Digits(True), pre_tokenizers.ByteLevel(False)), _AS_SAVED),
}


def write_tokenizer(folder, family, template):
    build, settings = FAMILIES[family]
    folder.mkdir(parents=True, exist_ok=True)
    build().save(str(folder / "tokenizer.json"))
    tokens = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "</s>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings | tokens | {"chat_template": template}))
    return folder

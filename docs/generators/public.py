"""Says which names are public. Whatever api.md shows is a promise, so add to these lists with care."""

# The names in each one's `__all__` are public,
MODULES = (
    "memfold_jax",
    "memfold_jax.recipes",
    "memfold_jax.training",
    "memfold_jax.evaluation",
    "memfold_jax.data",
    "memfold_jax.memory",
    "memfold_jax.backbone",
    "memfold_jax.compressor",
    "memfold_jax.baselines",
    "memfold_jax.losses",
    "memfold_jax.method",
    "memfold_jax.plugins",
    "memfold_jax.testing",
    "memfold_jax.planning",
    "memfold_jax.bundles",
    "memfold_jax.gating",
    "memfold_jax.rules",
    "memfold_jax.reward",
    "memfold_kernels",
)
# but for these.
INTERNAL = ("memfold_jax.recipes.method_names", "memfold_jax.recipes.recipe_names")

# The public members of classes, where `*` stands for every field. Of any other class, just the fields are.
MEMBERS = {
    "Backbone": "config embed logits logits_from_embeddings",
    "Book": "* load save",
    "ChatTokenizer": "encode encode_chat encode_response decode",
    "Choice": "answer describe",
    "Compressor": "__init__ __call__",
    "DataSource": "read",
    "Gate": "window decide",
    "GatedStore": "__init__ open close ingest write users snapshot history search delete forget",
    "Entry": "* outdated",
    "HistoryFilter": "__call__",
    "HistoryState": "messages cache_budget cache_bytes save",
    "LossTerm": "__call__",
    "MemFold": "load remember answer read load_state prompt_embeddings params backbone mesh with_params save",
    "Memory": "* save load",
    "MemoryCompressor": "init prepare apply",
    "Message": "* full_text",
    "Optimizer": "__call__",
    "Reward": "check __call__",
    "RewardModel": "load save explain",
    "RolloutBatch": "prompt teacher_prompt responses mask rewards features old_logp reference_logp weight",
    "Rows": "of",
    "Stage": "trainable frozen rows loss",
    "StageData": "parts params train validation",
    "StagePlugin": "__call__",
    "SupervisedBatch": "prompt target target_lengths features teacher_prompt weight",
    "TextMemory": "* to_json",
    "Writer": "write bound precompute write_from",
    "WriterPlugin": "write",
}
# Classes that are public only as what a function returns, each with the name that the page gives an instance.
RETURNED = {
    "ask": ("choice", "memfold_jax.reward.serving.Choice"),
    "load_tokenizer": ("tokenizer", "memfold_jax.backbone.tokenizer.ChatTokenizer"),
}

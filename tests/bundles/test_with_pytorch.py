"""Bundles made of PyTorch's own layers and saved by PEFT, in the layout of docs/serving.md."""

import json

import jax
import numpy as np
import pytest

from memfold_jax.backbone import tiny
from memfold_jax.bundles import export_bundle, import_bundle
from memfold_jax.runs.weights import load_run

pytestmark = pytest.mark.peers
torch, peft = pytest.importorskip("torch"), pytest.importorskip("peft")
nn = torch.nn

WIDTH, LATENT, VECTORS, HEADS = 32, 16, 5, 2
STATES = np.random.default_rng(0).normal(size=(1, 7, WIDTH)).astype(np.float32)
IDS = np.arange(11)[None]


def module(**parts):
    made = nn.Module()
    for name, part in parts.items():
        setattr(made, name, part)
    return made


def randomised(made, spread=0.3, only=""):
    """Zeros and ones would hide a mistake."""
    torch.manual_seed(0)
    for name, parameter in made.named_parameters():
        if only in name:
            parameter.data.normal_(0, spread)
    return made.eval().requires_grad_(False)


def mlp(width, hidden):
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))


def pretrained(folder):
    from transformers import AutoModelForCausalLM

    return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM

    folder = tmp_path_factory.mktemp("backbone")
    sizes = {"hidden_size": WIDTH, "intermediate_size": 40, "num_hidden_layers": 2, "head_dim": 16}
    config = Qwen3Config(
        vocab_size=264, num_attention_heads=4, num_key_value_heads=2, eos_token_id=257, **sizes
    )
    randomised(Qwen3ForCausalLM(config)).save_pretrained(folder)
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=tiny.tokenizer(), eos_token="<|im_end|>")
    tokenizer.chat_template = tiny.CHAT_TEMPLATE
    tokenizer.save_pretrained(folder)
    return folder


def saved_reader(backbone, bundle):
    lora = peft.LoraConfig(r=3, lora_alpha=7, target_modules="all-linear", task_type="CAUSAL_LM")
    reader = randomised(peft.get_peft_model(pretrained(backbone), lora), 0.1, "lora")
    reader.save_pretrained(bundle / "reader")
    (bundle / "bundle.json").write_text(json.dumps({"base_model": str(backbone)}))
    return reader


def imported(bundle, *overrides):
    import_bundle(bundle, bundle.parent / "run", ["dtype=float32", "mesh.data=1", *overrides])
    export_bundle(bundle.parent / "run", bundle.parent / "again")
    return *load_run(bundle.parent / "run"), bundle.parent / "again"


def assert_same_tensors(file, key, expected):
    again = torch.load(file, weights_only=True)[key]
    torch.testing.assert_close(again, dict(expected.state_dict()), rtol=0, atol=0)


@pytest.mark.parametrize(("residual", "stored_as"), [(True, torch.float32), (False, torch.bfloat16)])
def test_the_personamem_route_gives_the_same_vectors_and_logits(backbone, tmp_path, residual, stored_as):
    layer = nn.TransformerDecoderLayer(
        LATENT, HEADS, 4 * LATENT, 0, "gelu", batch_first=True, norm_first=True
    )
    resampler = module(
        queries=nn.Parameter(torch.empty(VECTORS, LATENT)),
        context_projection=nn.Linear(WIDTH, LATENT),
        decoder=nn.TransformerDecoder(layer, 2),
        output_norm=nn.LayerNorm(LATENT),
        **({"context_gate": nn.Parameter(torch.empty(()))} if residual else {}),
    )
    projector = module(
        projection=nn.Linear(LATENT, WIDTH), norm=nn.LayerNorm(WIDTH), log_scale=nn.Parameter(torch.empty(()))
    )
    bridge = randomised(module(resampler=resampler, projector=projector)).to(stored_as)
    config = {"context_dim": WIDTH, "lm_dim": WIDTH, "latent_dim": LATENT, "token_count": VECTORS}
    config |= {"layers": 2, "heads": HEADS, "context_residual": residual}
    reader = saved_reader(backbone, bundle := tmp_path / "bundle")
    torch.save({"config": config, "bridge": bridge.state_dict()}, bundle / "bridge.pt")

    bridge.float()
    context = resampler.context_projection(torch.tensor(STATES))
    queries = resampler.queries[None] + (resampler.context_gate * context.mean(1) if residual else 0)
    latents = resampler.output_norm(resampler.decoder(queries, context))
    vectors = projector.log_scale.exp() * projector.norm(projector.projection(latents))
    inputs = torch.cat([vectors, reader.get_input_embeddings()(torch.tensor(IDS))], dim=1)
    logits = reader(inputs_embeds=inputs).logits

    parts, params, again = imported(bundle)

    @jax.jit
    def ours(compressor, model, adapter):
        soft = compressor(STATES)
        return soft, model.logits_from_embeddings(jax.numpy.concat([soft, model.embed(IDS)], axis=1), adapter)

    found = ours(params.compressor, parts.backbone, params.policy)
    for actual, expected in zip(found, (vectors, logits), strict=True):
        np.testing.assert_allclose(actual, expected, atol=1e-4)
    assert_same_tensors(again / "bridge.pt", "bridge", bridge)
    reloaded = peft.PeftModel.from_pretrained(pretrained(backbone), again / "reader")
    torch.testing.assert_close(reloaded(inputs_embeds=inputs).logits, logits)


def test_the_locomo_route_gives_the_same_vectors(backbone, tmp_path):
    mapper = randomised(mlp(WIDTH, 24))
    parts = {"norm": nn.LayerNorm(WIDTH), "project": nn.Linear(WIDTH, LATENT), "ff": mlp(LATENT, 2 * LATENT)}
    attention = nn.MultiheadAttention(LATENT, 8, batch_first=True)
    fold = randomised(module(**parts, attn=attention, output=nn.Linear(LATENT, WIDTH)))
    saved_reader(backbone, bundle := tmp_path / "bundle")
    torch.save({"encoder_layer": 1, "state_dict": mapper.state_dict()}, bundle / "mapper.pt")
    sizes = {"hidden": WIDTH, "output_tokens_per_session": VECTORS}
    torch.save(sizes | {"state_dict": fold.state_dict()}, bundle / "compressor.pt")

    def features(x):
        half = LATENT // 2
        angles = torch.linspace(0, 1, x.shape[1])[:, None] * (6 * torch.arange(half) / half).exp()
        return fold.project(fold.norm(x)) + 0.1 * torch.cat([angles.sin(), angles.cos()], dim=1)

    mapped = mapper(torch.tensor(STATES))
    pooled = nn.functional.adaptive_avg_pool1d(mapped.mT, VECTORS).mT
    mixed = fold.attn(features(pooled), features(mapped), features(mapped))[0]
    expected = pooled + 0.02 * fold.output(mixed + fold.ff(mixed))

    parts, params, again = imported(bundle)
    inputs = {"states": STATES, "sizes": np.array([[7]]), "offsets": np.arange(7)[None]}
    found = jax.jit(lambda fold, inputs: fold(inputs, parts.backbone, None))(params.compressor, inputs)
    np.testing.assert_allclose(found, expected, atol=1e-4)
    assert_same_tensors(again / "mapper.pt", "state_dict", mapper)
    assert_same_tensors(again / "compressor.pt", "state_dict", fold)

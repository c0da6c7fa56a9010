"""`memfold plan`. In all but the marked test, programs are only lowered or the TPU compiler is a fake."""

import dataclasses
import importlib.util

import jax
import jax.numpy as jnp
import pytest
from tests.tpu_compiler import compiler_report

from memfold_jax.backbone import tiny
from memfold_jax.backbone.weights import parameter_count
from memfold_jax.planning import compiler, plan, planner, read_overheads
from memfold_jax.planning.hlo import collective_bytes, kernel_names
from memfold_jax.planning.jaxpr import ProgramReader
from memfold_jax.planning.shapes import SHIPPED
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.chips import Chip
from memfold_jax.runtime.devices import at_most

HLO = """HloModule m

%condition (p: s32[]) -> pred[] {
  %limit = s32[]{:T(128)} constant(36)
  ROOT %less = pred[] compare(%p, %limit), direction=LT
}

%body (p: s32[]) -> s32[] {
  %gathered = bf16[8,16]{1,0:T(8,128)(2,1)} all-gather(%x), channel_id=1, dimensions={0}
  %start = (f32[4]{0}, f32[4]{0}, u32[], u32[]) collective-permute-start(%y), channel_id=2
  %done = f32[4]{0} collective-permute-done(%start)
  %memfold_attention_forward.3 = f32[4]{0} custom-call(%q), custom_call_target="tpu_custom_call"
  %other = f32[4]{0} custom-call(%memfold_attention_forward.3), custom_call_target="Sharding"
}

ENTRY %main (a: f32[2]) -> f32[2] {
  %loop = (s32[], f32[2]{0}) while(%tuple), condition=%condition, body=%body
  ROOT %sum = (f32[2]{0}, f32[]) all-reduce(%a, %b), channel_id=3, to_apply=%add
}
"""


def test_traffic_counts_every_trip_of_a_loop_and_kernels_are_found_by_name():
    assert collective_bytes(HLO) == {"all-gather": 36 * 256, "collective-permute": 36 * 16, "all-reduce": 12}
    assert kernel_names(HLO) == {"memfold_attention_forward"}


@pytest.mark.parametrize(
    "message",
    [
        "Ran out of memory in memory space hbm. Used 40.00G of 31.25G hbm.",
        "the total memory required for HLO temporaries (40.00G) exceeds available HBM (31.25G).",
        "Allocation (size=42949672960) would exceed memory",
    ],
)
def test_each_of_the_compilers_refusals_gives_the_memory_needed(message):
    class Lowered:
        def compile(self, options):
            raise jax.errors.JaxRuntimeError(f"RESOURCE_EXHAUSTED: {message}")

    found = compiler._findings(Lowered(), {})
    assert found["layouts"] is None and found["arguments"] + found["more"] == 40 * 2**30


def test_the_shipped_shapes_have_the_published_sizes():
    assert [round(parameter_count(config) / 1e9, 2) for config in SHIPPED.values()] == [3.09, 7.62, 4.02]


@pytest.mark.parametrize(
    "topology", ["v5e", "h100:2x2", "h100:0", "v9:2x2", "v5p:2x2", "v5e:0x4", "v6e:999x999"]
)
def test_a_wrong_slice_is_refused(memfold, topology, monkeypatch):
    monkeypatch.setenv("JAX_ENABLE_COMPILATION_CACHE", "true")  # The command changes it.
    code, _, errors = memfold("plan", "tiny", "--topology", topology)
    assert code == 2 and topology in errors


@pytest.fixture
def fake_compiler(monkeypatch, tmp_path):
    """Each program needs only its arguments."""

    def findings(lowered, options):
        layouts = [[] for _ in jax.tree.leaves(lowered.out_info)]
        return {"arguments": 0, "more": 0, "moved": 1, "kernels": [], "collectives": {}, "layouts": layouts}

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(compiler, "_findings", findings)
    monkeypatch.setattr(compiler, "_target_of", lambda mesh: "fake")
    monkeypatch.setattr(planner, "devices_of", lambda topology: jax.devices()[:4])


def test_the_anchored_memory_can_be_planned(fake_compiler, monkeypatch):
    monkeypatch.setattr(planner, "_chip", lambda devices: Chip(1e9, 1e9, 1e9, 1e9))
    overrides = [
        "backbone=tiny",
        "encoder={layer: 1, chunk: 256}",
        "sizes={history_tokens: 32, questions_per_history: 1}",
    ]
    found = plan(load_recipe("chat", [*overrides, "mesh.data=4"]), "v5e:2x2", stages=["reader"])
    assert found["fits"] and found["stages"]["reader"]["update"]["bound_by"]


def test_the_suggestion_is_a_mesh_on_which_every_stage_fits(fake_compiler, monkeypatch):
    """A chip has room for all but half of the backbone."""

    def planned(room, **options):
        monkeypatch.setattr(planner, "_chip", lambda devices: Chip(room, 1e9, 1e9, 1e9))
        return plan(load_recipe("tiny", overrides), "v5e:2x2", **options)

    overrides = [
        "stages={writer: null, reconstruction: null, warmup: null, reasoning: null, on_policy: null}",
        "sizes={history_tokens: 32, questions_per_history: 1, question_tokens: 4, option_tokens: 2}",
        "evaluation={controls: [], browse: 0}",
        "writer.kind=extractive",
        "mesh.data=4",
    ]
    roomy = planned(1e9)
    assert roomy["fits"] and roomy["suggestion"] is None and list(roomy["stages"]) == ["reader", "evaluation"]
    assert roomy["stages"]["reader"]["update"]["bound_by"] == "arithmetic"
    room = roomy["bytes_per_device"] - 2 * parameter_count(tiny.CONFIG)
    tight = planned(room)
    assert not tight["fits"] and tight["suggestion"]["bytes_per_device"] <= room
    overrides += tight["suggestion"]["overrides"].split()
    assert planned(room, suggest=False)["fits"]


@pytest.mark.tpu_compiler
def test_a_paper_recipe_compiles_for_a_real_slice_with_our_kernels(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    arguments = ["plan", "personamem-32k-qwen2.5-3b", "--topology", "v5e:2x4", "--json"]
    result = compiler_report("-m", "memfold_jax", *arguments, "--stage", "writer", "--stage", "warmup")
    weights = 2 * parameter_count(SHIPPED[result["backbone"]]) / result["devices"]
    assert result["fits"] and weights < result["bytes_per_device"] < result["memory_per_device"]
    assert {"memfold_attention_forward", "memfold_logprobs_sweep"} <= set(result["kernels"])
    assert result["stages"]["writer"]["update"]["collective_bytes"]["all-gather"] > weights


@pytest.mark.parametrize(("topology", "kernels"), [("h100:4", {"cudnn"}), ("v5e:2x2", {"splash", "tpu"})])
def test_every_stage_lowers_with_fused_attention_and_no_compiler(topology, kernels, monkeypatch):
    monkeypatch.setitem(
        SHIPPED, "tiny", dataclasses.replace(tiny.CONFIG, heads=8, head_size=64, window=2**15)
    )
    monkeypatch.setattr("importlib.util.find_spec", without_libtpu)
    overrides = [
        "sizes={history_tokens: 8192, questions_per_history: 1, question_tokens: 4, option_tokens: 2}"
    ]
    overrides += [
        "mesh={data: 2, sequence: 2}",
        "dtype=bfloat16",
        "inference_batch_size=2",
        "evaluation.controls=[]",
    ]
    overrides += [f"stages.{name}={{}}" for name in ("align", "teacher", "choice")]
    recipe = load_recipe("tiny", overrides)
    found = plan(recipe, topology, price=2)
    assert found["fits"] and list(found["stages"]) == [*recipe.stages.chosen(), "evaluation"]
    assert {call["form"] for call in found["attention"] if call["fused"]} == kernels
    assert not any(call["form"] == "blocked" for call in found["attention"]) and not found["compiled"]
    assert found["stages"]["writer"]["fused_attention_share"] > 0.95
    assert found["cost"] == pytest.approx(8 * sum(stage["hours"] for stage in found["stages"].values()))


def without_libtpu(name, *more, find=importlib.util.find_spec):
    return None if name == "libtpu" else find(name, *more)


def test_the_hours_follow_the_data_and_the_share_follows_the_form():
    def planned(*overrides):
        sizes = "sizes={history_tokens: 512, questions_per_history: 1, question_tokens: 4, option_tokens: 2}"
        recipe = load_recipe("tiny", [sizes, "dtype=bfloat16", "stages.writer.epochs=1", *overrides])
        return plan(recipe, "a100:1", stages=["writer"])

    few, many = planned("sizes.train_examples=40"), planned("sizes.train_examples=400")
    hours, more_hours = (found["stages"]["writer"]["hours_of"] for found in (few, many))
    assert more_hours["device"] == pytest.approx(10 * hours["device"])
    assert more_hours["compiling"] == hours["compiling"] > 0
    assert few["fused_attention_share"] > 0.9
    assert planned("kernels.attention=blocked")["fused_attention_share"] == 0


def test_a_programs_products_count_for_every_trip_and_its_memory_is_what_is_alive_at_once():
    def program(x):
        def body(x):
            return jax.lax.scan(lambda x, _: (x @ x, None), x, length=3)[0]

        with at_most(5):
            return jax.lax.while_loop(lambda x: x[0, 0] > 0, body, jnp.sin(jnp.cos(x)))

    mesh = jax.sharding.AbstractMesh((1,), ("data",))
    reader, x = ProgramReader(mesh, Chip(0, 4e6, 1e30, 0), []), jax.ShapeDtypeStruct((100, 100), "float32")
    assert reader.work(jax.make_jaxpr(program)(x).jaxpr).seconds == pytest.approx(15, rel=1e-3)
    assert reader.peak(jax.make_jaxpr(lambda x: jnp.exp(jnp.sin(jnp.cos(x))))(x).jaxpr) == 2 * 40_000


SMALL = "sizes={history_tokens: 512, questions_per_history: 1, question_tokens: 4, option_tokens: 2}"


@pytest.mark.parametrize(("method", "stage"), [("xrag", "reader"), ("sessions", "fields")])
def test_a_fold_is_planned_without_its_embedder_or_real_records(method, stage):
    overrides = [SMALL, "writer.max_tokens=64", "encoder.chunk=512", "inference_batch_size=1"]
    found = plan(load_recipe(f"tiny+{method}", overrides), "a100:1", stages=[stage])
    assert found["stages"][stage]["hours_of"]["device"] > 0


def test_a_runs_compiling_and_host_seconds_join_the_hours(tmp_path):
    setup = {"setup_host_seconds": 100, "setup_compilations": 3, "setup_compile_seconds": 60}
    counts = {"stage": "reader", "compilations": 2, "other_compilations": 4, "compile_seconds": 300}
    lines = [counts | {"host_seconds": seconds} for seconds in (50, 1, 2, 9)]
    RunFolder(tmp_path).write_metrics([lines[0] | setup, *lines[1:]])
    recipe = load_recipe("tiny", [SMALL, "writer.kind=extractive", "stages.reader.updates=400"])
    found = plan(recipe, "a100:1", stages=["reader"], measured=read_overheads(tmp_path))
    reader = found["stages"]["reader"]
    assert reader["compilations"] == 9
    assert reader["hours_of"]["compiling"] == pytest.approx(360 / 3600)
    assert reader["hours_of"]["host"] == pytest.approx((100 + 400 * 2) / 3600)
    assert found["hours"] == pytest.approx(sum(reader["hours_of"].values()))

"""Compiles training steps of SmolLM2's shape for a v5e slice, and prints the kernels in them as JSON."""

import json
import re

import jax
from flax import nnx
from jax.experimental import topologies

from memfold_jax._attention import KernelSettings
from memfold_jax._sharding import MeshSettings, make_mesh, partition
from memfold_jax._system import arrays_of, compress, with_arrays
from memfold_jax.backbone import Backbone, LoraSettings, init_adapter
from memfold_jax.backbone._config import BackboneConfig
from memfold_jax.backbone._rotary import Rotary
from memfold_jax.backbone._weights import layer_weights, outer_weights
from memfold_jax.compressor import Compressor
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._on_policy import OnPolicy
from memfold_jax.training._update import make_update, start_state

CONFIG = BackboneConfig(49152, 576, 1536, 30, 9, 3, 64, 8192, Rotary(1e5), tied=True)
KERNELS = KernelSettings(attention="tpu")


def main():
    mesh = make_mesh(MeshSettings(data=2, fsdp=2), topologies.get_topology_desc("v5e:2x2", "tpu").devices)

    def array(shape, dtype, *axes):
        return jax.ShapeDtypeStruct(
            shape, dtype, sharding=jax.NamedSharding(mesh, partition(mesh, shape, *axes))
        )

    def replicated(make):
        return jax.tree.map(lambda leaf: array(leaf.shape, leaf.dtype), jax.eval_shape(make))

    def rows(dtype, *shape):
        return array((4, *shape), dtype, "batch")

    def kernels_in(loss, trainable, frozen, batch):
        update = make_update(loss, OnPolicyStage(), lambda step: dict.fromkeys(trainable, 1e-4))
        state = jax.tree.map(
            lambda leaf: array(leaf.shape, leaf.dtype), jax.eval_shape(start_state, trainable)
        )
        key = replicated(lambda: jax.random.key(0))
        with jax.sharding.use_abstract_mesh(mesh.abstract_mesh):
            traced = update.trace(state, frozen, batch | {"weight": rows("float32")}, key)
        return sorted(set(re.findall(r"memfold_attention_[a-z_]*[a-z]", traced.lower().compile().as_text())))

    backbone = Backbone(
        {name: array(w.shape, "bfloat16", *w.axes) for name, w in outer_weights(CONFIG).items()},
        {name: array((30, *w.shape), "bfloat16", None, *w.axes) for name, w in layer_weights(CONFIG).items()},
        CONFIG,
        kernels=KERNELS,
    )
    adapter = replicated(lambda: init_adapter(CONFIG, LoraSettings(), jax.random.key(0)))
    sampled = {
        "soft": rows("bfloat16", 256, 576),
        "prompt": rows("int32", 256),
        "prompt_length": rows("int32"),
        "teacher": rows("int32", 512),
        "teacher_length": rows("int32"),
        "responses": rows("int32", 8, 5),
        "mask": rows("bool", 8, 5),
        "rewards": rows("float32", 8),
    }
    compressor = replicated(lambda: Compressor(576, rngs=nnx.Rngs(0), dtype="bfloat16", kernels=KERNELS))

    def folding_loss(trainable, frozen, batch, key):
        vectors = compress(with_arrays(frozen, trainable["compressor"]), batch["states"], batch["lengths"])
        return {"loss": vectors[:, :, 0].sum(axis=1, dtype="float32")}

    states = {"states": rows("float16", 1000, 576), "lengths": rows("int32")}
    on_policy = OnPolicy(OnPolicyStage(), 5, ())
    found = {
        "on_policy": kernels_in(on_policy.loss, {"adapter": adapter.factors}, (backbone, adapter), sampled),
        "compressor": kernels_in(folding_loss, {"compressor": arrays_of(compressor)}, compressor, states),
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()

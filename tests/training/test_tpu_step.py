from pathlib import Path

import pytest
from tests.tpu_compiler import compiler_report


@pytest.mark.tpu_compiler
def test_training_steps_compile_for_a_v5e_slice_through_our_kernel():
    found = compiler_report(Path(__file__).with_name("compile_step.py"))
    for step in ("on_policy", "compressor"):
        assert {"memfold_attention_forward", "memfold_attention_backward"} <= set(found[step])

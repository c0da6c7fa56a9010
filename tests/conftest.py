"""Settings that must be in place before JAX and the cloud libraries are imported."""

import os

os.environ.setdefault("JAX_PLATFORMS", "cpu")
os.environ.setdefault("JAX_NUM_CPU_DEVICES", "8")
os.environ["TPU_SKIP_MDS_QUERY"] = "1"
os.environ["NO_GCE_CHECK"] = "true"

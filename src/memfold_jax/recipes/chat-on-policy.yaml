# A few on-policy updates of the packaged model, on new requests for advice. `make quickstart` trains this.
extends: chat
init: builtin:chat
data: advice,train=16,test=24,seed=1
mix: []
evaluation: {measure: exact}
stages:
  scorer: null
  reader: null
  on_policy: {updates: 4, samples: 4, learning_rate: 1.0e-5}

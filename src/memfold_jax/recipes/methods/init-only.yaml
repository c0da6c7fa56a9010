stages: {on_policy: null}

stages: {writer: null}

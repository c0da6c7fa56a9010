stages: {reader: null}

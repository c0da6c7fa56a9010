# The untrained backbone reads the whole history.
extends: untrained
writer: {kind: direct}
reader: {reads: text}

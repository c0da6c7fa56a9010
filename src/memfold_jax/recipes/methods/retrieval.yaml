# The untrained backbone reads the messages that are closest to the question.
extends: untrained
writer: {kind: retrieval}
reader: {reads: text}

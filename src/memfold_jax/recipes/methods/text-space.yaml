# The adapter that has learned to write reads its memory as text, and trains on its own answers.
reader: {reads: text}
stages: {reconstruction: null, warmup: null, align: null, scorer: null, reasoning: null, reader: null}

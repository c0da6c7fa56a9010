# SmolLM2-135M on the real PersonaMem-32k, with no training: 4 personas chose the settings, and 8 test.
extends: locomo-smollm2-135m
data: personamem:data/personamem/questions_32k.csv
mix: []
split: {test_users: [], validation: 0.2, test: 0.4}
compressor: {vectors: 128, scorer_width: 0, order: time}
evaluation: {scoring: gain, controls: [shuffled], browse: 0}
inference_batch_size: 4
stages: {scorer: null, reader: null}

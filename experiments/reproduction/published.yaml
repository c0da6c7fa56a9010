# The paper's main table: accuracy in percent, as published. Null stands where it reports no valid output.
benchmarks: [personamem-32k, personamem-128k, prefeval, longmemeval]
models:
  qwen2.5-3b:
    full-text: [46.0, 21.9, 12.9, 26.6]
    xrag: [36.0, 55.8, 8.5, 10.2]
    autocompressor: [32.0, 30.5, null, null]
    memgen: [54.0, 66.1, 13.3, 3.8]
    grpo: [68.0, 58.4, 11.3, 26.0]
    opsd: [54.0, 29.6, 12.8, 26.2]
    memfold: [70.0, 88.4, 19.9, 32.4]
  qwen2.5-7b:
    full-text: [60.0, 24.0, 14.0, 25.4]
    xrag: [62.0, 64.9, 10.9, 12.2]
    autocompressor: [66.0, 30.7, null, 9.6]
    memgen: [76.0, 78.5, 14.1, 11.0]
    grpo: [70.0, 62.2, 14.1, 25.0]
    opsd: [64.0, 47.2, 13.2, 25.0]
    memfold: [88.0, 94.4, 14.1, 36.8]
  qwen3-4b:
    full-text: [56.0, 4.3, 13.6, 27.8]
    xrag: [66.0, 65.2, 2.8, 6.6]
    autocompressor: [58.0, 30.8, null, 14.2]
    memgen: [56.0, 65.7, 12.3, 10.4]
    grpo: [62.0, 65.7, 13.8, 27.4]
    opsd: [74.0, 39.5, 13.8, 26.0]
    memfold: [84.0, 89.4, 15.2, 38.6]

"""The work of `memfold ask builtin:chat` in transformers and PEFT, as a script.

It embeds the chat, reads it through four blocks, and writes the reply. It is spared the ranking and the
compressor, since it is handed the reader's input.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from peft import PeftConfig, PeftModel
from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer, GenerationConfig

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


@torch.inference_mode()
def main(adapter: str, history: str, embeddings: str, question: str) -> None:
    chat = Path(history).read_text()
    sentences = AutoTokenizer.from_pretrained(EMBEDDER)(
        [question, *chat.splitlines()], padding=True, return_tensors="pt"
    )
    AutoModel.from_pretrained(EMBEDDER)(**sentences)

    name = PeftConfig.from_pretrained(adapter).base_model_name_or_path
    tokenizer = AutoTokenizer.from_pretrained(name)
    base = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    blocks, base.model.layers = base.model.layers, base.model.layers[:4]
    base.model(
        **tokenizer(f"Question: {question}\n{chat}\nQuestion: {question}\nAnswer:", return_tensors="pt")
    )
    base.model.layers = blocks

    prompt = torch.from_numpy(np.load(embeddings))[None]
    decoding = GenerationConfig.from_pretrained(adapter)
    ids = PeftModel.from_pretrained(base, adapter).generate(inputs_embeds=prompt, generation_config=decoding)
    print(tokenizer.decode(ids[0], skip_special_tokens=True))


if __name__ == "__main__":
    main(*sys.argv[1:])

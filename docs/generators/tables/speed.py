"""Times on a CPU: beside the peers, alone, and as the work grows."""

from .formats import Table, read, source


def waits() -> Table:
    works = read("waits")["works"]
    labels = {
        "answers_32": "32 answers from memories",
        "answers_1": "Eight answers, one at a time",
        "ask": "`memfold ask` on two lines, from start to exit",
        "embedding": "Embedding a history",
        "embedding_40": "Embedding 40 sentences",
        "encoder_16": "The encoder, for 16 questions",
        "encoder_1": "The encoder, for one",
    }
    rows = []
    for name, label in labels.items():
        work = works[name]
        peer = "ONNX Runtime" if work["fastest_peer"].startswith("onnx") else "transformers"
        rows.append([label, f"{work['ours']:.2f}", peer, f"{work['peer']:.2f}", f"{work['ratio']:.2f}"])
    return Table(
        ["Work of `builtin:chat`", "Our seconds", "Fastest peer", "Its seconds", "Ratio"],
        rows,
        [source("waits")],
    )


def peers() -> Table:
    comparisons = [  # The file, the key of the peer's time, the work and the peer.
        ("update", "peer_shared", "On-policy update", "PyTorch with PEFT, reading the prompt once"),
        ("grpo_tunix", "peer", "Text-only GRPO update, 4 samples", "Tunix"),
        ("grpo", "peer", "The same, 8 samples", "TRL"),
        ("reader", "peer", "Supervised update", "TRL, with packing"),
        ("writer", "peer_with_cache", "32 memories of one history", "transformers, reusing its cache"),
    ]
    rows = []
    for name, key, work, peer in comparisons:
        ours, theirs = read(name)["ours"], read(name)[key]
        rows.append([work, f"{ours:.1f}", peer, f"{theirs:.1f}", f"{theirs / ours:.2f}"])
    header = ["Work, in float32", "Our seconds", "Peer", "Its seconds", "Ratio"]
    return Table(header, rows, [source(name) for name, *_ in comparisons])


def decoding() -> Table:
    native = read("decode")
    runs = {"float32": native, "bfloat16": native["bfloat16"]}
    rows = [
        [
            label,
            str(run["rows"]),
            f"{run['ours']:.1f}",
            f"{run['ratio_llama_cpp']:.2f}",
            f"{run['ratio']:.2f}",
        ]
        for label, one_row in runs.items()
        for run in (one_row, one_row["rows_8"])
    ]
    header = ["Greedy decoding", "Rows", f"Our {native['unit']}", "Ratio to llama.cpp", "To transformers"]
    return Table(header, rows, [source("decode")])


def costs() -> Table:
    update, works = read("update"), read("waits")["works"]
    export = works["export"]
    peaks = f"{update['ours_peak_gib']:.1f} GiB; PyTorch has {update['peer_shared_peak_gib']:.1f}"
    rows = [
        ["An update's useful work, as a share of the peak rate", f"{update['share_of_product_rate']:.0%}"],
        ["Its peak memory", peaks],
        ["Its compilation", f"{update['compile_seconds']:.0f} s"],
        ["`memfold --help`", f"{works['ask']['help']:.2f} s"],
        [
            "The first `memfold ask`, with nothing cached but the download",
            f"{works['ask']['first']['ours']:.0f} s",
        ],
        *(
            [
                f"`memfold read` on {run['chats']:,} chats, of {run['bytes'] / 1e6:.0f} MB",
                f"{run['seconds']:.0f} s",
            ]
            for run in export["reading"].values()
        ),
        [
            "`ask --state` on the larger, against two lines",
            f"{export['saved']:.1f} s; {export['two_lines']:.1f} s",
        ],
        ["`remember` on a state, for one question", f"{works['remember_1']['ours']:.2f} s"],
        ["A store's `ingest`", f"{works['ingest_200']['bytes_per_second'] / 1e3:.0f} kB a second"],
    ]
    return Table(["Cost", "Figure"], rows, [source("update"), source("waits")])


def growth() -> Table:
    rows = [
        [work, " and ".join(f"{size:,}" for size in case["sizes"]), f"{case['ratio']:.1f}"]
        for work, case in read("growth")["cases"].items()
    ]
    return Table(["Work, and what grows", "Sizes", "Ratio of processor times"], rows, [source("growth")])

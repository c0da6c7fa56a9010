"""The learned compressor, and the notes that it reads."""

from .formats import Record, Source, Table, difference, point, read, score, source


def locomo() -> Table:
    results = read("compression")
    arms = {
        "k64": "64 vectors",
        "k16": "16 vectors",
        "text16": "16 tokens of text, chosen by the same scorer",
        "perceiver16": "16 vectors from the plain Perceiver",
    }
    rows = []
    for name, label in arms.items():
        run = results[name]
        shuffled = run["locomo_f1"].get("shuffled")
        minutes = f"{run['seconds_of_updates'] / 60:.0f}"
        if whole := run["seconds_from_nothing"]:
            minutes += f"; {whole / 60:.0f} for the whole run"
        rows.append([label, score(run["locomo_f1"]["matched"]), point(shuffled) if shuffled else "", minutes])
    controls = {"text": "The whole notes as text", "cut_text": "Their best lines, cut to 64 tokens"}
    rows += [[label, score(results["k64"]["locomo_f1"][name]), "", ""] for name, label in controls.items()]
    header = [f"The reader gets; {results['k64']['n']} questions", "F1", "Shuffled", "Minutes of updates"]
    return Table(header, rows, _sources(results, *arms))


def vectors_minus_text() -> Table:
    results = read("compression")
    pooled = results["vectors_minus_text"]
    names = {"locomo": "LoCoMo", "longmemeval": "LongMemEval", "squad2": "SQuAD 2.0"}
    sets = {label: pooled["sets"][name] for name, label in names.items()} | {"Pooled": pooled}
    rows = [
        [label, f"{one['n']:,}", f"{one['vectors']:.3f}", f"{one['text']:.3f}", difference(one)]
        for label, one in sets.items()
    ]
    header = ["K = 16", "Questions", "Vectors", "Text", "Vectors minus text"]
    return Table(header, rows, _sources(results, "vectors_minus_text"))


def depths() -> Table:
    results = read("compression")
    found = results["depths"]
    rows = []
    for depth, run in found.items():
        if depth.isdigit():
            flops = [f"{run['flops'][part]:.1f}" for part in ("encoder", "reader", "total")]
            rows.append([f"{depth} blocks", score(run["locomo_f1"]["matched"]), *flops])
    as_text = f"{found['flops_of_notes_as_text']['total']:.1f}"
    rows.append(["None; the notes as text", point(results["k64"]["locomo_f1"]["text"]), "", as_text, as_text])
    header = ["Encoder, K = 16", "F1", "Its GFLOPs", "The reader's", "In all"]
    return Table(header, rows, _sources(results, "depths"))


def longmemeval() -> Table:
    results = read("compression")
    found = results["longmemeval"]
    parts = {"All": found, "Users whose questions we had not read": found["unread_users"]}
    parts |= {f"`{kind}`": part for kind, part in found["kinds"].items()}
    rows = [
        [label, str(part["n"]), score(part["word_recall"]["matched"]), point(part["word_recall"]["shuffled"])]
        for label, part in parts.items()
    ]
    return Table(["K = 64", "Questions", "Word recall", "Shuffled"], rows, _sources(results, "longmemeval"))


def what_is_kept() -> Table:
    results, implied = read("compression"), read("implied_notes")
    kinds = {
        "preferences": "iKAT: personal facts that a request needs are in the notes",
        "changes": "Lives: a changed fact's latest value is in notes of 128 tokens",
    }
    rows = [
        [label, str(implied[kind]["n"]), score(implied[kind]["found"]), point(implied[kind]["without_cues"])]
        for kind, label in kinds.items()
    ]
    evidence = read("notes")["test"]["512"]
    label = "LoCoMo: a question's evidence is in the notes"
    rows.append([label, str(evidence["n"]), score(evidence["mean_over_questions"]), ""])
    for name in ("k16", "k64"):
        kept = results[name]["negations"]
        label = f"LoCoMo, K = {name[1:]}: a kept word has its negation"
        rows.append([label, str(kept["kept_words"]), score(kept), ""])
    sources = [source("implied_notes"), source("notes"), *_sources(results, "k16", "k64")]
    return Table(["", "Cases", "Share", "Without the cues"], rows, sources)


def _sources(results: Record, *parts: str) -> list[Source]:
    return [source("compression", results[part]) for part in parts]

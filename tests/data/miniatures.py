"""Made-up data in the layout of each benchmark. Every label and hidden annotation depends on `secret`."""

import csv
import json

_ODD = [None, True, -1, 1.5, 10**30, "", "b", "\ud800", [], [[]], [None], {}, {"a": []}, float("nan")]


def damaged(value, rng, rate=0.04):
    if rng.random() < rate:
        return rng.choice(_ODD)
    if isinstance(value, dict):
        return {key: damaged(item, rng, rate) for key, item in value.items()}
    return [damaged(item, rng, rate) for item in value] if isinstance(value, list) else value


def save(file, value):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, indent=1))


def chat(*texts, **extra):
    return [{"role": ("user", "assistant")[n % 2], "content": text, **extra} for n, text in enumerate(texts)]


def personamem(folder, secret, size="32k"):
    folder.mkdir(parents=True, exist_ok=True)
    history = [
        {"role": "system", "content": "A cyclist."},
        *chat("I like tea.", "Noted.", f"Later: {secret}"),
    ]
    (folder / f"shared_contexts_{size}.jsonl").write_text(
        "\n".join(json.dumps({f"c{n}": history}) for n in range(3))
    )
    rows = [
        {
            "persona_id": n,
            "question_id": f"q{n}",
            "question_type": f"kind {secret}",
            "topic": secret,
            "user_question_or_message": "What do I drink?",
            "correct_answer": "(a)" if len(secret) % 2 else "(b)",
            "all_options": json.dumps(["(a) tea", "(b) gin", "(c) milk", "(d) soda"]),
            "shared_context_id": f"c{n}",
            "end_index_in_shared_context": -1,
        }
        for n in range(3)
    ]
    with (folder / f"questions_{size}.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def prefeval(folder, secret):
    root = folder / "benchmark_dataset"
    picking = {
        "query": "A snack?",
        "assistant_options": "1. Figs 2. Ham",
        "user_selection": "The first.",
        "assistant_acknowledgment": "Figs it is.",
    }
    talk = {str(n): {"user": f"Remark {n}.", "assistant": f"Reply {n}."} for n in (10, 2, 0)}
    forms = {
        "explicit_preference": {"preference": "I eat no meat."},
        "implicit_preference/choice-based": {
            "conversation": picking,
            "aligned_op": secret,
            "options": [secret],
        },
        "implicit_preference/persona-driven": {"conversation": talk, "persona": secret, "fix": secret},
        "mcq_options": {"classification_task_options": ["Lentil soup", "Beef stew", "Pork pie", "Lamb chop"]},
    }
    for name, fields in forms.items():
        for topic in ("diet", "diet copy", "travel", "shops"):
            common = {"preference": f"No meat, {secret}", "explanation": secret}
            items = [common | fields | {"question": f"What shall I cook on day {n}?"} for n in range(4)]
            save(root / name / f"{topic}.json", items)
    save(root / "filtered_inter_turns.json", [{"conversation": chat(f"Aside {n}?", "So.")} for n in range(3)])


def locomo(folder, secret):
    def turn(name, speaker, text, **extra):
        return {"speaker": speaker, "dia_id": f"{secret}{name}", "text": text, **extra}

    conversation = {
        "speaker_a": "Ana",
        "speaker_b": "Bo",
        "session_10": [turn("D10:1", "Ana", "I sold the kayak.")],
        "session_10_date_time": "9:00 am on 2 June, 2023",
        "session_2": [
            turn("D2:1", "Ana", "I bought a kayak."),
            turn("D2:2", "Bo", "Look!", blip_caption="a photo of a lake", img_url=[secret], query=secret),
        ],
        "session_2_date_time": "1:56 pm on 8 May, 2023",
        "session_11_date_time": "never",
    }
    qa = [
        {"question": "When?", "answer": 2000 + len(secret), "evidence": [f"{secret}D2:1"], "category": 2},
        {
            "question": "What?",
            "answer": secret,
            "evidence": [f"{secret}D10:1; {secret}D2:2", "D"],
            "category": 1,
        },
        {"question": "What did Bo sell?", "adversarial_answer": "a kayak", "evidence": [], "category": 5},
    ]
    notes = dict.fromkeys(("observation", "session_summary", "event_summary"), secret)
    samples = [{"sample_id": f"conv-{n}", "conversation": conversation, "qa": qa, **notes} for n in range(3)]
    save(folder / "locomo10.json", samples)


def longmemeval(folder, secret):
    def item(name, evidence, kind="temporal-reasoning"):
        return {
            "question_id": name,
            "question_type": kind,
            "question": "How long did I run?",
            "answer": f"{secret} days",
            "question_date": "2023/05/30 (Tue) 08:00",
            "answer_session_ids": [f"answer_{secret}_{evidence}"],
            "haystack_session_ids": [f"answer_{secret}_{evidence}", f"filler_{secret}"],
            "haystack_dates": ["2023/05/30 (Tue) 23:40", "2023/05/01 (Mon) 09:00"],
            "haystack_sessions": [
                chat("I ran for ten days.", has_answer=bool(len(secret) % 2)),
                chat("Hi", "Hello"),
            ],
        }

    items = [item("a", 1), item("b", 2, "knowledge-update"), item("c_abs", 3), item("c", 1), item("d", 4)]
    save(folder / "longmemeval_oracle.json", items)


def personabench(folder, secret):
    def segment(kind, number, time, entries, **extra):
        return {"session": secret, "time": time, "segment_id": f"{secret}{number}", kind: entries, **extra}

    for number, name in enumerate(("Ana", "Cy", "Di")):
        root = folder / f"community_{number}"
        said = [{"role": name, "content": "I moved to Oslo."}, {"role": "Bo", "content": "Nice."}]
        talk = segment("conversation", 1, "2024/Oct/14/01:14 PM", said, target_name="Bo")
        product = {"title": "Skis", "description": "Long.", "brand": "Acme", "categories": ["Sport"]}
        documents = {
            "conversation": [{"Target_name": "Bo", "Conversations": [talk]}],
            "user_ai_interaction": [
                segment("user_ai_interaction", 2, "2024/Oct/14/12:30 AM", chat("Hi", "Yo"))
            ],
            "purchase_history": [segment("purchase_history", 3, "2024/Feb/20/08:17 PM", [product])],
        }
        for kind, data in documents.items():
            save(root / "private_data/noise_0.0" / f"{kind}_data_all.json", [{"Name": name, "Data": data}])
        qa = [
            {"question": "Where do I live?", "answer": ["Oslo", {"Near": secret}], "outdated_value": secret},
            {"question": "How old am I?", "answer": len(secret), "outdated_value": None},
            {"question": "Am I A or B?", "answer": "A", "type": "Subjective"},
        ]
        qa = [{"q_id": f"{number}{n}", "type": "Social", "difficulty": secret} | q for n, q in enumerate(qa)]
        people = [{"Name": person, "Eval_Info": {"qa": qa}} for person in ("Bo", name)]
        save(root / "eval_info/eval_info_all.json", people)
        sources = {"Oslo": [f"{secret}1", f"{secret}3"], "oslo": [f"{secret}2"]}
        save(
            root / "eval_info/qa_gt_context_all_noise_0.0.json",
            [{"q_id": f"{number}0", "segment_id": sources}],
        )


def perma(folder, secret):
    notes = dict.fromkeys(("task_description", "task_goal", "preferences", "description"), secret)
    for user in ("user1", "user2", "user3"):
        days = {"first": "2023-01-15 Morning", "second": "2023-02-01 Evening", "third": "2023-03-01 Morning"}
        timeline = [{"task_id": name, "date": date, **notes} for name, date in days.items()]
        dialogs = [
            {
                "task_id": name,
                "date": f"1999 {secret}",
                "conversation": chat(f"My {name} wish.", "Done."),
                **notes,
            }
            for name in reversed(days)
        ]
        save(folder / "tasks" / user / "interleaved_timeline.json", timeline)
        save(folder / "tasks" / user / "raw_dialogues_c.json", [{"topic": secret, "dialogs": dialogs}])
        for stage in (1, 2, 3):
            question = {
                "task_id": "SD-Alarm-task-1",
                "question": "Set my alarm.",
                "question_date": "2023-02-01",
                "task_type": stage,
                "options": "A: Six.\nB: Seven, either\nA: softly or\nE: loudly.\nC: Never.",
                "gold_label": "BC"[len(secret) % 2 == 0],
            }
            save(
                folder / "evaluation" / user / f"meta/overall/SD-Alarm-task-1_{stage}.json", question | notes
            )


WRITERS = {
    write.__name__: write for write in (personamem, prefeval, locomo, longmemeval, personabench, perma)
}


def miniature(name, folder, secret="XYZZY"):
    """Writes the files of a format, given with any options, and returns the name of the data set."""
    WRITERS[name.partition(",")[0]](folder, secret)
    return f"{name}:{folder}"

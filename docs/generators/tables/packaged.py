"""The model inside the package."""

from .formats import Table, difference, point, read, score, source


def recall() -> Table:
    results = read("chats")
    alone, buried, lives, pairs = (results[name] for name in ("alone", "buried", "lives", "pairs"))
    backbone = alone["against_backbone_on_the_chat_all"]["backbone"]
    rows = [
        [
            "An everyday chat",
            str(alone["n"]),
            score(alone["conditions"]["matched"]),
            f"{point(alone['conditions']['shuffled'])} shuffled; {point(backbone)} by the backbone on text",
        ],
        ["The same among 40 other chats", str(buried["n"]), score(buried["conditions"]["matched"]), ""],
        ["Dated lives", str(lives["n"]), score(lives["matched"]), f"{point(lives['shuffled'])} shuffled"],
        ["Pairs of histories, with both answers right", str(pairs["n"]), score(pairs["both"]), ""],
    ]
    return Table(["History", "Cases", "Accuracy", "Control"], rows, [source("chats")])


def advice() -> Table:
    results = read("prefeval_advice")
    arms = {
        "soft_memory": "`builtin:chat`",
        "anothers_memory": "The same, with another person's memory",
        "backbone_on_text": "The untouched backbone, given the preference as text",
    }
    rows = [
        [
            label,
            point(results["concrete"][arm]),
            score(results["concrete_and_follows"][arm]),
            difference(results["soft_memory_minus"].get(arm)),
        ]
        for arm, label in arms.items()
    ]
    header = [f"{results['n']} requests", "Concrete", "And follows the preference", "Our lead"]
    return Table(header, rows, [source("prefeval_advice")])

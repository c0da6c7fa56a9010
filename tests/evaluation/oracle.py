"""Made-up users, and a reader that is right exactly when it holds the user's own history."""

import re

from memfold_jax.data import Dataset, Example, Message

OPTIONS = ("tea", "gin", "a very long drink")


def drinkers(users=8, prefix=""):
    """Each user is asked two questions. The longest option answers the first, and no rule the second."""
    examples = []
    for user in range(users):
        history = (Message("user", f"{prefix}I am @{user}@."),)
        for kind, gold in (("easy", 2), ("varied", user % 3)):
            question, name = f"{prefix}What does #{user}# drink, {kind}?", f"user{user}"
            examples.append(
                Example(f"{name}{kind}", name, name, history, question, OPTIONS[gold], OPTIONS, gold, kind)
            )
    return Dataset("jsonl", tuple(examples), {})


def oracle(prompt, memory):
    user = int(re.search(r"#(\d+)#", prompt)[1])
    if f"@{user}@" not in (memory or prompt):
        return "?"
    return re.search(rf"(\(.\)) {OPTIONS[2 if 'easy?' in prompt else user % 3]}", prompt)[1]

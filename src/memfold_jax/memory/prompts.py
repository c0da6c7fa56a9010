"""What each role is told. A recipe can override every piece, since an adapter is tied to its wording."""

import string
from collections.abc import Sequence

from pydantic import ValidationInfo, field_validator

from memfold_jax.backbone.tokenizer import Turn
from memfold_jax.errors import InputError
from memfold_jax.settings import Settings


class Prompts(Settings):
    """Holds templates with `{fields}`. A replacement must use the same fields as the default.

    A person's text is only ever a value, never part of a template.

    Attributes:
      writer_system: The system turn of the `llm` writer.
      writer: The writer's request. With the history before the question, all questions on it share one read.
      reader_system: The reader's system turn.
      reader_choice: The reader's request for a question whose options are shown.
      reader_open: The reader's request for an open answer.
      answer_lead: Words such as `Answer:` that begin the assistant's turn before an open answer, which then
        starts with a space. A word has other tokens without one, so a small model could not simply copy it
        from the memory.
      teacher_system: The teacher's system turn. The four `teacher_` prompts serve `reader.place=first`.
      teacher_question: The teacher's first request, to which the memory stands as the assistant's reply.
      teacher_choice: The teacher's last request, for a question whose options are shown.
      teacher_open: The teacher's last request, for an open answer.
      full_text_choice: The request of a baseline that reads messages as text, for a question whose options
        are shown. With the history first, all questions on it share one read.
      full_text_open: The same request, for an open answer.
      notes: What stands before the question, for a reader of both vectors and text.
      hint: What follows the question for the teacher of OPSD and SDPO, which is told a correct reply.
      field: The question of the stage `fields`.
      reconstruction: The plain text that follows the vectors in the stage `reconstruction`.
      reasoning: The request for a trace in the stage `reasoning`.
      reasoning_system: The system turn under which the backbone writes that trace from the memory's text.
    """

    writer_system: str = (
        "Note what the history says that bears on the current question, as one brief JSON object with the "
        'keys "evidence", "temporal_relations" and "derived_facts", each a list of strings. Use only the '
        "history. Keep names, states, changes, their order and the links between facts. Do not answer the "
        "question or guess at options. Give at most 8, 4 and 4 items of up to 160 characters, and at most "
        "1,200 tokens in all."
    )
    writer: str = "HISTORY:\n{history}\n\nCURRENT QUESTION:\n{question}"
    reader_system: str = "A soft memory of this user precedes this chat. It is your only evidence."
    reader_choice: str = (
        "QUESTION:\n{question}\n\nOPTIONS:\n{options}\n\nReply with the label of one option, such as (a)."
    )
    reader_open: str = "QUESTION:\n{question}\n\nGive a short, complete answer."
    answer_lead: str = ""
    teacher_system: str = "Answer the user's question from your memory of them alone."
    teacher_question: str = "{question}"
    teacher_choice: str = "Reply with the label of one option, such as (a).\n\nOPTIONS:\n{options}"
    teacher_open: str = "Now give a short, complete answer to my question."
    full_text_choice: str = (
        "HISTORY:\n{history}\n\nQUESTION:\n{question}\n\nOPTIONS:\n{options}\n\n"
        "Reply with the label of one option, such as (a)."
    )
    full_text_open: str = "HISTORY:\n{history}\n\nQUESTION:\n{question}\n\nGive a short, complete answer."
    notes: str = (
        "NOTES:\n{memory}\n\nUse both your memory and these notes. Where they conflict, go by the date.\n\n"
    )
    hint: str = "\n\nA correct reply is: {reply}"
    field: str = 'What is the {field} of the record whose {cue} is "{value}"?'
    reconstruction: str = "{question}\n\nDo not answer. Write out the memory as JSON:\n"
    reasoning: str = (
        "QUESTION:\n{question}{options}\n\nReason in two to four short steps from what you remember of this "
        "user, then end with a line that starts with 'Final answer:'."
    )
    reasoning_system: str = "This is your memory of the user:\n{memory}"

    @field_validator("*")
    @classmethod
    def _has_its_fields(cls, template: str, info: ValidationInfo) -> str:
        expected = _fields(cls.model_fields[str(info.field_name)].default)
        if _fields(template) != expected:
            names = ", ".join(f"{{{name}}}" for name in sorted(expected)) or "no fields"
            raise ValueError(f"this prompt must use exactly {names}; write a literal brace twice")
        return template

    def for_writer(self, history: str, question: str) -> list[Turn]:
        request = self.writer.format(history=history, question=question)
        return [("system", self.writer_system.format()), ("user", request)]

    def for_reader(self, question: str, options: Sequence[str], memory: str | None = None) -> list[Turn]:
        template = self.reader_choice if options else self.reader_open
        request = "" if memory is None else self.notes.format(memory=memory)
        request += template.format(question=question, options=_listed(options))
        return [("system", self.reader_system.format()), ("user", request)]

    def for_teacher(self, question: str, options: Sequence[str], memory: str) -> list[Turn]:
        request = (self.teacher_choice if options else self.teacher_open).format(options=_listed(options))
        system = self.teacher_system.format()
        asked = self.teacher_question.format(question=question)
        return [("system", system), ("user", asked), ("assistant", memory), ("user", request)]

    def for_full_text(self, history: str, question: str, options: Sequence[str]) -> list[Turn]:
        template = self.full_text_choice if options else self.full_text_open
        return [("user", template.format(history=history, question=question, options=_listed(options)))]

    def open_reply(self, answer: str) -> str:
        """Returns an open answer as the assistant would write it, after the lead."""
        return f" {answer}" if self.answer_lead else answer

    def for_reasoning(self, question: str, options: Sequence[str], memory: str | None) -> list[Turn]:
        """Returns the chat that writes a trace from memory text or, with none, learns it from vectors."""
        system = self.reader_system if memory is None else self.reasoning_system
        shown = f"\n\nOPTIONS:\n{_listed(options)}" if options else ""
        request = self.reasoning.format(question=question, options=shown)
        return [("system", system.format(memory=memory)), ("user", request)]


def option_label(index: int) -> str:
    if index >= len(string.ascii_lowercase):
        raise InputError("A question has more than 26 options. Use fewer, or set reader.answer=text.")
    return f"({string.ascii_lowercase[index]})"


def _listed(options: Sequence[str]) -> str:
    return "\n".join(f"{option_label(index)} {text}" for index, text in enumerate(options))


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}

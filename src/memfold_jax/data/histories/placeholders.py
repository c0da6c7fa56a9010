"""The words that WhatsApp puts into a person's message: for a file, an edit or a deletion."""

import re
from collections import Counter

# Of "edited", "attached" and "deleted", in the languages in which it has the most users.
_EDITED = (
    "edit|bearbeitet|modifi|bewerkt|edyt|düzenlen|redig|muokat|upraven|sunting|измен|редаг|编辑|編輯|編集|수정|편집"
    "|تعديل|נערכה|एडिट"
)
_ATTACHED = (
    "attached|angehängt|anhang|adjunto|joint|anex|allegato|bijge|bijlage|załącz|ekli|lampir|добавлен|прикрепл"
    "|附件|附加|添付|첨부|مرفق|מצורף"
)
_DELETED = (
    "this message was deleted|you deleted this message|diese nachricht wurde gelöscht"
    "|du hast diese nachricht gelöscht|se eliminó este mensaje|este mensaje fue eliminado"
    "|eliminaste este mensaje|ce message a été supprimé|vous avez supprimé ce message|mensagem apagada"
    "|(?:esta|essa) mensagem foi apagada|você apagou (?:esta|essa) mensagem"
    "|questo messaggio è stato eliminato|hai eliminato questo messaggio|dit bericht is verwijderd"
    "|bu mesaj silindi|pesan ini (?:telah )?dihapus|данное сообщение удалено|вы удалили данное сообщение"
    "|تم حذف هذه الرسالة|[此这這].?[消讯訊]息已[删刪]除|このメッセージは削除されました|삭제된 메시지입니다"
)
_WHOLE_LINE = re.compile(
    r"[\u200e\u200f]*(?:<(?=[^<>]*[^!-~])[^\W\d][^<>=/]{1,60}>"  # As in "<Media omitted>", but not "<div>".
    rf"|.+\.\w{{2,5}} \([^()]*(?:{_ATTACHED})[^()]*\)|[A-Z]{{3}}-\d{{8}}-WA\d+\.\w* \([^()]+\)"
    rf"|(?:{_DELETED})[.\u3002]?|missed (?:group )?(?:voice|video) call|waiting for this message"
    r"|live location shared|(?-i:null))"
    r"|.+\.\w{2,5} \u2022 \u200e\d+ \w+"  # A document's name, and how many pages it has.
    r"|\u200e.*",  # On an iPhone, a left-to-right mark comes before the words that are WhatsApp's.
    re.IGNORECASE,
)
_AT_THE_END = re.compile(
    rf"[\u200e\u200f]?<[^<>\n]{{0,40}}(?:{_EDITED})[^<>\n]{{0,40}}>\Z"
    r"|\u200e(?:<[^<>\n]{1,300}>|\w+ (?:omitted|weggelassen|omitid[oa]|absente?|ocultad[oa]|omess[oa]))\Z",
    re.IGNORECASE,
)


def without_placeholders(text: str, skipped: Counter[str]) -> str:
    """Keeps a file's caption, and an edited message. One that is left empty is counted as such later."""
    own = _AT_THE_END.sub("", text).strip()
    first_line, _, rest = own.partition("\n")
    if _WHOLE_LINE.fullmatch(first_line.strip()):
        own = rest.strip()
    if own and own != text:
        skipped["messenger's mark of an edit or a file"] += 1
    return own

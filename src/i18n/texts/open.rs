//! Opening a link or a code by hand.

use super::Text;

pub struct OpenTexts {
    pub name: Text,
    pub about: Text,
    pub field: Text,
    pub open: Text,
    pub nothing_found: Text,
}

pub const EN: OpenTexts = OpenTexts {
    name: "Open a link",
    about: "Paste a link or a backup, even with a chat's words around it. Or type a room's code, such as ABCD-2345.",
    field: "Link or code",
    open: "Open",
    nothing_found: "There is no link, code or backup of this game in that.",
};

pub const KO: OpenTexts = OpenTexts {
    name: "링크 열기",
    about: "링크나 백업을 붙여 넣으세요. 대화 내용이 섞여 있어도 괜찮아요. ABCD-2345 같은 방 코드도 돼요.",
    field: "링크나 코드",
    open: "열기",
    nothing_found: "이 게임의 링크나 코드, 백업이 들어 있지 않아요.",
};

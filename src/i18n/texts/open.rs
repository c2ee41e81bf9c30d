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

pub const JA: OpenTexts = OpenTexts {
    name: "リンクを開く",
    about: "リンクやバックアップを貼り付けてください。トークの文が混ざっていても大丈夫です。ABCD-2345のようなコードも使えます。",
    field: "リンクまたはコード",
    open: "開く",
    nothing_found: "このゲームのリンク、コード、バックアップが見つかりません。",
};

pub const ZH: OpenTexts = OpenTexts {
    name: "開啟連結",
    about: "貼上連結或備份，夾雜聊天內容也沒關係。也可以輸入 ABCD-2345 這樣的房間代碼。",
    field: "連結或代碼",
    open: "開啟",
    nothing_found: "裡面沒有本遊戲的連結、代碼或備份。",
};

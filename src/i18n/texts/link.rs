//! Links that do not open.

use super::Text;

pub struct LinkTexts {
    pub other_version: Text,
    pub broken_title: Text,
    pub damaged: Text,
    pub too_long: Text,
}

pub const EN: LinkTexts = LinkTexts {
    other_version: "This needs another version of the game. Both of you should reload and update.",
    broken_title: "This link does not open",
    damaged: "The link is cut off or altered. Ask for it again, and copy all of it.",
    too_long: "The link is too long to be one of this game's.",
};

pub const KO: LinkTexts = LinkTexts {
    other_version: "게임 버전이 달라요. 둘 다 새로 고침해서 업데이트해 주세요.",
    broken_title: "열 수 없는 링크예요",
    damaged: "링크가 잘렸거나 바뀌었어요. 다시 받아서 끝까지 복사해 주세요.",
    too_long: "이 게임의 링크라기에는 너무 길어요.",
};

pub const JA: LinkTexts = LinkTexts {
    other_version: "ゲームのバージョンがちがいます。ふたりとも再読み込みして更新してください。",
    broken_title: "このリンクは開けません",
    damaged: "リンクが途切れているか、変わっています。送り直してもらい、最後までコピーしてください。",
    too_long: "このゲームのリンクにしては長すぎます。",
};

pub const ZH: LinkTexts = LinkTexts {
    other_version: "遊戲版本不同，請雙方都重新載入更新。",
    broken_title: "這個連結打不開",
    damaged: "連結被截斷或改過了。請對方重傳，並完整複製。",
    too_long: "連結太長，不是本遊戲的連結。",
};

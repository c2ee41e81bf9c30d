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

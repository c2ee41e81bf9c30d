//! The page of all else.

use super::Text;

pub struct MoreTexts {
    pub name: Text,
}

pub const EN: MoreTexts = MoreTexts { name: "More" };

pub const KO: MoreTexts = MoreTexts { name: "더 보기" };

pub const JA: MoreTexts = MoreTexts { name: "その他" };

pub const ZH: MoreTexts = MoreTexts { name: "更多" };

//! The page of all else.

use super::Text;

pub struct MoreTexts {
    pub name: Text,
}

pub const EN: MoreTexts = MoreTexts { name: "More" };

pub const KO: MoreTexts = MoreTexts { name: "더 보기" };

//! The Dodger.

use super::Text;
use crate::i18n::Template;

pub struct DodgerTexts {
    pub is_perfect: Template<1>,
    pub estimates: Text,
    pub hiding_places: Template<1>,
    pub one_that_fits: Text,
    pub perfect_game: Text,
    pub is_absent: Text,
}

pub const EN: DodgerTexts = DodgerTexts {
    is_perfect: Template::new("Nobody can strike him out in fewer than {0} pitches."),
    estimates: "Under these rules he only estimates the hardest score.",
    hiding_places: Template::new("He has {0| number| numbers} left to hide behind."),
    one_that_fits: "One that fits",
    perfect_game: "A perfect game",
    is_absent: "He could not be downloaded. Your guess waits for him, so reload to try again.",
};

pub const KO: DodgerTexts = DodgerTexts {
    is_perfect: Template::new("누구도 {0}구보다 빨리 잡을 수 없어요."),
    estimates: "이 규칙에서는 까다로운 판정을 어림으로 골라요.",
    hiding_places: Template::new("숨을 수 있는 숫자가 {0}개 남았어요."),
    one_that_fits: "모든 줄에 맞는 숫자",
    perfect_game: "퍼펙트게임",
    is_absent: "상대를 내려받지 못했어요. 던진 공은 그대로 있으니 새로고침해 보세요.",
};

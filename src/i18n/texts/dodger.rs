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
    is_perfect: Template::new("Nobody can catch him in fewer than {0} pitches."),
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

pub const JA: DodgerTexts = DodgerTexts {
    is_perfect: Template::new("だれも{0}球より早くは当てられません。"),
    estimates: "このルールでは、厄介な判定を見当で選びます。",
    hiding_places: Template::new("隠れられる数は、あと{0}通り。"),
    one_that_fits: "全行に合う数",
    perfect_game: "完全試合",
    is_absent: "相手を読み込めませんでした。投げた球は残っているので、再読み込みしてください。",
};

pub const ZH: DodgerTexts = DodgerTexts {
    is_perfect: Template::new("再厲害也要{0}球才抓得到他。"),
    estimates: "在這個規則下，他只能估計哪個判定最難纏。",
    hiding_places: Template::new("他還有{0}個數可以躲。"),
    one_that_fits: "符合的數之一",
    perfect_game: "完全比賽",
    is_absent: "對手下載失敗。你投的球還留著，請重新載入。",
};

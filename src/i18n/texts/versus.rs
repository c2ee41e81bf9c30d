//! Games of two players, wherever they sit.

use super::Text;
use crate::i18n::Template;

pub struct VersusTexts {
    pub race: Text,
    pub duel: Text,
    pub about_race: Text,
    pub about_duel: Text,
    pub start_over: Text,
    pub ask_start_over_duel: Text,
    pub player: Template<1>,
    pub friend: Text,
    pub opponent: Text,
    pub your_name: Text,
    pub reset_series: Text,
}

pub const EN: VersusTexts = VersusTexts {
    race: "Race",
    duel: "Duel",
    about_race: "One secret. The first to find it wins.",
    about_duel: "Each keeps a secret and hunts the other's. If the starter finds it, the other gets one last guess.",
    start_over: "Start over",
    ask_start_over_duel: "Choose both secrets again?",
    player: Template::new("Player {0}"),
    friend: "Friend",
    opponent: "Opponent",
    your_name: "Your name",
    reset_series: "Reset the score",
};

pub const KO: VersusTexts = VersusTexts {
    race: "먼저 맞히기",
    duel: "서로 맞히기",
    about_race: "같은 숫자를 먼저 맞히는 사람이 이겨요.",
    about_duel: "숫자를 하나씩 정하고 번갈아 맞혀요. 먼저 시작한 쪽이 맞히면 상대에게 마지막 기회가 있어요.",
    start_over: "처음부터",
    ask_start_over_duel: "숫자를 처음부터 다시 정할까요?",
    player: Template::new("플레이어 {0}"),
    friend: "친구",
    opponent: "상대",
    your_name: "내 이름",
    reset_series: "전적 지우기",
};

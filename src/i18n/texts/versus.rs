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

pub const JA: VersusTexts = VersusTexts {
    race: "早当て",
    duel: "当てあい",
    about_race: "同じ数を、先に当てた人の勝ちです。",
    about_duel: "お互いに数を決めて、交互に当てあいます。先攻が当てたら、後攻にも最後の1球があります。",
    start_over: "最初から",
    ask_start_over_duel: "ふたりとも数を決め直しますか？",
    player: Template::new("プレイヤー{0}"),
    friend: "友だち",
    opponent: "相手",
    your_name: "あなたの名前",
    reset_series: "成績をリセット",
};

pub const ZH: VersusTexts = VersusTexts {
    race: "搶答",
    duel: "互猜",
    about_race: "同一個答案，先猜中的贏。",
    about_duel: "各藏一個數，輪流猜對方的。先攻猜中時，後攻還有最後一次機會。",
    start_over: "重新開始",
    ask_start_over_duel: "雙方都要重新出題嗎？",
    player: Template::new("玩家{0}"),
    friend: "朋友",
    opponent: "對手",
    your_name: "你的名字",
    reset_series: "比數歸零",
};

//! The home screen.

use super::Text;
use crate::i18n::Template;

pub struct HomeTexts {
    pub tagline: Text,
    pub unfinished: Text,
    pub thrown_so_far: Template<1>,
    pub against: Template<1>,
    pub waiting_for_friend: Text,
    pub none_unfinished: Text,
    pub dismiss: Template<1>,
    pub dismissing_loses_nothing: Text,
    pub go_on: Text,
    pub quick_game: Text,
    pub terms: Template<2>,
    pub not_found_today: Text,
    pub rained_out: Text,
}

pub const EN: HomeTexts = HomeTexts {
    tagline: "Find the number that the batter hides",
    unfinished: "Under way",
    thrown_so_far: Template::new("{0| pitch| pitches} so far"),
    against: Template::new("Against {0}"),
    waiting_for_friend: "Waiting for your friend",
    none_unfinished: "No game is under way.",
    dismiss: Template::new("Put away {0}"),
    dismissing_loses_nothing: "Putting a game away is no loss. It is still there if you open it again.",
    go_on: "Continue",
    quick_game: "Quick game",
    terms: Template::new("{0} digits · {1} tries"),
    not_found_today: "Not today. A new one comes at midnight.",
    rained_out: "☂ Yesterday was a rain-out. Your streak goes on.",
};

pub const KO: HomeTexts = HomeTexts {
    tagline: "타자가 숨긴 숫자를 잡아라",
    unfinished: "하던 게임",
    thrown_so_far: Template::new("{0}구까지 던졌어요"),
    against: Template::new("상대: {0}"),
    waiting_for_friend: "친구를 기다리는 중",
    none_unfinished: "하던 게임이 없어요.",
    dismiss: Template::new("{0} 치우기"),
    dismissing_loses_nothing: "치워도 패배가 아니에요. 다시 열면 그대로 이어져요.",
    go_on: "이어 하기",
    quick_game: "바로 한 판",
    terms: Template::new("{0}자리 · 기회 {1}번"),
    not_found_today: "오늘은 놓쳤어요. 자정에 새 문제가 나와요.",
    rained_out: "☂ 어제는 우천 취소. 연속 기록은 이어져요.",
};

pub const JA: HomeTexts = HomeTexts {
    tagline: "バッターが隠した数を見破ろう",
    unfinished: "プレイ中のゲーム",
    thrown_so_far: Template::new("{0}球まで投げました"),
    against: Template::new("相手：{0}"),
    waiting_for_friend: "友だちを待っています",
    none_unfinished: "プレイ中のゲームはありません。",
    dismiss: Template::new("{0}を片づける"),
    dismissing_loses_nothing: "片づけても負けにはなりません。開けば続きから遊べます。",
    go_on: "つづきから",
    quick_game: "すぐ遊ぶ",
    terms: Template::new("{0}けた・{1}回まで"),
    not_found_today: "今日は残念。0時に次の問題が出ます。",
    rained_out: "☂ 昨日は雨天中止。連続記録は続いています。",
};

pub const ZH: HomeTexts = HomeTexts {
    tagline: "猜出打者藏起來的數字",
    unfinished: "進行中的遊戲",
    thrown_so_far: Template::new("已投{0}球"),
    against: Template::new("對手：{0}"),
    waiting_for_friend: "等待朋友中",
    none_unfinished: "沒有進行中的遊戲。",
    dismiss: Template::new("收起{0}"),
    dismissing_loses_nothing: "收起來不算輸，再打開就能接著玩。",
    go_on: "繼續",
    quick_game: "快速開局",
    terms: Template::new("{0}位數・{1}次機會"),
    not_found_today: "今天沒猜中，午夜會有新題目。",
    rained_out: "☂ 昨天因雨延賽，連勝沒有中斷。",
};

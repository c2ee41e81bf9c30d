//! The names of the rules, and what they allow.

use super::Text;
use crate::i18n::Template;

pub struct RulesTexts {
    pub rookie: Text,
    pub pro: Text,
    pub classic: Text,
    pub showdown: Text,
    pub custom: Text,
    pub all_differ: Template<1>,
    pub may_repeat: Template<1>,
    pub never_zero_first: Text,
    pub change_rules: Text,
    pub showdown_luck: Text,
    pub play_with_tries: Template<1>,
    pub solo: Text,
    pub hard_mode: Text,
    pub hard_about: Text,
    pub digit_count: Template<1>,
    pub hard_is_off: Text,
    pub pegs: Text,
}

pub const EN: RulesTexts = RulesTexts {
    rookie: "Rookie",
    pro: "Pro",
    classic: "Classic",
    showdown: "Showdown",
    custom: "Custom",
    all_differ: Template::new("The digits are {0}, and all different."),
    may_repeat: Template::new(
        "The digits are {0}, and may repeat. Each one in the secret counts once, and a right place counts first.",
    ),
    never_zero_first: "It never starts with 0.",
    change_rules: "change the rules",
    showdown_luck: "Three tries is mostly luck: perfect play wins about one game in ten.",
    play_with_tries: Template::new("Play {0} tries"),
    solo: "Solo",
    hard_mode: "Hard mode",
    hard_about: "Every guess must fit all the rows so far.",
    digit_count: Template::new("{0} digits"),
    hard_is_off: "Hard mode does not apply to this game.",
    pegs: "Colours",
};

pub const KO: RulesTexts = RulesTexts {
    rookie: "루키",
    pro: "프로",
    classic: "클래식",
    showdown: "한판 승부",
    custom: "내 규칙",
    all_differ: Template::new("{0} 중에서, 모두 서로 다른 숫자예요."),
    may_repeat: Template::new(
        "{0} 중에서, 같은 숫자가 또 나올 수 있어요. 정답의 숫자 하나는 한 번만, 자리가 맞은 것부터 세요.",
    ),
    never_zero_first: "첫 자리는 0이 아니에요.",
    change_rules: "규칙 바꾸기",
    showdown_luck: "기회 3번은 거의 운이에요. 완벽하게 해도 열 판에 한 판꼴로 맞혀요.",
    play_with_tries: Template::new("기회 {0}번"),
    solo: "혼자 하기",
    hard_mode: "하드 모드",
    hard_about: "지금까지 나온 모든 줄에 맞는 숫자만 던질 수 있어요.",
    digit_count: Template::new("{0}자리"),
    hard_is_off: "이 게임에는 하드 모드가 적용되지 않아요.",
    pegs: "색깔 암호",
};

pub const JA: RulesTexts = RulesTexts {
    rookie: "ルーキー",
    pro: "プロ",
    classic: "クラシック",
    showdown: "一発勝負",
    custom: "カスタム",
    all_differ: Template::new("使う数字は{0}で、重複はありません。"),
    may_repeat: Template::new(
        "使う数字は{0}で、重複もあります。答えの数字は1つにつき1回、位置が合うものから数えます。",
    ),
    never_zero_first: "0では始まりません。",
    change_rules: "ルールを変える",
    showdown_luck: "3回ではほぼ運です。最善を尽くしても、当たるのは10回に1回ほど。",
    play_with_tries: Template::new("{0}回で遊ぶ"),
    solo: "ひとりで",
    hard_mode: "ハードモード",
    hard_about: "それまでの全行に合う数しか投げられません。",
    digit_count: Template::new("{0}けた"),
    hard_is_off: "このゲームではハードモードは使われません。",
    pegs: "カラー",
};

pub const ZH: RulesTexts = RulesTexts {
    rookie: "新秀",
    pro: "職業",
    classic: "經典",
    showdown: "一決勝負",
    custom: "自訂",
    all_differ: Template::new("數字是{0}，不會重複。"),
    may_repeat: Template::new("數字是{0}，可能重複。答案的每個數字只算一次，位置對的先算。"),
    never_zero_first: "不會以0開頭。",
    change_rules: "更改規則",
    showdown_luck: "只猜3次多半靠運氣，再厲害也大約十場才中一場。",
    play_with_tries: Template::new("改成{0}次"),
    solo: "單人",
    hard_mode: "困難模式",
    hard_about: "每一球都必須符合之前所有的線索。",
    digit_count: Template::new("{0}位數"),
    hard_is_off: "這場遊戲不適用困難模式。",
    pegs: "彩色密碼",
};

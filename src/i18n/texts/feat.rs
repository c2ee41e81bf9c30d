//! Feats: a name, and how to earn it.

use super::Text;

pub struct FeatTexts {
    pub first: (Text, Text),
    pub slam: (Text, Text),
    pub walk_off: (Text, Text),
    pub flawless: (Text, Text),
    pub hard: (Text, Text),
    pub long: (Text, Text),
    pub streak: (Text, Text),
    pub week: (Text, Text),
    pub hundred: (Text, Text),
    pub puzzle: (Text, Text),
    pub friend: (Text, Text),
    pub ace: (Text, Text),
    pub mvp: (Text, Text),
    pub dodger: (Text, Text),
}

pub const EN: FeatTexts = FeatTexts {
    first: ("First win", "Win a game."),
    slam: ("Quick work", "Win two pitches sooner than the coach usually does."),
    walk_off: ("Full count", "Win with your last try."),
    flawless: ("Golden glove", "Skill 100 over four or more guesses."),
    hard: ("No waste", "Win in hard mode."),
    long: ("Long relief", "Find five or six digits."),
    streak: ("Ten straight", "Win ten solo games running."),
    week: ("Iron man", "Keep a daily streak of seven."),
    hundred: ("Veteran", "Play a hundred games."),
    puzzle: ("Sign stealer", "Solve a grade 5 puzzle."),
    friend: ("Derby", "Beat a friend."),
    ace: ("Giant killer", "Beat Ace."),
    mvp: ("MVP", "Win a whole season."),
    dodger: ("Perfect Classic", "Catch Trickster in 7 under Classic."),
};

pub const KO: FeatTexts = FeatTexts {
    first: ("데뷔 첫 승", "한 판 이기기"),
    slam: ("속전속결", "코치의 평균보다 2구 빨리 잡기"),
    walk_off: ("풀카운트", "마지막 기회에 잡기"),
    flawless: ("골든글러브", "네 번 이상 던지고 실력 100점"),
    hard: ("정면 승부", "하드 모드에서 이기기"),
    long: ("롱 릴리프", "다섯 자리 이상 맞히기"),
    streak: ("10연승", "혼자 하기 열 판 연속 승리"),
    week: ("개근상", "오늘의 문제 7일 연속"),
    hundred: ("베테랑", "100경기 출전"),
    puzzle: ("수읽기의 달인", "5단계 퍼즐 풀기"),
    friend: ("라이벌전", "친구 이기기"),
    ace: ("에이스 킬러", "에이스 이기기"),
    mvp: ("MVP", "시즌 완주하기"),
    dodger: ("클래식 퍼펙트게임", "클래식에서 커트왕을 7구에 잡기"),
};

pub const JA: FeatTexts = FeatTexts {
    first: ("プロ初勝利", "1回勝つ"),
    slam: ("速攻", "コーチの平均より2球早く当てる"),
    walk_off: ("フルカウント", "最後の1回で当てる"),
    flawless: ("ゴールデングラブ", "4球以上投げて実力100"),
    hard: ("真っ向勝負", "ハードモードで勝つ"),
    long: ("ロングリリーフ", "5けた以上を当てる"),
    streak: ("10連勝", "ひとりプレイで10回続けて勝つ"),
    week: ("皆勤賞", "今日の問題を7日連続"),
    hundred: ("ベテラン", "100試合に出場"),
    puzzle: ("読みの達人", "レベル5のパズルを解く"),
    friend: ("ライバル対決", "友だちに勝つ"),
    ace: ("エースキラー", "エースに勝つ"),
    mvp: ("MVP", "シーズンを制覇する"),
    dodger: ("クラシック完全試合", "クラシックでカット丸を7球でとらえる"),
};

pub const ZH: FeatTexts = FeatTexts {
    first: ("生涯首勝", "贏一場"),
    slam: ("速戰速決", "比教練的平均少2球猜中"),
    walk_off: ("滿球數", "最後一次機會猜中"),
    flawless: ("金手套", "投4球以上且實力100"),
    hard: ("正面對決", "在困難模式獲勝"),
    long: ("長中繼", "猜中5位數以上"),
    streak: ("十連勝", "單人遊戲連贏10場"),
    week: ("全勤獎", "每日一題連續7天"),
    hundred: ("老將", "出賽100場"),
    puzzle: ("解謎高手", "解開等級5的謎題"),
    friend: ("宿敵之戰", "打敗朋友"),
    ace: ("王牌殺手", "打敗王牌"),
    mvp: ("MVP", "打完整個球季"),
    dodger: ("經典完全比賽", "在經典規則用7球抓到界外王"),
};

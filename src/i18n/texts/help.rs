//! How to play.

use super::Text;
use crate::i18n::Scored;

pub struct HelpTexts {
    pub topics: &'static [(Text, Scored)],
}

pub const EN: HelpTexts = HelpTexts {
    topics: &[
        (
            "No baseball needed",
            Scored(
                "The batter is whoever hides the number, and you are the pitcher: a pitch is a guess. Each guess is scored with two counts. {S} is how many of its digits are in the right place, and {B} is how many are in the secret but somewhere else. The score never says which digits those are: working that out is the game. An inning is a round, and a save is a puzzle about making a win certain. Settings has other ways to write a score.",
            ),
        ),
        (
            "Digits",
            Scored(
                "Under the presets, the digits of a secret and of a guess all differ. Custom rules can allow repeats: each digit of the secret then counts once, and a right place counts first. So 111 against 123 is one {strike} and no {balls}.",
            ),
        ),
        (
            "Notes",
            Scored(
                "Tap a digit in a row to cross it out, and again to ring it. The Notes key shows a grid, which can also mark a digit for one slot. To keep a digit for your next guess, tap its slot and then Hold.",
            ),
        ),
        (
            "Hints",
            Scored(
                "Hints come in steps, from a nudge to the best guess. A win with help doesn't count toward your records.",
            ),
        ),
        (
            "The daily, and challenges",
            Scored(
                "Everyone gets the same daily, once, and a new one at midnight. A challenge sends a friend your secret in a link, and if they send a number back, it is a duel.",
            ),
        ),
        (
            "Circles",
            Scored(
                "A shared daily carries the results of everyone in your circle, so opening a friend's link fills in the table. It needs no server, and results are on trust.",
            ),
        ),
        (
            "Online and offline",
            Scored(
                "After one visit, all but online play works with no connection. Online, scores are checked at the end. Still, a race's host could cheat and see the secret, and anyone with the link can watch or disturb the room.",
            ),
        ),
    ],
};

pub const KO: HelpTexts = HelpTexts {
    topics: &[
        (
            "야구를 몰라도 돼요",
            Scored(
                "숫자를 숨긴 쪽이 타자, 맞히는 내가 투수예요. {S}는 자리까지 맞은 숫자의 개수, {B}는 정답에 있지만 자리가 다른 숫자의 개수예요. 어느 숫자가 맞았는지는 판정을 모아서 알아내세요. 판정 표기는 설정에서 바꿀 수 있어요.",
            ),
        ),
        (
            "숫자",
            Scored(
                "기본 규칙에서는 정답도 던지는 숫자도 모두 서로 달라요. 내 규칙에서 중복을 켜면 정답의 숫자 하나는 한 번만, 자리가 맞은 것부터 세요. 정답이 123일 때 111은 1{S} 0{B}예요.",
            ),
        ),
        (
            "메모",
            Scored(
                "줄의 숫자를 누르면 지워지고, 또 누르면 동그라미가 쳐져요. 메모 키를 켜면 자리별로도 표시할 수 있어요. 다음에도 쓸 숫자는 그 자리를 누르고 고정하세요.",
            ),
        ),
        (
            "힌트",
            Scored(
                "힌트는 작은 귀띔부터 추천 숫자까지 한 단계씩 나와요. 도움 받은 승리는 연승, 평균, 최고 기록에서 빠져요.",
            ),
        ),
        (
            "오늘의 문제와 도전장",
            Scored(
                "오늘의 문제는 모두에게 같고, 하루 한 번 자정에 바뀌어요. 도전장은 숫자를 링크로 보내는 거예요. 친구도 숫자를 보내면 대결이 돼요.",
            ),
        ),
        (
            "모임",
            Scored(
                "오늘의 문제를 공유하면 모임 친구들의 결과도 함께 담겨서, 링크만 열어도 순위표가 채워져요. 서버 없이 서로 믿고 보는 거예요.",
            ),
        ),
        (
            "온라인과 오프라인",
            Scored(
                "한 번 열어 두면 온라인 대전 말고는 인터넷 없이도 돼요. 온라인 대전은 끝나고 판정을 검사해요. 그래도 먼저 맞히기의 방장은 정답을 엿볼 수 있고, 링크가 있으면 누구나 방을 보거나 방해할 수 있어요.",
            ),
        ),
    ],
};

pub const JA: HelpTexts = HelpTexts {
    topics: &[
        (
            "野球を知らなくても大丈夫",
            Scored(
                "数を隠すのがバッター、当てるあなたがピッチャーです。{S}は数字も位置も合っている個数、{B}は数字だけ合っている個数。どの数字が合っているかは、判定を集めて推理しましょう。イニングは1ラウンド、「抑え」は確実に勝つ1球を探すパズルです。判定の書き方は設定で変えられます。",
            ),
        ),
        (
            "数字",
            Scored(
                "基本のルールでは、答えにも予想にも、数字の重複はありません。重複ありのルールでは、答えの数字は1つにつき1回だけ、位置が合うものから数えます。答えが123なら、111は1{S} 0{B}です。",
            ),
        ),
        (
            "メモ",
            Scored(
                "行の数字をタップすると線で消え、もう一度タップすると丸がつきます。メモキーを押せば、位置ごとにも印をつけられます。次も使う数字は、その位置をタップして固定しましょう。",
            ),
        ),
        (
            "ヒント",
            Scored(
                "ヒントは、ちょっとした手がかりから最善手まで順に出ます。ヒントを使った勝ちは、連勝や平均、ベスト記録に入りません。",
            ),
        ),
        (
            "今日の問題と挑戦状",
            Scored(
                "今日の問題は全員共通で、1日1回、0時に変わります。挑戦状はリンクで問題を送る遊びで、相手も出題すれば対決になります。",
            ),
        ),
        (
            "サークル",
            Scored(
                "今日の問題をシェアすると仲間の結果も一緒に届き、リンクを開くだけで順位表が埋まります。サーバーはなく、結果は自己申告です。",
            ),
        ),
        (
            "オンラインとオフライン",
            Scored(
                "一度開けば、オンライン対戦以外は通信なしで遊べます。オンラインの判定は終了後に検証されます。ただし早当てのホストは答えをのぞけますし、リンクを知っていればだれでもルームを見たり邪魔したりできます。",
            ),
        ),
    ],
};

pub const ZH: HelpTexts = HelpTexts {
    topics: &[
        (
            "不懂棒球也能玩",
            Scored(
                "藏數字的是打者，負責猜的你是投手。{S}是數字和位置都對的個數，{B}是數字對但位置不對的個數。到底是哪幾個數字，就要靠線索推理。判定的寫法可以在設定裡更改。",
            ),
        ),
        (
            "數字",
            Scored(
                "基本規則下，答案和猜的數都不能有重複的數字。允許重複時，答案的每個數字只算一次，位置對的先算。答案是123時，猜111是1{S}0{B}。",
            ),
        ),
        (
            "筆記",
            Scored(
                "點列中的數字可以劃掉，再點一次會圈起來。按筆記鍵還能針對每個位置做記號。想把數字留到下一球，就點那一位再按鎖定。",
            ),
        ),
        (
            "提示",
            Scored("提示會一步步出現，從小小的暗示到最佳選擇。靠提示贏的場次，不列入連勝、平均和最佳紀錄。"),
        ),
        (
            "每日一題與戰帖",
            Scored(
                "每日一題大家都一樣，一天一次，午夜換題。戰帖是用連結出題給朋友，朋友回敬一題就變成對決。",
            ),
        ),
        (
            "好友圈",
            Scored(
                "分享每日一題時，會一併帶上圈內朋友的成績，打開連結就能補齊排行榜。沒有伺服器，全憑彼此信任。",
            ),
        ),
        (
            "線上與離線",
            Scored(
                "開過一次之後，除了線上對戰都不需要網路。線上的判定會在結束時核對。不過搶答的房主仍有辦法偷看答案，拿到連結的人也都能旁觀或干擾房間。",
            ),
        ),
    ],
};

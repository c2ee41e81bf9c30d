//! How to play.

use super::Text;

pub struct HelpTexts {
    pub topics: &'static [(Text, Text)],
}

pub const EN: HelpTexts = HelpTexts {
    topics: &[
        (
            "Digits",
            "Under the presets, the digits of a secret and of a guess all differ. Custom rules can allow repeats: each digit of the secret then counts once, strikes first. So 111 against 123 is one strike and no balls.",
        ),
        (
            "Notes",
            "Tap a digit in a row to cross it out, and again to ring it. The Notes key shows a grid, which can also mark a digit for one slot. To keep a digit for your next guess, tap its slot and then Hold.",
        ),
        (
            "Hints",
            "Hints come in steps, from a nudge to the best guess. A win with help doesn't count toward your records.",
        ),
        (
            "The daily, and challenges",
            "Everyone gets the same daily, once, and a new one at midnight. A challenge sends a friend your secret in a link, and they can send their result back.",
        ),
        (
            "Circles, and duels by link",
            "A shared result carries the results of everyone in your circle, so opening a friend's link fills in the table. A duel by link takes three messages. Neither needs a server, and both are on trust.",
        ),
        (
            "Online and offline",
            "After one visit, all but online play works with no connection. Online, scores are checked at the end. Still, a race's host could cheat and see the secret, and anyone with the link can watch or disturb the room.",
        ),
    ],
};

pub const KO: HelpTexts = HelpTexts {
    topics: &[
        (
            "숫자",
            "기본 규칙에서는 정답도 던지는 숫자도 모두 서로 달라요. 내 규칙에서 중복을 켜면 정답의 숫자 하나는 한 번만, 스트라이크부터 세요. 정답이 123일 때 111은 1스트라이크 0볼이에요.",
        ),
        (
            "메모",
            "줄의 숫자를 누르면 지워지고, 또 누르면 동그라미가 쳐져요. 메모 키를 켜면 자리별로도 표시할 수 있어요. 다음에도 쓸 숫자는 그 자리를 누르고 고정하세요.",
        ),
        (
            "힌트",
            "힌트는 작은 귀띔부터 추천 숫자까지 한 단계씩 나와요. 도움 받은 승리는 연승, 평균, 최고 기록에서 빠져요.",
        ),
        (
            "오늘의 문제와 도전장",
            "오늘의 문제는 모두에게 같고, 하루 한 번 자정에 바뀌어요. 도전장은 같은 숫자를 링크로 보내고 친구의 결과를 돌려받는 거예요.",
        ),
        (
            "모임과 링크 대결",
            "결과를 공유하면 모임 친구들의 결과도 함께 담겨서, 링크만 열어도 순위표가 채워져요. 링크 대결은 메시지 세 번이면 끝나요. 둘 다 서버 없이 서로 믿고 하는 거예요.",
        ),
        (
            "온라인과 오프라인",
            "한 번 열어 두면 온라인 대전 말고는 인터넷 없이도 돼요. 온라인 대전은 끝나고 판정을 검사해요. 그래도 먼저 맞히기의 방장은 정답을 엿볼 수 있고, 링크가 있으면 누구나 방을 보거나 방해할 수 있어요.",
        ),
    ],
};

//! The computer's players.

use super::Text;
use crate::i18n::Template;

pub struct ComputerTexts {
    pub name: Text,
    pub goldfish: (Text, Text),
    pub easy: (Text, Text),
    pub plodder: (Text, Text),
    pub steady: (Text, Text),
    pub gambler: (Text, Text),
    pub professor: (Text, Text),
    pub ace: (Text, Text),
    pub opponent_has: Template<1>,
    pub opponent_is_close: Template<1>,
}

pub const EN: ComputerTexts = ComputerTexts {
    name: "Against the computer",
    goldfish: ("Goldie", "Remembers one row. The last one."),
    easy: ("Easy", "Dozes off, and forgets all but the last three rows."),
    plodder: ("Tank", "Counts from 1 upwards before he starts to think."),
    steady: ("Steady", "Never throws a number that cannot win."),
    gambler: ("Lucky", "Bets on winning at once, whatever that shows you."),
    professor: ("Prof", "Plays by the book, as if you were not there."),
    ace: ("Ace", "Watches your rows, and plays to win."),
    opponent_has: Template::new("Your opponent has {0} candidates left."),
    opponent_is_close: Template::new("Your opponent is down to {0| candidate| candidates}!"),
};

pub const KO: ComputerTexts = ComputerTexts {
    name: "컴퓨터와 대결",
    goldfish: ("뻐끔이", "기억력 3초. 바로 앞 줄만 기억해요."),
    easy: ("꾸벅이", "졸다가 최근 세 줄 말고는 잊어버려요."),
    plodder: ("엉금이", "1부터 차례로 다 던져 본 뒤에야 생각해요."),
    steady: ("진돌이", "정답일 수 없는 숫자는 절대 안 던져요."),
    gambler: ("한방이", "힌트를 흘리든 말든 언제나 한 방을 노려요."),
    professor: ("부엉샘", "상대는 안 보고 교과서대로만 던져요."),
    ace: ("에이스", "내 줄까지 읽고, 이기는 수만 골라요."),
    opponent_has: Template::new("상대 후보 {0}개"),
    opponent_is_close: Template::new("상대 후보 {0}개!"),
};

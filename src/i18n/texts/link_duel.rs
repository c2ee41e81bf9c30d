//! A duel by link.

use super::Text;
use crate::i18n::Template;

pub struct LinkDuelTexts {
    pub name: Text,
    pub about: Text,
    pub invitation: Template<1>,
    pub reply: Template<1>,
    pub set_one_back: Template<1>,
    pub send_link: Text,
    pub send_and_wait: Template<1>,
    pub waiting_for: Template<1>,
    pub series_against: Template<3>,
    pub send_result: Text,
    pub replay: Text,
    pub discard: Text,
    pub ask_discard_duel: Text,
    pub duel_is_gone: Text,
    pub link_is_for: Template<1>,
    pub i_am: Template<1>,
    pub start_own_duel: Text,
}

pub const EN: LinkDuelTexts = LinkDuelTexts {
    name: "Duel by link",
    about: "You set a secret. Your friend solves it and sets one back. Fewer guesses win.",
    invitation: Template::new("{0} challenges you to a duel. Find the number, and set one back!"),
    reply: Template::new("{0}. Now find mine!"),
    set_one_back: Template::new("Now set one for {0}."),
    send_link: "Send the link",
    send_and_wait: Template::new("Send the link, and {0} plays next."),
    waiting_for: Template::new("{0} plays once they have your link"),
    series_against: Template::new("So far: you {0}, {2} {1}"),
    send_result: "Send the result",
    replay: "Watch the replay",
    discard: "Remove",
    ask_discard_duel: "Remove this duel from your list? A reply still opens it.",
    duel_is_gone: "This duel is not on this device. Open its latest link.",
    link_is_for: Template::new("This link is for {0}, who plays next."),
    i_am: Template::new("I am {0}: play on here"),
    start_own_duel: "Send a number of my own",
};

pub const KO: LinkDuelTexts = LinkDuelTexts {
    name: "링크 대결",
    about: "내가 숫자를 내면 친구가 풀고 새 숫자를 돌려줘요. 더 적게 던진 쪽이 이겨요.",
    invitation: Template::new("{0}의 대결 신청이에요. 숫자를 맞히고 하나 내 주세요!"),
    reply: Template::new("{0}. 이제 내 숫자를 맞혀 보세요!"),
    set_one_back: Template::new("이제 {0}에게 낼 숫자를 고르세요."),
    send_link: "링크 보내기",
    send_and_wait: Template::new("링크를 보내면 {0} 차례예요."),
    waiting_for: Template::new("링크를 받으면 {0} 차례"),
    series_against: Template::new("지금까지 나 {0} : {1} {2}"),
    send_result: "결과 보내기",
    replay: "다시 보기",
    discard: "목록에서 지우기",
    ask_discard_duel: "이 대결을 목록에서 지울까요? 답장 링크가 오면 다시 열려요.",
    duel_is_gone: "이 기기에 없는 대결이에요. 마지막으로 받은 링크를 열어 주세요.",
    link_is_for: Template::new("{0} 차례인 링크예요."),
    i_am: Template::new("{0} 본인이에요. 여기서 이어 하기"),
    start_own_duel: "나도 숫자 보내기",
};

//! Cuts a clue into its words, in English, Korean, Japanese or Chinese. What is not listed here is `Unknown`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Count(u8),
    All,
    Strike,
    Ball,
    /// A ball or a blow, or beside a C a bull.
    LetterB,
    LetterC,
    /// No digit matches or, after a count, so many digits miss.
    Out,
    Nothing,
    Right,
    Wrong,
    Well,
    Badly,
    Not,
    In,
    Place,
    InPlace,
    Misplaced,
    And,
    But,
    Unknown,
}

use Word::*;

/// Spellings are separated by commas. The longest that matches is taken.
const VOCABULARY: [(Word, &str); 25] = [
    (Count(0), "zero,no,none,neither,노,제로"),
    (Count(1), "one,the other,another one,a number,a digit,원,하나,한 개,한개,한 숫자,一,ひとつ,另一"),
    (Count(2), "two,투,둘,두 개,두개,두 숫자,二,两,兩,ふたつ"),
    (Count(3), "three,쓰리,셋,세 개,세개,세 숫자,三"),
    (Count(4), "four,넷,네 개,四"),
    (Count(5), "five,다섯,五"),
    (All, "all,both,올,모두,전부,すべて,全て,どちらも,全部,都"),
    (
        Strike,
        "s,a,h,e,st,strike,strikes,bull,bulls,hit,hits,eat,eats,스,스트,스트라이크,스트라익,황소,ヒット,イート,ストライク,好球",
    ),
    (Ball, "ball,balls,cow,cows,blow,blows,bite,bites,볼,암소,ブロー,ブロウ,バイト,ボール,壞球,坏球"),
    (LetterB, "b"),
    (LetterC, "c"),
    (Out, "o,out,outs,아웃,アウト"),
    (
        Nothing,
        "nothing,no match,base hit,miss,낫싱,낫씽,안타,꽝,하나도,없,ひとつも,一つも,1つも,なし,没有,沒有,没有一,沒有一,全错,全錯",
    ),
    (
        Right,
        "correct,right,matches,in the number,in the code,맞,일치,정답,正し,正解,合っ,あっ,一致,正确,正確,对,對",
    ),
    (
        Wrong,
        "wrong,incorrect,different,틀리,틀림,틀립,틀렸,틀려,다르,다름,다릅,달라,違,間違,異な,错,錯,错误,錯誤",
    ),
    (Well, "well,correctly,rightly"),
    (Badly, "wrongly,badly,incorrectly"),
    (Not, "not,isn't,aren't,불,안,아니,아님,아닙,않,ない,ません,不"),
    (In, "in,in a,at"),
    (Place, "place,places,placed,position,positions,positioned,spot,spots,location,자리,위치,位置,場所"),
    (
        InPlace,
        "in place,in position,in its place,in their place,in their places,제자리,맞는 자리,맞는 위치,正しい位置,正しい場所,正确的位置,正確的位置",
    ),
    (
        Misplaced,
        "misplaced,elsewhere,out of place,out of position,다른 자리,다른 위치,틀린 자리,틀린 위치,잘못된 자리,잘못된 위치,違う位置,違う場所",
    ),
    (And, "and,&,고,으며,그리고,且,而且,并且,並且"),
    (But, "but,yet,지만,으나,는데,いが,るが,すが,けど,但,但是"),
    (Unknown, "이상,이하"),
];

/// They change no score.
const FILLERS: &str = "number,numbers,digit,digits,is,are,the,its,their,it,it's,they,of them,also,only,just,exactly,guess,try,\
    숫자,번호,개,는,은,이,가,도,만,에,의,있,음,함,임,다,요,아요,어요,습니다,니다,입니다,지,\
    数字,數字,号码,號碼,つ,個,个,の,が,は,も,に,い,く,う,て,いる,ある,です,います,ます,的,是,有,在,也";
const PUNCTUATION: &str = ",.;:!?-–—→⇒>=()[]{}/|、。·…\"'*_+~";

pub fn words(text: &str) -> Vec<Word> {
    let is_letter = |sign: Option<char>| sign.is_some_and(|sign| sign.is_ascii_alphabetic());
    let listed = VOCABULARY.iter().map(|&(word, spellings)| (Some(word), spellings)).chain([(None, FILLERS)]);
    let spellings =
        listed.flat_map(|(word, spellings)| spellings.split(',').map(move |spelling| (word, spelling)));
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(sign) = text[from..].chars().next() {
        let (before, rest) = (text[..from].chars().next_back(), &text[from..]);
        // A Latin spelling must be a whole word.
        let is_whole = |spelling: &str| {
            !is_letter(Some(sign)) || !is_letter(before) && !is_letter(rest[spelling.len()..].chars().next())
        };
        let here = spellings.clone().filter(|(_, spelling)| rest.starts_with(spelling) && is_whole(spelling));
        let (word, length) = match (here.max_by_key(|(_, spelling)| spelling.len()), sign.to_digit(10)) {
            (Some((word, spelling)), _) => (word, spelling.len()),
            (_, Some(count)) if !before.is_some_and(|sign| sign.is_ascii_digit()) => {
                (Some(Count(count as u8)), 1)
            }
            _ if sign.is_whitespace() || PUNCTUATION.contains(sign) => (None, sign.len_utf8()),
            _ => (Some(Unknown), sign.len_utf8()),
        };
        found.extend(word);
        from += length;
    }
    found
}

//! Reads a score from its words, in English, Korean, Japanese or Chinese.

use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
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
    // A riddle's sentences: so many digits are right, and their place is, or is not.
    Right,
    Place,
    Misplaced,
    Not,
    /// It says nothing, but a shorter word could be found in it.
    Filler,
}

use Word::*;

/// Spellings are separated by commas. The longest that matches is taken.
const VOCABULARY: [(Word, &str); 19] = [
    (Count(0), "zero,no,none,neither,노,제로"),
    (Count(1), "one,the other,another,a number,a digit,원,하나,한 개,한개,한 숫자,한 자리,一,ひとつ,另一"),
    (Count(2), "two,투,둘,두 개,두개,두 숫자,두 자리,二,两,兩,ふたつ"),
    (Count(3), "three,쓰리,셋,세 개,세개,세 숫자,三"),
    (Count(4), "four,넷,네 개,四"),
    (Count(5), "five,다섯,五"),
    (All, "all,both,올,모두,전부,둘 다,둘다,すべて,全て,どちらも,全部,都"),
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
        "nothing,no match,base hit,miss,낫싱,낫씽,안타,꽝,하나도,없,ひとつも,一つも,1つも,なし,没有,沒有,全错,全錯",
    ),
    (Right, "correct,correctly,right,well,맞,정답,正し,正解,合っ,あっ,正确,正確,对,對"),
    (
        Place,
        "place,places,placed,position,positions,positioned,spot,spots,location,order,자리,위치,位置,場所,桁",
    ),
    (Misplaced, "misplaced,elsewhere"),
    (
        Not,
        "not,isn't,aren't,wrong,wrongly,incorrect,incorrectly,different,badly,틀,다르,다른,다름,다릅,달라,아니,아닌,아님,아닙,않,안 맞,잘못,違,異な,ない,ません,不,错,錯",
    ),
    (Filler, "in the number,in the code,숫자,스럽,一致,一方"),
    (Filler, "a wrong,a different,a correct"),
];

fn words(text: &str) -> Vec<Word> {
    let is_letter = |sign: Option<char>| sign.is_some_and(|sign| sign.is_ascii_alphabetic() || sign == '\'');
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(sign) = text[from..].chars().next() {
        let rest = &text[from..];
        // A Latin spelling must be a whole word.
        let is_whole = |spelling: &str| {
            !spelling.is_ascii()
                || !is_letter(text[..from].chars().next_back())
                    && !is_letter(rest[spelling.len()..].chars().next())
        };
        let spellings = VOCABULARY
            .iter()
            .flat_map(|&(word, spellings)| spellings.split(',').map(move |spelling| (word, spelling)));
        let longest = spellings
            .filter(|(_, spelling)| rest.starts_with(spelling) && is_whole(spelling))
            .max_by_key(|(_, spelling)| spelling.len());
        from += match longest {
            // Only the article is passed over.
            Some((Filler, spelling)) if spelling.starts_with("a ") => 1,
            Some((word, spelling)) => {
                found.push(word);
                spelling.len()
            }
            None => {
                found.extend(sign.to_digit(10).map(|count| Count(count as u8)));
                sign.len_utf8()
            }
        };
    }
    found.retain(|&word| word != Filler);
    found
}

fn is_term(word: &Word) -> bool {
    matches!(word, Strike | Ball | LetterB | LetterC | Out)
}

fn is_sentence(words: &[Word]) -> bool {
    words.iter().any(|word| matches!(word, Right | Place | Misplaced))
        || words.contains(&All) && words.contains(&Not)
}

pub fn is_about_a_score(text: &str) -> bool {
    let words = words(text);
    let is_two_figures = matches!(words[..], [Count(_), Count(_)]) && !text.contains(char::is_alphabetic);
    is_two_figures || is_sentence(&words) || words.iter().any(|word| is_term(word) || *word == Nothing)
}

pub fn names_cows_by_letter(text: &str) -> bool {
    words(text).windows(2).any(|pair| matches!(pair, [Count(_), LetterC]))
}

/// Whether a score begins here with a word that has its count before it. Only a spaced guess may be a space away.
pub fn awaits_a_count(text: &str, is_spaced: bool) -> bool {
    let words = words(text);
    let is_near =
        if is_spaced { text.trim_start_matches(' ') } else { text }.starts_with(char::is_alphabetic);
    let has_counts_after = matches!(words.last(), Some(Count(_)));
    is_near && !has_counts_after && matches!(words.first(), Some(Strike | Ball | LetterB | LetterC))
}

/// `None` where the words could mean two things, or nothing.
pub fn score(text: &str, length: usize, b_is_bull: bool) -> Option<Score> {
    let words = words(text);
    match words[..] {
        [Count(strikes), Count(balls)] if !text.contains(char::is_alphabetic) => {
            Some(Score { strikes, balls })
        }
        [Out | Nothing] | [Nothing, Nothing] | [Nothing, Not] | [Out, Nothing] => Some(Score::default()),
        _ if is_sentence(&words) => of_sentence(&words, length as u8),
        _ => of_terms(&words, length as u8, b_is_bull),
    }
}

/// `1S 2B`, or `strikes 1, balls 2`.
fn of_terms(words: &[Word], length: u8, b_is_bull: bool) -> Option<Score> {
    let [mut strikes, mut balls, mut outs] = [None; 3];
    let (pairs, []) = words.as_chunks::<2>() else { return None };
    for &pair in pairs {
        let (count, term) = match pair {
            [Count(count), term] | [term, Count(count)] => (count, term),
            [All, term] => (length, term),
            _ => return None,
        };
        let slot = match term {
            Strike => &mut strikes,
            LetterB if b_is_bull => &mut strikes,
            Ball | LetterB | LetterC => &mut balls,
            Out => &mut outs,
            _ => return None,
        };
        if slot.replace(count).is_some() {
            return None;
        }
    }
    let score = Score { strikes: strikes.unwrap_or(0), balls: balls.unwrap_or(0) };
    let adds_up = outs.is_none_or(|outs| score.strikes + score.balls + outs == length);
    (adds_up && !pairs.is_empty()).then_some(score)
}

/// "Two digits are right, but only one is in its place." Each count begins a clause.
fn of_sentence(words: &[Word], length: u8) -> Option<Score> {
    let names_a_place = |clause: &[Word]| clause.contains(&Place) || clause.contains(&Misplaced);
    if !names_a_place(words) {
        let is_none = words.contains(&Nothing) || words.contains(&Count(0));
        let is_counted = words.iter().any(|word| matches!(word, Count(1..))) && !words.contains(&Nothing);
        return (!is_counted && (is_none || words.contains(&Not))).then_some(Score::default());
    }
    let mut clauses: Vec<(u8, Vec<Word>)> = Vec::new();
    for &word in words {
        match (word, clauses.last_mut()) {
            (Count(count), _) => clauses.push((count, Vec::new())),
            (All, None) => clauses.push((length, Vec::new())),
            (_, Some((_, clause))) => clause.push(word),
            (_, None) => {}
        }
    }
    let [mut strikes, mut balls, mut matches] = [None; 3];
    for (count, clause) in clauses {
        let is_negative = clause.iter().any(|word| matches!(word, Not | Misplaced | Nothing));
        let slot = match (names_a_place(&clause), is_negative) {
            (true, false) => &mut strikes,
            (true, true) => &mut balls,
            (false, false) => &mut matches,
            (false, true) => return None,
        };
        *slot = Some(slot.unwrap_or(0u8).saturating_add(count));
    }
    let (strikes, balls) = match (strikes, balls, matches) {
        (None, None, _) => return None,
        (Some(strikes), None, Some(all)) => (strikes, all.checked_sub(strikes)?),
        (None, Some(balls), Some(all)) => (all.checked_sub(balls)?, balls),
        (strikes, balls, _) => (strikes.unwrap_or(0), balls.unwrap_or(0)),
    };
    matches.is_none_or(|all| Some(all) == strikes.checked_add(balls)).then_some(Score { strikes, balls })
}

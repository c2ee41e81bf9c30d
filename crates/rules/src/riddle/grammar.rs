//! The forms that a score may take. Words that fit none of them, to the last, are no score.

use super::words::Word::{self, *};
use crate::Score;

/// `length` is the guess's.
pub fn score(words: &[Word], length: u8, b_is_bull: bool) -> Option<Score> {
    let score = match *words {
        [Count(strikes), Count(balls)] => Score { strikes, balls },
        [Out | Nothing]
        | [Nothing | Count(0), Right]
        | [Right, Nothing]
        | [Nothing, Right, Nothing | Not] => Score::default(),
        [All, Wrong] | [All, Not, Right] => Score::default(),
        _ => of_terms(words, length, b_is_bull).or_else(|| of_sentence(words, length))?,
    };
    score.is_possible(length.into()).then_some(score)
}

/// Whether a table's heading says that its two columns of figures are the strikes and then the balls.
pub fn heads_strikes_then_balls(words: &[Word]) -> bool {
    let named: Vec<Word> = words.iter().copied().filter(|&word| word != Unknown).collect();
    matches!(named[..], [Strike, Ball | LetterB] | [LetterB, LetterC])
}

/// Whether there is a score, or part of one, among other words.
pub fn has_a_score_within(words: &[Word]) -> bool {
    words.windows(2).any(|pair| matches!(pair, [Count(_), Strike | Ball | LetterB | LetterC | Right]))
}

/// `1S 2B`, or `strikes 1, balls 2`.
fn of_terms(words: &[Word], length: u8, b_is_bull: bool) -> Option<Score> {
    let words: Vec<Word> = words.iter().copied().filter(|&word| word != And).collect();
    let (pairs @ [_, ..], []) = words.as_chunks::<2>() else { return None };
    let [mut strikes, mut balls, mut outs] = [None; 3];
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
    // "No strikes" says nothing of the balls.
    let is_half_said = score == Score::default() && pairs.len() == 1 && outs.is_none();
    (!is_half_said && outs.is_none_or(|outs| score.strikes + score.balls + outs == length)).then_some(score)
}

/// What a clause counts.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Matches,
    Strikes,
    Balls,
}

/// "Two digits are right, but only one is in its place." Each count begins a clause.
fn of_sentence(words: &[Word], length: u8) -> Option<Score> {
    use Counted::*;
    let clause = |words: &[Word]| {
        let count = match words[0] {
            Count(count @ 1..) => count,
            All => length,
            _ => return None,
        };
        let mut rest: Vec<Word> = words[1..].iter().copied().filter(|&word| word != All).collect();
        let joint = rest.pop_if(|word| matches!(word, And | But));
        Some((counted(&rest)?, count, joint))
    };
    let clauses = words.chunk_by(|_, next| !matches!(next, Count(_))).map(clause);
    let (strikes, balls) = match clauses.collect::<Option<Vec<_>>>()?[..] {
        [(Strikes, strikes, None)] => (strikes, 0),
        [(Balls, balls, None)] => (0, balls),
        [(Strikes, strikes, _), (Balls, balls, None)] | [(Balls, balls, _), (Strikes, strikes, None)] => {
            (strikes, balls)
        }
        // With "and" in place of "but", the second count could be of other digits.
        [(Matches, all, Some(But)), (Strikes, strikes, None)] => (strikes, all.checked_sub(strikes)?),
        [(Matches, all, Some(But)), (Balls, balls, None)] => (all.checked_sub(balls)?, balls),
        [(Matches, all, _), (Strikes, strikes, _), (Balls, balls, None)] if strikes + balls == all => {
            (strikes, balls)
        }
        _ => return None,
    };
    Some(Score { strikes, balls })
}

fn counted(words: &[Word]) -> Option<Counted> {
    match words {
        [Right] => Some(Counted::Matches),
        [Right, But, place @ ..] => by_place(place).filter(|&counted| counted == Counted::Balls),
        [Right, And, place @ ..] | [Right, place @ ..] | place => by_place(place),
    }
}

fn by_place(words: &[Word]) -> Option<Counted> {
    match words {
        [InPlace] | [In, Right, Place] | [Well, Place] | [Place, Right | Well] => Some(Counted::Strikes),
        [Misplaced] | [In, Wrong, Place] | [Badly, Place] | [Place, Wrong | Badly] => Some(Counted::Balls),
        [Place, Not, Right] | [Place, Right, Not] | [InPlace, Not] => Some(Counted::Balls),
        [Not, rest @ ..] if by_place(rest) == Some(Counted::Strikes) => Some(Counted::Balls),
        _ => None,
    }
}

//! Scores numbered densely, by matches and then strikes, so that one byte can index a cell.

use baseball_rules::{Code, Score};

/// More than any length needs, and a power of two, so that masking replaces a bounds check.
pub const LIMIT: usize = 32;

/// The first class with each number of matches.
pub const FIRST_WITH_MATCHES: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 0, 0, 0, 0, 0, 0, 0, 0, 0];

pub fn of(score: Score) -> usize {
    usize::from(FIRST_WITH_MATCHES[usize::from(score.strikes + score.balls)] + score.strikes)
}

/// The class of a correct guess: the last one.
pub fn win(length: usize) -> usize {
    usize::from(FIRST_WITH_MATCHES[length]) + length
}

/// The cells that `guess` splits `candidates` into, without the one in which it is correct.
pub fn cells(candidates: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut cells = vec![Vec::new(); LIMIT];
    for &candidate in candidates.iter().filter(|&&candidate| candidate != guess) {
        cells[of(Score::judge(candidate, guess))].push(candidate);
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}

/// How often each class occurs.
pub fn sizes(classes: &[u8]) -> [u32; LIMIT] {
    // Runs of one class are common, and two tallies keep each count from waiting for the one before.
    let mut tallies = [[0; LIMIT]; 2];
    let (pairs, rest) = classes.as_chunks::<2>();
    for &[a, b] in pairs {
        tallies[0][usize::from(a) % LIMIT] += 1;
        tallies[1][usize::from(b) % LIMIT] += 1;
    }
    for &class in rest {
        tallies[0][usize::from(class) % LIMIT] += 1;
    }
    std::array::from_fn(|class| tallies[0][class] + tallies[1][class])
}

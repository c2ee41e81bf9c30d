//! The search of a race or a duel, over what both players can see.

use std::rc::Rc;

use baseball_rules::Code;
use rustc_hash::FxHashMap;

use super::Odds;
use super::hunt::{Cells, Choice, Hunt, Set, each};
use crate::exact::Searched;
use crate::{Effort, class};

/// The fixed cost of rating a guess, in members.
const RATING_OVERHEAD: usize = 48;

pub struct Search {
    length: usize,
    /// The first thrower's, and in a duel the other's.
    hunts: Vec<Hunt>,
    /// By the two sets' keys and the throws left.
    memo: FxHashMap<(u64, u64, u8), Odds>,
    scope: Scope,
}

/// How much of a game is searched.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// Larger sets are estimated.
    pub largest: usize,
    pub throws: u8,
    /// Only a few likely guesses are tried.
    pub is_narrow: bool,
}

/// What the player who throws next hunts, and in a duel what the other does.
#[derive(Clone, Copy)]
struct Position<'a> {
    mine: &'a Set,
    theirs: Option<&'a Set>,
    /// For both players together. The starter throws when it is even.
    throws: u8,
}

impl Search {
    pub fn new(length: usize, mine: Hunt, theirs: Option<Hunt>) -> Self {
        Self {
            length,
            hunts: [mine].into_iter().chain(theirs).collect(),
            memo: FxHashMap::default(),
            scope: Scope::default(),
        }
    }

    /// One guess of each kind, with its odds: among the first `count` of the hunt, and the likely ones in a narrow search.
    pub fn rate_guesses(
        &mut self,
        count: usize,
        scope: Scope,
        effort: &mut Effort,
    ) -> Searched<Vec<(Code, Odds)>> {
        let (before, throws) = (std::mem::replace(&mut self.scope, scope), scope.throws);
        if (before.throws, before.is_narrow) != (throws, scope.is_narrow) {
            self.memo.clear();
        }
        let (mine, theirs) = (self.hunts[0].everyone(), self.hunts.get(1).map(Hunt::everyone));
        let position = Position { mine: &mine, theirs: theirs.as_ref(), throws };
        let choices = self.hunts[0].choices(&mine, class::win(self.length), effort)?;
        let mut rated = Vec::new();
        let likely = scope.is_narrow.then(|| self.hunts[0].likely(&mine, &choices, class::win(self.length)));
        for &choice in choices
            .iter()
            .filter(|choice| usize::from(choice.guess) < count)
            .chain(likely.iter().flat_map(|likely| likely.iter()))
        {
            let odds = self.after(position, choice, &choices, effort)?;
            rated.push((self.hunts[0].guesses[usize::from(choice.guess)], odds));
        }
        Ok(rated)
    }

    /// Whether two first guesses split the candidates in the same way.
    pub fn are_alike(&self, one: Code, other: Code) -> bool {
        let hunt = &self.hunts[0];
        // The guesses that a caller asks about come first, so each stands for its kind unless the one before it does.
        let pattern =
            |place| hunt.pattern(&hunt.everyone(), place, class::win(self.length), &mut Cells::default());
        one == other || hunt.guesses.starts_with(&[one, other]) && pattern(0) == pattern(1)
    }

    fn hunt_at(&self, throws: u8) -> usize {
        usize::from(self.scope.throws - throws) % self.hunts.len()
    }

    fn best(&mut self, position: Position, effort: &mut Effort) -> Searched<Odds> {
        let Position { mine, theirs, throws } = position;
        let hunt = self.hunt_at(throws);
        let choices = self.hunts[hunt].choices(mine, class::win(self.length), effort)?;
        let tried = if self.scope.is_narrow {
            self.hunts[hunt].likely(mine, &choices, class::win(self.length))
        } else {
            choices.clone()
        };
        let mut best = Odds { win: 0.0, loss: 2.0 };
        for &choice in tried.iter() {
            // Every guess made so far tells nothing now, and none may be thrown again.
            let is_pass = self.hunts[hunt].tells_nothing(mine, choice.guess);
            if is_pass && (theirs.is_some() || choice.alike <= (self.scope.throws - throws).into()) {
                continue;
            }
            let odds = self.after(position, choice, &choices, effort)?;
            if odds.beats(best) {
                best = odds;
            }
        }
        self.memo.insert((mine.key, theirs.map_or(0, |theirs| theirs.key), throws), best);
        Ok(best)
    }

    fn after(
        &mut self,
        position: Position,
        choice: Choice,
        choices: &Rc<[Choice]>,
        effort: &mut Effort,
    ) -> Searched<Odds> {
        let Position { mine, theirs, throws } = position;
        effort.spend(mine.size + RATING_OVERHEAD)?;
        let (hunt, mut cells, mut odds) = (self.hunt_at(throws), Cells::default(), Odds::default());
        for class in each(self.hunts[hunt].split(mine, choice.guess, &mut cells)) {
            let (size, key) = (usize::from(cells[class].0), cells[class].1);
            let share = size as f64 / mine.size as f64;
            if class == class::win(self.length) {
                odds.win += share * hit(theirs.map(|theirs| theirs.size), throws).win;
                continue;
            }
            let known = match theirs {
                None => self.known((size, key), None, throws - 1),
                Some(theirs) => self.known((theirs.size, theirs.key), Some((size, key)), throws - 1),
            };
            let reply = match known {
                Some(reply) => reply,
                None => {
                    let cell = self.hunts[hunt].cell(mine, choice.guess, class, key, choices);
                    self.best(
                        Position {
                            mine: theirs.unwrap_or(&cell),
                            theirs: theirs.map(|_| &cell),
                            throws: throws - 1,
                        },
                        effort,
                    )?
                }
            };
            odds.add_reply(share, reply);
        }
        Ok(odds)
    }

    /// The odds of a position that needs no search, from each set's size and key.
    fn known(&self, (size, key): (usize, u64), theirs: Option<(usize, u64)>, throws: u8) -> Option<Odds> {
        let (their_size, their_key) = theirs.unzip();
        match (size, their_size) {
            _ if throws == 0 => Some(Odds::default()),
            (1, _) => Some(hit(their_size, throws)),
            _ if throws == 1 => Some(Odds { win: 1.0 / size as f64, loss: 0.0 }),
            (2, None) => Some(Odds { win: 0.5, loss: 0.5 }),
            _ if size.max(their_size.unwrap_or(0)) > self.scope.largest => {
                Some(Odds::estimate(self.length, size, their_size, throws))
            }
            _ => self.memo.get(&(key, their_key.unwrap_or(0), throws)).copied(),
        }
    }
}

/// After a duel's starter has hit, the other player has one throw to draw.
fn hit(their_size: Option<usize>, throws: u8) -> Odds {
    let drawn = match their_size {
        Some(size) if throws.is_multiple_of(2) => 1.0 / size as f64,
        _ => 0.0,
    };
    Odds { win: 1.0 - drawn, loss: 0.0 }
}

use baseball_rules::{Clue, Code, Rules};

use crate::class;
use crate::columns::Columns;

/// Every legal guess under one rule set, ascending. The secrets are a tail of that list.
pub struct Space {
    pub rules: Rules,
    pub guesses: Vec<Code>,
    pub columns: Columns,
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        let mut guesses = Vec::new();
        list_guesses(rules, &mut Vec::new(), &mut guesses);
        Self { rules, columns: Columns::new(&guesses), guesses }
    }

    /// Where the secrets start: codes with a leading zero come first.
    fn first_secret(&self) -> usize {
        self.guesses.len() - self.rules.secret_count() as usize
    }

    pub fn secrets(&self) -> &[Code] {
        &self.guesses[self.first_secret()..]
    }

    /// For each secret, whether it would have given this clue's score.
    pub fn agreement(&self, clue: Clue) -> impl Iterator<Item = bool> + use<> {
        let wanted = class::of(clue.score) as u8;
        let classes = self.columns.classes(clue.guess).into_flattened().into_iter();
        classes.take(self.guesses.len()).skip(self.first_secret()).map(move |class| class == wanted)
    }

    /// The secrets that agree with every clue, ascending.
    pub fn candidates(&self, clues: &[Clue]) -> Vec<Code> {
        let Some((&first, rest)) = clues.split_first() else { return self.secrets().to_vec() };
        let agreeing = self.secrets().iter().zip(self.agreement(first)).filter(|(_, agrees)| *agrees);
        agreeing.map(|(&code, _)| code).filter(|&code| rest.iter().all(|clue| clue.allows(code))).collect()
    }
}

fn list_guesses(rules: Rules, prefix: &mut Vec<u8>, guesses: &mut Vec<Code>) {
    if prefix.len() == rules.length() {
        return guesses.extend(Code::new(prefix));
    }
    for digit in rules.digits().range() {
        if rules.check_digit(digit, prefix).is_ok() {
            prefix.push(digit);
            list_guesses(rules, prefix, guesses);
            prefix.pop();
        }
    }
}

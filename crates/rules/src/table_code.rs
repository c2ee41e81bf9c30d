//! Six characters that give everyone the same rules and secret, with no network. `docs/formats.md` gives the format.

use std::fmt;
use std::str::FromStr;

use crate::text_form::{Malformed, code_characters};
use crate::{Code, Dice, Digits, Rules, SplitMix};

/// None can be taken for another. Their count is prime, so that the check finds any wrong one and any two swapped.
const ALPHABET: &[u8; BASE as usize] = b"23456789BCDEFGHJKMNPQRSTVWXYZ";
const BASE: u32 = 29;
/// The digits, and whether a secret may start with 0.
const DIGIT_SETS: [(Digits, bool); 4] = [
    (Digits::OneToNine, false),
    (Digits::ZeroToNine, true),
    (Digits::ZeroToNine, false),
    (Digits::OneToSix, false),
];
/// Four lengths, four sets of digits, repeats or none, and 30 limits or none.
const RULE_SETS: u32 = 4 * 4 * 2 * 31;
const SEEDS: u32 = BASE.pow(5) / RULE_SETS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCode {
    rules: Rules,
    seed: u32,
}

impl TableCode {
    pub const LENGTH: usize = 6;

    pub fn first(rules: Rules) -> Self {
        Self { rules, seed: 0 }
    }

    pub fn draw(rules: Rules, dice: &mut Dice) -> Option<Self> {
        Some(Self { rules, seed: dice.below(SEEDS)? })
    }

    pub fn next(self) -> Self {
        Self { seed: (self.seed + 1) % SEEDS, ..self }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn secret(self) -> Code {
        self.rules.secret_at(SplitMix(self.number().into()).below(self.rules.secret_count() as usize) as u32)
    }

    fn number(self) -> u32 {
        let Self { rules, seed } = self;
        let digits = DIGIT_SETS.iter().position(|&set| set == (rules.digits(), rules.leading_zero()));
        let shape = 8 * (rules.length() - 3) + 2 * digits.unwrap_or(0) + usize::from(rules.repeats());
        seed * RULE_SETS + 31 * shape as u32 + u32::from(rules.tries().unwrap_or(0))
    }

    fn of_number(number: u32) -> Option<Self> {
        let (seed, shape, tries) = (number / RULE_SETS, (number % RULE_SETS / 31) as u8, (number % 31) as u8);
        let (digits, leading_zero) = DIGIT_SETS[usize::from(shape / 2 % 4)];
        let rules =
            Rules::new(3 + shape / 8, digits, leading_zero, shape % 2 == 1, (tries > 0).then_some(tries));
        (seed < SEEDS).then_some(Self { rules: rules.ok()?, seed })
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let figures = [0, 1, 2, 3, 4].map(|place| self.number() / BASE.pow(place) % BASE);
        let check = (1..).zip(figures).map(|(weight, figure)| weight * figure).sum::<u32>() % BASE;
        figures
            .into_iter()
            .chain([check])
            .try_for_each(|figure| write!(f, "{}", char::from(ALPHABET[figure as usize])))
    }
}

impl FromStr for TableCode {
    type Err = Malformed;

    fn from_str(typed: &str) -> Result<Self, Malformed> {
        let text: String = code_characters(typed).take(Self::LENGTH + 1).collect();
        let worth = |(place, byte): (u32, u8)| {
            Some(ALPHABET.iter().position(|&known| known == byte)? as u32 * BASE.pow(place))
        };
        let number: Option<u32> = (0..5).zip(text.bytes()).map(worth).sum();
        number.and_then(Self::of_number).filter(|code| code.to_string() == text).ok_or(Malformed)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_rule_set_has_codes_that_read_back_and_refuse_any_one_slip() {
        let codes = (0..RULE_SETS)
            .map(|shape| TableCode::of_number(shape + RULE_SETS * (shape * 97 % SEEDS)).unwrap());
        assert_eq!(codes.clone().map(TableCode::rules).collect::<BTreeSet<_>>().len(), RULE_SETS as usize);
        for code in codes {
            let text = code.to_string();
            assert_eq!(format!(" {} ", text.to_lowercase()).parse::<TableCode>().ok(), Some(code));
            let mut slips = vec![text[1..].into(), format!("{text}2").into_bytes()];
            for place in 0..TableCode::LENGTH {
                let changed = |change: &dyn Fn(&mut [u8])| {
                    let mut bytes = text.clone().into_bytes();
                    change(&mut bytes);
                    bytes
                };
                slips.extend(ALPHABET.map(|wrong| changed(&|bytes| bytes[place] = wrong)));
                slips.extend((0..place).map(|other| changed(&|bytes| bytes.swap(place, other))));
            }
            for slip in
                slips.into_iter().map(|slip| String::from_utf8(slip).unwrap()).filter(|slip| *slip != text)
            {
                assert!(slip.parse::<TableCode>().is_err(), "{text} as {slip}");
            }
        }
    }

    #[test]
    fn a_code_gives_the_same_game_for_ever() {
        let code = TableCode { rules: Rules::CLASSIC, seed: 12_345 };
        assert_eq!(format!("{code} {} {}", code.secret(), code.next()), "6X5CMF 4701 D47CM7");
    }
}

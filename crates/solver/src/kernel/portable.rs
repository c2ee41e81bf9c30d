use std::array::from_fn;

use super::{Lane, Vector};

/// Plain arrays, for processors with no version of their own.
#[derive(Clone, Copy)]
pub struct Portable(Lane);

macro_rules! binary {
    ($($name:ident = $operation:expr),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(from_fn(|place| $operation(self.0[place], other.0[place])))
        }
    )*};
}

impl Vector for Portable {
    binary!(
        add = u8::wrapping_add,
        sub = u8::wrapping_sub,
        saturating_add = u8::saturating_add,
        saturating_sub = u8::saturating_sub,
        min = Ord::min,
        or = |a, b| a | b,
        and = |a, b| a & b,
        equals = |a, b| u8::from(a == b).wrapping_neg()
    );

    fn load(lane: &Lane) -> Self {
        Self(*lane)
    }

    fn store(self) -> Lane {
        self.0
    }

    fn splat(byte: u8) -> Self {
        Self([byte; 32])
    }

    fn high_nibbles(self) -> Self {
        Self(self.0.map(|byte| byte >> 4))
    }

    fn look_up(self, table: [u8; 16]) -> Self {
        Self(self.0.map(|byte| table.get(usize::from(byte)).copied().unwrap_or(0)))
    }

    fn top_bits(self) -> u32 {
        self.0.iter().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte >> 7))
    }
}

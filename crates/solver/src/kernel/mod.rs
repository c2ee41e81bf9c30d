//! The loops that run over every guess at once, 32 guesses to a step.
//!
//! This module holds the project's only `unsafe`: choosing AVX2 at run time, and moving bytes in and out
//! of vector registers, have no safe form in stable Rust. The loops themselves are safe and written once,
//! in `loops`; the tests compare each instruction set with plain arithmetic.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod loops;
#[cfg(any(test, not(target_arch = "wasm32")))]
mod portable;
#[cfg(target_arch = "wasm32")]
mod simd128;
#[cfg(test)]
mod tests;

use baseball_rules::{Code, MAX_LENGTH};

pub const WIDTH: usize = 32;
/// Rows are a multiple of this many lanes long, so that loops can be unrolled with no remainder.
pub const STRIDE: usize = 4;

/// One byte for each of 32 guesses.
pub type Lane = [u8; WIDTH];

/// 32 codes, turned on their side.
#[derive(Clone, Default)]
pub struct Block {
    /// The digit in each slot.
    pub slots: [Lane; MAX_LENGTH],
    /// How often each digit occurs.
    pub counts: [Lane; 10],
}

/// Byte-wise operations on a [`Lane`] held in registers.
trait Vector: Copy {
    fn load(lane: &Lane) -> Self;
    fn store(self) -> Lane;
    fn splat(byte: u8) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    /// 255 where equal, else 0.
    fn equals(self, other: Self) -> Self;
    fn high_nibbles(self) -> Self;
    /// `table[byte]`, or 0 for a byte past the table.
    fn look_up(self, table: [u8; 16]) -> Self;
    /// The top bit of each byte.
    fn top_bits(self) -> u32;
}

/// Exports each loop, compiled for the best instruction set at hand.
macro_rules! dispatch {
    ($($(#[$doc:meta])* pub fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        $(#[$doc])*
        #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
        pub fn $name($($arg: $type),*) $(-> $result)? {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                #[target_feature(enable = "avx2")]
                fn accelerated($($arg: $type),*) $(-> $result)? {
                    loops::$name::<avx2::Avx2>($($arg),*)
                }
                // SAFETY: this processor has AVX2, as was just checked.
                return unsafe { accelerated($($arg),*) };
            }
            #[cfg(target_arch = "wasm32")]
            return loops::$name::<simd128::Simd128>($($arg),*);
            #[cfg(not(target_arch = "wasm32"))]
            loops::$name::<portable::Portable>($($arg),*)
        }
    )*};
}

dispatch! {
    /// Writes the class of the score between `code` and each code of `blocks`.
    pub fn classify(blocks: &[Block], code: Code, classes: &mut [Lane]);

    /// Counts, for each guess, the distinct classes in its column of `rows`.
    pub fn count_distinct(rows: &[&[Lane]], class_count: usize, distinct: &mut [Lane]);

    /// Adds, for each guess, how far its cells exceed `capacity`. Only the first 255 rows are read, and
    /// the sum stops at 255, so it is never too high.
    pub fn add_overflow(rows: &[&[Lane]], class_count: usize, capacity: u8, sums: &mut [Lane]);

    /// Replaces each byte with `from - byte`, or 0 if that is negative.
    pub fn subtract_from(from: u8, lanes: &mut [Lane]);

    pub fn least(lanes: &[Lane]) -> u8;

    /// The places of the bytes in `low..=high`, ascending.
    pub fn select(lanes: &[Lane], low: u8, high: u8) -> Vec<u32>;
}

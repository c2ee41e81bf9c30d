//! The kernel's loops, for any [`Vector`]. Everything is inlined into a caller that enables the
//! instruction set, which is why there are no closures here: they would not inherit it.

use baseball_rules::{Code, MAX_LENGTH};

use super::{Block, Lane, STRIDE, Vector, WIDTH};
use crate::class::FIRST_WITH_MATCHES;

const LOW_BIT: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
const HIGH_BIT: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
const BITS_SET: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

#[inline(always)]
pub fn classify<V: Vector>(blocks: &[Block], code: Code, classes: &mut [Lane]) {
    let digits = code.digits();
    // A repeated digit is counted at its first slot, and as zero copies at the others.
    let mut copies = [0; MAX_LENGTH];
    for digit in digits {
        copies[digits.iter().position(|other| other == digit).unwrap_or_default()] += 1;
    }
    for (block, out) in blocks.iter().zip(classes) {
        let (mut strikes, mut matches) = (V::splat(0), V::splat(0));
        for ((&digit, &copies), slot) in digits.iter().zip(&copies).zip(&block.slots) {
            strikes = strikes.sub(V::load(slot).equals(V::splat(digit)));
            matches = matches.add(V::load(&block.counts[usize::from(digit)]).min(V::splat(copies)));
        }
        *out = matches.look_up(FIRST_WITH_MATCHES).add(strikes).store();
    }
}

#[inline(always)]
pub fn count_distinct<V: Vector>(rows: &[&[Lane]], class_count: usize, distinct: &mut [Lane]) {
    for (step, out) in distinct.as_chunks_mut::<STRIDE>().0.iter_mut().enumerate() {
        let low = distinct_among::<V, 0>(rows, step);
        let high = if class_count > 16 { distinct_among::<V, 16>(rows, step) } else { [V::splat(0); STRIDE] };
        for lane in 0..STRIDE {
            out[lane] = low[lane].add(high[lane]).store();
        }
    }
}

/// Counts the classes `FIRST..FIRST + 16` that occur, by giving each a bit.
#[inline(always)]
fn distinct_among<V: Vector, const FIRST: u8>(rows: &[&[Lane]], step: usize) -> [V; STRIDE] {
    let (mut low, mut high) = ([V::splat(0); STRIDE], [V::splat(0); STRIDE]);
    for row in rows {
        let lanes = &row.as_chunks::<STRIDE>().0[step];
        for lane in 0..STRIDE {
            let classes = V::load(&lanes[lane]).sub(V::splat(FIRST));
            low[lane] = low[lane].or(classes.look_up(LOW_BIT));
            high[lane] = high[lane].or(classes.look_up(HIGH_BIT));
        }
    }
    for lane in 0..STRIDE {
        low[lane] = bits_set(low[lane]).add(bits_set(high[lane]));
    }
    low
}

#[inline(always)]
fn bits_set<V: Vector>(bytes: V) -> V {
    bytes.and(V::splat(15)).look_up(BITS_SET).add(bytes.high_nibbles().look_up(BITS_SET))
}

#[inline(always)]
pub fn add_overflow<V: Vector>(rows: &[&[Lane]], class_count: usize, capacity: u8, sums: &mut [Lane]) {
    /// As many counters as stay in registers.
    const BATCH: usize = 5;
    let rows = &rows[..rows.len().min(255)];
    for (lane, out) in sums.iter_mut().enumerate() {
        let mut sum = V::load(out);
        for first in (0..class_count).step_by(BATCH) {
            let mut sizes = [V::splat(0); BATCH];
            for row in rows {
                let classes = V::load(&row[lane]);
                for (offset, size) in sizes.iter_mut().enumerate() {
                    *size = size.sub(classes.equals(V::splat((first + offset) as u8)));
                }
            }
            for size in sizes {
                sum = sum.saturating_add(size.saturating_sub(V::splat(capacity)));
            }
        }
        *out = sum.store();
    }
}

#[inline(always)]
pub fn subtract_from<V: Vector>(from: u8, lanes: &mut [Lane]) {
    for lane in lanes {
        *lane = V::splat(from).saturating_sub(V::load(lane)).store();
    }
}

#[inline(always)]
pub fn least<V: Vector>(lanes: &[Lane]) -> u8 {
    let mut least = V::splat(u8::MAX);
    for lane in lanes {
        least = least.min(V::load(lane));
    }
    least.store().into_iter().fold(u8::MAX, Ord::min)
}

#[inline(always)]
pub fn select<V: Vector>(lanes: &[Lane], low: u8, high: u8) -> Vec<u32> {
    let mut places = Vec::new();
    for (index, lane) in lanes.iter().enumerate() {
        let offsets = V::load(lane).sub(V::splat(low));
        let mut chosen = offsets.min(V::splat(high - low)).equals(offsets).top_bits();
        while chosen != 0 {
            places.push((index * WIDTH) as u32 + chosen.trailing_zeros());
            chosen &= chosen - 1;
        }
    }
    places
}

//! Randomness as data.

/// A finite supply of random words, drawn by the caller from a real source or, in tests, from a seed.
#[derive(Clone, Debug, Default)]
pub struct Dice(Vec<u32>);

impl Dice {
    /// More than one step of any game needs, even after many rejected words.
    pub const BYTES: usize = 256;

    pub fn new(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
    }

    /// Repeatable dice, for tests and simulations.
    pub fn seeded(seed: u64) -> Self {
        let mut random = SplitMix(seed);
        Self((0..Self::BYTES / 4).map(|_| random.word() as u32).collect())
    }

    pub fn word(&mut self) -> Option<u32> {
        self.0.pop()
    }

    /// A uniform value in `0..bound`. Words in the last, incomplete lap of `bound` are thrown away, since
    /// they would favour small values.
    pub fn below(&mut self, bound: u32) -> Option<u32> {
        let fair = u32::MAX - u32::MAX.checked_rem(bound)?;
        loop {
            let word = self.word()?;
            if word < fair {
                return Some(word % bound);
            }
        }
    }

    pub fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let mut bytes = [0; COUNT];
        for chunk in bytes.chunks_mut(4) {
            chunk.copy_from_slice(&self.word()?.to_le_bytes()[..chunk.len()]);
        }
        Some(bytes)
    }

    /// Sixteen hex digits, to name a game, a tab or a device.
    pub fn id(&mut self) -> Option<String> {
        Some(format!("{:08x}{:08x}", self.word()?, self.word()?))
    }
}

/// SplitMix64 (Steele, Lea and Flood, 2014). Dailies, links and opening books depend on its exact output,
/// which a library would not promise. It is not for secrets.
#[derive(Clone, Debug)]
pub struct SplitMix(pub u64);

impl SplitMix {
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A value in `0..bound`, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.word() % bound.max(1) as u64) as usize
    }

    /// A Fisher-Yates shuffle of `0..count`.
    pub fn permutation(&mut self, count: u32) -> Vec<u32> {
        let mut order: Vec<u32> = (0..count).collect();
        for last in (1..order.len()).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}

use baseball_rules::Code;

use crate::kernel::{self, Block, Lane, STRIDE, WIDTH};

/// A list of codes laid out so that one code can be scored against all of them at once.
pub struct Columns {
    blocks: Vec<Block>,
}

impl Columns {
    /// Pads with copies of the last code, which change no minimum or maximum.
    pub fn new(codes: &[Code]) -> Self {
        let mut blocks = vec![Block::default(); codes.len().div_ceil(WIDTH).next_multiple_of(STRIDE)];
        let padded = codes.iter().chain(codes.last().into_iter().cycle()).take(blocks.len() * WIDTH);
        for (index, code) in padded.enumerate() {
            let block = &mut blocks[index / WIDTH];
            for (slot, &digit) in code.digits().iter().enumerate() {
                block.slots[slot][index % WIDTH] = digit;
                block.counts[usize::from(digit)][index % WIDTH] += 1;
            }
        }
        Self { blocks }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn lanes(&self) -> usize {
        self.blocks.len()
    }

    /// The class of the score between `code` and each code here, padding included.
    pub fn classes(&self, code: Code) -> Vec<Lane> {
        let mut classes = vec![[0; WIDTH]; self.lanes()];
        kernel::classify(&self.blocks, code, &mut classes);
        classes
    }
}

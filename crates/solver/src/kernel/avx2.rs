use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lane, Vector};

/// Named only after AVX2 has been detected, which is what makes its methods sound.
#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

macro_rules! binary {
    ($($name:ident = $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: AVX2 is present; see the type.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

impl Vector for Avx2 {
    binary!(
        add = _mm256_add_epi8,
        sub = _mm256_sub_epi8,
        saturating_add = _mm256_adds_epu8,
        saturating_sub = _mm256_subs_epu8,
        min = _mm256_min_epu8,
        or = _mm256_or_si256,
        and = _mm256_and_si256,
        equals = _mm256_cmpeq_epi8
    );

    #[inline(always)]
    fn load(lane: &Lane) -> Self {
        // SAFETY: both types are 32 bytes with no invalid values.
        Self(unsafe { transmute::<Lane, __m256i>(*lane) })
    }

    #[inline(always)]
    fn store(self) -> Lane {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute::<__m256i, Lane>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::load(&[byte; 32])
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        // SAFETY: AVX2 is present; see the type.
        Self(unsafe { _mm256_srli_epi16::<4>(self.0) }).and(Self::splat(15))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // The shuffle gives 0 only where the top bit is set, so push bytes past 15 up to it.
        let indexes = self.saturating_add(Self::splat(0x70));
        // SAFETY: AVX2 is present, and two tables are 32 bytes with no invalid values.
        Self(unsafe { _mm256_shuffle_epi8(transmute::<[[u8; 16]; 2], __m256i>([table; 2]), indexes.0) })
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // SAFETY: AVX2 is present; see the type.
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }
}

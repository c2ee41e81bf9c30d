use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Lane, Vector};

#[derive(Clone, Copy)]
pub struct Simd128([v128; 2]);

macro_rules! binary {
    ($($name:ident = $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self([$intrinsic(self.0[0], other.0[0]), $intrinsic(self.0[1], other.0[1])])
        }
    )*};
}

impl Vector for Simd128 {
    binary!(
        add = u8x16_add,
        sub = u8x16_sub,
        saturating_add = u8x16_add_sat,
        saturating_sub = u8x16_sub_sat,
        min = u8x16_min,
        or = v128_or,
        and = v128_and,
        equals = u8x16_eq
    );

    #[inline(always)]
    fn load(lane: &Lane) -> Self {
        // SAFETY: both types are 32 bytes with no invalid values.
        Self(unsafe { transmute::<Lane, [v128; 2]>(*lane) })
    }

    #[inline(always)]
    fn store(self) -> Lane {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute::<[v128; 2], Lane>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([u8x16_splat(byte); 2])
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        Self([u8x16_shr(self.0[0], 4), u8x16_shr(self.0[1], 4)])
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes with no invalid values.
        let table = unsafe { transmute::<[u8; 16], v128>(table) };
        Self([u8x16_swizzle(table, self.0[0]), u8x16_swizzle(table, self.0[1])])
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        u32::from(u8x16_bitmask(self.0[0])) | u32::from(u8x16_bitmask(self.0[1])) << 16
    }
}

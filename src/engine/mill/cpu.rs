//! The choice, at run time, between the processor's own instructions and portable code.

use std::sync::LazyLock;

/// Which instructions the solver and the evaluation use. Both choices give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    /// Set only once [`Cpu::for_vectors`] has seen AVX2, BMI and POPCNT. The unsafe calls rest on that.
    avx2: bool,
}

/// The portable `pack` and `spread` of each byte, by mask and then by byte.
static BYTES: LazyLock<Vec<[[u8; 2]; 256]>> = LazyLock::new(|| {
    let entry = |mask: usize, byte: u8| {
        let (mut packed, mut spread) = (0, 0);
        for (low, place) in (0..8).filter(|place| mask >> place & 1 == 1).enumerate() {
            packed |= (byte >> place & 1) << low;
            spread |= (byte >> low & 1) << place;
        }
        [packed, spread]
    };
    (0..256).map(|mask| std::array::from_fn(|byte| entry(mask, byte as u8))).collect()
});

impl Cpu {
    /// What every processor can do.
    pub const PORTABLE: Cpu = Cpu { avx2: false };

    /// The fastest choice for this processor.
    pub fn detect() -> Cpu {
        // AMD's processors before Zen 3 have PEXT and PDEP, but slower than a table.
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes") {
            return Cpu::PORTABLE;
        }
        Cpu::for_vectors()
    }

    /// The same for work that neither packs nor spreads bits.
    pub fn for_vectors() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            Cpu { avx2: has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") }
        }
        #[cfg(not(target_arch = "x86_64"))]
        Cpu::PORTABLE
    }

    /// Runs `work`, compiled for this choice. That holds only for code inlined into it, which is
    /// why the inner loops are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce(Cpu) -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<R>(work: impl FnOnce(Cpu) -> R) -> R {
                work(Cpu { avx2: true })
            }
            // SAFETY: `avx2` says that the processor has these features.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
        work(Cpu::PORTABLE)
    }

    /// The bits of `bits` under `mask`, moved together, as by PEXT. The mask has `BYTE_COUNT` bytes.
    #[inline(always)]
    pub(super) fn pack<const BYTE_COUNT: usize>(self, bits: u64, mask: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` says that the processor has BMI2.
            #[allow(unsafe_code)]
            return unsafe { std::arch::x86_64::_pext_u64(bits, mask) };
        }
        let (table, mut packed) = (&BYTES[..256], 0);
        for byte in (0..BYTE_COUNT).rev() {
            let (bits, mask) = ((bits >> (8 * byte)) as u8, (mask >> (8 * byte)) as u8);
            let part = table[usize::from(mask)][usize::from(bits)][0];
            packed = packed << mask.count_ones() | u64::from(part);
        }
        packed
    }

    /// The low bits of `bits`, spread over the 24 bits of `mask`, as by PDEP.
    #[inline(always)]
    pub(super) fn spread(self, mut bits: u32, mask: u32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` says that the processor has BMI2.
            #[allow(unsafe_code)]
            return unsafe { std::arch::x86_64::_pdep_u32(bits, mask) };
        }
        let (table, mut spread) = (&BYTES[..256], 0);
        for shift in [0, 8, 16] {
            let mask = (mask >> shift) as u8;
            spread |= u32::from(table[usize::from(mask)][bits as usize % 256][1]) << shift;
            bits >>= mask.count_ones();
        }
        spread
    }
}

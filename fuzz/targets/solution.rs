//! No file makes the solution's reader panic, not even one whose checksums are right.
#![no_main]

// `forged` needs these.
use tempfile as _;
use zstd as _;

#[path = "../../tests/solution/forged.rs"]
mod forged;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    forged::read(bytes);
});

//! No file makes the solution's reader panic, not even one whose checksums are right.
#![no_main]

use sowmill_test_support::forged;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    forged::read(bytes);
});

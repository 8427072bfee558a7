//! A table file is accepted only with its checksum, and never with a byte changed.
#![no_main]

use sowmill::engine::mill::{Damage, decode_table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = decode_table(bytes);
    // No fuzzer guesses a checksum or writes a whole table, so three bytes ask for padding and the
    // checksum is supplied.
    let Some((&[a, b, c], rest)) = bytes.split_first_chunk() else { return };
    let mut file: Vec<u8> = vec![0; u32::from_le_bytes([a, b, c & 7, 0]) as usize];
    file.extend(rest);
    file.extend(crc32fast::hash(&file).to_le_bytes());
    match decode_table(file.clone()) {
        Ok(_) => {
            file[usize::from(a)] ^= 1;
            assert_eq!(decode_table(file).err(), Some(Damage::Checksum));
        }
        Err(damage) => assert_ne!(damage, Damage::Checksum),
    }
});

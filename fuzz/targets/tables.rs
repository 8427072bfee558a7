//! A table file is accepted only with its checksum, and never with a byte changed.
#![no_main]

use sowmill::MillRules;
use sowmill::engine::mill::keys::RuleKeys;
use sowmill::engine::mill::{Damage, DistanceTable, Endgame, decode_table};

fn decode(bytes: &[u8]) -> Result<DistanceTable, Damage> {
    decode_table(bytes.to_vec(), RuleKeys::of(MillRules::default()).endgames, Endgame::ALL[0])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = decode(bytes);
    // No fuzzer guesses a checksum or writes a whole table, so three bytes ask for padding and the
    // checksum is supplied.
    let Some((&[a, b, c], rest)) = bytes.split_first_chunk() else { return };
    let mut file: Vec<u8> = vec![0; u32::from_le_bytes([a, b, c & 7, 0]) as usize];
    file.extend(rest);
    file.extend(crc32fast::hash(&file).to_le_bytes());
    match decode(&file) {
        Ok(_) => {
            file[usize::from(a)] ^= 1;
            assert_eq!(decode(&file).err(), Some(Damage::Checksum));
        }
        Err(damage) => assert_ne!(damage, Damage::Checksum),
    }
});

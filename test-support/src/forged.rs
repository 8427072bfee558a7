//! Gives the reader made-up files. The fuzzer runs this too.

use sowmill::engine::mill::solution::{Folder, Opening, Solution, SolutionError};
use sowmill::rules::MillRules;
use sowmill::rules::mill::{Force, MoverView, Points};

/// The ending of three against three, whose blocks of losses are each followed by distances.
/// Nobody guesses a checksum, so those are right. The length of `bytes` picks the version. They say
/// what each block holds, and whether it is a zstd frame and of the right size.
fn file(bytes: &[u8]) -> Vec<u8> {
    let (version, sizes) = match bytes.len() % 2 {
        0 => (1, vec![16384, 40000, 16384, 40000, 9792, 40000]),
        _ => (2, [1330, 30000].repeat(20)),
    };
    let mut header =
        format!("sowmill solution {version} any-pass-one-flying 00-3v3.lost\n").into_bytes();
    let mut blocks = Vec::new();
    let mut parts = bytes.chunks(bytes.len().div_ceil(6).max(1)).cycle();
    for size in sizes {
        let (&kind, part) = parts.next().and_then(<[u8]>::split_first).unwrap_or((&0, &[]));
        let filled = Vec::from_iter(part.iter().copied().cycle().take(size));
        let block = match kind % 8 {
            0 => part.to_vec(),
            1 => zstd::bulk::compress(part, 1).unwrap(),
            _ => zstd::bulk::compress(&filled, 1).unwrap(),
        };
        header.extend((block.len() as u32).to_le_bytes());
        header.extend(crc32fast::hash(&block).to_le_bytes());
        blocks.extend(block);
    }
    header.extend(crc32fast::hash(&header).to_le_bytes());
    [header, blocks].concat()
}

/// Reads `bytes` as a file, and a file forged from them. Says how many look-ups had an answer.
pub fn read(bytes: &[u8]) -> usize {
    let _ = Opening::read(bytes.to_vec().into(), MillRules::default());
    let cache = tempfile::tempdir().unwrap();
    let (folder, mut answers) = (Folder::new(cache.path(), MillRules::default()), 0);
    std::fs::create_dir(folder.path()).unwrap();
    for file in [bytes, &file(bytes)] {
        std::fs::write(folder.path().join("00-3v3.lost"), file).unwrap();
        let mut solution = Solution::open(&folder);
        for shift in [0, 5, 11, 18] {
            let [own, other] = [0b10101, 0b101010].map(|bits| Force::new(Points(bits << shift), 0));
            let board = MoverView { own, other };
            match solution.verdict(board).and_then(|_| solution.distance(board)) {
                Ok(_) => answers += 1,
                Err(error) => assert!(matches!(error, SolutionError::Damaged(_)), "{error}"),
            }
        }
    }
    answers
}

//! Results that other programs computed from the same rules.

use crate::support::{after, position};

fn rows<const N: usize>(file: &str) -> Vec<[&str; N]> {
    let fields = file.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    fields.map(|fields| fields.try_into().unwrap()).collect()
}

#[test]
fn every_case_gives_its_status() {
    let mut cases = rows(include_str!("../data/cases.tsv"));
    cases.extend(rows(include_str!("../data/house-rules.tsv")));
    cases.extend(rows(include_str!("../data/morris-family.tsv")));
    assert!(cases.len() >= 34 + 22 + 15);
    for [case, game, start, moves, status] in cases {
        let game = after(game, start, moves);
        assert_eq!(game.status(game.head()), status, "{case}");
    }
}

/// `sowmill-lab obridjie perft` does the deep ones.
#[test]
fn every_shallow_move_count_holds() {
    let mut counts = rows::<4>(include_str!("../data/perft.tsv"));
    counts.retain(|[.., nodes]| nodes.parse::<u64>().unwrap() < 6_000_000);
    assert!(counts.len() >= 27);
    for [game, start, depth, nodes] in counts {
        let counted = position(game, start).perft(depth.parse().unwrap(), &|| false);
        assert_eq!(counted, nodes.parse().ok(), "{game}, {start}, depth {depth}");
    }
}

#[test]
fn a_stopped_count_gives_no_number() {
    assert_eq!(position("obridjie", "startpos").perft(30, &|| true), None);
}

//! The checks that are too long for the tests.

use sowmill::engine::Value;
use sowmill::engine::obridjie::{EndgameTable, ObridjieEngine, boards};
use sowmill::rules::obridjie::SowingRules;
use sowmill::{Side, Variant};

use crate::obridjie::games::exact_values;
use crate::target::{check, timed};

pub fn verify(rules: SowingRules, seeds: u8) -> bool {
    let table = EndgameTable::build(rules, seeds);
    let mut engine = ObridjieEngine::default();
    let (mut all, mut wrong) = (0, 0);
    for board in boards(rules, seeds) {
        let values = exact_values(&mut engine, board);
        let lead = board.lead(Side::First);
        let searched = values.first().map_or(Value::Final(lead), |best| best.1);
        all += 1;
        wrong +=
            u32::from(table.gain(&board).map(|g| Value::Final(lead + 4 * g)) != Some(searched));
    }
    check(&format!("disagreements on {all} boards"), wrong.into(), "boards", 0.0..=0.0)
}

pub fn perft() -> bool {
    let rows = include_str!("../../../tests/data/perft.tsv").lines().skip(1);
    rows.fold(true, |met, row| {
        let [game, start, depth, nodes] = row.split('\t').collect::<Vec<&str>>()[..] else {
            panic!("a row has four fields: {row}");
        };
        let variant = game.parse::<Variant>().expect("a known game");
        let position = match start {
            "startpos" => variant.start(),
            text => variant.parse_position(text).expect("a valid position"),
        };
        let (counted, ms) = timed(|| position.perft(depth.parse().expect("a depth"), &|| false));
        let right = counted == nodes.parse().ok();
        let verdict = if right { "ok".to_owned() } else { format!("WRONG: {counted:?}") };
        println!("{game}, {start}, depth {depth}: {nodes} nodes in {ms:.0} ms {verdict}");
        met && right
    })
}

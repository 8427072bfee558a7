//! From all that was found to a varied list in rising difficulty.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use sowmill::Position;
use sowmill::engine::mill::symmetry::shape;
use sowmill::engine::puzzles::{COLUMNS, Puzzle};
use sowmill::engine::{Value, Wdl};
use sowmill::rules::Rules;

use crate::puzzles::find::positions_in;

const PUZZLES: usize = 1000;
/// The rating of the easiest puzzle, and the ratings that each star spans.
const LOWEST_RATING: usize = 500;
const RATINGS_PER_STAR: usize = 300;

#[derive(clap::Args)]
pub struct Arguments {
    /// What `find` has printed, for one board
    #[arg(required = true)]
    finds: Vec<PathBuf>,
    /// A puzzle file whose puzzles are taken first
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// The rating within a star's span, which rises with the `effort`. A draw is harder to see.
pub fn rating(stars: u8, effort: usize, value: Value) -> u16 {
    let effort = effort + if value.wdl() == Some(Wdl::Draw) { 80 } else { 0 };
    let floor = LOWEST_RATING + RATINGS_PER_STAR * usize::from(stars - 1);
    (floor + effort.min(RATINGS_PER_STAR - 1)) as u16
}

/// The same for positions that differ only by symmetry, by the sides or by the rules.
fn outline(position: &Position) -> String {
    match position {
        Position::Obridjie(board) => format!("{:?}", board.mover_rows()),
        Position::Mill(board) => format!("{:?}", shape(&board.mover_view())),
        _ => position.to_string(),
    }
}

fn phase(position: &Position) -> &'static str {
    match position {
        Position::Obridjie(board) if board.seeds_left() <= 16 => "ending",
        Position::Mill(board) if board.hand(board.turn()) > 0 => "placing",
        Position::Mill(board) if board.mover_view().material() <= 11 => "ending",
        _ => "middle",
    }
}

/// Each star gets an equal share of the list, and each kind of its star, as far as the finds reach.
/// The board's
/// default rules get twice the share of others.
fn select(mut finds: Vec<Puzzle>, kept: &[Position]) -> Vec<Puzzle> {
    finds.sort_by_key(|puzzle| !kept.contains(&puzzle.position));
    let (mut outlines, mut counts) = (HashSet::new(), BTreeMap::new());
    finds.retain(|puzzle| outlines.insert(outline(&puzzle.position)));
    let mut ranked = Vec::new();
    for puzzle in finds {
        let variant = puzzle.position.variant();
        let kind = (puzzle.stars, puzzle.theme, phase(&puzzle.position), variant.to_string());
        let count: &mut usize = counts.entry(kind).or_default();
        *count += if variant == variant.game().default_variant() { 1 } else { 2 };
        ranked.push((if kept.contains(&puzzle.position) { 0 } else { *count }, puzzle));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut list = Vec::new();
    for stars in 1..=5 {
        let group = ranked.iter().map(|(_, puzzle)| puzzle).filter(|puzzle| puzzle.stars == stars);
        eprintln!("{stars} stars: {} to choose from", group.clone().count());
        list.extend(group.enumerate());
    }
    list.sort_by_key(|&(place, _)| place);
    let mut list: Vec<Puzzle> =
        list.into_iter().take(PUZZLES).map(|(_, puzzle)| puzzle.clone()).collect();
    list.sort_by_key(|puzzle| puzzle.rating);
    list
}

pub fn run(arguments: Arguments) -> Result<String, Box<dyn Error>> {
    let mut finds = Vec::new();
    for file in &arguments.finds {
        for row in fs::read_to_string(file)?.lines() {
            finds.push(Puzzle::from_row(row).ok_or_else(|| format!("not a puzzle: {row}"))?);
        }
    }
    let kept = arguments.keep.as_deref().map(positions_in).transpose()?.unwrap_or_default();
    let list = select(finds, &kept);
    if list.len() < PUZZLES {
        return Err("too little was found; ask `find` for more --games".into());
    }
    let rows: String = list.iter().map(|puzzle| puzzle.to_row() + "\n").collect();
    Ok(format!("{COLUMNS}\n{rows}"))
}

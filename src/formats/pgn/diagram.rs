//! Boards drawn in text.

use super::words::Score;
use crate::formats::text::plain;
use crate::rules::Game;
use crate::rules::mill::Point;

/// What people draw for a point, free or taken.
const MARKS: &str = ".*+@#0OoXxWwBb·•●○◯◎";
/// More than a row of either board has, with its labels.
const MOST_NODES: usize = 12;

fn is_stroke(c: char) -> bool {
    plain(c) == Some('-') || ('\u{2500}'..='\u{257F}').contains(&c)
}

/// Whether a line is a row of a board, or the letters along its edge. Directly `under` a position
/// less is needed to tell.
pub fn is_row(line: &str, under: Option<Game>) -> bool {
    let is_joined = line.split(is_stroke).filter(|part| !part.trim().is_empty()).nth(2).is_some();
    if !is_joined && under.is_none() && !line.ends_with(['g', 'G']) {
        return false;
    }
    let nodes = line.split(|c: char| c.is_whitespace() || is_stroke(c) || "|()[]".contains(c));
    let nodes: Vec<&str> = nodes.filter(|node| !node.is_empty()).take(MOST_NODES).collect();
    let spell = |letters: &str| {
        nodes.len() == letters.len()
            && [letters, &letters.to_uppercase()].contains(&&*nodes.concat())
    };
    if under == Some(Game::Obridjie) {
        let counts = nodes.iter().filter(|node| node.parse::<u8>().is_ok()).count();
        return counts >= 6 || spell("abcdef") || spell("fedcba");
    }
    let is_rank = |node: &str| matches!(node.as_bytes(), [b'1'..=b'7']);
    let mut row = &nodes[..];
    row = row.split_first().filter(|(first, _)| is_rank(first)).map_or(row, |(_, rest)| rest);
    row = row.split_last().filter(|(last, _)| is_rank(last)).map_or(row, |(_, rest)| rest);

    let is_mark = |node: &&str| node.chars().count() == 1 && MARKS.contains(node);
    let names = row.iter().filter(|node| !is_mark(node));
    let points: Option<Vec<_>> =
        names.map(|name| Some(Point::from_name(name)?.coordinates())).collect();
    spell("abcdefg")
        || match points.as_deref() {
            None => false,
            Some([]) if under.is_some() => row.len() >= 3,
            // Neither the frame of a table, nor the pit `B` again and again.
            Some([]) => {
                let only = |marks: &str| row.iter().all(|node| marks.contains(node));
                is_joined && row.len() >= 3 && !only("+") && (!only("Bb") || line.contains("--"))
            }
            Some(points) => {
                let in_line =
                    points.windows(2).all(|two| two[0].0 < two[1].0 && two[0].1 == two[1].1);
                // `b6-d6 0-1` ends a game.
                let has_result = line.split_whitespace().last().and_then(Score::parse).is_some();
                is_joined && in_line && matches!(row.len(), 3 | 6) && !has_result
            }
        }
}

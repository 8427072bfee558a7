//! Playing puzzles out, and the rating that picks them.

use sowmill::engine::Wdl;
use sowmill::engine::puzzles::{self, Puzzle, PuzzleTheme};
use sowmill::rules::Game;
use sowmill::training::attempt::{Attempt, Feedback};
use sowmill::training::choice::PuzzleFilter;
use sowmill::training::mirror::Mirror;
use sowmill::training::progress::{PracticeProgress, ProgressChange};
use sowmill::training::task::Task;
use sowmill::{Move, Preset};

use crate::support::*;

/// Makes the player's moves of a line, and gives what was said to the last.
fn follow(attempt: &mut Attempt, line: &[Move]) -> Feedback {
    line.iter().step_by(2).map(|&mv| attempt.play(mv).unwrap()).reduce(|_, last| last).unwrap()
}

fn record(progress: &mut PracticeProgress, puzzle: &'static Puzzle, solved: bool) {
    progress.apply(&ProgressChange::Tried { puzzle, solved, today: TODAY });
}

#[test]
fn every_line_of_every_puzzle_solves_it_also_in_the_mirror() {
    let mut random = fastrand::Rng::with_seed(2);
    for puzzle in Game::ALL.into_iter().flat_map(puzzles::all) {
        let task = Task::of_puzzle(puzzle).mirrored(Mirror::random(&mut random));
        assert_eq!(task.answers().len(), 1, "{}", puzzle.id);
        for line in &task.lines {
            let mut attempt = Attempt::new(task.clone());
            assert_eq!(
                follow(&mut attempt, line),
                Feedback::Right { reply: None },
                "{}",
                puzzle.id
            );
            assert!(attempt.is_done() && attempt.is_clean());
        }
        for line in task.slower.iter().take(3) {
            let mut attempt = Attempt::new(task.clone());
            assert_eq!(follow(&mut attempt, line), Feedback::Slower, "{}", puzzle.id);
            assert!(!attempt.is_done() && attempt.is_clean());
        }
    }
}

#[test]
fn the_first_move_is_not_enough_and_a_miss_or_a_hint_spoils_the_puzzle() {
    let puzzle = puzzles::all(Game::Mill).iter().find(|puzzle| puzzle.lines[0].len() == 3).unwrap();
    let fresh = || Attempt::new(Task::of_puzzle(puzzle));
    let mut begun = fresh();
    assert_eq!(
        begun.play(puzzle.solution),
        Some(Feedback::Right { reply: Some(puzzle.lines[0][1]) })
    );
    assert!(!begun.is_done());
    assert_eq!(begun.hint(), Some(puzzle.lines[0][2]));
    assert!(!begun.is_clean());

    let mut missed = fresh();
    assert!(matches!(missed.play(puzzle.refutations[0].1[0]), Some(Feedback::Wrong(_))));
    follow(&mut missed, &puzzle.lines[0]);
    assert!(missed.is_done() && !missed.is_clean());
}

#[test]
fn a_newcomer_gets_plain_wins_and_the_rating_leads_on_to_harder_puzzles() {
    for game in Game::ALL {
        let (mut progress, mut seen) = (PracticeProgress::default(), Vec::new());
        for _ in 0..40 {
            let puzzle = PuzzleFilter::all(game).next(&progress, &seen).unwrap();
            record(&mut progress, puzzle, true);
            seen.push(puzzle);
        }
        assert!(seen[..8].iter().all(|puzzle| puzzle.goal() == Wdl::Win && puzzle.stars <= 2));
        assert_eq!(seen[0].stars, 1);
        assert!(seen[39].stars >= 3 && progress.solved.len() == 40);
    }
}

#[test]
fn a_failed_puzzle_costs_rating_once_and_comes_back_as_an_exercise() {
    let (mut progress, puzzle) = (PracticeProgress::default(), &puzzles::all(Game::Mill)[300]);
    let before = progress.rating(Game::Mill);
    record(&mut progress, puzzle, false);
    let after = progress.rating(Game::Mill);
    record(&mut progress, puzzle, false);
    assert!(after.points < before.points && progress.rating(Game::Mill) == after);
    assert_eq!(progress.due(Game::Mill, TODAY).len(), 0);
    assert_eq!(progress.due(Game::Mill, days_on(1))[0].task(), Task::of_puzzle(puzzle));

    progress.apply(&ProgressChange::Answered {
        position: puzzle.position,
        solved: true,
        today: days_on(1),
    });
    record(&mut progress, puzzle, false);
    assert!(progress.solved.contains(&puzzle.id) && progress.failed.is_empty());
}

#[test]
fn a_chosen_theme_and_rules_are_kept_to_and_do_not_wrap_round() {
    let (theme, rules) = (PuzzleTheme::Threat, Preset::Tournament.variant());
    let filter = PuzzleFilter { game: Game::Mill, theme: Some(theme), rules: Some(rules) };
    let mut progress = PracticeProgress::default();
    while let Some(puzzle) = filter.next(&progress, &[]) {
        assert_eq!((puzzle.theme, puzzle.position.variant()), (theme, rules));
        record(&mut progress, puzzle, true);
    }
    assert!(progress.solved.len() == filter.puzzles().count() && progress.solved.len() >= 10);
}

#[test]
fn puzzles_that_were_solved_before_stay_solved() {
    let (_home, folders) = home();
    let first = PuzzleFilter::all(Game::Mill).next(&PracticeProgress::default(), &[]).unwrap();
    let mut window = trainer(&folders);
    window.credit(&[first.id.clone(), "mill-00000000".to_owned()].into());
    settle(&mut window);
    let progress = trainer(&folders).progress().clone();
    assert_eq!((progress.solved.len(), progress.solved_earlier(Game::Mill)), (2, 1));
    assert_ne!(PuzzleFilter::all(Game::Mill).next(&progress, &[]), Some(first));
}

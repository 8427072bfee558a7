//! Undo, redo, chosen endings and variations.

use fastrand::Rng;
use sowmill::game::{Ending, NodeId};
use sowmill::{Match, MoveError, Side};

use crate::support::{after, play, result, try_play};

const SHUFFLE: &str = "0-1-0-1-0-2-0-1-0-1-1-1-24-16-S";

fn moves(game: &Match) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn tried(game: &Match, from: NodeId) -> String {
    let children = game.tree()[from].children.iter();
    children.map(|&id| game.tree()[id].mv.unwrap().to_string()).collect::<Vec<_>>().join(" ")
}

fn vary(game: &mut Match, from: NodeId, moves: &str) -> NodeId {
    moves.split_whitespace().fold(from, |at, mv| {
        let mv = game.tree()[at].position.parse_move(mv).unwrap();
        game.add_variation(at, mv).unwrap()
    })
}

#[test]
fn undo_goes_back_to_the_start_and_redo_to_the_end() {
    let mut game = after("mill", "startpos", "d6 d2 f4");
    assert!(game.undo() && game.undo() && game.undo() && !game.undo());
    assert_eq!(game.position(), game.start());
    assert!(game.redo() && game.redo() && game.redo() && !game.redo());
    assert_eq!(moves(&game), "d6 d2 f4");
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut game = after("obridjie", SHUFFLE, "F e F e");
    assert_eq!(game.resign(Side::First), Err(MoveError::GameOver));
    game.undo();
    assert_eq!(result(&game), "*");
    game.redo();
    assert_eq!(result(&game), "1-0 repetition");
}

#[test]
fn a_resignation_is_a_step_of_its_own() {
    let mut game = after("mill", "startpos", "d6");
    game.resign(Side::First).unwrap();
    assert_eq!(try_play(&mut game, "d2"), Err(MoveError::GameOver));
    game.undo();
    assert_eq!((moves(&game).as_str(), result(&game).as_str()), ("d6", "*"));
    game.redo();
    assert_eq!(result(&game), "0-1 resigned");
}

#[test]
fn agreement_draws_mill_and_counts_obridjie() {
    for (game, start, expected) in
        [("mill", "startpos", "1/2-1/2 agreed"), ("obridjie", SHUFFLE, "1-0 agreed")]
    {
        let mut game = after(game, start, "");
        game.agree().unwrap();
        assert_eq!(result(&game), expected);
    }
}

#[test]
fn a_new_move_keeps_what_was_undone_as_a_variation() {
    let mut game = after("mill", "startpos", "d6 d2 f4");
    assert!(game.undo() && game.undo());
    let occupied = game.moves().next().unwrap();
    assert_eq!(game.play(occupied), Err(MoveError::Occupied));
    assert_eq!(game.undone(), 2);
    play(&mut game, "b4");
    assert!(!game.redo());
    assert_eq!(tried(&game, game.played()[1]), "b4 d2");
    assert_eq!(game.tree().descendants(NodeId::ROOT).count(), 5);
}

#[test]
fn an_undone_ending_stays_with_its_move_whatever_comes_instead() {
    let instead: [fn(&mut Match); 3] =
        [|game| play(game, "b4"), |game| game.agree().unwrap(), Match::drop_undone];
    for (go_on, undos) in instead.into_iter().flat_map(|go_on| [(go_on, 1), (go_on, 3)]) {
        let mut game = after("mill", "startpos", "d6 d2 f4");
        game.resign(Side::Second).unwrap();
        let last = game.head();
        for _ in 0..undos {
            assert!(game.undo());
        }
        go_on(&mut game);
        assert!(game.tree().descendants(NodeId::ROOT).any(|id| id == last));
        assert_eq!(game.tree()[last].note.former_ending, Some(Ending::Resigned(Side::Second)));
        assert_ne!(result(&game), "1-0 resigned");
    }
}

#[test]
fn the_first_line_of_a_study_is_its_main_line() {
    let mut study = after("mill", "startpos", "").into_study();
    let first = vary(&mut study, NodeId::ROOT, "d6 d2");
    let second = vary(&mut study, NodeId::ROOT, "a1 g7 g1");
    assert_eq!(moves(&study), "d6 d2");
    study.promote(second);
    assert_eq!(moves(&study), "a1 g7 g1");
    assert!(study.delete_variation(study.played()[1]));
    assert_eq!(study.head(), first);
    assert!(study.delete_variation(first) && !study.delete_variation(NodeId::ROOT));
    assert_eq!(moves(&study), "d6");
    study.restore_variation(first, 0);
    assert_eq!(moves(&study), "d6 d2");
}

#[test]
fn undone_moves_do_not_count_towards_a_repetition() {
    let mut game = after("obridjie", SHUFFLE, "F e");
    assert!(game.undo() && game.undo());
    play(&mut game, "F e");
    assert_eq!(result(&game), "*");
}

#[test]
fn a_variation_leaves_the_match_as_played() {
    let mut game = after("mill", "startpos", "d6 d2");
    game.resign(Side::Second).unwrap();
    let (first, head) = (game.played()[1], game.head());
    let aside = vary(&mut game, first, "a1 g7");
    vary(&mut game, head, "f4");
    assert_eq!((moves(&game).as_str(), result(&game).as_str()), ("d6 d2", "1-0 resigned"));
    assert!(!game.is_on_line(aside));
    assert_eq!(vary(&mut game, first, "a1 g7"), aside);
    assert_eq!(vary(&mut game, first, "d2"), head);
}

#[test]
fn a_promoted_variation_comes_first_after_the_move_played() {
    let mut game = after("mill", "startpos", "d6");
    let first = vary(&mut game, NodeId::ROOT, "a1");
    let second = vary(&mut game, NodeId::ROOT, "g7 g1");
    assert!(!game.can_promote(first) && !game.can_promote(game.head()));
    game.promote(second);
    assert_eq!(tried(&game, NodeId::ROOT), "d6 g7 a1");
    assert_eq!(moves(&game), "d6");
}

#[test]
fn a_variation_can_be_deleted_and_a_played_move_cannot() {
    let mut game = after("mill", "startpos", "d6");
    let aside = vary(&mut game, NodeId::ROOT, "a1");
    vary(&mut game, aside, "g1");
    assert!(!game.delete_variation(game.head()) && !game.delete_variation(NodeId::ROOT));
    assert!(game.delete_variation(aside));
    assert_eq!(game.tree().descendants(NodeId::ROOT).count(), 2);
    game.promote(aside);
    assert_eq!(tried(&game, NodeId::ROOT), "d6");
}

#[test]
fn playing_on_from_a_variation_makes_a_new_match() {
    let mut game = after("mill", "startpos", "d6 d2");
    let aside = vary(&mut game, NodeId::ROOT, "d6 a1 g7");
    assert_eq!(moves(&game.branch(aside)), "d6 a1 g7");
    assert_eq!(moves(&game), "d6 d2");
}

#[test]
fn any_sequence_of_edits_keeps_the_line_first_and_the_repetitions_counted() {
    let mut repeated = 0;
    for seed in 0..40 {
        let (mut random, mut game) = (Rng::with_seed(seed), after("obridjie", SHUFFLE, "F e"));
        for _ in 0..150 {
            let nodes: Vec<_> = game.tree().descendants(NodeId::ROOT).collect();
            let node = random.choice(nodes).unwrap();
            let mut any_move = |at: NodeId| random.choice(game.tree()[at].position.legal_moves());
            match (any_move(game.head()), any_move(node), random.u8(..12)) {
                (Some(mv), _, 0..3) => _ = game.play(mv),
                (_, Some(mv), 3..7) => _ = game.add_variation(node, mv),
                (.., 7) => _ = game.redo(),
                (.., 8) => game.promote(node),
                (.., 9) => _ = game.delete_variation(node),
                (.., 10) => _ = game.agree(),
                _ => _ = game.undo(),
            }
            assert!(
                game.tree()
                    .main_line(NodeId::ROOT)
                    .take(game.line().len())
                    .eq(game.line().iter().copied())
            );
            for id in game.tree().descendants(NodeId::ROOT) {
                let history = game.tree().history(id);
                let before = history.earlier.iter().filter(|&&at| at == history.position).count();
                assert_eq!(game.tree()[id].occurrence as usize, before + 1, "seed {seed}");
                repeated += before;
            }
        }
    }
    assert!(repeated > 0);
}

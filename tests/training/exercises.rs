//! From a finished game to exercises that come back.

use sowmill::engine::{Stop, Wdl};
use sowmill::game::History;
use sowmill::rules::{BySide, Game};
use sowmill::training::attempt::{Attempt, Feedback};
use sowmill::training::exercise::Exercise;
use sowmill::training::judge::Judgement;
use sowmill::training::played::PlayedGame;
use sowmill::training::progress::{PracticeProgress, ProgressChange};
use sowmill::training::{TrainerEvent, coach, harvest, mirror};
use sowmill::{Player, Position, Preset, Side};

use crate::support::*;

/// After d2 d6 f4 b4 f2, Black has replies that lose and several that hold.
fn opening_mistake() -> Exercise {
    let position = play(Preset::Molle.variant().start(), "d2 d6 f4 b4 f2").position();
    let judgement =
        Judgement::new(&mut engine(), &History::new(position), &Stop::default()).unwrap();
    let played = judgement.moves_with(Some(Wdl::Loss))[0];
    Exercise::of_mistake(position, played, &judgement, TODAY).unwrap()
}

fn progress_with(exercise: &Exercise) -> PracticeProgress {
    let mut progress = PracticeProgress::default();
    progress.apply(&ProgressChange::Reviewed {
        game: "a".into(),
        is_new: true,
        exercises: vec![exercise.clone()],
    });
    progress
}

#[test]
fn only_the_persons_proved_mistakes_become_exercises() {
    let found = |game| {
        harvest::mistakes(&mut engine(), &PlayedGame::of(&game).unwrap(), TODAY, &Stop::default())
            .unwrap()
    };
    let exercises = found(lost_game("B", computer()));
    let [exercise] = &exercises[..] else { panic!("{exercises:?}") };
    assert_eq!((exercise.position.to_string(), exercise.goal), (ONE_WIN.to_owned(), Wdl::Win));
    assert_eq!((exercise.right.len(), exercise.right[0].to_string()), (1, "F".to_owned()));
    assert_eq!(found(lost_game("F", computer())), []);

    let mut computers_mistake = lost_game("B", Player::person("Bo"));
    computers_mistake.set_player(Side::First, computer());
    assert_eq!(found(computers_mistake), []);
    assert_eq!(PlayedGame::of(&play(ONE_WIN.parse().unwrap(), "B")), None);
}

#[test]
fn every_move_that_keeps_the_result_is_right_and_a_wrong_one_is_answered() {
    let exercise = opening_mistake();
    assert!(exercise.goal == Wdl::Draw && exercise.right.len() > 1 && exercise.unproved.is_empty());
    for mv in exercise.position.legal_moves() {
        let mut attempt = Attempt::new(exercise.task());
        match attempt.play(mv).unwrap() {
            Feedback::Right { reply: None } => {
                assert!(exercise.right.contains(&mv) && attempt.is_done() && attempt.is_clean());
            }
            Feedback::Wrong(miss) => {
                let refutation = miss.explain(&mut engine(), &Stop::default());
                assert_eq!((refutation.result, refutation.line[0]), (Some(Wdl::Loss), mv));
                assert!(refutation.line.len() > 1 && !attempt.is_done() && !attempt.is_clean());
            }
            other => panic!("{mv}: {other:?}"),
        }
    }
}

#[test]
fn a_move_that_is_not_proved_is_no_miss() {
    let mut exercise = opening_mistake();
    exercise.unproved = exercise.right.split_off(1);
    let mut attempt = Attempt::new(exercise.task());
    assert_eq!(attempt.play(exercise.unproved[0]), Some(Feedback::Unproved));
    assert!(attempt.is_clean() && !attempt.is_done());
}

#[test]
fn intervals_grow_and_a_miss_brings_the_exercise_back_the_next_day() {
    let exercise = opening_mistake();
    let (mut progress, position) = (progress_with(&exercise), exercise.position);
    let mut answer = |day, solved| {
        assert_eq!(progress.due(Game::Mill, days_on(day)).len(), 1);
        let change = ProgressChange::Answered { position, solved, today: days_on(day) };
        progress.apply(&change);
        // The same answer from a second window changes nothing.
        progress.apply(&change);
        (day..).find(|&later| !progress.due(Game::Mill, days_on(later)).is_empty()).unwrap()
    };
    let days = [(0, true), (2, true), (7, true), (30, false), (31, true)];
    assert_eq!(days.map(|(day, solved)| answer(day, solved)), [2, 7, 19, 31, 33]);
}

#[test]
fn a_solved_exercise_comes_back_mirrored_with_the_same_truth() {
    let sowing = PlayedGame::of(&lost_game("B", computer())).unwrap();
    let sowing = harvest::mistakes(&mut engine(), &sowing, TODAY, &Stop::default()).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for mut exercise in [opening_mistake(), sowing[0].clone()] {
        assert_eq!(exercise.next_task(&mut random), exercise.task());
        exercise.schedule = exercise.schedule.solved(TODAY);
        let task = exercise.next_task(&mut random);
        assert_ne!(task.position, exercise.position);
        assert_eq!(mirror::key(&task.position), mirror::key(&exercise.position));
        let judgement =
            Judgement::new(&mut engine(), &History::new(task.position), &Stop::default()).unwrap();
        assert!(task.answers().iter().all(|&mv| judgement.result_of(mv) == Some(task.goal)));
        assert!(judgement.worsens(task.played.unwrap()));
    }
}

#[test]
fn a_mistake_made_again_is_one_exercise_and_a_removed_one_stays_away() {
    let exercise = opening_mistake();
    let (mut progress, position) = (progress_with(&exercise), exercise.position);
    let reviewed = |game: &str| ProgressChange::Reviewed {
        game: game.into(),
        is_new: true,
        exercises: vec![exercise.clone()],
    };
    progress.apply(&ProgressChange::Answered { position, solved: true, today: TODAY });
    progress.apply(&reviewed("b"));
    assert_eq!(progress.exercises, std::slice::from_ref(&exercise));
    progress.apply(&ProgressChange::Removed(position));
    progress.apply(&reviewed("b"));
    assert_eq!(progress.exercises, []);
}

#[test]
fn between_two_people_the_player_is_asked_and_their_name_is_remembered() {
    let (_home, folders) = home();
    let mut trainer = trainer(&folders);
    trainer.add_game(&lost_game("B", Player::person("Bo")), None);
    settle(&mut trainer);
    assert_eq!(trainer.progress().exercises, []);
    let game = trainer.progress().question().unwrap().id();
    trainer.apply(ProgressChange::Claimed { game, sides: BySide([true, false]) });
    settle(&mut trainer);
    assert_eq!(trainer.progress().exercises.len(), 1);

    trainer.add_game(&lost_game("E", Player::person("Kari")), None);
    settle(&mut trainer);
    assert_eq!((trainer.progress().question(), trainer.progress().reviewed.len()), (None, 2));
}

#[test]
fn a_game_that_waited_at_the_end_is_reviewed_at_the_next_start() {
    let (_home, folders) = home();
    let mut first = trainer(&folders);
    first.add_game(&lost_game("B", computer()), None);
    first.flush().unwrap();
    assert_eq!(first.progress().waiting.len(), 1);
    assert_eq!(trainer(&folders).progress().due(Game::Obridjie, TODAY).len(), 1);
}

#[test]
fn the_library_is_reviewed_once_and_that_can_be_stopped() {
    let (_home, folders) = home();
    save(&folders, "lost", &lost_game("B", computer()));
    save(&folders, "people", &lost_game("E", Player::person("Bo")));
    save(&folders, "unfinished", &play(ONE_WIN.parse().unwrap(), "E"));
    std::fs::write(folders.games.join("damaged.ron"), "(").unwrap();

    let (stop, nothing) = (Stop::default(), Default::default());
    let report = |progress: harvest::LibraryProgress, _| {
        assert_eq!((progress.done <= 1, progress.all), (true, 2));
        if progress.done == 1 {
            stop.set();
        }
    };
    harvest::from_library(&mut engine(), &folders, (&nothing, &nothing), TODAY, &stop, &report)
        .unwrap();

    let mut trainer = trainer(&folders);
    for exercises in [1, 0] {
        trainer.add_library(TODAY);
        assert_eq!(settle(&mut trainer), [TrainerEvent::LibraryReviewed { exercises }]);
        assert_eq!(trainer.progress().waiting.len(), 1);
    }
}

#[test]
fn the_coach_speaks_only_after_a_blunder() {
    let position: Position = ONE_WIN.parse().unwrap();
    let check = |mv| {
        coach::check(
            &mut engine(),
            &History::new(position),
            position.parse_move(mv).unwrap(),
            &Stop::default(),
        )
    };
    assert_eq!(check("F"), None);
    let warning = check("B").unwrap();
    assert!(warning.result < Some(Wdl::Win) && warning.cause.is_some());
}

#[test]
fn a_mistake_in_an_old_game_leaves_its_intervals_as_they_are() {
    let exercise = opening_mistake();
    let (mut progress, position) = (progress_with(&exercise), exercise.position);
    progress.apply(&ProgressChange::Answered { position, solved: true, today: TODAY });
    let before = progress.exercises.clone();
    progress.apply(&ProgressChange::Reviewed {
        game: "b".into(),
        exercises: vec![exercise],
        is_new: false,
    });
    assert_eq!(progress.exercises, before);
}

//! Practice, the coach, the explorer, and the causes in hints and reviews.

use egui::{Key, OutputCommand};
use sowmill::engine::puzzles::Puzzle;
use sowmill::rules::Game;
use sowmill::training::choice::PuzzleFilter;
use sowmill::training::progress::PracticeProgress;
use sowmill::{Level, Match, Player, Side};

use crate::driver::{MOLLE, OBRIDJIE, Window, game};
use crate::replay::replaying;

/// South wins with F alone.
const ONE_WIN: &str = "0-1-0-0-1-1-3-0-0-0-1-1-20-20-S";

fn against_computer(mut game: Match) -> Match {
    game.set_player(Side::Second, Player::computer(Level::MIN));
    game
}

/// A window whose library has this game, lost by the first side.
fn with_lost_game(settings: &str, mut game: Match) -> Window {
    let window = Window::with(settings);
    game.resign(Side::First).unwrap();
    std::fs::create_dir_all(window.path("games")).unwrap();
    sowmill::save(&game, window.path("games/lost.ron")).unwrap();
    window
}

/// At the overview, with one exercise due.
fn with_exercise() -> Window {
    let mut window = with_lost_game("", against_computer(game(OBRIDJIE, ONE_WIN, "B")));
    window.clicks(&["Practice", "Add saved games"]);
    window.see("The saved games gave one new exercise.");
    window.see("One exercise is due.");
    window
}

fn first_puzzle(game: Game) -> &'static Puzzle {
    PuzzleFilter::all(game).next(&PracticeProgress::default(), &[]).unwrap()
}

fn play_out(window: &mut Window, puzzle: &Puzzle) {
    for &mv in puzzle.lines[0].iter().step_by(2) {
        window.until("the player's turn", |window| window.control("Hint").is_some());
        window.make(mv);
    }
}

#[test]
fn a_game_that_ends_is_reviewed_by_itself_and_between_two_people_it_asks_whose() {
    let mut window = Window::new();
    let mut people = game(OBRIDJIE, ONE_WIN, "B");
    people.set_player(Side::First, Player::person("Åse"));
    std::fs::create_dir_all(window.path("games")).unwrap();
    sowmill::save(&people, window.path("games/evening.ron")).unwrap();
    window.drop_file(&window.path("games/evening.ron"));
    window.clicks(&["Offer to end", "Agree", "Start screen", "Practice"]);
    window.see("Whose mistakes do you want to practise? Obridjie, Åse – North, one turn.");
    window.click("Åse");
    window.see("One exercise is due.");
    assert!(!window.shows("Whose mistakes"));
}

#[test]
fn a_missed_exercise_is_answered_with_its_cause_and_comes_back_tomorrow() {
    let mut window = with_exercise();
    window.click("Practise mistakes");
    window.see("In the game you played pit B.");
    window.play("B");
    window.see("After pit B, ");
    window.see("Pit B ");
    window.click("Try again");
    window.play("F");
    window.see("Pit F captures the four in pit a.");
    window.see("It comes back tomorrow.");
    window.click("Finish");
    window.see("0 of 1 right at the first try");
    let mut window = window.restart();
    window.click("Practice");
    window.see("Nothing is due. The next comes tomorrow.");
}

#[test]
fn an_exercise_is_solved_by_keyboard_alone() {
    let mut window = with_exercise();
    for _ in 0..30 {
        if window.focused() != "Practise mistakes" {
            window.key(Key::Tab);
        }
    }
    window.key(Key::Enter);
    window.see("South to move and win");
    window.type_text("f");
    window.see("It comes back in 2 days.");
    window.key(Key::Enter);
    window.see("1 of 1 right at the first try");
    window.key(Key::Enter);
    window.see("The next comes in 2 days.");
}

#[test]
fn a_skipped_exercise_stays_due_and_a_removed_one_is_gone() {
    let mut window = with_exercise();
    window.clicks(&["Practise mistakes", "Skip"]);
    window.see("One more is due");
    window.clicks(&["Back to Practice", "Practise mistakes", "Remove", "Back to Practice"]);
    window.click("Add saved games");
    window.see("The saved games gave no new exercise.");
    window.see("No exercises yet.");
}

#[test]
fn a_puzzle_that_is_played_out_is_solved_and_raises_the_rating() {
    for (game, name) in [(Game::Obridjie, "Obridjie"), (Game::Mill, "Mølle")] {
        let mut window = Window::new();
        window.clicks(&["Practice", name, "Solve puzzles"]);
        play_out(&mut window, first_puzzle(game));
        window.see("Solved. Theme: ");
        window.see(" (+");
        let mut window = window.restart();
        window.clicks(&["Practice", name]);
        window.see("1 of 1000 solved");
    }
}

#[test]
fn after_a_wrong_try_or_a_hint_a_puzzle_is_not_solved_and_becomes_an_exercise() {
    let puzzle = first_puzzle(Game::Mill);
    for takes_hint in [false, true] {
        let mut window = Window::new();
        window.clicks(&["Practice", "Mølle", "Solve puzzles"]);
        if takes_hint {
            window.click("Hint");
        } else {
            let wrong = puzzle.refutations[0].1[0];
            window.make(wrong);
            window.see(&format!("After {wrong}, "));
            window.clicks(&["Show me", "Try again"]);
        }
        play_out(&mut window, puzzle);
        window.see("It comes back tomorrow among your mistakes.");
        window.click("Back to Practice");
        window.see("0 of 1000 solved");
        window.see("The next comes tomorrow.");
    }
}

#[test]
fn a_puzzle_solved_in_an_earlier_version_counts_and_a_theme_can_be_chosen() {
    let solved = format!("puzzles_solved: [{:?}]", first_puzzle(Game::Mill).id);
    let mut window = Window::with(&solved);
    window.clicks(&["Practice", "Mølle"]);
    window.see("1 of 1000 solved");
    window.clicks(&["Theme of the puzzles", "Double threat", "Solve puzzles"]);
    while window.control("Next puzzle").is_none() {
        take_the_hint(&mut window, "Next puzzle");
    }
    window.see("Theme: Double threat.");
    window.click("Analyse");
    window.see("Traps");
}

/// Makes the move that the hint names, unless the button `end` comes first.
fn take_the_hint(window: &mut Window, end: &str) {
    window.until("a turn", |window| window.control("Hint").or(window.control(end)).is_some());
    if window.control("Hint").is_some() {
        window.click("Hint");
        let spoken = window.texts().into_iter().find(|text| text.contains("Hint: ")).unwrap();
        let (_, rest) = spoken.split_once("Hint: ").unwrap();
        window.play(rest.split(['.', '\n']).next().unwrap());
    }
}

#[test]
fn an_ending_is_dealt_and_played_to_its_goal() {
    let mut window = Window::new();
    window.clicks(&["Practice", "Play an ending"]);
    window.see("With best play ");
    while window.control("Analyse").is_none() {
        take_the_hint(&mut window, "Analyse");
    }
    window.see("The result never slipped.");
    window.click("Another ending");
    window.see("With best play ");
}

#[test]
fn an_ending_that_cannot_be_dealt_says_why() {
    let mut window = Window::new();
    window.clicks(&["Practice", "Mølle", "Kind of ending", "Win 5 v 4"]);
    window.see("Under these rules it is always a draw.");
    assert!(window.control("Play an ending").is_none());
    window.clicks(&["Kind of ending", "Win 6 v 4"]);
    window.see("This one needs the solution of the game.");
    assert!(window.control("Solve the game…").is_some());
}

#[test]
fn the_coach_holds_the_game_after_a_blunder_and_takes_it_back() {
    let mut window = Window::with("coach: true");
    window.open(&against_computer(game(OBRIDJIE, ONE_WIN, "")));
    window.play("B");
    window.see("Coach: After pit B, ");
    window.harness.run_steps(60);
    assert_eq!(window.until_saved(|game| game.turns() > 0).turns(), 1);
    window.click("Take it back");
    assert_eq!(window.seeds("Pit B"), 1);
    window.play("B");
    window.click("Play on");
    window.until_saved(|game| game.turns() >= 2);
}

#[test]
fn the_coach_is_silent_unless_chosen_and_between_two_people() {
    for (settings, start) in [
        ("", against_computer(game(OBRIDJIE, ONE_WIN, ""))),
        ("coach: true", game(OBRIDJIE, ONE_WIN, "")),
    ] {
        let mut window = Window::with(settings);
        window.open(&start);
        window.play("B");
        window.wait_for_engine();
        window.settle();
        assert!(!window.shows("Coach:"));
    }
}

#[test]
fn a_hint_and_a_review_give_the_cause() {
    let mut window = Window::new();
    window.open(&game(MOLLE, "BB./.../.../W...../.../.../..W w 7 7 0", ""));
    window.click("Hint");
    window.see("g7 blocks the mill that Black could have closed on g7.");

    let mut window = replaying(game(OBRIDJIE, ONE_WIN, "B"));
    window.click("Review");
    window.see("Pit B misses a chance. Pit F captures the four in pit a.");
}

#[test]
fn the_explorer_suggests_the_trap_and_opens_the_players_games() {
    let mut window =
        with_lost_game("", against_computer(game(MOLLE, "startpos", "d2 d6 f4 b4 f2")));
    window.click("Analysis board for Mølle");
    window.see("“=” draws with best play.");
    window.see("the same as ");
    window.see(": 1, score 0%");
    window.play("d2 d6 f4 b4");
    window.see("After f2, perfect play draws.");
    window.clicks(&["Your games with f2: 1", "White – Computer (level 1)"]);
    window.see("Move 3, White: f2");
}

#[test]
fn a_worksheet_of_chosen_puzzles_is_saved_as_a_pdf() {
    let mut window = Window::new();
    window.clicks(&["Practice", "Worksheet of puzzles"]);
    window.see("6 chosen");
    window.clicks(&["Puzzle 7", "Save as PDF…"]);
    window.name_file("club");
    window.until("the file", |window| window.path("club.pdf").exists());
    let pdf =
        String::from_utf8_lossy(&std::fs::read(window.path("club.pdf")).unwrap()).into_owned();
    assert!(pdf.contains("/Count 3") && pdf.contains("(7. ") && pdf.contains("(Answers)"));
}

#[test]
fn a_diagram_is_copied_to_the_clipboard() {
    let mut window = Window::new();
    window.clicks(&["Practice", "Solve puzzles", "File", "Save the board as a picture…"]);
    window.control("Copy").unwrap().click();
    window.until("the picture", |window| {
        let mut commands = window.harness.output().platform_output.commands.iter();
        commands.any(
            |command| matches!(command, OutputCommand::CopyImage(image) if image.width() == 1200),
        )
    });
}

#[test]
fn progress_that_cannot_be_stored_is_told() {
    let window = Window::new();
    std::fs::write(window.path("practice.ron"), "(version: 2)").unwrap();
    let mut window = window.restart();
    window.click("Practice");
    window.see("Your progress is not being saved.");
}

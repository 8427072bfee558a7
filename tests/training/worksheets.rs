//! The PDF of a worksheet.

use sowmill::engine::puzzles;
use sowmill::rules::{BySide, Game};
use sowmill::training::worksheet::{Problem, Worksheet};

/// The drawing commands of each page.
fn pages(count: usize) -> Vec<String> {
    let problem = |index: usize| Problem {
        position: puzzles::all(Game::ALL[index % 2])[index].position,
        task: "To move and win".to_owned(),
        rules: "Some rules".to_owned(),
        answer: format!("Answer {index}"),
    };
    let worksheet = Worksheet {
        title: "Mølle 水".to_owned(),
        answers_title: "Answers".to_owned(),
        sides: BySide(["South", "North"].map(String::from)),
        problems: (0..count).map(problem).collect(),
    };
    let text = String::from_utf8_lossy(&worksheet.to_pdf()).into_owned();
    assert!(text.starts_with("%PDF-") && text.trim_end().ends_with("%%EOF"));
    let pages: Vec<String> = text.split(">>\nstream").skip(1).map(String::from).collect();
    assert!(text.contains(&format!("/Count {}", pages.len())));
    pages
}

#[test]
fn six_numbered_diagrams_fill_a_page_and_the_answers_come_last() {
    let pages = pages(8);
    let count =
        |text: &str| pages.iter().map(|page| page.matches(text).count()).collect::<Vec<_>>();
    assert_eq!(count("To move and win"), [6, 2, 0]);
    assert_eq!(count("Some rules"), [6, 2, 0]);
    assert_eq!(count("(7. To move"), [0, 1, 0]);
    assert_eq!(count("(Answer "), [0, 0, 8]);
    // "Mølle ?" in the font's own encoding.
    assert_eq!(count("<4DF86C6C65203F>"), [1, 1, 0]);
}

#[test]
fn answers_that_overflow_their_page_go_on_to_the_next() {
    let pages = pages(60);
    assert_eq!((pages.len(), pages[10..].concat().matches("(Answer ").count()), (12, 60));
}

//! The board as a picture for print.

use std::fs::File;
use std::io::BufReader;

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::driver::{MOLLE, OBRIDJIE, Window, game};

#[derive(PartialEq)]
struct Picture {
    size: (usize, usize),
    shades: Vec<u8>,
}

impl Picture {
    /// The mean shade of the square of `reach` pixels around a place.
    fn shade(&self, (x, y): (usize, usize), reach: usize) -> usize {
        let square = self.square((x, y), reach);
        square.iter().map(|&shade| usize::from(shade)).sum::<usize>() / square.len()
    }

    fn square(&self, (x, y): (usize, usize), reach: usize) -> Vec<u8> {
        let row = |y: usize| &self.shades[y * self.size.0..][x - reach..=x + reach];
        (y - reach..=y + reach).flat_map(row).copied().collect()
    }

    /// Whether two squares show the same, but for rounding.
    fn same(&self, here: (usize, usize), other: &Picture, there: (usize, usize)) -> bool {
        let pairs = self.square(here, 28).into_iter().zip(other.square(there, 28));
        pairs.into_iter().all(|(a, b)| a.abs_diff(b) < 40)
    }
}

/// Saves a picture, by a size's name or by a width.
fn take(window: &mut Window, size: &str) -> Picture {
    let path = window.path("board.png");
    let _ = std::fs::remove_file(&path);
    window.clicks(&["File", "Save the board as a picture…"]);
    if size.starts_with(char::is_numeric) {
        window.fill("Width in pixels", size);
        window.key(Key::Tab);
    } else {
        window.click(size);
    }
    window.click("Save…");
    window.name_file("board");
    window.until("the picture", |_| path.exists());
    let decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11_811, "300 dpi");
    let mut shades = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut shades).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Grayscale);
    Picture { size: (frame.width as usize, frame.height as usize), shades }
}

/// Where a point is at a width of 840, which makes a step 100 pixels.
fn point(name: &str) -> (usize, usize) {
    let [letter, digit] = name.as_bytes() else { panic!("{name}") };
    (120 + 100 * usize::from(letter - b'a'), 80 + 100 * usize::from(b'7' - digit))
}

#[test]
fn a_molle_picture_is_black_on_white_in_the_dark_theme_too() {
    let mut window = Window::with("theme: Dark");
    window.open(&game(MOLLE, "startpos", "d6 f4"));
    let picture = take(&mut window, "840");
    assert_eq!(picture.size, (840, 920));
    assert_eq!(picture.shade((10, 10), 10), 255, "the ground");
    assert_eq!(picture.shade((270, 80), 0), 0, "the line from a7 to d7");
    assert_eq!(picture.shade(point("d4"), 40), 255, "no line crosses the middle");
    assert_eq!([point("d6"), point("f4")].map(|at| picture.shade(at, 15)), [255, 0]);
    assert!((150..250).contains(&picture.shade(point("b4"), 15)), "an empty point");
    for (words, at) in
        [("a", (120, 755)), ("7", (45, 80)), ("hands", (420, 825)), ("turn", (420, 875))]
    {
        assert!(picture.shade(at, 20) < 250, "{words}");
    }
    window.shortcut(Key::T);
    let turned = take(&mut window, "840");
    assert_eq!([point("d2"), point("b4")].map(|at| turned.shade(at, 15)), [255, 0]);
    assert!(turned.same((720, 755), &picture, (120, 755)), "the letters turn too");
}

#[test]
fn an_obridjie_picture_shows_each_count_and_the_side_to_move() {
    let mut window = Window::new();
    // At a width of 1,060 a unit is 100 pixels.
    let [south, north] = ["S", "N"].map(|turn| {
        window.paste(&format!("2-5-2-0-0-0-5-0-0-0-0-2-16-16-{turn}"));
        take(&mut window, "1060")
    });
    let [a, b, c, far_a] = [(230, 282), (350, 282), (470, 282), (830, 158)];
    assert!(south.same(a, &south, c) && south.same(b, &south, far_a) && !south.same(a, &south, b));
    let caption = 1060 * 440;
    assert!(south.shades[..caption] == north.shades[..caption] && south != north);
}

#[test]
fn a_picture_has_the_chosen_size_whatever_the_window() {
    let mut window = Window::new();
    window.open(&game(OBRIDJIE, "startpos", "A"));
    let small = take(&mut window, "Small");
    assert_eq!(small.size, (600, 289));
    window.harness.set_size(egui::vec2(656.0, 496.0));
    assert_eq!(take(&mut window, "7").size, (200, 96));
    assert!(take(&mut window, "Small") == small);
}

#[test]
fn a_set_up_that_is_no_position_has_a_picture_too() {
    let mut window = Window::new();
    window.paste(".../.../.../....../.../.../... w 9 9 0");
    window.click("Clear the board");
    window.play("a1 g7 g7");
    let picture = take(&mut window, "840");
    assert_eq!([point("a1"), point("g7")].map(|at| picture.shade(at, 15)), [255, 0]);
}

#[test]
fn what_is_drawn_on_the_board_is_in_the_picture() {
    let mut window = Window::new();
    window.click("Play Obridjie");
    let plain = take(&mut window, "Small");
    window.harness.get_by_label_contains("Pit A").click_secondary();
    window.see("ringed");
    assert!(take(&mut window, "Small") != plain);
}

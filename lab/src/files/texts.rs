//! Files of any size.

use sowmill::formats::Limit;

const START: &str = "BBW/.../.../B....W/.../.../BW. w 0 0 0";
/// Four moves that lead back to [`START`].
const SHUFFLE: [&str; 4] = ["g4-g1", "d7-d6", "g1-g4", "d6-d7"];

fn shuffle(turns: usize) -> impl Iterator<Item = &'static str> {
    SHUFFLE.into_iter().cycle().take(turns)
}

pub fn pgn(turns: usize) -> String {
    format!("[FEN \"{START}\"]\n{}", shuffle(turns).collect::<Vec<&str>>().join(" "))
}

/// A comment on every move, and a variation for every fourth.
pub fn annotated_pgn(turns: usize) -> String {
    let round = SHUFFLE.map(|mv| format!("{mv} {{Back and forth again.}} ")).concat();
    pgn(0) + &format!("{round}(d6-b6)\n").repeat(turns / 5)
}

pub fn many_games(turns: usize) -> String {
    "[Event \"?\"]\nD e C f C b B b F c D d F a B d C e B f B a C b E *\n".repeat(turns / 25)
}

pub fn ron(turns: usize) -> String {
    let moves: String = shuffle(turns).map(|mv| format!("\"{mv}\",")).collect();
    format!("(version: 1, game: \"mill\", start: \"{START}\", draw_rules: false, moves: [{moves}])")
}

/// One comment, with a line for each turn.
pub fn commented_ron(lines: usize) -> String {
    let comment = "A line of a long story.\\n".repeat(lines);
    format!("{RON_HEAD}], notes: [(turn: 0, comment: \"{comment}\")])")
}

/// `unit` over and over, up to the most bytes that a file may have.
fn filled(before: &str, unit: &str, after: &str) -> String {
    let room = Limit::Bytes.most() - before.len() - after.len();
    format!("{before}{}{after}", unit.repeat(room / unit.len()))
}

/// A name, and a way to make the text.
pub type Refused = (&'static str, fn() -> String);

const RON_HEAD: &str = "(version: 1, game: \"obridjie\", moves: [";

pub const REFUSED: [Refused; 29] = [
    ("100 MB", || "d6 ".repeat(35_000_000)),
    ("PGN, one move too many", || pgn(Limit::Moves.most() + 1)),
    ("PGN, the last move illegal", || pgn(Limit::Moves.most() - 1) + " a7"),
    ("16 MB of moves", || filled("", "A ", "")),
    ("16 MB of moves in one word", || filled("", "Aa", "")),
    ("16 MB of move numbers", || filled("d6 ", "2. ", "")),
    ("16 MB of games", || filled("", "1. A *\n", "")),
    ("16 MB of tags", || filled("[A \"\"]", "[B \"\"]", "")),
    ("16 MB of open variations", || filled("d6 ", "(", "")),
    ("16 MB of open comments", || filled("d6 ", "{\n", "")),
    ("16 MB of semicolons", || filled("", ";", "")),
    ("16 MB of results", || filled("", "* ", "")),
    ("16 MB of wrong words", || filled("1. d6 f4 d2 {} ", "white a a ", "")),
    ("16 MB of signs", || filled("", "+\n", "")),
    ("16 MB of prose", || filled("", "Nothing happened on the 2nd of May.\n", "")),
    ("16 MB of short lines", || filled("", "zz\n", "")),
    ("16 MB of ring pairs", || filled("", "(1,1) 00:01\n", "")),
    ("16 MB of engine lines", || filled("", "position startpos moves ", "")),
    ("16 MB of diagram", || filled("", "O-O-O\n", "")),
    ("16 MB of notes", || filled("1. d6 d6\nNotes\n", "7 b6 X 12 is no move\n", "")),
    ("16 MB of slips", || filled("", "zz\nh9 h9 1. ", "")),
    ("16 MB of switches", || filled("[Preset \"molle ", "quiet=40 ", "\"]")),
    ("RON, 16 MB of clocks", || filled(&format!("{RON_HEAD}], clocks: ["), "\"\",", "])")),
    ("RON, one move too many", || ron(Limit::Moves.most() + 1)),
    ("RON, 16 MB of moves", || filled(RON_HEAD, "\"A\",", "])")),
    ("RON, 16 MB of tags", || filled(&format!("{RON_HEAD}], tags: ["), "(\"\",\"\"),", "])")),
    ("RON, 16 MB of notes", || filled(&format!("{RON_HEAD}], notes: ["), "(turn:1),", "])")),
    ("RON, a wrong level after 16 MB", || filled(RON_HEAD, "/**/", "], first: (level: 9))")),
    ("RON, 16 MB of brackets", || filled(RON_HEAD, "[", "")),
];

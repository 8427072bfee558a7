//! What a single word of a record means, in either reader.

use super::token::{Score, Token};
use crate::formats::text::plain;
use crate::rules::mill::Point;

/// No more of a line is looked at to tell what kind of line it is.
const LOOK_AHEAD: usize = 200;
/// A longer word is no notation, even as a whole game of sowing run together.
const LONGEST_WORD: usize = 2000;

const GLYPHS: [(&str, u8); 6] = [("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2)];
/// The signs that say who stands better, with PGN's number for each.
const JUDGEMENTS: [(&str, u8); 14] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
];

/// Whether a character only keeps words apart: in a list, a table, a quoted mail or a chat.
pub fn is_gap(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_whitespace() || matches!(c, ',' | '|' | '>' | '"' | '\'' | '`' | '_');
    }
    // A word processor's bullets come out as characters for private use.
    let is_bullet = ('\u{E000}'..='\u{F8FF}').contains(&c) || "•·◦▪".contains(c);
    c.is_whitespace() || is_bullet || "“”„‘’«»│，、；".contains(c) || plain(c).is_none()
}

/// The word with which a text begins.
pub fn first_word(text: &str) -> &str {
    let ends_word = |c: char| {
        !c.is_ascii_alphanumeric()
            && ((is_gap(c) && plain(c).is_some()) || "(){}[];（）｛｝【】".contains(c))
    };
    &text[..text.find(ends_word).unwrap_or(text.len())]
}

/// The beginning of the line with which a text begins.
pub fn line_start(text: &str) -> &str {
    let length = text.bytes().take(LOOK_AHEAD).take_while(|&byte| byte != b'\n').count();
    &text[..text.floor_char_boundary(length)]
}

/// Adds the tokens of the word with which a text begins, and gives the text after it. If the word
/// is no notation, it adds nothing. `1)` is a move number, except `in_brackets`.
pub fn word<'a>(text: &'a str, in_brackets: bool, tokens: &mut Vec<Token<'a>>) -> Option<&'a str> {
    let (word, rest) = text.split_at(first_word(text).len());
    if word.is_empty() || word.len() > LONGEST_WORD {
        return None;
    }
    if let Some((score, rest)) = score(text, word) {
        tokens.push(Token::Score(score));
        return Some(rest);
    }
    if let Some(rest) = words_before_point(text, "place to ") {
        return Some(rest);
    }
    if let Some(rest) = words_before_point(text, "take ") {
        tokens.push(Token::Take);
        return Some(rest);
    }
    if !in_brackets
        && let Some(rest) = rest.strip_prefix([')', '）'])
        && let Ok(number) = word.trim_end_matches('.').parse()
    {
        tokens.push(Token::Number(number));
        return Some(rest);
    }
    let known = tokens.len();
    if is_time(word) {
        tokens.push(Token::Remark(word));
    } else if split_word(word, tokens).is_none() {
        tokens.truncate(known);
        if !is_slip(word) {
            return None;
        }
        tokens.push(Token::Slip(word));
    }
    Some(rest)
}

/// The tokens with which a line begins, and the rest of its [start](line_start).
fn notation(text: &str, in_brackets: bool) -> (Vec<Token<'_>>, &str) {
    let mut tokens = Vec::new();
    let mut rest = line_start(text).trim_start_matches(is_gap);
    while let Some(after) = word(rest, in_brackets, &mut tokens) {
        rest = after.trim_start_matches(is_gap);
    }
    (tokens, rest)
}

pub fn leading_tokens(text: &str) -> Vec<Token<'_>> {
    notation(text, false).0
}

/// Whether a line has only notation, up to any comment or variation.
pub fn is_all_notation(text: &str) -> bool {
    let (tokens, rest) = notation(text, false);
    // A long line is cut, perhaps within a word.
    rest.is_empty() || rest.starts_with(['{', '(', ';', '｛', '（']) || tokens.len() > 30
}

/// Whether the bracket with which a text begins holds moves with letters.
pub fn opens_variation(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['(', '（']) else { return false };
    // No word reaches past a bracket, and most brackets that hold no moves hold no letter.
    let before_bracket = inside.bytes().take(LOOK_AHEAD).take_while(|byte| !b"()".contains(byte));
    let inside = &inside[..inside.floor_char_boundary(before_bracket.count())];
    inside.contains(char::is_alphabetic)
        && notation(inside, true).0.iter().any(Token::is_lettered_move)
        && remark_in_brackets(text).is_none()
}

/// The words in the brackets with which a text begins, unless they are moves, and the text after.
pub fn remark_in_brackets(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['(', '（', '【'])?;
    let line = line_start(inside);
    let (end, closing) = line.match_indices([')', '）', '】', '(', '（', '{', ';']).next()?;
    let remark = &line[..end];
    let is_closed = [")", "）", "】"].contains(&closing);
    let is_remark = closing == "】" || !notation(remark, true).1.is_empty();
    (is_closed && is_remark).then(|| (remark, &inside[end + closing.len()..]))
}

/// The result with which a text begins, also one with spaces such as `1 - 0`, and the text after.
fn score<'a>(text: &'a str, word: &str) -> Option<(Score, &'a str)> {
    if !word.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    let mut ends = vec![word.len()];
    if matches!(word, "0" | "1" | "1/2" | "½") {
        let mut rest = &line_start(text)[word.len()..];
        for _ in ["the dash", "the second figure"] {
            rest = rest.trim_start();
            rest = &rest[first_word(rest).len()..];
        }
        ends.insert(0, line_start(text).len() - rest.len());
    }
    ends.into_iter().find_map(|end| Some((Score::parse(&text[..end])?, &text[end..])))
}

/// GoldToken spells a move out. Gives the text from the point on, if it begins with these `words`.
fn words_before_point<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(words.len())?;
    let is_point = matches!(rest.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
    (is_point && start.eq_ignore_ascii_case(words)).then_some(rest)
}

/// Whether a word is a time, such as `00:01.500` or `1:02:03`.
fn is_time(word: &str) -> bool {
    let has_seconds = |rest: &str| matches!(rest.as_bytes(), [b'0'..=b'5', b'0'..=b'9', ..]);
    word.bytes().all(|b| b.is_ascii_digit() || b == b':' || b == b'.')
        && word.split_once(':').is_some_and(|(first, rest)| !first.is_empty() && has_seconds(rest))
}

fn is_date(word: &str) -> bool {
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    word.len() >= 5 && ['.', '-'].iter().any(|&mark| word.split(mark).filter(is_number).count() > 2)
}

/// Whether a word has the shape of a move, and is none: `h3`, `d6-d9`, `Nf3` or `G`.
fn is_slip(word: &str) -> bool {
    word.split(['-', 'x']).all(|part| {
        let letters = part.trim_end_matches(|c: char| c.is_ascii_digit());
        letters.bytes().all(|b| b.is_ascii_alphabetic())
            && matches!((letters.len(), part.len() - letters.len()), (1, 0..=2) | (2, 1))
    })
}

/// Takes a word apart. `None` if any of it is not notation.
fn split_word(word: &str, tokens: &mut Vec<Token<'_>>) -> Option<()> {
    if let Some(&(_, glyph)) = JUDGEMENTS.iter().find(|&&(sign, _)| sign == word) {
        tokens.push(Token::Glyph(glyph));
        return Some(());
    }
    let plain_word: String;
    let mut rest = word;
    if !word.is_ascii() {
        plain_word = word.chars().filter_map(plain).collect::<String>().replace('…', "...");
        rest = &plain_word;
    }
    if is_date(rest) {
        return None;
    }
    let start = tokens.len();
    while !rest.is_empty() {
        let after_move = matches!(tokens[start..].last(), Some(Token::Point(_) | Token::Pit(_)));
        rest = &rest[next_token(rest, after_move, tokens)?..];
    }
    Some(())
}

/// Adds what the rest of a word begins with, and gives its length.
fn next_token(text: &str, after_move: bool, tokens: &mut Vec<Token<'_>>) -> Option<usize> {
    let run = |from: usize, kind: fn(&u8) -> bool| text[from..].bytes().take_while(kind).count();
    let (token, length) = match text.as_bytes() {
        [b'0'..=b'9', ..] => {
            let digits = run(0, u8::is_ascii_digit);
            let number: u32 = text[..digits].parse().ok()?;
            match &text.as_bytes()[digits..] {
                [b'.', b'.', ..] => (Token::Number(number), digits),
                [b'.', ..] | [b':'] => (Token::Number(number), digits + 1),
                _ if number < 1000 => (Token::Integer(number), digits),
                // This is a year or a rating.
                _ => return None,
            }
        }
        [b'$', ..] => {
            let end = 1 + run(1, u8::is_ascii_digit);
            (Token::Glyph(text[1..end].parse().ok()?), end)
        }
        [b'!' | b'?', ..] => {
            let &(sign, glyph) = GLYPHS.iter().find(|(sign, _)| text.starts_with(sign))?;
            (Token::Glyph(glyph), sign.len())
        }
        [b'-', ..] => (Token::Dash, run(0, |&b| b == b'-')),
        [b'x' | b'X', ..] => (Token::Take, 1),
        [b':' | b'*', _, b'1'..=b'7', ..] if after_move => (Token::Take, 1),
        [b'/', ..] if after_move || ends_row(text) => return Some(1),
        [b'.', b'.', ..] if !after_move => (Token::Dots, run(0, |&b| b == b'.')),
        [b'.' | b'+' | b'#' | b'*' | b'=', ..] => return Some(run(0, |b| b".+#*=".contains(b))),
        [first, ..] if !first.is_ascii() => {
            let &(sign, glyph) = JUDGEMENTS.iter().find(|&&(sign, _)| sign == text)?;
            (Token::Glyph(glyph), sign.len())
        }
        [_, b'0'..=b'9', ..] if run(1, u8::is_ascii_digit) == 1 => {
            if after_move {
                tokens.push(Token::Dash);
            }
            (Token::Point(Point::from_name(&text[..2])?), 2)
        }
        _ => {
            let (letters, rest) = text.split_at(run(0, u8::is_ascii_alphabetic));
            if rest.starts_with(|c: char| c.is_ascii_digit()) {
                return None;
            } else if letters.eq_ignore_ascii_case("pass") || letters.eq_ignore_ascii_case("p") {
                tokens.push(Token::Pass);
            } else if are_pits(letters) {
                tokens.extend(letters.chars().map(Token::Pit));
            } else {
                return None;
            }
            return Some(letters.len());
        }
    };
    tokens.push(token);
    Some(length)
}

/// Whether a slash stands between rows: at the end of its word, or before a move number.
fn ends_row(slash: &str) -> bool {
    let after_digits = slash[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    slash.len() == 1 || (after_digits.len() + 1 < slash.len() && after_digits.starts_with('.'))
}

/// One pit, or several run together in a way that no word such as "face" is.
fn are_pits(letters: &str) -> bool {
    let bytes = letters.as_bytes();
    let alternate = |pair: &[u8]| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase();
    !bytes.is_empty()
        && bytes.iter().all(|b| matches!(b, b'a'..=b'f' | b'A'..=b'F'))
        && (bytes.len() > 7 || bytes.windows(2).all(alternate))
}

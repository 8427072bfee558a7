//! Any text inside a tag or a comment. PGN has no way to write a line break in the one or a brace
//! in the other, so these become numeric character references, as in HTML.

/// Where a long comment is wrapped. The space tells it from a line break that the user typed.
pub const SOFT_BREAK: &str = " \n";

/// The text between the quotes of a tag.
pub fn tag(text: &str) -> String {
    encode(text, |_, _| false).replace('\\', "\\\\").replace('"', "\\\"")
}

/// The same for a text that would otherwise be taken for a placeholder.
pub fn literal_tag(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or(String::new(), reference) + &tag(chars.as_str())
}

/// The text between the braces of a comment.
pub fn comment(text: &str) -> String {
    // A line break may stay where no reader can take the next line for a tag or a game's end.
    let stays = |c: char, rest: &str| c == '\n' && rest.starts_with(char::is_alphanumeric);
    let text = encode(text, stays).replace('{', &reference('{')).replace('}', &reference('}'));
    text.replace(SOFT_BREAK, &format!("{}\n", reference(' ')))
}

/// The text that stood between the braces of a comment.
pub fn read_comment(raw: &str) -> String {
    decode(&raw.replace(SOFT_BREAK, " "))
}

/// The text that stood between the quotes of a tag.
pub fn read_tag(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(c) = chars.next() {
        text.push(chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    decode(&text)
}

/// Drops the space around a text, and resolves its references.
fn decode(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw.trim();
    while let Some((before, after)) = rest.split_once('&') {
        let (c, length) = referenced(after).unwrap_or(('&', 0));
        text.push_str(before);
        text.push(c);
        rest = &after[length..];
    }
    text + rest
}

fn encode(text: &str, stays: impl Fn(char, &str) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let trimmed = c.is_whitespace() && (at == 0 || rest.is_empty());
        let unseen = c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{FEFF}');
        if trimmed || (unseen && !stays(c, rest)) || (c == '&' && referenced(rest).is_some()) {
            encoded += &reference(c);
        } else {
            encoded.push(c);
        }
    }
    encoded
}

fn reference(c: char) -> String {
    format!("&#{};", u32::from(c))
}

/// The character that the text after an ampersand names, and the length of that name.
fn referenced(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix('#')?;
    let count = digits.bytes().take(7).take_while(u8::is_ascii_digit).count();
    let c = char::from_u32(digits[..count].parse().ok()?)?;
    digits[count..].starts_with(';').then_some((c, count + 2))
}

//! The line of a field, which the RON library does not keep.

/// A bracket that is open.
struct OpenBracket<'a> {
    /// The last field named in it.
    field: Option<&'a str>,
    /// In a list, the place of the present item.
    place: Option<usize>,
}

/// The line of the field at `path`, such as `variations.0.turn`, in a text that is sound RON.
pub fn line_of(text: &str, path: &str) -> Option<usize> {
    let mut brackets: Vec<OpenBracket<'_>> = Vec::new();
    let mut rest = text;
    let mut word = "";
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match (c, brackets.last_mut()) {
            ('"', _) => length = string_length(rest)?,
            ('/', _) if rest.starts_with("//") => length = rest.find('\n')?,
            ('/', _) => length = rest.find("*/")? + 2,
            ('(' | '[', _) => {
                brackets.push(OpenBracket { field: None, place: (c == '[').then_some(0) })
            }
            (')' | ']', _) => _ = brackets.pop(),
            (',', Some(OpenBracket { place: Some(place), .. })) => *place += 1,
            (':', Some(bracket)) => {
                bracket.field = Some(word);
                if leads_to(&brackets, path) {
                    return Some(text[..text.len() - rest.len()].split('\n').count());
                }
            }
            _ if is_letter(c) => {
                word = rest.split(|c| !is_letter(c)).next()?;
                length = word.len();
            }
            _ => {}
        }
        rest = &rest[length..];
    }
    None
}

fn leads_to(brackets: &[OpenBracket<'_>], path: &str) -> bool {
    let mut steps = path.split('.');
    let is_on_path = |bracket: &OpenBracket<'_>| match (bracket.field, bracket.place) {
        (Some(field), _) => steps.next() == Some(field),
        (_, Some(place)) => steps.next().and_then(|step| step.parse().ok()) == Some(place),
        // The brackets of `Some(…)`.
        _ => true,
    };
    brackets.iter().all(is_on_path) && steps.next().is_none()
}

/// The bytes of the string with which `text` begins, both quotes included.
pub fn string_length(text: &str) -> Option<usize> {
    // The opening quote is passed over as an escaped one is.
    let mut escaped = true;
    let closes = |byte: u8| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    Some(text.bytes().position(closes)? + 1)
}

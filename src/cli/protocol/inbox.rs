//! The lines of input, read on a thread of their own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Room for the longest game that a file may hold.
const LONGEST_LINE: usize = 4 << 20;
/// With this many bytes waiting, no more are read until some have been dealt with.
const MOST_WAITING: usize = 16 << 20;

/// A line, or why it cannot be read.
pub type InputLine = Result<String, String>;

/// What a running search must be told at once.
pub enum Interruption {
    /// A line that does not wait its turn.
    Urgent(String),
    /// There will be no more lines.
    End,
    Timeout,
    /// [`Inbox::ring`] was called.
    Rung,
}

#[derive(Default)]
struct InboxState {
    lines: VecDeque<InputLine>,
    bytes: usize,
    /// How many lines the present search has left to wait.
    passed: usize,
    ended: bool,
    rung: bool,
}

#[derive(Clone, Default)]
pub struct Inbox(Arc<(Mutex<InboxState>, Condvar)>);

fn weight(line: &InputLine) -> usize {
    size_of::<InputLine>() + line.as_ref().map_or(0, String::len)
}

impl Inbox {
    pub fn open(input: impl Read + Send + 'static) -> Inbox {
        let inbox = Inbox::default();
        let filled = inbox.clone();
        std::thread::spawn(move || {
            let mut input = BufReader::new(input);
            // Input that cannot be read has ended.
            while let Ok(Some(line)) = read_line(&mut input) {
                let mut state = filled.when(|s| s.bytes < MOST_WAITING);
                state.bytes += weight(&line);
                state.lines.push_back(line);
                filled.0.1.notify_all();
            }
            filled.when(|_| true).ended = true;
            filled.0.1.notify_all();
        });
        inbox
    }

    /// The line whose turn it is, or `None` at the end of input.
    pub fn next(&self) -> Option<InputLine> {
        let mut state = self.when(|s| s.ended || !s.lines.is_empty());
        (state.passed, state.rung) = (0, false);
        self.take(&mut state, 0)
    }

    /// Lets the line that [`Inbox::watch`] has just given wait its turn after all.
    pub fn put_back(&self, text: String) {
        let mut state = self.when(|_| true);
        let (place, line) = (state.passed, Ok(text));
        state.bytes += weight(&line);
        state.lines.insert(place, line);
    }

    /// Whether [`Inbox::watch`] has left a line of some kind to wait.
    pub fn has_passed(&self, kind: impl Fn(&str) -> bool) -> bool {
        let state = self.when(|_| true);
        state.lines.iter().take(state.passed).flatten().any(|text| kind(text))
    }

    /// Makes [`Inbox::watch`] return, from another thread.
    pub fn ring(&self) {
        self.when(|_| true).rung = true;
        self.0.1.notify_all();
    }

    /// Waits for news. The end of input is news only if `until_end`.
    pub fn watch(
        &self,
        urgent: impl Fn(&str) -> bool,
        deadline: Option<Instant>,
        until_end: bool,
    ) -> Interruption {
        let mut state = self.when(|_| true);
        loop {
            if std::mem::take(&mut state.rung) {
                return Interruption::Rung;
            }
            while let Some(line) = state.lines.get(state.passed) {
                let place = state.passed;
                if line.as_ref().is_ok_and(|text| urgent(text))
                    && let Some(Ok(text)) = self.take(&mut state, place)
                {
                    return Interruption::Urgent(text);
                }
                state.passed += 1;
            }
            if until_end && (state.ended || state.bytes >= MOST_WAITING) {
                return Interruption::End;
            }
            let left = deadline
                .map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
            if left.is_zero() {
                return Interruption::Timeout;
            }
            state = self.0.1.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn take(&self, state: &mut InboxState, place: usize) -> Option<InputLine> {
        let line = state.lines.remove(place)?;
        state.bytes -= weight(&line);
        self.0.1.notify_all();
        Some(line)
    }

    fn when(&self, ready: impl Fn(&InboxState) -> bool) -> MutexGuard<'_, InboxState> {
        let state = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        self.0.1.wait_while(state, |state| !ready(state)).unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {} MB", LONGEST_LINE >> 20))));
    }
    Ok(Some(match str::from_utf8(&bytes) {
        Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').trim().to_owned()),
        Err(_) => Err("the line is not UTF-8".to_owned()),
    }))
}

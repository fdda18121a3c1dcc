//! Reads a Corefile into a tree, splitting words as CoreDNS does. It takes any text, in linear time.

use std::borrow::Cow;
use std::fmt;

/// Real files nest three deep.
pub const MAX_DEPTH: usize = 32;

/// One line and the block that it opens: a server's addresses, a plugin, or one of its options.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Directive<'a> {
    pub words: Vec<Cow<'a, str>>,
    pub block: Option<Vec<Directive<'a>>>,
    /// Counted from 0.
    pub line: usize,
}

impl<'a> Directive<'a> {
    pub fn name(&self) -> &str {
        self.words.first().map_or("", |word| word)
    }

    pub fn arguments(&self) -> &[Cow<'a, str>] {
        self.words.get(1..).unwrap_or_default()
    }

    pub fn children(&self) -> &[Directive<'a>] {
        self.block.as_deref().unwrap_or_default()
    }
}

/// Each error holds its line, counted from 0.
#[derive(Debug, PartialEq, Eq)]
pub enum SyntaxError {
    UnclosedBlock(usize),
    UnclosedQuote(usize),
    StrayBrace(usize),
    TooDeep(usize),
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (cause, line) = match self {
            SyntaxError::UnclosedBlock(line) => ("a block that is never closed", line),
            SyntaxError::UnclosedQuote(line) => ("a quote that is never closed", line),
            SyntaxError::StrayBrace(line) => ("a } that closes nothing", line),
            SyntaxError::TooDeep(line) => ("blocks that nest too deep", line),
        };
        write!(f, "{cause} on line {}", line + 1)
    }
}

pub fn parse(text: &str) -> Result<Vec<Directive<'_>>, SyntaxError> {
    let mut words = Words { rest: text.strip_prefix('\u{feff}').unwrap_or(text), line: 0 };
    // The lists around the current one; the last directive of each is waiting for its block.
    let (mut outer, mut current) = (Vec::<Vec<Directive>>::new(), Vec::<Directive>::new());
    let mut open_line = None;
    while let Some((word, line)) = words.next()? {
        match (&*word, current.last_mut()) {
            ("{", _) if outer.len() == MAX_DEPTH => return Err(SyntaxError::TooDeep(line)),
            ("{", last) => {
                if last.is_none_or(|last| last.block.is_some()) {
                    current.push(Directive { line, ..Directive::default() });
                }
                outer.push(std::mem::take(&mut current));
                open_line = None;
            }
            ("}", _) => {
                let around = outer.pop().ok_or(SyntaxError::StrayBrace(line))?;
                let block = std::mem::replace(&mut current, around);
                if let Some(owner) = current.last_mut() {
                    owner.block = Some(block);
                }
                open_line = None;
            }
            (_, last) => {
                // A server's addresses go on after a comma.
                let goes_on = |last: &Directive| {
                    outer.is_empty()
                        && last.block.is_none()
                        && last.words.last().is_some_and(|it| it.ends_with(','))
                };
                match last.filter(|last| open_line == Some(line) || goes_on(last)) {
                    Some(last) => last.words.push(word),
                    None => current.push(Directive { words: vec![word], block: None, line }),
                }
                open_line = Some(words.line);
            }
        }
    }
    match outer.last().and_then(|around| around.last()) {
        Some(unclosed) => Err(SyntaxError::UnclosedBlock(unclosed.line)),
        None => Ok(current),
    }
}

struct Words<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Words<'a> {
    /// The next word, and the line on which it starts.
    fn next(&mut self) -> Result<Option<(Cow<'a, str>, usize)>, SyntaxError> {
        loop {
            self.take_until(|letter| !letter.is_whitespace());
            let line = self.line;
            let word = match self.rest.chars().next() {
                None => return Ok(None),
                Some('#') => {
                    self.take_until(|letter| letter == '\n');
                    continue;
                }
                Some('"') => self.quoted().ok_or(SyntaxError::UnclosedQuote(line))?,
                // A `#` inside a word hides only the rest of that word.
                Some(_) => self
                    .take_until(char::is_whitespace)
                    .split('#')
                    .next()
                    .unwrap_or_default()
                    .into(),
            };
            return Ok(Some((word, line)));
        }
    }

    fn quoted(&mut self) -> Option<Cow<'a, str>> {
        self.rest = self.rest.strip_prefix('"')?;
        let mut is_escaped = false;
        let inside = self.take_until(|letter| {
            let is_end = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            is_end
        });
        self.rest = self.rest.strip_prefix('"')?;
        Some(if inside.contains('"') { inside.replace("\\\"", "\"").into() } else { inside.into() })
    }

    fn take_until(&mut self, is_end: impl FnMut(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }
}

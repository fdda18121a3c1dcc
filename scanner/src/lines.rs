//! From a place in a text to its line.

use std::ops::Range;
use std::sync::OnceLock;

use daymark_shim::view::Location;
use memchr::{memchr, memchr_iter, memrchr};

const BLOCK: usize = 4096;
const SHORT: usize = 400;

pub struct Lines<'t> {
    text: &'t str,
    /// How many lines end before each block. Most files have no finding, and never need it.
    ended_before: OnceLock<Vec<usize>>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Lines { text, ended_before: OnceLock::new() }
    }

    pub fn text(&self) -> &'t str {
        self.text
    }

    /// Where a piece of the text starts in it.
    pub fn start_of(&self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line, counted from 1, that holds a byte.
    pub fn at(&self, offset: usize) -> usize {
        let bytes = self.text.as_bytes();
        let count = |bytes| memchr_iter(b'\n', bytes).count();
        let ended_before = self.ended_before.get_or_init(|| {
            let mut ended = vec![0];
            bytes.chunks(BLOCK).for_each(|block| ended.push(ended[ended.len() - 1] + count(block)));
            ended
        });
        ended_before[offset / BLOCK] + count(&bytes[offset / BLOCK * BLOCK..offset]) + 1
    }

    /// The line of a field in the document that starts at `start`. Only in a literal block (`|`)
    /// are the lines of an embedded file also lines of this text.
    pub fn of(&self, start: usize, location: Location) -> usize {
        let offset = start + location.offset as usize;
        let inside = location.inner_line.filter(|_| {
            let header = self.short_line(offset).map_or("", |line| &self.text[line]);
            let value =
                header.split(" #").next().unwrap_or_default().split_whitespace().next_back();
            value.is_some_and(|value| value.starts_with('|') && value.len() <= 3)
        });
        self.at(offset) + inside.map_or(0, |line| line as usize + 1)
    }

    /// The line that holds a byte, without its end, unless it is too long to be meant for people.
    pub fn short_line(&self, offset: usize) -> Option<Range<usize>> {
        let bytes = self.text.as_bytes();
        let (first, last) = (offset.saturating_sub(SHORT), bytes.len().min(offset + SHORT));
        let start = memrchr(b'\n', &bytes[first..offset]).map(|end| first + end + 1);
        let end = memchr(b'\n', &bytes[offset..last]).map(|end| offset + end);
        Some(start.or((first == 0).then_some(0))?..end.or((last == bytes.len()).then_some(last))?)
    }
}

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::field::{Children, Field};
use super::route::Route;

pub(super) const NONE: u32 = u32::MAX;

/// A parsed value: its nodes in one vector, in document order, with strings left in the source.
pub struct Document<'s> {
    pub(super) source: Cow<'s, str>,
    /// Strings that the source does not hold as they are: escaped, folded, or from elsewhere.
    pub(super) decoded: String,
    pub(super) nodes: Vec<Node>,
    pub(super) host: Option<Box<Host>>,
    /// It is a source file, which a tool may yet fill in. In a cluster every string is final.
    pub(super) may_have_placeholders: AtomicBool,
    /// It is what a lookup kept of an object.
    pub(super) is_looked_up: bool,
}

/// The string field that an embedded document was parsed from.
pub(super) struct Host {
    pub route: Route,
    pub offset: u32,
    /// Where each line of the embedded text ends.
    pub line_ends: OnceLock<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// In a map the key; in a list `start` is the position.
    pub key: Span,
    /// A string's text, a number's bits, in `len` a list's length, or the bits of a map's tags.
    pub value: Span,
    /// The index that follows this node and all that it contains.
    pub end: u32,
    pub parent: u32,
    /// Where the key or list item starts in the source.
    pub offset: u32,
    pub shape: Shape,
    pub tag: Tag,
    /// A later entry of the same map has the same key.
    pub shadowed: bool,
}

/// A small hash of a key. Most keys that policies ask for are absent, and a map that knows the tags
/// of its keys can say so without a search.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Tag(u8);

impl Tag {
    #[inline(always)]
    pub fn of(key: &str) -> Self {
        let sample = match *key.as_bytes() {
            [first, .., last] => u32::from_le_bytes([key.len() as u8, first, last, 0]),
            _ => 0,
        };
        Tag((sample.wrapping_mul(0x9e37_79b1) >> 24) as u8)
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << (self.0 >> 2)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Null,
    False,
    True,
    Integer,
    Float,
    Text,
    List,
    Map,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    /// Set in `start` when the text lies in `Document::decoded`.
    pub const DECODED: u32 = 1 << 31;

    pub fn from_bits(bits: u64) -> Self {
        Span { start: (bits >> 32) as u32, len: bits as u32 }
    }

    pub fn bits(self) -> u64 {
        u64::from(self.start) << 32 | u64::from(self.len)
    }
}

impl<'s> Document<'s> {
    pub fn root(&self) -> Field<'_> {
        Field::new(self, 0)
    }

    /// The values that are not empty. Only text that was embedded in a string can have several.
    pub fn roots(&self) -> impl Iterator<Item = Field<'_>> + Clone {
        Children { document: self, next: 0, end: self.nodes.len() as u32 }.filter(|it| it.exists())
    }

    pub(crate) fn has_more_maps_than(&self, most: usize) -> bool {
        self.nodes.len() > most
            && self.nodes.iter().filter(|node| node.shape == Shape::Map).count() > most
    }

    pub(crate) fn into_owned(self) -> Document<'static> {
        let Document { source, decoded, nodes, host, may_have_placeholders, is_looked_up } = self;
        let source = Cow::Owned(source.into_owned());
        Document { source, decoded, nodes, host, may_have_placeholders, is_looked_up }
    }

    /// Makes routes in this document continue that from `root` to the field it came from.
    pub(crate) fn embed_in(&mut self, root: Field, field: Field) {
        self.may_have_placeholders = field.may_have_placeholders().into();
        self.is_looked_up = field.document.is_looked_up;
        self.host = Some(Box::new(Host {
            route: field.route_from(root),
            offset: field.location().offset,
            line_ends: OnceLock::new(),
        }));
    }

    #[inline(always)]
    fn locate(&self, span: Span) -> (&str, Range<usize>) {
        let start = (span.start & !Span::DECODED) as usize;
        let store = if span.start & Span::DECODED == 0 { &*self.source } else { &self.decoded };
        (store, start..start + span.len as usize)
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        let (store, range) = self.locate(span);
        store.get(range).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn text_is(&self, span: Span, text: &str) -> bool {
        let (store, range) = self.locate(span);
        span.len as usize == text.len() && store.as_bytes().get(range) == Some(text.as_bytes())
    }

    pub(super) fn end(&self, index: u32) -> u32 {
        self.nodes[index as usize].end
    }
}

impl Field<'_> {
    #[inline(always)]
    pub(crate) fn may_have_placeholders(self) -> bool {
        self.document.may_have_placeholders.load(Relaxed)
    }

    /// From now on, reading a placeholder anywhere in this document is noted, or is not.
    pub fn expect_placeholders(self, expected: bool) {
        self.document.may_have_placeholders.store(expected, Relaxed);
    }
}

/// Where a field is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// Bytes from the start of the text that was parsed.
    pub offset: u32,
    /// For text inside a string value: its line there, counted from 0.
    pub inner_line: Option<u32>,
}

/// Why text could not be read. It never quotes the text.
#[derive(Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ReadError {}

//! What some code could not read, as a result of running it: [`watch_reads`].
//!
//! A getter gives nothing for a value of the wrong type, so that a check is a plain walk. Whoever runs
//! the check watches its reads, and gets back the first field that it could not use. No policy can
//! therefore pass what it did not read. Outside a watch a getter records nothing.

use std::cell::Cell;

use super::document::{Document, Location};
use super::field::{Field, Value};
use super::placeholders;

/// Why a check could not use a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Obstacle {
    WrongType,
    Placeholder,
    /// The string should hold configuration, and does not parse as that.
    Malformed,
    PastTheLimit,
    /// The value is not in the object: it comes from a variable or from another file.
    Elsewhere,
}

impl Obstacle {
    /// Continues a sentence that starts with the field's path.
    pub fn cause(self) -> &'static str {
        match self {
            Obstacle::WrongType => "has the wrong type",
            Obstacle::Placeholder => "is a placeholder",
            Obstacle::Malformed => "is not YAML or JSON",
            Obstacle::PastTheLimit => "is past the limit of size",
            Obstacle::Elsewhere => "takes its value from elsewhere",
        }
    }
}

pub struct Unread {
    pub obstacle: Obstacle,
    /// Only compared, to tell whether the field lies in the checked object's own document.
    document: usize,
    index: u32,
    /// From the top of that document, which may be gone by the time that the note is taken.
    path: String,
    /// `None` in an object that was looked up, whose text is somewhere else.
    location: Option<Location>,
}

#[derive(Default)]
enum Watch {
    #[default]
    Off,
    AllRead,
    First(Box<Unread>),
}

thread_local! {
    // A check reads several documents, and those that it looks up are shared between threads. So the
    // watch belongs to the thread, and not to a document.
    static WATCH: Cell<Watch> = const { Cell::new(Watch::Off) };
}

/// Runs `reading`, and also gives the first field that it could not read. A watch inside another
/// hides its reads from the outer one.
#[inline(always)]
pub fn watch_reads<T>(reading: impl FnOnce() -> T) -> (T, Option<Box<Unread>>) {
    let outer = WATCH.replace(Watch::AllRead);
    let result = reading();
    match WATCH.replace(outer) {
        Watch::First(unread) => (result, Some(unread)),
        Watch::Off | Watch::AllRead => (result, None),
    }
}

impl Unread {
    /// The field's path and place, as seen from the root of the object that was checked.
    pub fn seen_from(self, root: Field) -> (String, Location) {
        match self.location {
            Some(location) if self.document == address(root.document) => {
                (Field::new(root.document, self.index).route_from(root).to_string(), location)
            }
            Some(location) => (self.path, location),
            None => (format!("{} of an object that it refers to", self.path), root.location()),
        }
    }
}

fn address(document: &Document) -> usize {
    std::ptr::from_ref(document).addr()
}

impl Field<'_> {
    /// Tells whoever watches these reads that the field could not be used.
    #[cold]
    #[inline(never)]
    pub fn note_unread(self, obstacle: Obstacle) {
        let document = self.document;
        WATCH.set(match WATCH.take() {
            Watch::AllRead => Watch::First(Box::new(Unread {
                obstacle,
                document: address(document),
                index: self.index(),
                path: self.route_from(document.root()).to_string(),
                location: (!document.is_looked_up).then(|| self.location()),
            })),
            off_or_taken => off_or_taken,
        });
    }

    /// `replicas: ${COUNT}` has the wrong type only until it is filled in.
    #[cold]
    #[inline(never)]
    pub(super) fn note_wrong_type(self) {
        let is_placeholder = matches!(self.value(), Value::Text(text) if placeholders::is_in(text));
        self.note_unread(if is_placeholder { Obstacle::Placeholder } else { Obstacle::WrongType });
    }
}

#[cfg(test)]
mod tests {
    use super::watch_reads;
    use crate::view::json;

    #[test]
    fn a_watch_gives_the_first_of_its_own_reads_that_failed() {
        let document = json::parse(r#"{"a": 1, "b": 2, "c": 3}"#).unwrap();
        let root = document.root();
        root.get("a").text();
        assert!(watch_reads(|| root.get("a").integer()).1.is_none());
        let (_, unread) = watch_reads(|| {
            watch_reads(|| root.get("a").text());
            (root.get("b").text(), root.get("c").text())
        });
        assert_eq!(unread.unwrap().seen_from(root).0, "b");
    }
}

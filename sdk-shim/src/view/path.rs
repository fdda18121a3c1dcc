//! Where a field is. Worked out only for the few fields that are reported.

use std::fmt::Write;

use super::document::{Location, NONE};
use super::field::Field;
use crate::text::Clipped;

impl Field<'_> {
    /// Such as `spec.volumes[0].gitRepo`. A missing field has the path of its nearest ancestor, and
    /// a field of an embedded document continues the path of the string that holds it.
    pub fn path_from(self, root: Field) -> String {
        let mut path = String::with_capacity(64);
        path.push_str(self.document.host.as_ref().map_or("", |host| &host.path));
        let top = if std::ptr::addr_eq(self.document, root.document) { root.index() } else { 0 };
        Field::new(self.document, self.index()).write_path(top, &mut path);
        path
    }

    fn write_path(self, top: u32, path: &mut String) {
        if self.index() == top || self.node().parent == NONE {
            return;
        }
        self.parent().write_path(top, path);
        let key = self.key();
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        if self.parent().is_list() {
            let _ = write!(path, "[{}]", self.node().key.start);
        } else if !key.is_empty() && key.bytes().all(plain) {
            path.extend((!path.is_empty()).then_some('.'));
            path.push_str(&Clipped(key).text());
        } else {
            path.extend(["[\"", &Clipped(key).text(), "\"]"]);
        }
    }

    pub fn location(self) -> Location {
        let offset = self.node().offset;
        let Some(host) = &self.document.host else {
            return Location { offset, inner_line: None };
        };
        let line_ends = host.line_ends.get_or_init(|| {
            let source = self.document.source.as_bytes();
            memchr::memchr_iter(b'\n', source).map(|end| end as u32).collect()
        });
        let line = line_ends.partition_point(|&end| end < offset) as u32;
        Location { offset: host.offset, inner_line: Some(line) }
    }
}

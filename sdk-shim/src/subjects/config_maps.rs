//! The files in a ConfigMap. Each is parsed once, however many policies read it.

use std::sync::OnceLock;

use crate::object::Object;
use crate::view::{Document, Field};

/// By position in `data`.
pub(crate) type Parsed = Box<[OnceLock<Option<Box<Document<'static>>>>]>;

#[derive(Clone, Copy)]
pub struct File<'o> {
    pub field: Field<'o>,
    config_map: &'o Object<'o>,
    pub(super) position: usize,
}

pub fn files<'o>(config_map: &'o Object) -> impl Iterator<Item = File<'o>> {
    let entries = config_map.get("data").entries().enumerate();
    entries.map(move |(position, field)| File { field, config_map, position })
}

impl<'o> File<'o> {
    pub fn text(self) -> &'o str {
        self.field.text()
    }

    /// `None` if it is neither YAML nor JSON. Parsing is slow, so first test the `text`.
    pub fn parsed(self) -> Option<&'o Document<'o>> {
        let config_map = self.config_map;
        let all =
            config_map.files.get_or_init(|| files(config_map).map(|_| OnceLock::new()).collect());
        let parse = || Some(config_map.embedded(self.field).ok()?.into_owned().into());
        all[self.position].get_or_init(parse).as_deref()
    }
}

/// The file at that position, if it has been parsed.
pub(super) fn parsed<'o>(config_map: &'o Object, position: usize) -> Option<&'o Document<'o>> {
    config_map.files.get()?.get(position)?.get()?.as_deref()
}

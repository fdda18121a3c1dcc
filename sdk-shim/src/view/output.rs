//! A field in a message, and as JSON.

use std::fmt;

use serde::ser::{Serialize, Serializer};

use super::{Field, Value};
use crate::text::Clipped;

/// A scalar as a message shows it, clipped.
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.value() {
            Value::Null => f.write_str("nothing"),
            Value::Bool(flag) => flag.fmt(f),
            Value::Integer(number) => number.fmt(f),
            Value::Float(_) => f.write_str("a decimal number"),
            Value::Text(text) => Clipped(text).fmt(f),
            Value::List => f.write_str("a list"),
            Value::Map => f.write_str("a map"),
        }
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(flag),
            Value::Integer(number) => serializer.serialize_i64(number),
            Value::Float(number) => serializer.serialize_f64(number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List => serializer.collect_seq(self.children()),
            Value::Map => serializer.collect_map(self.children().map(|entry| (entry.key(), entry))),
        }
    }
}

//! Builds the view from JSON.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::builder::Builder;
use super::{Document, MAX_DEPTH, ReadError, Value};

/// JSON that a person may have written, so a key can come twice.
pub fn parse(text: &str) -> Result<Document<'_>, ReadError> {
    build::<true>(text)
}

/// JSON from Kubewarden, which has unique keys. What is seldom or never read is skipped: a
/// request's `oldObject` stays text, and the `fieldsV1` of `managedFields` are left empty.
pub(crate) fn parse_from_host(text: &str) -> Result<Document<'_>, ReadError> {
    build::<false>(text)
}

fn build<const HANDWRITTEN: bool>(text: &str) -> Result<Document<'_>, ReadError> {
    super::check_size(text)?;
    let mut builder = Builder::for_all_of(text);
    let mut reader = serde_json::Deserializer::from_str(text);
    Seed::<HANDWRITTEN>(&mut builder).deserialize(&mut reader).and_then(|()| reader.end())?;
    Ok(builder.finish())
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = match text.split(" at line ").next().unwrap_or_default() {
            "recursion limit exceeded" => format!("nested deeper than {MAX_DEPTH} levels"),
            // Such an error would quote the value.
            _ if error.is_data() => "a value has the wrong type".into(),
            cause => cause.into(),
        };
        ReadError { line: error.line(), cause }
    }
}

struct Seed<'b, 's, const HANDWRITTEN: bool>(&'b mut Builder<'s>);

impl<const HANDWRITTEN: bool> Seed<'_, '_, HANDWRITTEN> {
    #[inline]
    fn scalar<E>(self, value: Value) -> Result<(), E> {
        self.0.push(value);
        Ok(())
    }
}

impl<'s, const HANDWRITTEN: bool> DeserializeSeed<'s> for Seed<'_, 's, HANDWRITTEN> {
    type Value = ();

    fn deserialize<D: Deserializer<'s>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'s, const HANDWRITTEN: bool> Visitor<'s> for Seed<'_, 's, HANDWRITTEN> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.scalar(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        self.scalar(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.scalar(Value::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.scalar(i64::try_from(number).map_or(Value::Float(number as f64), Value::Integer))
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.scalar(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        if HANDWRITTEN
            && self.0.in_list()
            && let Some(offset) = self.0.offset_of(text)
        {
            self.0.at(offset);
        }
        self.scalar(Value::Text(text))
    }

    fn visit_seq<A: SeqAccess<'s>>(self, mut items: A) -> Result<(), A::Error> {
        self.0.push(Value::List);
        while items.next_element_seed(Seed::<HANDWRITTEN>(self.0))?.is_some() {}
        self.0.close();
        Ok(())
    }

    fn visit_map<A: MapAccess<'s>>(self, mut entries: A) -> Result<(), A::Error> {
        let builder = self.0;
        builder.push(Value::Map);
        let mut first = true;
        while let Some(key) = entries.next_key_seed(Key(builder))? {
            if HANDWRITTEN && let Some(offset) = builder.offset_of(key) {
                builder.at(offset);
                if std::mem::take(&mut first) {
                    builder.place_open(offset);
                }
            }
            match key {
                "oldObject" if !HANDWRITTEN && builder.depth == 2 => {
                    builder.push(Value::Text(entries.next_value::<&RawValue>()?.get()));
                }
                "fieldsV1" if !HANDWRITTEN && builder.is_item_of("managedFields") => {
                    entries.next_value::<IgnoredAny>()?;
                    builder.push(Value::Null);
                }
                _ => entries.next_value_seed(Seed::<HANDWRITTEN>(builder))?,
            }
        }
        let map = builder.close();
        if HANDWRITTEN {
            builder.shadow_duplicates(map);
        }
        Ok(())
    }
}

/// Hands a key to the builder, and gives it back if it is borrowed.
struct Key<'b, 's>(&'b mut Builder<'s>);

impl<'s> DeserializeSeed<'s> for Key<'_, 's> {
    type Value = &'s str;

    fn deserialize<D: Deserializer<'s>>(self, reader: D) -> Result<&'s str, D::Error> {
        reader.deserialize_str(self)
    }
}

impl<'s> Visitor<'s> for Key<'_, 's> {
    type Value = &'s str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, key: &'s str) -> Result<&'s str, E> {
        self.0.key(key);
        Ok(key)
    }

    fn visit_str<E>(self, key: &str) -> Result<&'s str, E> {
        self.0.key(key);
        Ok("")
    }
}

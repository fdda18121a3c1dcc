//! Builds the view from YAML, as `kubectl` reads it: with anchors, merge keys, YAML 1.1 scalars,
//! and the last of two equal keys.

use std::borrow::Cow;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError, Span, StrInput, Tag};

use super::builder::Builder;
use super::yaml_budget::{Budget, measure};
use super::{Document, Field, MAX_DEPTH, ReadError, Value, yaml_scalar};

/// Takes an item, after the number of the `items` key that it stands under: a key can come twice.
pub type OnItem<'s, 'f> = &'f mut dyn FnMut(usize, Document<'s>);

/// The documents of a text that are not empty.
pub fn parse(text: &str) -> Result<Vec<Document<'_>>, ReadError> {
    Reader::new(text, None)?.documents()
}

/// All documents of a text as the [`Document::roots`] of one. Each value is taken from `allowance`,
/// and reading fails where that runs out.
pub(super) fn parse_joined<'s>(
    text: &'s str,
    allowance: &mut usize,
) -> Result<Document<'s>, ReadError> {
    let (mut reader, mut builder) = (Reader::new(text, None)?, Builder::for_all_of(text));
    reader.budget.allowance = *allowance;
    let mut read = || {
        while let Some(event) = reader.next_document()? {
            builder.key("");
            builder.at(offset(&event.1));
            reader.value(&mut builder, event)?;
        }
        Ok(())
    };
    let result = read();
    *allowance = reader.budget.allowance;
    result.map(|()| builder.finish())
}

/// Like `parse`, but the items of a top-level `items` list go to `on_item` one by one and are left
/// out of their document, so that a List of any length needs the memory of one item. What is left
/// of the list is its number, as its only item.
pub fn parse_streaming<'s>(
    text: &'s str,
    on_item: OnItem<'s, '_>,
) -> Result<Vec<Document<'s>>, ReadError> {
    Reader::new(text, Some(on_item))?.documents()
}

struct Anchored<'s> {
    document: Document<'s>,
    height: usize,
    weight: usize,
}

struct Reader<'s, 'f> {
    text: &'s str,
    parser: Parser<'s, StrInput<'s>>,
    /// By anchor id. An anchor outlives the List item that defines it.
    anchors: Vec<Option<Anchored<'s>>>,
    anchored_nodes: usize,
    budget: Budget,
    on_item: Option<OnItem<'s, 'f>>,
    streamed_lists: usize,
}

type Spanned<'s> = (Event<'s>, Span);

impl<'s, 'f> Reader<'s, 'f> {
    fn new(text: &'s str, on_item: Option<OnItem<'s, 'f>>) -> Result<Self, ReadError> {
        super::check_size(text)?;
        Ok(Reader {
            text,
            parser: Parser::new_from_str(text),
            anchors: Vec::new(),
            anchored_nodes: 0,
            budget: Budget::for_text(text),
            on_item,
            streamed_lists: 0,
        })
    }

    fn next(&mut self) -> Result<Spanned<'s>, ReadError> {
        match self.parser.next_event() {
            Some(Ok(event)) => Ok(event),
            Some(Err(error)) => Err(unreadable(&error)),
            None => Ok((Event::stream_end(), Span::default())),
        }
    }

    /// The first event of the next document's value.
    fn next_document(&mut self) -> Result<Option<Spanned<'s>>, ReadError> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(None),
                event if event.0.is_node() => return Ok(Some(event)),
                _ => {}
            }
        }
    }

    fn documents(mut self) -> Result<Vec<Document<'s>>, ReadError> {
        let mut documents = Vec::new();
        while let Some(event) = self.next_document()? {
            let document = self.detached(event, 0)?;
            if document.root().exists() {
                documents.push(document);
            }
        }
        Ok(documents)
    }

    /// Reads one value into a document of its own.
    fn detached(&mut self, event: Spanned<'s>, depth: usize) -> Result<Document<'s>, ReadError> {
        let mut builder = Builder::new(self.text, 64);
        builder.depth = depth;
        builder.at(offset(&event.1));
        self.value(&mut builder, event)?;
        Ok(builder.finish())
    }

    fn value(
        &mut self,
        builder: &mut Builder<'s>,
        (event, span): Spanned<'s>,
    ) -> Result<(), ReadError> {
        self.budget.read(1).map_err(|cause| error(&span, cause))?;
        let anchor = event.anchor_id();
        let index = match event {
            Event::Scalar { value, tag: Some(tag), .. }
                if tag.parts() == ("tag:yaml.org,2002:", "binary") =>
            {
                let text = yaml_scalar::binary(&value)
                    .ok_or_else(|| error(&span, "a !!binary value must be base64"))?;
                builder.push(Value::Text(&text));
                builder.last_index()
            }
            Event::Scalar { value, style, tag, .. } => {
                builder.push(scalar(&value, style, tag.as_deref()));
                builder.last_index()
            }
            Event::Alias { anchor_id, .. } => return self.expand(builder, anchor_id, &span),
            _ if builder.depth >= MAX_DEPTH => return Err(too_deep(&span)),
            Event::SequenceStart { .. } => self.list(builder)?,
            Event::MappingStart { .. } => self.map(builder)?,
            _ => return Err(error(&span, "expected a value")),
        };
        if let Some(id) = anchor {
            let (height, weight) = measure(builder.field(index));
            self.budget.copy(weight).map_err(|cause| error(&span, &cause))?;
            let mut copy = Builder::new(self.text, 1);
            copy.copy(builder.field(index));
            self.anchored_nodes += copy.weight();
            self.anchors.resize_with(self.anchors.len().max(id + 1), || None);
            self.anchors[id] = Some(Anchored { document: copy.finish(), height, weight });
        }
        Ok(())
    }

    fn list(&mut self, builder: &mut Builder<'s>) -> Result<u32, ReadError> {
        builder.push(Value::List);
        while let Some(item) = self.next_member()? {
            builder.at(offset(&item.1));
            self.value(builder, item)?;
        }
        Ok(builder.close())
    }

    fn map(&mut self, builder: &mut Builder<'s>) -> Result<u32, ReadError> {
        builder.push(Value::Map);
        while let Some((event, span)) = self.next_member()? {
            let merges = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
            let key = self.key((event, span), builder.depth)?;
            let value = self.next()?;
            if merges {
                let merged = self.detached(value, builder.depth)?;
                merge(builder, merged.root(), &span)?;
                continue;
            }
            builder.key(&key);
            builder.at(offset(&span));
            let streams = builder.depth == 1 && key == "items" && self.on_item.is_some();
            if streams && matches!(value.0, Event::SequenceStart { .. }) {
                self.stream_items(builder)?;
            } else {
                self.value(builder, value)?;
            }
        }
        let map = builder.close();
        builder.shadow_duplicates(map);
        Ok(map)
    }

    fn next_member(&mut self) -> Result<Option<Spanned<'s>>, ReadError> {
        Ok(Some(self.next()?).filter(|(event, _)| event.is_node()))
    }

    fn key(&mut self, (event, span): Spanned<'s>, depth: usize) -> Result<Cow<'s, str>, ReadError> {
        if let Event::Scalar { value, style, tag, anchor_id: 0, .. } = &event
            && matches!(scalar(value, *style, tag.as_deref()), Value::Text(_))
        {
            return Ok(value.clone());
        }
        let key = self.detached((event, span), depth)?;
        match key.root().value() {
            Value::Text(text) => Ok(text.to_owned().into()),
            Value::Bool(_) | Value::Integer(_) => Ok(key.root().to_string().into()),
            // Through serde_json, since every module links its formatter already.
            Value::Float(number) => {
                let text = serde_json::Value::from(number).to_string();
                Ok(text.trim_end_matches(".0").to_owned().into())
            }
            _ => Err(error(&span, "a key must be a string")),
        }
    }

    fn stream_items(&mut self, builder: &mut Builder<'s>) -> Result<(), ReadError> {
        self.streamed_lists += 1;
        while let Some(event) = self.next_member()? {
            let (room, anchored_nodes) = (self.budget.room, self.anchored_nodes);
            let item = self.detached(event, 2)?;
            if let Some(on_item) = &mut self.on_item {
                on_item(self.streamed_lists, item);
            }
            self.budget.room = room.saturating_sub(self.anchored_nodes - anchored_nodes);
        }
        builder.push(Value::List);
        builder.push(Value::Integer(self.streamed_lists as i64));
        builder.close();
        Ok(())
    }

    fn expand(
        &mut self,
        builder: &mut Builder<'s>,
        anchor: usize,
        span: &Span,
    ) -> Result<(), ReadError> {
        let Some(Some(anchored)) = self.anchors.get(anchor) else {
            return Err(error(span, "an alias refers to the value that contains it"));
        };
        if builder.depth + anchored.height > MAX_DEPTH {
            return Err(too_deep(span));
        }
        self.budget.copy(anchored.weight).map_err(|cause| error(span, &cause))?;
        builder.copy(anchored.document.root());
        Ok(())
    }
}

/// In `kubectl` a merge overrides the keys before it, and the first of several maps wins.
fn merge(builder: &mut Builder, merged: Field, span: &Span) -> Result<(), ReadError> {
    let maps = if merged.is_list() { merged.items().collect() } else { vec![merged] };
    for map in maps.into_iter().rev() {
        if !map.is_map() {
            return Err(error(span, "the merge key << needs a map or a list of maps"));
        }
        map.entries().for_each(|entry| builder.copy_child(entry));
    }
    Ok(())
}

fn scalar<'t>(text: &'t str, style: ScalarStyle, tag: Option<&Tag>) -> Value<'t> {
    let typed = match tag {
        Some(tag) => matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
        None => matches!(style, ScalarStyle::Plain { .. }),
    };
    if typed { yaml_scalar::resolve(text) } else { Value::Text(text) }
}

fn unreadable(error: &ScanError) -> ReadError {
    let cause = match error.kind() {
        // The parser would show the character, which may be the first of a password.
        ErrorKind::UnexpectedCharacter { .. } => "a character is not allowed here".into(),
        ErrorKind::RecursionLimitExceeded => format!("nested deeper than {MAX_DEPTH} levels"),
        ErrorKind::PlainScalarStartsWithDashFlowIndicator => "quote the lone - in this list".into(),
        _ => error.info(),
    };
    ReadError { line: error.marker().line(), cause }
}

fn offset(span: &Span) -> u32 {
    span.start.byte_offset().unwrap_or(0) as u32
}

fn too_deep(span: &Span) -> ReadError {
    error(span, &format!("nested deeper than {MAX_DEPTH} levels"))
}

fn error(span: &Span, cause: &str) -> ReadError {
    ReadError { line: span.start.line(), cause: cause.into() }
}

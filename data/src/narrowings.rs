//! What a schema starts to refuse, as `fields.tsv` and `values.tsv` write it.

use serde::Deserialize;

use crate::{Range, Source, ToSource, Version, literal};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SchemaChange {
    Dropped,
    Required,
    Closed,
    Enum,
    Type,
    Minimum,
    Maximum,
    MinLength,
    MaxLength,
    MinItems,
    MaxItems,
    Pattern,
}

/// As the `Narrowing` of the crate `daymark-add-ons`.
pub fn to_source(
    path: &str,
    change: SchemaChange,
    detail: &str,
    (release, until): (Version, Option<Version>),
) -> Source {
    use SchemaChange::*;
    let limit = match change {
        Dropped | Required => format!("{change:?}"),
        Closed | Enum | Type | Pattern => format!("{change:?}({})", detail.to_source()),
        Minimum | Maximum | MinLength | MaxLength | MinItems | MaxItems => {
            let number: i32 = detail
                .parse()
                .unwrap_or_else(|_| panic!("the limit {detail} of {path} is no number"));
            format!("{change:?}({number})")
        }
    };
    literal!(Narrowing {
        path: path,
        limit: Source(format!("Limit::{limit}")),
        releases: Range::between(Some(release), until),
    })
}

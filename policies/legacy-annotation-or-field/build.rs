use daymark_data::kubernetes::LegacyAnnotation;
use daymark_data::{compile, literal, read};

fn main() {
    let annotations = read::<LegacyAnnotation>().into_iter().map(|row| {
        literal!(Legacy {
            kind: row.kind,
            annotation: row.annotation,
            deprecated: row.deprecated,
            ignored: row.ignored,
            field: row.field,
            remedy: row.remedy,
        })
    });
    compile("legacy-annotations", Vec::from_iter(annotations));
}

fn main() {
    daymark_data::compile("legacy-annotations", |rows| {
        daymark_data::slice_source(rows, |row| {
            format!(
                "Legacy {{ kind: {:?}, annotation: {:?}, deprecated: {}, ignored: {}, field: {:?}, \
                 remedy: {:?} }}",
                row.get("kind"),
                row.get("annotation"),
                row.version_source("deprecated"),
                row.version_source("ignored"),
                row.get("field"),
                row.get("remedy"),
            )
        })
    });
}

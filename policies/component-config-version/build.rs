fn main() {
    daymark_data::compile("config-versions", |rows| {
        daymark_data::slice_source(rows, |row| {
            format!(
                "Retired {{ name: {:?}, deprecated: {}, removed: {}, replacement: {:?} }}",
                row.get("api_version"),
                row.version_source("deprecated"),
                row.required_version_source("removed"),
                row.get("replacement"),
            )
        })
    });
}

fn main() {
    daymark_data::compile("releases", |rows| {
        let latest = rows.iter().map(|row| format!("Version::of({:?})", row.get("latest_patch")));
        format!("&[{}]", latest.collect::<Vec<_>>().join(", "))
    });
}

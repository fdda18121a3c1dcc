fn main() {
    daymark_data::compile("feature-gates", |rows| {
        let mut rows = rows.to_vec();
        rows.sort_by_key(|row| (row.get("name").to_owned(), row.minor("from")));
        let gates = rows.chunk_by(|a, b| a.get("name") == b.get("name")).filter_map(|states| {
            let locked: Vec<_> =
                states.iter().filter(|row| row.get("locked") == "true").cloned().collect();
            let locks = daymark_data::slice_source(&locked, |row| {
                let (from, to) = (row.required_version_source("from"), row.version_source("to"));
                format!("Lock {{ from: {from}, to: {to}, value: {} }}", row.get("default"))
            });
            let gate = &states[0];
            (!locked.is_empty() || gate.minor("removed_in").is_some()).then(|| {
                let (name, removed) = (gate.get("name"), gate.version_source("removed_in"));
                format!("Gate {{ name: {name:?}, locks: {locks}, removed: {removed} }},\n")
            })
        });
        format!("&[{}]", gates.collect::<String>())
    });
}

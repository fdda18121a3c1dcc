fn main() {
    daymark_data::compile("metrics-removed", |rows| {
        let mut rows = rows.to_vec();
        rows.sort_by_key(|row| row.get("metric").to_owned());
        let shortest = rows.iter().map(|row| row.get("metric").len()).min().expect("a row");
        let rows = rows.iter().map(|row| {
            let is_hidden_first = row.minor("hidden_in").is_some();
            format!(
                "Metric {{ name: {:?}, has_series: {}, deprecated: {}, gone: {}, successor: {:?}, \
                 successor_since: {}, out_of_tree: {} }},",
                row.get("metric"),
                matches!(row.get("type"), "histogram" | "summary"),
                row.version_source("deprecated_in"),
                row.version_source(if is_hidden_first { "hidden_in" } else { "removed_in" }),
                row.get("replacement"),
                row.version_source("replacement_seen"),
                row.get("basis") == "moved-out-of-tree",
            )
        });
        let rows: String = rows.collect();
        format!("static METRICS: &[Metric] = &[{rows}]; const SHORTEST: usize = {shortest};")
    });
}

use daymark_shim::prelude::Version;

pub struct Metric {
    name: &'static str,
    /// A histogram or summary, whose series end in `_bucket`, `_sum` and `_count`.
    has_series: bool,
    pub deprecated: Option<Version>,
    /// The first minor in which it is not scraped.
    pub gone: Option<Version>,
    /// Empty if there is none.
    pub successor: &'static str,
    pub successor_since: Option<Version>,
    /// An external cloud controller may still expose it.
    pub out_of_tree: bool,
}

// This defines `METRICS`, sorted by name, and `SHORTEST`, the length of the shortest name.
include!(concat!(env!("OUT_DIR"), "/metrics-removed.rs"));

const SUFFIXES: [&str; 3] = ["_bucket", "_sum", "_count"];

fn named(name: &str) -> Option<&'static Metric> {
    METRICS.binary_search_by(|metric| metric.name.cmp(name)).ok().map(|index| &METRICS[index])
}

/// The metric that a series belongs to, and the series' suffix.
pub fn find(series: &str) -> Option<(&'static Metric, &'static str)> {
    if series.len() < SHORTEST {
        return None;
    }
    named(series).map(|metric| (metric, "")).or_else(|| {
        let suffix = *SUFFIXES.iter().find(|suffix| series.ends_with(*suffix))?;
        let name = series.strip_suffix(suffix)?;
        named(name).filter(|metric| metric.has_series).map(|metric| (metric, suffix))
    })
}

/// Whether a word is a series of the metric of that name.
pub fn is_series_of(word: &str, name: &str) -> bool {
    word.strip_prefix(name).is_some_and(|suffix| suffix.is_empty() || SUFFIXES.contains(&suffix))
}

impl Metric {
    /// This row and those of its successors, as far as they have one in turn.
    pub fn chain(&'static self) -> impl Iterator<Item = &'static Metric> {
        std::iter::successors(Some(self), |metric| named(metric.successor))
            .take_while(|metric| !metric.successor.is_empty())
    }
}

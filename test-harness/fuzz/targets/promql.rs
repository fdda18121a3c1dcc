#![no_main]

use daymark_shim::subjects::promql::{self, Query};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(whole_query(text).metrics().all(|metric| text.contains(metric)));
    assert!(
        promql::compound_words(text).all(|word| promql::words(word).collect::<String>() == word)
    );
});

fn whole_query(text: &str) -> Query<'_> {
    Query::parse_within(text, &mut { usize::MAX }).unwrap()
}

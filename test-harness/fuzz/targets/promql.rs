#![no_main]

use daymark_shim::subjects::promql::{self, Query};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(promql::tokens(text).len() <= text.len());
    assert!(Query::parse(text).metrics().all(|metric| text.contains(metric)));
    assert!(promql::compound_words(text).all(|word| word.bytes().all(promql::is_name_byte)));
});

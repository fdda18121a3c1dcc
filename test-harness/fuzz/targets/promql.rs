#![no_main]

use daymark_shim::subjects::promql::{self, Query};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(Query::parse(text).metrics().all(|metric| text.contains(metric)));
    assert!(
        promql::compound_words(text).all(|word| promql::words(word).collect::<String>() == word)
    );
});

#![no_main]

use daymark_shim::admission::{self, MAX_WARNING, MAX_WARNINGS_IN_ALL};

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let warnings = admission::review(payload, &daymark_bundle::SUITE, None).warnings;
    assert!(
        warnings
            .iter()
            .all(|line| line.chars().count() <= MAX_WARNING && !line.contains(char::is_control))
    );
    assert!(warnings.concat().chars().count() <= MAX_WARNINGS_IN_ALL);
});

#![no_main]

use daymark_coredns_corefile::corefile::{self, Directive};

fn check_lines(directives: &[Directive], last_line: usize) {
    for directive in directives {
        assert!(directive.line <= last_line);
        let _ = (directive.name(), directive.arguments());
        check_lines(directive.children(), last_line);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(directives) = corefile::parse(text) {
        check_lines(&directives, text.matches('\n').count());
    }
});

#![no_main]

use daymark_strict_ip_cidr::address::{Address, Form};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for form in [Form::Ip, Form::Cidr] {
        let Some(address) = Address::parse(text, form) else { continue };
        // Whatever the remedy offers must itself be accepted.
        let remedy = address.remedy();
        for offered in remedy.split(' ').filter(|word| word.contains(['.', ':'])) {
            assert_eq!(Address::parse(offered, form).unwrap().flaw(), None, "{remedy}");
        }
    }
});

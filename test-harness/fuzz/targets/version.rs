#![no_main]

use daymark_shim::subjects::images::Image;
use daymark_shim::versions::{Range, Upgrade, Version};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(version) = Version::parse(text) {
        assert_eq!(Version::parse(&version.to_string()), Some(version));
        let range = Range::parse(text).unwrap();
        assert!(range.contains(version) && !range.to_string().is_empty());
    }
    let _ = (Version::leading(text), Image::parse(text).version());

    if let [from, via @ .., to] = &text.split(' ').collect::<Vec<_>>()[..]
        && let Ok(upgrade) = Upgrade::new(Some(from), via, Some(to))
    {
        assert!(
            upgrade.steps.iter().all(|step| upgrade.today() <= step.from && step.from < step.until)
        );
        assert!(upgrade.steps.is_sorted_by(|earlier, later| earlier.until <= later.from));
    }
});

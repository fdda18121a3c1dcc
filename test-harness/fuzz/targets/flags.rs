#![no_main]

use daymark_shim::prelude::*;
use daymark_shim::view::json;

// NUL separates the words of the command.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let container =
        serde_json::json!({"image": "kube-proxy", "command": text.split('\0').collect::<Vec<_>>()});
    let pod = serde_json::json!({"spec": {"containers": [container]}}).to_string();
    let document = json::parse(&pod).unwrap();
    let object = Object::new(document.root(), "v1", "Pod", Origin::File);
    for flag in component_config::flags(&object) {
        assert!(
            flag.field.text().contains(flag.name) && flag.items().all(|item| text.contains(item))
        );
    }
});

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "service-name-digit",
    summary: "A Service whose name begins with a digit cannot be created before 1.36",
    severity: Severity::Breaking,
    affects: Affects::AtTarget(&affected!(Apiserver: .."1.36")),
    watches: &[&kinds::SERVICE, &kinds::INGRESS],
    remedy: "begin the Service's name with a letter",
    check,
    ..Policy::DEFAULTS
};

const BACKENDS: [&str; 2] =
    ["spec.defaultBackend.service.name", "spec.rules[].http.paths[].backend.service.name"];

fn check(object: &Object, report: &mut Reporter) {
    let mut check_name = |field: Field, name: &str| {
        if is_label_with_digit_first(name) {
            report.at(field, format!("{field} begins with a digit, which is refused before 1.36"));
        }
    };
    let (name, prefix) = (object.metadata().get("name"), object.metadata().get("generateName"));
    if object.is(&kinds::INGRESS) {
        let backends = BACKENDS.iter().flat_map(|path| object.each(path));
        backends.for_each(|backend| check_name(backend, backend.text()));
    } else if name.is_empty() {
        check_name(prefix, prefix.text().trim_end_matches('-'));
    } else {
        check_name(name, name.text());
    }
}

/// Any other name with a digit first is refused in every version.
fn is_label_with_digit_first(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
        && name.len() <= 63
        && !name.ends_with('-')
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

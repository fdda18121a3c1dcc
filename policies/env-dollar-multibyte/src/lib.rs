use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "env-dollar-multibyte",
    summary: "A container with $ before a non-ASCII character is never created",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.34.0".."1.34.4", "1.35.0".."1.35.1"),
    is_bug: true,
    watches: WORKLOADS,
    remedy: "write that $ as $$",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for container in object.containers() {
        for field in workloads::expanded_texts(container).filter(|field| is_mangled(field.text())) {
            // The finding is about its holder's name, because reports keep a hash of what it is
            // about, and the value may be a password.
            let holder = if field.key() == "value" { field.parent() } else { container };
            report
                .at(
                    field,
                    "this value has a $ before a non-ASCII character, so the container cannot be \
                     created",
                )
                .known_as(
                    "has a $ before a non-ASCII character, so the container cannot be created",
                )
                .about(holder.get("name").text());
        }
    }
}

/// Follows the kubelet's expansion, which cuts the character after a lone `$` in two.
fn is_mangled(mut text: &str) -> bool {
    if text.is_ascii() {
        return false;
    }
    // Once a reference is left open, no later one can close.
    let mut may_close = true;
    while let Some((_, after)) = text.split_once('$') {
        text = match after.as_bytes().first() {
            Some(b'$') => &after[1..],
            Some(b'(') if may_close => {
                let rest = after.split_once(')').map(|(_, rest)| rest);
                may_close = rest.is_some();
                rest.unwrap_or(after)
            }
            Some(byte) if !byte.is_ascii() => return true,
            _ => after,
        };
    }
    false
}

//! How hard each of ingress-nginx's annotations is to move to Gateway API.

use add_ons::ingress_nginx::ANNOTATION_PREFIX;
use daymark_shim::prelude::*;

/// The variants are in order, from the easiest to the hardest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Converts,
    ConvertsToPolicy,
    ByHand,
    Review,
    PolicyByHand,
    NoEquivalent,
}

pub struct Annotation<'a> {
    /// The name, without the controller's prefix.
    pub name: &'a str,
    pub effort: Effort,
    pub guards_backend: bool,
}

/// The first pattern that matches counts.
#[rustfmt::skip]
const EFFORTS: [(Effort, &[&str]); 5] = [
    (Effort::NoEquivalent, &[
        "*-snippet", "modsecurity-*", "enable-modsecurity", "enable-owasp-core-rules", "satisfy",
        "fastcgi-*", "proxy-redirect-*", "proxy-cookie-*", "proxy-buffer*",
        "proxy-ssl-verify-depth", "http2-push-preload",
    ]),
    (Effort::Converts, &[
        "canary", "canary-weight", "canary-weight-total", "canary-by-header",
        "canary-by-header-value", "rewrite-target", "app-root", "permanent-redirect",
        "permanent-redirect-code", "temporal-redirect", "temporal-redirect-code", "ssl-redirect",
        "upstream-vhost", "connection-proxy-header", "x-forwarded-prefix", "proxy-connect-timeout",
        "proxy-send-timeout", "proxy-read-timeout", "backend-protocol", "use-regex", "enable-cors",
        "cors-*", "ssl-passthrough", "proxy-ssl-verify", "proxy-ssl-secret", "proxy-ssl-name",
        "proxy-ssl-server-name",
    ]),
    (Effort::ConvertsToPolicy, &[
        "proxy-body-size", "client-body-buffer-size", "whitelist-source-range",
        "denylist-source-range",
    ]),
    (Effort::ByHand, &[
        "force-ssl-redirect", "from-to-www-redirect", "server-alias", "custom-headers",
        "canary-by-header-pattern", "mirror-target", "auth-tls-secret", "auth-tls-verify-client",
    ]),
    (Effort::PolicyByHand, &[
        "auth-*", "allowlist-source-range", "limit-*", "affinity*", "session-cookie-*",
        "upstream-hash-by", "load-balance", "custom-http-errors", "proxy-next-upstream*",
        "ssl-ciphers",
    ]),
];

/// These switch a check on; the other `auth-` annotations tune it.
const MAIN_GUARDS: [&str; 4] = ["auth-url", "auth-type", "auth-tls-secret", "*-source-range"];

/// The Ingress's annotations for the controller, those that matter most first.
pub fn annotations<'a>(ingress: &Object<'a>) -> Vec<Annotation<'a>> {
    let entries = ingress.metadata().get("annotations").entries();
    let mut annotations: Vec<_> = entries
        .filter_map(|entry| {
            let name = entry.key().strip_prefix(ANNOTATION_PREFIX)?;
            let is_off = name.starts_with("enable-") && entry.is("false");
            (!is_off && !entry.is_empty()).then(|| Annotation {
                name,
                effort: effort(name, entry.text()),
                guards_backend: name.starts_with("auth-") || name.ends_with("-source-range"),
            })
        })
        .collect();
    annotations.sort_by_cached_key(|it| (!is_among(&MAIN_GUARDS, it.name), it.name));
    annotations
}

fn effort(name: &str, value: &str) -> Effort {
    let is_one_of = |values: &[&str]| values.iter().any(|it| it.eq_ignore_ascii_case(value.trim()));
    match name {
        "rewrite-target" if value.contains('$') => Effort::PolicyByHand,
        "backend-protocol" if is_one_of(&["FCGI"]) => Effort::NoEquivalent,
        "backend-protocol" if !is_one_of(&["HTTP", "HTTPS", "GRPC", "GRPCS"]) => Effort::Review,
        _ => EFFORTS
            .iter()
            .find(|(_, names)| is_among(names, name))
            .map_or(Effort::Review, |it| it.0),
    }
}

fn is_among(patterns: &[&str], name: &str) -> bool {
    patterns.iter().any(|pattern| glob::matches(pattern, name))
}

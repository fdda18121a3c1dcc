use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-vault-dotdot",
    summary: "cert-manager refuses a Vault issuer whose path has a .. segment",
    severity: Severity::Breaking,
    affects: affected!("cert-manager": "1.21"..),
    watches: add_ons::cert_manager::ISSUERS,
    remedy: "write the path without ..",
    check,
    ..Policy::DEFAULTS
};

const PATHS: [&str; 5] = [
    "path",
    "auth.appRole.path",
    "auth.kubernetes.mountPath",
    "auth.clientCertificate.mountPath",
    "auth.aws.mountPath",
];

fn check(issuer: &Object, report: &mut Reporter) {
    let vault = issuer.at("spec.vault");
    for path in PATHS.map(|path| vault.at(path)) {
        if path.text().split('/').any(|segment| segment == "..") {
            let finding = report.at(path, "cert-manager 1.21 refuses a path with a .. segment");
            if let Some(resolved) = resolve(path.text()) {
                finding.remedy(format!("use {}", Clipped(&resolved)));
            }
        }
    }
}

/// `None` if the path climbs above its own start, or nothing is left of it.
fn resolve(path: &str) -> Option<String> {
    let mut segments = Vec::new();
    for segment in path.split('/') {
        match segment {
            "" | "." => {}
            ".." => _ = segments.pop()?,
            _ => segments.push(segment),
        }
    }
    let root = if path.starts_with('/') { "/" } else { "" };
    (!segments.is_empty()).then(|| root.to_owned() + &segments.join("/"))
}

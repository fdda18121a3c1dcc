use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "legacy-service-account-token",
    summary: "Generated ServiceAccount token Secrets are no longer made, and unused ones expire",
    severity: Severity::Risk,
    affects: affected!(ControllerManager: "1.24"..),
    watches: kinds::all![WORKLOADS, &[&kinds::SECRET]],
    reads: &[&ACCOUNT],
    remedy: "use a projected token or the TokenRequest API",
    check,
    ..Policy::DEFAULTS
};

static ACCOUNT: Read = Read::named(&kinds::SERVICE_ACCOUNT, &["secrets"]);

const CLEAN_UP: Version = Version::of("1.29");

fn check(object: &Object, report: &mut Reporter) {
    if !object.is(&kinds::SECRET) {
        return check_references(object, report);
    }
    if !object.get("type").is("kubernetes.io/service-account-token") {
        return;
    }
    let invalid = object.label("kubernetes.io/legacy-token-invalid-since");
    let account = object.annotation("kubernetes.io/service-account.name");
    if invalid.exists() {
        report
            .at(
                invalid,
                format!("the token is invalid since {invalid}, and is deleted a year later"),
            )
            .during(Affects::Always);
    } else if report.reaches(&Affects::since(Component::ControllerManager, CLEAN_UP))
        && let Answer::Found(owner) = report.get(&ACCOUNT, account.text())
        && owner.object().get("secrets").items().any(|it| it.get("name").is(object.name()))
    {
        report
            .at(
                account,
                "the ServiceAccount lists this token, so from 1.29 it expires after a year \
                 without use",
            )
            .known_as("the account lists this token, so from 1.29 it expires after a year unused")
            .since(Component::ControllerManager, CLEAN_UP);
    }
}

fn check_references(object: &Object, report: &mut Reporter) {
    for reference in references::all(object) {
        if reference.kind == "Secret" && looks_generated(reference.name.text()) {
            let name = reference.name;
            report
                .at(
                    name,
                    format!(
                        "{name} looks like a generated token, and from 1.24 none are generated"
                    ),
                )
                .remedy("check that the Secret will exist, or use a projected token");
        }
    }
}

/// Kubernetes draws random suffixes without vowels and look-alike digits.
fn looks_generated(name: &str) -> bool {
    name.as_bytes().split_last_chunk::<5>().is_some_and(|(stem, suffix)| {
        stem.ends_with(b"-token-")
            && suffix.iter().all(|letter| b"bcdfghjklmnpqrstvwxz2456789".contains(letter))
    })
}

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "sts-incomplete-template",
    summary: "A StatefulSet is refused if its templates lack what a Pod or a claim needs",
    severity: Severity::Risk,
    affects: affected!(Apiserver: "1.34"..),
    watches: &[&kinds::STATEFUL_SET],
    remedy: "add it to the template, even if a webhook adds it to each Pod",
    check,
    ..Policy::DEFAULTS
};

fn check(set: &Object, report: &mut Reporter) {
    // A patch leaves much out on purpose, and is known by having no selector.
    if !set.at("spec.selector").exists() {
        return;
    }
    let claims = set.at("spec.volumeClaimTemplates").items();
    claims.clone().for_each(|claim| check_claim(claim, report));

    // Each claim template gives the Pod a volume of its name.
    let claim_names = claims.map(|claim| claim.at("metadata.name").text());
    let volume_names = set.volumes().map(|volume| volume.get("name").text());
    let mut known_volumes: Vec<_> = claim_names.chain(volume_names).collect();
    known_volumes.sort_unstable();

    for container in set.containers() {
        if container.get("image").text().is_empty() {
            report
                .at(container.get("image"), "1.34 refuses a container with no image")
                .known_as("image");
        }
        let mounts = container.get("volumeMounts").items();
        for mount in mounts.chain(container.get("volumeDevices").items()) {
            let name = mount.get("name");
            if known_volumes.binary_search(&name.text()).is_err() {
                report
                    .at(
                        name,
                        format!("no volume or claim template is named {name}, which 1.34 refuses"),
                    )
                    .known_as("volume");
            }
        }
    }
}

fn check_claim(claim: Field, report: &mut Reporter) {
    let name = claim.at("metadata.name");
    if !names::is_dns_label(name.text()) {
        report
            .at(name, "1.34 refuses a claim template whose name is not a DNS label")
            .known_as("name")
            .remedy("use lower-case letters, digits and hyphens");
    }
    for path in ["spec.accessModes", "spec.resources.requests.storage"] {
        if claim.at(path).is_empty() {
            report
                .at(claim.at(path), format!("1.34 refuses a claim template without {path}"))
                .known_as(path)
                .remedy("add it, even if the claims exist already");
        }
    }
}

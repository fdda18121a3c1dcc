mod schema;

use std::collections::BTreeMap;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "vap-open-schema",
    summary: "A ValidatingAdmissionPolicy on an open schema crashes the controller manager",
    severity: Severity::Breaking,
    affects: affected!(ControllerManager: "1.30".."1.33.10", "1.34".."1.35"),
    is_bug: true,
    watches: &[&kinds::VALIDATING_ADMISSION_POLICY, &kinds::CUSTOM_RESOURCE_DEFINITION],
    reads: &[&CRD, &CRD_NAMES, &POLICIES],
    remedy: "use a schema there, since false crashes too",
    check,
    ..Policy::DEFAULTS
};

static CRD: Read = Read::named(
    &kinds::CUSTOM_RESOURCE_DEFINITION,
    &["spec.versions.name", "spec.versions.served", "spec.versions.schema"],
);
static CRD_NAMES: Read =
    Read::all(&kinds::CUSTOM_RESOURCE_DEFINITION, &["spec.group", "spec.names.kind"]);
static POLICIES: Read = Read::all(
    &kinds::VALIDATING_ADMISSION_POLICY,
    &["spec.paramKind", "spec.matchConstraints.resourceRules"],
);

/// A rule names the product of its groups, versions and resources, which has to end somewhere.
const MAX_TYPES: usize = 1000;

/// By the name of a CRD: each entry of `resources` that means it, with its rule's `apiVersions`.
type References<'a> = BTreeMap<String, Vec<(Field<'a>, Field<'a>)>>;

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::VALIDATING_ADMISSION_POLICY) {
        check_policy(object, report);
    } else if matches!(object.origin(), Origin::Write(_)) {
        check_written_crd(object, report);
    }
}

fn check_policy(policy: &Object, report: &mut Reporter) {
    let mut wanted = references(policy, report);
    let parameter = policy.at("spec.paramKind");
    let of_parameter = parameter_crd(parameter, report);
    if let Some((name, _)) = &of_parameter {
        wanted.entry(name.clone()).or_default();
    }

    for (name, uses) in &wanted {
        let Answer::Found(crd) = report.get_in(&CRD, "", name) else { continue };
        for (version, open) in schema::open_versions(&crd.object()) {
            let by_rule = uses.iter().find(|(_, versions)| versions.has(version));
            let is_parameter = of_parameter
                .as_ref()
                .is_some_and(|(crd_name, crd_version)| crd_name == name && *crd_version == version);
            let field = match by_rule {
                Some(&(resource, _)) => resource,
                None if is_parameter => parameter,
                None => continue,
            };
            let name = Clipped(name);
            report.at(field, format!("{open} of {name} crashes the controller manager"));
            break;
        }
    }
}

fn references<'a>(policy: &Object<'a>, report: &mut Reporter) -> References<'a> {
    let (mut references, mut count) = (References::new(), 0);
    for rule in checked_rules(policy) {
        let resources = rule.0.get("resources").items();
        let resources: Vec<_> = resources.filter(|it| !it.text().contains(['*', '/'])).collect();
        let versions = rule.0.get("apiVersions").items().count();
        for group in rule.0.get("apiGroups").items().map(Field::text).filter(|it| is_custom(it)) {
            count += resources.len().saturating_mul(versions.max(1)).clamp(1, MAX_TYPES + 1);
            if count > MAX_TYPES {
                report.cannot_read(
                    rule.0,
                    Obstacle::PastTheLimit,
                    &format!("takes the policy past {MAX_TYPES} custom types"),
                );
                return references;
            }
            for &resource in &resources {
                let uses = references.entry(format!("{}.{group}", resource.text())).or_default();
                uses.push((resource, rule.0.get("apiVersions")));
            }
        }
    }
    references
}

/// The name of the CRD that a `paramKind` refers to, and the version.
fn parameter_crd<'a>(parameter: Field<'a>, report: &mut Reporter) -> Option<(String, &'a str)> {
    let (group, version) = parameter.get("apiVersion").text().split_once('/')?;
    if !is_custom(group) {
        return None;
    }
    let kind = parameter.get("kind").text();
    let defines_it =
        |crd: &Object| crd.at("spec.group").is(group) && crd.at("spec.names.kind").is(kind);
    let crd = report.find(&CRD_NAMES, defines_it).found()?;
    Some((crd.object().name().into(), version))
}

fn check_written_crd(crd: &Object, report: &mut Reporter) {
    let [group, kind, plural] =
        ["spec.group", "spec.names.kind", "spec.names.plural"].map(|path| crd.at(path).text());
    for (version, open) in schema::open_versions(crd) {
        let Some(policies) = report.list(&POLICIES) else { return };
        let refers = |policy: &Object| {
            let parameter = policy.at("spec.paramKind");
            let named = [("apiGroups", group), ("apiVersions", version), ("resources", plural)];
            checked_rules(policy).any(|rule| named.iter().all(|(key, it)| rule.0.get(key).has(it)))
                || (parameter.get("kind").is(kind)
                    && parameter.get("apiVersion").text().split_once('/') == Some((group, version)))
        };
        if let Some(policy) = policies.objects().find(refers) {
            let name = Clipped(policy.name());
            report
                .at(
                    crd.get("spec"),
                    format!("{open} crashes the controller manager under policy {name}"),
                )
                .about(version);
            return;
        }
    }
}

fn checked_rules<'a>(
    policy: &Object<'a>,
) -> impl Iterator<Item = admission_rules::Rule<'a>> + use<'a> {
    admission_rules::rules(policy).filter(|rule| {
        let mut named = rule.0.get("apiGroups").items().chain(rule.0.get("apiVersions").items());
        !named.any(|it| it.text().contains('*'))
    })
}

/// A CRD's group has a dot, and Kubernetes' own types have no open schema.
fn is_custom(group: &str) -> bool {
    group.contains('.') && !kinds::BUILT_IN.iter().any(|kind| kind.group == group)
}

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "binary-secret-env",
    summary: "A container with a binary Secret value in its environment is never created",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.34.0".."1.34.9", "1.35.0".."1.35.6", "1.36.0".."1.36.2"),
    // The runtime needs a fix of its own, whatever the kubelet's version.
    is_bug: true,
    runs_in_all_versions: true,
    watches: WORKLOADS,
    reads: &[&SECRET, &CONFIG_MAP, &nodes::NODES],
    remedy: "mount the key as a file (the runtime may need a patch too)",
    check,
    ..Policy::DEFAULTS
};

static SECRET: Read = Read::named(&kinds::SECRET, &["data", "stringData"]).routine();
static CONFIG_MAP: Read = Read::named(&kinds::CONFIG_MAP, &["data"]);

const CONTAINERD: &[Range] = ranges!("2.2.0".."2.2.7", "2.3.0".."2.3.4");
const CRI_O: &[Range] = ranges!("1.34".."1.37");

fn check(object: &Object, report: &mut Reporter) {
    for container in object.containers() {
        check_env(object, container, report);
        check_env_from(object, container, report);
    }
}

fn check_env(object: &Object, container: Field, report: &mut Reporter) {
    let mut variables = container.get("env").items();
    while let Some(variable) = variables.next() {
        let reference = variable.get("valueFrom").get("secretKeyRef");
        if !reference.exists() {
            continue;
        }
        let Answer::Found(secret) = report.get(&SECRET, reference.get("name").text()) else {
            continue;
        };
        let key = reference.get("key").text();
        if is_binary(&secret.object(), key) && !sets(variables.clone(), variable.get("name").text())
        {
            flag(object, reference, key, Severity::Breaking, report);
        }
    }
}

fn check_env_from(object: &Object, container: Field, report: &mut Reporter) {
    let mut sources = container.get("envFrom").items();
    while let Some(source) = sources.next() {
        let reference = source.get("secretRef");
        let Answer::Found(secret) = report.get(&SECRET, reference.get("name").text()) else {
            continue;
        };
        let secret = secret.object();
        let mut worst = None;
        let keys = secret.get("data").entries().map(Field::key);
        for key in keys.filter(|key| is_binary(&secret, key)) {
            let name = [source.get("prefix").text(), key].concat();
            if !sets(container.get("env").items(), &name)
                && let Some(severity) = survives(&name, sources.clone(), report)
            {
                worst = worst.max(Some((severity, key)));
            }
        }
        if let Some((severity, key)) = worst {
            flag(object, reference, key, severity, report);
        }
    }
}

fn sets<'a>(mut variables: impl Iterator<Item = Field<'a>>, name: &str) -> bool {
    variables.any(|variable| variable.get("name").is(name))
}

/// `None` if a later source overrides the variable, and a risk if one might.
fn survives<'a>(
    name: &str,
    later: impl Iterator<Item = Field<'a>>,
    report: &mut Reporter,
) -> Option<Severity> {
    let mut severity = Severity::Breaking;
    for source in later {
        let Some(key) = name.strip_prefix(source.get("prefix").text()) else { continue };
        let read = if source.get("secretRef").exists() { &SECRET } else { &CONFIG_MAP };
        let reference = source.get("secretRef").or(source.get("configMapRef"));
        match report.get(read, reference.get("name").text()) {
            Answer::Found(other) => {
                let has_key = |values: &str| other.object().get(values).get(key).exists();
                if has_key("data") || has_key("stringData") {
                    return None;
                }
            }
            Answer::Absent => {}
            Answer::CannotTell => severity = Severity::Risk,
        }
    }
    Some(severity)
}

fn is_binary(secret: &Object, key: &str) -> bool {
    // The API server skips line breaks in base64, and `stringData` replaces `data`.
    let encoded = secret.get("data").get(key).text().replace(['\r', '\n'], "");
    !secret.get("stringData").get(key).exists()
        && BASE64_STANDARD.decode(encoded).is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
}

fn flag(object: &Object, reference: Field, key: &str, severity: Severity, report: &mut Reporter) {
    let cause = format!("key {} of Secret {} is not UTF-8", Clipped(key), reference.get("name"));
    if report.reaches(&POLICY.affects) {
        report
            .at(reference, format!("{cause}, so the container cannot be created"))
            .at_most(severity);
    } else if let Some(runtime) = affected_runtime(object, report) {
        report
            .at(reference, format!("{cause}, which {runtime} may refuse"))
            .remedy(
                "use containerd 2.2.7+, 2.3.4+ or a current CRI-O patch, or mount the key as a \
                 file",
            )
            .at_most(Severity::Risk)
            .during(Affects::Always);
    }
}

fn affected_runtime(object: &Object, report: &mut Reporter) -> Option<String> {
    let all = report.list(&nodes::NODES)?;
    nodes::eligible(all.objects(), object.pod_spec()).find_map(|node| {
        let runtime = nodes::Runtime::of(&node)?;
        (runtime.is("containerd", CONTAINERD) || runtime.is("cri-o", CRI_O))
            .then(|| runtime.to_string())
    })
}

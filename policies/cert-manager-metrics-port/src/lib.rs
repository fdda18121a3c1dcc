use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;
use daymark_shim::view::Value;

pub static POLICY: Policy = Policy {
    id: "cert-manager-metrics-port",
    summary: "A scraper selects cert-manager's metrics port by its old name, and finds no target",
    severity: Severity::Breaking,
    affects: affected!("cert-manager": "1.21"..),
    watches: &[
        &monitoring::SERVICE_MONITOR,
        &Kind::custom("monitoring.coreos.com", "ScrapeConfig", "scrapeconfigs", PROMETHEUS),
        &Kind::custom(VICTORIA_GROUP, "VMServiceScrape", "vmservicescrapes", VICTORIA),
        &Kind::custom(VICTORIA_GROUP, "VMScrapeConfig", "vmscrapeconfigs", VICTORIA),
        &kinds::CONFIG_MAP,
    ],
    remedy: "match the port name http-metrics too",
    check,
    ..Policy::DEFAULTS
};

const PROMETHEUS: &[&str] = &["monitoring.coreos.com/v1alpha1"];
const VICTORIA_GROUP: &str = "operator.victoriametrics.com";
const VICTORIA: &[&str] = &["operator.victoriametrics.com/v1beta1"];

const OLD: &str = "tcp-prometheus-servicemonitor";
const NEW: &str = "http-metrics";
const PORT_LABELS: [&str; 3] = [
    "__meta_kubernetes_endpoint_port_name",
    "__meta_kubernetes_endpointslice_port_name",
    "__meta_kubernetes_service_port_name",
];

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::CONFIG_MAP) {
        let files = embedded::files(object).filter(|file| mentions(file.text(), OLD));
        return files.for_each(|file| check_file(file, report));
    }
    let is_certain = selects_cert_manager(object.at("spec.selector"));
    let endpoints = monitoring::endpoints(object);
    if let Some(endpoint) = endpoints.clone().find(|it| scrapes_new_port(*it)) {
        // Its own relabelling may still drop the renamed port.
        return check_relabelings(endpoint, is_certain, report);
    }
    for port in endpoints.map(|endpoint| endpoint.get("port")).filter(|port| port.is(OLD)) {
        add_finding(port, is_certain, report).remedy(format!("use targetPort: {NEW}"));
    }
    check_relabelings(object.get("spec"), is_certain, report);
}

fn selects_cert_manager(selector: Field) -> bool {
    ["app", "app.kubernetes.io/name"].iter().any(|key| {
        selector.get("matchLabels").get(key).is("cert-manager")
            || selector.get("matchExpressions").items().any(|it| {
                it.get("key").is(key)
                    && it.get("operator").is("In")
                    && it.get("values").has("cert-manager")
            })
    })
}

/// `port` outranks `targetPort`.
fn scrapes_new_port(endpoint: Field) -> bool {
    let port = endpoint.get("port").or(endpoint.get("targetPort"));
    matches!(port.int_or_string(), Some(IntOrString::String(NEW) | IntOrString::Int(9402)))
}

fn check_file(file: embedded::File, report: &mut Reporter) {
    let parsed = file.parsed();
    let roots = parsed.into_iter().flat_map(|document| document.roots());
    if roots.clone().any(|root| root.is_map() || root.is_list()) {
        return roots.for_each(|root| check_relabelings(root, false, report));
    }
    // The file is in another language, such as Alloy's, so it is searched line by line.
    let is_code = |line: &str| !line.trim_start().starts_with(['#', '/']);
    let names_old_only = |line: &str| is_code(line) && line.contains(OLD) && !line.contains(NEW);
    if !matches!(parsed, Err(Obstacle::PastTheLimit))
        && PORT_LABELS.iter().any(|label| mentions(file.text(), label))
        && let Some(line) = file.text().lines().position(names_old_only)
    {
        add_finding(file.field, false, report).on_line(line);
    }
}

fn check_relabelings(root: Field, is_certain: bool, report: &mut Reporter) {
    root.descend(&mut |regex| {
        if matches!(regex.key(), "relabelings" | "relabelConfigs" | "relabel_configs") {
            // Reading each rule notes one that has the wrong shape.
            let misshapen = regex.items().map(|rule| rule.get("regex")).find(|it| it.is_map());
            if let Some(field) = misshapen {
                field.note_unread(Obstacle::WrongType);
            }
        }
        if regex.key() != "regex" || regex.is_map() {
            return;
        }
        // VictoriaMetrics also takes a list of patterns.
        // Prometheus takes `regex: true` and `regex: 9402` for text, and neither names a port.
        let has = |name| match regex.value() {
            Value::List => regex.items().any(|pattern| pattern.text().contains(name)),
            Value::Text(pattern) => pattern.contains(name),
            _ => false,
        };
        let rule = regex.parent();
        let sources = rule.get("sourceLabels").or(rule.get("source_labels"));
        if has(OLD)
            && !(has(NEW) || has(".*metrics"))
            && rule.get("action").text().eq_ignore_ascii_case("keep")
            && PORT_LABELS.iter().any(|label| sources.has(label))
        {
            add_finding(regex, is_certain || has("cert-manager"), report);
        }
    });
}

fn add_finding<'r>(field: Field, is_certain: bool, report: &'r mut Reporter) -> &'r mut Draft {
    let finding = if is_certain {
        report
            .at(field, "cert-manager 1.21 renames this port, so its metrics are no longer scraped")
            .known_as("cert-manager 1.21 renames this port, so its metrics vanish")
    } else {
        report
            .at(
                field,
                "if this port is cert-manager's, 1.21 renames it and its metrics are no longer \
                 scraped",
            )
            .known_as("if this is cert-manager's port, 1.21 renames it")
            .at_most(Severity::Risk)
    };
    finding.about(OLD)
}

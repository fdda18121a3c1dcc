pub mod corefile;
mod imports;
mod plugins;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "coredns-corefile",
    summary: "CoreDNS refuses the Corefile, or answers differently with it",
    severity: Severity::Breaking,
    affects: affected!("coredns": "1.12.4"..),
    watches: &[&kinds::CONFIG_MAP],
    options: &[&CONFIG_MAPS, &NAMESPACE],
    check,
    ..Policy::DEFAULTS
};

static CONFIG_MAPS: PolicyOption = PolicyOption::list(
    "configMaps",
    &["coredns", "coredns-custom", "rke2-coredns-rke2-coredns"],
    "The ConfigMaps of the CoreDNS whose version is stated",
)
.of("a ConfigMap's name", names::is_object_name);

static NAMESPACE: PolicyOption = PolicyOption::text("namespace", "kube-system", "Their namespace")
    .of("a namespace's name", names::is_namespace);

fn check(config_map: &Object, report: &mut Reporter) {
    let data = config_map.get("data");
    if data.entries().any(|file| imports::Role::of(file.key()).is_some())
        && report.texts(&CONFIG_MAPS).contains(&config_map.name())
        && ["", report.text(&NAMESPACE)].contains(&config_map.namespace())
    {
        imports::check(data, report);
    }
}

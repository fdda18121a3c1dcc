use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;

pub static POLICY: Policy = Policy {
    id: "in-tree-volume-removed",
    summary: "A volume uses a plugin that Kubernetes no longer has, so it never mounts",
    severity: Severity::Breaking,
    watches: storage::PLUGIN_USERS,
    remedy: "move the data to a volume of a CSI driver",
    check,
    ..Policy::DEFAULTS
};

struct Plugin {
    source: &'static str,
    provisioner: &'static str,
    deprecated: Version,
    removed: Version,
}

static PLUGINS: &[Plugin] = include!(concat!(env!("OUT_DIR"), "/volume-plugins-removed.rs"));

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::STORAGE_CLASS) {
        let provisioner = object.get("provisioner");
        if let Some(plugin) = PLUGINS.iter().find(|plugin| provisioner.is(plugin.provisioner)) {
            flag(provisioner, plugin, report).remedy("create a class with a CSI driver instead");
        }
    }
    for source in storage::sources(object) {
        if let Some(plugin) = PLUGINS.iter().find(|plugin| plugin.source == source.key()) {
            flag(source, plugin, report);
        }
    }
}

fn flag<'d>(field: Field, plugin: &Plugin, report: &'d mut Reporter) -> &'d mut Draft {
    let Plugin { source, deprecated, removed, .. } = *plugin;
    let (state, severity, since) =
        match report.reaches(&Affects::since(Component::Kubelet, removed)) {
            true => ("is removed in", Severity::Breaking, removed),
            false => ("is deprecated, and is removed in", Severity::Notice, deprecated),
        };
    report
        .at(field, format!("the {source} volume plugin {state} {removed:#}"))
        .about(source)
        .at_most(severity)
        .since(Component::Kubelet, since)
}

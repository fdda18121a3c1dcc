use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubelet-version-skew",
    summary: "A kubelet or kube-proxy is outside the versions that the control plane supports",
    severity: Severity::Risk,
    watches: &[&kinds::NODE, &kinds::DAEMON_SET, &kinds::POD],
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::NODE) {
        let field = nodes::info(object, "kubeletVersion");
        return compare(Component::Kubelet, nodes::kubelet(object), field, report);
    }
    for proxy in component_config::of(object, Component::KubeProxy) {
        let field = proxy.container.get("image");
        let image = images::Image::parse(field.text());
        // Another image that holds kube-proxy has versions of its own.
        if image.name().starts_with("kube-proxy") {
            compare(Component::KubeProxy, image.version(), field, report);
        }
    }
}

fn compare(component: Component, version: Option<Version>, field: Field, report: &mut Reporter) {
    let Some(own) = version.filter(|version| version.major == 1) else { return };
    let lag = if own.minor < 25 { 2 } else { 3 };
    let newest = Version::new(1, own.minor.saturating_add(lag), 0);
    let target = report.target().minor_start();
    let (message, remedy) = if target > newest {
        (
            format!("{component} {own:#} supports control planes up to {newest:#}"),
            format!(
                "upgrade {component} before the control plane goes to {:#}",
                newest.next_minor()
            ),
        )
    } else if own.minor > target.minor {
        (
            format!("{component} {own:#} is newer than a control plane of {target:#}"),
            "upgrade the control plane first".into(),
        )
    } else {
        return;
    };
    // The finding is about the component and not its version, so that an upgrade which closes only
    // part of the gap is not taken for a new finding.
    report.at(field, message).remedy(remedy).about(component.name());
}

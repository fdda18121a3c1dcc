use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "in-tree-cloud-provider",
    summary: "A component exits when told to use a built-in cloud provider",
    severity: Severity::Breaking,
    affects: affected!(Kubernetes: "1.26"..),
    watches: component_config::WITH_ANY_COMPONENT,
    remedy: "run the provider's cloud controller manager, and set the flag to external",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for config in component_config::all(object) {
        let Some(flag) = config.flag("cloud-provider") else { continue };
        let since = match (flag.component, flag.value()) {
            (Component::KubeProxy | Component::Scheduler, _) | (_, "" | "external") => continue,
            (_, value) if value.contains('$') || flag.has_placeholder() => {
                report.cannot_read(
                    flag.field,
                    Obstacle::Placeholder,
                    "takes the cloud provider from a variable",
                );
                continue;
            }
            // The API server does not look at the name until all providers are switched off.
            (Component::Apiserver, _) => Version::of("1.29"),
            (_, "openstack") => Version::of("1.26"),
            (_, "aws") => Version::of("1.27"),
            _ => Version::of("1.29"),
        };
        let provider = Clipped(flag.value());
        let exit = Exit {
            component: flag.component,
            since,
            cause: &format!("the built-in cloud provider {provider}"),
            known_as: &format!("the built-in provider {provider}"),
        };
        let finding = report_exit(object, flag.field, exit, report);
        finding.about(flag.value());
        if flag.component == Component::Apiserver {
            finding.remedy("run the provider's cloud controller manager, and delete the flag");
        }
    }
}

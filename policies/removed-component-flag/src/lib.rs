use component_config::Flag;
use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "removed-component-flag",
    summary: "A component exits on a flag that it no longer has",
    severity: Severity::Breaking,
    watches: component_config::WITH_ANY_COMPONENT,
    remedy: "delete the flag",
    check,
    ..Policy::DEFAULTS
};

struct Removal {
    component: Component,
    flag: &'static str,
    /// An item of the flag's list; empty if the whole flag goes.
    value: &'static str,
    since: Version,
    replacement: &'static str,
}

/// The rows are sorted by flag, for a binary search.
static REMOVALS: &[Removal] = include!(concat!(env!("OUT_DIR"), "/flags-removed.rs"));

fn check(object: &Object, report: &mut Reporter) {
    for flag in component_config::flags(object) {
        // `in-tree-cloud-provider` reports a built-in provider, which fails in an earlier version.
        if flag.is("cloud-provider") && names_a_built_in_provider(flag) {
            continue;
        }
        // The value went with dockershim, three minors before the flag.
        if flag.component == Component::Kubelet
            && flag.is("container-runtime")
            && flag.value() == "docker"
        {
            let written = "--container-runtime=docker";
            report_exit(object, flag.field, exit_on(written, flag, Version::of("1.24")), report)
                .remedy("delete the flag, and point --container-runtime-endpoint at a CRI runtime")
                .about(written);
            continue;
        }
        let first = REMOVALS.partition_point(|it| flag.cmp_name(it.flag).is_gt());
        let of_its_name = REMOVALS[first..].iter().take_while(|it| flag.is(it.flag));
        for removal in of_its_name.filter(|it| it.component == flag.component) {
            check_removal(object, flag, removal, report);
        }
        if flag.component == Component::Apiserver
            && (flag.is("audit-log-version") || flag.is("audit-webhook-version"))
            && flag.value().starts_with("audit.k8s.io/v1")
            && flag.value() != "audit.k8s.io/v1"
        {
            let written = Clipped(flag.value()).text();
            report_exit(object, flag.field, exit_on(&written, flag, Version::of("1.24")), report)
                .remedy("use audit.k8s.io/v1")
                .about(flag.name);
        }
    }
}

fn names_a_built_in_provider(flag: Flag) -> bool {
    !flag.has_placeholder() && !matches!(flag.value(), "" | "external")
}

fn check_removal(object: &Object, flag: Flag, removal: &Removal, report: &mut Reporter) {
    let (written, remedy) = match (removal.value, removal.replacement) {
        ("", "") => (format!("--{}", removal.flag), POLICY.remedy.into()),
        ("", new) => (format!("--{}", removal.flag), format!("rename it to {new}")),
        (value, _) if flag.items().any(|item| item == value) => {
            (format!("{value} in --{}", removal.flag), "take it out of the list".into())
        }
        _ => return,
    };
    report_exit(object, flag.field, exit_on(&written, flag, removal.since), report)
        .remedy(remedy)
        .about(&written);
}

/// The message quotes the flag as it is written. Baselines know it by that text too.
fn exit_on<'a>(written: &'a str, flag: Flag, since: Version) -> Exit<'a> {
    Exit { component: flag.component, since, cause: written, known_as: written }
}

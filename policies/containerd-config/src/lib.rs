use daymark_shim::prelude::*;
use daymark_shim::view::Value;

pub static POLICY: Policy = Policy {
    id: "containerd-config",
    summary: "containerd 2 no longer has a runtime or a setting that config.toml names",
    severity: Severity::Breaking,
    affects: affected!("containerd": "2.0"..),
    watches: &[&Kind::file("containerd.io", "ContainerdConfig")],
    check,
    ..Policy::DEFAULTS
};

/// How a setting's path ends, and the remedy.
const IGNORED: [(&str, &str); 7] = [
    ("cri.systemd_cgroup", "set SystemdCgroup in the runtime's options"),
    (".default_runtime.runtime_type", "use default_runtime_name"),
    (".untrusted_workload_runtime.runtime_type", "add a runtime named untrusted"),
    (".runtime_engine", "set BinaryName in the runtime's options"),
    (".runtime_root", "set Root in the runtime's options"),
    (".disable_cgroup", "use cgroup v2 with delegation"),
    (".options.CriuPath", "put criu on containerd's PATH"),
];

/// How a setting's path ends, its value, and what replaces that value.
const REMOVED: [(&str, &str, &str); 3] = [
    (".runtime_type", "io.containerd.runtime.v1.linux", "io.containerd.runc.v2"),
    (".runtime_type", "io.containerd.runc.v1", "io.containerd.runc.v2"),
    (".snapshotter", "aufs", "overlayfs"),
];

const DEPRECATED: [(&str, &str); 3] = [
    (".registry.auths", "use imagePullSecrets"),
    (".registry.configs", "use config_path, and imagePullSecrets for passwords"),
    (".registry.mirrors", "use config_path"),
];

/// The scanner lists each setting of the file under its dotted path.
fn check(object: &Object, report: &mut Reporter) {
    for setting in object.get("settings").entries().filter(|&setting| is_in_use(setting)) {
        let is_named = |ending: &str| setting.key().ends_with(ending);
        if let Some((_, remedy)) = IGNORED.iter().find(|(ending, _)| is_named(ending)) {
            report
                .at(setting, "containerd 2 ignores this setting")
                .remedy(*remedy)
                .at_most(Severity::Risk);
        } else if let Some((_, value, replacement)) =
            REMOVED.iter().find(|(ending, value, _)| is_named(ending) && setting.is(value))
        {
            report
                .at(setting, format!("containerd 2 cannot start a container with {value}"))
                .remedy(format!("use {replacement}"));
        } else if let Some((_, remedy)) = DEPRECATED.iter().find(|(ending, _)| is_named(ending)) {
            report
                .at(setting, "containerd plans to remove this table in 2.4")
                .remedy(*remedy)
                .at_most(Severity::Notice);
        }
    }
}

/// `containerd config default` writes every setting, and leaves the unused ones empty or false.
fn is_in_use(setting: Field) -> bool {
    !setting.is_empty() && setting.value() != Value::Bool(false)
}

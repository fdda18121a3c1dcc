//! One component's configuration, read the same way whichever installer wrote it.

use super::flag::{Flag, means_false};
use crate::versions::Component;
use crate::view::{Field, Obstacle, placeholders};

/// What one place says about one component: a command line, extra arguments, or a file.
pub struct ComponentConfig<'a> {
    pub component: Component,
    /// The flags, in the order in which they are written.
    pub flags: Vec<Flag<'a>>,
    /// The root of the component's configuration file. It is missing where there are only flags.
    pub file: Field<'a>,
    /// The container that runs the component. It is missing unless the object is a workload.
    pub container: Field<'a>,
    /// Gates that an installer lists one by one, and joins into a flag.
    pub(super) listed_gates: Vec<Gate<'a>>,
}

/// The two names of a setting that can be given as a flag or in the configuration file.
#[derive(Clone, Copy)]
pub struct SettingName {
    /// The flag, without its leading dashes.
    pub flag: &'static str,
    /// The dotted path in the file.
    pub in_file: &'static str,
}

/// The value of a setting, and where it is written.
#[derive(Clone, Copy)]
pub enum Setting<'a> {
    InFile(Field<'a>),
    Flag(Flag<'a>),
}

/// A feature gate that is switched on or off.
#[derive(Clone, Copy)]
pub struct Gate<'a> {
    pub name: &'a str,
    /// Where it is written. A flag holds many gates, so add `about` to a finding.
    pub field: Field<'a>,
    /// The value is read only on demand, so that a wrong type or a placeholder is noted only where
    /// it matters.
    value_in_flag: Option<&'a str>,
}

impl<'a> ComponentConfig<'a> {
    /// Flags that an installer adds to a command line which the object does not show.
    pub(super) fn of_flags(component: Component, holder: Field<'a>, flags: Vec<Flag<'a>>) -> Self {
        let missing = holder.missing();
        ComponentConfig {
            component,
            flags,
            file: missing,
            container: missing,
            listed_gates: Vec::new(),
        }
    }

    /// The last flag of that name, which is the one that counts.
    pub fn flag(&self, name: &str) -> Option<Flag<'a>> {
        self.flags.iter().rfind(|flag| flag.is(name)).copied()
    }

    /// kube-proxy ignores the values of its other flags once `--config` names a file.
    pub fn ignores_flags(&self) -> bool {
        self.component == Component::KubeProxy && self.flag("config").is_some()
    }

    fn flags_in_force(&self, name: &'static str) -> impl Iterator<Item = Flag<'a>> {
        let in_force = if self.ignores_flags() { &[] } else { &self.flags[..] };
        in_force.iter().copied().filter(move |flag| flag.is(name))
    }

    /// Each place that gives the setting a value. A later one overrides an earlier one.
    pub fn settings(&self, name: SettingName) -> impl Iterator<Item = Setting<'a>> {
        let field = self.file.at(name.in_file);
        let in_file = field.exists().then_some(Setting::InFile(field));
        in_file.into_iter().chain(self.flags_in_force(name.flag).map(Setting::Flag))
    }

    /// The value of the setting that counts, or `None` if it is left to its default.
    pub fn setting(&self, name: SettingName) -> Option<Setting<'a>> {
        self.settings(name).last()
    }

    /// Every gate that is set, in order. Repeated `--feature-gates` flags add up.
    pub fn gates(&self) -> Vec<Gate<'a>> {
        let mut gates = self.listed_gates.clone();
        for field in self.file.get("featureGates").entries() {
            gates.push(Gate { name: field.key(), field, value_in_flag: None });
        }
        for flag in self.flags_in_force("feature-gates") {
            for item in flag.value.unwrap_or_else(|| flag.value()).split(',') {
                gates.extend(Gate::of_item(item.trim(), flag.field));
            }
        }
        gates
    }

    /// Whether the last value that is given to the gate switches it on.
    pub fn switches_on(&self, gate_name: &str) -> bool {
        self.gates().iter().rfind(|gate| gate.name == gate_name).is_some_and(Gate::is_on)
    }
}

impl<'a> Setting<'a> {
    pub fn field(&self) -> Field<'a> {
        match self {
            Setting::InFile(field) => *field,
            Setting::Flag(flag) => flag.field,
        }
    }

    pub fn text(&self) -> &'a str {
        match self {
            Setting::InFile(field) => field.text(),
            Setting::Flag(flag) => flag.value(),
        }
    }

    /// An empty value in a file asks for the default, whereas a flag counts by being there.
    pub fn is_set(&self) -> bool {
        match self {
            Setting::InFile(field) => !field.is_empty(),
            Setting::Flag(_) => true,
        }
    }

    /// A flag without a value is true.
    pub fn is_true(&self) -> bool {
        match self {
            Setting::InFile(field) => field.is_true(),
            Setting::Flag(flag) => !means_false(flag.value()),
        }
    }

    pub fn is_false(&self) -> bool {
        match self {
            Setting::InFile(field) => field.is_false(),
            Setting::Flag(flag) => means_false(flag.value()),
        }
    }

    pub fn is_zero(&self) -> bool {
        match self {
            Setting::InFile(field) => field.integer() == Some(0),
            Setting::Flag(flag) => flag.value() == "0",
        }
    }
}

impl<'a> Gate<'a> {
    pub(super) fn of_text(name: &'a str, value: &'a str, field: Field<'a>) -> Self {
        if placeholders::is_in(name) {
            field.note_unread(Obstacle::Placeholder);
        }
        Gate { name, field, value_in_flag: Some(value) }
    }

    /// One item of `--feature-gates`, such as `A=true`.
    fn of_item(mut item: &'a str, field: Field<'a>) -> Option<Self> {
        // A variable may stand for any gates. The default in `${GATES:-"A=true"}` still names one.
        if placeholders::is_in(item.split('=').next()?) {
            field.note_unread(Obstacle::Placeholder);
            item = item.split_once(':')?.1.trim_start_matches(['-', '=', '"']);
        }
        let (name, value) = item.split_once('=')?;
        Some(Gate::of_text(name.trim_start_matches("kube:").trim(), value.trim(), field))
    }

    /// `None` if the value is a placeholder or has the wrong type, which is then noted.
    pub fn value(&self) -> Option<bool> {
        match self.value_in_flag {
            Some(text) if placeholders::is_in(text) => {
                self.field.note_unread(Obstacle::Placeholder);
                None
            }
            Some(text) => Some(!means_false(text.trim_end_matches(['"', '}']))),
            None => match (self.field.is_true(), self.field.is_false()) {
                (false, false) if self.field.exists() => None,
                (is_true, _) => Some(is_true),
            },
        }
    }

    pub fn is_on(&self) -> bool {
        self.value() == Some(true)
    }
}

#[cfg(test)]
mod tests {
    use super::super::with_configs;
    use super::*;

    const MODE: SettingName = SettingName { flag: "proxy-mode", in_file: "mode" };

    fn proxy_with(arguments: &str) -> String {
        let container = format!("{{image: kube-proxy, args: [{arguments}]}}");
        format!("{{apiVersion: v1, kind: Pod, spec: {{containers: [{container}]}}}}")
    }

    #[test]
    fn a_file_and_a_command_line_read_alike() {
        let file = "{apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, \
                    mode: ipvs, featureGates: {A: true, B: false}}";
        let pod = proxy_with("--proxy-mode=ipvs, '--feature-gates=A=true,B=false'");
        for manifest in [file, &pod] {
            with_configs(manifest, |configs| {
                let [proxy] = configs else { panic!("{manifest} has one configuration") };
                assert_eq!(proxy.component, Component::KubeProxy);
                assert_eq!(proxy.setting(MODE).unwrap().text(), "ipvs");
                assert_eq!(
                    ["A", "B", "C"].map(|gate| proxy.switches_on(gate)),
                    [true, false, false]
                );
            });
        }
    }

    #[test]
    fn the_last_value_counts_and_gates_add_up() {
        let pod = proxy_with(
            "--proxy-mode=ipvs, --proxy_mode=nftables, \
             '--feature-gates=A=true,B=true', '--feature-gates=kube:A=false'",
        );
        with_configs(&pod, |configs| {
            assert_eq!(configs[0].setting(MODE).unwrap().text(), "nftables");
            assert_eq!(["A", "B"].map(|gate| configs[0].switches_on(gate)), [false, true]);
        });
    }

    #[test]
    fn kube_proxy_with_a_file_parses_its_flags_but_ignores_their_values() {
        let pod = proxy_with("--config=/proxy.yaml, --proxy-mode=ipvs, --feature-gates=A=true");
        with_configs(&pod, |configs| {
            assert!(configs[0].setting(MODE).is_none() && configs[0].gates().is_empty());
            assert!(configs[0].flag("proxy-mode").is_some());
        });
    }
}

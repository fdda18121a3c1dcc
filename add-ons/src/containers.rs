//! What an add-on's program is started with, as its container or its chart's values say.

use daymark_shim::prelude::*;

use crate::paths;
use crate::settings::{Naming, Setting, Settings, flag_name};

/// What charts call the lists and maps that they hand on to the container.
const ARGUMENT_VALUES: [&str; 4] = ["extraArgs", "additionalArguments", "additionalArgs", "args"];
const VARIABLE_VALUES: [&str; 4] = ["env", "extraEnv", "extraEnvs", "extraEnvVars"];

pub struct Startup<'a> {
    pub flags: Settings<'a>,
    /// The entries of `--feature-gates`.
    pub gates: Settings<'a>,
    pub variables: Settings<'a>,
}

impl<'a> Startup<'a> {
    pub fn of_container(container: Field<'a>) -> Self {
        let (command, arguments, env) =
            (container.get("command"), container.get("args"), container.get("env"));
        let flags = flags_in(command.items().chain(arguments.items()));
        // Upstream's manifests name many variables that only an optional ConfigMap would set.
        let is_set =
            |variable: &Field| !variable.at("valueFrom.configMapKeyRef.optional").is_true();
        let variables = env.items().filter(is_set).map(Setting::of_name_and_value).collect();
        let mut startup = Startup::new(arguments.or(command), flags, env, variables);
        startup.variables.is_complete = container.get("envFrom").is_empty();
        startup
    }

    /// The extra arguments and variables at the top of the values, or under one of the chart's
    /// components. The chart's templates add more, so none of the three is complete.
    pub fn of_values(values: Field<'a>) -> Self {
        let (mut flags, mut variables) = (Vec::new(), Vec::new());
        let mut read = |extra: Field<'a>| {
            if ARGUMENT_VALUES.contains(&extra.key()) {
                flags.extend(flags_in_values(extra));
            } else if VARIABLE_VALUES.contains(&extra.key()) && extra.is_map() {
                variables.extend(extra.entries().map(Setting::of_entry));
            } else if VARIABLE_VALUES.contains(&extra.key()) && extra.is_list() {
                variables.extend(extra.items().map(Setting::of_name_and_value));
            }
        };
        for path in ["*", "*.*"] {
            paths::each(values, path, paths::Types::Varying, &mut read);
        }
        let mut startup = Startup::new(values, flags, values, variables);
        for place in [&mut startup.flags, &mut startup.gates, &mut startup.variables] {
            place.is_complete = false;
        }
        startup
    }

    fn new(
        arguments: Field<'a>,
        flags: Vec<Setting<'a>>,
        env: Field<'a>,
        variables: Vec<Setting<'a>>,
    ) -> Self {
        let lists = flags.iter().filter(|flag| flag.name == "feature-gates");
        let gates = lists.flat_map(gates_in).collect();
        Startup {
            gates: Settings::named(arguments, Naming::Keys, gates),
            flags: Settings::named(arguments, Naming::Flags, flags),
            variables: Settings::named(env, Naming::Keys, variables),
        }
    }
}

fn flags_in_values(extra: Field<'_>) -> Vec<Setting<'_>> {
    if extra.is_list() {
        return flags_in(extra.items().filter(|item| !paths::text_or_nothing(*item).is_empty()));
    }
    let entries = extra.is_map().then(|| extra.entries()).into_iter().flatten();
    let flag = |entry| Setting { name: flag_name(Field::key(entry)), ..Setting::of_entry(entry) };
    entries.map(flag).collect()
}

/// Reads `--name=value`, `--name value` and a bare `--name`, which means true.
fn flags_in<'a>(arguments: impl Iterator<Item = Field<'a>>) -> Vec<Setting<'a>> {
    let mut flags: Vec<Setting> = Vec::new();
    let mut awaits_value = false;
    for field in arguments {
        if field.is_list() || field.is_map() {
            field.note_unread(Obstacle::WrongType);
        }
        for word in words_of(paths::text_or_nothing(field)) {
            let is_flag = word.starts_with('-') && !word.trim_start_matches('-').is_empty();
            if is_flag {
                let (name, value) = word.split_once('=').unwrap_or((word, "true"));
                let value = Some(value.trim_matches(['"', '\'']).into());
                flags.push(Setting { name: flag_name(name), value, field });
            } else if let Some(flag) = flags.last_mut().filter(|_| awaits_value) {
                flag.value = Some(word.into());
            }
            awaits_value = is_flag && !word.contains('=');
        }
    }
    flags
}

/// One argument is one word, unless it is a shell's whole command line.
fn words_of(argument: &str) -> Vec<&str> {
    let first_word = argument.split_ascii_whitespace().next().unwrap_or_default();
    if first_word.starts_with('-') && first_word.contains('=') {
        return vec![argument];
    }
    argument.split_ascii_whitespace().filter(|word| *word != "\\").collect()
}

fn gates_in<'a>(flag: &Setting<'a>) -> Vec<Setting<'a>> {
    let list = flag.value.as_deref().unwrap_or_default();
    let pairs = list.split(',').filter_map(|pair| pair.trim().split_once('='));
    let gate = |(name, value): (&str, &str)| Setting {
        name: name.to_owned().into(),
        value: Some(value.to_ascii_lowercase().into()),
        field: flag.field,
    };
    pairs.map(gate).collect()
}

#[cfg(test)]
mod tests {
    use daymark_shim::view::json;

    use super::*;

    #[test]
    fn every_way_to_write_a_flag_reads_the_same() {
        let container = json::parse(
            r#"{"command": ["sh", "-c", "exec app --a=1 \\\n -B 2"], "args": ["--c", "3", "--d", "--e=x y"]}"#,
        )
        .unwrap();
        let startup = Startup::of_container(container.root());
        let flags = startup.flags.all_named().iter();
        let flags: Vec<_> = flags.map(|it| (&*it.name, it.value.as_deref().unwrap())).collect();
        assert_eq!(flags[1..], [("a", "1"), ("b", "2"), ("c", "3"), ("d", "true"), ("e", "x y")]);
    }
}

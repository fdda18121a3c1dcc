//! The forms in which cluster definitions write flags, gates and settings.
//!
//! An adapter lists its [`Place`]s in a table, and this module reads them. Tables keep the modules small.

use super::command_lines::{kubelet_command_lines, parse_flags, words_of};
use super::{ComponentConfig, Flag, Gate};
use crate::versions::Component;
use crate::view::{Field, Obstacle, Value, placeholders};

pub(super) type Configs<'a> = Vec<ComponentConfig<'a>>;

/// A component, a path as [`Field::each`] takes it, and the form of what is written there.
pub(super) type Place = (Component, &'static str, Form);

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// Flags as a map, as a list of names and values, or as strings such as `v=2`.
    Arguments,
    /// A command line, in one string or in a list of strings.
    CommandLine,
    /// A script or a systemd unit that may hold the kubelet's command line.
    Script,
    /// The component's configuration file, or a part of it.
    File,
    /// A map of feature gates, whose values may be strings.
    Gates,
    /// The value of the flag with this name, or a list of its values.
    ValueOf(&'static str),
}

/// Stands for a value that a ClusterClass takes from a variable. It reads as a placeholder.
const FROM_A_VARIABLE: &str = "${variable}";

pub(super) fn read<'a>(root: Field<'a>, places: &[Place], configs: &mut Configs<'a>) {
    for &(component, path, form) in places {
        for field in root.each(path) {
            read_field(component, field, form, configs);
        }
    }
}

pub(super) fn read_field<'a>(
    component: Component,
    field: Field<'a>,
    form: Form,
    configs: &mut Configs<'a>,
) {
    let mut config = ComponentConfig::of_flags(component, field, Vec::new());
    match form {
        Form::Arguments if field.is_map() => {
            field.entries().for_each(|entry| config.add_flag(entry, entry.key(), entry));
        }
        Form::Arguments => one_or_many(field).into_iter().for_each(|it| config.add_argument(it)),
        Form::CommandLine => {
            let mut words = Vec::new();
            for part in one_or_many(field) {
                words.extend(words_of(scalar_text(part)).map(|word| (word, part)));
            }
            config.flags = parse_flags(component, words);
        }
        Form::Script => {
            let mut words = Vec::new();
            for line in kubelet_command_lines(scalar_text(field)) {
                words.extend(words_of(line).map(|word| (word, field)));
            }
            config.flags = parse_flags(component, words);
        }
        Form::File => config.file = field,
        Form::Gates => field.entries().for_each(|entry| config.add_gate(entry.key(), entry)),
        // Each item counts, so one must not override another as a repeated flag would.
        Form::ValueOf(_) if field.is_list() => {
            return field.items().for_each(|item| read_field(component, item, form, configs));
        }
        Form::ValueOf(name) => config.add_flag(field, name, field),
    }
    configs.push(config);
}

fn one_or_many(field: Field) -> Vec<Field> {
    if field.is_list() { field.items().collect() } else { vec![field] }
}

/// A value as a component would get it. A placeholder in it is noted only once a check asks.
pub(super) fn scalar_text(field: Field<'_>) -> &str {
    match field.value() {
        Value::Text(text) => text,
        Value::Bool(true) => "true",
        Value::Bool(false) => "false",
        Value::Integer(0) => "0",
        // A document does not keep a number's digits, and checks only tell zero from the rest.
        Value::Integer(_) | Value::Float(_) => "a number",
        _ => field.text(),
    }
}

impl<'a> ComponentConfig<'a> {
    /// A list of values repeats the flag.
    fn add_flag(&mut self, field: Field<'a>, name: &'a str, values: Field<'a>) {
        for value in one_or_many(values) {
            self.add_text_flag(field, name, scalar_text(value));
        }
    }

    fn add_text_flag(&mut self, field: Field<'a>, name: &'a str, value: &'a str) {
        if placeholders::is_in(name) {
            field.note_unread(Obstacle::Placeholder);
        }
        let name = name.trim_start_matches('-');
        self.flags.push(Flag { component: self.component, name, value: Some(value), field });
    }

    /// One item of a list: `{name: v, value: "2"}` or `v=2`.
    fn add_argument(&mut self, item: Field<'a>) {
        if item.is_map() {
            return self.add_flag(item, item.get("name").text(), item.get("value"));
        }
        let text = scalar_text(item);
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        self.add_text_flag(item, name, value);
    }

    fn add_gate(&mut self, name: &'a str, field: Field<'a>) {
        self.listed_gates.push(Gate::of_text(name, scalar_text(field), field));
    }

    /// A Go template is no YAML until it is rendered, so its arguments are read line by line.
    fn add_arguments_of_template(&mut self, template: Field<'a>) {
        for line in scalar_text(template).lines() {
            let line = line.trim_start_matches([' ', '-']);
            if let Some(action) = line.strip_prefix("{{") {
                let keyword = action.trim_start_matches([' ', '-']).split([' ', '}']).next();
                if !matches!(keyword, Some("if" | "else" | "end")) {
                    template.note_unread(Obstacle::Placeholder);
                }
                continue;
            }
            let Some((key, value)) = line.split_once(':') else { continue };
            let value = value.trim_matches([' ', '"', '\'']);
            match (key, self.flags.last_mut()) {
                ("value", Some(named_before)) => named_before.value = Some(value),
                ("name", _) => self.add_text_flag(template, value, ""),
                _ => self.add_text_flag(template, key.trim_matches(['"', '\'']), value),
            }
        }
    }
}

/// Reads one operation of a JSON patch. `pointer` is its path from the root of the places, such as
/// `cluster/apiServer/extraArgs/v`.
pub(super) fn read_patch<'a>(
    operation: Field<'a>,
    pointer: &'a str,
    places: &[Place],
    configs: &mut Configs<'a>,
) {
    if !matches!(operation.get("op").text(), "add" | "replace") {
        return;
    }
    for &(component, path, form) in places {
        if let Some(inside) = below(pointer, path) {
            read_patch_of_place(operation, inside, component, form, configs);
        } else if let Some(rest) = below(path, pointer) {
            read(operation.get("value"), &[(component, rest, form)], configs);
            if operation.get("valueFrom").exists() {
                operation.get("valueFrom").note_unread(Obstacle::Placeholder);
            }
        }
    }
}

/// What is left of a path after its start. Either may be written with dots or with slashes.
pub(super) fn below<'p>(path: &'p str, start: &str) -> Option<&'p str> {
    let mut rest = path;
    for step in start.split(['.', '/']).filter(|step| !step.is_empty()) {
        let (first, after) = rest.split_once(['.', '/']).unwrap_or((rest, ""));
        if first != step {
            return None;
        }
        rest = after;
    }
    Some(rest)
}

/// `inside` is the rest of the pointer: nothing, a key such as a flag's name, or a list position.
fn read_patch_of_place<'a>(
    operation: Field<'a>,
    inside: &'a str,
    component: Component,
    form: Form,
    configs: &mut Configs<'a>,
) {
    let (value, source) = (operation.get("value"), operation.get("valueFrom"));
    let template = source.get("template");
    let is_position = inside == "-" || inside.parse::<u32>().is_ok();
    let is_whole = inside.is_empty() || is_position;
    let mut config = ComponentConfig::of_flags(component, operation, Vec::new());
    match form {
        Form::Arguments if is_whole && template.exists() => {
            config.add_arguments_of_template(template);
        }
        _ if is_whole && source.exists() => source.note_unread(Obstacle::Placeholder),
        Form::Arguments if is_position => config.add_argument(value),
        _ if is_whole => return read_field(component, value, form, configs),
        // With a pointer such as `0/value`, only the patched object knows the flag's name.
        Form::Arguments if inside.contains('/') => operation.note_unread(Obstacle::Elsewhere),
        Form::Arguments if template.exists() => config.add_flag(template, inside, template),
        Form::Arguments if source.exists() => config.add_text_flag(source, inside, FROM_A_VARIABLE),
        Form::Arguments => config.add_flag(value, inside, value),
        Form::File => match below(inside, "featureGates") {
            Some("") => return read_field(component, value, Form::Gates, configs),
            Some(name) => config.add_gate(name, value),
            None => {}
        },
        _ => {}
    }
    configs.push(config);
}

//! The command lines of components that run in a workload's containers, static Pods included.

use super::Kinds;
use crate::object::Object;
use crate::subjects::component_config::ComponentConfig;
use crate::subjects::component_config::command_lines::{Word, parse_flags};
use crate::subjects::images::Image;
use crate::subjects::workloads::WORKLOADS;
use crate::versions::Component;
use crate::view::{Field, Obstacle};

pub const KINDS: Kinds = Kinds { control_plane: WORKLOADS, kubelet: &[], kube_proxy: WORKLOADS };

const COMPONENTS: [Component; 4] = [
    Component::Apiserver,
    Component::ControllerManager,
    Component::Scheduler,
    Component::KubeProxy,
];

/// How many components of one workload are read. A hosted control plane has four.
const MAX_COMPONENTS: usize = 32;
/// How many arguments of one component are read. The API server has about 200 flags.
const MAX_ARGUMENTS: usize = 2000;

pub fn recognises(object: &Object) -> bool {
    object.containers().any(|container| component_in(container).is_some())
}

pub fn read<'o>(object: &'o Object, configs: &mut Vec<ComponentConfig<'o>>) {
    let mut all = object.containers().filter_map(read_container);
    configs.extend(all.by_ref().take(MAX_COMPONENTS));
    if let Some(further) = all.next() {
        further.container.note_unread(Obstacle::PastTheLimit);
    }
}

fn read_container(container: Field) -> Option<ComponentConfig> {
    let component = component_in(container)?;
    let flags = parse_flags(component, own_words(component, container)?);
    Some(ComponentConfig { container, ..ComponentConfig::of_flags(component, container, flags) })
}

/// The command names the component, or else the image does.
fn component_in(container: Field) -> Option<Component> {
    let executable = container.get("command").items().next();
    let by_command = executable.and_then(|executable| component_at(executable.text()));
    by_command.or_else(|| component_at(Image::parse(container.get("image").text()).program()))
}

/// The component whose executable has this path.
fn component_at(path: &str) -> Option<Component> {
    let path = path.strip_suffix(".exe").unwrap_or(path);
    COMPONENTS.into_iter().find(|component| {
        let folder = path.strip_suffix(component.name());
        folder.is_some_and(|folder| folder.is_empty() || folder.ends_with(['/', '\\']))
    })
}

fn starts(component: Component, word: &str) -> bool {
    !word.starts_with('-') && component_at(word) == Some(component)
}

/// The words that the component itself gets, or `None` if the container's command does not start it.
fn own_words(component: Component, container: Field) -> Option<Vec<Word>> {
    let command = container.get("command");
    let mut all = command.items().chain(container.get("args").items());
    let mut words: Vec<Word> =
        all.by_ref().take(MAX_ARGUMENTS).map(|field| (field.text(), field)).collect();
    if let Some(further) = all.next() {
        further.note_unread(Obstacle::PastTheLimit);
    }
    if command.is_empty() {
        // The image's entry point is the component.
        return Some(words);
    }
    match words.iter().position(|(word, _)| starts(component, word)) {
        // What comes before the executable belongs to a wrapper, such as go-runner's `--log-file`.
        Some(executable) => {
            words.drain(..=executable);
            Some(words)
        }
        None => words.iter().find_map(|&(_, script)| words_in_script(component, script)),
    }
}

/// The words after the executable in `sh -c "exec kube-proxy --v=2 | tee log"`.
fn words_in_script(component: Component, script: Field) -> Option<Vec<Word>> {
    let mut previous = ' ';
    let commands = script.text().split(move |letter| {
        let is_escaped = previous == '\\';
        previous = letter;
        matches!(letter, '|' | ';' | '&' | '\n') && !is_escaped
    });
    for command in commands.filter(|command| !command.trim_start().starts_with('#')) {
        let words = command.split_whitespace().filter(|word| *word != "\\");
        let after_executable = words.skip_while(|word| !starts(component, word)).skip(1);
        let own: Vec<Word> = after_executable.map(|word| (word, script)).collect();
        if !own.is_empty() {
            return Some(own);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::subjects::component_config::with_configs;

    #[track_caller]
    fn assert_flags(container: &str, expected: &[(&str, &str)]) {
        let pod = format!("{{apiVersion: v1, kind: Pod, spec: {{containers: [{container}]}}}}");
        with_configs(&pod, |configs| {
            let flags = configs.iter().flat_map(|config| &config.flags);
            assert_eq!(flags.map(|flag| (flag.name, flag.value())).collect::<Vec<_>>(), expected);
        });
    }

    #[test]
    fn a_value_follows_an_equals_sign_or_is_the_next_word() {
        let container = "{command: [/bin/kube-scheduler, --a=1], args: [--b, '2', --c, --d=]}";
        assert_flags(container, &[("a", "1"), ("b", "2"), ("c", ""), ("d", "")]);
    }

    #[test]
    fn the_flags_of_a_wrapper_are_left_out() {
        let container =
            "{image: kube-apiserver, command: [/go-runner, --log-file=x, kube-apiserver, --v=2]}";
        assert_flags(container, &[("v", "2")]);
    }

    #[test]
    fn a_script_is_read_up_to_the_end_of_the_command() {
        let container =
            "{image: kube-proxy, command: [sh, -c, 'exec kube-proxy --v=2 | tee --append log']}";
        assert_flags(container, &[("v", "2")]);
    }

    #[test]
    fn another_program_has_no_flags() {
        assert_flags("{image: kube-proxy, command: [sleep, --help]}", &[]);
        assert_flags("{image: my-kube-proxy, args: [--v=2]}", &[]);
    }
}

//! What is literal in a Go, Jinja, ERB or envsubst template, as YAML with the same lines.
//!
//! An expression becomes a placeholder such as `$NAME`, and a statement such as `if` goes. Of the
//! branches of an `if`, the first one stays.

use crate::rendering::envsubst;

pub struct Literal {
    pub text: String,
    /// False if a branch was left out, or an expression may write whole lines.
    pub is_whole: bool,
}

const DELIMITERS: [(&str, &str); 6] =
    [("{{", "}}"), ("{%", "%}"), ("{#", "#}"), ("<%", "%>"), ("%{", "}"), ("${", "}")];

/// Stands for an expression that has its line to itself, until the lines around it are known.
const WHOLE_LINE: &str = "$INCLUDED";

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Expression,
    Opens,
    Else,
    Closes,
    /// A comment or an assignment.
    Silent,
}

pub fn of(template: &str) -> Literal {
    let template = envsubst::fill(template, &|_| None);
    let mut writer = Writer { text: String::new(), branches: Vec::new(), is_whole: true };
    let mut rest = &*template;
    while let Some((before, opener, action, after)) = next_action(rest) {
        writer.write(before);
        let ends_its_line = after.split('\n').next().is_some_and(|it| it.trim().is_empty());
        writer.act(kind_of(opener, action), action, ends_its_line);
        writer.text.extend(action.matches('\n'));
        rest = after;
    }
    writer.write(rest);
    let is_whole = writer.is_whole && !writer.text.contains(WHOLE_LINE);
    Literal { text: without_included_lines(&writer.text), is_whole }
}

/// The text before the action, its opening delimiter, its content, and the text after it.
fn next_action(text: &str) -> Option<(&str, &str, &str, &str)> {
    let (start, (opener, closer)) =
        text.match_indices(['{', '<', '%', '$']).find_map(|(start, _)| {
            let here = &text[start..];
            // In `${{ x }}` the action is the inner one.
            let delimiters = DELIMITERS.into_iter().find(|(opener, _)| here.starts_with(opener));
            Some((start, delimiters.filter(|_| !here.starts_with("${{"))?))
        })?;
    let (action, after) = text[start + opener.len()..].split_once(closer)?;
    Some((&text[..start], opener, action, after))
}

fn kind_of(opener: &str, action: &str) -> Action {
    let mut words = action.trim_matches(['-', '+', '~']).split_whitespace();
    let (first, second) = (words.next().unwrap_or_default(), words.next());
    match first {
        _ if opener == "${" => Action::Expression,
        "if" | "range" | "with" | "for" | "define" | "block" | "macro" | "unless" => Action::Opens,
        "else" | "elif" | "elsif" => Action::Else,
        "end" | "endif" | "endfor" | "endwith" | "endblock" | "endmacro" => Action::Closes,
        _ if first.starts_with("/*") || matches!(second, Some(":=" | "=")) => Action::Silent,
        _ if opener == "{{" || first.starts_with('=') || first == "include" => Action::Expression,
        _ => Action::Silent,
    }
}

struct Writer {
    text: String,
    /// For each open statement: where its text starts, and whether a later branch is being left out.
    branches: Vec<(usize, bool)>,
    is_whole: bool,
}

impl Writer {
    fn is_leaving_out(&self) -> bool {
        self.branches.iter().any(|(_, is_left_out)| *is_left_out)
    }

    fn write(&mut self, literal: &str) {
        if self.is_leaving_out() {
            self.is_whole &= literal.trim().is_empty();
            self.text.extend(literal.matches('\n'));
        } else {
            self.text += literal;
        }
    }

    fn act(&mut self, kind: Action, action: &str, ends_its_line: bool) {
        match kind {
            Action::Opens => self.branches.push((self.text.len(), false)),
            Action::Closes => drop(self.branches.pop()),
            Action::Else => self.leave_branch(),
            Action::Silent => {}
            Action::Expression => {
                let line_so_far = self.text.rsplit('\n').next().unwrap_or_default();
                let has_its_line = ends_its_line && line_so_far.trim().is_empty();
                self.write(&if has_its_line { WHOLE_LINE.into() } else { placeholder(action) });
            }
        }
    }

    /// Templates choose an `apiVersion` by what the cluster serves, so neither branch's is certain.
    fn leave_branch(&mut self) {
        let Some((start, is_left_out)) = self.branches.last_mut() else { return };
        *is_left_out = true;
        let first_branch = self.text[*start..].trim_start();
        let is_only_a_version = first_branch.starts_with("apiVersion:")
            || self.text[..*start].ends_with("apiVersion: ");
        if is_only_a_version {
            let end = self.text.len() - first_branch.len()
                + first_branch.lines().next().map_or(0, str::len);
            self.text.insert_str(end, "$VERSION");
        }
    }
}

/// Named after the expression's last variable, so that `{{ .Values.name | quote }}` gives `$NAME`.
fn placeholder(expression: &str) -> String {
    let subject = expression.split('|').next().unwrap_or_default();
    let mut words =
        subject.split(|letter: char| !(letter.is_ascii_alphanumeric() || letter == '_'));
    let word =
        words.rfind(|word| word.len() > 1 && word.starts_with(|it: char| it.is_ascii_alphabetic()));
    format!("${}", word.unwrap_or("VALUE").to_ascii_uppercase())
}

/// An expression on a line of its own stays only where it is all of a key's value.
fn without_included_lines(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let is_content = |line: &&&str| !matches!(line.trim_start().chars().next(), None | Some('#'));
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
    let mut kept: Vec<String> = Vec::with_capacity(lines.len());
    let mut open_key = None;
    for (position, line) in lines.iter().enumerate() {
        if line.trim() != WHOLE_LINE {
            if is_content(&line) {
                open_key = line.trim_end().ends_with(':').then(|| indent(line));
            }
            kept.push((*line).into());
            continue;
        }
        let mut later = lines[position + 1..].iter().filter(is_content);
        let is_all_of_value = |&key: &usize| {
            later.find(|it| it.trim() != WHOLE_LINE).is_none_or(|next| indent(next) <= key)
        };
        kept.push(match open_key.take().filter(is_all_of_value) {
            Some(key) => format!("{}{WHOLE_LINE}", " ".repeat(key + 2)),
            None => String::new(),
        });
    }
    kept.join("\n")
}

#[cfg(test)]
mod tests {
    fn literal(template: &str) -> (String, bool) {
        let literal = super::of(template);
        assert_eq!(literal.text.matches('\n').count(), template.matches('\n').count());
        (literal.text, literal.is_whole)
    }

    #[test]
    fn expressions_become_placeholders_and_statements_go() {
        let template = "{{- if .on }}\na: {{ .Values.name | quote }}-x\n{% set b = 1 %}c: [${NET}, ${D:=4}]\n{{ end }}";
        assert_eq!(literal(template), ("\na: $NAME-x\nc: [$NET, 4]\n".into(), true));
    }

    #[test]
    fn only_the_first_branch_stays() {
        assert_eq!(
            literal("{{ if a }}\nb: 1\n{{ else }}\nb: 2\n{{ end }}"),
            ("\nb: 1\n\n\n".into(), false)
        );
    }

    #[test]
    fn a_chosen_api_version_is_a_placeholder() {
        let (text, _) =
            literal("{{ if a }}\napiVersion: x/v1beta1\n{{ else }}\napiVersion: x/v1\n{{ end }}");
        assert_eq!(text.trim(), "apiVersion: x/v1beta1$VERSION");
    }

    #[test]
    fn an_included_block_is_a_value_only_if_it_stands_alone() {
        let template = "a:\n{{ toYaml .x }}\nb:\n  {{ include \"y\" }}\n  c: 1";
        assert_eq!(literal(template), ("a:\n  $INCLUDED\nb:\n\n  c: 1".into(), false));
    }
}

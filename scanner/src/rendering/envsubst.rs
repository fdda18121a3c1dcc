//! `${NAME}` and `${NAME:=default}`, as Flux, clusterctl and envsubst fill them in.

use std::borrow::Cow;

use daymark_shim::text::mentions;

/// A variable without a value or a default stays as it is, which makes it a placeholder.
/// Every line keeps its number.
pub fn fill<'t>(text: &'t str, value_of: &dyn Fn(&str) -> Option<String>) -> Cow<'t, str> {
    if !mentions(text, "${") {
        return text.into();
    }
    let (mut filled, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, after)) = rest.split_once("${") {
        filled += before;
        let is_escaped = before.ends_with('$');
        let end = after
            .find(['}', '\n', '{'])
            .filter(|&end| after[end..].starts_with('}') && !is_escaped);
        match end.and_then(|end| Some((end, replacement(&after[..end], value_of)?))) {
            Some((end, value)) => {
                filled += &value;
                rest = &after[end + 1..];
            }
            None => {
                filled += "${";
                rest = after;
            }
        }
    }
    (filled + rest).into()
}

fn replacement(variable: &str, value_of: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let (name, operation) =
        variable.split_at(variable.find(|it| !is_in_name(it)).unwrap_or(variable.len()));
    let default = [":=", ":-", "="].iter().find_map(|sign| operation.strip_prefix(sign));
    if name.is_empty() || (default.is_none() && !operation.is_empty()) {
        return None;
    }
    value_of(name).filter(|value| !value.contains('\n')).or(default.map(String::from))
}

/// The document with its defaults filled in, if it has any. A value with spaces in it is left alone,
/// since that is most likely a script, whose variables are the shell's business.
pub fn with_defaults(document: &str) -> Option<String> {
    let mut starts = memchr::memmem::find_iter(document.as_bytes(), "${");
    let has_default = |start: usize| {
        document[start..].split(['}', '\n']).next().is_some_and(|it| it.contains([':', '=']))
    };
    if !starts.any(has_default) {
        return None;
    }
    let fill_line = |line| if is_one_value(line) { fill(line, &|_| None) } else { line.into() };
    let filled: String = document.split_inclusive('\n').map(fill_line).collect();
    (filled != document).then_some(filled)
}

fn is_one_value(line: &str) -> bool {
    let code = line.split(" #").next().unwrap_or_default().trim();
    let item = code.strip_prefix("- ");
    let value = item.unwrap_or(code).split_once(": ").map(|(_, value)| value).or(item);
    value.is_some_and(|value| !value.trim_start().contains(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_goes_before_a_default_and_the_unknown_stays() {
        let value_of = |name: &str| (name == "A").then(|| "1".to_owned());
        assert_eq!(
            fill("${A} ${A:=2} ${B:-3} ${B} $${A} ${A%.*} ${", &value_of),
            "1 1 3 ${B} $${A} ${A%.*} ${"
        );
    }

    #[test]
    fn a_script_keeps_its_defaults() {
        assert_eq!(
            with_defaults("a: ${A:=1}\nb: echo ${B:-2}\n").unwrap(),
            "a: 1\nb: echo ${B:-2}\n"
        );
        assert_eq!(with_defaults("a: |\n  X=${X:-1}\n"), None);
    }
}

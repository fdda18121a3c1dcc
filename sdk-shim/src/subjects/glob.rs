//! Patterns in which `*` stands for any text.

pub fn matches(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    let skip = |text, part| Some(str::split_once(text, part)?.1);
    between.and_then(|between| middle.split('*').try_fold(between, skip)).is_some()
}

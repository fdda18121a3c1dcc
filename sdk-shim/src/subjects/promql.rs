//! Enough of PromQL to tell a metric from a label, a function, a string or a comment. It takes
//! any text, since dashboards mix their own variables in.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Name(&'a str),
    /// Without its quotes, and not unescaped.
    Text(&'a str),
    /// A number, a duration or a dashboard's variable.
    Value,
    /// An operator or a bracket.
    Sign(&'a str),
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b':')
}

/// The runs of name characters in a regular expression or any other text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !u8::try_from(letter).is_ok_and(is_name_byte))
        .filter(|word| !word.is_empty())
}

/// The words that hold an underscore, as Kubernetes' metrics all do. This is the quick way through
/// a whole file, so it takes the `n` of a JSON string's `\n` for the line break that it is.
pub fn compound_words(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let underscore = end + memchr::memchr(b'_', &bytes[end..])?;
        let mut start = underscore
            - bytes[..underscore].iter().rev().take_while(|&&byte| is_name_byte(byte)).count();
        end =
            underscore + bytes[underscore..].iter().take_while(|&&byte| is_name_byte(byte)).count();
        start += usize::from(bytes[..start].ends_with(b"\\"));
        text.get(start..end)
    })
}

/// At most that many.
fn tokens(expression: &str, most: usize) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::with_capacity(64), expression.trim_start());
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < most) {
        let name_end = |from: usize| {
            rest.bytes().skip(from).take_while(|&byte| is_name_byte(byte)).count() + from
        };
        let after = |end: char| rest.find(end).map_or(rest.len(), |at| at + 1);
        let (token, length) = match first {
            '#' => (None, after('\n')),
            '"' | '\'' | '`' => {
                let end = string_end(rest, first);
                (Some(Token::Text(&rest[1..end])), (end + 1).min(rest.len()))
            }
            '$' if rest.starts_with("${") => (Some(Token::Value), after('}')),
            '$' | '0'..='9' => (Some(Token::Value), name_end(1)),
            'a'..='z' | 'A'..='Z' | '_' | ':' => {
                (Some(Token::Name(&rest[..name_end(1)])), name_end(1))
            }
            _ => {
                let double = ["=~", "!~", "!=", "=="].iter().any(|sign| rest.starts_with(sign));
                let length = if double { 2 } else { first.len_utf8() };
                (Some(Token::Sign(&rest[..length])), length)
            }
        };
        tokens.extend(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn string_end(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return at;
        } else if letter == '\\' && quote != '`' {
            letters.next();
        }
    }
    text.len()
}

/// A metric with its label matchers, such as `up{job="api"}`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Selector<'a> {
    /// One name as a rule, but a `__name__` pattern can hold several.
    pub metrics: Vec<&'a str>,
    pub matchers: Vec<Matcher<'a>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Matcher<'a> {
    pub label: &'a str,
    pub operator: &'a str,
    pub value: &'a str,
}

#[derive(Debug, Default)]
pub struct Query<'a> {
    pub selectors: Vec<Selector<'a>>,
    pub functions: Vec<&'a str>,
    pub groupings: Vec<Grouping<'a>>,
}

/// A list of labels after `by`, `without`, `on`, `ignoring`, `group_left` or `group_right`.
#[derive(Debug, PartialEq, Eq)]
pub struct Grouping<'a> {
    /// In lower case.
    pub keyword: &'static str,
    pub labels: Vec<&'a str>,
    /// The positions of the selectors that an aggregation takes in. Empty for an operator's list.
    pub selectors: Range<usize>,
}

/// How a query applies a label to a metric, from the loosest way to the firmest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelUse {
    /// In `without`, or in the matching of an operator.
    Other,
    Group,
    Filter,
}

const AGGREGATING: [&str; 2] = ["by", "without"];
const MATCHING: [&str; 4] = ["on", "ignoring", "group_left", "group_right"];
const OPERATORS: [&str; 6] = ["and", "or", "unless", "bool", "offset", "atan2"];

impl<'a> Query<'a> {
    /// Takes its tokens from `allowance`; `None` where that runs out.
    pub fn parse_within(expression: &'a str, allowance: &mut usize) -> Option<Self> {
        let tokens = tokens(expression, *allowance);
        *allowance -= tokens.len();
        (*allowance > 0).then(|| Query::of(&tokens))
    }

    /// The firmest way in which the query applies the label to the selectors that `is_wanted` accepts.
    pub fn use_of(&self, label: &str, is_wanted: &dyn Fn(&Selector) -> bool) -> Option<LabelUse> {
        let positions = 0..self.selectors.len();
        let wanted: Vec<_> = positions.filter(|&at| is_wanted(&self.selectors[at])).collect();
        let mut matchers = wanted.iter().flat_map(|&at| &self.selectors[at].matchers);
        if matchers.any(|it| it.label == label && (it.operator, it.value) != ("=~", ".*")) {
            return Some(LabelUse::Filter);
        }
        let groupings = self.groupings.iter().filter(|grouping| grouping.labels.contains(&label));
        let uses = groupings.filter_map(|grouping| {
            let before_grouping = wanted.partition_point(|&at| at < grouping.selectors.start);
            let first = wanted.get(before_grouping)?;
            match grouping.keyword {
                "by" | "without" if !grouping.selectors.contains(first) => None,
                "by" => Some(LabelUse::Group),
                _ => Some(LabelUse::Other),
            }
        });
        uses.max()
    }

    fn of(tokens: &[Token<'a>]) -> Self {
        let (mut query, mut rest) = (Query::default(), tokens);
        // For each open bracket, its first selector and the grouping that came right before it.
        let mut open: Vec<(usize, Option<usize>)> = Vec::new();
        loop {
            rest = match rest {
                [] => return query,
                [Token::Sign("("), after @ ..] => {
                    open.push((query.selectors.len(), None));
                    after
                }
                [Token::Sign(")"), after @ ..] => {
                    let Some((first, grouping)) = open.pop() else {
                        rest = after;
                        continue;
                    };
                    let inside = first..query.selectors.len();
                    match (grouping, after) {
                        (Some(grouping), _) => {
                            query.groupings[grouping].selectors = inside;
                            after
                        }
                        (None, [Token::Name(name), Token::Sign("("), labels @ ..])
                            if let Some(keyword) = among(&AGGREGATING, name) =>
                        {
                            query.group(keyword, inside, labels)
                        }
                        _ => after,
                    }
                }
                [Token::Name(name), Token::Sign("("), labels @ ..]
                    if let Some(keyword) = among(&AGGREGATING, name) =>
                {
                    match query.group(keyword, 0..0, labels) {
                        [Token::Sign("("), after @ ..] => {
                            open.push((query.selectors.len(), Some(query.groupings.len() - 1)));
                            after
                        }
                        after => after,
                    }
                }
                [Token::Name(name), Token::Sign("("), labels @ ..]
                    if let Some(keyword) = among(&MATCHING, name) =>
                {
                    query.group(keyword, 0..0, labels)
                }
                [Token::Name(name), after @ ..]
                    if among(&OPERATORS, name).or(among(&MATCHING, name)).is_some() =>
                {
                    after
                }
                [Token::Name(name), after @ ..] if is_call(after) => {
                    query.functions.push(name);
                    after
                }
                [Token::Name(name), Token::Sign("{"), after @ ..] => {
                    query.select(vec![name], after)
                }
                [Token::Sign("{"), after @ ..] => query.select(Vec::new(), after),
                [Token::Sign("["), after @ ..] => up_to(after, "]").1,
                [Token::Name(name), after @ ..] => {
                    query.selectors.push(Selector { metrics: vec![name], matchers: Vec::new() });
                    after
                }
                [_, after @ ..] => after,
            }
        }
    }

    /// Reads the labels after a `(`, and gives the tokens that follow them.
    fn group<'t>(
        &mut self,
        keyword: &'static str,
        selectors: Range<usize>,
        tokens: &'t [Token<'a>],
    ) -> &'t [Token<'a>] {
        let (inside, after) = up_to(tokens, ")");
        let labels = inside.iter().filter_map(Token::name).collect();
        self.groupings.push(Grouping { keyword, labels, selectors });
        after
    }

    /// Reads the matchers after a `{`, and gives the tokens that follow them.
    fn select<'t>(&mut self, metrics: Vec<&'a str>, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        let (inside, after) = up_to(tokens, "}");
        let mut selector = Selector { metrics, matchers: Vec::new() };
        for matcher in inside.split(|token| *token == Token::Sign(",")) {
            match *matcher {
                [Token::Text(metric)] => selector.metrics.push(metric),
                [
                    Token::Name(label) | Token::Text(label),
                    Token::Sign(operator),
                    Token::Text(value),
                ] => {
                    if label == "__name__" && matches!(operator, "=" | "=~") {
                        selector.metrics.extend(words(value));
                    }
                    selector.matchers.push(Matcher { label, operator, value });
                }
                _ => {}
            }
        }
        self.selectors.push(selector);
        after
    }

    pub fn metrics(&self) -> impl Iterator<Item = &'a str> {
        self.selectors.iter().flat_map(|selector| selector.metrics.iter().copied())
    }
}

impl<'a> Token<'a> {
    fn name(&self) -> Option<&'a str> {
        match *self {
            Token::Name(name) | Token::Text(name) => Some(name),
            _ => None,
        }
    }
}

/// Whether the name before these tokens is a function, as in `rate(` or `sum by (job) (`.
fn is_call(after: &[Token]) -> bool {
    match after {
        [Token::Name(name), ..] => among(&AGGREGATING, name).is_some(),
        _ => after.first() == Some(&Token::Sign("(")),
    }
}

/// PromQL's keywords ignore case.
fn among(keywords: &[&'static str], name: &str) -> Option<&'static str> {
    keywords.iter().copied().find(|keyword| keyword.eq_ignore_ascii_case(name))
}

fn up_to<'t, 'a>(tokens: &'t [Token<'a>], closer: &str) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    match tokens.iter().position(|token| *token == Token::Sign(closer)) {
        Some(at) => (&tokens[..at], &tokens[at + 1..]),
        None => (tokens, &[]),
    }
}

//! What each CoreDNS release changes about a plugin, or about two in one server block.

use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;

use crate::corefile::Directive;

const LONGEST_REGEX: usize = 10_000;
const MOST_SOCKETS: u64 = 1024;

const FROM_1_12_4: Affects = affected!("coredns": "1.12.4"..);
const FROM_1_13_2: Affects = affected!("coredns": "1.13.2"..);
const FROM_1_14: Affects = affected!("coredns": "1.14"..);
const FROM_1_14_4: Affects = affected!("coredns": "1.14.4"..);

const TRACE_OPTIONS: &[&str] = &[
    "every",
    "service",
    "client_server",
    "datadog_analytics_rate",
    "zipkin_max_backlog_size",
    "zipkin_max_batch_size",
    "zipkin_max_batch_interval",
];

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: Field<'a>,
    pub line: usize,
}

/// What is wrong on a line.
struct Problem<'a> {
    words: &'a str,
    /// The problem as baselines know it, which must never change.
    known_as: &'a str,
}

impl Place<'_> {
    fn report<'r>(
        self,
        problem: Problem,
        affects: Affects,
        report: &'r mut Reporter,
    ) -> &'r mut Draft {
        let Problem { words, known_as } = problem;
        let line = self.line + 1;
        report
            .at(self.file, format!("line {line}: {words}"))
            .known_as(format!("line {line}: {known_as}"))
            .about(known_as)
            .on_line(self.line)
            .during(affects)
    }
}

pub fn check(file: Field, plugin: &Directive, report: &mut Reporter) {
    let name = plugin.name();
    // Baselines know a refusal by its `culprit`, so that text must never change.
    let mut refuse = |at: &Directive, culprit: &str, affects, remedy: &'static str| {
        let problem = Problem {
            words: &format!("the upgraded CoreDNS will not start with {culprit}"),
            known_as: &format!("CoreDNS will not start with {culprit}"),
        };
        Place { file, line: at.line }.report(problem, affects, report).remedy(remedy);
    };
    let sockets = plugin.arguments().first().and_then(|count| count.parse::<u64>().ok());
    match name {
        "multisocket" if sockets > Some(MOST_SOCKETS) => {
            refuse(plugin, "more than 1024 sockets", FROM_1_13_2, "ask for 1024 or fewer");
        }
        "any" | "local" if !plugin.arguments().is_empty() => {
            refuse(plugin, &format!("arguments to {name}"), FROM_1_14_4, "delete the arguments");
        }
        _ => {}
    }
    for line in [plugin].into_iter().chain(plugin.children()) {
        if let Some(affects) = too_long_since(name, line) {
            refuse(
                line,
                &format!("a regex of over 10,000 bytes in {name}"),
                affects,
                "shorten the regex",
            );
        }
    }

    // An import or a variable may stand for anything.
    let is_literal =
        |option: &&Directive| option.name() != "import" && !option.name().starts_with('{');
    for option in plugin.children().iter().filter(is_literal) {
        let is = |word: &str| option.name().eq_ignore_ascii_case(word);
        let unknown = || format!("{} in {name}", Clipped(option.name()));
        match (name, option.name()) {
            ("header", _) if is("set") || is("clear") => {
                refuse(
                    option,
                    "a header rule that has no selector",
                    FROM_1_12_4,
                    "begin the rule with the word response",
                );
            }
            ("forward", "failover")
                if option.arguments().iter().any(|it| it.eq_ignore_ascii_case("NOERROR")) =>
            {
                refuse(option, "failover on NOERROR", FROM_1_13_2, "take NOERROR out of the list");
            }
            ("local", "localhost_prefix") => {
                refuse(
                    option,
                    &unknown(),
                    affected!("coredns": "1.14.4".."1.14.5"),
                    "delete that option",
                );
            }
            (_, word) if known_options(name).is_some_and(|known| !known.contains(&word)) => {
                refuse(
                    option,
                    &unknown(),
                    FROM_1_14_4,
                    "delete that option, which older versions ignored",
                );
            }
            _ => {}
        }
    }

    if name == "hosts"
        && let Some(option) = plugin.children().iter().find(|it| it.name() == "fallthrough")
    {
        let problem = Problem {
            words: "from CoreDNS 1.14.5, queries for names in hosts go upstream unless their type \
                    is A, AAAA or PTR",
            known_as: "for names in hosts, query types other than A, AAAA and PTR go upstream",
        };
        Place { file, line: option.line }
            .report(problem, affected!("coredns": "1.14.5".."1.14.7"), report)
            .remedy("check that upstream may see and answer them")
            .at_most(Severity::Risk);
    }
}

/// The options of each plugin that ignored unknown ones before 1.14.4.
fn known_options(plugin: &str) -> Option<&'static [&'static str]> {
    match plugin {
        "any" | "local" | "chaos" => Some(&[]),
        "ready" => Some(&["monitor"]),
        "trace" => Some(TRACE_OPTIONS),
        "dnstap" => Some(&["skipverify", "tls", "identity", "version", "extra"]),
        _ => None,
    }
}

/// The versions that refuse a regex on this line for its length. The line is the plugin's own, or
/// one of its options.
fn too_long_since(plugin: &str, line: &Directive) -> Option<Affects> {
    let position = line.words.iter().position(|word| word.len() > LONGEST_REGEX)?;
    let follows = |word| line.words[..position].iter().any(|it| it.eq_ignore_ascii_case(word));
    match (plugin, line.name(), position) {
        ("auto", "directory", 2) => Some(FROM_1_13_2),
        ("errors", "consolidate", 2) | ("template", "match", _) => Some(FROM_1_14),
        ("rewrite", ..) if follows("regex") || follows("answer") => Some(FROM_1_14),
        _ => None,
    }
}

/// The plugins of one server block whose order has changed.
#[derive(Clone, Copy, Default)]
pub struct Server<'a> {
    acl: Option<Place<'a>>,
    cache: bool,
    rewrite: bool,
}

impl<'a> Server<'a> {
    pub fn add(&mut self, plugin: &str, place: Place<'a>) {
        let acl = (plugin == "acl").then_some(place);
        self.join(Server { acl, cache: plugin == "cache", rewrite: plugin == "rewrite" });
    }

    pub fn join(&mut self, other: Server<'a>) {
        self.acl = self.acl.or(other.acl);
        self.cache |= other.cache;
        self.rewrite |= other.rewrite;
    }

    pub fn check(self, report: &mut Reporter) {
        let Some(acl) = self.acl else { return };
        if self.cache {
            let problem = Problem {
                words: "from CoreDNS 1.14.2, clients that acl blocks still get answers from the \
                        cache",
                known_as: "clients that acl blocks get answers from cache",
            };
            acl.report(problem, CACHE_FIRST, report).remedy(NO_CACHE);
        }
        if self.rewrite {
            let problem = Problem {
                words: "from CoreDNS 1.14.2, acl sees names after rewrite has changed them",
                known_as: "acl now sees names after rewrite",
            };
            acl.report(problem, affected!("coredns": "1.14.2"..), report)
                .remedy("check that the zones of acl match the rewritten names")
                .at_most(Severity::Risk);
        }
    }

    /// The rest of the server block is in another ConfigMap.
    pub fn check_as_override(self, report: &mut Reporter) {
        self.check(report);
        if let Some(acl) = self.acl.filter(|_| !self.cache) {
            let problem = Problem {
                words: "from CoreDNS 1.14.2, clients that acl blocks still get answers if the \
                        server has a cache",
                known_as: "if the server has cache, clients that acl blocks get its answers",
            };
            acl.report(problem, CACHE_FIRST, report).remedy(NO_CACHE).at_most(Severity::Risk);
        }
    }
}

const CACHE_FIRST: Affects = affected!("coredns": "1.14.2".."1.14.7");
const NO_CACHE: &str = "take cache out of that server block";

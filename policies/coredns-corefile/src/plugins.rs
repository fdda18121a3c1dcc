//! What each CoreDNS release changes about a plugin, or about two in one server block.

use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;

use crate::corefile::Directive;

const LONGEST_REGEX: usize = 10_000;
const MOST_SOCKETS: u64 = 1024;

const FROM_1_12_4: Affects = affected!(CoreDns: "1.12.4"..);
const FROM_1_13_2: Affects = affected!(CoreDns: "1.13.2"..);
const FROM_1_14: Affects = affected!(CoreDns: "1.14"..);
const FROM_1_14_4: Affects = affected!(CoreDns: "1.14.4"..);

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

impl Place<'_> {
    fn report<'r>(self, what: &str, affects: Affects, report: &'r mut Reporter) -> &'r mut Draft {
        let message = format!("line {}: {what}", self.line + 1);
        report.at(self.file, message).about(what).on_line(self.line).during(affects)
    }
}

pub fn check(file: Field, plugin: &Directive, report: &mut Reporter) {
    let name = plugin.name();
    let mut refuse = |at: &Directive, what: &str, affects, remedy: &'static str| {
        let what = format!("CoreDNS will not start with {what}");
        Place { file, line: at.line }.report(&what, affects, report).remedy(remedy);
    };
    let sockets = plugin.arguments().first().and_then(|count| count.parse::<u64>().ok());
    match name {
        "multisocket" if sockets > Some(MOST_SOCKETS) => {
            refuse(plugin, "more than 1024 sockets", FROM_1_13_2, "lower it");
        }
        "any" | "local" if !plugin.arguments().is_empty() => {
            refuse(plugin, &format!("arguments to {name}"), FROM_1_14_4, "delete them");
        }
        _ => {}
    }
    for line in [plugin].into_iter().chain(plugin.children()) {
        if let Some(affects) = too_long_since(name, line) {
            refuse(line, &format!("a regex of over 10,000 bytes in {name}"), affects, "shorten it");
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
                    "put response before it",
                );
            }
            ("forward", "failover")
                if option.arguments().iter().any(|it| it.eq_ignore_ascii_case("NOERROR")) =>
            {
                refuse(option, "failover on NOERROR", FROM_1_13_2, "remove that code");
            }
            ("local", "localhost_prefix") => {
                refuse(option, &unknown(), affected!(CoreDns: "1.14.4".."1.14.5"), "delete it");
            }
            (_, word) if known_options(name).is_some_and(|known| !known.contains(&word)) => {
                refuse(option, &unknown(), FROM_1_14_4, "delete it, as it was ignored");
            }
            _ => {}
        }
    }

    if let Some(option) =
        plugin.children().iter().find(|it| name == "hosts" && it.name() == "fallthrough")
    {
        let what = "for names in hosts, query types other than A, AAAA and PTR go upstream";
        Place { file, line: option.line }
            .report(what, affected!(CoreDns: "1.14.5".."1.14.7"), report)
            .remedy("check that upstream may see and answer them")
            .at_most(Severity::Risk);
    }
}

/// For the plugins that used to ignore what they did not know.
fn known_options(plugin: &str) -> Option<&'static [&'static str]> {
    match plugin {
        "any" | "local" | "chaos" => Some(&[]),
        "ready" => Some(&["monitor"]),
        "trace" => Some(TRACE_OPTIONS),
        "dnstap" => Some(&["skipverify", "tls", "identity", "version", "extra"]),
        _ => None,
    }
}

/// `line` is the plugin's own, or one of its options.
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
            acl.report("clients that acl blocks get answers from cache", CACHE_FIRST, report)
                .remedy(NO_CACHE);
        }
        if self.rewrite {
            acl.report("acl now sees names after rewrite", affected!(CoreDns: "1.14.2"..), report)
                .remedy("check its zones against the rewritten names")
                .at_most(Severity::Risk);
        }
    }

    /// The rest of the server block is in another ConfigMap.
    pub fn check_as_override(self, report: &mut Reporter) {
        self.check(report);
        if let Some(acl) = self.acl.filter(|_| !self.cache) {
            acl.report(
                "if the server has cache, clients that acl blocks get its answers",
                CACHE_FIRST,
                report,
            )
            .remedy(NO_CACHE)
            .at_most(Severity::Risk);
        }
    }
}

const CACHE_FIRST: Affects = affected!(CoreDns: "1.14.2".."1.14.7");
const NO_CACHE: &str = "take cache out of that server block";

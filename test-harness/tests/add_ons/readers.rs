//! The Corefile parser, the PromQL reader and name patterns, on text that no fixture holds.

use daymark_coredns_corefile::corefile::{self, Directive, SyntaxError};
use daymark_shim::subjects::glob;
use daymark_shim::subjects::promql::{Grouping, Matcher, Query};

/// A Corefile's tree on one line, with `|` between words.
fn outline(text: &str) -> String {
    fn of(directives: &[Directive]) -> String {
        let one = |it: &Directive| {
            let words: Vec<_> =
                [it.name()].into_iter().chain(it.arguments().iter().map(|it| &**it)).collect();
            let block = it.block.as_ref().map(|_| format!("[{}]", of(it.children())));
            format!("{}:{}{}", it.line, words.join("|"), block.unwrap_or_default())
        };
        directives.iter().map(one).collect::<Vec<_>>().join(" ")
    }
    of(&corefile::parse(text).unwrap())
}

#[test]
fn a_corefile_is_split_as_coredns_splits_it() {
    for (text, expected) in [
        ("", ""),
        (". {\n a b { c }\n d\n}", "0:.[1:a|b[1:c] 2:d]"),
        ("\u{feff}. {\r\n\ta b\r\n}\r\n", "0:.[1:a|b]"),
        ("# a {\n. { # }\n a#b c\n}", "1:.[2:a|c]"),
        (r#"a "b # \" }" "\\" """#, r#"0:a|b # " }|\\|"#),
        ("a \"b\nc\" d\ne", "0:a|b\nc|d 2:e"),
        ("a,\nb\n{\n}", "0:a,|b[]"),
        ("a {$PORT} {1} x{ }y", "0:a|{$PORT}|{1}|x{|}y"),
    ] {
        assert_eq!(outline(text), expected, "{text:?}");
    }
}

#[test]
fn a_broken_corefile_names_its_line() {
    let error = |text| corefile::parse(text).unwrap_err();
    assert_eq!(error(". {\n a {\n"), SyntaxError::UnclosedBlock(1));
    assert_eq!(error("a\n\"b\\\""), SyntaxError::UnclosedQuote(1));
    assert_eq!(error(". { }\n\n}").to_string(), "a } that closes nothing on line 3");
    let deep = "a {\n".repeat(250_000);
    assert_eq!(error(&deep), SyntaxError::TooDeep(corefile::MAX_DEPTH));
}

#[test]
fn promql_tells_metrics_from_everything_else() {
    for (expression, metrics) in [
        ("sum by (job) (rate(a[5m:1m] offset 1h)) / on (b) group_left (c) d", &["a", "d"][..]),
        ("a{b=\"c\"} # d\n or e", &["a", "e"]),
        (r#"label_replace(a, "b", 'c\'d', `e\`, "f")"#, &["a"]),
        (r#"{__name__=~"a|b", c="d"} + {"e.f"} + {__name__!="g"}"#, &["a", "b", "e.f"]),
        ("Sum By (b) (a{c=~\"$d\"}[$__rate_interval]) > bool ${limit:raw} * 1e3", &["a"]),
        ("a / ignoring (b) group_right c:d", &["a", "c:d"]),
    ] {
        assert_eq!(whole_query(expression).metrics().collect::<Vec<_>>(), metrics, "{expression}");
    }
    assert_eq!(
        whole_query(r#"a{"le" != '1,}',}"#).selectors[0].matchers,
        [Matcher { label: "le", operator: "!=", value: "1,}" }]
    );
}

#[test]
fn a_promql_grouping_knows_its_selectors() {
    let query = whole_query("a + sum BY (x) (b / max(rate(c[1m]) + d) without (y, z)) * on (w) e");
    let grouping = |keyword, labels: &[&'static str], selectors| Grouping {
        keyword,
        labels: labels.into(),
        selectors,
    };
    assert_eq!(
        query.groupings,
        [
            grouping("by", &["x"], 1..4),
            grouping("without", &["y", "z"], 2..4),
            grouping("on", &["w"], 0..0)
        ]
    );
}

#[test]
fn both_readers_take_any_text() {
    let pieces = [
        "{", "}", "(", ")", "[", "]", "\"", "'", "`", "\\", "#", "$", ",", "=~", " ", " ", "\n",
        "by", "on", "a_b", "1", "é", "\u{2028}",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let text: String =
            (0..random.usize(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let query = whole_query(&text);
        assert!(
            query.groupings.iter().all(|it| it.selectors.end <= query.selectors.len()),
            "{text:?}"
        );
        let lines = text.split('\n').count();
        assert!(corefile::parse(&text).iter().flatten().all(|it| it.line < lines), "{text:?}");
    }
}

#[test]
fn a_glob_does_not_match_one_stretch_twice() {
    assert!(glob::matches("topology.*.csi.*", "topology.ebs.csi.aws.com"));
    assert!(glob::matches("*", ""));
    assert!(!glob::matches("ab*ba", "aba"));
    assert!(!glob::matches("a*b*b", "ab"));
}

fn whole_query(text: &str) -> Query<'_> {
    Query::parse_within(text, &mut { usize::MAX }).unwrap()
}

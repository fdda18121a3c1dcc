use daymark_data::add_ons::{self, AddOn};
use daymark_data::advisories::{self, Advisory};
use daymark_data::changes::{Change, Severity, ShownIn};
use daymark_data::{Source, compile, literal};

fn main() {
    compile("general", Vec::from_iter(advisories::read().into_iter().map(source)));

    let mut from_guides = Vec::new();
    for add_on in add_ons::read() {
        let unseen = add_on.changes.iter().filter(|change| change.shown_in == ShownIn::Advisory);
        from_guides.extend(unseen.map(|change| source(from_guide(&add_on, change))));
    }
    compile("from-guides", from_guides);
}

fn from_guide(add_on: &AddOn, change: &Change) -> Advisory {
    let (first_letter, rest) = change.remedy.split_at(1);
    Advisory {
        id: change.name[0].clone(),
        summary: change.what.clone(),
        component: Some(add_on.id.clone()),
        versions: change.releases(),
        is_bug: change.release.is_none(),
        severity: change.severity,
        only_with: None,
        check: format!("{}{rest}.", first_letter.to_uppercase()),
        sources: vec![change.source.clone()],
    }
}

fn source(advisory: Advisory) -> Source {
    let affects = match advisory.component {
        Some(component) => Source::affects(&component, advisory.versions),
        None => Source("Affects::Always".into()),
    };
    literal!(Advisory {
        id: advisory.id,
        summary: advisory.summary,
        affects: affects,
        is_bug: advisory.is_bug,
        severity: advisory.severity.unwrap_or(Severity::Notice),
        only_with: advisory.only_with,
        check: advisory.check,
        sources: advisory.sources,
    })
}

//! Compiles what `data/add-ons/` says of each add-on as a whole. A policy compiles its own table.

use daymark_data::add_ons::{self, AddOn, Bundled, Failure, OwnNumber, Support};
use daymark_data::changes::{Change, ShownIn};
use daymark_data::kubernetes::Minor;
use daymark_data::{Source, Version, compile, literal, read};

fn main() {
    let (add_ons, minors) = (add_ons::read(), read::<Minor>());
    compile("add-ons", Vec::from_iter(add_ons.iter().map(|add_on| source(add_on, &minors))));
    compile("distributions", Vec::from_iter(read().iter().map(bundled)));
    let images = add_ons.iter().flat_map(|add_on| &add_on.about.images);
    compile("image-word-tags", Vec::from_iter(images.map(|image| last_word_tag(image))));
}

fn source(add_on: &AddOn, minors: &[Minor]) -> Source {
    let about = &add_on.about;
    // Where an image and a chart share a name, the rows of versions.tsv are the chart's.
    let image = |name: &String| {
        artifact(name, if about.charts.contains(name) { &[] } else { &add_on.versions })
    };
    let chart = |name: &String| artifact(name, &add_on.versions);
    let withdrawn = add_on.changes.iter().filter(|change| change.shown_in == ShownIn::Release);
    literal!(AddOn {
        component: Source::component(&add_on.id),
        name: about.name,
        read_up_to: about.read_up_to,
        newest_kubernetes: newest_kubernetes(add_on, minors),
        has_tables: !add_on.api_versions.is_empty() || add_on.changes.iter().any(is_a_row),
        promise: Source(format!("Promise::{:?}", about.support)),
        images: Vec::from_iter(about.images.iter().map(image)),
        look_alikes: about.look_alikes,
        charts: Vec::from_iter(about.charts.iter().map(chart)),
        runtime: about.runtime,
        runs_as_cron_job: about.runs_as_cron_job,
        groups: about.groups,
        crd_version_keys: about.crd_version_keys,
        minors_at_once: about.minors_at_once,
        refuses_skips: about.refuses_skips,
        stops: about.stops,
        support: Vec::from_iter(add_on.support.iter().map(support)),
        failures: Vec::from_iter(about.fails.iter().map(failure)),
        withdrawn: Vec::from_iter(withdrawn.map(|change| change.to_source(&add_on.id))),
    })
}

fn is_a_row(change: &Change) -> bool {
    !matches!(change.shown_in, ShownIn::Policy | ShownIn::Nothing)
}

/// The newest minor that upstream could have named when its sources were read.
fn newest_kubernetes(add_on: &AddOn, minors: &[Minor]) -> Version {
    let released = minors.iter().filter(|minor| minor.released <= add_on.about.read_up_to);
    let named = add_on.support.iter().filter_map(|row| row.kubernetes_max);
    released.map(|minor| minor.minor).chain(named).max().expect("a released minor")
}

fn artifact(name: &str, own_numbers: &[OwnNumber]) -> Source {
    let rows = own_numbers.iter().filter(|row| row.name == name);
    let numbers =
        rows.map(|row| literal!(OwnNumber { version: row.version, release: row.release }));
    literal!(Artifact { name: name, own_numbers: Vec::from_iter(numbers) })
}

fn support(row: &Support) -> Source {
    literal!(Support {
        first: row.release,
        latest: row.latest,
        kubernetes_min: row.kubernetes_min,
        kubernetes_max: row.kubernetes_max,
        end_of_life: row.end_of_life,
    })
}

fn failure(row: &Failure) -> Source {
    literal!(Failure { releases: row.releases, kubernetes: row.kubernetes, why: row.why })
}

fn bundled(row: &Bundled) -> Source {
    let distribution = match &*row.distribution {
        "k3s" => "K3s",
        "rke2" => "Rke2",
        other => panic!("distributions.tsv names {other}, which is no known distribution"),
    };
    literal!(Bundled {
        distribution: Source(format!("Distribution::{distribution}")),
        kubernetes: row.kubernetes,
        add_on: Source::component(&row.add_on),
        release: row.release,
    })
}

fn last_word_tag(image: &str) -> Source {
    Source(format!("last_word_tag({image:?})"))
}

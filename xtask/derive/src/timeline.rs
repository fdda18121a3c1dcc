//! Turns the facts that hold in each release into ranges of releases.

use std::collections::{BTreeMap, BTreeSet};

use semver::Version;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Range {
    pub release: Version,
    /// The first release in which the fact no longer holds.
    pub until: Option<Version>,
}

impl Range {
    /// The cells `release` and `until`.
    pub fn cells(&self) -> [String; 2] {
        [self.release.to_string(), self.until.as_ref().map(Version::to_string).unwrap_or_default()]
    }
}

/// The facts that hold in each release.
pub struct Timeline<Fact>(BTreeMap<Version, BTreeSet<Fact>>);

impl<Fact: Clone + Ord> Timeline<Fact> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// If several versions of a chart ship a release, only what holds in all of them holds for the release.
    pub fn record(&mut self, release: &Version, facts: BTreeSet<Fact>) {
        if let Some(known) = self.0.get_mut(release) {
            known.retain(|fact| facts.contains(fact));
        } else {
            self.0.insert(release.clone(), facts);
        }
    }

    /// Gives each fact's ranges, oldest first. A backport is left out if the fact holds again in a later minor.
    pub fn ranges(&self) -> BTreeMap<Fact, Vec<Range>> {
        let mut all: BTreeMap<Fact, Vec<Range>> = BTreeMap::new();
        let mut previous = &BTreeSet::new();
        for (release, facts) in &self.0 {
            for ended in previous.difference(facts) {
                if let Some(range) = all.get_mut(ended).and_then(|ranges| ranges.last_mut()) {
                    range.until = Some(release.clone());
                }
            }
            for begun in facts.difference(previous) {
                let ranges = all.entry(begun.clone()).or_default();
                ranges.pop_if(|range| self.is_backport(range));
                ranges.push(Range { release: release.clone(), until: None });
            }
            previous = facts;
        }
        all
    }

    /// Whether the range starts in a patch release and ends only because the next minor begins.
    fn is_backport(&self, range: &Range) -> bool {
        let minor = |version: &Version| (version.major, version.minor);
        let mut later = self.0.range(&range.release..).map(|(release, _)| release);
        let next_minor = later.find(|release| minor(release) != minor(&range.release));
        let is_baseline = self.0.keys().next() == Some(&range.release);
        range.release.patch > 0 && !is_baseline && range.until.as_ref() == next_minor
    }
}

/// The distinct states that something had in lower versions, each with the day on which it first came out.
pub struct Earlier<State>(Vec<(State, String)>);

impl<State> Default for Earlier<State> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<State: Clone + PartialEq> Earlier<State> {
    pub fn add(&mut self, state: &State, date: &str) {
        match self.0.iter_mut().find(|(known, _)| known == state) {
            Some((_, first_date)) if date < first_date.as_str() => date.clone_into(first_date),
            Some(_) => {}
            None => self.0.push((state.clone(), date.to_owned())),
        }
    }

    /// Leaves out what was backported after `date`, since a release cannot have taken away what did not exist yet.
    pub fn up_to(&self, date: &str) -> impl Iterator<Item = &State> {
        self.0
            .iter()
            .filter(move |(_, first_date)| first_date.as_str() <= date)
            .map(|(state, _)| state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the ranges of a fact that holds in the releases that are marked with `+`.
    fn ranges(releases: &str) -> Vec<String> {
        let mut timeline = Timeline::new();
        for release in releases.split(' ') {
            let facts = release.ends_with('+').then_some(()).into_iter().collect();
            timeline.record(&release.trim_end_matches('+').parse().unwrap(), facts);
        }
        timeline.ranges().values().flatten().map(|range| range.cells().join("..")).collect()
    }

    #[test]
    fn a_backport_gives_no_range_of_its_own() {
        assert_eq!(ranges("1.0.0 1.0.1+ 1.1.0+"), ["1.0.1.."]);
        assert_eq!(ranges("1.0.0 1.0.1+ 1.1.0 1.1.1+ 1.2.0+"), ["1.1.1.."]);
    }

    #[test]
    fn a_fact_that_ends_says_when() {
        assert_eq!(ranges("1.0.0 1.1.0+ 1.2.0 1.3.0+"), ["1.1.0..1.2.0", "1.3.0.."]);
        assert_eq!(ranges("1.0.0 1.0.1+ 1.1.0+ 1.2.0 1.3.0+"), ["1.0.1..1.2.0", "1.3.0.."]);
        assert_eq!(ranges("1.0.0 1.0.1+ 1.1.0"), ["1.0.1..1.1.0"]);
    }

    #[test]
    fn a_change_between_two_charts_of_one_release_counts_from_the_next() {
        assert_eq!(ranges("1.0.0 1.0.0+ 1.1.0+"), ["1.1.0.."]);
    }

    #[test]
    fn a_later_backport_is_not_an_earlier_state() {
        let mut earlier = Earlier::default();
        earlier.add(&"original", "2024-01-01");
        earlier.add(&"backport", "2024-06-01");
        assert_eq!(earlier.up_to("2024-03-01").collect::<Vec<_>>(), [&"original"]);
    }
}

//! Drives a scan through its stages, for files and for clusters alike.

pub mod cluster;
pub mod files;
mod first_pass;
mod guess;
mod other_files;

use daymark_shim::versions::AddOnSet;

use crate::checking::Checker;
use crate::checking::results::Results;
use crate::report::findings::Problem;
use crate::report::source::Source;
use crate::survey::Survey;
use crate::survey::sightings::Sightings;
use crate::{Report, Settings};

/// Where objects come from. A cluster answers a lookup at once, and files only when all are read.
trait Objects {
    /// The checker's settings do not know the add-ons yet.
    fn find_add_ons(&mut self, checker: &Checker) -> Sightings;

    /// Checks every object, Helm's stored releases included, and drops what Pods only inherit.
    /// What was checked before stands, unless it depends on one of the `completed` add-ons.
    fn check(&mut self, checker: &Checker, completed: AddOnSet) -> Vec<Results>;
}

/// A scan whose objects are no longer needed.
struct Checked {
    results: Vec<Results>,
    survey: Survey,
}

/// The settings of a scan that has yet to find its add-ons.
fn before_survey(settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    settings.upgrade.awaits_survey = true;
    settings
}

/// `whole` is the cluster, or nowhere for files.
fn run(objects: &mut impl Objects, settings: &Settings, whole: &Source) -> Checked {
    let sightings = objects.find_add_ons(&Checker::new(&before_survey(settings)));
    let survey = Survey::new(&sightings, settings, whole);
    let results = objects.check(&Checker::new(&survey.settings), survey.completed);
    Checked { results, survey }
}

impl Checked {
    /// `total` has what went wrong beside the objects. A scan that has nothing at all to say is an error.
    fn into_report(self, mut total: Results, whole: &Source) -> Report {
        total.findings.reserve_exact(self.results.iter().map(|it| it.findings.len()).sum());
        self.results.into_iter().for_each(|results| total.add(results));
        let has_unread_files = whole.cluster().is_none() && !total.gaps.is_empty();
        if total.objects == 0 && total.errors.is_empty() && !has_unread_files {
            total.errors.push(Problem::new(whole, None, Report::NO_OBJECTS));
        }
        Report::new(total, self.survey)
    }
}

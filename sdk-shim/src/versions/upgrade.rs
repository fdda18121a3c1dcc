use super::releases::{FIRST_DEFAULT_STEP, NEWEST, OLDEST};
use super::{Component, Range, Version};
use crate::text::Clipped;

/// The versions that the user is about to run.
#[derive(Clone, Debug)]
pub struct Upgrade {
    /// What runs today.
    pub from: Option<Range>,
    /// One range for each minor on the way, and last the target: a chosen patch, or any patch.
    pub steps: Vec<Range>,
    /// Neither `from` nor `to` was given, so the steps are every recent minor.
    pub assumed: bool,
    pub components: Vec<(Component, Stated)>,
}

/// What `components` says of an add-on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    None,
    Any,
    Version(Range),
}

impl Upgrade {
    pub fn new(from: Option<&str>, via: &[&str], to: Option<&str>) -> Result<Self, String> {
        let assumed = from.is_none() && to.is_none();
        let start = from.map(|text| kubernetes_version("from", text)).transpose()?;
        let mut target =
            to.map_or(Ok(Range::minor(NEWEST)), |text| kubernetes_version("to", text))?;
        if let Some(start) = start {
            if target.until <= start.from {
                return Err(format!(
                    "to: {target} is older than from: {start}; Daymark checks upgrades only"
                ));
            }
            target.from = target.from.max(start.from);
        }

        let last = target.from.minor_start();
        let mut minor = match start {
            Some(start) => start.from.next_minor(),
            None if assumed => FIRST_DEFAULT_STEP,
            None => last,
        };
        let mut steps = Vec::with_capacity(8);
        while minor < last {
            steps.push(Range::minor(minor));
            minor = minor.next_minor();
        }
        for text in via {
            let patch = kubernetes_version("via", text)?;
            let step = steps.iter_mut().find(|step| step.from.minor == patch.from.minor);
            match step.filter(|_| start.is_some()) {
                Some(step) if *step == Range::minor(step.from) || *step == patch => *step = patch,
                Some(step) => {
                    return Err(format!("via: {step} and {patch} are of one minor; choose one"));
                }
                None => return Err(format!("via: {patch} is not in a minor between from and to")),
            }
        }
        steps.push(target);
        Ok(Upgrade { from: start, steps, assumed, components: Vec::new() })
    }

    pub fn target(&self) -> Range {
        self.steps.last().copied().unwrap_or(Range::minor(NEWEST))
    }

    /// The oldest version that may run today: `from`, or else the minor before the first step.
    pub fn today(&self) -> Version {
        let first = self.steps.first().map_or(NEWEST, |step| step.from);
        self.from.map_or(Version::new(first.major, first.minor - 1, 0), |from| from.from)
    }

    pub fn stated(&self, component: Component) -> Option<Stated> {
        self.components.iter().find(|(named, _)| *named == component).map(|&(_, stated)| stated)
    }

    /// Whether the user has said that the add-on is there.
    pub fn has(&self, component: Component) -> bool {
        self.stated(component).is_some_and(|stated| stated != Stated::None)
    }
}

fn kubernetes_version(key: &str, text: &str) -> Result<Range, String> {
    let range = Range::parse(text).filter(|range| Range::minor(range.from).covers(*range));
    let Some(range) = range else {
        return Err(format!(
            "{key}: \"{}\" is not a version such as 1.36 or 1.36.2",
            Clipped(text)
        ));
    };
    if !(OLDEST..=NEWEST).contains(&range.from.minor_start()) {
        return Err(format!(
            "{key}: Kubernetes {:#} is outside Daymark's data, which starts at {OLDEST:#} and ends at {NEWEST:#}",
            range.from
        ));
    }
    Ok(range)
}

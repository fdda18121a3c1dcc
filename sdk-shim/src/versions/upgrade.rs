use super::releases::{FIRST_DEFAULT_STEP, NEWEST, OLDEST};
use super::{AddOnSet, AddOnUpgrade, Component, Distribution, Range, Target, Version};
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
    /// As the suffix of `to` or `from` names it.
    pub distribution: Option<Distribution>,
    /// Those that the settings state, and those that a scan found.
    pub add_ons: Vec<AddOnUpgrade>,
    /// A scan has yet to find its add-ons, so any of them may still turn out to move.
    pub awaits_survey: bool,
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
        let distribution = [to, from].into_iter().flatten().find_map(Distribution::of_version);
        Ok(Upgrade {
            from: start,
            steps,
            assumed,
            distribution,
            add_ons: Vec::new(),
            awaits_survey: false,
        })
    }

    /// For another cluster, of which only this one version is known.
    pub(crate) fn staying_at(version: Range) -> Self {
        Upgrade {
            from: Some(version),
            steps: vec![version],
            assumed: false,
            distribution: None,
            add_ons: Vec::new(),
            awaits_survey: false,
        }
    }

    pub fn target(&self) -> Range {
        self.steps.last().copied().unwrap_or(Range::minor(NEWEST))
    }

    /// The oldest version that may run today: `from`, or else the minor before the first step.
    pub fn today(&self) -> Version {
        let first = self.steps.first().map_or(NEWEST, |step| step.from);
        self.from.map_or(Version::new(first.major, first.minor - 1, 0), |from| from.from)
    }

    pub fn add_on(&self, component: Component) -> Option<&AddOnUpgrade> {
        self.add_ons.iter().find(|known| known.add_on == component)
    }

    /// Whether the add-on is known to be there.
    pub fn has(&self, component: Component) -> bool {
        self.add_on(component).is_some_and(|add_on| add_on.target != Target::NotInstalled)
    }

    /// Whether the release that the add-on will have is stated, or was derived.
    pub fn knows_target_of(&self, component: Component) -> bool {
        self.add_on(component).is_some_and(|add_on| add_on.target.releases().is_some())
    }

    /// False where no add-on's target is known or will be, as in most admission requests.
    pub(crate) fn may_know_a_target(&self) -> bool {
        self.awaits_survey || self.add_ons.iter().any(|add_on| add_on.target.releases().is_some())
    }

    pub(super) fn installed(&self) -> AddOnSet {
        let components = self.add_ons.iter().map(|known| known.add_on);
        components.filter(|&component| self.has(component)).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_has_a_step_for_each_minor() {
        let upgrade = Upgrade::new(Some("1.32.4"), &["1.34.2"], Some("1.35")).unwrap();
        let steps: Vec<_> = upgrade.steps.iter().map(Range::to_string).collect();
        assert_eq!(steps, ["1.33", "1.34.2", "1.35"]);
    }

    #[test]
    fn either_end_may_name_the_distribution() {
        let of = |from, to| Upgrade::new(Some(from), &[], Some(to)).unwrap().distribution;
        assert_eq!(of("v1.31.9+k3s1", "1.33"), Some(Distribution::K3s));
        assert_eq!(of("1.31", "v1.33.1-rc1+rke2r1"), Some(Distribution::Rke2));
        assert_eq!(of("v1.31.9-eks-0a1b2c3", "1.33"), None);
    }
}

//! What an upgrade meets of a hazard's versions.

use super::{AddOnUpgrade, Affects, Component, Range, Target, Upgrade, Version};

/// How an upgrade meets a hazard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exposure {
    /// Every version of some step is affected.
    pub certain: bool,
    /// For each affected step that has one, the lowest patch from which its minor is safe.
    pub safe_patches: Vec<(Component, Version)>,
    /// Those patches avoid the hazard on the whole path.
    pub avoidable: bool,
    /// An add-on whose version would decide.
    pub unstated: Option<Component>,
    /// The add-on whose target has the hazard.
    pub through: Option<AddOnUpgrade>,
    /// The add-ons' current releases have the hazard already, so it is not the upgrade's doing.
    is_passed: bool,
}

impl Upgrade {
    /// Whether any version on the way is affected.
    pub fn reaches(&self, affects: &Affects) -> bool {
        match affects {
            Affects::Always => true,
            Affects::In(component, ranges) if !component.is_add_on() => {
                self.steps.iter().any(|step| ranges.iter().any(|range| range.overlaps(*step)))
            }
            _ => self.exposure(affects).is_some(),
        }
    }

    pub fn exposure(&self, affects: &Affects) -> Option<Exposure> {
        self.exposure_on(&self.steps, affects).filter(|exposure| !exposure.is_passed)
    }

    fn exposure_on(&self, steps: &[Range], affects: &Affects) -> Option<Exposure> {
        match affects {
            Affects::Always => Some(Exposure { certain: true, ..Exposure::default() }),
            Affects::In(component, ranges) => self.of_component(steps, *component, ranges),
            Affects::Within(component, range) => self.of_component(steps, *component, &[*range]),
            Affects::AtTarget(inner) if self.assumed => self.exposure_on(steps, inner),
            Affects::AtTarget(inner) => self.exposure_on(&[self.target()], inner),
            Affects::Both(left, right) => {
                Some(self.exposure_on(steps, left)?.and(self.exposure_on(steps, right)?))
            }
            Affects::Either(left, right) => {
                // Someone who runs one of two alternatives is unlikely to run the other, so an
                // unknown release of the other does not keep the hazard open.
                let is_installed = |side: &Affects| side.add_ons().overlaps(self.installed());
                let counts = |side: &&&Affects| is_installed(side) || !is_installed(affects);
                let sides = [left, right].into_iter().filter(counts);
                let exposures = sides.filter_map(|side| self.exposure_on(steps, side));
                exposures.filter(|exposure| !exposure.is_passed).reduce(Exposure::or)
            }
        }
    }

    fn of_component(
        &self,
        steps: &[Range],
        component: Component,
        ranges: &[Range],
    ) -> Option<Exposure> {
        if component.is_add_on() {
            return self.of_add_on(component, ranges);
        }
        let mut exposure = meet(steps, component, ranges)?;
        let is_gone_at_the_target = !ranges.iter().any(|range| range.overlaps(self.target()));
        exposure.certain &= !(self.assumed && is_gone_at_the_target);
        Some(exposure)
    }

    fn of_add_on(&self, component: Component, ranges: &[Range]) -> Option<Exposure> {
        // Such a hazard comes with running the add-on at all, and is never behind anyone.
        let is_in_every_release = ranges == [Range::ALL];
        let add_on = self.add_on(component);
        let mut exposure = match add_on.map_or(Target::Unknown, |add_on| add_on.target) {
            Target::NotInstalled => return None,
            Target::Unknown => Exposure {
                unstated: (!is_in_every_release).then_some(component),
                ..Exposure::default()
            },
            target => meet(&[target.releases()?], component, ranges)?,
        };
        if let Some(add_on) = add_on.filter(|_| !is_in_every_release) {
            exposure.is_passed = add_on.has_reached(ranges);
            exposure.through = Some(*add_on).filter(|_| !exposure.is_passed);
        }
        Some(exposure)
    }
}

impl Exposure {
    /// For a hazard that needs both.
    fn and(self, other: Exposure) -> Exposure {
        Exposure {
            certain: self.certain && other.certain,
            avoidable: self.avoidable || other.avoidable,
            unstated: self.unstated.or(other.unstated),
            through: self.through.or(other.through),
            is_passed: self.is_passed && other.is_passed,
            safe_patches: if self.avoidable { self.safe_patches } else { other.safe_patches },
        }
    }

    /// For a hazard that either brings.
    fn or(self, other: Exposure) -> Exposure {
        Exposure {
            certain: self.certain || other.certain,
            avoidable: self.avoidable && other.avoidable,
            unstated: self.unstated.or(other.unstated),
            through: self.through.or(other.through),
            is_passed: false,
            safe_patches: [self.safe_patches, other.safe_patches].concat(),
        }
    }
}

fn meet(steps: &[Range], component: Component, ranges: &[Range]) -> Option<Exposure> {
    let mut exposure: Option<Exposure> = None;
    for &step in steps.iter().filter(|&&step| ranges.iter().any(|range| range.overlaps(step))) {
        let exposure = exposure.get_or_insert(Exposure { avoidable: true, ..Exposure::default() });
        exposure.certain |= ranges.iter().any(|range| range.covers(step));
        let minor = Range::minor(step.from);
        let last = ranges.iter().rfind(|range| range.overlaps(minor));
        match last.filter(|range| range.until < minor.until && minor.covers(step)) {
            Some(range) => exposure.safe_patches.push((component, range.until)),
            None => exposure.avoidable = false,
        }
    }
    exposure
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::affected;

    fn moving(moves: &[(&str, &str, &str)]) -> Upgrade {
        let mut upgrade = Upgrade::new(Some("1.33"), &[], Some("1.34")).unwrap();
        upgrade.add_ons.extend(moves.iter().map(|(id, from, to)| AddOnUpgrade {
            add_on: Component::named(id),
            current: Version::parse(from),
            target: Target::Stated(Range::parse(to).unwrap()),
        }));
        upgrade
    }

    #[test]
    fn an_add_on_meets_the_hazards_between_its_two_releases() {
        let hazard = affected!("calico": "3.30"..);
        let meets = |from, to| moving(&[("calico", from, to)]).reaches(&hazard);
        assert!(meets("3.29.4", "3.30.0") && meets("3.20", "3.32") && meets("", "3.32"));
        assert!(!meets("3.28", "3.29.9") && !meets("3.30.0", "3.32"));
        assert!(moving(&[("calico", "3.30", "3.30")]).reaches(&affected!("calico": ..)));
    }

    #[test]
    fn a_hazard_of_two_add_ons_is_met_when_either_completes_it() {
        const BOTH: Affects =
            Affects::Both(&affected!("calico": "3.30"..), &affected!("istio": "1.25"..));
        let meets = |from| moving(&[("calico", "3.31", "3.31"), ("istio", from, "1.26")]);
        assert!(meets("1.24").reaches(&BOTH));
        assert!(!meets("1.25").reaches(&BOTH));
    }
}

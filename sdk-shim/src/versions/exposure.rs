//! What an upgrade meets of a hazard's versions.

use super::{Affects, Component, Range, Stated, Upgrade, Version};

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
        self.exposure_on(&self.steps, affects)
    }

    fn exposure_on(&self, steps: &[Range], affects: &Affects) -> Option<Exposure> {
        match affects {
            Affects::Always => Some(Exposure { certain: true, ..Exposure::default() }),
            Affects::In(component, ranges) => self.of_component(steps, *component, ranges),
            Affects::Within(component, range) => self.of_component(steps, *component, &[*range]),
            Affects::AtTarget(inner) if self.assumed => self.exposure_on(steps, inner),
            Affects::AtTarget(inner) => self.exposure_on(&[self.target()], inner),
            Affects::Both(left, right) => {
                let (left, right) =
                    (self.exposure_on(steps, left)?, self.exposure_on(steps, right)?);
                Some(Exposure {
                    certain: left.certain && right.certain,
                    avoidable: left.avoidable || right.avoidable,
                    unstated: left.unstated.or(right.unstated),
                    safe_patches: if left.avoidable {
                        left.safe_patches
                    } else {
                        right.safe_patches
                    },
                })
            }
            Affects::Either(left, right) => {
                // Who names one of two alternatives is not asked about the other.
                let named =
                    |side: &Affects| side.parts().iter().any(|(component, _)| self.has(*component));
                let sides = [left, right].into_iter().filter(|side| named(side) || !named(affects));
                sides.filter_map(|side| self.exposure_on(steps, side)).reduce(|left, right| {
                    Exposure {
                        certain: left.certain || right.certain,
                        avoidable: left.avoidable && right.avoidable,
                        unstated: left.unstated.or(right.unstated),
                        safe_patches: [left.safe_patches, right.safe_patches].concat(),
                    }
                })
            }
        }
    }

    fn of_component(
        &self,
        steps: &[Range],
        component: Component,
        ranges: &[Range],
    ) -> Option<Exposure> {
        if !component.is_add_on() {
            let mut exposure = meet(steps, component, ranges)?;
            let gone = !ranges.iter().any(|range| range.overlaps(self.target()));
            exposure.certain &= !(self.assumed && gone);
            return Some(exposure);
        }
        match self.stated(component) {
            Some(Stated::None) => None,
            Some(Stated::Version(version)) => meet(&[version], component, ranges),
            Some(Stated::Any) | None => {
                let unstated = (ranges != [Range::ALL]).then_some(component);
                Some(Exposure { unstated, ..Exposure::default() })
            }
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

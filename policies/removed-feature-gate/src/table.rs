use daymark_shim::prelude::*;

pub struct Gate {
    pub name: &'static str,
    pub locks: &'static [Lock],
    pub removed: Option<Version>,
}

/// The minors in which a gate takes only one value.
pub struct Lock {
    pub from: Version,
    /// The last minor with the lock, if it ends.
    to: Option<Version>,
    pub value: bool,
}

/// The gates that are ever locked or removed, sorted by name.
static GATES: &[Gate] = include!(concat!(env!("OUT_DIR"), "/feature-gates.rs"));

/// The controller manager has a gate list of its own, which kept this one for two more minors.
static CONTROLLER_MANAGER_DUAL_STACK: Gate = Gate {
    name: "IPv6DualStack",
    locks: &[Lock { from: Version::of("1.23"), to: Some(Version::of("1.26")), value: true }],
    removed: Some(Version::of("1.27")),
};

pub fn find(component: Component, name: &str) -> Option<&'static Gate> {
    if component == Component::ControllerManager && name == CONTROLLER_MANAGER_DUAL_STACK.name {
        return Some(&CONTROLLER_MANAGER_DUAL_STACK);
    }
    GATES.binary_search_by(|gate| gate.name.cmp(name)).ok().map(|index| &GATES[index])
}

impl Lock {
    pub fn versions(&self, component: Component) -> Affects {
        let until = self.to.map_or(Version::MAX, Version::next_minor);
        Affects::Within(component, Range { from: self.from, until })
    }
}

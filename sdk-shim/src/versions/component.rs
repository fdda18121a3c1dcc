//! What a version belongs to: one of Kubernetes' own programs, or an add-on.

use std::fmt;

/// The folders in `data/add-ons/`, in order.
const ADD_ON_IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/add-on-ids.rs"));

/// Kubernetes' own components follow the upgrade's path. An add-on has releases of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Component {
    Kubernetes,
    Apiserver,
    ControllerManager,
    Scheduler,
    Kubelet,
    KubeProxy,
    Kubeadm,
    /// By its position among the ids. [`Component::named`] gives it.
    AddOn(u8),
}

impl Component {
    pub const ADD_ON_IDS: &[&str] = ADD_ON_IDS;

    const OF_KUBERNETES: [Component; 7] = [
        Component::Kubernetes,
        Component::Apiserver,
        Component::ControllerManager,
        Component::Scheduler,
        Component::Kubelet,
        Component::KubeProxy,
        Component::Kubeadm,
    ];

    /// For constants: an unknown name fails the build.
    pub const fn named(name: &str) -> Self {
        let mut rest = Component::OF_KUBERNETES.as_slice();
        while let [component, others @ ..] = rest {
            if component.name().eq_ignore_ascii_case(name) {
                return *component;
            }
            rest = others;
        }
        let mut position = 0;
        while !ADD_ON_IDS[position].eq_ignore_ascii_case(name) {
            position += 1;
            assert!(position < ADD_ON_IDS.len(), "data/add-ons/ has no folder of that name");
        }
        Component::AddOn(position as u8)
    }

    pub fn add_on(id: &str) -> Option<Self> {
        let position = ADD_ON_IDS.iter().position(|known| *known == id)?;
        Some(Component::AddOn(position as u8))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Component::Kubernetes => "Kubernetes",
            Component::Apiserver => "kube-apiserver",
            Component::ControllerManager => "kube-controller-manager",
            Component::Scheduler => "kube-scheduler",
            Component::Kubelet => "kubelet",
            Component::KubeProxy => "kube-proxy",
            Component::Kubeadm => "kubeadm",
            Component::AddOn(position) => ADD_ON_IDS[position as usize],
        }
    }

    pub fn is_add_on(self) -> bool {
        matches!(self, Component::AddOn(_))
    }
}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of add-ons. Past 64 of them two share a bit, so it may hold more than was put in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AddOnSet(u64);

impl AddOnSet {
    /// Empty for one of Kubernetes' own components.
    pub fn of(component: Component) -> Self {
        match component {
            Component::AddOn(position) => AddOnSet(1 << (position % 64)),
            _ => AddOnSet::default(),
        }
    }

    pub fn union(self, other: AddOnSet) -> Self {
        AddOnSet(self.0 | other.0)
    }

    pub fn overlaps(self, other: AddOnSet) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Component> for AddOnSet {
    fn from_iter<I: IntoIterator<Item = Component>>(components: I) -> Self {
        components.into_iter().map(AddOnSet::of).fold(AddOnSet::default(), AddOnSet::union)
    }
}

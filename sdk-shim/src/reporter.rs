//! What a check talks to: it takes findings, and answers questions about the upgrade, the
//! policy's options and other objects.

use std::cell::Cell;

use crate::diagnostic::{Diagnostic, Lack, OpenCheck, Severity};
pub use crate::draft::Draft;
use crate::lookups::{Answer, Listing, Lookups, Read, Stored, Unanswered};
use crate::object::Object;
use crate::options::{Chosen, PolicyOption, Preset};
use crate::policy::Policy;
use crate::settings::Settings;
use crate::text::{Clipped, printable};
use crate::versions::{AddOnSet, AddOnUpgrade, Affects, Component, Upgrade, Version};
use crate::view::{Field, Obstacle, Unread, watch_reads};

/// Of one policy in one object. It bounds the time of a request, and nobody reads further.
pub const MAX_FINDINGS: usize = 10_000;

pub struct Reporter<'r> {
    pub(crate) policy: &'static Policy,
    object: &'r Object<'r>,
    settings: &'r Settings,
    /// That of the settings, unless the object defines a cluster with a version of its own.
    pub(crate) upgrade: &'r Upgrade,
    lookups: &'r dyn Lookups,
    drafts: Vec<Draft>,
    /// Takes the refinements of findings past the limit.
    overflow: Option<Box<Draft>>,
    /// Why the check stays open.
    undecided: Option<(String, Lack)>,
    /// A list of which the files gave only some objects.
    partly_listed: Option<&'static Read>,
    /// A list of which they gave none.
    unlisted: Option<&'static Read>,
    /// The add-ons whose releases have had a say so far.
    add_ons_asked: Cell<AddOnSet>,
}

impl<'r> Reporter<'r> {
    /// One report serves each policy in turn.
    pub(crate) fn new(
        object: &'r Object<'r>,
        settings: &'r Settings,
        lookups: &'r dyn Lookups,
    ) -> Self {
        Reporter {
            policy: &Policy::DEFAULTS,
            object,
            settings,
            upgrade: &settings.upgrade,
            lookups,
            drafts: Vec::new(),
            overflow: None,
            undecided: None,
            partly_listed: None,
            unlisted: None,
            add_ons_asked: Cell::default(),
        }
    }

    /// Reports a field of the checked object. A missing field is reported at its nearest ancestor.
    pub fn at(&mut self, field: Field, message: impl Into<String>) -> &mut Draft {
        self.draft(field, message.into())
    }

    fn draft(&mut self, field: Field, message: String) -> &mut Draft {
        let draft = || Draft::new(self.policy, self.object, field, message);
        if self.drafts.len() < MAX_FINDINGS {
            self.drafts.push_mut(draft())
        } else {
            self.overflow.get_or_insert_with(|| draft().into())
        }
    }

    /// Whether further findings are dropped. A check that can make very many may stop here.
    pub fn is_full(&self) -> bool {
        self.overflow.is_some()
    }

    /// Says that something which may hold the hazard could not be checked.
    /// The cause continues a sentence that starts with the field's path.
    pub fn cannot_read(&mut self, field: Field, obstacle: Obstacle, cause: &str) {
        let reason = format!("{} {cause}", self.object.path_of(field));
        self.leave_undecided(reason, Lack::Field(obstacle, field.location()));
    }

    /// Leaves the check open because of a field that it could not read.
    pub(crate) fn add_unread(&mut self, unread: Unread) {
        let (reason, lack) = Lack::of_field(unread, self.object.root());
        self.leave_undecided(reason, lack);
    }

    /// For Kubernetes' own versions. Ask about an add-on with [`Reporter::add_on`].
    pub fn upgrade(&self) -> &'r Upgrade {
        self.upgrade
    }

    /// Whether the upgrade meets any of these versions.
    pub fn reaches(&self, affects: &Affects) -> bool {
        self.depends_on(affects.add_ons());
        self.upgrade().reaches(affects)
    }

    /// What is known of an add-on's releases.
    pub fn add_on(&self, component: Component) -> Option<&'r AddOnUpgrade> {
        self.depends_on(AddOnSet::of(component));
        self.upgrade().add_on(component)
    }

    /// Whether the add-on is known to be there.
    pub fn has_add_on(&self, component: Component) -> bool {
        self.add_on(component).is_some() && self.upgrade().has(component)
    }

    pub(crate) fn depends_on(&self, add_ons: AddOnSet) {
        self.add_ons_asked.set(self.add_ons_asked.get().union(add_ons));
    }

    pub(crate) fn add_ons_asked(&self) -> AddOnSet {
        self.add_ons_asked.get()
    }

    /// The lowest Kubernetes version at which the upgrade may end.
    pub fn target(&self) -> Version {
        self.upgrade().target().from
    }

    /// An object in the checked object's namespace.
    pub fn get(&mut self, read: &'static Read, name: &str) -> Answer<Stored> {
        self.get_in(read, self.object.namespace(), name)
    }

    /// An object in another namespace, or with `""` a cluster-scoped one.
    pub fn get_in(&mut self, read: &'static Read, namespace: &str, name: &str) -> Answer<Stored> {
        // A name goes into a URL, and no object has one like these.
        if matches!(name, "" | "." | "..") || name.contains(['/', '%', '?', '#']) {
            return Answer::Absent;
        }
        // Answering may parse other objects, whose faults say nothing about this one.
        let (answer, _) = watch_reads(|| self.lookups.get(read, namespace, name));
        match answer {
            Ok(Some(stored)) => Answer::Found(stored),
            Ok(None) => Answer::Absent,
            Err(cause) => {
                self.lacks(read, format_args!("{} {}", read.kind.name, Clipped(name)), cause);
                Answer::CannotTell
            }
        }
    }

    /// All objects in the read's scope, or `None` if that cannot be told.
    pub fn list(&mut self, read: &'static Read) -> Option<Listing> {
        let (answer, _) = watch_reads(|| self.lookups.list(read, self.object.namespace()));
        match answer {
            Ok(listing) => {
                if !listing.complete {
                    self.partly_listed = Some(read);
                }
                Some(listing)
            }
            Err(Unanswered::NotInFiles) => {
                self.unlisted.get_or_insert(read);
                None
            }
            Err(cause) => {
                self.lacks(read, format_args!("the cluster's {} objects", read.kind.name), cause);
                None
            }
        }
    }

    /// The first listed object that passes the test. Finding one is an answer even among files.
    pub fn find(&mut self, read: &'static Read, test: impl Fn(&Object) -> bool) -> Answer<Stored> {
        let before = self.partly_listed;
        let Some(listing) = self.list(read) else { return Answer::CannotTell };
        match listing.items.iter().find(|item| test(&item.object())) {
            Some(item) => {
                self.partly_listed = before;
                Answer::Found(item.clone())
            }
            None if listing.complete => Answer::Absent,
            None => Answer::CannotTell,
        }
    }

    /// What was listed so far decides the check, whatever else the files leave out.
    pub fn settle(&mut self) {
        (self.partly_listed, self.unlisted) = (None, None);
    }

    fn lacks(&mut self, read: &Read, wanted: std::fmt::Arguments, cause: Unanswered) {
        let lack = self.lack_of(read);
        let reason = match cause {
            _ if !self.would_tell_more(lack) => return,
            // The user has chosen so, and is not told again with each request.
            Unanswered::NotAllowed => return,
            Unanswered::NotInFiles => {
                format!(
                    "it depends on {wanted}, which the files lack; scan the cluster, or add what is missing"
                )
            }
            Unanswered::Failed(cause) => format!("it depends on {wanted}, but {cause}"),
        };
        self.leave_undecided(reason, lack);
    }

    /// No answer could turn a policy that gives only notices into a reason against the upgrade.
    fn lack_of(&self, read: &Read) -> Lack {
        let is_routine = read.is_routine || self.policy.severity == Severity::Notice;
        if is_routine { Lack::RoutineLookup } else { Lack::DecidingLookup }
    }

    fn would_tell_more(&self, lack: Lack) -> bool {
        self.undecided.as_ref().is_none_or(|(_, known)| lack.weight() > known.weight())
    }

    /// One reason is enough to say that the check is open, so the first of the most telling stays.
    fn leave_undecided(&mut self, reason: String, lack: Lack) {
        if self.would_tell_more(lack) {
            self.undecided = Some((printable(reason), lack));
        }
    }

    pub fn flag(&self, option: &PolicyOption) -> bool {
        match (self.settings.option(self.policy, option), option.default) {
            (Some(&Chosen::Flag(flag)), _) | (_, Preset::Flag(flag)) => flag,
            _ => false,
        }
    }

    pub fn number(&self, option: &PolicyOption) -> i64 {
        match (self.settings.option(self.policy, option), option.default) {
            (Some(&Chosen::Number(number)), _) | (_, Preset::Number(number)) => number,
            _ => 0,
        }
    }

    pub fn text(&self, option: &PolicyOption) -> &'r str {
        self.texts(option).first().copied().unwrap_or_default()
    }

    pub fn texts(&self, option: &PolicyOption) -> Vec<&'r str> {
        match (self.settings.option(self.policy, option), option.default) {
            (Some(Chosen::Texts(texts)), _) => texts.iter().map(String::as_str).collect(),
            (_, Preset::Text(text)) => vec![text],
            (_, Preset::List(texts)) => texts.to_vec(),
            _ => Vec::new(),
        }
    }

    /// Whether the check has nothing to say, as nearly all have.
    #[inline(always)]
    pub(crate) fn is_blank(&self) -> bool {
        self.drafts.is_empty()
            && self.undecided.is_none()
            && self.unlisted.or(self.partly_listed).is_none()
    }

    /// Leaves the report blank.
    pub(crate) fn finish(&mut self, findings: &mut Vec<Diagnostic>) -> Option<OpenCheck> {
        if let Some(read) = self.unlisted.take() {
            self.lacks(
                read,
                format_args!("the cluster's {} objects", read.kind.name),
                Unanswered::NotInFiles,
            );
        }
        if let Some(read) = self.partly_listed.take().filter(|_| self.drafts.is_empty()) {
            let reason = format!(
                "it depends on every {} of the cluster, and the files may hold only some; scan the cluster",
                read.kind.name
            );
            self.leave_undecided(reason, self.lack_of(read));
        }
        if self.overflow.take().is_some() {
            let lack = Lack::Field(Obstacle::PastTheLimit, self.object.root().location());
            self.leave_undecided(
                format!("what follows the first {MAX_FINDINGS} findings is left out"),
                lack,
            );
        }
        self.depends_on(self.policy.affects.add_ons());
        self.drafts.iter().for_each(|draft| self.depends_on(draft.affects.add_ons()));
        let (policy, upgrade) = (self.policy.id, self.upgrade);
        crate::draft::resolve(self.drafts.drain(..), policy, upgrade, findings);
        self.undecided.take().map(|(reason, lack)| OpenCheck { policy, reason, lacks: lack })
    }
}

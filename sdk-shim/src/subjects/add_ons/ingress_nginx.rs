//! Whether the community's ingress-nginx serves an Ingress. F5's controller also calls its class
//! `nginx`, so the name alone proves little.

use crate::kinds;
use crate::lookups::Read;
use crate::object::{Object, Origin};
use crate::options::PolicyOption;
use crate::reporter::Reporter;
use crate::subjects::names;
use crate::versions::Component;
use crate::view::Field;

pub const ANNOTATION_PREFIX: &str = "nginx.ingress.kubernetes.io/";

pub static CLASS: Read = Read::named(&kinds::INGRESS_CLASS, &["spec.controller"]).routine();
pub static CLASSES: Read =
    Read::all(&kinds::INGRESS_CLASS, &["metadata.annotations", "spec.controller"]).routine();

pub static CONTROLLER_CLASSES: PolicyOption = PolicyOption::list(
    "controllerClasses",
    &["k8s.io/ingress-nginx"],
    "The `--controller-class` of each ingress-nginx; one that contains `ingress-nginx` always counts",
)
.of("a controller such as k8s.io/ingress-nginx", |text| {
    text.split_once('/').is_some_and(|(domain, _)| names::is_object_name(domain))
});

pub static INGRESS_CLASSES: PolicyOption =
    PolicyOption::list("ingressClasses", &["nginx"], "The `--ingress-class` of each ingress-nginx")
        .of("an Ingress class's name", names::is_object_name);

pub static WITHOUT_CLASS: PolicyOption = PolicyOption::flag(
    "watchWithoutClass",
    false,
    "ingress-nginx runs with `--watch-ingress-without-class`",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Certain,
    /// It has the controller's annotations, or its class's name where the user runs the controller.
    Good,
    /// Only the class's name.
    Weak,
}

/// How an Ingress, or the solver that makes one, chooses its controller.
pub struct Choice<'a> {
    class_name: Field<'a>,
    legacy_class: Field<'a>,
    annotations: Field<'a>,
    /// The API server has yet to fill in the default class.
    awaits_default: bool,
}

impl<'a> Choice<'a> {
    pub fn of_ingress(ingress: &Object<'a>) -> Self {
        Choice {
            class_name: ingress.at("spec.ingressClassName"),
            legacy_class: ingress.annotation("kubernetes.io/ingress.class"),
            annotations: ingress.metadata().get("annotations"),
            awaits_default: matches!(ingress.origin(), Origin::File) && !ingress.is_export(),
        }
    }

    /// For cert-manager's `http01.ingress`. With `name` it edits an Ingress that has its own class.
    pub fn of_solver(solver: Field<'a>) -> Self {
        Choice {
            class_name: solver.get("ingressClassName"),
            legacy_class: solver.get("class"),
            annotations: solver.at("ingressTemplate.metadata.annotations"),
            awaits_default: solver.get("name").is_empty(),
        }
    }

    /// The class, or where it would be.
    pub fn field(&self) -> Field<'a> {
        self.class_name.or(self.legacy_class).or(self.class_name)
    }

    /// Follows the controller's own order: the field, then the annotation, then no class.
    pub fn evidence(&self, report: &mut Reporter) -> Option<Evidence> {
        let annotated = self.has_annotation(ANNOTATION_PREFIX);
        let Some(name) = self.field().str() else { return self.without_class(annotated, report) };
        let is_own_name = report.texts(&INGRESS_CLASSES).contains(&name);
        let may_be_own = self.class_name.exists() || is_own_name || name.contains("nginx");
        if !(may_be_own || annotated) {
            return None;
        }
        if let Some(class) = report.get_in(&CLASS, "", name).found() {
            return is_own(&class.object(), report).then_some(Evidence::Certain);
        }
        if annotated {
            // Another class in the old annotation counts only where its IngressClass says so.
            return may_be_own.then_some(Evidence::Good);
        }
        let is_f5 = self.has_annotation("nginx.org/") || self.has_annotation("nginx.com/");
        let is_installed = report.has_add_on(const { Component::named("ingress-nginx") });
        (is_own_name && !is_f5).then_some(if is_installed {
            Evidence::Good
        } else {
            Evidence::Weak
        })
    }

    fn without_class(&self, annotated: bool, report: &mut Reporter) -> Option<Evidence> {
        let is_default = |class: &Object| {
            class.annotation("ingressclass.kubernetes.io/is-default-class").is("true")
        };
        if self.awaits_default
            && let Some(class) = report.find(&CLASSES, is_default).found()
        {
            return is_own(&class.object(), report).then_some(Evidence::Certain);
        }
        if report.flag(&WITHOUT_CLASS) {
            return Some(Evidence::Certain);
        }
        annotated.then_some(Evidence::Good)
    }

    fn has_annotation(&self, prefix: &str) -> bool {
        self.annotations.entries().any(|annotation| annotation.key().starts_with(prefix))
    }
}

fn is_own(class: &Object, report: &Reporter) -> bool {
    let controller = class.at("spec.controller").text();
    controller.contains("ingress-nginx") || report.texts(&CONTROLLER_CLASSES).contains(&controller)
}

//! The writes that pass whatever they hold, because a drain, a rollout, a clean-up or a recovery
//! depends on them. They still get their warnings.

use super::request::Request;
use crate::kinds;
use crate::object::Object;
use crate::settings::Settings;

pub(super) fn is_never_rejected(request: &Request, object: &Object, settings: &Settings) -> bool {
    settings.deny_on.is_none()
        || request.is_for_subresource()
        || object.metadata().get("deletionTimestamp").exists()
        || is_written_by_its_owner(request, object)
        || object.is(&kinds::NODE)
        || object.is(&kinds::RESOURCE_SLICE)
        || is_rewritten_by_kubeadm(request, object)
        || is_helm_hook_for_going_back(object)
        || is_restored_by_velero(object)
        || is_exempt_user(request.user, settings)
}

/// Many operators own what they make without calling themselves its controller, so any owner counts.
fn is_written_by_its_owner(request: &Request, object: &Object) -> bool {
    let owners = object.metadata().get("ownerReferences");
    // Cluster API's Cluster adopts the control plane that a user wrote. Unless a ClusterClass manages
    // it, the user still raises its version, and that is the write to check.
    let is_users_control_plane = || {
        request.operation == "UPDATE"
            && object.own_version().is_some()
            && owners.items().all(|owner| owner.get("kind").is("Cluster"))
            && !object.label("topology.cluster.x-k8s.io/owned").exists()
    };
    !owners.is_empty() && !is_users_control_plane()
}

fn is_exempt_user(user: &str, settings: &Settings) -> bool {
    settings.exempt_users.iter().any(|exempt| exempt == user)
        || user.starts_with("system:node:")
        || user.starts_with("system:serviceaccount:kube-system:")
        || matches!(
            user,
            "system:apiserver" | "system:kube-controller-manager" | "system:kube-scheduler"
        )
}

/// `kubeadm upgrade` first tries to create its objects, and updates them only when told that they
/// exist. Admission then sees no old object, and a rejection would stop the upgrade halfway.
fn is_rewritten_by_kubeadm(request: &Request, object: &Object) -> bool {
    request.operation == "CREATE"
        && object.namespace() == "kube-system"
        && object
            .each("metadata.managedFields[].manager")
            .iter()
            .any(|manager| manager.is("kubeadm"))
}

/// Helm takes these hooks from the stored release, where the user cannot mend them. Rejecting one
/// would leave a release that can be neither removed nor rolled back.
fn is_helm_hook_for_going_back(object: &Object) -> bool {
    let mut events = object.annotation("helm.sh/hook").text().split(',').map(str::trim);
    events.any(|event| {
        ["pre-delete", "post-delete", "pre-rollback", "post-rollback"]
            .iter()
            .any(|known| event.eq_ignore_ascii_case(known))
    })
}

/// Velero labels each object with the restore that writes it. The label stays for good, so it marks
/// only the write that brings it.
fn is_restored_by_velero(object: &Object) -> bool {
    const LABEL: &str = "velero.io/restore-name";
    let Some(restore) = object.label(LABEL).str() else { return false };
    object.previous().is_none_or(|old| !old.root().at("metadata.labels").get(LABEL).is(restore))
}

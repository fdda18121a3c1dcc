//! Add-ons by their images, however a vendor or a company has mirrored them.

use daymark_shim::prelude::images::Image;
use daymark_shim::prelude::*;

use super::{Evidence, RUNNING, Sighting, literal};
use crate::{ADD_ONS, AddOn, Artifact};

/// What rebuilds add to the name of an image.
const VARIANTS: [&str; 6] = ["-fips", "-amd64", "-arm64", "-distroless", "-rhel8", "-rhel9"];

/// Every container of every request is looked up here, so that only a few go on to the full search.
const LAST_WORD_TAGS: &[u32] = include!(concat!(env!("OUT_DIR"), "/image-word-tags.rs"));

/// A container that runs part of an add-on.
pub struct OwnContainer<'a> {
    pub container: Field<'a>,
    /// The entry of `images` that it matches.
    pub image: &'static str,
    sighting: Sighting<'a>,
}

impl<'a> OwnContainer<'a> {
    pub fn sighting(&self) -> Sighting<'a> {
        self.sighting
    }
}

pub fn own_containers<'a>(workload: &Object<'a>) -> Vec<OwnContainer<'a>> {
    let mut own = Vec::new();
    for container in workload.pod_spec().get("containers").items() {
        let reference = container.get("image");
        let Some((add_on, image)) = find(Image::parse(literal(reference)).repository) else {
            continue;
        };
        if is_run_by(workload, add_on) && !is_look_alike(add_on, container) {
            let sighting = sighting(workload, reference, add_on, image);
            own.push(OwnContainer { container, image: image.name, sighting });
        }
    }
    own
}

pub(super) fn of_reference<'a>(object: &Object<'a>, reference: Field<'a>) -> Option<Sighting<'a>> {
    let (add_on, image) = find(Image::parse(literal(reference)).repository)?;
    Some(sighting(object, reference, add_on, image))
}

fn is_run_by(workload: &Object, add_on: &AddOn) -> bool {
    if workload.is(&kinds::CRON_JOB) {
        return add_on.runs_as_cron_job;
    }
    let is_chore = || {
        matches!(literal(workload.pod_spec().get("restartPolicy")), "Never" | "OnFailure")
            || matches!(literal(workload.at("status.phase")), "Succeeded" | "Failed")
    };
    RUNNING.iter().any(|kind| workload.is(kind)) && !is_chore()
}

fn is_look_alike(add_on: &AddOn, container: Field) -> bool {
    let words = container.get("command").items().chain(container.get("args").items());
    let mut texts = words.chain([container.get("name")]).map(literal);
    texts.any(|text| add_on.look_alikes.iter().any(|sign| mentions(text, sign)))
}

fn sighting<'a>(
    object: &Object<'a>,
    reference: Field<'a>,
    add_on: &'static AddOn,
    known: &'static Artifact,
) -> Sighting<'a> {
    let image = Image::parse(literal(reference));
    let by_tag = version_in(image.tag, add_on, known).and_then(|it| known.release_of(it));
    let by_label = Version::leading(literal(object.label("app.kubernetes.io/version")))
        .filter(|&release| add_on.has_minor_of(release));
    let may_be_newer = !known.own_numbers.is_empty() && by_tag.is_some();
    Sighting {
        is_main: known.name == add_on.images[0].name,
        is_bundled: mentions(image.repository, "rancher/"),
        may_be_newer,
        ..Sighting::new(add_on, by_tag.or(by_label), Evidence::Running, reference)
    }
}

/// A tag such as `v3.1` follows its minor, and so stands for the newest patch.
fn version_in(tag: &str, add_on: &AddOn, known: &Artifact) -> Option<Version> {
    // RKE2 tags its build of ingress-nginx `nginx-1.9.6-hardened1`.
    let tag = tag.strip_prefix("nginx-").unwrap_or(tag);
    let version = Version::leading(tag)?;
    let numbers = tag.split(['-', '+']).next().unwrap_or_default();
    match numbers.bytes().filter(|&byte| byte == b'.').count() {
        0 => None,
        1 if known.own_numbers.is_empty() => Some(add_on.newest_in(Range::minor(version))),
        _ => Some(version),
    }
}

pub(crate) fn find(repository: &str) -> Option<(&'static AddOn, &'static Artifact)> {
    let plain = VARIANTS.iter().find_map(|variant| repository.strip_suffix(variant));
    let repository = plain.unwrap_or(repository);
    if !LAST_WORD_TAGS.contains(&last_word_tag(repository)) {
        return None;
    }
    let mut all = ADD_ONS.iter().flat_map(|it| it.images.iter().map(move |image| (it, image)));
    all.find(|(_, image)| is_copy_of(image.name, repository))
}

const fn last_word_tag(repository: &str) -> u32 {
    let (mut tag, mut rest) = (0u32, repository.as_bytes());
    while let [before @ .., byte] = rest {
        if matches!(byte, b'/' | b'-' | b'_') {
            break;
        }
        (tag, rest) = (tag.wrapping_mul(31).wrapping_add(*byte as u32), before);
    }
    tag
}

/// A mirror puts its own prefix in front, and a flat one also turns each `/` into `-` or `_`.
fn is_copy_of(known: &str, repository: &str) -> bool {
    let Some(start) = repository.len().checked_sub(known.len()) else { return false };
    let (prefix, end) = repository.as_bytes().split_at(start);
    let is_alike =
        |(own, theirs): (u8, &u8)| own == *theirs || (own == b'/' && matches!(theirs, b'-' | b'_'));
    // `acme-coredns` may be anything, but `quay.io-cilium-cilium` and Rancher's mirrors are copies.
    let is_flat_mirror = known.contains('/') || mentions(repository, "/mirrored-");
    let starts_a_name = match prefix.last() {
        None | Some(b'/') => true,
        Some(b'-' | b'_') => is_flat_mirror,
        Some(_) => false,
    };
    starts_a_name && known.bytes().zip(end).all(is_alike)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(reference: &str) -> Option<&'static str> {
        find(Image::parse(reference).repository).map(|(add_on, _)| add_on.component.name())
    }

    #[test]
    fn mirrors_and_rebuilds_are_the_add_on() {
        for (reference, expected) in [
            ("quay.io/cilium/cilium:v1.14.5@sha256:00", "cilium"),
            ("harbor.example:5000/proxy/quay.io/cilium/cilium:v1.14.5", "cilium"),
            ("rancher/mirrored-cilium-cilium:v1.16.1", "cilium"),
            ("registry.example/argoproj_argocd:v2.9.3", "argo-cd"),
            (
                "602401143452.dkr.ecr.eu-west-1.amazonaws.com/eks/coredns:v1.11.1-eksbuild.4",
                "coredns",
            ),
            ("cgr.dev/chainguard/cert-manager-controller-fips:1.16.2", "cert-manager"),
            ("traefik:v3.1", "traefik"),
        ] {
            assert_eq!(id(reference), Some(expected), "{reference}");
        }
    }

    #[test]
    fn look_alikes_are_not() {
        for reference in [
            "traefik/whoami:v1.10",
            "acme/my-traefik:2.0",
            "registry.k8s.io/ingress-nginx/kube-webhook-certgen:v1.4.1",
            "nginx/nginx-ingress:3.6.1",
            "registry.k8s.io/sig-storage/csi-snapshotter:v8.0.1",
            "acme/controller:1.0.6",
            "quay.io/ceph/ceph:v18.2.2",
            "ghcr.io/kyverno/policy-reporter:2.20.1",
            "mycilium/cilium:1.0",
        ] {
            assert_eq!(id(reference), None, "{reference}");
        }
    }

    #[test]
    fn each_listed_image_finds_its_own_add_on() {
        for add_on in ADD_ONS {
            for image in add_on.images {
                let found = id(&format!("mirror.example/{}:1.0.0", image.name));
                assert_eq!(found, Some(add_on.component.name()), "{}", image.name);
            }
        }
    }
}

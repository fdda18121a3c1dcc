# Written by `make generate`; do not edit.
add-on-api-version:
  category: Upgrade readiness
  description: The add-on's new release does not serve this API version, or needs one that the CRD lacks
  reads: []
  severity: high
  watches:
  - customresourcedefinitions.apiextensions.k8s.io
  watchesWithAddOn:
    cluster-api:
    - clusterclasses.cluster.x-k8s.io
    - clusterresourcesets.addons.cluster.x-k8s.io
    - clusters.cluster.x-k8s.io
    - kubeadmconfigs.bootstrap.cluster.x-k8s.io
    - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
    - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
    - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
    - machinedeployments.cluster.x-k8s.io
    - machinehealthchecks.cluster.x-k8s.io
    - machinepools.cluster.x-k8s.io
    crossplane:
    - controllerconfigs.pkg.crossplane.io
    - environmentconfigs.apiextensions.crossplane.io
    - storeconfigs.secrets.crossplane.io
    envoy-gateway:
    - authenticationfilters.gateway.envoyproxy.io
    - envoyproxies.config.gateway.envoyproxy.io
    - ratelimitfilters.gateway.envoyproxy.io
    external-secrets:
    - clusterexternalsecrets.external-secrets.io
    - clustersecretstores.external-secrets.io
    - externalsecrets.external-secrets.io
    - secretstores.external-secrets.io
    external-snapshotter:
    - volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - volumegroupsnapshots.groupsnapshot.storage.k8s.io
    flux:
    - alerts.notification.toolkit.fluxcd.io
    - buckets.source.toolkit.fluxcd.io
    - gitrepositories.source.toolkit.fluxcd.io
    - helmcharts.source.toolkit.fluxcd.io
    - helmreleases.helm.toolkit.fluxcd.io
    - helmrepositories.source.toolkit.fluxcd.io
    - imagepolicies.image.toolkit.fluxcd.io
    - imagerepositories.image.toolkit.fluxcd.io
    - imageupdateautomations.image.toolkit.fluxcd.io
    - kustomizations.kustomize.toolkit.fluxcd.io
    - ocirepositories.source.toolkit.fluxcd.io
    - providers.notification.toolkit.fluxcd.io
    - receivers.notification.toolkit.fluxcd.io
    gateway-api:
    - backendlbpolicies.gateway.networking.k8s.io
    - backendtlspolicies.gateway.networking.k8s.io
    - gatewayclasses.gateway.networking.k8s.io
    - gateways.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - httproutes.gateway.networking.k8s.io
    - referencegrants.gateway.networking.k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    karpenter:
    - awsnodetemplates.karpenter.k8s.aws
    - ec2nodeclasses.karpenter.k8s.aws
    - nodepools.karpenter.sh
    - provisioners.karpenter.sh
    knative:
    - domainmappings.serving.knative.dev
    kyverno:
    - cleanuppolicies.kyverno.io
    - clustercleanuppolicies.kyverno.io
    - policyexceptions.kyverno.io
    longhorn:
    - backingimages.longhorn.io
    - backups.longhorn.io
    - backuptargets.longhorn.io
    - recurringjobs.longhorn.io
    - settings.longhorn.io
    metallb:
    - addresspools.metallb.io
    strimzi:
    - kafkabridges.kafka.strimzi.io
    - kafkaconnectors.kafka.strimzi.io
    - kafkaconnects.kafka.strimzi.io
    - kafkamirrormaker2s.kafka.strimzi.io
    - kafkamirrormakers.kafka.strimzi.io
    - kafkanodepools.kafka.strimzi.io
    - kafkarebalances.kafka.strimzi.io
    - kafkas.kafka.strimzi.io
    - kafkatopics.kafka.strimzi.io
    - kafkausers.kafka.strimzi.io
    traefik:
    - ingressroutes.traefik.containo.us
    - ingressroutetcps.traefik.containo.us
    - ingressrouteudps.traefik.containo.us
    - middlewares.traefik.containo.us
    - middlewaretcps.traefik.containo.us
    - serverstransports.traefik.containo.us
    - tlsoptions.traefik.containo.us
    - tlsstores.traefik.containo.us
    - traefikservices.traefik.containo.us
    vpa:
    - verticalpodautoscalers.autoscaling.k8s.io
add-on-chart-schema:
  category: Upgrade readiness
  description: The schema of the add-on's new chart refuses this value, so the upgrade fails
  reads:
  - apiVersions:
    - source.toolkit.fluxcd.io/v1
    - source.toolkit.fluxcd.io/v1beta2
    group: source.toolkit.fluxcd.io
    kind: OCIRepository
    resource: ocirepositories
    verbs:
    - get
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - helmchartconfigs.helm.cattle.io
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  watchesWithAddOn: {}
add-on-config:
  category: Upgrade readiness
  description: The add-on's new release ignores or refuses this key of its configuration
  reads:
  - apiVersions:
    - source.toolkit.fluxcd.io/v1
    - source.toolkit.fluxcd.io/v1beta2
    group: source.toolkit.fluxcd.io
    kind: OCIRepository
    resource: ocirepositories
    verbs:
    - get
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - configmaps
  - helmchartconfigs.helm.cattle.io
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  watchesWithAddOn: {}
add-on-field:
  category: Upgrade readiness
  description: The add-on's new release ignores this field, annotation or label, or changes its meaning
  reads: []
  severity: high
  watches:
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - configmaps
  - cronjobs.batch
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - endpoints
  - endpointslices.discovery.k8s.io
  - ingresses.networking.k8s.io
  - jobs.batch
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - namespaces
  - networkpolicies.networking.k8s.io
  - nodes
  - persistentvolumeclaims
  - persistentvolumes
  - poddisruptionbudgets.policy
  - pods
  - priorityclasses.scheduling.k8s.io
  - replicasets.apps
  - roles.rbac.authorization.k8s.io
  - serviceaccounts
  - services
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  watchesWithAddOn:
    argo-cd:
    - applications.argoproj.io
    - applicationsets.argoproj.io
    - appprojects.argoproj.io
    aws-ebs-csi-driver:
    - nodepools.karpenter.sh
    - volumesnapshotclasses.snapshot.storage.k8s.io
    aws-vpc-cni:
    - networkattachmentdefinitions.k8s.cni.cncf.io
    calico:
    - apiservers.operator.tigera.io
    - bgpconfigurations.crd.projectcalico.org
    - bgpconfigurations.projectcalico.org
    - felixconfigurations.crd.projectcalico.org
    - felixconfigurations.projectcalico.org
    - gatewayapis.operator.tigera.io
    - globalnetworkpolicies.crd.projectcalico.org
    - globalnetworkpolicies.projectcalico.org
    - installations.operator.tigera.io
    - ippools.crd.projectcalico.org
    - ippools.projectcalico.org
    - networkpolicies.crd.projectcalico.org
    - networkpolicies.projectcalico.org
    - stagedglobalnetworkpolicies.crd.projectcalico.org
    - stagedglobalnetworkpolicies.projectcalico.org
    - stagednetworkpolicies.crd.projectcalico.org
    - stagednetworkpolicies.projectcalico.org
    - virtualmachines.kubevirt.io
    cert-manager:
    - certificates.cert-manager.io
    - clusterissuers.cert-manager.io
    - issuers.cert-manager.io
    cilium:
    - ciliumbgppeerconfigs.cilium.io
    - ciliumbgppeeringpolicies.cilium.io
    - ciliumclusterwidenetworkpolicies.cilium.io
    - ciliumegressgatewaypolicies.cilium.io
    - ciliumloadbalancerippools.cilium.io
    - ciliumlocalredirectpolicies.cilium.io
    - ciliumnetworkpolicies.cilium.io
    - ciliumnodeconfigs.cilium.io
    - gateways.gateway.networking.k8s.io
    cloudnative-pg:
    - clusters.postgresql.cnpg.io
    - poolers.postgresql.cnpg.io
    cluster-api:
    - clusters.cluster.x-k8s.io
    - extensionconfigs.runtime.cluster.x-k8s.io
    - kubeadmconfigs.bootstrap.cluster.x-k8s.io
    - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
    - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
    - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
    contour:
    - contourconfigurations.projectcontour.io
    - contourdeployments.projectcontour.io
    - gatewayclasses.gateway.networking.k8s.io
    - httpproxies.projectcontour.io
    - referencepolicies.gateway.networking.k8s.io
    crossplane:
    - compositions.apiextensions.crossplane.io
    - configurations.pkg.crossplane.io
    - controllerconfigs.pkg.crossplane.io
    - functions.pkg.crossplane.io
    - imageconfigs.pkg.crossplane.io
    - providers.pkg.crossplane.io
    - storeconfigs.secrets.crossplane.io
    envoy-gateway:
    - backends.gateway.envoyproxy.io
    - backendtlspolicies.gateway.networking.k8s.io
    - backendtrafficpolicies.gateway.envoyproxy.io
    - clienttrafficpolicies.gateway.envoyproxy.io
    - envoyextensionpolicies.gateway.envoyproxy.io
    - envoypatchpolicies.gateway.envoyproxy.io
    - envoyproxies.gateway.envoyproxy.io
    - gateways.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - helmreleases.helm.toolkit.fluxcd.io
    - httproutefilters.gateway.envoyproxy.io
    - httproutes.gateway.networking.k8s.io
    - securitypolicies.gateway.envoyproxy.io
    - tcproutes.gateway.networking.k8s.io
    - tlsroutes.gateway.networking.k8s.io
    - udproutes.gateway.networking.k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    external-dns:
    - dnsendpoints.externaldns.k8s.io
    external-secrets:
    - acraccesstokens.generators.external-secrets.io
    - applications.argoproj.io
    - clusterexternalsecrets.external-secrets.io
    - clustergenerators.generators.external-secrets.io
    - clustersecretstores.external-secrets.io
    - ecrauthorizationtokens.generators.external-secrets.io
    - externalsecrets.external-secrets.io
    - githubaccesstokens.generators.external-secrets.io
    - pushsecrets.external-secrets.io
    - secretstores.external-secrets.io
    - stssessiontokens.generators.external-secrets.io
    flux:
    - buckets.source.toolkit.fluxcd.io
    - ciliumegressgatewaypolicies.cilium.io
    - clusterissuers.cert-manager.io
    - gitrepositories.source.toolkit.fluxcd.io
    - helmcharts.source.toolkit.fluxcd.io
    - helmreleases.helm.toolkit.fluxcd.io
    - helmrepositories.source.toolkit.fluxcd.io
    - imagerepositories.image.toolkit.fluxcd.io
    - imageupdateautomations.image.toolkit.fluxcd.io
    - kustomizations.kustomize.toolkit.fluxcd.io
    - ocirepositories.source.toolkit.fluxcd.io
    - providers.notification.toolkit.fluxcd.io
    - receivers.notification.toolkit.fluxcd.io
    gatekeeper:
    - constrainttemplates.templates.gatekeeper.sh
    - providers.externaldata.gatekeeper.sh
    gateway-api:
    - backendlbpolicies.gateway.networking.k8s.io
    - backendtlspolicies.gateway.networking.k8s.io
    - gatewayclasses.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - httproutes.gateway.networking.k8s.io
    - tcproutes.gateway.networking.k8s.io
    - tlsroutes.gateway.networking.k8s.io
    - udproutes.gateway.networking.k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    ingress-nginx:
    - applications.argoproj.io
    istio:
    - applications.argoproj.io
    - authorizationpolicies.security.istio.io
    - destinationrules.networking.istio.io
    - envoyfilters.networking.istio.io
    - gateways.gateway.networking.k8s.io
    - helmreleases.helm.toolkit.fluxcd.io
    - inferencepools.inference.networking.k8s.io
    - inferencepools.inference.networking.x-k8s.io
    - istiooperators.install.istio.io
    - requestauthentications.security.istio.io
    - serviceentries.networking.istio.io
    - telemetries.telemetry.istio.io
    - tlsroutes.gateway.networking.k8s.io
    - virtualservices.networking.istio.io
    - wasmplugins.extensions.istio.io
    - xlistenersets.gateway.networking.x-k8s.io
    karpenter:
    - applications.argoproj.io
    - ec2nodeclasses.karpenter.k8s.aws
    - helmreleases.helm.toolkit.fluxcd.io
    - nodepools.karpenter.sh
    keda:
    - clustertriggerauthentications.keda.sh
    - scaledjobs.keda.sh
    - scaledobjects.keda.sh
    - triggerauthentications.keda.sh
    knative:
    - knativeservings.operator.knative.dev
    kubevirt:
    - kubevirts.kubevirt.io
    - virtualmachineclusterinstancetypes.instancetype.kubevirt.io
    - virtualmachineclusterpreferences.instancetype.kubevirt.io
    - virtualmachineexports.export.kubevirt.io
    - virtualmachineinstancetypes.instancetype.kubevirt.io
    - virtualmachinepreferences.instancetype.kubevirt.io
    - virtualmachines.kubevirt.io
    kyverno:
    - applications.argoproj.io
    - clusterpolicies.kyverno.io
    - mutatingpolicies.policies.kyverno.io
    - namespaceddeletingpolicies.policies.kyverno.io
    - namespacedgeneratingpolicies.policies.kyverno.io
    - namespacedimagevalidatingpolicies.policies.kyverno.io
    - namespacedmutatingpolicies.policies.kyverno.io
    - namespacedvalidatingpolicies.policies.kyverno.io
    - policies.kyverno.io
    - policyexceptions.kyverno.io
    longhorn:
    - backingimages.longhorn.io
    - backuptargets.longhorn.io
    - recurringjobs.longhorn.io
    - settings.longhorn.io
    - volumesnapshotclasses.snapshot.storage.k8s.io
    metallb:
    - addresspools.metallb.io
    - bgppeers.metallb.io
    - ipaddresspools.metallb.io
    opentelemetry-operator:
    - instrumentations.opentelemetry.io
    - opampbridges.opentelemetry.io
    - opentelemetrycollectors.opentelemetry.io
    prometheus-operator:
    - alertmanagerconfigs.monitoring.coreos.com
    - alertmanagers.monitoring.coreos.com
    - helmreleases.helm.toolkit.fluxcd.io
    - podmonitors.monitoring.coreos.com
    - probes.monitoring.coreos.com
    - prometheusagents.monitoring.coreos.com
    - prometheuses.monitoring.coreos.com
    - prometheusrules.monitoring.coreos.com
    - scrapeconfigs.monitoring.coreos.com
    - servicemonitors.monitoring.coreos.com
    - thanosrulers.monitoring.coreos.com
    rook:
    - cephbuckettopics.ceph.rook.io
    - cephclusters.ceph.rook.io
    - cephcosidrivers.ceph.rook.io
    - cephfilesystems.ceph.rook.io
    - cephobjectstores.ceph.rook.io
    - cephobjectstoreusers.ceph.rook.io
    - objectbucketclaims.objectbucket.io
    strimzi:
    - kafkabridges.kafka.strimzi.io
    - kafkaconnectors.kafka.strimzi.io
    - kafkaconnects.kafka.strimzi.io
    - kafkamirrormaker2s.kafka.strimzi.io
    - kafkamirrormakers.kafka.strimzi.io
    - kafkanodepools.kafka.strimzi.io
    - kafkas.kafka.strimzi.io
    - kafkausers.kafka.strimzi.io
    - podmonitors.monitoring.coreos.com
    traefik:
    - helmreleases.helm.toolkit.fluxcd.io
    - ingressroutes.traefik.containo.us
    - ingressroutes.traefik.io
    - ingressroutetcps.traefik.containo.us
    - ingressroutetcps.traefik.io
    - ingressrouteudps.traefik.containo.us
    - ingressrouteudps.traefik.io
    - middlewares.traefik.containo.us
    - middlewares.traefik.io
    - middlewaretcps.traefik.containo.us
    - middlewaretcps.traefik.io
    - serverstransports.traefik.containo.us
    - serverstransports.traefik.io
    - serverstransporttcps.traefik.io
    - tlsoptions.traefik.containo.us
    - tlsoptions.traefik.io
    - tlsstores.traefik.containo.us
    - traefikservices.traefik.containo.us
    velero:
    - backupstoragelocations.velero.io
    - schedules.velero.io
    vpa:
    - verticalpodautoscalers.autoscaling.k8s.io
add-on-flag:
  category: Upgrade readiness
  description: The add-on's new release drops or changes this flag, gate, variable or plugin
  reads:
  - apiVersions:
    - source.toolkit.fluxcd.io/v1
    - source.toolkit.fluxcd.io/v1beta2
    group: source.toolkit.fluxcd.io
    kind: OCIRepository
    resource: ocirepositories
    verbs:
    - get
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - helmchartconfigs.helm.cattle.io
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  - pods
  - statefulsets.apps
  watchesWithAddOn: {}
add-on-helm-values:
  category: Upgrade readiness
  description: The add-on's new chart ignores or refuses this value, or changes its meaning
  reads:
  - apiVersions:
    - source.toolkit.fluxcd.io/v1
    - source.toolkit.fluxcd.io/v1beta2
    group: source.toolkit.fluxcd.io
    kind: OCIRepository
    resource: ocirepositories
    verbs:
    - get
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - helmchartconfigs.helm.cattle.io
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  watchesWithAddOn: {}
add-on-metric:
  category: Upgrade readiness
  description: A query uses a metric, or a label of one, that the add-on's new release drops or changes
  reads: []
  severity: high
  watches:
  - configmaps
  - prometheusrules.monitoring.coreos.com
  watchesWithAddOn: {}
add-on-permission:
  category: Upgrade readiness
  description: The add-on's new release needs a permission that its roles do not grant
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: RoleBinding
    resource: rolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: Role
    resource: roles
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - pods
  - statefulsets.apps
  watchesWithAddOn: {}
add-on-schema:
  category: Upgrade readiness
  description: The add-on's new CRD drops, requires or narrows this field
  reads: []
  severity: high
  watches: []
  watchesWithAddOn:
    argo-cd:
    - applications.argoproj.io
    - applicationsets.argoproj.io
    aws-load-balancer-controller:
    - loadbalancerconfigurations.gateway.k8s.aws
    - targetgroupconfigurations.gateway.k8s.aws
    calico:
    - bgpconfigurations.crd.projectcalico.org
    - bgpfilters.crd.projectcalico.org
    - bgppeers.crd.projectcalico.org
    - caliconodestatuses.crd.projectcalico.org
    - felixconfigurations.crd.projectcalico.org
    - globalnetworkpolicies.crd.projectcalico.org
    - hostendpoints.crd.projectcalico.org
    - ippools.crd.projectcalico.org
    - kubecontrollersconfigurations.crd.projectcalico.org
    - networkpolicies.crd.projectcalico.org
    - stagedglobalnetworkpolicies.crd.projectcalico.org
    - stagedkubernetesnetworkpolicies.crd.projectcalico.org
    - stagednetworkpolicies.crd.projectcalico.org
    - tiers.crd.projectcalico.org
    cloudnative-pg:
    - backups.postgresql.cnpg.io
    - clusterimagecatalogs.postgresql.cnpg.io
    - clusters.postgresql.cnpg.io
    - imagecatalogs.postgresql.cnpg.io
    - poolers.postgresql.cnpg.io
    - scheduledbackups.postgresql.cnpg.io
    cluster-api:
    - clusterclasses.cluster.x-k8s.io
    - clusters.cluster.x-k8s.io
    - extensionconfigs.runtime.cluster.x-k8s.io
    - ipaddressclaims.ipam.cluster.x-k8s.io
    - kubeadmconfigs.bootstrap.cluster.x-k8s.io
    - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
    - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
    - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
    - machinedeployments.cluster.x-k8s.io
    - machinehealthchecks.cluster.x-k8s.io
    - machinepools.cluster.x-k8s.io
    cluster-autoscaler:
    - provisioningrequests.autoscaling.x-k8s.io
    contour:
    - contourconfigurations.projectcontour.io
    - contourdeployments.projectcontour.io
    - extensionservices.projectcontour.io
    - httpproxies.projectcontour.io
    crossplane:
    - compositions.apiextensions.crossplane.io
    - deploymentruntimeconfigs.pkg.crossplane.io
    - functions.pkg.crossplane.io
    - providers.pkg.crossplane.io
    - storeconfigs.secrets.crossplane.io
    envoy-gateway:
    - backends.gateway.envoyproxy.io
    - backendtrafficpolicies.gateway.envoyproxy.io
    - clienttrafficpolicies.gateway.envoyproxy.io
    - envoyextensionpolicies.gateway.envoyproxy.io
    - envoypatchpolicies.gateway.envoyproxy.io
    - envoyproxies.gateway.envoyproxy.io
    - securitypolicies.gateway.envoyproxy.io
    external-secrets:
    - clusterexternalsecrets.external-secrets.io
    - clustergenerators.generators.external-secrets.io
    - clusterpushsecrets.external-secrets.io
    - clustersecretstores.external-secrets.io
    - externalsecrets.external-secrets.io
    - githubaccesstokens.generators.external-secrets.io
    - pushsecrets.external-secrets.io
    - secretstores.external-secrets.io
    - vaultdynamicsecrets.generators.external-secrets.io
    external-snapshotter:
    - volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    flux:
    - alerts.notification.toolkit.fluxcd.io
    - gitrepositories.source.toolkit.fluxcd.io
    - helmreleases.helm.toolkit.fluxcd.io
    - helmrepositories.source.toolkit.fluxcd.io
    - imagerepositories.image.toolkit.fluxcd.io
    - imageupdateautomations.image.toolkit.fluxcd.io
    - kustomizations.kustomize.toolkit.fluxcd.io
    - receivers.notification.toolkit.fluxcd.io
    gatekeeper:
    - assign.mutations.gatekeeper.sh
    - assignimage.mutations.gatekeeper.sh
    - assignmetadata.mutations.gatekeeper.sh
    - configs.config.gatekeeper.sh
    - constrainttemplates.templates.gatekeeper.sh
    - modifyset.mutations.gatekeeper.sh
    - providers.externaldata.gatekeeper.sh
    gateway-api:
    - backendtlspolicies.gateway.networking.k8s.io
    - gateways.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - httproutes.gateway.networking.k8s.io
    - referencegrants.gateway.networking.k8s.io
    - tcproutes.gateway.networking.k8s.io
    - tlsroutes.gateway.networking.k8s.io
    - udproutes.gateway.networking.k8s.io
    - xbackendtrafficpolicies.gateway.networking.x-k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    istio:
    - authorizationpolicies.security.istio.io
    - destinationrules.networking.istio.io
    - envoyfilters.networking.istio.io
    - gateways.networking.istio.io
    - peerauthentications.security.istio.io
    - proxyconfigs.networking.istio.io
    - requestauthentications.security.istio.io
    - serviceentries.networking.istio.io
    - sidecars.networking.istio.io
    - telemetries.telemetry.istio.io
    - virtualservices.networking.istio.io
    - wasmplugins.extensions.istio.io
    - workloadentries.networking.istio.io
    - workloadgroups.networking.istio.io
    karpenter:
    - ec2nodeclasses.karpenter.k8s.aws
    - nodepools.karpenter.sh
    - provisioners.karpenter.sh
    keda:
    - cloudeventsources.eventing.keda.sh
    - clustercloudeventsources.eventing.keda.sh
    - clustertriggerauthentications.keda.sh
    - scaledjobs.keda.sh
    - scaledobjects.keda.sh
    - triggerauthentications.keda.sh
    kubevirt:
    - kubevirts.kubevirt.io
    kyverno:
    - cleanuppolicies.kyverno.io
    - clustercleanuppolicies.kyverno.io
    - clusterpolicies.kyverno.io
    - globalcontextentries.kyverno.io
    - mutatingpolicies.policies.kyverno.io
    - policies.kyverno.io
    longhorn:
    - backingimages.longhorn.io
    - backupbackingimages.longhorn.io
    - backups.longhorn.io
    metallb:
    - bgppeers.metallb.io
    opentelemetry-operator:
    - instrumentations.opentelemetry.io
    - opentelemetrycollectors.opentelemetry.io
    - targetallocators.opentelemetry.io
    prometheus-operator:
    - alertmanagerconfigs.monitoring.coreos.com
    - alertmanagers.monitoring.coreos.com
    - podmonitors.monitoring.coreos.com
    - probes.monitoring.coreos.com
    - prometheusagents.monitoring.coreos.com
    - prometheuses.monitoring.coreos.com
    - scrapeconfigs.monitoring.coreos.com
    - servicemonitors.monitoring.coreos.com
    - thanosrulers.monitoring.coreos.com
    rook:
    - cephblockpools.ceph.rook.io
    - cephbuckettopics.ceph.rook.io
    - cephclusters.ceph.rook.io
    - cephfilesystems.ceph.rook.io
    - cephnfses.ceph.rook.io
    - cephobjectstores.ceph.rook.io
    - cephobjectzones.ceph.rook.io
    strimzi:
    - kafkabridges.kafka.strimzi.io
    - kafkaconnects.kafka.strimzi.io
    - kafkamirrormaker2s.kafka.strimzi.io
    - kafkanodepools.kafka.strimzi.io
    - kafkas.kafka.strimzi.io
    traefik:
    - ingressroutes.traefik.io
    - ingressroutetcps.traefik.io
    - ingressrouteudps.traefik.io
    - middlewares.traefik.io
    - middlewaretcps.traefik.io
    - serverstransports.traefik.io
    - serverstransporttcps.traefik.io
    - traefikservices.traefik.io
    velero:
    - downloadrequests.velero.io
    vpa:
    - verticalpodautoscalers.autoscaling.k8s.io
add-on-unsupported:
  category: Upgrade readiness
  description: The add-on's release does not support the Kubernetes version, or is known to fail on it
  reads: []
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - cronjobs.batch
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  - nodes
  - ocirepositories.source.toolkit.fluxcd.io
  - pods
  - statefulsets.apps
  watchesWithAddOn: {}
add-on-withdrawn:
  category: Upgrade readiness
  description: Upstream withdrew the add-on's release, or warns against it
  reads: []
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - cronjobs.batch
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  - nodes
  - ocirepositories.source.toolkit.fluxcd.io
  - pods
  - statefulsets.apps
  watchesWithAddOn: {}
alloy-le-label:
  category: Upgrade readiness
  description: A query asks for le="1", which is stored as 1.0 and no longer matches
  reads: []
  severity: high
  watches:
  - configmaps
  - prometheusrules.monitoring.coreos.com
  watchesWithAddOn: {}
amazon-linux-2:
  category: Upgrade readiness
  description: EKS publishes no Amazon Linux 2 node image for Kubernetes 1.33 or later
  reads: []
  severity: high
  watches:
  - ec2nodeclasses.karpenter.k8s.aws
  watchesWithAddOn: {}
apparmor-annotation:
  category: Upgrade readiness
  description: An AppArmor profile is set only by the deprecated annotation
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
asg-heartbeat:
  category: Upgrade readiness
  description: An Auto Scaling group ends an instance before its drain is done
  reads: []
  severity: medium
  watches:
  - awsmachinepools.infrastructure.cluster.x-k8s.io
  - awsmanagedmachinepools.infrastructure.cluster.x-k8s.io
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
audit-latency:
  category: Upgrade readiness
  description: Audit events of slow requests lack their latency annotations
  reads: []
  severity: medium
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
beta-node-label:
  category: Upgrade readiness
  description: A selector relies on a deprecated beta label of nodes
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - csistoragecapacities.storage.k8s.io
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - runtimeclasses.node.k8s.io
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  watchesWithAddOn: {}
binary-secret-env:
  category: Upgrade readiness
  description: A container with a binary Secret value in its environment is never created
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Secret
    resource: secrets
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
bundle:
  category: Upgrade readiness
  description: Finds the objects that an upgrade of Kubernetes or its add-ons will break
  reads:
  - apiVersions:
    - argoproj.io/v1alpha1
    group: argoproj.io
    kind: Application
    resource: applications
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  - apiVersions:
    - kops.k8s.io/v1alpha2
    group: kops.k8s.io
    kind: Cluster
    resource: clusters
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  - apiVersions:
    - apiextensions.k8s.io/v1
    group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    resource: customresourcedefinitions
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - apps/v1
    group: apps
    kind: DaemonSet
    resource: daemonsets
    verbs:
    - get
  - apiVersions:
    - apps/v1
    group: apps
    kind: Deployment
    resource: deployments
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - helm.toolkit.fluxcd.io/v2
    group: helm.toolkit.fluxcd.io
    kind: HelmRelease
    resource: helmreleases
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - autoscaling/v1
    group: autoscaling
    kind: HorizontalPodAutoscaler
    resource: horizontalpodautoscalers
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - networking.k8s.io/v1
    group: networking.k8s.io
    kind: IngressClass
    resource: ingressclasses
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Namespace
    resource: namespaces
    verbs:
    - get
  - apiVersions:
    - networking.k8s.io/v1
    group: networking.k8s.io
    kind: NetworkPolicy
    resource: networkpolicies
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - k8s.elx.cloud/v1alpha2
    group: k8s.elx.cloud
    kind: NodeGroup
    resource: nodegroups
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - source.toolkit.fluxcd.io/v1
    - source.toolkit.fluxcd.io/v1beta2
    group: source.toolkit.fluxcd.io
    kind: OCIRepository
    resource: ocirepositories
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolumeClaim
    resource: persistentvolumeclaims
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolume
    resource: persistentvolumes
    verbs:
    - get
  - apiVersions:
    - policy/v1
    group: policy
    kind: PodDisruptionBudget
    resource: poddisruptionbudgets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceClaim
    resource: resourceclaims
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: RoleBinding
    resource: rolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: Role
    resource: roles
    verbs:
    - get
  - apiVersions:
    - node.k8s.io/v1
    group: node.k8s.io
    kind: RuntimeClass
    resource: runtimeclasses
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Secret
    resource: secrets
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: ServiceAccount
    resource: serviceaccounts
    verbs:
    - get
  - apiVersions:
    - networking.k8s.io/v1
    - networking.k8s.io/v1beta1
    group: networking.k8s.io
    kind: ServiceCIDR
    resource: servicecidrs
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Service
    resource: services
    verbs:
    - get
  - apiVersions:
    - apps/v1
    group: apps
    kind: StatefulSet
    resource: statefulsets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - admissionregistration.k8s.io/v1
    - admissionregistration.k8s.io/v1beta1
    group: admissionregistration.k8s.io
    kind: ValidatingAdmissionPolicy
    resource: validatingadmissionpolicies
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - snapshot.storage.k8s.io/v1
    group: snapshot.storage.k8s.io
    kind: VolumeSnapshotClass
    resource: volumesnapshotclasses
    verbs:
    - get
  - apiVersions:
    - snapshot.storage.k8s.io/v1
    group: snapshot.storage.k8s.io
    kind: VolumeSnapshot
    resource: volumesnapshots
    verbs:
    - get
  severity: high
  watches:
  - adminnetworkpolicies.policy.networking.k8s.io
  - apiservices.apiregistration.k8s.io
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - awsmachinepools.infrastructure.cluster.x-k8s.io
  - awsmanagedmachinepools.infrastructure.cluster.x-k8s.io
  - baselineadminnetworkpolicies.policy.networking.k8s.io
  - certificates.cert-manager.io
  - certificatesigningrequests.certificates.k8s.io
  - challenges.acme.cert-manager.io
  - cleanuppolicies.kyverno.io
  - clustercidrs.networking.k8s.io
  - clusterclasses.cluster.x-k8s.io
  - clustercleanuppolicies.kyverno.io
  - clusterissuers.cert-manager.io
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - compositepodgroups.scheduling.k8s.io
  - configmaps
  - controllerrevisions.apps
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deletingpolicies.policies.kyverno.io
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - ec2nodeclasses.karpenter.k8s.aws
  - endpoints
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - generatingpolicies.policies.kyverno.io
  - globalcontextentries.kyverno.io
  - globalnetworkpolicies.crd.projectcalico.org
  - globalnetworkpolicies.projectcalico.org
  - helmchartconfigs.helm.cattle.io
  - helmcharts.helm.cattle.io
  - helmreleases.helm.toolkit.fluxcd.io
  - horizontalpodautoscalers.autoscaling
  - imagevalidatingpolicies.policies.kyverno.io
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - instancegroups.kops.k8s.io
  - ipaddresses.networking.k8s.io
  - issuers.cert-manager.io
  - jobs.batch
  - karpentermachinepools.infrastructure.cluster.x-k8s.io
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - kustomizations.kustomize.toolkit.fluxcd.io
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - mutatingpolicies.policies.kyverno.io
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - namespaces
  - networkpolicies.crd.projectcalico.org
  - networkpolicies.networking.k8s.io
  - networkpolicies.projectcalico.org
  - nodepools.karpenter.sh
  - nodes
  - ocirepositories.source.toolkit.fluxcd.io
  - orders.acme.cert-manager.io
  - persistentvolumeclaims
  - persistentvolumes
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - podmonitors.monitoring.coreos.com
  - pods
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podsecuritypolicies.policy
  - podtemplates
  - policyexceptions.kyverno.io
  - policyexceptions.policies.kyverno.io
  - priorityclasses.scheduling.k8s.io
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - prometheusrules.monitoring.coreos.com
  - provisioners.karpenter.sh
  - replicasets.apps
  - replicationcontrollers
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - rolebindings.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  - runtimeclasses.node.k8s.io
  - scrapeconfigs.monitoring.coreos.com
  - serviceaccounts
  - servicecidrs.networking.k8s.io
  - servicemonitors.monitoring.coreos.com
  - services
  - stagedglobalnetworkpolicies.crd.projectcalico.org
  - stagedglobalnetworkpolicies.projectcalico.org
  - stagednetworkpolicies.crd.projectcalico.org
  - stagednetworkpolicies.projectcalico.org
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - storageversionmigrations.storagemigration.k8s.io
  - storageversions.internal.apiserver.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - validatingpolicies.policies.kyverno.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  - verticalpodautoscalers.autoscaling.k8s.io
  - vmscrapeconfigs.operator.victoriametrics.com
  - vmservicescrapes.operator.victoriametrics.com
  - volumeattachments.storage.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
  watchesWithAddOn:
    argo-cd:
    - applications.argoproj.io
    - applicationsets.argoproj.io
    - appprojects.argoproj.io
    aws-ebs-csi-driver:
    - nodepools.karpenter.sh
    - volumesnapshotclasses.snapshot.storage.k8s.io
    aws-load-balancer-controller:
    - loadbalancerconfigurations.gateway.k8s.aws
    - targetgroupconfigurations.gateway.k8s.aws
    aws-vpc-cni:
    - networkattachmentdefinitions.k8s.cni.cncf.io
    calico:
    - apiservers.operator.tigera.io
    - bgpconfigurations.crd.projectcalico.org
    - bgpconfigurations.projectcalico.org
    - bgpfilters.crd.projectcalico.org
    - bgppeers.crd.projectcalico.org
    - caliconodestatuses.crd.projectcalico.org
    - felixconfigurations.crd.projectcalico.org
    - felixconfigurations.projectcalico.org
    - gatewayapis.operator.tigera.io
    - globalnetworkpolicies.crd.projectcalico.org
    - globalnetworkpolicies.projectcalico.org
    - hostendpoints.crd.projectcalico.org
    - installations.operator.tigera.io
    - ippools.crd.projectcalico.org
    - ippools.projectcalico.org
    - kubecontrollersconfigurations.crd.projectcalico.org
    - networkpolicies.crd.projectcalico.org
    - networkpolicies.projectcalico.org
    - stagedglobalnetworkpolicies.crd.projectcalico.org
    - stagedglobalnetworkpolicies.projectcalico.org
    - stagedkubernetesnetworkpolicies.crd.projectcalico.org
    - stagednetworkpolicies.crd.projectcalico.org
    - stagednetworkpolicies.projectcalico.org
    - tiers.crd.projectcalico.org
    - virtualmachines.kubevirt.io
    cert-manager:
    - certificates.cert-manager.io
    - clusterissuers.cert-manager.io
    - issuers.cert-manager.io
    cilium:
    - ciliumbgppeerconfigs.cilium.io
    - ciliumbgppeeringpolicies.cilium.io
    - ciliumclusterwidenetworkpolicies.cilium.io
    - ciliumegressgatewaypolicies.cilium.io
    - ciliumloadbalancerippools.cilium.io
    - ciliumlocalredirectpolicies.cilium.io
    - ciliumnetworkpolicies.cilium.io
    - ciliumnodeconfigs.cilium.io
    - gateways.gateway.networking.k8s.io
    cloudnative-pg:
    - backups.postgresql.cnpg.io
    - clusterimagecatalogs.postgresql.cnpg.io
    - clusters.postgresql.cnpg.io
    - imagecatalogs.postgresql.cnpg.io
    - poolers.postgresql.cnpg.io
    - scheduledbackups.postgresql.cnpg.io
    cluster-api:
    - clusterclasses.cluster.x-k8s.io
    - clusterresourcesets.addons.cluster.x-k8s.io
    - clusters.cluster.x-k8s.io
    - extensionconfigs.runtime.cluster.x-k8s.io
    - ipaddressclaims.ipam.cluster.x-k8s.io
    - kubeadmconfigs.bootstrap.cluster.x-k8s.io
    - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
    - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
    - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
    - machinedeployments.cluster.x-k8s.io
    - machinehealthchecks.cluster.x-k8s.io
    - machinepools.cluster.x-k8s.io
    cluster-autoscaler:
    - provisioningrequests.autoscaling.x-k8s.io
    contour:
    - contourconfigurations.projectcontour.io
    - contourdeployments.projectcontour.io
    - extensionservices.projectcontour.io
    - gatewayclasses.gateway.networking.k8s.io
    - httpproxies.projectcontour.io
    - referencepolicies.gateway.networking.k8s.io
    crossplane:
    - compositions.apiextensions.crossplane.io
    - configurations.pkg.crossplane.io
    - controllerconfigs.pkg.crossplane.io
    - deploymentruntimeconfigs.pkg.crossplane.io
    - environmentconfigs.apiextensions.crossplane.io
    - functions.pkg.crossplane.io
    - imageconfigs.pkg.crossplane.io
    - providers.pkg.crossplane.io
    - storeconfigs.secrets.crossplane.io
    envoy-gateway:
    - authenticationfilters.gateway.envoyproxy.io
    - backends.gateway.envoyproxy.io
    - backendtlspolicies.gateway.networking.k8s.io
    - backendtrafficpolicies.gateway.envoyproxy.io
    - clienttrafficpolicies.gateway.envoyproxy.io
    - envoyextensionpolicies.gateway.envoyproxy.io
    - envoypatchpolicies.gateway.envoyproxy.io
    - envoyproxies.config.gateway.envoyproxy.io
    - envoyproxies.gateway.envoyproxy.io
    - gateways.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - helmreleases.helm.toolkit.fluxcd.io
    - httproutefilters.gateway.envoyproxy.io
    - httproutes.gateway.networking.k8s.io
    - ratelimitfilters.gateway.envoyproxy.io
    - securitypolicies.gateway.envoyproxy.io
    - tcproutes.gateway.networking.k8s.io
    - tlsroutes.gateway.networking.k8s.io
    - udproutes.gateway.networking.k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    external-dns:
    - dnsendpoints.externaldns.k8s.io
    external-secrets:
    - acraccesstokens.generators.external-secrets.io
    - applications.argoproj.io
    - clusterexternalsecrets.external-secrets.io
    - clustergenerators.generators.external-secrets.io
    - clusterpushsecrets.external-secrets.io
    - clustersecretstores.external-secrets.io
    - ecrauthorizationtokens.generators.external-secrets.io
    - externalsecrets.external-secrets.io
    - githubaccesstokens.generators.external-secrets.io
    - pushsecrets.external-secrets.io
    - secretstores.external-secrets.io
    - stssessiontokens.generators.external-secrets.io
    - vaultdynamicsecrets.generators.external-secrets.io
    external-snapshotter:
    - volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - volumegroupsnapshots.groupsnapshot.storage.k8s.io
    flux:
    - alerts.notification.toolkit.fluxcd.io
    - buckets.source.toolkit.fluxcd.io
    - ciliumegressgatewaypolicies.cilium.io
    - clusterissuers.cert-manager.io
    - gitrepositories.source.toolkit.fluxcd.io
    - helmcharts.source.toolkit.fluxcd.io
    - helmreleases.helm.toolkit.fluxcd.io
    - helmrepositories.source.toolkit.fluxcd.io
    - imagepolicies.image.toolkit.fluxcd.io
    - imagerepositories.image.toolkit.fluxcd.io
    - imageupdateautomations.image.toolkit.fluxcd.io
    - kustomizations.kustomize.toolkit.fluxcd.io
    - ocirepositories.source.toolkit.fluxcd.io
    - providers.notification.toolkit.fluxcd.io
    - receivers.notification.toolkit.fluxcd.io
    gatekeeper:
    - assign.mutations.gatekeeper.sh
    - assignimage.mutations.gatekeeper.sh
    - assignmetadata.mutations.gatekeeper.sh
    - configs.config.gatekeeper.sh
    - constrainttemplates.templates.gatekeeper.sh
    - modifyset.mutations.gatekeeper.sh
    - providers.externaldata.gatekeeper.sh
    gateway-api:
    - backendlbpolicies.gateway.networking.k8s.io
    - backendtlspolicies.gateway.networking.k8s.io
    - gatewayclasses.gateway.networking.k8s.io
    - gateways.gateway.networking.k8s.io
    - grpcroutes.gateway.networking.k8s.io
    - httproutes.gateway.networking.k8s.io
    - referencegrants.gateway.networking.k8s.io
    - tcproutes.gateway.networking.k8s.io
    - tlsroutes.gateway.networking.k8s.io
    - udproutes.gateway.networking.k8s.io
    - xbackendtrafficpolicies.gateway.networking.x-k8s.io
    - xlistenersets.gateway.networking.x-k8s.io
    ingress-nginx:
    - applications.argoproj.io
    istio:
    - applications.argoproj.io
    - authorizationpolicies.security.istio.io
    - destinationrules.networking.istio.io
    - envoyfilters.networking.istio.io
    - gateways.gateway.networking.k8s.io
    - gateways.networking.istio.io
    - helmreleases.helm.toolkit.fluxcd.io
    - inferencepools.inference.networking.k8s.io
    - inferencepools.inference.networking.x-k8s.io
    - istiooperators.install.istio.io
    - peerauthentications.security.istio.io
    - proxyconfigs.networking.istio.io
    - requestauthentications.security.istio.io
    - serviceentries.networking.istio.io
    - sidecars.networking.istio.io
    - telemetries.telemetry.istio.io
    - tlsroutes.gateway.networking.k8s.io
    - virtualservices.networking.istio.io
    - wasmplugins.extensions.istio.io
    - workloadentries.networking.istio.io
    - workloadgroups.networking.istio.io
    - xlistenersets.gateway.networking.x-k8s.io
    karpenter:
    - applications.argoproj.io
    - awsnodetemplates.karpenter.k8s.aws
    - ec2nodeclasses.karpenter.k8s.aws
    - helmreleases.helm.toolkit.fluxcd.io
    - nodepools.karpenter.sh
    - provisioners.karpenter.sh
    keda:
    - cloudeventsources.eventing.keda.sh
    - clustercloudeventsources.eventing.keda.sh
    - clustertriggerauthentications.keda.sh
    - scaledjobs.keda.sh
    - scaledobjects.keda.sh
    - triggerauthentications.keda.sh
    knative:
    - domainmappings.serving.knative.dev
    - knativeservings.operator.knative.dev
    kubevirt:
    - kubevirts.kubevirt.io
    - virtualmachineclusterinstancetypes.instancetype.kubevirt.io
    - virtualmachineclusterpreferences.instancetype.kubevirt.io
    - virtualmachineexports.export.kubevirt.io
    - virtualmachineinstancetypes.instancetype.kubevirt.io
    - virtualmachinepreferences.instancetype.kubevirt.io
    - virtualmachines.kubevirt.io
    kyverno:
    - applications.argoproj.io
    - cleanuppolicies.kyverno.io
    - clustercleanuppolicies.kyverno.io
    - clusterpolicies.kyverno.io
    - globalcontextentries.kyverno.io
    - mutatingpolicies.policies.kyverno.io
    - namespaceddeletingpolicies.policies.kyverno.io
    - namespacedgeneratingpolicies.policies.kyverno.io
    - namespacedimagevalidatingpolicies.policies.kyverno.io
    - namespacedmutatingpolicies.policies.kyverno.io
    - namespacedvalidatingpolicies.policies.kyverno.io
    - policies.kyverno.io
    - policyexceptions.kyverno.io
    longhorn:
    - backingimages.longhorn.io
    - backupbackingimages.longhorn.io
    - backups.longhorn.io
    - backuptargets.longhorn.io
    - recurringjobs.longhorn.io
    - settings.longhorn.io
    - volumesnapshotclasses.snapshot.storage.k8s.io
    metallb:
    - addresspools.metallb.io
    - bgppeers.metallb.io
    - ipaddresspools.metallb.io
    opentelemetry-operator:
    - instrumentations.opentelemetry.io
    - opampbridges.opentelemetry.io
    - opentelemetrycollectors.opentelemetry.io
    - targetallocators.opentelemetry.io
    prometheus-operator:
    - alertmanagerconfigs.monitoring.coreos.com
    - alertmanagers.monitoring.coreos.com
    - helmreleases.helm.toolkit.fluxcd.io
    - podmonitors.monitoring.coreos.com
    - probes.monitoring.coreos.com
    - prometheusagents.monitoring.coreos.com
    - prometheuses.monitoring.coreos.com
    - prometheusrules.monitoring.coreos.com
    - scrapeconfigs.monitoring.coreos.com
    - servicemonitors.monitoring.coreos.com
    - thanosrulers.monitoring.coreos.com
    rook:
    - cephblockpools.ceph.rook.io
    - cephbuckettopics.ceph.rook.io
    - cephclusters.ceph.rook.io
    - cephcosidrivers.ceph.rook.io
    - cephfilesystems.ceph.rook.io
    - cephnfses.ceph.rook.io
    - cephobjectstores.ceph.rook.io
    - cephobjectstoreusers.ceph.rook.io
    - cephobjectzones.ceph.rook.io
    - objectbucketclaims.objectbucket.io
    strimzi:
    - kafkabridges.kafka.strimzi.io
    - kafkaconnectors.kafka.strimzi.io
    - kafkaconnects.kafka.strimzi.io
    - kafkamirrormaker2s.kafka.strimzi.io
    - kafkamirrormakers.kafka.strimzi.io
    - kafkanodepools.kafka.strimzi.io
    - kafkarebalances.kafka.strimzi.io
    - kafkas.kafka.strimzi.io
    - kafkatopics.kafka.strimzi.io
    - kafkausers.kafka.strimzi.io
    - podmonitors.monitoring.coreos.com
    traefik:
    - helmreleases.helm.toolkit.fluxcd.io
    - ingressroutes.traefik.containo.us
    - ingressroutes.traefik.io
    - ingressroutetcps.traefik.containo.us
    - ingressroutetcps.traefik.io
    - ingressrouteudps.traefik.containo.us
    - ingressrouteudps.traefik.io
    - middlewares.traefik.containo.us
    - middlewares.traefik.io
    - middlewaretcps.traefik.containo.us
    - middlewaretcps.traefik.io
    - serverstransports.traefik.containo.us
    - serverstransports.traefik.io
    - serverstransporttcps.traefik.io
    - tlsoptions.traefik.containo.us
    - tlsoptions.traefik.io
    - tlsstores.traefik.containo.us
    - traefikservices.traefik.containo.us
    - traefikservices.traefik.io
    velero:
    - backupstoragelocations.velero.io
    - downloadrequests.velero.io
    - schedules.velero.io
    vpa:
    - verticalpodautoscalers.autoscaling.k8s.io
calico-anp-references:
  category: Upgrade readiness
  description: A role, guard or policy names what Calico replaces with ClusterNetworkPolicy
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - globalnetworkpolicies.crd.projectcalico.org
  - globalnetworkpolicies.projectcalico.org
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - networkpolicies.crd.projectcalico.org
  - networkpolicies.projectcalico.org
  - stagedglobalnetworkpolicies.crd.projectcalico.org
  - stagedglobalnetworkpolicies.projectcalico.org
  - stagednetworkpolicies.crd.projectcalico.org
  - stagednetworkpolicies.projectcalico.org
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  watchesWithAddOn: {}
calico-anp-unenforced:
  category: Upgrade readiness
  description: Calico stops enforcing AdminNetworkPolicy and BaselineAdminNetworkPolicy
  reads: []
  severity: high
  watches:
  - adminnetworkpolicies.policy.networking.k8s.io
  - baselineadminnetworkpolicies.policy.networking.k8s.io
  watchesWithAddOn: {}
cert-manager-acme-metric-label:
  category: Upgrade readiness
  description: A query uses the label path, which cert-manager's ACME metrics no longer have
  reads: []
  severity: high
  watches:
  - configmaps
  - prometheusrules.monitoring.coreos.com
  watchesWithAddOn: {}
cert-manager-acme-rbac:
  category: Upgrade readiness
  description: The edit and admin roles can no longer write ACME Orders or create Challenges
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: RoleBinding
    resource: rolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: Role
    resource: roles
    verbs:
    - get
  severity: medium
  watches:
  - challenges.acme.cert-manager.io
  - orders.acme.cert-manager.io
  watchesWithAddOn: {}
cert-manager-helm-values:
  category: Upgrade readiness
  description: cert-manager's chart refuses a value that the release sets, so the upgrade fails
  reads: []
  severity: high
  watches:
  - applications.argoproj.io
  - applicationsets.argoproj.io
  - helmreleases.helm.toolkit.fluxcd.io
  watchesWithAddOn: {}
cert-manager-http01-exact-path:
  category: Upgrade readiness
  description: ingress-nginx refuses the Ingress that cert-manager makes for an HTTP-01 challenge
  reads:
  - apiVersions:
    - networking.k8s.io/v1
    group: networking.k8s.io
    kind: IngressClass
    resource: ingressclasses
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - clusterissuers.cert-manager.io
  - issuers.cert-manager.io
  watchesWithAddOn: {}
cert-manager-key-rotation:
  category: Upgrade readiness
  description: A Certificate that kept its private key gets a new one at every renewal
  reads: []
  severity: medium
  watches:
  - certificates.cert-manager.io
  watchesWithAddOn: {}
cert-manager-metrics-port:
  category: Upgrade readiness
  description: A scraper selects cert-manager's metrics port by its old name, and finds no target
  reads: []
  severity: high
  watches:
  - configmaps
  - scrapeconfigs.monitoring.coreos.com
  - servicemonitors.monitoring.coreos.com
  - vmscrapeconfigs.operator.victoriametrics.com
  - vmservicescrapes.operator.victoriametrics.com
  watchesWithAddOn: {}
cert-manager-revision-history:
  category: Upgrade readiness
  description: A Certificate's older CertificateRequests are deleted
  reads: []
  severity: info
  watches:
  - certificates.cert-manager.io
  watchesWithAddOn: {}
cert-manager-tokenrequest:
  category: Upgrade readiness
  description: An issuer logs in as cert-manager's own ServiceAccount, which the chart stops allowing
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: RoleBinding
    resource: rolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: Role
    resource: roles
    verbs:
    - get
  severity: high
  watches:
  - clusterissuers.cert-manager.io
  - issuers.cert-manager.io
  watchesWithAddOn: {}
cert-manager-vault-dotdot:
  category: Upgrade readiness
  description: cert-manager refuses a Vault issuer whose path has a .. segment
  reads: []
  severity: high
  watches:
  - clusterissuers.cert-manager.io
  - issuers.cert-manager.io
  watchesWithAddOn: {}
cgroup-v1:
  category: Upgrade readiness
  description: The kubelet refuses to start on a cgroup v1 host
  reads: []
  severity: medium
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - ec2nodeclasses.karpenter.k8s.aws
  - instancegroups.kops.k8s.io
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - nodes
  watchesWithAddOn: {}
component-config-version:
  category: Upgrade readiness
  description: A component no longer reads the version of its configuration file
  reads: []
  severity: high
  watches:
  - configmaps
  watchesWithAddOn: {}
constrained-impersonation:
  category: Upgrade readiness
  description: A constrained impersonation grant does nothing, or constrains nothing
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  watchesWithAddOn: {}
container-runtime-too-old:
  category: Upgrade readiness
  description: The upgraded kubelet cannot use the node's container runtime
  reads: []
  severity: high
  watches:
  - nodes
  watchesWithAddOn: {}
containerd-config:
  category: Upgrade readiness
  description: containerd 2 no longer has a runtime or a setting that config.toml names
  reads: []
  severity: high
  watches: []
  watchesWithAddOn: {}
coredns-corefile:
  category: Upgrade readiness
  description: CoreDNS refuses the Corefile, or answers differently with it
  reads: []
  severity: high
  watches:
  - configmaps
  watchesWithAddOn: {}
cronjob-timezone-in-schedule:
  category: Upgrade readiness
  description: A CronJob with TZ in its schedule can no longer be created
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  watchesWithAddOn: {}
csi-republish:
  category: Upgrade readiness
  description: One failed republish leaves a CSI volume's content stale for good
  reads: []
  severity: medium
  watches:
  - csidrivers.storage.k8s.io
  watchesWithAddOn: {}
docker-socket-mount:
  category: Upgrade readiness
  description: A Pod mounts Docker's socket or files, and nodes no longer run Docker
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
dra-allocate-all:
  category: Upgrade readiness
  description: The scheduler panics on a claim for all devices of a partitioned pool
  reads:
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  watchesWithAddOn: {}
dra-mixed-claims:
  category: Upgrade readiness
  description: A Pod with a shared claim and a claim of its own stays Pending
  reads:
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceClaim
    resource: resourceclaims
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
dra-shared-counters:
  category: Upgrade readiness
  description: The scheduler hands out device partitions that exclude each other
  reads: []
  severity: high
  watches:
  - resourceslices.resource.k8s.io
  watchesWithAddOn: {}
dra-status-rbac:
  category: Upgrade readiness
  description: Writing a ResourceClaim's status needs permissions that the role does not grant
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  watchesWithAddOn: {}
ebs-block-express:
  category: Upgrade readiness
  description: The EBS driver ignores blockExpress, and no longer caps io2 volumes at 64,000 IOPS
  reads:
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - persistentvolumeclaims
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  watchesWithAddOn: {}
ebs-xfs-old-kernel:
  category: Upgrade readiness
  description: A new XFS volume of the EBS driver does not mount on a kernel before 5.19
  reads:
  - apiVersions:
    - apps/v1
    group: apps
    kind: DaemonSet
    resource: daemonsets
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - deployments.apps
  - persistentvolumes
  - storageclasses.storage.k8s.io
  watchesWithAddOn: {}
endpoints-api:
  category: Upgrade readiness
  description: Endpoints are written by hand, through a deprecated API
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Service
    resource: services
    verbs:
    - get
  severity: info
  watches:
  - endpoints
  watchesWithAddOn: {}
env-dollar-multibyte:
  category: Upgrade readiness
  description: A container with $ before a non-ASCII character is never created
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
exec-needs-create-verb:
  category: Upgrade readiness
  description: exec, attach and port-forward over WebSocket now need the create verb
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  watchesWithAddOn: {}
field-not-available:
  category: Upgrade readiness
  description: The target drops or refuses a field, or does not serve the API version yet
  reads: []
  severity: medium
  watches:
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - compositepodgroups.scheduling.k8s.io
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - daemonsets.apps
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - horizontalpodautoscalers.autoscaling
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - ipaddresses.networking.k8s.io
  - jobs.batch
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - networkpolicies.networking.k8s.io
  - persistentvolumeclaims
  - persistentvolumes
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - pods
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podtemplates
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - replicasets.apps
  - replicationcontrollers
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - runtimeclasses.node.k8s.io
  - servicecidrs.networking.k8s.io
  - services
  - statefulsets.apps
  - storageversionmigrations.storagemigration.k8s.io
  - storageversions.internal.apiserver.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
  watchesWithAddOn: {}
git-repo-volume:
  category: Upgrade readiness
  description: A gitRepo volume no longer mounts, so the Pod never starts
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
hpa-target-api-version:
  category: Upgrade readiness
  description: A HorizontalPodAutoscaler is refused if its target's apiVersion names no group
  reads: []
  severity: high
  watches:
  - horizontalpodautoscalers.autoscaling
  watchesWithAddOn: {}
image-volume:
  category: Upgrade readiness
  description: The node's container runtime cannot mount an image volume
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
in-tree-cloud-provider:
  category: Upgrade readiness
  description: A component exits when told to use a built-in cloud provider
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - ec2nodeclasses.karpenter.k8s.aws
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
in-tree-volume-needs-csi:
  category: Upgrade readiness
  description: A built-in cloud volume now needs a CSI driver, and hangs without it
  reads:
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  watchesWithAddOn: {}
in-tree-volume-removed:
  category: Upgrade readiness
  description: A volume uses a plugin that Kubernetes no longer has, so it never mounts
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  watchesWithAddOn: {}
ingress-class-annotation:
  category: Upgrade readiness
  description: An Ingress names its class by the deprecated annotation
  reads: []
  severity: info
  watches:
  - ingresses.networking.k8s.io
  watchesWithAddOn: {}
ingress-nginx-annotation-risk:
  category: Upgrade readiness
  description: ingress-nginx drops an Ingress with a snippet, unless its risk level is Critical
  reads:
  - apiVersions:
    - argoproj.io/v1alpha1
    group: argoproj.io
    kind: Application
    resource: applications
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - helm.toolkit.fluxcd.io/v2
    group: helm.toolkit.fluxcd.io
    kind: HelmRelease
    resource: helmreleases
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - ingresses.networking.k8s.io
  watchesWithAddOn: {}
ingress-nginx-retired:
  category: Upgrade readiness
  description: The Ingress depends on ingress-nginx, which gets no more security fixes
  reads:
  - apiVersions:
    - networking.k8s.io/v1
    group: networking.k8s.io
    kind: IngressClass
    resource: ingressclasses
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - clusterissuers.cert-manager.io
  - ingresses.networking.k8s.io
  - issuers.cert-manager.io
  watchesWithAddOn: {}
ipv6-64-service-cidr:
  category: Upgrade readiness
  description: Half of the ClusterIPs from an IPv6 /64 lie outside it
  reads:
  - apiVersions:
    - networking.k8s.io/v1
    - networking.k8s.io/v1beta1
    group: networking.k8s.io
    kind: ServiceCIDR
    resource: servicecidrs
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - servicecidrs.networking.k8s.io
  - services
  - statefulsets.apps
  watchesWithAddOn: {}
karpenter-startup-taints:
  category: Upgrade readiness
  description: Karpenter does not know that a new node's taint is temporary
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - karpentermachinepools.infrastructure.cluster.x-k8s.io
  - nodepools.karpenter.sh
  - provisioners.karpenter.sh
  watchesWithAddOn: {}
kops-api-group:
  category: Upgrade readiness
  description: A kops manifest uses an API version that kops has renamed or removed
  reads: []
  severity: high
  watches:
  - clusters.kops.k8s.io
  - instancegroups.kops.k8s.io
  watchesWithAddOn: {}
kops-pod-priority:
  category: Upgrade readiness
  description: A Kubernetes 1.9 kubelet refuses kops's static Pods without the PodPriority gate
  reads:
  - apiVersions:
    - kops.k8s.io/v1alpha2
    group: kops.k8s.io
    kind: Cluster
    resource: clusters
    verbs:
    - get
  severity: high
  watches:
  - clusters.kops.k8s.io
  - instancegroups.kops.k8s.io
  watchesWithAddOn: {}
kube-dns-retired:
  category: Upgrade readiness
  description: The cluster's DNS is kube-dns, which upstream has retired
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
kube-proxy-mode:
  category: Upgrade readiness
  description: kube-proxy's mode is removed, deprecated, or left to a default that will change
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
kubeadm-etcd-learner:
  category: Upgrade readiness
  description: Joining a control-plane node fails when kubeadm talks to the etcd learner
  reads: []
  severity: medium
  watches:
  - configmaps
  watchesWithAddOn: {}
kubeadm-flex-volume:
  category: Upgrade readiness
  description: kubeadm no longer gives the controller manager its FlexVolume drivers
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
kubeadm-init-load-balancer:
  category: Upgrade readiness
  description: kubeadm init times out behind a load balancer that comes up late
  reads: []
  severity: medium
  watches:
  - configmaps
  watchesWithAddOn: {}
kubeadm-kubelet-client-rbac:
  category: Upgrade readiness
  description: kubectl logs and exec are forbidden once kubeadm renews a certificate
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  severity: medium
  watches:
  - configmaps
  watchesWithAddOn: {}
kubelet-config-setting:
  category: Upgrade readiness
  description: A kubelet setting is refused, or changes its meaning
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - ec2nodeclasses.karpenter.k8s.aws
  - instancegroups.kops.k8s.io
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  watchesWithAddOn: {}
kubelet-version-skew:
  category: Upgrade readiness
  description: A kubelet or kube-proxy is outside the versions that the control plane supports
  reads: []
  severity: medium
  watches:
  - daemonsets.apps
  - nodes
  - pods
  watchesWithAddOn: {}
kyverno-api-versions:
  category: Upgrade readiness
  description: Kyverno deprecates, or no longer serves, the object's apiVersion
  reads: []
  severity: high
  watches:
  - cleanuppolicies.kyverno.io
  - clustercleanuppolicies.kyverno.io
  - deletingpolicies.policies.kyverno.io
  - generatingpolicies.policies.kyverno.io
  - globalcontextentries.kyverno.io
  - imagevalidatingpolicies.policies.kyverno.io
  - mutatingpolicies.policies.kyverno.io
  - policyexceptions.kyverno.io
  - policyexceptions.policies.kyverno.io
  - validatingpolicies.policies.kyverno.io
  watchesWithAddOn: {}
legacy-annotation-or-field:
  category: Upgrade readiness
  description: An old annotation or field is ignored or deprecated
  reads: []
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumeclaims
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - serviceaccounts
  - services
  - statefulsets.apps
  watchesWithAddOn: {}
legacy-image-registry:
  category: Upgrade readiness
  description: An image comes from k8s.gcr.io, which is frozen and redirected
  reads: []
  severity: info
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
legacy-service-account-token:
  category: Upgrade readiness
  description: Generated ServiceAccount token Secrets are no longer made, and unused ones expire
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ServiceAccount
    resource: serviceaccounts
    verbs:
    - get
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - secrets
  - statefulsets.apps
  watchesWithAddOn: {}
master-node-role:
  category: Upgrade readiness
  description: Control-plane nodes no longer have the master label and taint
  reads: []
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
new-api-warning:
  category: Upgrade readiness
  description: The API server starts to warn about a mistake that it took in silence
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - services
  - statefulsets.apps
  watchesWithAddOn: {}
nft-1-1-3:
  category: Upgrade readiness
  description: kube-proxy in nftables mode stops syncing beside nft 1.1.3 or newer
  reads: []
  severity: medium
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
node-affinity-label-value:
  category: Upgrade readiness
  description: Required node affinity is refused if it names a value that no label can have
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
node-custom-labels:
  category: Upgrade readiness
  description: Labels and taints that were set by hand are lost when Cluster API replaces the node
  reads:
  - apiVersions:
    - k8s.elx.cloud/v1alpha2
    group: k8s.elx.cloud
    kind: NodeGroup
    resource: nodegroups
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - nodes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
nodelocaldns-removed:
  category: Upgrade readiness
  description: The object depends on the address of a node-local DNS cache that is going away
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Namespace
    resource: namespaces
    verbs:
    - get
  - apiVersions:
    - networking.k8s.io/v1
    group: networking.k8s.io
    kind: NetworkPolicy
    resource: networkpolicies
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - networkpolicies.networking.k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
nodes-proxy:
  category: Upgrade readiness
  description: nodes/proxy grants far more than reading from the kubelet
  reads: []
  severity: info
  watches:
  - clusterroles.rbac.authorization.k8s.io
  watchesWithAddOn: {}
occm-node-affinity:
  category: Upgrade readiness
  description: A patch of the OpenStack cloud controller expects a nodeSelector that is gone
  reads: []
  severity: medium
  watches:
  - daemonsets.apps
  - kustomizations.kustomize.toolkit.fluxcd.io
  watchesWithAddOn: {}
pdb-blocks-drain:
  category: Upgrade readiness
  description: A disruption budget refuses every eviction, so a node drain never ends
  reads:
  - apiVersions:
    - apps/v1
    group: apps
    kind: Deployment
    resource: deployments
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - autoscaling/v1
    group: autoscaling
    kind: HorizontalPodAutoscaler
    resource: horizontalpodautoscalers
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - policy/v1
    group: policy
    kind: PodDisruptionBudget
    resource: poddisruptionbudgets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - apps/v1
    group: apps
    kind: StatefulSet
    resource: statefulsets
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - poddisruptionbudgets.policy
  watchesWithAddOn: {}
pod-security-policy-leftovers:
  category: Upgrade readiness
  description: An API server flag or an RBAC rule still names PodSecurityPolicy
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - roles.rbac.authorization.k8s.io
  - statefulsets.apps
  watchesWithAddOn: {}
probe-host-field:
  category: Upgrade readiness
  description: Pod Security refuses a Pod whose probe or hook names a host
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Namespace
    resource: namespaces
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
proc-mount-unmasked:
  category: Upgrade readiness
  description: 'A container with procMount: Unmasked is refused unless its Pod has a user namespace'
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
removed-api-version:
  category: Upgrade readiness
  description: The API server no longer serves the object's apiVersion
  reads: []
  severity: high
  watches:
  - apiservices.apiregistration.k8s.io
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - controllerrevisions.apps
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - horizontalpodautoscalers.autoscaling
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - ipaddresses.networking.k8s.io
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - networkpolicies.networking.k8s.io
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podsecuritypolicies.policy
  - priorityclasses.scheduling.k8s.io
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - replicasets.apps
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - rolebindings.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  - runtimeclasses.node.k8s.io
  - servicecidrs.networking.k8s.io
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - storageversionmigrations.storagemigration.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  - volumeattachments.storage.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
  watchesWithAddOn: {}
removed-component-flag:
  category: Upgrade readiness
  description: A component exits on a flag that it no longer has
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - ec2nodeclasses.karpenter.k8s.aws
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
removed-feature-gate:
  category: Upgrade readiness
  description: A component exits on a feature gate that is removed, or locked to another value
  reads: []
  severity: high
  watches:
  - clusterclasses.cluster.x-k8s.io
  - clusters.cluster.x-k8s.io
  - clusters.kops.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - ec2nodeclasses.karpenter.k8s.aws
  - instancegroups.kops.k8s.io
  - jobs.batch
  - kubeadmconfigs.bootstrap.cluster.x-k8s.io
  - kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  - kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
  - kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
removed-metric:
  category: Upgrade readiness
  description: An alert or dashboard queries a metric that Kubernetes no longer exposes
  reads: []
  severity: high
  watches:
  - configmaps
  - podmonitors.monitoring.coreos.com
  - prometheusrules.monitoring.coreos.com
  - servicemonitors.monitoring.coreos.com
  watchesWithAddOn: {}
resize-policy-restart:
  category: Upgrade readiness
  description: A resize policy is refused if it would restart a container that never restarts
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
seccomp-annotation:
  category: Upgrade readiness
  description: A seccomp annotation is ignored, so the profile is silently not applied
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
selinux-mount:
  category: Upgrade readiness
  description: Pods with different SELinux labels can no longer share a volume
  reads:
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolumeClaim
    resource: persistentvolumeclaims
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolume
    resource: persistentvolumes
    verbs:
    - get
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
service-external-ips:
  category: Upgrade readiness
  description: A Service's externalIPs are deprecated, and kube-proxy will stop routing them
  reads: []
  severity: info
  watches:
  - services
  watchesWithAddOn: {}
service-name-digit:
  category: Upgrade readiness
  description: A Service whose name begins with a digit cannot be created before 1.36
  reads: []
  severity: high
  watches:
  - ingresses.networking.k8s.io
  - services
  watchesWithAddOn: {}
service-topology-routing:
  category: Upgrade readiness
  description: A Service asks for nearby endpoints in a removed or deprecated way
  reads: []
  severity: medium
  watches:
  - services
  watchesWithAddOn: {}
sidecar-startup-probe:
  category: Upgrade readiness
  description: Crashed containers are never restarted after a kubelet restart
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
snapshot-topology:
  category: Upgrade readiness
  description: A Cinder snapshot may be restored into another zone, which Cinder can refuse
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolumeClaim
    resource: persistentvolumeclaims
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolume
    resource: persistentvolumes
    verbs:
    - get
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - snapshot.storage.k8s.io/v1
    group: snapshot.storage.k8s.io
    kind: VolumeSnapshotClass
    resource: volumesnapshotclasses
    verbs:
    - get
  - apiVersions:
    - snapshot.storage.k8s.io/v1
    group: snapshot.storage.k8s.io
    kind: VolumeSnapshot
    resource: volumesnapshots
    verbs:
    - get
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumeclaims
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
static-pod-api-reference:
  category: Upgrade readiness
  description: The kubelet refuses a static Pod that refers to API objects
  reads: []
  severity: high
  watches:
  - pods
  watchesWithAddOn: {}
strict-ip-cidr:
  category: Upgrade readiness
  description: The API server refuses IP addresses and CIDRs that can be read in two ways
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - endpoints
  - endpointslices.discovery.k8s.io
  - ingresses.networking.k8s.io
  - jobs.batch
  - networkpolicies.networking.k8s.io
  - nodes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - services
  - statefulsets.apps
  watchesWithAddOn: {}
sts-incomplete-template:
  category: Upgrade readiness
  description: A StatefulSet is refused if its templates lack what a Pod or a claim needs
  reads: []
  severity: medium
  watches:
  - statefulsets.apps
  watchesWithAddOn: {}
sts-max-unavailable:
  category: Upgrade readiness
  description: A StatefulSet's maxUnavailable is ignored, so its Pods roll one at a time
  reads: []
  severity: medium
  watches:
  - statefulsets.apps
  watchesWithAddOn: {}
sts-max-unavailable-zero:
  category: Upgrade readiness
  description: 'A StatefulSet with maxUnavailable: 0 is refused once the field counts'
  reads: []
  severity: high
  watches:
  - statefulsets.apps
  watchesWithAddOn: {}
sts-parallel-stuck:
  category: Upgrade readiness
  description: A corrected template never replaces the crash-looping Pods of a Parallel StatefulSet
  reads: []
  severity: medium
  watches:
  - statefulsets.apps
  watchesWithAddOn: {}
sts-service-name:
  category: Upgrade readiness
  description: A StatefulSet is refused if its serviceName is no DNS label
  reads: []
  severity: high
  watches:
  - statefulsets.apps
  watchesWithAddOn: {}
suspended-job-directives:
  category: Upgrade readiness
  description: A new suspended Job cannot be told where to run
  reads: []
  severity: medium
  watches:
  - jobs.batch
  watchesWithAddOn: {}
user-namespaces:
  category: Upgrade readiness
  description: 'A Pod with hostUsers: false is refused, or cannot start on its node'
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - node.k8s.io/v1
    group: node.k8s.io
    kind: RuntimeClass
    resource: runtimeclasses
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
vap-open-schema:
  category: Upgrade readiness
  description: A ValidatingAdmissionPolicy on an open schema crashes the controller manager
  reads:
  - apiVersions:
    - apiextensions.k8s.io/v1
    group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    resource: customresourcedefinitions
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - admissionregistration.k8s.io/v1
    - admissionregistration.k8s.io/v1beta1
    group: admissionregistration.k8s.io
    kind: ValidatingAdmissionPolicy
    resource: validatingadmissionpolicies
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - customresourcedefinitions.apiextensions.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  watchesWithAddOn: {}
vpa-auto-mode:
  category: Upgrade readiness
  description: The Vertical Pod Autoscaler's update mode Auto is deprecated
  reads: []
  severity: info
  watches:
  - verticalpodautoscalers.autoscaling.k8s.io
  watchesWithAddOn: {}
webhook-on-review-resource:
  category: Upgrade readiness
  description: Admission webhooks are no longer called for token and access reviews
  reads: []
  severity: high
  watches:
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  watchesWithAddOn: {}
windows-l2bridge:
  category: Upgrade readiness
  description: Windows nodes send traffic to the old node of a reused Pod IP
  reads: []
  severity: medium
  watches:
  - nodes
  watchesWithAddOn: {}
workload-ref:
  category: Upgrade readiness
  description: A Pod's workloadRef is gone, so its gang is scheduled one Pod at a time
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  watchesWithAddOn: {}
zfs-kubelet:
  category: Upgrade readiness
  description: The kubelet does not start if its root directory is on ZFS
  reads: []
  severity: medium
  watches:
  - nodes
  watchesWithAddOn: {}

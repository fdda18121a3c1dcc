# All that `daymark scan --cluster --no-secrets` reads.
# Written by `daymark cluster-role`; do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: daymark-scan
  annotations:
    # The role lists kinds that are going away, in order to find their objects.
    daymark/ignore: calico-anp-references,pod-security-policy-leftovers
rules:
  - apiGroups: [""]
    verbs: [list]
    resources:
      - configmaps
      - endpoints
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - podtemplates
      - replicationcontrollers
      - serviceaccounts
      - services
  - apiGroups: ["acme.cert-manager.io"]
    verbs: [list]
    resources:
      - challenges
      - orders
  - apiGroups: ["addons.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - clusterresourcesetbindings
      - clusterresourcesets
  - apiGroups: ["admissionregistration.k8s.io"]
    verbs: [list]
    resources:
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
      - mutatingwebhookconfigurations
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
      - validatingwebhookconfigurations
  - apiGroups: ["apiextensions.crossplane.io"]
    verbs: [list]
    resources:
      - compositionrevisions
      - compositions
      - environmentconfigs
  - apiGroups: ["apiextensions.k8s.io"]
    verbs: [list]
    resources:
      - customresourcedefinitions
  - apiGroups: ["apiregistration.k8s.io"]
    verbs: [list]
    resources:
      - apiservices
  - apiGroups: ["apps"]
    verbs: [list]
    resources:
      - controllerrevisions
      - daemonsets
      - deployments
      - replicasets
      - statefulsets
  - apiGroups: ["argoproj.io"]
    verbs: [list]
    resources:
      - applications
      - applicationsets
      - appprojects
  - apiGroups: ["autoscaling"]
    verbs: [list]
    resources:
      - horizontalpodautoscalers
  - apiGroups: ["autoscaling.k8s.io"]
    verbs: [list]
    resources:
      - verticalpodautoscalercheckpoints
      - verticalpodautoscalers
  - apiGroups: ["autoscaling.x-k8s.io"]
    verbs: [list]
    resources:
      - provisioningrequests
  - apiGroups: ["batch"]
    verbs: [list]
    resources:
      - cronjobs
      - jobs
  - apiGroups: ["bootstrap.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - kubeadmconfigs
      - kubeadmconfigtemplates
  - apiGroups: ["ceph.rook.io"]
    verbs: [list]
    resources:
      - cephblockpools
      - cephbuckettopics
      - cephclusters
      - cephcosidrivers
      - cephfilesystems
      - cephnfses
      - cephobjectstores
      - cephobjectstoreusers
      - cephobjectzones
  - apiGroups: ["cert-manager.io"]
    verbs: [list]
    resources:
      - certificates
      - clusterissuers
      - issuers
  - apiGroups: ["certificates.k8s.io"]
    verbs: [list]
    resources:
      - certificatesigningrequests
      - clustertrustbundles
      - podcertificaterequests
  - apiGroups: ["cilium.io"]
    verbs: [list]
    resources:
      - ciliumbgppeerconfigs
      - ciliumbgppeeringpolicies
      - ciliumclusterwidenetworkpolicies
      - ciliumegressgatewaypolicies
      - ciliumloadbalancerippools
      - ciliumlocalredirectpolicies
      - ciliumnetworkpolicies
      - ciliumnodeconfigs
  - apiGroups: ["cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - clusterclasses
      - clusters
      - machinedeployments
      - machinehealthchecks
      - machinepools
      - machines
      - machinesets
  - apiGroups: ["config.gatekeeper.sh"]
    verbs: [list]
    resources:
      - configs
  - apiGroups: ["config.gateway.envoyproxy.io"]
    verbs: [list]
    resources:
      - envoyproxies
  - apiGroups: ["controlplane.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - kubeadmcontrolplanes
      - kubeadmcontrolplanetemplates
  - apiGroups: ["core.strimzi.io"]
    verbs: [list]
    resources:
      - strimzipodsets
  - apiGroups: ["crd.projectcalico.org"]
    verbs: [list]
    resources:
      - bgpconfigurations
      - bgpfilters
      - bgppeers
      - caliconodestatuses
      - felixconfigurations
      - globalnetworkpolicies
      - hostendpoints
      - ippools
      - kubecontrollersconfigurations
      - networkpolicies
      - stagedglobalnetworkpolicies
      - stagedkubernetesnetworkpolicies
      - stagednetworkpolicies
      - tiers
  - apiGroups: ["discovery.k8s.io"]
    verbs: [list]
    resources:
      - endpointslices
  - apiGroups: ["eventing.keda.sh"]
    verbs: [list]
    resources:
      - cloudeventsources
      - clustercloudeventsources
  - apiGroups: ["export.kubevirt.io"]
    verbs: [list]
    resources:
      - virtualmachineexports
  - apiGroups: ["extensions.istio.io"]
    verbs: [list]
    resources:
      - wasmplugins
  - apiGroups: ["external-secrets.io"]
    verbs: [list]
    resources:
      - clusterexternalsecrets
      - clusterpushsecrets
      - clustersecretstores
      - externalsecrets
      - pushsecrets
      - secretstores
  - apiGroups: ["externaldata.gatekeeper.sh"]
    verbs: [list]
    resources:
      - providers
  - apiGroups: ["externaldns.k8s.io"]
    verbs: [list]
    resources:
      - dnsendpoints
  - apiGroups: ["flowcontrol.apiserver.k8s.io"]
    verbs: [list]
    resources:
      - flowschemas
      - prioritylevelconfigurations
  - apiGroups: ["gateway.envoyproxy.io"]
    verbs: [list]
    resources:
      - authenticationfilters
      - backends
      - backendtrafficpolicies
      - clienttrafficpolicies
      - envoyextensionpolicies
      - envoypatchpolicies
      - envoyproxies
      - httproutefilters
      - ratelimitfilters
      - securitypolicies
  - apiGroups: ["gateway.k8s.aws"]
    verbs: [list]
    resources:
      - loadbalancerconfigurations
      - targetgroupconfigurations
  - apiGroups: ["gateway.networking.k8s.io"]
    verbs: [list]
    resources:
      - backendlbpolicies
      - backendtlspolicies
      - gatewayclasses
      - gateways
      - grpcroutes
      - httproutes
      - referencegrants
      - referencepolicies
      - tcproutes
      - tlsroutes
      - udproutes
  - apiGroups: ["gateway.networking.x-k8s.io"]
    verbs: [list]
    resources:
      - xbackendtrafficpolicies
      - xlistenersets
  - apiGroups: ["generators.external-secrets.io"]
    verbs: [list]
    resources:
      - acraccesstokens
      - clustergenerators
      - ecrauthorizationtokens
      - githubaccesstokens
      - stssessiontokens
      - vaultdynamicsecrets
  - apiGroups: ["groupsnapshot.storage.k8s.io"]
    verbs: [list]
    resources:
      - volumegroupsnapshotclasses
      - volumegroupsnapshotcontents
      - volumegroupsnapshots
  - apiGroups: ["helm.cattle.io"]
    verbs: [list]
    resources:
      - helmchartconfigs
      - helmcharts
  - apiGroups: ["helm.toolkit.fluxcd.io"]
    verbs: [list]
    resources:
      - helmreleases
  - apiGroups: ["image.toolkit.fluxcd.io"]
    verbs: [list]
    resources:
      - imagepolicies
      - imagerepositories
      - imageupdateautomations
  - apiGroups: ["inference.networking.k8s.io"]
    verbs: [list]
    resources:
      - inferencepools
  - apiGroups: ["inference.networking.x-k8s.io"]
    verbs: [list]
    resources:
      - inferencepools
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - awsmachinepools
      - awsmanagedmachinepools
      - karpentermachinepools
  - apiGroups: ["install.istio.io"]
    verbs: [list]
    resources:
      - istiooperators
  - apiGroups: ["instancetype.kubevirt.io"]
    verbs: [list]
    resources:
      - virtualmachineclusterinstancetypes
      - virtualmachineclusterpreferences
      - virtualmachineinstancetypes
      - virtualmachinepreferences
  - apiGroups: ["internal.apiserver.k8s.io"]
    verbs: [list]
    resources:
      - storageversions
  - apiGroups: ["ipam.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - ipaddressclaims
  - apiGroups: ["k8s.cni.cncf.io"]
    verbs: [list]
    resources:
      - networkattachmentdefinitions
  - apiGroups: ["k8s.elx.cloud"]
    verbs: [list]
    resources:
      - nodegroups
  - apiGroups: ["kafka.strimzi.io"]
    verbs: [list]
    resources:
      - kafkabridges
      - kafkaconnectors
      - kafkaconnects
      - kafkamirrormaker2s
      - kafkamirrormakers
      - kafkanodepools
      - kafkarebalances
      - kafkas
      - kafkatopics
      - kafkausers
  - apiGroups: ["karpenter.k8s.aws"]
    verbs: [list]
    resources:
      - awsnodetemplates
      - ec2nodeclasses
  - apiGroups: ["karpenter.sh"]
    verbs: [list]
    resources:
      - machines
      - nodeclaims
      - nodepools
      - provisioners
  - apiGroups: ["keda.sh"]
    verbs: [list]
    resources:
      - clustertriggerauthentications
      - scaledjobs
      - scaledobjects
      - triggerauthentications
  - apiGroups: ["kops.k8s.io"]
    verbs: [list]
    resources:
      - clusters
      - instancegroups
  - apiGroups: ["kubevirt.io"]
    verbs: [list]
    resources:
      - kubevirts
      - virtualmachineinstances
      - virtualmachines
  - apiGroups: ["kustomize.toolkit.fluxcd.io"]
    verbs: [list]
    resources:
      - kustomizations
  - apiGroups: ["kyverno.io"]
    verbs: [list]
    resources:
      - admissionreports
      - backgroundscanreports
      - cleanuppolicies
      - clusteradmissionreports
      - clusterbackgroundscanreports
      - clustercleanuppolicies
      - clusterpolicies
      - generaterequests
      - globalcontextentries
      - policies
      - policyexceptions
      - updaterequests
  - apiGroups: ["lifecycle.k8s.io"]
    verbs: [list]
    resources:
      - evictionrequests
      - evictions
  - apiGroups: ["longhorn.io"]
    verbs: [list]
    resources:
      - backingimagedatasources
      - backingimagemanagers
      - backingimages
      - backupbackingimages
      - backups
      - backuptargets
      - backupvolumes
      - engineimages
      - engines
      - instancemanagers
      - nodes
      - recurringjobs
      - replicas
      - settings
      - sharemanagers
      - volumes
  - apiGroups: ["metallb.io"]
    verbs: [list]
    resources:
      - addresspools
      - bgppeers
      - ipaddresspools
  - apiGroups: ["monitoring.coreos.com"]
    verbs: [list]
    resources:
      - alertmanagerconfigs
      - alertmanagers
      - podmonitors
      - probes
      - prometheusagents
      - prometheuses
      - prometheusrules
      - scrapeconfigs
      - servicemonitors
      - thanosrulers
  - apiGroups: ["mutations.gatekeeper.sh"]
    verbs: [list]
    resources:
      - assign
      - assignimage
      - assignmetadata
      - modifyset
  - apiGroups: ["networking.istio.io"]
    verbs: [list]
    resources:
      - destinationrules
      - envoyfilters
      - gateways
      - proxyconfigs
      - serviceentries
      - sidecars
      - virtualservices
      - workloadentries
      - workloadgroups
  - apiGroups: ["networking.k8s.io"]
    verbs: [list]
    resources:
      - clustercidrs
      - ingressclasses
      - ingresses
      - ipaddresses
      - networkpolicies
      - servicecidrs
  - apiGroups: ["node.k8s.io"]
    verbs: [list]
    resources:
      - runtimeclasses
  - apiGroups: ["notification.toolkit.fluxcd.io"]
    verbs: [list]
    resources:
      - alerts
      - providers
      - receivers
  - apiGroups: ["objectbucket.io"]
    verbs: [list]
    resources:
      - objectbucketclaims
  - apiGroups: ["opentelemetry.io"]
    verbs: [list]
    resources:
      - instrumentations
      - opampbridges
      - opentelemetrycollectors
      - targetallocators
  - apiGroups: ["operator.knative.dev"]
    verbs: [list]
    resources:
      - knativeservings
  - apiGroups: ["operator.tigera.io"]
    verbs: [list]
    resources:
      - apiservers
      - gatewayapis
      - installations
  - apiGroups: ["operator.victoriametrics.com"]
    verbs: [list]
    resources:
      - vmscrapeconfigs
      - vmservicescrapes
  - apiGroups: ["pkg.crossplane.io"]
    verbs: [list]
    resources:
      - configurations
      - controllerconfigs
      - deploymentruntimeconfigs
      - functions
      - imageconfigs
      - locks
      - providers
  - apiGroups: ["policies.kyverno.io"]
    verbs: [list]
    resources:
      - deletingpolicies
      - generatingpolicies
      - imagevalidatingpolicies
      - mutatingpolicies
      - namespaceddeletingpolicies
      - namespacedgeneratingpolicies
      - namespacedimagevalidatingpolicies
      - namespacedmutatingpolicies
      - namespacedvalidatingpolicies
      - policyexceptions
      - validatingpolicies
  - apiGroups: ["policy"]
    verbs: [list]
    resources:
      - poddisruptionbudgets
      - podsecuritypolicies
  - apiGroups: ["policy.networking.k8s.io"]
    verbs: [list]
    resources:
      - adminnetworkpolicies
      - baselineadminnetworkpolicies
  - apiGroups: ["postgresql.cnpg.io"]
    verbs: [list]
    resources:
      - backups
      - clusterimagecatalogs
      - clusters
      - imagecatalogs
      - poolers
      - scheduledbackups
  - apiGroups: ["projectcalico.org"]
    verbs: [list]
    resources:
      - bgpconfigurations
      - felixconfigurations
      - globalnetworkpolicies
      - ippools
      - networkpolicies
      - stagedglobalnetworkpolicies
      - stagednetworkpolicies
  - apiGroups: ["projectcontour.io"]
    verbs: [list]
    resources:
      - contourconfigurations
      - contourdeployments
      - extensionservices
      - httpproxies
  - apiGroups: ["rbac.authorization.k8s.io"]
    verbs: [list]
    resources:
      - clusterrolebindings
      - clusterroles
      - rolebindings
      - roles
  - apiGroups: ["resource.k8s.io"]
    verbs: [list]
    resources:
      - deviceclasses
      - devicetaintrules
      - podschedulingcontexts
      - podschedulings
      - resourceclaimparameters
      - resourceclaims
      - resourceclaimtemplates
      - resourceclasses
      - resourceclassparameters
      - resourcepoolstatusrequests
      - resourceslices
  - apiGroups: ["runtime.cluster.x-k8s.io"]
    verbs: [list]
    resources:
      - extensionconfigs
  - apiGroups: ["scheduling.k8s.io"]
    verbs: [list]
    resources:
      - compositepodgroups
      - podgroups
      - priorityclasses
      - workloads
  - apiGroups: ["secrets.crossplane.io"]
    verbs: [list]
    resources:
      - storeconfigs
  - apiGroups: ["security.istio.io"]
    verbs: [list]
    resources:
      - authorizationpolicies
      - peerauthentications
      - requestauthentications
  - apiGroups: ["serving.knative.dev"]
    verbs: [list]
    resources:
      - domainmappings
  - apiGroups: ["snapshot.storage.k8s.io"]
    verbs: [list]
    resources:
      - volumesnapshotclasses
      - volumesnapshots
  - apiGroups: ["source.toolkit.fluxcd.io"]
    verbs: [list]
    resources:
      - buckets
      - gitrepositories
      - helmcharts
      - helmrepositories
      - ocirepositories
  - apiGroups: ["storage.k8s.io"]
    verbs: [list]
    resources:
      - csidrivers
      - csinodes
      - csistoragecapacities
      - storageclasses
      - volumeattachments
      - volumeattributesclasses
  - apiGroups: ["storagemigration.k8s.io"]
    verbs: [list]
    resources:
      - storageversionmigrations
  - apiGroups: ["telemetry.istio.io"]
    verbs: [list]
    resources:
      - telemetries
  - apiGroups: ["templates.gatekeeper.sh"]
    verbs: [list]
    resources:
      - constrainttemplates
  - apiGroups: ["traefik.containo.us"]
    verbs: [list]
    resources:
      - ingressroutes
      - ingressroutetcps
      - ingressrouteudps
      - middlewares
      - middlewaretcps
      - serverstransports
      - tlsoptions
      - tlsstores
      - traefikservices
  - apiGroups: ["traefik.io"]
    verbs: [list]
    resources:
      - ingressroutes
      - ingressroutetcps
      - ingressrouteudps
      - middlewares
      - middlewaretcps
      - serverstransports
      - serverstransporttcps
      - tlsoptions
      - traefikservices
  - apiGroups: ["velero.io"]
    verbs: [list]
    resources:
      - backupstoragelocations
      - downloadrequests
      - schedules

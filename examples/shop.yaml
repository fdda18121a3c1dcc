# A small shop with six hazards in it. `make run` checks this folder.
apiVersion: apps/v1
kind: Deployment
metadata: {name: docs, namespace: shop}
spec:
  selector: {matchLabels: {app: docs}}
  template:
    metadata: {labels: {app: docs}}
    spec:
      initContainers:
        - name: tunnel
          image: registry.example.com/tunnel:1
          restartPolicy: Always
          startupProbe: {tcpSocket: {port: 9000}}
      containers:
        - name: web
          image: registry.example.com/web:1
          volumeMounts: [{name: pages, mountPath: /srv}]
      volumes:
        - name: pages
          gitRepo: {repository: https://git.example.com/docs.git}
---
apiVersion: v1
kind: Service
metadata: {name: docs, namespace: shop}
spec:
  selector: {app: docs}
  ports: [{port: 443}]
  externalIPs: [203.0.113.20]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: partners, namespace: shop}
spec:
  podSelector: {matchLabels: {app: docs}}
  ingress:
    - from:
        - ipBlock:
            cidr: 10.20.3.7/16
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: docs, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: docs}}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {name: storage, namespace: shop}
spec:
  groups:
    - name: storage
      rules:
        - alert: VolumeErrors
          expr: rate(volume_operation_total_errors[5m]) > 0

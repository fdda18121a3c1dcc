/** Breaks on kubelet 1.35.0 to 1.35.3, at line 9. */
export const SIDECAR = `apiVersion: v1
kind: Pod
metadata: {name: orders, namespace: shop}
spec:
  initContainers:
    - name: tunnel
      image: registry.example.com/tunnel:1
      restartPolicy: Always
      startupProbe: {tcpSocket: {port: 9000}}
  containers: [{name: app, image: registry.example.com/orders:1}]
`;

/**
 * Breaks from 1.36 on, at line 9.
 * @param {string} name
 */
export function networkPolicy(name, cidr = "10.20.3.7/16") {
  return `apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ${JSON.stringify(name)}, namespace: shop}
spec:
  podSelector: {}
  ingress:
    - from:
        - ipBlock:
            cidr: ${cidr}
`;
}

# Written by `make generate`; do not edit.
apiVersion: v2
appVersion: 0.1.0
description: Finds the objects that an upgrade of Kubernetes or its add-ons will break
home: https://daymark.example
name: daymark
version: 0.1.0

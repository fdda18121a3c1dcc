# Written by `make generate`; do not edit.
keys:
- from
- via
- to
- components
- denyOn
- enable
- disable
- exemptNamespaces
- exemptUsers
- lookups
- options

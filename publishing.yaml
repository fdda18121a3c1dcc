# Where Daymark is published. The modules' metadata, artifacthub/, chart/Chart.yaml and `make push`
# all follow this file, so run `make generate` after a change.
#
# Nothing is published yet: hosts under .example are placeholders.
registry: registry.example/daymark
homePage: https://daymark.example

# Stands in for the time of a build, so that one commit always gives the same digests.
releaseDate: "2027-01-02"

# Becomes artifacthub/artifacthub-repo.yml. Artifact Hub assigns a `repositoryID` to put here.
artifactHub:
  owners: []

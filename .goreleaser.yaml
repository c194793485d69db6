version: 2
project_name: audit
before:
  hooks:
    - scripts/third-party-licences THIRD-PARTY-LICENCES.txt
builds:
  - main: ./cmd/audit
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    ignore:
      - {goos: windows, goarch: arm64}
    flags: [-trimpath]
    tags: [nomsgpack]
    ldflags: ["-s -w -X github.com/audit/audit/cmd/audit/app.releaseVersion={{.Version}}"]
    mod_timestamp: "{{.CommitTimestamp}}"
archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [README.md, LICENSE, THIRD-PARTY-LICENCES.txt, docs/*]
changelog:
  disable: true

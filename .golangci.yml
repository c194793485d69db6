version: "2"
run:
  timeout: 15m
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, errorlint, gocognit, gocritic, modernize, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/audit/audit]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

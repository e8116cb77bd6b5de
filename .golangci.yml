version: "2"
linters:
  default: standard
  enable:
    - durationcheck
    - misspell
    - nilerr
    - revive
    - unconvert
    - wastedassign
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

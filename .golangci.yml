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
  exclusions:
    rules:
      # It takes French for misspelled English.
      - path: french_
        linters: [misspell]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

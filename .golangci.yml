version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - intrange
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      # var-naming is left out: public names such as ApiVersion and Uid are the official SDK's.
      rules:
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disable-stuttering-check]
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
    staticcheck:
      checks:
        - all
        - -ST1003 # names, as above
        - -QF* # rewrites that are a matter of taste
  exclusions:
    generated: strict
    presets:
      - std-error-handling # Close, Fprint and the like
    rules:
      # Tests use removed and deprecated Kubernetes APIs on purpose.
      - path: (_test\.go$|^test/)
        text: SA1019

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/featherkube/kubernetes

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

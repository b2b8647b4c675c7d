configMapGenerator:
  - name: old-kustomize
    literals: [from=kustomize]
generatorOptions:
  disableNameSuffixHash: true

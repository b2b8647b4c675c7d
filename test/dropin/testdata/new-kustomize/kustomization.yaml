configMapGenerator:
  - name: new-kustomize
    literals: [from=kustomize]
generatorOptions:
  disableNameSuffixHash: true

name: crd
runtime: go
description: A custom resource with generated types
config:
  keep:
    type: integer
    default: 7
    description: How many copies to keep

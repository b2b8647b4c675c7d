name: gpu
runtime: go
description: A Job that claims a GPU, and a rule that drains a faulty one
config:
  faultyNode:
    type: string
    default: ""
    description: A node whose GPUs are to be taken out of use

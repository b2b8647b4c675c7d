name: native
runtime: go
description: Objects written with the Go types of k8s.io/api

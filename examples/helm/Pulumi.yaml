name: helm
runtime: go
description: A Helm chart, and a typed Service from it

apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: old-file}, data: {from: old-file}}
  - {apiVersion: v1, kind: Secret, metadata: {name: old-file}, stringData: {token: old-file}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: old-file}, spec: {size: 1, sizes: [1, 2]}}

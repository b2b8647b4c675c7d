apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: old-group}, data: {from: old-group}}
  - {apiVersion: v1, kind: Secret, metadata: {name: old-group}, stringData: {token: old-group}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: old-group}, spec: {size: 1, sizes: [1, 2]}}

apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: new-file}, data: {from: new-file}}
  - {apiVersion: v1, kind: Secret, metadata: {name: new-file}, stringData: {token: new-file}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: new-file}, spec: {size: 1, sizes: [1, 2]}}

apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: new-group}, data: {from: new-group}}
  - {apiVersion: v1, kind: Secret, metadata: {name: new-group}, stringData: {token: new-group}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: new-group}, spec: {size: 1, sizes: [1, 2]}}

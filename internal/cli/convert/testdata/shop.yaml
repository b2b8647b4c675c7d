# Each object comes before what it depends on.
apiVersion: example.com/v1
kind: HTTPGadget
metadata: {name: first, namespace: shop}
spec:
  size: 3
  ratio: 0.5
  colour: Red
  tags: [a, b]
  parts:
    - {name: lid, port: 80}
    - {name: base, port: http}
  extra: {name: known, other: [1, null, {deep: yes}]}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: &labels
    app: web
spec:
  replicas: 1e1
  selector:
    matchLabels: *labels
  template:
    metadata:
      creationTimestamp: null
      labels:
        <<: *labels
        released: 2024-01-31
    spec:
      enableServiceLinks: no
      containers:
        - name: web
          image: example.com/web:1
          imagePullPolicy: IfNotPresent
          args:
            - --operator
            - =
          ports: [{containerPort: 8080, protocol: TCP}]
          resources:
            limits: {cpu: 2, memory: 1Gi}
            requests: {cpu: 0.5}
          securityContext: {}
      volumes:
        - name: settings
          configMap:
            name: settings
            defaultMode: 420
            items: [{key: run.sh, path: run.sh, mode: 0755}]
---
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data:
      run.sh: |
        #!/bin/sh
        echo "$1"
      backquotes: |
        now=`date`
        echo $now
      windows: "a\r\nb\r\n"
      json: '{"a": "\d"}'
      invisible: "\uFEFF\0\u202E"
      code: '") + os.Exit(1) + ("'
  - apiVersion: v1
    kind: Secret
    metadata: {name: db, namespace: shop}
    type: Opaque
    data: {user: YWRtaW4=, empty: ""}
    stringData: {password: hunter2}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: httpgadgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: HTTPGadget, plural: httpgadgets}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer, minimum: 1}
                ratio: {type: number}
                colour: {type: string, enum: [Red, Green]}
                tags: {type: array, items: {type: string}}
                parts:
                  type: array
                  items:
                    type: object
                    properties:
                      name: {type: string}
                      port: {x-kubernetes-int-or-string: true}
                extra:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    name: {type: string}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}

apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: &schema
        openAPIV3Schema:
          type: object
          description: A Widget is made of parts.
          required: [spec]
          properties:
            spec:
              type: object
              required: [size, color, note]
              properties:
                size: {type: integer, format: int32, minimum: 0, exclusiveMinimum: true, description: How many there are.}
                color: {type: string, enum: [Red, Green], default: Red}
                note: {type: string, nullable: true, default: none, maxLength: 5}
                max-age: {type: string, pattern: '^\d+s$'}
                x-kubernetes-list-type: {type: string}
                port: {x-kubernetes-int-or-string: true}
                parts:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    required: [name]
                    properties: {name: {type: string}}
            status:
              type: object
              properties: {ready: {type: integer}}
    - {name: v1alpha7, served: true, storage: false, subresources: {status: {}}, schema: *schema}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: blobs.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Blob, plural: blobs}
  versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}

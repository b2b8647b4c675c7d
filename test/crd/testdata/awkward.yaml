# Schemas that are legal, and hard to turn into Go.
apiVersion: v1
kind: Namespace
metadata: {name: not-a-crd}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: oddities.meta.example.com}
spec:
  group: meta.example.com
  scope: Cluster
  names: {kind: oddity, plural: oddities}
  versions:
    - name: v1
      served: true
      schema: &oddity
        openAPIV3Schema:
          type: object
          description: "*/ \n\n+build ignore\n//go:generate false\r\npackage main \u0000 \ufeff \u2028 `%s`"
          properties:
            id: {type: string}
            type: &leaf {type: object, required: [name], properties: {name: {type: string}}}
            list: *leaf
            state: *leaf
            args: *leaf
            pulumi: *leaf
            getProvider: {type: string}
            customResourceState: {type: string}
            spec:
              type: object
              properties:
                max-age: *leaf
                maxAge: *leaf
                max_age: *leaf
                MaxAge: *leaf
                max.age: *leaf
                2fa: {type: boolean}
                größe: {type: integer, enum: [1, 2, 4]}
                名前: {type: string, default: "`\"\n"}
                $ref: {type: string, pattern: "^`\ufeff$"}
                "": {type: string}
                "a,b": {type: string}
                "quote\"`\n": {type: string}
                "-": {type: string}
                args: {type: array, items: *leaf}
                patch: *leaf
                input: *leaf
                ptrOutput: *leaf
                config: {type: object, additionalProperties: *leaf}
                configMap: *leaf
                tls: {type: object, properties: {caFile: *leaf}}
                tlsCa: {type: object, properties: {file: {type: object, properties: {path: {type: string}}}}}
                elem: {type: string}
                elementType: {type: string}
                applyT: {type: string}
                outputState: {type: string}
                toOutput: {type: string}
                toOdditySpecOutputWithContext: {type: string}
                otherFields: {type: string}
                marshalJSON: {type: string}
                x-kubernetes-list-type: {type: string}
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
                anything: {x-kubernetes-preserve-unknown-fields: true}
                either: {type: object, properties: {a: {type: string}, b: {type: string}}, oneOf: [{required: [a]}, {required: [b]}]}
                defaulted: {type: object, default: {a: b}, properties: {a: {type: string}}}
                template: {type: object, x-kubernetes-embedded-resource: true, properties: {spec: *leaf}}
                cube: {type: array, items: {type: array, items: {type: object, additionalProperties: {type: string}}}}
                deep: {type: array, items: {type: array, items: {type: array, items: {type: array, items: {type: number}}}}}
                deeper: {type: array, items: {type: object, additionalProperties: {type: array, items: {type: array, items: *leaf}}}}
                match: {type: string, enum: ["=", "!=", "=~", "!~", "", "*", a-b, a_b, a b, drop, Drop, "1.2", "→", "←"]}
                matchDrop: *leaf
    - {name: v1beta1, served: true, deprecated: true, deprecationWarning: "use v1\n}", schema: *oddity}
    - {name: main, served: true, schema: *oddity}
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
spec: {group: meta.example.com, version: v1, names: {kind: OddityPatch}}
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
spec:
  group: meta.example.com
  version: v1
  names: {kind: OddityList}
  validation:
    openAPIV3Schema:
      required: [size]
      properties: {size: {type: integer}, spec: {properties: {pair: {items: [{type: string}, {type: integer}]}}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: meta.example.org
  names: {kind: two-words}
  versions: [{name: v1}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: 3-d.example.org
  names: {kind: Shape}
  versions: [{name: v1}, {name: v2-test}]

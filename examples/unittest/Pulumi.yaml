name: orders
runtime: go
description: A web service with a cache, built partly from k8s.io/api objects, and tested with no cluster
config:
  image:
    type: string
    description: The image of the service
  replicas:
    type: integer
    default: 2
  apiKey:
    type: string
    secret: true
    description: The key for the payment gateway

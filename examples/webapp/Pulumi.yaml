name: webapp
runtime: go
description: A Deployment with its settings, behind a Service and an Ingress
config:
  host:
    type: string
    description: The name under which the app is reached
  sessionKey:
    type: string
    secret: true
    description: The key that signs cookies

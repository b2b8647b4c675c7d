replicas: 1
port: 11211
resources:
  limits: {cpu: 100m, memory: 128Mi}

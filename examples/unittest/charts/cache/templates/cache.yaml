apiVersion: v1
kind: Service
metadata:
  name: cache
spec:
  selector: {app: cache}
  ports: [{port: 11211}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  selector:
    matchLabels: {app: cache}
  template:
    metadata:
      labels: {app: cache}
    spec:
      containers:
      - name: cache
        image: memcached:1.6
        args: [--memory-limit, {{ .Values.megabytes | quote }}]

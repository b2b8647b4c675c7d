apiVersion: helm.sh/v4
kind: Chart
metadata:
  name: cache
spec:
  chart: ./charts/cache
  namespace: orders-staging
  values:
    megabytes: 128
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders-091789cb
  namespace: orders-staging
spec:
  replicas: 2
  selector:
    matchLabels:
      app: orders
  template:
    metadata:
      labels:
        app: orders
    spec:
      containers:
      - env:
        - name: CACHE
          value: cache.orders-staging.svc:11211
        envFrom:
        - secretRef:
            name: orders-7baec533
        image: example.com/orders:1.4
        name: orders
        ports:
        - containerPort: 8080
        resources:
          limits:
            memory: 256Mi
      - env:
        - name: APP
          value: orders
        - name: COLLECTOR
          value: 10.96.0.50
        image: example.com/log-shipper:3.1
        name: logs
        resources:
          limits:
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
---
apiVersion: v1
kind: Namespace
metadata:
  name: orders-staging
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: orders-f81a9831
  namespace: orders-staging
spec:
  ingress:
  - ports:
    - port: 8080
  podSelector:
    matchLabels:
      app: orders
---
apiVersion: v1
kind: Secret
metadata:
  name: orders-7baec533
  namespace: orders-staging
stringData:
  API_KEY: '[secret]'
---
apiVersion: v1
kind: Service
metadata:
  name: cache
  namespace: orders-staging
spec:
  ports:
  - port: 11211
---
apiVersion: v1
kind: Service
metadata:
  name: orders-c5caa68f
  namespace: orders-staging
spec:
  ports:
  - port: 80
    targetPort: 8080
  selector:
    app: orders
  type: LoadBalancer

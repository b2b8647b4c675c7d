apiVersion: v1
kind: Namespace
metadata:
  name: shop-65b154a5
---
apiVersion: v1
kind: Secret
metadata:
  name: login-261ba8a1
  namespace: shop-65b154a5
stringData:
  password: '[secret]'
---
apiVersion: v1
kind: Service
metadata:
  name: web-9907a5c8
  namespace: shop-65b154a5
spec:
  ports:
  - port: 80
  type: LoadBalancer

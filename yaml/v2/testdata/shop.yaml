apiVersion: example.com/v1
kind: Widget
metadata:
  namespace: shop
  name: web
spec:
  size: 3

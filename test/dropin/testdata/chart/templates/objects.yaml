apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-web
data: {{ toJson .Values.settings }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-web
stringData:
  token: {{ .Values.token }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-web
spec:
  selector: {app: web}
  ports:
    - port: {{ .Values.port }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: web, image: nginx}
      {{- if .Values.tolerations }}
      nodeSelector: {tolerations: "{{ len .Values.tolerations }}"}
      {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ .Release.Name }}-web
spec:
  minAvailable: 1
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: {{ .Release.Name }}-widget
spec:
  size: 3

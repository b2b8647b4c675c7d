# Objects that the server takes, for cases and mutations to start from. Each is known by its name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: deployment
  namespace: default
  labels: {app: shop}
  annotations: {example.com/note: any text}
  finalizers: [example.com/cleanup]
  ownerReferences:
  - {apiVersion: v1, kind: ConfigMap, name: a, uid: "1", controller: true}
  - {apiVersion: v1, kind: ConfigMap, name: b, uid: "2"}
spec:
  replicas: 2
  minReadySeconds: 5
  selector:
    matchLabels: {app: shop}
    matchExpressions:
    - {key: tier, operator: In, values: [web, api]}
    - {key: canary, operator: DoesNotExist}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  template:
    metadata:
      labels: {app: shop, tier: web}
    spec:
      serviceAccountName: shop
      terminationGracePeriodSeconds: 20
      initContainers:
      - {name: setup, image: setup:1}
      - name: sidecar
        image: proxy:1
        restartPolicy: Always
        startupProbe: {tcpSocket: {port: 15000}}
      containers:
      - name: web
        image: web:1
        imagePullPolicy: Always
        ports:
        - {name: http, containerPort: 80, hostPort: 80}
        - {name: dns, containerPort: 53, hostPort: 53, protocol: UDP}
        env:
        - {name: MODE, value: fast}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: KEY, valueFrom: {secretKeyRef: {name: shop, key: key}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
        envFrom:
        - {prefix: SHOP_, configMapRef: {name: shop}}
        resources:
          requests: {cpu: 100m, memory: 1Gi, example.com/gpu: "1"}
          limits: {memory: 2Gi, example.com/gpu: "1", hugepages-2Mi: 4Mi}
          claims: [{name: gpu}]
        resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]
        livenessProbe: {httpGet: {port: http, httpHeaders: [{name: X-Probe, value: "1"}]}, periodSeconds: 5}
        readinessProbe: {grpc: {port: 9000}, successThreshold: 2}
        lifecycle:
          postStart: {exec: {command: [ready]}}
          preStop: {sleep: {seconds: 10}}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities: {add: [NET_ADMIN]}
          appArmorProfile: {type: Localhost, localhostProfile: shop}
        volumeMounts:
        - {name: cache, mountPath: /cache, subPath: web}
        - {name: config, mountPath: /config, readOnly: true, recursiveReadOnly: IfPossible}
        volumeDevices: [{name: disk, devicePath: /dev/disk}]
      - {name: log, image: log:1}
      resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
      securityContext:
        runAsUser: 1000
        supplementalGroups: [2000]
        seccompProfile: {type: RuntimeDefault}
        sysctls: [{name: net.core.somaxconn, value: "1024"}]
      volumes:
      - {name: cache, emptyDir: {sizeLimit: 1Gi}}
      - {name: config, configMap: {name: shop, defaultMode: 420, items: [{key: a, path: a, mode: 256}]}}
      - {name: disk, persistentVolumeClaim: {claimName: disk}}
      - {name: keys, secret: {secretName: shop}}
      - name: all
        projected:
          sources:
          - secret: {name: shop, items: [{key: a, path: a}]}
          - serviceAccountToken: {path: token, expirationSeconds: 3600}
          - downwardAPI:
              items:
              - {path: labels, fieldRef: {fieldPath: metadata.labels}}
              - {path: memory, resourceFieldRef: {containerName: web, resource: limits.memory, divisor: 1Mi}}
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - {name: vault, csi: {driver: secrets.example.com, nodePublishSecretRef: {name: vault}}}
      - {name: host, hostPath: {path: /var/log, type: Directory}}
      - {name: share, nfs: {server: nfs, path: /}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: placement}
template:
  spec:
    containers: [{name: web, image: web:1}]
    os: {name: linux}
    nodeSelector: {kubernetes.io/os: linux}
    dnsPolicy: None
    dnsConfig: {nameservers: [10.0.0.1], searches: [_svc.example.com.], options: [{name: ndots, value: "2"}]}
    hostAliases: [{ip: 10.0.0.2, hostnames: [db]}]
    readinessGates: [{conditionType: example.com/ready}]
    schedulingGates: [{name: example.com/quota}]
    tolerations:
    - {key: gpu, value: "yes", effect: NoSchedule}
    - {operator: Exists, effect: NoExecute, tolerationSeconds: 60}
    topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, minDomains: 2, labelSelector: {}, matchLabelKeys: [app]}
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]
            matchFields: [{key: metadata.name, operator: NotIn, values: [node-1]}]
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 10, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, namespaces: [shop], labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [hash]}
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 100, podAffinityTerm: {topologyKey: zone, namespaceSelector: {}}}
---
apiVersion: v1
kind: Pod
metadata: {name: pod}
spec:
  containers: [{name: web, image: web:1, ports: [{containerPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: windows}
spec:
  os: {name: windows}
  securityContext: {windowsOptions: {runAsUserName: shop}}
  containers: [{name: web, image: web:1, securityContext: {runAsNonRoot: true}}]
---
apiVersion: v1
kind: ReplicationController
metadata: {name: replication}
spec:
  selector: {app: shop}
  template: {metadata: {labels: {app: shop}}, spec: {containers: [{name: web, image: web:1}]}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: replicaset}
spec:
  selector: {matchLabels: {app: shop}}
  template: {metadata: {labels: {app: shop}}, spec: {containers: [{name: web, image: web:1}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemonset}
spec:
  selector: {matchLabels: {app: shop}}
  updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
  template: {metadata: {labels: {app: shop}}, spec: {containers: [{name: web, image: web:1}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: statefulset}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: db:1, volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: cache, emptyDir: {}}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job}
spec:
  template:
    metadata: {labels: {app: report}}
    spec: {restartPolicy: OnFailure, containers: [{name: run, image: run:1}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  completionMode: Indexed
  completions: 10
  parallelism: 2
  backoffLimitPerIndex: 1
  maxFailedIndexes: 3
  successPolicy: {rules: [{succeededCount: 5}]}
  podFailurePolicy:
    rules:
    - {action: FailIndex, onExitCodes: {containerName: run, operator: In, values: [1, 42]}}
    - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
  template:
    spec: {restartPolicy: Never, containers: [{name: run, image: run:1}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cronjob}
spec:
  schedule: "*/5 1-4 * * mon"
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: run, image: run:1}]}
---
apiVersion: v1
kind: Service
metadata: {name: service}
spec:
  selector: {app: shop}
  sessionAffinity: ClientIP
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}
  ports:
  - {name: http, port: 80, targetPort: http, appProtocol: http}
  - {name: quic, port: 80, targetPort: 8080, protocol: UDP}
---
apiVersion: v1
kind: Service
metadata: {name: balancer}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  healthCheckNodePort: 31000
  loadBalancerClass: example.com/lb
  loadBalancerSourceRanges: [" 10.0.0.0/8"]
  externalIPs: [192.0.2.1]
  ipFamilies: [IPv4]
  ports: [{name: http, port: 80, nodePort: 30080}, {name: https, port: 443}]
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec: {clusterIP: None}
---
apiVersion: v1
kind: Service
metadata: {name: external}
spec: {type: ExternalName, externalName: db.example.com.}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: ingress}
spec:
  ingressClassName: nginx
  defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: static}}
  tls: [{hosts: ["*.example.com"], secretName: shop}]
  rules:
  - host: shop.example.com
    http:
      paths:
      - {path: /api, pathType: Prefix, backend: {service: {name: api, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: ingressclass}
spec:
  controller: example.com/ingress
  parameters: {kind: ConfigMap, name: shop, scope: Namespace, namespace: shop}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: policy}
spec:
  podSelector: {matchLabels: {app: shop}}
  policyTypes: [Ingress, Egress]
  ingress:
  - from: [{podSelector: {}, namespaceSelector: {matchLabels: {team: shop}}}]
    ports: [{port: http, protocol: TCP}]
  egress:
  - to: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]
    ports: [{port: 8000, endPort: 9000}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: configmap}
data: {mode: fast}
binaryData: {logo: aGk=}
---
apiVersion: v1
kind: Secret
metadata: {name: secret}
type: kubernetes.io/tls
data: {tls.crt: aGk=}
stringData: {tls.key: hi}
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: "{}"}
---
apiVersion: v1
kind: Namespace
metadata: {name: namespace}
spec: {finalizers: [kubernetes]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: account}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: claim}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: fast
  selector: {matchLabels: {disk: ssd}}
  dataSourceRef: {apiGroup: example.com, kind: Backup, name: nightly}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: volume}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  local: {path: /mnt/disk}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists}]}]}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: storageclass}
provisioner: Example.com/disk
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role}
rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: clusterrole}
rules: [{nonResourceURLs: [/healthz], verbs: [get]}]
aggregationRule: {clusterRoleSelectors: [{matchLabels: {team: shop}}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: binding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: role}
subjects: [{kind: ServiceAccount, name: shop}, {kind: Group, name: Shop Team}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: clusterbinding}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: shop, namespace: shop}]
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: autoscaler1}
spec:
  scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: shop}
  maxReplicas: 3
  targetCPUUtilizationPercentage: 80
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: autoscaler}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 5
  metrics:
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
  - {type: ContainerResource, containerResource: {name: memory, container: web, target: {type: AverageValue, averageValue: 1Gi}}}
  - {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: "10"}}}
  - {type: External, external: {metric: {name: queue}, target: {type: Value, value: "10"}}}
  - type: Object
    object: {describedObject: {kind: Service, name: shop}, metric: {name: hits}, target: {type: Value, value: 1k}}
  behavior:
    scaleDown: {stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 60}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec: {minAvailable: 50%, selector: {matchLabels: {app: shop}}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: priority}
value: 1000
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec:
  hard: {pods: "10", requests.cpu: "4", count/jobs.batch: "5"}
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits:
  - {type: Container, min: {cpu: 10m}, defaultRequest: {cpu: 100m}, default: {cpu: "1"}, max: {cpu: "2"}}
  - {type: PersistentVolumeClaim, max: {storage: 1Ti}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: webhooks}
webhooks:
- name: pods.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: hook, namespace: shop, path: /check}}
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
  - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: devices}
spec:
  devices:
    requests:
    - {name: a, exactly: {deviceClassName: gpu}}
    - {name: b, firstAvailable: [{name: large, deviceClassName: gpu}]}
    config: [{requests: [a], opaque: {driver: gpu.example.com, parameters: {}}}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: slice}
spec:
  driver: gpu.example.com
  nodeName: node-1
  pool: {name: gpus, resourceSliceCount: 1}
  devices: [{name: a, attributes: {model: {string: large}}}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: endpoints}
addressType: IPv4
endpoints: [{addresses: [10.0.0.1]}]
ports: [{name: http, port: 80}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: runtime}
handler: gvisor
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: lease}
spec: {acquireTime: "2026-01-02T03:04:05.000000Z"}

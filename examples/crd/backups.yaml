apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.storage.example.com
spec:
  group: storage.example.com
  scope: Namespaced
  names: {kind: Backup, listKind: BackupList, plural: backups, singular: backup}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A Backup copies a volume on a schedule.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [claimName, schedule]
              properties:
                claimName:
                  description: The PersistentVolumeClaim to copy.
                  type: string
                schedule:
                  description: How often a copy is made.
                  type: string
                  enum: [Hourly, Daily, Weekly]
                keep:
                  description: How many copies are kept.
                  type: integer
                  minimum: 1
                  maximum: 90

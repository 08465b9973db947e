apiVersion: v1
kind: ConfigMap
kind: ConfigMap

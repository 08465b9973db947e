# What may not change in a workload.
match: {platform: kubernetes, group: apps, type: [Deployment, DaemonSet, ReplicaSet, StatefulSet]}
fields:
  spec.selector:
    immutable:
      # Only a Kustomize base can lack one, and its overlays may have added the same.
      when: self != null && oldSelf != null
      reason: The selector decides which pods the workload owns.
---
match: {platform: kubernetes, group: apps, type: StatefulSet}
fields:
  spec.serviceName:
    immutable: {reason: The service name is part of every pod's DNS name.}
  spec.podManagementPolicy: {immutable: true}
  spec.volumeClaimTemplates:
    immutable:
      reason: >-
        Edit the existing claims themselves, then delete the StatefulSet with --cascade=orphan and
        apply it again: its pods and volumes stay.
  spec.volumeClaimTemplates[*].apiVersion: {ignore: true}
  spec.volumeClaimTemplates[*].kind: {ignore: true}
---
match: {platform: kubernetes, group: apps, type: ControllerRevision}
fields:
  data: {immutable: true}
---
match: {platform: kubernetes, group: [batch, ""], type: [Job, Pod]}
definitions:
  io.k8s.api.core.v1.PodSpec:
    # The server keeps a copy under the other name, which takes the place of a dropped value.
    serviceAccountName:
      mutable: >-
        oldSelf != null && writtenParent.?serviceAccountName.orValue("") == ""
        && !(has(oldWrittenParent.serviceAccountName) && has(oldWrittenParent.serviceAccount))
    serviceAccount: {ignore: true}
    # Pairing these by position finds the edited line even where it holds an item's key.
    containers: &positional {identity: null}
    hostAliases: *positional
    initContainers: *positional
    topologySpreadConstraints: *positional
    volumes: *positional
  io.k8s.api.core.v1.Container:
    env: *positional
    ports: *positional
    volumeDevices: *positional
    volumeMounts: *positional
---
match: {platform: kubernetes, group: batch, type: Job}
fields:
  spec.backoffLimitPerIndex: {immutable: true}
  spec.completionMode: {immutable: true}
  spec.completions:
    immutable:
      when: parent.completionMode != "Indexed" || self != parent.parallelism
      reason: Only an Indexed Job may change it, and only to the value of parallelism.
  spec.managedBy: {immutable: true}
  spec.manualSelector:
    immutable:
      when: oldSelf == true
      reason: A generated selector would take the place of the written one.
  spec.podFailurePolicy: {immutable: true}
  spec.selector: {immutable: true}
  spec.successPolicy: {immutable: true}
  spec.template:
    immutable:
      - when: has(oldObject.spec.ttlSecondsAfterFinished) && liveObject == null
        depends: whether the old Job is still there, since it is deleted some time after it ends
        reason: &once A Job runs once. Give it a new name with each change, or have your tool recreate it.
      - reason: *once
  # The server has added these with the only value that it accepts.
  spec.template.metadata.labels.job-name: &generated {mutable: "!oldObject.spec.manualSelector"}
  spec.template.metadata.labels["batch.kubernetes.io/job-name"]: *generated
  # kubernetes/started-job-rescheduled judges these in a suspended Job.
  spec.template.metadata.annotations: &scheduling {mutable: oldObject.spec.suspend}
  spec.template.metadata.labels: *scheduling
  spec.template.spec.nodeSelector: *scheduling
  spec.template.spec.schedulingGates: *scheduling
  spec.template.spec.tolerations: *scheduling
  spec.template.spec.affinity:
    mutable: >-
      oldObject.spec.suspend
      && ["podAffinity", "podAntiAffinity"].all(k, parent.?affinity[?k] == oldParent.?affinity[?k])
---
match: {platform: kubernetes, group: "", type: Pod}
fields:
  metadata.annotations.*:
    immutable:
      always: true
      when: >-
        key.startsWith("container.apparmor.security.beta.kubernetes.io/")
        || key == "kubernetes.io/config.mirror"
  spec:
    immutable:
      reason: A running pod can change little but its images. Let a Deployment replace it.
  spec.containers[*].image: {mutable: true}
  spec.initContainers[*].image: {mutable: true}
  # The server has already copied an AppArmor annotation into this field.
  spec.containers[*].securityContext:
    mutable: >-
      oldSelf == null && self.all(k, k == "appArmorProfile")
      && "container.apparmor.security.beta.kubernetes.io/" + parent.name
        in oldObject.metadata.?annotations.orValue({})
  spec.activeDeadlineSeconds:
    mutable: self != null && (oldSelf == null || self <= oldSelf)
  # Admission fills these from the pod's classes, and keeps them when they are dropped.
  spec.overhead: {computed: optional}
  spec.preemptionPolicy: {computed: optional}
  spec.priority: {computed: optional}
  spec.tolerations:
    mutable: >-
      oldSelf.all(old, self.exists(new,
        ["key", "operator", "value", "effect"].all(k, new[?k] == old[?k])))
  spec.schedulingGates:
    mutable: self == null || oldSelf != null && self.all(gate, gate in oldSelf)
  # Until its gates are gone, a pod may narrow its choice of nodes.
  spec.nodeSelector:
    mutable: >-
      has(oldParent.schedulingGates)
      && (oldSelf == null || oldSelf.all(k, parent.?nodeSelector[?k] == oldSelf[?k]))
  spec.affinity:
    mutable: >-
      has(oldParent.schedulingGates)
      && ["podAffinity", "podAntiAffinity"].all(k, parent.?affinity[?k] == oldParent.?affinity[?k])
      && cel.bind(terms, [oldParent, parent].map(spec, spec.?affinity.?nodeAffinity
          .?requiredDuringSchedulingIgnoredDuringExecution.?nodeSelectorTerms.orValue([])),
        terms[0] == [] || size(terms[0]) == size(terms[1])
        && lists.range(size(terms[0])).all(i, ["matchExpressions", "matchFields"].all(k,
          cel.bind(old, terms[0][i][?k].orValue([]), cel.bind(new, terms[1][i][?k].orValue([]),
            size(new) >= size(old) && new.slice(0, size(old)) == old)))))

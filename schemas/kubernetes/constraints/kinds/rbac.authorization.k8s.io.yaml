Role:
  properties:
    metadata: &named {properties: {name: {$ref: /forms/pathSegment}}}
    rules:
      items:
        $ref: /kinds/rbac.authorization.k8s.io/rule
        properties: {nonResourceURLs: {maxItems: 0, says: is for a ClusterRole only; move the rule there}}
ClusterRole:
  properties:
    metadata: *named
    rules: {items: {$ref: /kinds/rbac.authorization.k8s.io/rule}}
    aggregationRule:
      required: [clusterRoleSelectors]
      properties: {clusterRoleSelectors: {minItems: 1, items: {see: /forms/selector}, says: must hold a selector}}
rule:
  required: [verbs]
  properties: {verbs: &listed {type: array, minItems: 1, says: must not be empty}}
  if: {required: [nonResourceURLs], properties: {nonResourceURLs: {type: array, minItems: 1}}}
  then:
    patternProperties:
      ^(apiGroups|resources|resourceNames)$: {maxItems: 0, says: cannot be used together with nonResourceURLs; split the rule}
  else:
    required: [resources]
    properties: {resources: *listed, apiGroups: *listed}
    allOf: [{required: [apiGroups], says: 'must be set; the core group is [""]'}]

RoleBinding:
  $ref: /kinds/rbac.authorization.k8s.io/binding
  properties: {roleRef: {properties: {kind: {enum: [Role, ClusterRole], says: must be Role or ClusterRole}}}}
ClusterRoleBinding:
  $ref: /kinds/rbac.authorization.k8s.io/binding
  properties:
    roleRef: {properties: {kind: {const: ClusterRole, says: must be ClusterRole; bind a Role with a RoleBinding}}}
    subjects:
      items:
        if: &account {properties: {kind: {const: ServiceAccount}}}
        then:
          required: [namespace]
          properties: {namespace: {$ref: /forms/filled}}
          says: must be set for a ServiceAccount in a ClusterRoleBinding
binding:
  properties:
    metadata: *named
    roleRef:
      properties:
        apiGroup: &group {const: rbac.authorization.k8s.io, says: must be rbac.authorization.k8s.io}
        name: {$ref: /forms/pathSegment}
    subjects:
      items:
        properties:
          kind: {enum: [ServiceAccount, User, Group], says: 'must be ServiceAccount, User or Group'}
          name: {$ref: /forms/filled}
        if: *account
        then:
          properties:
            name: {$ref: /forms/dnsName}
            apiGroup: {maxLength: 0, says: must be left out for a ServiceAccount}
        else: {properties: {apiGroup: *group}}

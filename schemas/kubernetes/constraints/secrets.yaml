# The keys that each type of Secret needs. One that an update leaves out of stringData stays in data.
ofType:
  onUpdate: settled
  allOf:
    - if: {properties: {type: {const: kubernetes.io/tls}}}
      then:
        allOf:
          - if: {required: [stringData], properties: {stringData: {required: [tls.crt]}}}
            else: {required: [data], says: must hold tls.crt in a Secret of this type, properties: {data: {required: [tls.crt]}}}
          - if: {required: [stringData], properties: {stringData: {required: [tls.key]}}}
            else: {required: [data], says: must hold tls.key in a Secret of this type, properties: {data: {required: [tls.key]}}}
    - if: {properties: {type: {const: kubernetes.io/dockerconfigjson}}}
      then:
        if: {required: [stringData], properties: {stringData: {required: [.dockerconfigjson]}}}
        else:
          required: [data]
          says: must hold .dockerconfigjson in a Secret of this type
          properties: {data: {required: [.dockerconfigjson]}}
    - if: {properties: {type: {const: kubernetes.io/ssh-auth}}}
      then:
        if: {required: [stringData], properties: {stringData: {required: [ssh-privatekey]}}}
        else:
          required: [data]
          says: must hold ssh-privatekey in a Secret of this type
          properties: {data: {required: [ssh-privatekey]}}
    - if: {properties: {type: {const: kubernetes.io/basic-auth}}}
      then:
        if: {required: [stringData], properties: {stringData: {anyOf: [required: [username], required: [password]]}}}
        else:
          required: [data]
          says: &either must hold username or password in a Secret of this type
          properties: {data: {anyOf: [required: [username], required: [password]], says: *either}}
    - if: {properties: {type: {const: kubernetes.io/service-account-token}}}
      then:
        properties:
          metadata:
            required: [annotations]
            says: must name the account under kubernetes.io/service-account.name
            properties: {annotations: {required: [kubernetes.io/service-account.name]}}

# What Nebari's validators accept and refuse beyond its JSON Schema, and where it keeps secrets.
match: {platform: nebari}
definitions:
  AmazonWebServicesProvider:
    .: {required: [region]}
    kubernetes_version: {type: [string, "null"]}
  GoogleCloudPlatformProvider:
    kubernetes_version: &any-scalar {type: [string, number], canonical: string(self)}
    project: *any-scalar
  Taint:
    .: {type: [object, string], required: [key, effect]}
  PasswordAuthentication:
    .: {type: [object, "null"], additionalProperties: true}
  Security:
    authentication: {required: [type]}
  KeycloakThemes:
    .:
      if: &enabled {properties: {enabled: {const: true}}, required: [enabled]}
      then: {required: [repository, branch]}
  JupyterLabProfile:
    .:
      if: {properties: {access: {not: {const: yaml}}}}
      then:
        properties:
          users: &by-name {not: {type: array}, expects: left out unless access is yaml}
          groups: *by-name
  GitHubConfig:
    client_secret: {sensitive: true}
  Auth0Config:
    client_secret: {sensitive: true}
  Keycloak:
    initial_root_password: {sensitive: true}
  ExtContainerReg:
    .:
      if: *enabled
      then: {required: [access_key_id, secret_access_key, extcr_account, extcr_region]}
    secret_access_key: {sensitive: true}
  JupyterLabGalleryExhibit:
    token: {sensitive: true}
  TerraformState:
    config: {sensitive: true}

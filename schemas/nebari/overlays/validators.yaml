# What Nebari's validators accept beyond its JSON Schema, and where it keeps secrets.
match: {platform: nebari}
definitions:
  AmazonWebServicesProvider:
    .: {required: [region]}
  GoogleCloudPlatformProvider:
    kubernetes_version: &any-scalar {type: [string, number], canonical: string(self)}
    project: *any-scalar
  Taint:
    .: {type: [object, string], required: [key, effect]}
  PasswordAuthentication:
    .: {additionalProperties: true}
  GitHubConfig:
    client_secret: {sensitive: true}
  Auth0Config:
    client_secret: {sensitive: true}
  Keycloak:
    initial_root_password: {sensitive: true}
  ExtContainerReg:
    secret_access_key: {sensitive: true}
  JupyterLabGalleryExhibit:
    token: {sensitive: true}
  TerraformState:
    config: {sensitive: true}

# How `schema export terraform` configures a provider binary so that it plans without an account.
# Every credential is made up and every look-up is off. A provider not named here stays unconfigured.
aws:
  region: ap-southeast-7
  access_key: offline
  secret_key: offline
  max_retries: 1
  skip_credentials_validation: true
  skip_metadata_api_check: "true"
  skip_region_validation: true
  skip_requesting_account_id: true
google:
  access_token: offline
  project: offline-project
  region: offline-region1
  zone: offline-region1-a
  request_timeout: 1s
  # In the default universe the provider spends minutes asking whose token it has.
  universe_domain: offline.invalid

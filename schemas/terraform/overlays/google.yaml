match:
  platform: terraform
  type:
    - google_alloydb_cluster
    - google_artifact_registry_repository
    - google_bigquery_dataset
    - google_bigquery_table
    - google_bigtable_instance
    - google_bigtable_table
    - google_compute_disk
    - google_compute_region_disk
    - google_compute_snapshot
    - google_container_cluster
    - google_filestore_instance
    - google_firestore_database
    - google_kms_crypto_key
    - google_project
    - google_pubsub_subscription
    - google_redis_cluster
    - google_redis_instance
    - google_secret_manager_secret
    - google_spanner_database
    - google_spanner_instance
    - google_sql_database
    - google_sql_database_instance
    - google_storage_bucket
fields:
  .: {holdsData: true}
---
match:
  platform: terraform
  type:
    - google_*_iam_member
    - google_compute_instance_template
    - google_compute_region_instance_template
    - google_secret_manager_secret_version
    - google_storage_bucket_object
fields:
  .: {disposable: true}
---
match: {platform: terraform, type: google_*}
fields:
  .: {retained: 'object.?deletion_policy.orValue("") == "ABANDON"'}
---
# A name, a relative path and a full link to one thing are the same.
match: {platform: terraform, type: [google_compute_*, google_container_cluster]}
fields:
  network: &link
    canonical: self.substring(self.lastIndexOf("/") + 1)
  subnetwork: *link
---
match: {platform: terraform, type: [google_compute_disk, google_compute_region_disk]}
fields:
  provisioned_iops:
    immutable: {effect: replaced, when: '!object.type.contains("hyperdisk")'}
---
match: {platform: terraform, type: google_compute_subnetwork}
fields:
  ip_cidr_range:
    immutable:
      - effect: replaced
        when: >-
          [oldSelf, self].all(range, range != null && range.matches(r"^[^/]+/\d+$"))
          && int(self.split("/")[1]) >= int(oldSelf.split("/")[1])
        reason: A range can only be widened in place.
      - effect: replaced
        when: self != null && oldSelf != null && self.split("/")[0] != oldSelf.split("/")[0]
        depends: whether the new range holds the old one
---
match: {platform: terraform, type: google_sql_database_instance}
fields:
  settings[*].disk_size:
    immutable:
      effect: replaced
      when: self < oldSelf && !parent.?disk_autoresize.orValue(true)
      reason: A disk cannot shrink in place.
  master_instance_name:
    immutable: {effect: replaced, depends: whether this is a switchover or a promotion}
---
match: {platform: terraform, type: google_storage_bucket}
fields:
  project: {fromProvider: project}
---
# Planning it calls the API, so its export leaves these undecided.
match: {platform: terraform, type: google_bigquery_table}
fields:
  table_id:
    immutable: {effect: replaced}
  schema:
    immutable: {effect: replaced, depends: whether BigQuery can alter the columns in place}
  require_partition_filter: &updated {immutable: null}
  resource_tags: *updated
  view: *updated
  view[*].*: *updated

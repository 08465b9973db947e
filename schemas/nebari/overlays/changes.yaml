# The three fields that Nebari guards, with the defaults that its validators choose.
match: {platform: nebari}
fields:
  project_name: {immutable: true}
  provider:
    immutable: true
    defaultFrom: >-
      "amazon_web_services" in object ? "aws" : "google_cloud_platform" in object ? "gcp"
      : "azure" in object ? "azure" : "existing" in object ? "existing" : "local"
  storage: {default: {}}
  storage.type:
    # A new provider is reported by itself.
    immutable: {when: object.provider == oldObject.provider}
    defaultFrom: >-
      (has(object.provider) ? object.provider == "aws" : "amazon_web_services" in object)
      ? "efs" : "nfs"
---
# What Nebari lets through to arguments that its Terraform providers cannot update.
match: {platform: nebari}
fields:
  namespace:
    default: dev
    immutable:
      effect: replaced
      reason: The cluster and all that is deployed in it are named after the namespace.
  terraform_state.type: &state
    immutable:
      effect: replaced
      depends: whether the state was moved first
      reason: With an empty state, Nebari creates everything anew.
  terraform_state.backend: *state

  amazon_web_services.region:
    immutable:
      effect: replaced
      when: &aws object.provider == "aws" && oldObject.provider == "aws"
      reason: &region A cluster and its storage cannot move to another region.
  amazon_web_services.vpc_cidr_block:
    immutable:
      effect: replaced
      when: &own-vpc >-
        object.provider == "aws" && oldObject.provider == "aws"
        && !(has(parent.existing_subnet_ids) && has(parent.existing_security_group_id))
      reason: &network A cluster cannot move to another network.
  amazon_web_services.availability_zones:
    # Nebari fills in the region's first two zones.
    computed: optional
    immutable:
      effect: replaced
      when: *own-vpc
      depends: whether a subnet in use changes its zone
      reason: Each zone has a subnet, by its place in the list.
  amazon_web_services.existing_subnet_ids: &existing-vpc
    unordered: true
    immutable: {effect: replaced, when: *aws, depends: whether the VPC changes, reason: *network}
  amazon_web_services.existing_security_group_id: *existing-vpc
  amazon_web_services.eks_kms_arn:
    immutable:
      effect: replaced
      once: true
      when: *aws
      depends: the version of the AWS provider
      reason: EKS cannot change or drop the key that encrypts a cluster's secrets.

  google_cloud_platform.region:
    immutable:
      effect: replaced
      when: &gcp object.provider == "gcp" && oldObject.provider == "gcp"
      reason: *region
  google_cloud_platform.project:
    immutable: {effect: replaced, when: *gcp, reason: A cluster cannot move to another project.}
  google_cloud_platform.network:
    immutable: {effect: replaced, when: *gcp, reason: *network}
  google_cloud_platform.subnetwork:
    computed: optional
    immutable: {effect: replaced, when: *gcp, reason: *network}
  google_cloud_platform.networking_mode:
    immutable: {effect: replaced, when: *gcp, reason: *network}
  google_cloud_platform.ip_allocation_policy: &gke-ranges
    immutable:
      effect: replaced
      when: *gcp
      depends: whether GKE can change this setting in place
  google_cloud_platform.private_cluster_config: *gke-ranges

  azure.region:
    immutable:
      effect: replaced
      when: &azure object.provider == "azure" && oldObject.provider == "azure"
      reason: *region
  azure.resource_group_name:
    immutable:
      effect: replaced
      when: *azure
      depends: whether the name that Nebari derives from it changes
      reason: The cluster is in this resource group.
  azure.storage_account_postfix:
    immutable:
      effect: replaced
      when: *azure
      depends: whether the Terraform state is kept in Azure
      reason: It is part of the name of the storage account that holds the state.
  azure.vnet_subnet_id: &aks-network
    immutable:
      effect: replaced
      when: *azure
      depends: whether AKS can change this setting in place
      reason: *network
  azure.network_profile: *aks-network
  azure.private_cluster_enabled:
    immutable: {effect: replaced, when: *azure, reason: AKS decides this when it creates a cluster.}

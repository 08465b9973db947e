"""A change against `tofu plan`, and a large module against tflint."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import MissingProgram, Row, commit_all, race, ratio, write_files
from tests.terraform import opentofu

# Nothing listens there, and no planned type calls the API.
NOWHERE = "http://127.0.0.1:9"
OFFLINE = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": "/dev/null",
    "AWS_SHARED_CREDENTIALS_FILE": "/dev/null",
    "AWS_ENDPOINT_URL": NOWHERE,
}
PROVIDER = """\
provider "aws" {
  region                      = "us-east-1"
  access_key                  = "mock"
  secret_key                  = "mock"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}
"""
SERVICE = """\
variable "NAME" {
  description = "The settings of one service"
  type = object({
    cidr    = optional(string, "10.0.0.0/16")
    zones   = optional(list(string), ["us-east-1a", "us-east-1b"])
    ports   = optional(map(number), { http = 80, https = 443 })
    logging = optional(bool, true)
  })
  default = {}
}

variable "NAME_tags" {
  description = "Tags for everything that belongs to the service"
  type        = map(string)
  default     = { Team = "platform" }
}

locals {
  NAME_name = lower(format("%s-%s", "shop", replace("NAME", "_", "-")))
  NAME_tags = merge(var.NAME_tags, { Name = local.NAME_name })
}

resource "aws_vpc" "NAME" {
  cidr_block           = var.NAME.cidr
  enable_dns_hostnames = true
  tags                 = local.NAME_tags
}

resource "aws_subnet" "NAME" {
  count = length(var.NAME.zones)

  vpc_id            = aws_vpc.NAME.id
  availability_zone = element(var.NAME.zones, count.index)
  cidr_block        = cidrsubnet(var.NAME.cidr, 8, count.index)
  tags              = merge(local.NAME_tags, { Name = "${local.NAME_name}-${count.index}" })
}

resource "aws_security_group" "NAME" {
  name   = local.NAME_name
  vpc_id = aws_vpc.NAME.id

  dynamic "ingress" {
    for_each = var.NAME.ports

    content {
      description = ingress.key
      from_port   = ingress.value
      to_port     = ingress.value
      protocol    = "tcp"
      cidr_blocks = [for subnet in aws_subnet.NAME : subnet.cidr_block]
    }
  }
}

resource "aws_cloudwatch_log_group" "NAME" {
  count = var.NAME.logging ? 1 : 0

  name              = "/services/${local.NAME_name}"
  retention_in_days = 30
  tags              = local.NAME_tags
}

output "NAME_subnets" {
  description = "The ids of the service's subnets"
  value       = aws_subnet.NAME[*].id
}

output "NAME_logs" {
  description = "The service's log group, if it has one"
  value       = try(aws_cloudwatch_log_group.NAME[0].arn, null)
}

"""
SERVICES_IN_A_FILE = 20
CHECK = ["changelint", "check", "--base", "HEAD"]


def changed_module(folder: Path, services: int) -> None:
    """One network gets another address range, which replaces what stands in it."""
    files = {"provider.tf": PROVIDER}
    for number in range(services):
        name = f"services_{number // SERVICES_IN_A_FILE}.tf"
        files[name] = files.get(name, "") + SERVICE.replace("NAME", f"service_{number}")
    write_files(folder, files)
    commit_all(folder)
    edited = files["services_0.tf"].replace("10.0.0.0/16", "10.1.0.0/16", 1)
    write_files(folder, {"services_0.tf": edited})


def measure(scratch: Path) -> Iterator[Row]:
    large = scratch / "large"
    changed_module(large, services=15_000 // SERVICE.count("\n") + 1)
    ours, alone, tflint = race(CHECK, [*CHECK[:2], "--no-base"], ["tflint", "--force"], cwd=large)
    yield ratio("a change to a 15,000-line module, against tflint", ours, tflint, 0.5)
    yield ratio("the same module with no old side", alone, tflint, 0.5)

    if "aws" not in opentofu.providers():
        raise MissingProgram("tofu with terraform-provider-aws")
    small = scratch / "small"
    changed_module(small, services=2)
    isolated = ["unshare", "--map-root-user", "--net"] if shutil.which("unshare") else []
    plan = [*isolated, "tofu", "plan", "-refresh=false"]
    environment = opentofu.environment(scratch) | OFFLINE
    # The race takes exit code 1 for a finding, so a plan that fails must show here.
    subprocess.run(
        plan,
        cwd=small,
        env=environment | {"PATH": os.environ["PATH"]},
        check=True,
        capture_output=True,
    )
    ours, tofu = race(CHECK, plan, cwd=small, env=environment, rounds=3)
    yield ratio("an aws change, against tofu plan -refresh=false", ours, tofu, 0.1)

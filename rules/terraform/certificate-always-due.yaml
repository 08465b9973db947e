summary: A certificate is not due for renewal as soon as it is issued
severity: warning
effect: replaced
match: {platform: terraform, type: [tls_self_signed_cert, tls_locally_signed_cert]}
at: early_renewal_hours
when: has(parent.validity_period_hours) && self >= parent.validity_period_hours
message: early_renewal_hours is not below validity_period_hours, so every apply will replace it
help: Renew it during the last part of its validity, such as the last third.
examples:
  - file: main.tf
    new: |
      resource "tls_self_signed_cert" "a" {
        private_key_pem       = file("key.pem")
        allowed_uses          = ["server_auth"]
        validity_period_hours = 720
        early_renewal_hours   = 720
      }
    lines: [5]
  - file: main.tf
    new: |
      resource "tls_self_signed_cert" "a" {
        private_key_pem       = file("key.pem")
        allowed_uses          = ["server_auth"]
        validity_period_hours = 720
        early_renewal_hours   = 240
      }
    lines: []

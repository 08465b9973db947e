# Certificates are renewed by replacing them. A new private key is another matter.
match: {platform: terraform, type: [tls_cert_request, tls_locally_signed_cert, tls_self_signed_cert]}
fields:
  .: {disposable: true}
---
match: {platform: terraform, type: [tls_locally_signed_cert, tls_self_signed_cert]}
fields:
  ready_for_renewal: {formula: "false", foreseen: true}

# The built-in provider has no binary to probe.
match: {platform: terraform, type: terraform_data}
fields:
  .:
    disposable: true
    movedFrom: {null_resource: {triggers_replace: triggers}}
  triggers_replace:
    immutable: {effect: replaced}
  output: {recomputed: [input], sameAs: input}

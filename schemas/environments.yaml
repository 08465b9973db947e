# How a path names the environment that its file is for. Namesakes in two environments are never
# paired, and neither refers to the other.

# A folder or file with one of these words in its name.
words: [prod, production, prd, preprod, staging, stage, stg, dev, development, qa, uat, sandbox]
# Any folder directly inside one of these.
parents: [clusters, environments, envs, overlays, stages]
# But these folders serve every environment.
shared: [base, common, shared]

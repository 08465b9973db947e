name: web
tier: 1
owner: {}

name: cron
version: 1.0.0
platforms: [cron]

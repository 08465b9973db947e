name: nebari
version: 1
description: What Nebari's validators refuse, and what fails later although they let it through.
platforms: [nebari]

summary: A job does not suddenly run far more often
severity: error
match: {platform: cron, type: job}
at: schedule
changes: [modified]
params:
  factor: {type: integer, default: 4, description: How many times more often is still fine.}
require: runsPerHour(self) <= runsPerHour(oldSelf) * params.factor
message: it would run ${runsPerHour(self)} times an hour, up from ${runsPerHour(oldSelf)}
help: The first field is the minute, and * means every one.
examples:
  - file: db.crontab
    old: &old "0 3 * * * backup --all\n"
    new: "* 3 * * * backup --all\n"
    lines: [1]
  - file: db.crontab
    old: *old
    new: "*/30 3 * * * backup --all\n"
    lines: []

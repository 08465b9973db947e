match: {platform: terraform, type: [time_offset, time_rotating, time_sleep, time_static]}
fields:
  .: {disposable: true}
---
match: {platform: terraform, type: time_offset}
fields:
  rfc3339: &offset
    recomputed:
      [offset_years, offset_months, offset_days, offset_hours, offset_minutes, offset_seconds]
  unix: *offset
  year: *offset
  month: *offset
  day: *offset
  hour: *offset
  minute: *offset
  second: *offset
---
match: {platform: terraform, type: time_rotating}
fields:
  rotation_rfc3339: &rotation
    recomputed: [rotation_years, rotation_months, rotation_days, rotation_hours, rotation_minutes]
  unix: *rotation
  year: *rotation
  month: *rotation
  day: *rotation
  hour: *rotation
  minute: *rotation
  second: *rotation

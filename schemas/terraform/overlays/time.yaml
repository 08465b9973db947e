match: {platform: terraform, type: [time_offset, time_rotating, time_sleep, time_static]}
fields:
  .: {disposable: true}
  triggers.*: {default: (null)}
---
match: {platform: terraform, type: time_offset}
fields:
  rfc3339: &offset
    recomputed:
      [base_rfc3339, offset_years, offset_months, offset_days, offset_hours, offset_minutes,
       offset_seconds]
  unix: *offset
  year: *offset
  month: *offset
  day: *offset
  hour: *offset
  minute: *offset
  second: *offset
---
match: {platform: terraform, type: time_offset}
fields:
  id: {sameAs: base_rfc3339, recomputed: [base_rfc3339]}
  # Months and years have no fixed length.
  rfc3339:
    formula: >-
      offset_years != null || offset_months != null ? null : timeadd(base_rfc3339, "${
      86400 * coalesce(offset_days, 0) + 3600 * coalesce(offset_hours, 0)
      + 60 * coalesce(offset_minutes, 0) + coalesce(offset_seconds, 0)}s")
---
match: {platform: terraform, type: [time_offset, time_static]}
fields:
  year: {formula: 'provider::time::rfc3339_parse(rfc3339).year'}
  month: {formula: 'provider::time::rfc3339_parse(rfc3339).month'}
  day: {formula: 'provider::time::rfc3339_parse(rfc3339).day'}
  hour: {formula: 'provider::time::rfc3339_parse(rfc3339).hour'}
  minute: {formula: 'provider::time::rfc3339_parse(rfc3339).minute'}
  second: {formula: 'provider::time::rfc3339_parse(rfc3339).second'}
  unix: {formula: 'provider::time::rfc3339_parse(rfc3339).unix'}
---
match: {platform: terraform, type: time_static}
fields:
  id: {formula: rfc3339, foreseen: true}
  year: {foreseen: true}
  month: {foreseen: true}
  day: {foreseen: true}
  hour: {foreseen: true}
  minute: {foreseen: true}
  second: {foreseen: true}
  unix: {foreseen: true}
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

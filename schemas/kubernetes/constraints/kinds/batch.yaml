Job:
  required: [spec]
  properties:
    spec:
      $ref: /kinds/batch/job
      if: {required: [manualSelector], properties: {manualSelector: {const: true}}}
      then:
        allOf:
          - {required: [selector], onUpdate: settled}
          - {selects: template.metadata.labels, says: does not match the pod template}
  if: {properties: {spec: {properties: {manualSelector: {const: false}}}}}
  then:
    properties:
      metadata: {properties: {name: {maxLength: 63, says: 'must have at most 63 characters, since it becomes a label of the pods'}}}
CronJob:
  required: [spec]
  properties:
    spec:
      properties:
        schedule: {$ref: /kinds/batch/schedule}
        timeZone:
          pattern: '^[A-Za-z._][-+./A-Za-z0-9_]*$'
          not: {enum: [Local, local]}
          says: must be the name of a time zone, such as Europe/Paris or Etc/UTC
          onUpdate: tolerated
        startingDeadlineSeconds: {$ref: /forms/count}
        successfulJobsHistoryLimit: {$ref: /forms/count}
        failedJobsHistoryLimit: {$ref: /forms/count}
        jobTemplate:
          required: [spec]
          properties:
            spec:
              $ref: /kinds/batch/job
              properties:
                selector: {not: {}, says: is generated for each Job; remove it}
                manualSelector: {const: false, says: is not supported in a CronJob; remove it}
schedule:
  if: {pattern: TZ}
  then: {not: {}, says: cannot name a time zone; move that to timeZone, onUpdate: tolerated}
  else:
    type: string
    pattern: '^(@(yearly|annually|monthly|weekly|daily|midnight|hourly|every \S+)|\s*([-+*?,/0-9]+\s+){3}[-+*?,/A-Za-z0-9]+\s+[-+*?,/A-Za-z0-9]+\s*)$'
    says: must be five fields (minute, hour, day, month, weekday), or a name such as @daily
    allOf:
      - not: {pattern: '^\s*(\S*[-,])?0*([6-9][0-9]|[1-9][0-9]{2,})\b'}
        says: has a minute above 59; for longer periods use the field of hours
      - not: {pattern: '^\s*[^@\s]+\s+(\S*[-,])?0*(2[4-9]|[3-9][0-9]|[1-9][0-9]{2,})\b'}
        says: has an hour above 23; midnight is 0
      - not: {pattern: '^\s*(\S+\s+){2}(\S*[-,])?0*(0|3[2-9]|[4-9][0-9])\b'}
        says: has a day of the month that is not from 1 to 31
      - not: {pattern: '^\s*(\S+\s+){3}(\S*[-,])?(0*(0|1[3-9]|[2-9][0-9])|[A-Za-z]{1,2}|[A-Za-z]{4,})\b'}
        says: has a month that is not from 1 to 12, or JAN to DEC
      - not: {pattern: '^\s*(\S+\s+){4}(\S*[-,])?(0*([7-9]|[1-9][0-9])|[0-9]?[A-Za-z]{1,2}|[A-Za-z]{4,})\b'}
        says: has a weekday that is not from 0 to 6, or SUN to SAT; Sunday is 0
      - not: {pattern: '/0*([\s,]|$)|(^|[\s,])/'}
        says: has a step of 0, or one without a range; write it as */5

job:
  properties:
    template: {$ref: /pods/template, required: [spec], properties: {spec: {$ref: /pods/mounts}}}
    podFailurePolicy: {see: /kinds/batch/failurePolicy}
    completionMode: {$ref: /forms/filled}
    podReplacementPolicy: {$ref: /forms/filled}
    managedBy: {maxLength: 63, pattern: ./., says: 'must be a path under a domain, such as example.com/queue'}
    successPolicy: {properties: {rules: {minItems: 1, items: {minProperties: 1, says: must not be empty}, says: must hold a rule}}}
  additionalProperties: {$ref: /forms/count}
  if: {required: [completionMode], properties: {completionMode: {const: Indexed}}}
  then: {dependentSchemas: {parallelism: {required: [completions], says: must be set in an Indexed Job}}}
  else:
    patternProperties:
      ^(backoffLimitPerIndex|maxFailedIndexes|successPolicy)$: {not: {}, says: "needs completionMode: Indexed"}
  dependentSchemas:
    maxFailedIndexes:
      required: [backoffLimitPerIndex]
      allOf: [{compare: {each: maxFailedIndexes, is: le, to: completions}, says: is more than completions; lower it}]
    podFailurePolicy:
      properties:
        podReplacementPolicy: {const: Failed, says: must be Failed in a Job with a podFailurePolicy}
        template:
          properties:
            spec: {properties: {restartPolicy: {const: Never, says: must be Never in a Job with a podFailurePolicy}}}
failurePolicy:
  properties:
    rules:
      items:
        oneOf: [required: [onExitCodes], required: [onPodConditions]]
        says: must have exactly one of onExitCodes and onPodConditions
        properties:
          action: {$ref: /forms/filled}
          onPodConditions: {items: {properties: {type: {$ref: /forms/key}}}}
          onExitCodes:
            properties:
              operator: {$ref: /forms/filled}
              values: {minItems: 1, uniqueItems: true, says: 'must list exit codes, each once'}
            if: {properties: {operator: {const: In}}}
            then: {properties: {values: {items: {not: {const: 0}, says: is no failure; remove it}}}}

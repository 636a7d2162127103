# A change to one file can break another, so each hook checks the whole repository.
- id: playset-check
  name: playset check
  description: Checks Playset's rulesets, levels, boards and themes.
  entry: playset check --here
  language: python
  types_or: [yaml, json]
  pass_filenames: false

export const segments = {
  'explore.tab.segments': 'Segments',
  'segments.title':
    '{count, plural, =0 {No segment stands} one {# segment stands} other {# segments stand}} out for average {target}',
  'segments.title.yesNo':
    '{count, plural, =0 {No segment stands} one {# segment stands} other {# segments stand}} out for how often {target} is {positive}',
  'segments.how.random': 'Half of the rows suggested each rule; the others confirm and measure it.',
  'segments.how.group': 'Half of the groups suggested each rule; the others confirm and measure it.',
  'segments.how.time': 'Earlier rows suggested each rule; later rows confirm and measure it.',
  'segments.none':
    'No rule of up to three conditions held on rows that had not suggested it. A small difference may need more rows to show.',
  'segments.is': '{column} is {text}',
  'segments.isNot': '{column} is not {text}',
  'segments.isNeither': '{column} is neither {text}',
  'segments.nor': 'nor',
  'segments.below': '{column} is under {below}',
  'segments.from': '{column} is {from} or more',
  'segments.between': '{column} is from {from} to under {below}',
  'segments.blank': 'blank',
  'segments.and': 'and',
  'segments.against': 'against {others}',
  'segments.size': '{count, plural, one {# row} other {# rows}} ({share})',
  'segments.rows.title': '{count, plural, one {Its row} other {Its # rows}}',
  'segments.rows.detail':
    'Measured on the {count, number} that did not suggest the rule: {mean}, and probably between {low} and {high}.',
  'segments.rows.first': 'These are the first {count, number}. Copy the table to get {most, number}.',
  'segments.rule': 'Segment',
  'segments.rows': 'Rows',
  'segments.mean': 'In it',
  'segments.others': 'Outside it',
  'cli.command.segments': 'find the groups of rows whose target stands out',
}

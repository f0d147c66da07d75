export const pairs = {
  'pair.found': '{feature} and {by} matter together: how {target} moves with one depends on the other.',
  'pair.none': 'No two columns clearly matter together.',
  'cli.option.pairs': 'also look for the two columns that matter most together',
  'pair.show': 'Show the pair',
  'coloured.start': 'Colour by another column',
  'coloured.by': 'Colour by',
  'coloured.stop': 'One colour',
  'coloured.title': '{target} against {feature}, by {by}',
  'coloured.detail': 'Each line joins one group’s averages. If they are not parallel, the two matter together.',
  'coloured.range': '{from} to {to}',
}

export const decide = {
  'decision.headline': 'Act on the likeliest {share} to reach {reached} of the rows where {target} is {positive}',
  'decision.headline.gains': 'The likeliest {share} hold {reached} of the rows where {target} is {positive}',
  'decision.headline.nobody': 'At this gain and cost, it does not pay to act on the chance that {target} is {positive}',
  'decision.headline.loses': 'At this cut-off, it does not pay to act on the chance that {target} is {positive}',
  'decision.headline.everybody': 'At this gain and cost, acting on everyone pays: {target} is {positive} often enough',
  'decision.headline.noSignal': 'No model tells where {target} is {positive} better than a guess',
  'decision.rule':
    'From a chance of {threshold}, that is {rows, number} of the {all, number} rows that the model had not seen; {hits} of them were a yes, against {usual} of all.',
  'decision.rule.none': 'None of the {all, number} rows that the model had not seen reached a chance of {threshold}.',
  'decision.worth': 'If reaching a yes brings {gain} and acting on anyone costs {cost}, that is worth {worth} net.',
  'decision.loss': 'If reaching a yes brings {gain} and acting on anyone costs {cost}, that loses {worth}.',
  'decision.capped':
    'This cut-off did better on these rows than the advised one, but that may be luck, and is not counted.',
  'decision.all.brings': 'Acting on all brings {worth}.',
  'decision.all.loses': 'Acting on all loses {worth}.',
  'decision.neverPays': 'Acting never pays unless the gain is above the cost.',
  'decision.axis.share': 'Rows acted on',
  'decision.axis.reached': 'Yeses reached',
  'decision.axis.worth': 'Net worth',

  'cli.option.gain': 'for a yes/no target: what acting on a true yes brings',
  'cli.option.cost': 'what acting on any row costs; rows are called yes from a chance of cost / gain',
  'cli.fault.amount': 'Give a number that is not negative, such as 120 or 4.5.',
  'cli.fault.stakes': 'Give both --gain and --cost.',
  'cli.fault.stakes.target': '--gain and --cost need a yes/no target, and {target} is an amount.',
}

export const question = {
  'question.label': 'Predicting',
  'question.sentence': 'Predicting: {question}.',
  'question.random': 'more rows like these',
  'question.group': 'a new {column}',
  'question.unnamedGroup': 'new groups of rows',
  'question.time': 'a later {column}',
  'question.column': 'another {column}',
  'question.period': '{column} and {subperiod}',
  'question.why.random': 'Lariat found no order in time, and no groups of like rows.',
  'question.why.group':
    'Rows that share a {column} are alike, and {count, plural, =1 {one column is a fact} other {# columns are facts}} about it.',
  'question.why.unnamedGroup': 'Rows that agree on {facts} are alike, as if they were about one thing.',
  'question.why.time': 'What happens in one {column} carries over to the next.',
  'question.how.random': 'Each model is tested on rows drawn at random.',
  'question.how.group': 'Each model is tested on groups that it has not seen.',
  'question.how.time': 'Each model is tested on rows later than those it learned from.',
  'question.how.column': 'Each value of {column} is held out in turn.',
  'question.series': 'The baseline is kept for each {series}.',
  'question.shuffled': 'These scores do not hold for {question}.',
  'folds.by.auto': 'As the data call for',
  'folds.by.auto.detail': 'In time order or by group where the rows are so, and otherwise at random.',
  'baseline.ownMean': 'Guessing each series’ mean',
  'baseline.last': 'Repeating the latest level',
  'baseline.drift': 'Continuing the trend',
  'baseline.season': 'Repeating the last season',
  'baseline.phrase':
    '{rule, select, last {repeating the latest level} drift {continuing the trend} season {repeating the last season} other {guessing each series’ mean}}',
  'verdict.noneInTime': 'No model predicts {target} clearly better than {baseline}',
  'verdict.noneInTime.detail': 'That is typically off by {error}.',
  'verdict.gainInTime':
    'That is {gain, number, percent} less error than {baseline}, {nested, select, true {on later rows that it had not seen} other {on the folds that tuned it, so it may be a little optimistic}}.',
  'method.baseline.time':
    'For each block, the baseline is the rule that did best on the blocks before it: the mean, the latest level, that level plus the trend, or the same time of the last season. It knows as much of the past as the models do.',
  'method.tests.group':
    'These figures are of the rows that the model was fitted to. Standard errors are clustered by group (CR1). A dash marks a term that was left out, or that has no size.',
  'method.tests.time':
    'These figures are of the rows that the model was fitted to. Standard errors allow for autocorrelation (Newey and West, prewhitened). A dash marks a term that was left out, or that has no size.',
  'notice.new-series':
    '{rows, plural, one {# row is} other {# rows are}} not scored, since {rows, plural, one {its} other {their}} {columns} had only just begun. The scores are for series with a past: expect a larger miss for a new one.',
  'notice.undated':
    'The rows seem to follow one another in time, but {columns} does not date them, so they were shuffled. These scores may be far too good for later rows: add a column of full dates to the file.',
  'notice.no-signal.time':
    'Nothing here tells more of later {columns} than its own past does. A column that rises and falls with it may only share its trend.',
  'notice.no-signal.group':
    'Nothing here tells {columns} for a group that was not seen. More groups would help; more rows of the same ones would not.',
  'notice.dependent-rows':
    'Rows that share a {columns} are alike, so they count for less in the luck line and the p-values. {columns} itself is not ranked: the models predict new ones.',
  'notice.dependent-rows.chosen':
    'The luck line and the p-values allow for rows that share a {columns}, as the folds do.',
  'notice.dependent-rows.unnamed':
    'Rows that agree on {columns} are alike, so they count for less in the luck line and the p-values.',
  'notice.dependent-rows.facts':
    '{columns} {count, plural, one {has} other {have}} one value for each {owner}. With only {levels} of those, it takes a very strong link to be beyond luck.',
  'notice.dependent-rows.time':
    'The rows follow {columns}, and unrelated series often drift together. A column is beyond luck only if its changes go with the target’s.',
  'cli.option.shuffle': 'make folds at random, even if the rows are in time or in groups',
  'cli.fit.errors':
    '{kind, select, group {Standard errors are clustered by group.} other {Standard errors allow for autocorrelation.}}',
}

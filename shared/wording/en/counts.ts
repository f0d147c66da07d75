export const counts = {
  'model.poisson': 'Poisson regression',
  'term.model.poisson':
    'Each column multiplies the expected count, with no penalty. It suits many rows and few columns.',
  'input.weights': 'the weights',
  'score.deviance': 'Deviance',
  'term.deviance':
    'How far the predicted counts are from the true ones, with each miss judged against the size of the count. Lower is better, and 0 is perfect.',
  'term.devianceSe': 'The standard error of the deviance: how much the score depends on which rows were held out.',
  'target.options': 'More options',
  'target.taken': 'Predict {target}',
  'target.as.amount': 'As it is',
  'target.as.amount.detail': 'Each column adds or takes away so much.',
  'target.as.log': 'By its logarithm',
  'target.as.log.detail': 'For amounts that grow by percentages, such as prices. It predicts the typical value.',
  'target.as.count': 'As a count',
  'target.as.count.detail':
    'For counts, and amounts whose causes multiply, such as claims or orders. Zeros are fine. It predicts the average, so totals add up.',
  'weights.label': 'Weigh rows by',
  'weights.none': 'Nothing: all count alike',
  'weights.detail':
    'For a survey’s weights, or rows that each stand for several cases. The column is then not used to predict.',
  'weights.by': 'Weighted by {weights}',
  'weights.column': 'It says how much each row counts, and is not used to predict.',
  'weights.unusable':
    'The rows are weighted by {weights}, but the data no longer has it as a number of 0 or more in every row.',
  'weights.stop': 'Count all rows alike',
  'facts.target.count': '{target} (count)',
  'facts.target.weighted': '{target}, weighted by {weights}',
  'models.noCounts': 'It cannot predict {target} as a count.',
  'score.bar.deviance': 'Deviance on unseen rows',
  'term.bar.deviance':
    'The bar is the deviance: shorter is better. The thin line reaches one standard error either side of it.',
  'live.deviance': '{loss} in deviance',
  'verdict.gain.deviance':
    'Its deviance is {gain, number, percent} below that of guessing the mean, {nested, select, true {on rows it had not seen} other {on the folds that tuned it, so it may be a little optimistic}}.',
  'effect.logMean': 'ln(average {target})',
  'pattern.noBend': 'The errors show no bend. They widen as predictions rise, as those of a count should.',
  'errors.useCount': 'Try it as a count',
  'term.useCount':
    'Fits {target} as a count, so that effects become percentages and no prediction is below 0. The two runs can be compared by their RMSE.',
  'score.test.deviance': 'The deviance is {error}, against {expected} expected.',
  'score.test.weighted':
    'In that test, rows count by {column}{lacking, plural, =0 {} one {; # has no weight above 0, and was not tested} other {; # have no weight above 0, and were not tested}}.',
  'score.test.unweighted': 'The file has no {column}, so its rows count alike, unlike in cross-validation.',
  'report.weighted': 'In every figure, a row counts in proportion to {weights}.',
  'report.scores.key.deviance':
    'The deviance decides between models: it judges each miss against the size of the count, and lower is better.',
  'method.count':
    'The straight-line models fit the logarithm of the target’s mean, by Poisson’s likelihood. Standard errors are scaled by Pearson’s dispersion, as in R’s quasipoisson.',
  'method.weights':
    'Each row counts in proportion to {weights}, in fitting, in scores and in ranges. The weights are scaled to average 1, and a row of weight 0 is left out.',
  'method.penalty.count':
    'The penalised models minimise half the mean deviance + λ·[α·Σ|b| + (1 − α)/2·Σb²], where α is 0 for Ridge and 1 for Lasso. λ (lambda) is on the scale of R’s glmnet.',
}

export const counts = {
  'model.poisson': 'Poisson regression',
  'term.model.poisson':
    'Each column multiplies the expected count, with no penalty. It suits many rows and few columns.',
  'input.weights': 'the weights',
  'score.deviance': 'Deviance',
  'term.deviance':
    'How far the predicted counts are from the true ones, with each miss judged against the size of the count. Lower is better, and 0 is perfect.',
  'term.devianceSe': 'The standard error of the deviance: how much the score depends on which rows were held out.',
  'path.axis.count': 'Effect per SD (log scale)',
}

export const models = {
  'model.pcr': 'Principal components',
  'model.pls': 'Partial least squares',
  'model.lars': 'Least-angle regression',
  'model.stepwise': 'Stepwise',
  'model.knn': 'Nearest neighbours',
  'model.cart': 'Decision tree',
  'model.svr': 'Support vectors',
  'model.neural-net': 'Neural network',

  'term.model.pcr': 'PCR blends the columns into a few themes. It helps when many of them move together.',
  'term.model.pls': 'PLS blends the columns with the target in view. It helps with many similar columns and few rows.',
  'term.model.lars': 'LARS lets columns in one at a time. It helps when only a few of many matter.',
  'term.model.stepwise': 'Adds and removes columns until none helps. It gives a short formula, with no shrinking.',
  'term.model.knn': 'Averages the most similar rows. It helps with many rows and a few columns that all matter.',
  'term.model.cart':
    'Splits the rows by yes/no questions. It helps with thresholds, and gives rules that you can read.',
  'term.model.svr': 'SVR fits a smooth curved surface. It helps when effects bend, on up to a few thousand rows.',
  'term.model.neural-net': 'Learns curves, and columns that act together. It helps when rows are plentiful.',

  'parameter.components': 'Components',
  'parameter.steps': 'Steps',
  'parameter.criterion': 'Criterion',
  'parameter.k': 'Neighbours k',
  'parameter.maxDepth': 'Greatest depth',
  'parameter.minLeaf': 'Fewest rows in a leaf',
  'parameter.cost': 'Cost C',
  'parameter.epsilon': 'Tolerance ε',
  'parameter.gamma': 'Kernel γ',
  'parameter.hidden': 'Hidden units',
  'parameter.decay': 'Weight decay',

  'fault.model.damaged': 'The saved model is damaged, and cannot predict. Compare the models again to make a new one.',
}

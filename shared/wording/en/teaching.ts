export const teaching = {
  'example.customers': 'Customers who left',
  'example.customers.detail': '1,500 made-up subscribers, and a yes/no target. Who is about to leave?',
  'example.customers.columns': `Left | Contract | Months as a customer | Monthly bill | Support calls |
    Pays automatically | Age | Region | Devices | Data used in GB | App visits | Newsletter`,
  'example.customers.contracts': 'Monthly | One year | Two years',
  'example.customers.regions': 'North | South | East | West',
  'example.customers.answers': 'yes | no',
  'example.wide': '100 rows, 2,000 columns',
  'example.wide.detail': 'Too wide for OLS. Only 5 of these made-up sensors matter: can Lasso find them?',
  'example.wide.target': 'Yield',
  'example.wide.sensor': 'Sensor {number}',

  'lesson.title': 'See what a penalty does',
  'lesson.intro':
    'A model looks for the line that misses the points least. A penalty also charges it for steepness, so it keeps only the slope that is worth the price. That price is called λ (lambda).',
  'lesson.close': 'Close',
  'lesson.column': 'Predict {target} from',
  'lesson.tab.slope': 'It flattens the line',
  'lesson.tab.samples': 'Why that helps',
  'lesson.slider': 'Drag to raise the penalty',
  'lesson.none': 'No penalty',
  'lesson.flat': '{column} does not move with {target} at all, so there is no slope to flatten. Choose another column.',
  'lesson.sampled': 'This uses a sample of {shown, number} rows, and changes nothing in your models.',
  'lesson.harmless': 'This uses one column alone, and changes nothing in your models.',

  'lesson.state.free': 'With no penalty, they all choose the same line. Drag the slider to the right.',
  'lesson.state.shrinking':
    'The penalty pulls each slope toward zero: Ridge keeps {ridge} of it, and Lasso {lasso}. Drag on.',
  'lesson.state.dropped':
    'Lasso’s line is flat: it has dropped {column}. Ridge still keeps {ridge} of the slope, and never reaches zero.',
  'lesson.cost.title': 'What each slope costs',
  'lesson.cost.detail':
    'Each model takes the lowest point of its curve. Lasso’s has a kink at zero, where it can stick.',
  'lesson.cost.slope': 'Slope',
  'lesson.cost.axis': 'Error + penalty (a flat line is 100%)',
  'lesson.lines.title': 'The lines that they choose',
  'lesson.lines.detail': 'Each point is one of your rows. A flat line ignores the column.',
  'lesson.penalty': 'Penalty',

  'lesson.size': 'Rows in each sample',
  'lesson.redraw': 'Draw other samples',
  'lesson.samples.state.free':
    'Each line was fitted to just {size, number} of your rows, so it follows their luck. Drag the slider to calm it.',
  'lesson.samples.state.pays':
    'Each line saw just {size, number} rows. With the penalty they swing less, and predict the other rows better.',
  'lesson.samples.state.costs':
    'Each line saw just {size, number} rows. This penalty is too strong: it predicts the other rows worse. Tuning finds the balance.',
  'lesson.samples.free': 'With no penalty (OLS)',
  'lesson.samples.penalised': 'With the penalty of {model}',
  'lesson.samples.detail': 'Slopes run from {low} to {high}. Typical miss on the other rows: {error}.',
  'lesson.samples.sample': 'Sample',
  'lesson.samples.few': 'This needs at least {rows, number} rows.',
}

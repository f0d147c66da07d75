export const compare = {
  'roc.title': 'Finds against false alarms',
  'roc.detail': 'The ROC curve: nearer the top left is better.',
  'roc.found': 'Yeses found',
  'roc.falseAlarms': 'Noes called yes',

  'calibration.title': 'Are its chances right?',
  'calibration.detail': 'Calibration: good dots lie on the diagonal.',
  'calibration.predicted': 'Predicted chance',
  'calibration.observed': 'Actual share',
  'calibration.low': 'Low (95%)',
  'calibration.high': 'High (95%)',
  'calibration.rows': 'Rows',
  'calibration.group': '{rows, plural, one {# row} other {# rows}}',
  'calibration.point': 'Predicted {predicted}, actual {observed}',

  'confusion.threshold': 'Threshold',

  'importance.title': 'What {model} leans on',
  'importance.detail': 'How much worse it gets on unseen rows when a column is shuffled.',
  'importance.axis': 'Rise in squared error',
  'importance.point': 'The error rises by {rise} ± {se}',
}

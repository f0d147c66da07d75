export const common = {
  'list.more': '{count, number} more',
  'list.others': 'others',
  'list.separator': '; ',
  quote: '“{text}”',
  'quote.counted': '“{text}” ({count, number})',
  'amount.unitFirst': '{unit}{amount}',
  'amount.unitLast': '{amount}\u00a0{unit}',
  unknownNotice:
    'This project holds a remark{count, plural, =0 {} other { about {columns}}} that this version of Lariat cannot show ({code}).',
  'pValue.below': 'p < {p}',
  'pValue.equal': 'p = {p}',

  'model.ols': 'OLS',
  'model.logistic': 'Logistic regression',
  'model.ridge': 'Ridge',
  'model.lasso': 'Lasso',
  'model.elastic-net': 'Elastic Net',
  'model.baseline': 'Guessing the mean',

  'fault.notProject': '{file} is not a Lariat project. Choose a file that Lariat saved.',
  'fault.damagedProject': '{file} is damaged, and was left as it is. Open a backup, or start again from the data file.',
  'fault.newerProject': '{file} was saved by a newer Lariat. Update Lariat to open it.',
  'fault.cannotSave':
    '{file} could not be saved: {cause, select, ENOSPC {the disk is full} SQLITE_FULL {the disk is full} EDQUOT {your share of the disk is full} EFBIG {it is too large for that disk} EBUSY {another program holds it} ENOENT {its folder does not exist} EISDIR {that is the name of a folder} other {it or its folder is read-only or out of reach}}. Nothing was changed. Save it somewhere else.',
  'fault.cancelled': 'Cancelled.',
  'fault.crashed': 'The calculation stopped unexpectedly. Your project is untouched: run it again.',
  'fault.bug': 'Something went wrong inside Lariat: {detail}',
}

import { S } from './agreement'

export const analysis = {
  'verdict.allColumns': `{model} predict${S} {target} {miss}, with {offered, plural, one {its one column} =2 {both columns} other {all # columns}}`,
  'verdict.someColumns': `{model} predict${S} {target} {miss}, with {used, number} of {offered, number} columns`,
  'verdict.yesNo': `{model} tell${S} when {target} is {positive} with an AUC of {auc}, using {used, number} of {offered, plural, one {# column} other {# columns}}`,
  'verdict.yesNo.detail':
    'Given one row of each kind{nested, select, true { that it had not seen} other {}}, it puts them in the right order {share, number, percent} of the time; a coin manages 50%.',
  'verdict.none.yesNo': 'No model tells when {target} is {positive} clearly better than guessing its usual rate',
  'verdict.gain': 'That is {gain, number, percent} less error than guessing the mean, on rows it had not seen.',
  'verdict.gainNotNested':
    'That is {gain, number, percent} less error than guessing the mean, on the folds that tuned it, so it may be a little optimistic.',
  'verdict.ties': `{model} tie${S} with {models}.`,
  'verdict.tiesWithMore': `{model} tie${S} with {models}, and need${S} fewer columns.`,
  'verdict.none': 'No model predicts {target} clearly better than guessing the mean',
  'verdict.none.detail': 'Guessing the mean is typically off by {error}.',

  'notice.constant':
    '{columns} {count, plural, one {has} other {have}} the same value in every row, and so cannot predict anything.',
  'notice.identifier':
    '{columns} {count, plural, one {looks like an identifier, and was} other {look like identifiers, and were}} left out. Choose {count, plural, one {it} other {them}} by hand if {count, plural, one {it measures} other {they measure}} something.',
  'notice.many-levels':
    '{columns} {count, plural, one {is read as free text, and was} other {are read as free text, and were}} left out, though {count, plural, one {its} other {their}} values repeat. To use such a column, make it a category.',
  'notice.rows-set-aside.noTarget':
    '{rows, plural, one {# row has no {columns}, and was} other {# rows have no {columns}, and were}} left out.',
  'notice.rows-set-aside.noWeight':
    '{rows, plural, one {# row has a weight of 0 in {columns}, and was} other {# rows have a weight of 0 in {columns}, and were}} left out.',
  'notice.collinear':
    '{columns} are tied by an exact formula, so the unpenalised fit left out {dropped}. Predictions are unaffected; remove one of them to choose which goes.',
  'notice.collinear.levels':
    'Some levels of {columns} repeat what other columns say, so the unpenalised fit left out {dropped}. Read their coefficients with care.',
  'notice.wide':
    '{model} was skipped: it needs more rows than columns, and has {rows, number} training rows for {terms, number}. Keep fewer columns to include it.',
  'notice.wide.levels':
    '{model} was skipped: with {terms, number} levels and columns it would take far longer than the others, and Ridge suits so many better.',
  'notice.not-converged':
    '{model} did not settle on an exact answer. Remove columns that repeat each other or, if it has a penalty, try a larger one.',
  'notice.separation':
    '{columns} {count, plural, one {tells} other {together tell}} the two outcomes apart without a single mistake, so logistic regression has no finite answer. Check that nothing here is known only afterwards, and use Ridge or Lasso.',
  'notice.separation.partial':
    'Some values of {columns} only ever go with one outcome, so logistic regression cannot size their effect. Ridge and Lasso can.',
  'notice.sampled':
    '{model} would be too slow on all rows, so it learned from a random {rows, number} of them. It was scored on rows that it had not seen.',
  'notice.failed': '{model} could not be fitted ({detail}). The other models are unaffected.',
  'notice.failed.overflow':
    '{model} has no score: its prediction for row {row, number} is too large to work with. Look for an extreme value in that row.',
  'notice.few-rows':
    'These scores rest on only {rows, number} rows, so a good one may be luck. Add rows before you rely on it.',
  'notice.few-rows.outcome':
    'Only {rows, number} rows have the rarer value of {columns}, so a good score may be luck. Add such rows before you rely on it.',
  'notice.no-signal':
    'No model beats guessing by more than chance would. More rows, or other columns, are needed to predict {columns}.',
  'notice.not-nested':
    'These scores come from the folds that chose each penalty, so they are optimistic. Nested scores are not.',

  'fault.unknownColumn': 'There is no column named “{column}”. The columns are {columns}.',
  'fault.target.blank': '{column} is empty, so there is nothing to predict. Choose another target.',
  'fault.target.constant':
    '{column} has the same value in every row, so there is nothing to predict. Choose another target.',
  'fault.target.category':
    '{column} has more than two answers. Tick those that mean yes (or repeat --positive), or give them an order.',
  'fault.target.text': '{column} holds free text. Choose a column of numbers, or a yes/no column.',
  'fault.target.date': '{column} holds dates. Choose a column of numbers, or a yes/no column.',
  'fault.target.positive':
    '{column} never has the value “{positive}”. Name one of its values as the one that means yes.',
  'fault.target.rare':
    'Only {rows, plural, one {# row has} other {# rows have}} the rarer value of {column}, and at least {min, number} are needed to test a model. Use a table with more such rows.',
  'fault.target.log': '{column} has no logarithm: it must be an amount that is always above 0. Predict it as it is.',
  'fault.target.count': '{column} is no count: it must be a number that is never below 0. Predict it as it is.',
  'fault.target.yesNoModel':
    '{column} is a yes/no column, and {models} can only predict amounts. Use logistic regression, Ridge, Lasso or Elastic Net.',
  'fault.target.amountModel':
    '{column} is an amount, and {models} can only predict yes or no. Use OLS, or say which value means yes.',
  'fault.target.countModel':
    '{column} is taken as a count, which {models} cannot predict. Use Poisson regression, Ridge, Lasso or Elastic Net.',
  'fault.target.logAndCount': 'The target can be taken as a logarithm or as a count, but not as both.',
  'fault.weights.type': '{column} cannot give the weights: it must hold numbers.',
  'fault.weights.target': '{column} is the target, and cannot also give the weights.',
  'fault.weights.value':
    '{column} is blank or below 0 in row {row, number}. Every row with a target needs a weight of 0 or more.',
  'fault.target.fewRows':
    'Only {rows, plural, one {# row has} other {# rows have}} a value for {column}, and at least {fewestRows, number} are needed. Use a table with more rows.',
  'fault.targetAsFeature': '{column} is the target, and cannot also predict it. Take it out of the features.',
  'fault.noFeatures':
    'No column is left to predict {column} with. Choose at least one column of numbers or categories that varies.',
  'fault.extremeValues': 'The values of {column} are too large or too close to zero to square. Change its unit.',
  'fault.overflow':
    'The prediction for row {row, number} is too large to work with. Look for an extreme value in that row, or predict without the logarithm.',
  'fault.wide':
    '{model} needs more rows than columns, and has {rows, number} training rows for {terms, number} columns. Use Ridge, Lasso or Elastic Net, or keep fewer columns.',
  'fault.memory':
    'This needs about {needed, number, ::.#} GB of memory, and {available, number, ::.#} GB can be used. Its {features, number} columns become {terms, number} once categories are expanded: keep fewer columns, leave out categories with many levels, or use fewer folds.',
  'fault.folds.range': 'The number of folds must be from {min, number} to {max, number} here, not {folds, number}.',
  'fault.folds.levels':
    '{column} has {levels, plural, one {# value} other {# different values}}, and these folds need {min, number} to {max, number}. Choose another column, or shuffle the rows into folds.',
  'fault.folds.fewLevels':
    '{column} has {levels, plural, one {# value} other {# different values}}, and these folds need at least {min, number}. Choose another column, or fewer folds.',
  'fault.folds.blank':
    '{column} is blank in row {row, number}, which so belongs to no fold. Fill it in, or leave it out.',
  'fault.folds.unordered': '{column} holds words, which have no order in time. Choose a column of dates or numbers.',
  'fault.folds.absent':
    'The folds are set to follow “{column}”, but the table has no such column. Choose other folds for the comparison. The columns are {columns}.',
  'fault.folds.noColumn': 'Choose the column that decides the folds.',
  'fault.parameter.unknown': '{model} has no parameter named “{name}”.',
  'fault.parameter.min': '{name} must be at least {limit, number}, not {value}.',
  'fault.parameter.max': '{name} must be at most {limit, number}, not {value}.',
  'fault.parameter.number': '{name} must be a number, with a point as its decimal mark, not “{value}”.',
  'fault.parameter.whole': '{name} must be a whole number, not {value}.',
  'fault.parameter.options': '{name} must be one of {limit}, not “{value}”.',
  'fault.parameter.many': '{model} was given {count, number} combinations of parameters. Try at most {max, number}.',
}

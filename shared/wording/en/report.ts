export const report = {
  'report.card': 'The report',
  'report.card.detail': 'One page for a manager, then the charts and the method.',
  'report.save.pdf': 'Save as PDF',
  'report.save.docx': 'Save for Word',
  'report.save.html': 'Save as a web page',
  'report.file': '{project} report',
  'report.saved': 'Saved as {file}.',
  'dialog.files.pdf': 'PDF document',
  'dialog.files.docx': 'Word document',
  'dialog.files.html': 'Web page',
  'cli.command.report': 'write the report on the model that a project uses',
  'cli.argument.reported': 'a .lariat project that has a run',
  'cli.option.reportOut': 'the file to write: .html, .docx or .pdf',
  'cli.fault.noDisplay':
    'A PDF needs a display, and there is none here. Run this command under xvfb-run, or write .html or .docx, which need none.',
  'cli.fault.print':
    'The PDF could not be printed. It needs a working display: check that Lariat’s window opens here, or write .html or .docx, which need none.',

  'report.question': 'What predicts {target}, and how well?',
  'report.question.yesNo': 'What predicts that {target} is {positive}, and how well?',
  'report.origin': '{project} · {run} · {rows, plural, one {# row} other {# rows}} · {made}',
  'report.sentence': '{text}.',
  'report.notRecommended':
    '{model} was chosen for this report. On the scores alone, Lariat recommends {best}; the next page compares them.',
  'report.columns': 'The columns that matter',
  'report.columns.noSignal': 'None can be named: whatever the models found may be chance.',
  'report.columns.none': 'No single column clearly stands out in this model.',
  'report.columns.count':
    'The model uses {count, number} columns; {shown, plural, one {this one weighs} other {these # weigh}} most.',
  'report.weight': 'Weight',
  'report.othersFixed': 'With the other columns held fixed',
  'report.level': 'For “{level}”: {effect}',
  'report.rise': 'Scrambling this column makes the typical miss {times} times as large.',
  'report.howWrong': 'How wrong it typically is',
  'report.tile.rmse': 'is the typical miss (RMSE) of {model}',
  'report.tile.baseline': 'is the typical miss when guessing the mean',
  'report.tile.r2': 'of the variation between rows is predicted (R²)',
  'report.tile.found': 'of the yeses are found',
  'report.tile.falseAlarms': 'of the noes are wrongly called yes',
  'report.tile.auc': 'is the AUC: 0.5 is a coin, and 1 is perfect',
  'report.wrong':
    'Half of the predictions were within {half} of the truth, and 9 in 10 within {most}. A middling prediction, of {typical}, has a {level, number, percent} range of {low} to {high}.',
  'report.wrong.yesNo':
    'A yes means that {target} is {positive}, as in {rate} of the rows. Calling a row yes from a chance of {threshold}, {model} is wrong about {wrong} of the rows; always giving the commoner answer is wrong about {plain}.',
  'report.beware': 'What to beware of',
  'report.note': 'Note on this run',

  'caution.noSignal': 'No model beat guessing by more than chance would. Do not base a decision on {model}.',
  'caution.earlierData':
    'This run was made on an earlier version of the data. Its figures may not hold for the data as it now is.',
  'caution.notNested':
    'The scores come from the same rows that tuned the models. Expect somewhat larger errors on new rows.',
  'caution.handPicked':
    'The columns were picked by hand. If they were picked by looking at these same rows, expect somewhat larger errors on new ones.',
  'caution.dropped':
    '{rows, plural, one {# row was} other {# rows were}} left out by choice. The scores say nothing of such rows.',
  'caution.fewRows': 'With only {rows, number} rows, the scores and the effects are rough.',
  'caution.outliers':
    'A few predictions are far off: {rows, number} rows make up {share, number, percent} of all the squared error. Check unusual cases by hand.',
  'caution.threshold':
    'At a threshold of {threshold, number, percent}, the model misses most of the {rows, number} rows that have the rarer outcome. Rank cases by their chance, or move the threshold.',
  'caution.cause': 'These are links, not causes: changing a column on purpose may not change the outcome.',
  'caution.likeThese': 'The model holds for cases like those in the table, and not beyond their range.',
  'caution.likeThese.random':
    'The model holds for cases like those in the table. It was tested on rows drawn at random, and may do worse on a later period or on new groups.',

  'report.scores': 'How the models compare',
  'report.scores.nested':
    'Every model was scored on the same rows, each predicted without having been seen. The rest of this report is about {model}.',
  'report.scores.notNested':
    'Every model was scored on the folds that tuned it, which is somewhat optimistic. The rest of this report is about {model}.',
  'report.scores.key':
    'RMSE is the typical size of a miss, with large ones counting extra, and SE is its standard error. MAE is the average miss. R² is the share of the variation that is predicted: 0, or just under, for guessing.',
  'report.scores.key.yesNo':
    'Log loss measures how wrong the predicted chances are: lower is better, and SE is its standard error. AUC is how often a yes is ranked above a no.',
  'report.recommended': '{model} (recommended)',
  'report.error': 'Error',
  'report.effects':
    '{cut, select, true {These are the strongest {shown, number} of {count, number} effects. } other {}}Strength is the effect of one standard deviation, so that columns in different units can be compared. None shows a cause.',
  'report.rare':
    '{count, plural, one {# level has} other {# levels have}} too few rows to rank here: see the coefficients.',
  'report.unsized': 'These go with only one outcome here, so their effect has no size: {terms}.',
  'report.diagonal': 'A perfect prediction would lie on the dashed line.',
  'report.row': 'Row in Lariat',
  'report.confusion': 'Calling a row yes from a chance of {threshold}',

  'method.title': 'Method',
  'method.redo':
    'Written by Lariat {version} from “{run}” in the project {project}. The same data and these settings give the same figures.',
  'method.setting': 'Setting',
  'method.data': '{file}, {rows, plural, one {# row} other {# rows}}',
  'method.data.sheet': '{file}, sheet {sheet}, {rows, plural, one {# row} other {# rows}}',
  'method.data.missing': 'Also read as missing: {words}',
  'method.data.type':
    '{column} read as {type, select, number {numbers} category {categories} date {dates} other {text}}',
  'method.data.earlier': 'An earlier version of the project’s data',
  'method.offered': 'On offer',
  'method.offered.names': '{names}{more, plural, =0 {} other {, and # more}}',
  'method.what': 'What it does',
  'method.chosen': 'Final parameters',
  'method.tried': '{count, number} candidates were tried.',
  'method.skipped':
    '{skipped, select, wide {Skipped: it needs more rows than columns.} target {Skipped: it cannot predict this kind of target.} separation {Skipped: it has no finite answer here.} pending {Stopped before its turn.} other {It could not be fitted.}}',
  'method.tuning': 'How {model} was tuned',
  'method.tuning.detail': 'The tuning error. The dot is the choice.',
  'method.path.detail': 'Each line is one term’s effect.',
  'method.procedure': 'Procedure',
  'method.design':
    'Rows with no target are left out. A blank number takes the mean of the training rows, and with ten blanks or more its column also gets a 0/1 column for them. A category becomes one 0/1 column for each level but its most frequent, and a blank is a level. Columns are standardised on the training rows (divisor n); coefficients are given in the original units.',
  'method.log':
    'The models fit the natural logarithm of the target. A prediction is the exponential of that fit, with no correction, and is scored in the original units.',
  'method.top':
    'The {top, number} columns that correlate most with the target are chosen again inside every training set.',
  'method.folds':
    'Each fold is predicted by a model that was fitted on the other folds, and the scores pool those predictions.',
  'method.folds.time':
    'The rows are sorted and cut into two more blocks than there are folds. Each block from the third on is predicted from those before it, and the scores pool those predictions.',
  'method.nested':
    'Parameters are tuned by a second cross-validation inside each training set, so the scored rows play no part in it. The final model is tuned on all folds, and fitted on all rows.',
  'method.notNested':
    'Parameters are tuned on the same folds that give the scores. The final model is fitted with them on all rows.',
  'method.penalty':
    'The penalised models minimise RSS/(2n) + λ·[α·Σ|b| + (1 − α)/(2s)·Σb²], where s is the standard deviation of what is fitted, and α is 0 for Ridge and 1 for Lasso. λ (lambda) is on the scale of R’s glmnet.',
  'method.penalty.yesNo':
    'The penalised models minimise the mean log loss + λ·[α·Σ|b| + (1 − α)/2·Σb²], where α is 0 for Ridge and 1 for Lasso. λ (lambda) is on the scale of R’s glmnet.',
  'method.recommendation':
    'The recommended model has the fewest columns among those within one standard error of the best, judged on their fold-by-fold differences. There is none unless a model beats guessing by two such standard errors, or in every one of eight or more folds.',
  'method.remarks': 'Remarks',
  'method.coefficients': 'Coefficients of {model}',
  'method.equation':
    'The prediction of {response} is the intercept plus each coefficient times its term. A level counts 1 where it applies, and 0 elsewhere.',
  'method.unlisted': '{count, number} terms have no estimate, and are not listed.',
  'method.against': '{term} (against {reference})',
  'method.blank': 'A blank counts as',
  'method.tests':
    'These figures are of the rows that the model was fitted to, and take them to be independent. A dash marks a term that was left out, or that has no size.',
  'method.cut': 'Only {shown, number} of the {count, number} terms are listed. Lariat’s JSON export has them all.',
}

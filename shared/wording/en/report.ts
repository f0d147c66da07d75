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

  'report.question': 'What predicts {name}, and how well?',
  'report.question.yesNo': 'What predicts “{positive}” for {name}, and how well?',
  'report.finding.spread':
    '{isFaint, select, true {The columns tell only a little about {target}} other {{target} can be predicted, but no one column stands out}}',
  'report.finding.none': 'Nothing here predicts {target} clearly better than {baseline}',
  'report.guess': 'guessing the average',
  'report.lead':
    '{half, select, true {Half of the predictions come within {miss} of the truth} other {Predictions are typically off by {miss}}}.',
  'report.origin': '{project} · {run} · {rows, plural, one {# row} other {# rows}} · {made}.',
  'report.model': 'Model: {model}.',
  'report.unseen': 'The model was tested on rows that it had not seen.',
  'report.sentence': '{text}.',
  'report.notRecommended': 'Model: {model}, by choice; on the scores alone, Lariat recommends {best}.',
  'report.greyBars': 'Grey bars show where the rows lie.',
  'report.predictions': 'What was predicted, and what happened',
  'report.band': 'The shading shows how sure a line is.',
  'report.gains': 'What acting on the likeliest rows reaches',
  'report.gains.detail': 'The dot is the cut-off. The dashed line is picking rows at random.',
  'report.worth': 'What acting on the likeliest rows is worth',
  'report.worth.detail': 'Gains less costs, on rows that the model had not seen. The dot is the cut-off.',
  'report.columns.noSignal': 'None can be named: whatever the models found may be chance.',
  'report.columns.none': 'No single column clearly stands out in this model.',
  'report.weight': 'Weight',
  'report.further': 'Further effects',
  'report.rise': 'Scrambling this column makes the typical miss {times} times as large.',
  'report.howWrong': 'How far off it is',
  'report.tile.miss': 'is the model’s typical miss',
  'report.tile.baseline': 'is the typical miss when {baseline}',
  'report.tile.ends': '{low} to {high}',
  'report.tile.range': 'is what to expect, 9 times in 10, if it predicts {typical}',
  'report.misses': 'The typical miss is {miss}, against {guessed} when {baseline}.',
  'report.range': 'For a middling prediction, of {typical}, expect between {low} and {high} about 9 times in 10.',
  'report.act': 'Whom to act on',
  'report.tile.picked.weighted': 'of the rows, counted by {weights}, have a chance of {threshold} or more',
  'report.tile.picked': 'of the rows have a chance of {threshold} or more: {rows, number} of {all, number}',
  'report.tile.reached': 'of all the yeses are among them',
  'report.tile.hits': 'of them are a yes, against {usual} of all rows',
  'report.tile.worth': 'is what acting on them is worth, net',
  'report.beware': 'What to beware of',
  'report.beware.more': 'What else to beware of',
  'report.note': 'Note on this run',

  'caution.noSignal': 'Do not base a decision on this model.',
  'caution.more': '{count, plural, one {One more is} other {# more are}} on the next page.',
  'caution.earlierData':
    'This run was made on an earlier version of the data. Its figures may not hold for the data as it now is.',
  'caution.notNested':
    'The scores come from the same rows that tuned the models. Expect somewhat larger errors on new rows.',
  'caution.handPicked':
    'The columns were picked by hand. If they were picked by looking at these same rows, expect somewhat larger errors on new ones.',
  'caution.dropped':
    '{rows, plural, one {# row was} other {# rows were}} left out by choice. The scores say nothing of such rows.',
  'caution.fewRows': 'With only {rows, number} rows, the scores and the effects are rough.',
  'caution.unsized': 'Some values of {columns} only ever go with one outcome here, so their effect has no size.',
  'caution.outliers':
    'A few predictions are far off: 1 in {rows, number} misses by {miss} or more. Check unusual cases by hand.',
  'caution.bend': 'The lowest and the highest predictions both tend to be too {bend, select, up {low} other {high}}.',
  'caution.funnel':
    'Misses are {times} times as large for {widens, select, true {high predictions as for low} other {low predictions as for high}} ones.',
  'caution.threshold':
    'At a cut-off of {threshold}, the model misses most of the {rows, number} rows that have the rarer outcome. Rank cases by their chance, or move the cut-off.',
  'caution.cause': 'These are links, not causes: changing a column on purpose may not change the outcome.',
  'caution.likeThese':
    'The model was tested on predicting {question}. It holds for cases like those in the table, and not beyond their range.',
  'caution.likeThese.random':
    'The model holds for cases like those in the table. It was tested on rows drawn at random, and may do worse on a later period or on new groups.',

  'report.scores': 'How the models compare',
  'report.scores.nested':
    'Every model was scored on the same rows, each predicted without having been seen. This report is about {model}.',
  'report.scores.notNested':
    'Every model was scored on the folds that tuned it, which is somewhat optimistic. This report is about {model}.',
  'report.scores.key':
    'RMSE is the typical size of a miss, with large ones counting extra, and SE is its standard error. MAE is the average miss. R² is the share of the variation that is predicted: 0, or just under, for guessing.',
  'report.scores.key.yesNo':
    'Log loss measures how wrong the predicted chances are: lower is better, and SE is its standard error. AUC is how often a yes is ranked above a no.',
  'report.recommended': '{model} (recommended)',
  'report.error': 'Error',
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
  'method.question': 'For {question}. {why}',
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
    'Rows with no target are left out. In a straight-line model, a blank number takes the mean of the training rows, and with ten blanks or more its column also gets a 0/1 column for them. A category becomes one 0/1 column for each level but its most frequent, and a blank is a level. Columns are standardised on the training rows (divisor n); coefficients are given in the original units.',
  'method.log': 'The models fit the natural logarithm of the target, and are scored in the original units.',
  'method.log.plain': 'A prediction is the exponential of the result, with no correction.',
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
    'The recommended model is of the plainest kind that ties with the best, judged on their fold-by-fold differences: a straight line, then Curves, then any other. Within a kind, it has the fewest columns. There is none unless a model beats guessing by more than luck would.',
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

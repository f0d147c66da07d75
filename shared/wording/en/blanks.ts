const LEAK =
  '{how, select, copy {{columns} {count, plural, one {is} other {are each}} all but a copy of {target}} shape {{columns} {count, plural, one {is} other {are each}} {target} on another scale} band {{columns} {count, plural, one {is} other {are each}} {target} cut into bands} average {{columns} {count, plural, one {is an average} other {are averages}} of {target} over these same rows} outcome {{columns} {count, plural, one {gives} other {each give}} {target} away almost without fail} product {{parts}, multiplied or divided, give {target} almost exactly} other {{parts} together give {target} almost exactly}}.'

export const blanks = {
  'notice.sentinel.blank':
    '{value, number, ::group-off} looks like a code for “missing” in {columns}, so it counts as a blank.',
  'notice.wide.rare':
    '{model} was skipped: most levels of {columns} have too few rows to be judged alone. The other models draw them towards the average.',
  'notice.complete-rows':
    'These figures are of the {rows, number} complete rows, out of {all, number}. The others have a blank in {columns}.',
  'notice.complete-rows.few':
    'Blanks in {columns} leave {rows, plural, =0 {no complete row} one {# complete row} other {# complete rows}}, too few for standard errors and p-values.',
  'notice.telling-blanks':
    'Whether {columns} {count, plural, one {is} other {are}} blank tells something about {target}.',
  'ranking.blanks': 'blanks tell',
  'feature.blanks': 'Where it is blank, {target} averages {blank}, against {others} elsewhere.',
  'feature.blanks.yesNo': 'Where it is blank, {target} is {positive} in {blank} of rows, against {others} elsewhere.',
  'tests.complete': 'From the {rows, number} complete rows',
  'effect.average': 'average {column}',
  'report.manyLevels': '{target} differs from one {column} to another. Most have too few rows to be singled out.',
  'calculator.drift': 'Share of the range that is added by date',
  'calculator.reach': 'Added to the range for new levels',
  'notice.leak.out': `${LEAK} {count, plural, one {{how, select, product {{columns}} sum {{columns}} other {It}} is} other {They are}} left out, or any score would be too good to be true.`,
  'notice.leak.in': `${LEAK} If you would not know {count, plural, one {it} other {them}} in advance, any score is too good to be true.`,
  'notice.leak.known': `${LEAK} {count, plural, one {It is} other {They are}} used, since you know {count, plural, one {it} other {them}} in advance.`,
  'action.known': 'I know {count, plural, one {it} other {them}} in advance',
  'cli.option.known': 'use these columns though they give the target away: you know them in advance',
}

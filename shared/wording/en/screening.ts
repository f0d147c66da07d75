export const screening = {
  'notice.leak':
    '{columns} {count, plural, one {is} other {are each}} all but a copy of {target}. If you would not know {count, plural, one {it} other {them}} in advance, any score is too good to be true.',
  'notice.leak.formula':
    '{columns} together give {target} almost exactly. If you would not know them in advance, any score is too good to be true.',
  'notice.curved':
    '{columns} {count, plural, one {goes} other {go}} with {target}, but not in a straight line, so r understates {count, plural, one {it} other {them}}.',
  'notice.curved.peak':
    '{columns} matters, but not in a straight line: {target} is highest where that column is near {at, number, ::@@#}.',
  'notice.curved.dip':
    '{columns} matters, but not in a straight line: {target} is lowest where that column is near {at, number, ::@@#}.',
  'notice.curved.many':
    '{count, number} columns, such as {first}, go with {target}, but not in a straight line, so r understates them.',
  'notice.curved.faint':
    '{columns} {count, plural, one {looks} other {look}} curved, but in this table that could be luck.',
  'notice.redundant': '{columns} measure much the same thing. One of them may be enough.',
  'notice.redundant.groups':
    'There are {groups, number} groups of columns that measure much the same thing, such as {columns}. One of each may be enough.',
  'notice.odd-rows':
    'How {columns} {count, plural, one {moves} other {move}} with {target} depends on {rowCount, plural, one {one extreme row: row {rows}. Check that it is} other {a few extreme rows: {rows}. Check that they are}} right.',
  'notice.repeating-key':
    'Several rows share each value of {columns}, so a model may score well just by recognising them. To see how it does on new ones, make folds by group.',
  'notice.dated':
    'The rows have a date, {columns}, and shuffled folds let a model learn from the future. To see how it forecasts, make folds in time order.',
  'notice.hand-picked.scored':
    'Columns picked from the ranking can flatter a score. Picked by hand, they score {own}; the strongest {top, number}, chosen again in every fold, score {rule}.',
  'fault.control':
    '{column} cannot be held fixed. Choose a column of numbers, dates or categories, other than the target.',

  'action.leaveOut': 'Leave {count, plural, one {it} other {them}} out',
  'action.runWithout': 'Run without {count, plural, one {it} other {them}}',
  'action.add.square': '{count, plural, one {Add its square} other {Add their squares}}',
  'action.add.log': '{count, plural, one {Add its logarithm} other {Add their logarithms}}',
  'action.add.some': 'Add {count, plural, one {a square or logarithm} other {squares and logarithms}}',
  'action.showCurve': 'Show the bend',
  'action.showRows': 'Show {count, plural, one {the row} other {the rows}}',
  'action.oneOfTwins': 'Keep one of each group',
  'action.groupFolds': 'Make folds by group',
  'action.timeFolds': 'Make folds in time order',

  'explore.headline':
    '{count, plural, =0 {No column can be set against {target}} one {{clear, plural, =0 {The only column moves with {target} no more} other {The only column moves with {target} more}} than luck would explain} other {{clear, plural, =0 {None of the {count, number} columns moves} one {# of {count, number} columns moves} other {# of {count, number} columns move}} with {target} more than luck would explain}}',
  'explore.outcome': '“{target} is {positive}”',
  'ranking.withLuck': 'Correlation · dashed: luck',
  'ranking.twins': '{count, plural, one {# twin} other {# twins}}',
  'ranking.twins.detail': 'Measures much the same as {columns}',
  'ranking.curved': 'curved',
  'ranking.odd': '{count, plural, one {odd row} other {odd rows}}',
  'ranking.withinLuck': 'could be luck',
  'figure.luck': 'Luck line',
  'figure.share': 'Share of “{positive}”',
  'figure.from': 'From',
  'figure.to': 'To',
  'term.correlation':
    'How closely a column follows the target on its own: to the right if they rise together, to the left if one falls as the other rises. With the target shuffled, the best of all these columns passes the dashed line only one time in twenty. A grey bar could be luck.',
  'term.qValue':
    'p, corrected for trying so many columns: of all columns at least this convincing, the share that is expected to be chance.',
  'between.twins': 'twins',
  'between.outlined': 'Twins are outlined.',

  'feature.curve.peak': '{target} rises, peaks where {feature} is near {at}, and then falls.',
  'feature.curve.dip': '{target} falls, is lowest where {feature} is near {at}, and then rises.',
  'feature.curve.bend': 'The link bends: a straight line misses part of it.',
  'feature.below': '< {limit}',
  'feature.seeRow': 'Go to row {row, number}',
  'feature.odd': 'Without {count, plural, one {row {rows}} other {rows {rows}}}, r would be {without}, not {r}.',
  'feature.rates':
    '{target} is {positive} in {first, number, percent} of the rows with the lowest {feature}, and in {last, number, percent} of those with the highest.',
  'feature.rates.turn':
    '{target} is {positive} {shape, select, peak {most} other {least}} often where {feature} is near {at}.',
  'feature.rates.caption': 'Each point is a group of rows with similar values.',
  'feature.shares':
    '{target} is {positive} in {low, number, percent} of the rows for “{lowest}”, and in {high, number, percent} for “{highest}”.',
  'feature.shares.caption': 'A larger dot stands for more rows.',
  'feature.share': '{share, number, percent} of {rows, plural, one {# row} other {# rows}}',

  'held.start': 'Hold another column fixed…',
  'held.stop': 'Back',
  'held.control': 'Held fixed',
  'held.suggested': 'Suggested: no other strong column weakens the link more.',
  'held.title': '{target} and {feature}, at equal {control}',
  'held.vanishes': 'With {control} held fixed, no clear link is left: r goes from {r} to {partial}.',
  'held.weakens': 'With {control} held fixed, much of the link goes: r falls from {r} to {partial}.',
  'held.reverses': 'With {control} held fixed, the link turns round: r goes from {r} to {partial}.',
  'held.stays': 'With {control} held fixed, the link remains: r goes from {r} to {partial}.',
  'held.nothingLeft': 'Once {control} is held fixed, nothing is left to compare.',
  'held.choose': 'Choose a column to hold fixed.',
  'held.axis': '{name}, above or below expected',
  'held.partial': 'Partial r',
  'held.figures': 'Partial r = {partial}, {p}, {rows, plural, one {# row} other {# rows}}',

  'select.tab.columns': 'Columns',
  'select.tab.few': 'How few will do?',
  'select.tab.verdicts': 'Verdicts',
  'select.oneOfTwins': 'Keep one of each group of twins',
  'select.topBy': 'How they are ranked',
  'select.topBy.correlation': 'By correlation with the target',
  'select.topBy.lasso': 'As the Lasso picks them',
  'select.topBy.curves': 'By their curves and pairs',
  'summary.top.curves': 'The first {top, number} in Curves{excluded, plural, =0 {} other {, # left out}}',
  'method.top.curves':
    'The {top, number} columns with the largest effects in Curves are chosen again inside the training rows of every fold.',
  'facts.columns.by.curves': '{columns}, by their curves',
  'select.amongTicked': 'They are chosen among {count, plural, one {# column} other {# columns}} that were named.',
  'select.amongAll': 'Choose among all columns',
  'summary.oneOfTwins': '{columns}, without twins',
  'summary.top.lasso': 'The Lasso’s first {top, number}{excluded, plural, =0 {} other {, # left out}}',
  'method.top.lasso':
    'The first {top, number} columns that the Lasso picks are chosen again inside every training set.',
  'method.oneOfTwins':
    'Of each group of columns that measure the same thing, only the strongest is kept. The groups are found again inside every training set.',
  'facts.columns.by.lasso': '{columns}, as the Lasso picks them',
  'live.rule': 'The strongest {top, number}, chosen again in every fold, score {rule}.',
  'live.logLoss': '{loss} in log loss',

  'few.enough':
    '{columns, plural, one {# column does} other {# columns do}} about as well as {offered, plural, =2 {both} other {all #}}',
  'few.enough.correlation':
    '{columns, plural, one {The strongest by correlation is} other {The # strongest by correlation are}} typically off by {error}, against {all} with all of them.',
  'few.enough.lasso':
    '{columns, plural, one {The first that the Lasso picks is} other {The first # that the Lasso picks are}} typically off by {error}, against {all} with all of them.',
  'few.enough.curves':
    '{columns, plural, one {The strongest in Curves is} other {The # strongest in Curves are}} typically off by {error}, against {all} with all of them.',
  'few.none':
    '{offered, plural, one {There is only one column to keep} =2 {Neither column alone does as well as both} other {No smaller set does as well as all # columns}}',
  'few.none.detail': 'The RMSE is {all}.',
  'few.noSignal': 'No number of these columns predicts {target} clearly better than guessing',
  'few.allSuspect': 'Every column gives {target} away, so none is left to choose from',
  'few.keep': '{columns, plural, one {Keep that one} other {Keep these #}}',
  'few.kept': 'This is your choice',
  'few.caption': 'Each fold chooses its own columns, and is scored on rows that it had not seen.',
  'few.withoutSuspects': 'Each fold chooses its own columns, leaving out {columns}.',
  'few.axis': 'Columns kept',
  'few.error': '{kind, select, log {RMSE of the logarithm} yesno {RMSE of the chance, from 0 to 1} other {RMSE}}',
  'few.correlation': 'Strongest first',
  'few.lasso': 'Lasso’s order',
  'few.curves': 'Curves, strongest first',
  'few.all': 'All columns, at best',

  'screen.headline':
    '{kept, plural, =0 {None of the {count, number} columns clearly earns its place} one {# of {count, number} columns earns its place} other {# of {count, number} columns earn their place}} in predicting {target}',
  'screen.detail':
    'Each is judged beside all the others, {restsOn, select, curves {with its curve and its pairs} series {and beside the target’s own level, trend and seasons} other {in a straight-line model}}. None of this shows a cause.',
  'screen.list': 'A verdict for every column',
  'screen.tick': 'Tick those to keep',
  'screen.save': 'Save as CSV…',
  'screen.verdict': 'Verdict',
  'screen.why': 'Why',
  'screen.picked': 'Picked in resamples',
  'screen.loss': 'Error added without it',
  'screen.verdict.keep': 'Keep',
  'screen.verdict.together': 'Matters in a group',
  'screen.verdict.stand-in': 'Stand-in for {column}',
  'screen.verdict.unstable': 'Unstable',
  'screen.verdict.adds-nothing': 'Adds nothing',
  'screen.verdict.suspect': 'Suspect',
  'screen.reason.clear':
    '{twins, plural, =0 {Picked in {picked, number, percent} of resamples; without it} other {It or a twin is picked in {picked, number, percent} of resamples; without them}} the error grows by {loss}.',
  'screen.reason.unclear':
    '{twins, plural, =0 {Picked in {picked, number, percent} of resamples; without it} other {It or a twin is picked in {picked, number, percent} of resamples; without them}} the error grows by {loss}, which could be chance.',
  'screen.reason.none':
    '{twins, plural, =0 {Picked in {picked, number, percent} of resamples; without it} other {It or a twin is picked in {picked, number, percent} of resamples; without them}} the error is as good.',
  'screen.reason.curved':
    'Picked in {picked, number, percent} of resamples, but it is curved: try its square or logarithm.',
  'screen.reason.fact': 'It has one value for each {column}, so it tells nothing more.',
  'screen.reason.together': 'It overlaps with {columns}; without them all the error grows by {loss}.',
  'screen.reason.suspect': 'It gives {target} away, alone or with other suspects.',
  'screen.error.log': '{error, number, ::percent scale/100 @@}',
  'screen.error.yes-no': '{error, number, ::@@#} percentage points',
  'term.verdict':
    'The model is fitted to many samples of the rows. A column to keep is picked in many of them, and the error on unseen rows clearly grows without it. An unstable one passes only part of that test. A stand-in can take its twin’s place. Columns that overlap can matter as a group, though none is needed alone.',

  'example.sunglasses': 'Sunglasses and sunburns',
  'example.sunglasses.detail':
    'Days that sell more sunglasses bring more sunburns. Hold the sunshine fixed, and look again.',
  'example.sunglasses.columns':
    'Sunburns treated | Sunglasses sold | Hours of sunshine | Wind speed | Parcels delivered',

  'cli.command.screen': 'give a verdict on every column, and say how few will do',
  'cli.option.control': 'columns to hold fixed, for partial correlations',
  'cli.option.topBy': 'what ranks the columns for --top',
  'cli.option.oneOfTwins': 'keep one of each group of twins, found again inside every fold',
  'cli.heading.beyondLuck': 'Beyond luck',
  'cli.beyondLuck': '{beyond, select, true {yes} other {no}}',
  'cli.luck':
    'By luck alone, the best column would pass {line} one time in twenty. {count, plural, =0 {None is} one {# column is} other {# columns are}} beyond luck.',
  'cli.luck.own': 'A column with blanks or many levels is luckier, so each is judged by a line of its own.',
  'cli.sampled.checks': 'Curves and twins were looked for in a sample of {rows, number} rows.',
  'cli.sampled.spearman': 'Spearman’s correlations come from a sample of {rows, number} rows.',
  'cli.partial': 'Partial r holds {controls} fixed.',
}

export const time = {
  'model.time-series': 'Time series',
  'term.model.time-series':
    'Carries on from each series’ latest level, with its trend, its seasons and the effects of columns, delayed ones too. It runs only on rows in time order.',
  'time.trend': '{column}: trend',
  'time.cycle':
    '{column}: {cycle, select, hour {hour of the day} weekday {day of the week} weekend {hour at weekends} day {day of the month} quarter {quarter} other {month}}',
  'time.hour': '{hour}:00',
  'time.found': 'What {model} found.',
  'time.found.level': 'The level of {target} wanders, so forecasts start from the latest rows.',
  'time.found.trend':
    'The trend is {direction, select, up {up} other {down}}, by about {size} a {period, select, week {week} month {month} year {year} other {period}}.',
  'time.found.trend.bare': 'The trend is {direction, select, up {up} other {down}}.',
  'time.found.seasons': 'A pattern repeats {seasons}.',
  'time.season': '{season, select, day {each day} week {each week} month {each month} other {each year}}',
  'time.found.lag':
    '{also, select, true {{column} has an effect at once, and another} other {The effect of {column} comes}} {lag} later.',
  'time.found.carry':
    '{also, select, true {{column} has an effect at once, and another that} other {The effect of {column}}} {late, select, true {starts {lag} later, and } other {}}carries over: {rate, number, percent} of it is left after {one}{slow, select, true {, so it halves about every {half}} other {}}.',
  'time.found.whole': 'The figures for {columns} are of the whole effect, once it has played out.',
  'time.paid': 'Following time paid: {gain} less error with {model} than with {linear}, the best straight line.',
  'time.screen.dating': 'It tells when a row is, or of which series.',
  'method.timeSeries':
    'Time series is a regression beside each series’ own level, slope and passing swings, fitted by Kalman’s filter. A trend, seasons, bends, lags and carry-over are tried inside each training set, and kept only on evidence. The parts add up or multiply, whichever forecasts the training rows better. Its ranges follow the filter’s variance, scaled to the held-out misses.',
  'method.ahead':
    'Each block is forecast {periods} at a time. After each such stretch, the baseline and the level of Time series learn its values. No coefficient does.',
  'notice.too-recent':
    '{columns} {count, plural, one {holds} other {hold}} values of {target} that would not yet be known so far ahead, and {count, plural, one {was} other {were}} left out.',
  'fault.time.needed': '{model} needs rows in time order. Choose the date that the folds follow, or another model.',
  'fault.time.ahead':
    '{column} is too short to test forecasts {ahead, number} ahead. Choose {most, number} at most, or add earlier rows.',
  'fault.time.export':
    '{model} carries on from each series’ latest rows, and an export cannot hold that history. Score a file with Lariat instead, or export another model.',
  'function.LAG': '(number, periods)',
  'function.MOVINGMEAN': '(number, periods)',
  'function.CARRYOVER': '(number, rate)',
  'earlier.order': 'in order of {columns}{count, plural, =0 {} other {, for each {series}}}',
  'earlier.follows': 'Earlier rows are taken {text}.',
  'formula.fault.constant.periods': 'Write the periods as a whole number from 1 to 1,000.',
  'formula.fault.constant.rate': 'Write the rate as a number from 0 to 1, such as 0.6.',
  'formula.fault.earlier':
    'A test cannot read earlier rows. Add a column with that formula first, and test the column.',
  'fault.earlier.noDate':
    'This formula reads earlier rows, and Lariat found no date to put them in order. Make the folds follow a column of dates or numbers first.',
  'fault.earlier.export':
    'This model uses the earlier rows behind {columns}, and an export cannot hold that history. Score a file with Lariat instead.',
  'cli.option.earlierOrder': 'the date that LAG, MOVINGMEAN and CARRYOVER follow',
  'cli.option.earlierSeries': 'the column that tells their series apart',
  'cli.option.ahead': 'in time order, test forecasts of this many periods at a time',
  'cli.fault.ahead': '--ahead needs rows in time order, and Lariat found no such order. Name the date with --order-by.',
}

export const combining = {
  'step.join':
    'Join {file} on {keys}, for {columns}{repeats, select, sum { (summed for each key)} mean { (averaged for each key)} other {}}',
  'step.append':
    'Append {rows, plural, one {# row} other {# rows}} from {file}{skipped, plural, =0 {} other {, without the # already there}}',
  'fault.manyTables': 'A project holds at most {limit, number} joined or appended tables. Save it, and open it again.',
  'fault.combineProject': 'That is a project. Choose a data file.',
  'step.fault.noTable': 'The project no longer holds that table. Remove the step, and add the file again.',

  'join.heading': 'Join another table',
  'join.hint': 'Bring in facts by a key, such as each store’s area, from another file or sheet.',
  'join.choose': 'Choose a table to join…',
  'join.title': 'Join {file}',
  'join.detail': 'Each row takes the facts listed for its key. No row is added or lost.',
  'join.ofSheet': '{file} ({sheet})',
  'join.sheet': 'Sheet',
  'join.left': 'Key in this table',
  'join.right': 'Key in the other',
  'join.addKey': 'Add a key',
  'join.removeKey': 'Remove this key',
  'join.repeats': 'Where a key is on several rows',
  'join.repeats.refuse': 'Choose…',
  'join.repeats.sum': 'Take the sum of each number',
  'join.repeats.mean': 'Take the mean of each number',
  'join.repeats.count': 'Count the rows',
  'join.brings': 'Columns to bring',
  'join.countName': 'Rows in {file}',
  'join.typed': '{column} (as {type, select, number {numbers} category {a category} date {dates} other {text}})',
  'join.matched': '{matched, number} of {rows, plural, one {# row} other {# rows}} found a match.',
  'join.fault.noKey': 'No column of {file} seems to match one of this table. Name the key that they share.',
  'join.fault.unknownColumn': 'The joined table has no column named “{column}”. Its columns are {columns}.',
  'join.fault.repeated':
    '“{key}” is on several rows of {file}, and a join never multiplies rows. Add a second key, or take their sum, mean or count.',
  'join.fault.nothing': 'No column is brought from {file}.',
  'join.fault.large':
    'A join takes at most {limit, number} cells, keys included. Bring fewer columns or rows of {file}.',
  'notice.unmatched':
    '{rows, plural, one {# row finds} other {# rows find}} no match in {file} by {columns}, so its columns are blank there: {quotes}.',
  'notice.guessed-key': 'The key was found by its values: {steps}. If it is the wrong one, name it with --on.',
  'column.joined': 'Joined from {file}. Changing its type reads that file again.',
  'whatIf.lookedUp': 'From {file}, unless you type another value',
  'export.needsLookup':
    '{columns} came from {file}, by {keys}. This file does not hold that table: supply them with each row.',

  'append.button': 'Append rows',
  'append.file': 'From a file…',
  'append.clipboard': 'From the clipboard',
  'append.hint': 'Adds next month’s rows under these. Columns match by name.',
  'append.question': 'Append {file}?',
  'append.edit': 'Rows from {file}',
  'append.edit.detail': 'This step adds {rows, plural, =0 {no row} one {# row} other {# rows}}.',
  'append.rows':
    '{rows, plural, =0 {No row} one {# row} other {# rows}} would be added to the {before, number} in the table.',
  'append.known':
    'Leave out the {count, plural, one {row that is} other {# rows that are}} already there ({count, plural, one {row} other {rows}} {ranges} of its data)',
  'append.allNew': 'None of its rows is already there.',
  'append.steps': 'Your steps apply to them too, and you can undo this.',
  'append.accept': 'Append',
  'append.done': 'The rows were appended.',
  'append.fault.noColumns': 'No column of {file} has the name of one in the table.',
  'append.fault.type':
    '{column} now has another type than when {file} was read. Remove the step, and append the file again.',
  'append.fault.unit':
    '{column} is in {found, select, none {plain numbers} other {{found}}} in {file}, but in {own, select, none {plain numbers} other {{own}}} in the table. Convert it first.',
  'notice.appended.lacking': '{file} has no {columns}: its rows are blank there.',
  'notice.appended.extra':
    'The table has no {quotes}, so {count, plural, one {that column of {file} stays} other {those columns of {file} stay}} out.',
  'notice.appended': 'New in {columns}: {quotes}.',
  'notice.repeated-rows':
    '{rows, plural, one {# row of {file} was} other {# rows of {file} were}} already in the table. Rows that count twice flatter the scores: --new-only leaves them out.',

  'notice.tested': '{run} still holds. {scores}',
  'notice.tested.unsure': '{run} did worse, but so few rows cannot tell that from chance. {scores}',
  'notice.tested.few': 'Too few new rows have a value of {target} to test {run}: {rows, number}.',
  'notice.tested.other': '{run} was made on other data or steps, so it was not tested on the new rows.',
  'notice.drifted': '{run} has drifted. {where} {scores} Compare again to learn from them.',
  'drift.scores': 'On {rows, number} new rows its typical error is {error}, where {hoped} was expected.',
  'drift.scores.yesNo': 'On {rows, number} new rows its log loss is {error}, where {hoped} was expected.',
  'drift.where':
    'Where {column} is {test, select, above {above } upTo {at most } other {}}{value}, {target} runs {by} {way, select, above {above} other {below}} the predictions.',
  'drift.everywhere': 'Across the rows, {target} runs {by} {way, select, above {above} other {below}} the predictions.',
  'drift.scattered': 'Its errors have grown, in no one group of rows.',
  'drift.share': 'the share of “{positive}”',
  'drift.points': '{points, number, ::@@} percentage points',

  'cli.option.join': 'bring in the columns of a lookup table',
  'cli.option.on': 'the keys of that join, each NAME or LEFT=RIGHT (default: the likeliest)',
  'cli.option.joinSheet': 'the sheet of that lookup',
  'cli.option.joinType': 'the type of one of its columns',
  'cli.option.repeats': 'what to take where a key is on several of its rows',
  'cli.option.append': 'add the rows of a file, matching columns by name',
  'cli.option.newOnly': 'leave out those of its rows that are already there',
  'cli.fault.repeats': '--repeats takes sum, mean or count.',
  'cli.fault.qualifier': '{option} must come after {owner}.',
}

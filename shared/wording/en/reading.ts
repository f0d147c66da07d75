export const reading = {
  'reading.option.separator': 'what separates cells: a character, tab or space',
  'reading.option.encoding': 'the text’s encoding, such as windows-1250',
  'reading.option.dateOrder': 'how to read 03/04/2024',
  'reading.option.keepRow': 'a line that holds data, though it looks like a total or a note; repeatable',
  'reading.option.skipHidden': 'leave out the rows that a sheet’s filter hides',
  'reading.option.anyUnit': 'take figures as they stand, though their unit or currency is not the model’s',
  'reading.fault.separator': 'Give one punctuation mark other than a double quote, or tab, or space.',

  'notice.rows-set-aside':
    '{rows, plural, one {# row was set aside as a title, units, a total or a note: row} other {# rows were set aside as titles, units, totals or notes: rows}} {lines} of the file.{empty, plural, =0 {} one { So was # empty row.} other { So were # empty rows.}}',
  'notice.rows-set-aside.many':
    '{rows, number} rows were set aside as titles, units, totals or notes, the first being row {line}.{empty, plural, =0 {} one { So was # empty row.} other { So were # empty rows.}}',
  'notice.rows-set-aside.empty': '{rows, plural, one {# empty row was} other {# empty rows were}} set aside.',
  'notice.empty-columns':
    '{columns} {count, plural, one {holds no values, and was} other {hold no values, and were}} set aside.',
  'notice.sentinel':
    'Does {value, number, ::group-off} mean “missing” in {columns}? Until you say so, it counts as a number.',
  'notice.ambiguous-number':
    'Numbers such as {example} in {columns} can be read in two ways, and were read as {read, select, decimals {having decimals} other {thousands}}. If that is wrong, change the decimal mark.',
  'notice.ambiguous-date':
    'Dates such as {example} in {columns} can be read in two ways, and were read with the {first, select, day {day} other {month}} first. If that is wrong, change the date order.',
  'notice.stray-words':
    '{cells, plural, one {# cell of {columns} does not fit its column, and was} other {# cells of {columns} do not fit their column, and were}} read as missing: {quotes}.',
  'notice.mostly-numbers':
    '{columns} {count, plural, one {holds} other {hold}} mostly numbers, but too many words to be read as numbers. Set the type to number, and the words become blanks.',
  'notice.mixed-units':
    'The cells of {columns} do not all carry the same sign or currency, and nothing was converted. Check them in the file.',
  'notice.mixed-units.foreign':
    'Some cells of {columns} are in another currency than the rest. With no rate to convert them, they count as blanks. Convert them in the file to use them.',
  'notice.mixed-units.percent':
    'Some cells of {columns} lack the % sign that the others have, and were read as percentages too: 15 is 15%.',
  'notice.other-table':
    'Another table seems to start at row {line}, and was set aside. To read it, make that the header row; if it is the same table, keep that row.',
  'notice.other-table.beside':
    '{count, plural, one {# column stands beside the table, and was} other {# columns stand beside the table, and were}} set aside. To keep a column, name it in the file’s header row.',
  'notice.total-kept':
    'Row {line} is called “{label}”, but its figures are not the sum or mean of the others, so it was kept. If it is a total, leave it out.',
  'notice.no-header':
    'The first row looks like data, so the columns are numbered. If it holds their names, set the header row.',
  'notice.short-rows':
    '{rows, plural, one {Line {line} has fewer cells than the header. Its} other {# lines have fewer cells than the header, the first being line {line}. Their}} last columns were left blank: check that no cell is out of place.',
  'notice.read-as-missing':
    'Read as missing in {count, plural, =1 {{columns}} =2 {{columns}} =3 {{columns}} other {# columns}}: {quotes}.',
  'notice.other-sheets': 'The sheet {sheet} was read. You can also choose among {others}.',
  'notice.other-sheets.archive': 'The file {sheet} of the archive was read. You can also choose among {others}.',
  'notice.hidden-rows':
    '{rows, plural, one {# row is hidden in the sheet, by a filter or by hand. It was} other {# rows are hidden in the sheet, by a filter or by hand. They were}} read like the others.',
  'notice.hidden-rows.skipped':
    '{rows, plural, one {# row that the sheet hides was} other {# rows that the sheet hides were}} left out.',
  'notice.joined-header': 'The columns take their names from rows {lines} together.',
  'notice.remarks':
    '{rows, plural, one {Line {line} has a remark after its last column, which was} other {# lines have a remark after their last column, the first being line {line}. The remarks were}} not read.',
  'notice.day-counts':
    '{count, plural, one {Does} other {Do}} {columns} hold dates? The numbers are like the day counts that a spreadsheet saves for them. Until you say so, they count as numbers.',
  'notice.durations':
    'The times in {columns} are counted in seconds{read, select, hours {, taking 8:30 as hours and minutes} minutes {, taking 8:30 as minutes and seconds} other {}}.',
  'notice.durations.guessed':
    'Times such as 8:30 in {columns} can be read in two ways, and were read as {read, select, hours {hours and minutes. If they are minutes and seconds, put “mm:ss”} other {minutes and seconds. If they are hours and minutes, put “h:mm”}} in the header. They are counted in seconds.',
  'notice.left-as-text':
    '{columns} {count, plural, one {holds} other {hold}} text with too many different values for a category, so no model uses {count, plural, one {it} other {them}}.',
  'notice.mixed-units.other':
    '{column} is in {found, select, none {plain numbers} other {{found}}} here, but the model learned it in {learned, select, none {plain numbers} other {{learned}}}. Nothing was converted, so the predictions may be far off.',
  'flag.hidden': 'Not predicted: hidden in the sheet',
  'read.skipHidden': 'Leave them out',
  'read.takeHidden': 'Read them too',
  'read.areDates': 'Yes, dates',
  'read.areNumbers': 'No, numbers',
  'read.showColumn': 'Show the column',
  'read.asCategories': 'Read as categories',
  'read.sameTable': 'It is the same table',
  'read.otherTable': 'Read that one instead',
  'read.chooseFile': 'Choose a file',
  'read.anyUnit': 'Predict with the figures as they stand',

  'fault.otherUnit':
    '{column} is in {found, select, none {plain numbers} other {{found}}} in {file}, but the model learned it in {learned, select, none {plain numbers} other {{learned}}}. Convert the column, or choose to take any unit as it stands.',
  'fault.otherFormat':
    '{file} is {format, select, page {a web page without a table. Open it in its own program} other {in the {format} format, which Lariat does not read. Open it in its own program}}, and save the table as CSV or as an Excel workbook.',
  'fault.otherArchive':
    '{file} is packed as {format}, which Lariat does not unpack. Unpack it, and open the table inside.',
  'fault.sourceChanged':
    '{file} changed while it was being read, so none of it was kept. Wait until it is written, and try again.',
  'fault.badJson':
    '{line, plural, =0 {{file}} other {Line # of {file}}} is not valid JSON, or is cut off. Export it again.',
  'fault.noRecords': '{file} is JSON, but not a table: it holds no list of records. Export it as records, or as CSV.',
  'fault.largeArchive':
    '{file} unpacks to more than {limit, number} MB. Unpack it first: a text file can be far larger.',
  'fault.largeDocument':
    '{file} is larger than {limit, number} MB, the most for its format. Export it as CSV, which can be far larger.',
  'fault.cannotOpen':
    '{file} could not be opened: {cause, select, ENOENT {there is no such file. Check its name and folder} EISDIR {it is not an ordinary file. Choose a data file} EBUSY {another program holds it. Close it there, and try again} ENOSPC {the disk is full. Free some space, and try again} other {it is out of reach, or you may not read it. Copy it to a folder of yours}}.',
  'fault.emptyFile': '{file} is empty. Choose a file with column names, and rows under them.',
  'fault.noRows': '{file} has no rows of data. Choose a file with column names, and rows under them.',
  'fault.notTable':
    '{file} is not a table that Lariat can read. Choose CSV or other delimited text, an Excel or OpenDocument workbook, Parquet, JSON or SPSS.',
  'fault.damagedFile': '{file} is cut off or damaged. Export or download it again.',
  'fault.damagedWorkbook': '{file} is cut off or damaged, or is not a workbook. Save or download it again.',
  'fault.password': '{file} is protected by a password. Save a copy without one, and open that.',
  'fault.openQuote':
    'A quote (") opens in the row at line {line} of {file}, and is not closed. Close or remove it; if that is the last row, the file may be cut off.',
  'fault.manyCellsInRow':
    'Line {line} of {file} has {cells, number} cells, but the table has {width, plural, one {# column} other {# columns}}. Put quotes around any cell that holds the separator, or give every column a name in the header.',
  'fault.cutOff':
    '{file} seems cut off: its last line, {line}, stops after {cells, number} of {width, number} cells. Export it again, or remove that line.',
  'fault.emptyHeaderRow':
    'Row {headerRow} of {file} is empty, so it cannot be the header. Choose the row that holds the column names.',
  'fault.unknownSheet': '{file} has no sheet called {sheet}. Its sheets are {sheets}.',
  'fault.noSheets': '{file} is not a workbook, so it has no sheets to choose from.',
  'fault.unknownEncoding': 'Lariat does not know the encoding {encoding}. Try UTF-8, UTF-16 or windows-1252.',
  'fault.typeOfUnknown': '{file} has no column called {column}, so its type cannot be set. Its columns are {columns}.',

  'fault.manyRows': '{file} has more than {limit, number} rows, the most that Lariat reads. Open a sample of it.',
  'fault.manyColumns': '{file} has more than {limit, number} columns, the most that Lariat reads. Remove some.',
  'fault.longCell': 'A cell at line {line} of {file} is longer than {limit, number} characters. Shorten or remove it.',
  'fault.longRow':
    'Line {line} of {file} is longer than {limit, number} MB. Check that the file is a table, with one row on each line.',
  'fault.largeWorkbook':
    '{file} unpacks to more than {limit, number} MB. Save the sheet as CSV, which can be far larger.',
  'fault.manyCells':
    'A sheet of {file} spans more than {limit, number} cells. Save it as CSV, which can be far larger.',
  'fault.largeGroup':
    '{file} has a row group of more than {limit, number} cells. Write it again with smaller row groups, or as CSV.',
  'fault.importMemory': 'This file does not fit in memory. Save it as CSV, which is read piece by piece.',
}

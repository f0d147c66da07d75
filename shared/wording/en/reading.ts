export const reading = {
  'reading.option.separator': 'what separates cells: a character, tab or space',
  'reading.option.encoding': 'the text’s encoding, such as windows-1250',
  'reading.option.dateOrder': 'how to read 03/04/2024',
  'reading.option.keepRow': 'a line that holds data, though it looks like a total or a note; repeatable',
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
  'notice.read-as-missing': 'Read as missing in {columns}: {quotes}.',
  'notice.other-sheets': 'The sheet {sheet} was read. You can also choose among {others}.',

  'fault.cannotOpen':
    '{file} could not be opened: {cause, select, ENOENT {there is no such file. Check its name and folder} EISDIR {it is not an ordinary file. Choose a data file} EBUSY {another program holds it. Close it there, and try again} ENOSPC {the disk is full. Free some space, and try again} other {it is out of reach, or you may not read it. Copy it to a folder of yours}}.',
  'fault.emptyFile': '{file} is empty. Choose a file with column names, and rows under them.',
  'fault.noRows': '{file} has no rows of data. Choose a file with column names, and rows under them.',
  'fault.notTable':
    '{file} is not a table that Lariat can read. Choose CSV or other delimited text, an Excel or OpenDocument workbook, or Parquet. If it is compressed, unpack it first.',
  'fault.damagedFile': '{file} is cut off or damaged. Export or download it again.',
  'fault.damagedWorkbook':
    '{file} is cut off or damaged, or is not a workbook. Save or download it again; if it is an archive, unpack it first.',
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

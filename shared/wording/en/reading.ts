export const reading = {
  'notice.rows-set-aside': '{rows, plural, one {# row was} other {# rows were}} set aside.',
  'fault.cannotOpen':
    '{file} could not be opened: {cause, select, ENOENT {there is no such file. Check its name and folder} EISDIR {it is not an ordinary file. Choose a data file} EBUSY {another program holds it. Close it there, and try again} ENOSPC {the disk is full. Free some space, and try again} other {it is out of reach, or you may not read it. Copy it to a folder of yours}}.',
  'fault.importMemory': 'This file does not fit in memory. Save it as CSV, which is read piece by piece.',
  'fault.noRows': '{file} has no rows of data. Choose a file with column names, and rows under them.',
}

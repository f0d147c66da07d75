import { Fault } from '@shared/fault'

/* eslint-disable no-control-regex -- signatures are bytes */
/** Formats that are known and not read, by how they start. */
const SIGNATURES: Record<string, RegExp> = {
  Stata: /^<stata_dta>|^[\x66-\x73][\x01\x02]\x01\0/,
  SAS: /^\0{12}\xc2\xea\x81[\x60\x63]|^HEADER RECORD\*{7}LIB/,
  R: /^RD[ABX][23]\n|^X\n\0\0\0[\x02\x03]/,
  'SPSS (zsav)': /^\$FL3/,
  'SPSS (por)': /^[^]{0,200}SPSS PORT FILE/,
  'Arrow (Feather)': /^(ARROW1\0|FEA1[^]{0,8}\0)/,
  HDF5: /^\x89HDF\r\n/,
  NetCDF: /^CDF[\x01\x02\x05]/,
  MATLAB: /^MATLAB \d\.\d MAT-file/,
  NumPy: /^\x93NUMPY/,
  'Python (pickle)': /^\x80[\x04\x05]\x95|^\x80[\x02\x03][c\]}(]/,
  Avro: /^Obj\x01/,
  ORC: /^ORC[\0-\x08\x0b\x0e-\x1f]|^ORC\n[\0-\x1f]/,
  SQLite: /^SQLite format 3\0/,
  DuckDB: /^[^]{8}DUCK[^]\0/,
  Access: /^\0\x01\0\0Standard (Jet|ACE) DB/,
  dBase: /^[\x03\x30\x83][^][\x01-\x0c][\x01-\x1f][^]{8}\0\0/,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  MHTML: /^MIME-Version: /,
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
}
const ARCHIVES: Record<string, RegExp> = {
  '7-Zip': /^7z\xbc\xaf/,
  RAR: /^Rar!\x1a/,
  bzip2: /^BZh\d1AY/,
  xz: /^\xfd7zXZ/,
  Zstandard: /^\x28\xb5\x2f\xfd/,
  tar: /^[^]{257}ustar/,
}
/* eslint-enable no-control-regex */

export function otherFormat(format: string, file: string): Fault {
  return new Fault('unreadable', 'fault.otherFormat', { file, format })
}

export function otherArchive(format: string, file: string): Fault {
  return new Fault('unreadable', 'fault.otherArchive', { file, format })
}

/** `start` has a character for each of a file's first bytes. */
export function refuseOtherFormat(start: string, file: string): void {
  for (const [format, signature] of Object.entries(SIGNATURES))
    if (signature.test(start)) throw otherFormat(format, file)
  for (const [format, signature] of Object.entries(ARCHIVES))
    if (signature.test(start)) throw otherArchive(format, file)
}

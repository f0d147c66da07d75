import { t } from '@shared/wording'

const SEPARATORS = new Map([
  [',', 'comma'],
  [';', 'semicolon'],
  ['\t', 'tab'],
  ['|', 'bar'],
  [' ', 'space'],
])

/** The ways in which delimited text can be cut up and decoded. */
export const TEXT_CHOICES = [
  {
    name: 'separator' as const,
    values: [...SEPARATORS.keys()],
    label: (value: string): string => t('read.separator.name', { name: SEPARATORS.get(value) ?? value }),
  },
  {
    name: 'encoding' as const,
    values: ['UTF-8', 'UTF-16', 'windows-1252', 'windows-1250', 'windows-1251', 'macintosh', 'Shift_JIS', 'GB18030'],
    label: (value: string): string => value,
  },
]

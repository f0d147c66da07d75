import type { common as english } from '../en/common'

export const common: Partial<typeof english> = {
  'list.more': '{count, plural, one {# autre} other {# autres}}',
  'amount.unitFirst': '{amount}\u00a0{unit}',
  'fault.notProject': '{file} n’est pas un projet Lariat. Choisissez un fichier enregistré par Lariat.',
}

import type { desktop as english } from '../en/desktop'

export const desktop: Partial<typeof english> = {
  'language.label': 'Langue',
  'menu.role.copy': 'Copier',
}

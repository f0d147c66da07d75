import { t } from './wording'

/** The level that a category's blanks form. Results hold it under this name in every language. */
export const BLANK_LEVEL = '(missing)'

/** A level as the user reads it. */
export function levelName(level: string): string {
  return level === BLANK_LEVEL ? t('errors.blank') : level
}

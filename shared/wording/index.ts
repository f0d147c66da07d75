import { IntlMessageFormat, type Formatters } from 'intl-messageformat'
import { needsQuotes, shortName } from '../long-names'
import { english } from './en'
import { PLURAL_MODELS } from './en/agreement'
import { french, typeset } from './fr'
import { dateFormat, numberFormat } from './intl'
import { currentLocale } from './language'

export type MessageKey = keyof typeof english
/** What a message's placeholders stand for. A list is written out as "a, b and c". */
export type MessageValues = Record<string, string | number | readonly string[]>

export const LONGEST_LIST = 6
const compiled = new Map<string, IntlMessageFormat>()
const formatters: Formatters = {
  getNumberFormat: (_, options) => numberFormat(options as Intl.NumberFormatOptions),
  getDateTimeFormat: (_, options) => dateFormat(options),
  getPluralRules: (language, options) => new Intl.PluralRules(language, options),
}

/** "a, b and c"; a long list ends in "and 12 more". */
export function listOf(items: readonly string[], longest = LONGEST_LIST): string {
  const shown = longest - 1
  const parts =
    items.length > longest ? [...items.slice(0, shown), t('list.more', { count: items.length - shown })] : items
  return new Intl.ListFormat(currentLocale().language).format(parts)
}

function nameOfModel(code: string): string {
  return `model.${code}` in english ? t(`model.${code}` as MessageKey) : code
}

/** These values are never cut: they go into a new column's name, or are quoted to the letter. */
const VERBATIM = /^(name|a|b|text|formula)$/

/** A French question keeps its mark on the same line. */
const quotable = (name: string): string => shortName(name).replace(/ (?=[?!:])/g, '\u00a0')

/**
 * The catalogue's message, in ICU syntax, as plain text. A `model` or `models` value may be given by its code, and a
 * column's name that is long, or a question, is cut and put in quotes.
 */
export function t(key: MessageKey, values: MessageValues = {}): string {
  const { language } = currentLocale()
  const text = language === 'fr' ? typeset(french[key]) : english[key]
  // Most messages are plain, and the command line starts sooner for not parsing them.
  if (!/[{']/.test(text)) return text
  let message = compiled.get(language + key)
  if (!message)
    compiled.set(language + key, (message = new IntlMessageFormat(text, language, {}, { ignoreTag: true, formatters })))
  const written = Object.entries(values).map(([name, value]) => {
    const word = (value: string): string => {
      if (/^models?$/.test(name)) return nameOfModel(value)
      if (VERBATIM.test(name) || !needsQuotes(value)) return value
      return new RegExp(`(“|«\\s)\\{${name}\\}`).test(text) ? quotable(value) : t('quote', { text: quotable(value) })
    }
    return [name, typeof value === 'object' ? listOf(value.map(word)) : typeof value === 'string' ? word(value) : value]
  })
  const modelNumber = PLURAL_MODELS.includes(values.model) ? 2 : 1
  return message.format({ ...Object.fromEntries(written), modelNumber }) as string
}

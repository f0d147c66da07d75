import { IntlMessageFormat } from 'intl-messageformat'
import { english } from './en'

export type MessageKey = keyof typeof english
/** What a message's placeholders stand for. A list is written out as "a, b and c". */
export type MessageValues = Record<string, string | number | readonly string[]>

const LANGUAGE = 'en'
const LONGEST_LIST = 6
const compiled = new Map<MessageKey, IntlMessageFormat>()

/** "a, b and c"; a long list ends in "and 12 more". */
export function listOf(items: readonly string[]): string {
  const shown = LONGEST_LIST - 1
  const parts =
    items.length > LONGEST_LIST ? [...items.slice(0, shown), t('list.more', { count: items.length - shown })] : items
  return new Intl.ListFormat(LANGUAGE).format(parts)
}

function nameOfModel(code: string): string {
  return `model.${code}` in english ? t(`model.${code}` as MessageKey) : code
}

/** The catalogue's message, in ICU syntax, as plain text. A `model` or `models` value may be given by its code. */
export function t(key: MessageKey, values: MessageValues = {}): string {
  let message = compiled.get(key)
  if (!message) compiled.set(key, (message = new IntlMessageFormat(english[key], LANGUAGE, {}, { ignoreTag: true })))
  const written = Object.entries(values).map(([name, value]) => {
    const word = (text: string): string => (/^models?$/.test(name) ? nameOfModel(text) : text)
    return [name, typeof value === 'object' ? listOf(value.map(word)) : typeof value === 'string' ? word(value) : value]
  })
  return message.format(Object.fromEntries(written)) as string
}

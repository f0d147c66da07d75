export const LANGUAGES = ['en', 'fr'] as const
export type Language = (typeof LANGUAGES)[number]

/** Each in its own language, so that whoever needs it can find it. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', fr: 'Français' }

export interface Locale {
  /** Of messages, plurals and lists. */
  language: Language
  /** The BCP 47 tag whose numbers and dates are written. */
  formats: string
}

/** What the user told their system, as BCP 47 tags. */
export interface SystemLocale {
  /** The favourite first. */
  languages: string[]
  formats: string
}

let current: { value: Locale } = { value: { language: 'en', formats: 'en' } }

/** There is one for each process or thread. */
export function currentLocale(): Locale {
  return current.value
}

export function setLocale(locale: Locale): void {
  current.value = locale
}

/** Keeps the locale in `cell`. If that is reactive, so is all that is worded or formatted. */
export function holdLocaleIn(cell: { value: Locale }): void {
  current = cell
}

/** From a BCP 47 tag or a POSIX name such as `fr_CA.UTF-8@euro`. `C` and what is malformed give English. */
function tagOf(name: string): string {
  const [, language = 'en', region] =
    /^([a-z]{2,3})(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}))?(?:[-.@]|$)/.exec(name) ?? []
  return region ? `${language}-${region}` : language
}

/** Follows the system. A language that the user chose against it brings its own way of writing numbers. */
export function localeFor(system: SystemLocale, chosen?: Language | null): Locale {
  const spoken = system.languages.flatMap((name) => LANGUAGES.filter((known) => tagOf(name).split('-')[0] === known))
  const followed = spoken[0] ?? 'en'
  const language = chosen ?? followed
  return { language, formats: language === followed ? tagOf(system.formats) : language }
}

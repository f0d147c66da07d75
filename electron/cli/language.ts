import { Option } from 'commander'
import { t } from '@shared/wording'
import { LANGUAGES, localeFor, type Locale } from '@shared/wording/language'

export function languageFlag(): Option {
  return new Option('--language <code>', t('language.option')).choices(LANGUAGES)
}

/** Reads `--language` ahead of the parser, whose help and complaints are worded too. */
export function commandLocale(args: string[], env: NodeJS.ProcessEnv): Locale {
  const typed = args.flatMap((arg, at) => (arg === '--language' ? args[at + 1] : /^--language=(.*)/.exec(arg)?.[1]))
  const chosen = LANGUAGES.find((language) => language === typed.findLast(Boolean))
  // Windows sets none of these variables.
  const setting = (category: string): string =>
    env.LC_ALL || env[category] || env.LANG || new Intl.NumberFormat().resolvedOptions().locale
  return localeFor({ languages: [setting('LC_MESSAGES')], formats: setting('LC_NUMERIC') }, chosen)
}

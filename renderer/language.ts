import { shallowRef } from 'vue'
import { currentLocale, holdLocaleIn, setLocale } from '@shared/wording/language'
import { call } from './call'

// Whatever was worded or formatted is worked out again when the language changes, and nothing else is.
holdLocaleIn(shallowRef(currentLocale()))

/** The main process decides the language. */
export async function adoptLanguage(): Promise<void> {
  const locale = await call('desktop.locale', undefined)
  setLocale(locale)
  document.documentElement.lang = locale.language
}

import { writeFile } from 'node:fs/promises'
import type { desktopCalls } from '@shared/calls/desktop'
import { currentLocale } from '@shared/wording/language'
import { replaceFile } from '../storage/save'
import type { Handlers } from './handlers'

export const desktopHandlers: Handlers<typeof desktopCalls> = {
  'desktop.locale': currentLocale,
  'desktop.setLanguage': (language, { desktop }) => void desktop.setLanguage(language),
  async 'desktop.copy'(text, { desktop }) {
    await desktop.writeClipboard(text)
  },
  async 'desktop.saveChart'({ title, format, bytes }, { desktop }) {
    const destination = await desktop.chooseDestination(title, format)
    if (destination) await replaceFile(destination, (draft) => writeFile(draft, bytes))
  },
}

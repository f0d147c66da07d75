import { z } from 'zod'
import { LANGUAGES, type Locale } from '../wording/language'
import { takes } from './define'

export const desktopCalls = {
  'desktop.locale': takes(z.undefined()).gives<Locale>(),
  'desktop.setLanguage': takes(z.enum(LANGUAGES)).gives(),
  'desktop.copy': takes(z.string()).gives(),
  'desktop.saveChart': takes(
    z.object({ title: z.string(), format: z.enum(['png', 'svg']), bytes: z.instanceof(Uint8Array) }),
  ).gives(),
}

import { z } from 'zod'
import { takes } from './define'

export const desktopCalls = {
  'desktop.copy': takes(z.string()).gives(),
  'desktop.saveChart': takes(
    z.object({ title: z.string(), format: z.enum(['png', 'svg']), bytes: z.instanceof(Uint8Array) }),
  ).gives(),
}

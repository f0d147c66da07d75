import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { Channel } from '@shared/bridge'
import { outcomeOf } from '@shared/fault'
import type { Progress } from '@shared/progress'
import type { Context } from '../services/handlers'
import { answer } from '../services/registry'
import { PAGE_URL } from './security'

/** Answers the calls of Lariat's own page, and of nothing else. */
export function answerCalls(page: WebContents, services: Omit<Context, 'watch'>, offer: (path: string) => void): void {
  const running = new Map<number, AbortController>()
  const isPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    senderFrame === page.mainFrame && senderFrame.url === PAGE_URL

  ipcMain.handle('call' satisfies Channel, async (event, id: number, name: string, input: unknown) => {
    if (!isPage(event)) throw new Error('Unknown sender')
    const controller = new AbortController()
    const onProgress = (progress: Progress): void => {
      if (!page.isDestroyed()) page.send('progress' satisfies Channel, id, progress)
    }
    running.set(id, controller)
    const watch = { signal: controller.signal, onProgress }
    const outcome = await outcomeOf(() => answer(name, input, { ...services, watch }))
    if (running.get(id) === controller) running.delete(id)
    return outcome
  })
  ipcMain.on('cancel' satisfies Channel, (event, id: number) => {
    if (isPage(event)) running.get(id)?.abort()
  })
  ipcMain.on('offer' satisfies Channel, (event, path: unknown) => {
    if (isPage(event) && typeof path === 'string' && path) offer(path)
  })
  page.on('did-navigate', () => running.forEach((controller) => controller.abort()))
}

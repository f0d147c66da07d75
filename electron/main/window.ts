import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import { PAGE_URL } from './security'

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 830,
    minWidth: 1024,
    minHeight: 700,
    // The page's own background, so that it does not flash while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171f' : '#f5f6f8',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  // The project lives in the main process, so a page that died comes back where it was.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload()
  })
  void window.loadURL(PAGE_URL)
  return window
}

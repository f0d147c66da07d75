import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import icon from '../../packaging/icon.png?asset'
import type { Preferences } from './preferences'
import { PAGE_URL } from './security'

export function openWindow(preferences: Preferences): BrowserWindow {
  const { width, height, maximized } = preferences.value.window
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    // 1080 lines at 150% leave 672 above the taskbar, and a larger scale leaves fewer.
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(600, room.height),
    icon,
    // The page's own background, so that it does not flash while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171f' : '#f5f6f8',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  if (maximized) window.maximize()
  window.on('close', () => {
    const { width, height } = window.getNormalBounds()
    preferences.keep({ window: { width, height, maximized: window.isMaximized() } })
  })
  // The project lives in the main process, so a page that died comes back where it was.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload()
  })
  void window.loadURL(PAGE_URL)
  return window
}

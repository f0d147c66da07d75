import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '@shared/bridge'
import { stepSchema } from '@shared/settings'
import { t } from '@shared/wording'

export function installMenu(send: (command: Command) => void): void {
  const isMac = process.platform === 'darwin'
  const separator: Item = { type: 'separator' }
  const item = (command: Exclude<Command, 'openOffered'>, accelerator: string): Item => ({
    id: command,
    label: t(`menu.${command}`),
    accelerator,
    click: () => send(command),
  })
  const onlyIf = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onlyIf(isMac, { role: 'appMenu' }),
      {
        label: t('menu.file'),
        submenu: [
          item('open', 'CmdOrCtrl+O'),
          separator,
          item('save', 'CmdOrCtrl+S'),
          item('saveAs', 'CmdOrCtrl+Shift+S'),
          separator,
          item('close', 'CmdOrCtrl+W'),
          ...onlyIf(!isMac, { role: 'quit' }),
        ],
      },
      {
        label: t('menu.edit'),
        submenu: [
          item('undo', 'CmdOrCtrl+Z'),
          item('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
          separator,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
        ],
      },
      {
        label: t('menu.steps'),
        submenu: [
          ...stepSchema.options.map((step, index) => item(`step.${step}`, `CmdOrCtrl+${index + 1}`)),
          separator,
          item('run', 'CmdOrCtrl+R'),
        ],
      },
      {
        label: t('menu.view'),
        submenu: [
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'resetZoom' },
          separator,
          { role: 'togglefullscreen' },
          ...onlyIf(!app.isPackaged, { role: 'toggleDevTools' }),
        ],
      },
      ...onlyIf(isMac, { role: 'windowMenu' }),
    ]),
  )
}

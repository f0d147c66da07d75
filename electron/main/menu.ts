import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '@shared/bridge'
import { stepSchema } from '@shared/settings'
import { t, type MessageKey } from '@shared/wording'
import { currentLocale, LANGUAGE_NAMES, LANGUAGES, type Language } from '@shared/wording/language'

type RoleOf<Key> = Key extends `menu.role.${infer Role}` ? Role : never

export function installMenu(send: (command: Command) => void, setLanguage: (language: Language) => void): void {
  const isMac = process.platform === 'darwin'
  const separator: Item = { type: 'separator' }
  const item = (command: Exclude<Command, 'openOffered' | 'adoptLanguage'>, accelerator: string): Item => ({
    id: command,
    label: t(`menu.${command}`),
    accelerator,
    click: () => send(command),
  })
  // Electron's own labels are in English, whatever the system's language.
  const role = (role: RoleOf<MessageKey>): Item => ({ role, label: t(`menu.role.${role}`) })
  const languages = LANGUAGES.map((language): Item => ({
    id: `language.${language}`,
    label: LANGUAGE_NAMES[language],
    type: 'radio',
    checked: language === currentLocale().language,
    click: () => setLanguage(language),
  }))
  const onlyIf = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onlyIf(isMac, {
        label: t('app.name'),
        submenu: [
          role('about'),
          separator,
          role('services'),
          separator,
          role('hide'),
          role('hideOthers'),
          role('unhide'),
          separator,
          role('quit'),
        ],
      }),
      {
        label: t('menu.file'),
        submenu: [
          item('open', 'CmdOrCtrl+O'),
          separator,
          item('save', 'CmdOrCtrl+S'),
          item('saveAs', 'CmdOrCtrl+Shift+S'),
          separator,
          item('close', 'CmdOrCtrl+W'),
          ...onlyIf(!isMac, role('quit')),
        ],
      },
      {
        label: t('menu.edit'),
        submenu: [
          item('undo', 'CmdOrCtrl+Z'),
          item('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
          separator,
          role('cut'),
          role('copy'),
          role('paste'),
          role('selectAll'),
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
          role('zoomIn'),
          role('zoomOut'),
          role('resetZoom'),
          separator,
          { id: 'language', label: t('language.label'), submenu: languages },
          separator,
          role('togglefullscreen'),
          ...onlyIf(!app.isPackaged, role('toggleDevTools')),
        ],
      },
      ...onlyIf(isMac, { ...role('window'), submenu: [role('minimize'), role('zoom')] }),
    ]),
  )
}

import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Channel } from '@shared/bridge'

const bridge: Bridge = {
  call: async (id, name, input) => new Set([await ipcRenderer.invoke('call' satisfies Channel, id, name, input)]),
  cancel: (id) => ipcRenderer.send('cancel' satisfies Channel, id),
  // A File made by the page has no path, so only one that the user dropped gets through.
  offer: (file) => ipcRenderer.send('offer' satisfies Channel, webUtils.getPathForFile(file)),
  onProgress: (listener) =>
    void ipcRenderer.on('progress' satisfies Channel, (_, id, progress) => listener(id, progress)),
  onCommand: (listener) => void ipcRenderer.on('command' satisfies Channel, (_, command) => listener(command)),
}

contextBridge.exposeInMainWorld('lariat', bridge)

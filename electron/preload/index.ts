import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Channel } from '@shared/bridge'

const bridge: Bridge = {
  async call(id, name, input) {
    const outcome = await ipcRenderer.invoke('call' satisfies Channel, id, name, input)
    // Receiving a large answer is one task, and copying it to the page another.
    await scheduler.yield()
    return new Set([outcome])
  },
  cancel: (id) => ipcRenderer.send('cancel' satisfies Channel, id),
  // A File made by the page has no path, so only one that the user dropped gets through.
  offer: (file) => ipcRenderer.send('offer' satisfies Channel, webUtils.getPathForFile(file)),
  onProgress: (listener) =>
    void ipcRenderer.on('progress' satisfies Channel, (_, id, progress) => listener(id, progress)),
  onCommand: (listener) => void ipcRenderer.on('command' satisfies Channel, (_, command) => listener(command)),
}

contextBridge.exposeInMainWorld('lariat', bridge)

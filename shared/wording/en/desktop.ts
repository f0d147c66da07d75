export const desktop = {
  'language.label': 'Language',
  'language.option': 'the language of messages and numbers (default: the system’s)',

  'project.copy': '{project} (copy)',
  'project.alreadyOpen': '{project} is already open in this window.',
  'project.openedAsCopy':
    '{project} is open in another Lariat, so you are working on a copy. Save will ask you where to keep it.',
  'dialog.workIsKept': 'Your work is still open here.',
  'fault.openElsewhere':
    '{file} is open in another Lariat, and was left as it is. Close it there, or save under another name.',
  'fault.projectChanged':
    '{file} has been changed by someone else meanwhile, and was left as it is. Save under another name to keep both versions.',
  'fault.projectMoved':
    '{file} has been moved, renamed or deleted since it was opened. Choose where to save the project.',
  'fault.heldOpen':
    '{file} is open in another program, such as Excel. Close it there and try again, or save under another name. Nothing was changed.',
  'fault.dataFolder':
    'Lariat cannot write in {folder}, where it keeps the open project. Make that folder writable, or free some space, and start again.',
  'fault.noRoomToWork':
    'The disk on which Lariat works is full, so that was not done. Nothing else was changed. Free some space, and try again.',

  'menu.role.quit': 'Quit',
  'menu.role.cut': 'Cut',
  'menu.role.copy': 'Copy',
  'menu.role.paste': 'Paste',
  'menu.role.selectAll': 'Select All',
  'menu.role.zoomIn': 'Zoom In',
  'menu.role.zoomOut': 'Zoom Out',
  'menu.role.resetZoom': 'Actual Size',
  'menu.role.togglefullscreen': 'Full Screen',
  'menu.role.toggleDevTools': 'Developer Tools',
  'menu.role.about': 'About Lariat',
  'menu.role.services': 'Services',
  'menu.role.hide': 'Hide Lariat',
  'menu.role.hideOthers': 'Hide Others',
  'menu.role.unhide': 'Show All',
  'menu.role.window': 'Window',
  'menu.role.minimize': 'Minimize',
  'menu.role.zoom': 'Zoom',
}

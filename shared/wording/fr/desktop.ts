import type { desktop as english } from '../en/desktop'

export const desktop: typeof english = {
  'language.label': 'Langue',
  'language.option': 'la langue des messages et des nombres (par défaut : celle du système)',

  'project.copy': '{project} (copie)',
  'project.alreadyOpen': '{project} est déjà ouvert dans cette fenêtre.',
  'project.openedAsCopy':
    '{project} est ouvert dans un autre Lariat : vous travaillez sur une copie. À l’enregistrement, vous choisirez où la garder.',
  'dialog.workIsKept': 'Votre travail reste ouvert ici.',
  'fault.openElsewhere':
    '{file} est ouvert dans un autre Lariat et n’a pas été modifié. Fermez-le là-bas, ou enregistrez sous un autre nom.',
  'fault.projectChanged':
    '{file} a été modifié entre-temps par quelqu’un d’autre et reste tel quel. Enregistrez sous un autre nom pour garder les deux versions.',
  'fault.projectMoved':
    '{file} a été déplacé, renommé ou supprimé depuis son ouverture. Choisissez où enregistrer le projet.',
  'fault.heldOpen':
    '{file} est ouvert dans un autre programme, Excel par exemple. Fermez-le et réessayez, ou enregistrez sous un autre nom. Rien n’a été modifié.',
  'fault.dataFolder':
    'Lariat ne peut pas écrire dans {folder}, où il garde le projet ouvert. Autorisez l’écriture dans ce dossier, ou libérez de la place, puis relancez-le.',
  'fault.noRoomToWork':
    'Le disque sur lequel travaille Lariat est plein : l’opération n’a pas eu lieu, et rien d’autre n’a changé. Libérez de la place, puis réessayez.',

  'menu.role.quit': 'Quitter',
  'menu.role.cut': 'Couper',
  'menu.role.copy': 'Copier',
  'menu.role.paste': 'Coller',
  'menu.role.selectAll': 'Tout sélectionner',
  'menu.role.zoomIn': 'Zoom avant',
  'menu.role.zoomOut': 'Zoom arrière',
  'menu.role.resetZoom': 'Taille réelle',
  'menu.role.togglefullscreen': 'Plein écran',
  'menu.role.toggleDevTools': 'Outils de développement',
  'menu.role.about': 'À propos de Lariat',
  'menu.role.services': 'Services',
  'menu.role.hide': 'Masquer Lariat',
  'menu.role.hideOthers': 'Masquer les autres',
  'menu.role.unhide': 'Tout afficher',
  'menu.role.window': 'Fenêtre',
  'menu.role.minimize': 'Réduire',
  'menu.role.zoom': 'Agrandir',
}

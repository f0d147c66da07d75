import type { common as english } from '../en/common'

export const common: typeof english = {
  'list.more': '{count, plural, one {# autre} other {# autres}}',
  'list.others': 'd’autres',
  'list.separator': ' ; ',
  quote: '« {text} »',
  'quote.counted': '« {text} » ({count, number})',
  'amount.unitFirst': '{amount}\u00a0{unit}',
  'amount.unitLast': '{amount}\u00a0{unit}',
  unknownNotice:
    'Ce projet contient une remarque{count, plural, =0 {} other { sur {columns}}} que cette version de Lariat ne peut pas afficher ({code}).',
  'pValue.below': 'p < {p}',
  'pValue.equal': 'p = {p}',

  'model.ols': 'MCO',
  'model.logistic': 'Régression logistique',
  'model.ridge': 'Ridge',
  'model.lasso': 'Lasso',
  'model.elastic-net': 'Elastic Net',
  'model.baseline': 'Prédire la moyenne',

  'fault.notProject': '{file} n’est pas un projet Lariat. Choisissez un fichier enregistré par Lariat.',
  'fault.damagedProject':
    '{file} est endommagé et n’a pas été modifié. Ouvrez une sauvegarde, ou repartez du fichier de données.',
  'fault.newerProject':
    '{file} a été enregistré par une version plus récente de Lariat. Mettez Lariat à jour pour l’ouvrir.',
  'fault.cannotSave':
    'Impossible d’enregistrer {file} : {cause, select, ENOSPC {le disque est plein} SQLITE_FULL {le disque est plein} EDQUOT {votre quota est atteint} EFBIG {il est trop gros pour ce disque} EBUSY {un autre programme l’utilise} ENOENT {son dossier n’existe pas} EISDIR {un dossier porte ce nom} other {le fichier ou son dossier est en lecture seule ou inaccessible}}. Rien n’a été modifié. Enregistrez-le ailleurs.',
  'fault.cancelled': 'Annulé.',
  'fault.crashed': 'Le calcul s’est interrompu. Votre projet est intact : relancez-le.',
  'fault.bug': 'Erreur interne de Lariat : {detail}',
}

import type { preparing as english } from '../en/preparing'

export const preparing: Record<keyof typeof english, string> = {
  'step.fault.nameTaken': 'Une colonne s’appelle déjà « {name} ». Choisissez un autre nom.',
  'step.fault.type': 'Cette étape ne convient pas au type de {columns}.',
  'step.fault.otherRows': 'Les lignes ont été choisies dans d’autres données.',

  'cli.group.preparing': 'Préparer le tableau, dans l’ordre donné :',
  'cli.option.missingIn': 'un nombre qui signifie « manquant » dans ces seules colonnes',
  'cli.fault.missingIn': 'Écrivez les colonnes puis le nombre, comme dans --missing-in Âge,Revenu=999.',
  'cli.fault.codeColumn': '{name} n’est pas une colonne de nombres du fichier. Pour un mot, utilisez --missing.',
}

import type { pairs as english } from '../en/pairs'

export const pairs: typeof english = {
  'pair.found': '{feature} et {by} comptent ensemble : le lien de {target} avec l’une dépend de l’autre.',
  'pair.none': 'Aucune paire de colonnes ne compte nettement ensemble.',
  'cli.option.pairs': 'chercher aussi les deux colonnes qui comptent le plus ensemble',
  'pair.show': 'Voir la paire',
  'coloured.start': 'Colorer selon…',
  'coloured.by': 'Colorer selon',
  'coloured.stop': 'Une couleur',
  'coloured.title': '{target} selon {feature}, par {by}',
  'coloured.detail': 'Un trait par groupe. S’ils ne sont pas parallèles, les deux colonnes comptent ensemble.',
  'coloured.range': 'de {from} à {to}',
}

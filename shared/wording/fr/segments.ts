import type { segments as english } from '../en/segments'

export const segments: typeof english = {
  'explore.tab.segments': 'Segments',
  'segments.title':
    '{count, plural, =0 {Aucun segment ne se distingue} one {# segment se distingue} other {# segments se distinguent}} par la moyenne de {target}',
  'segments.title.yesNo':
    '{count, plural, =0 {Aucun segment ne se distingue} one {# segment se distingue} other {# segments se distinguent}} par la part où {target} vaut {positive}',
  'segments.how.random': 'Une moitié des lignes a suggéré chaque règle ; l’autre la confirme et la mesure.',
  'segments.how.group': 'Une moitié des groupes a suggéré chaque règle ; l’autre la confirme et la mesure.',
  'segments.how.time': 'Les lignes anciennes ont suggéré chaque règle ; les récentes la confirment et la mesurent.',
  'segments.none':
    'Aucune règle de trois conditions au plus n’a tenu sur des lignes qui ne l’avaient pas suggérée. Un petit écart peut demander plus de lignes.',
  'segments.is': '{column} vaut {text}',
  'segments.isNot': '{column} ne vaut pas {text}',
  'segments.isNeither': '{column} ne vaut ni {text}',
  'segments.nor': 'ni',
  'segments.below': '{column} vaut moins de {below}',
  'segments.from': '{column} vaut {from} ou plus',
  'segments.between': '{column} va de {from} à moins de {below}',
  'segments.blank': '(vide)',
  'segments.and': 'et',
  'segments.against': 'contre {others}',
  'segments.size': '{count, plural, one {# ligne} other {# lignes}} ({share})',
  'segments.rows.title': '{count, plural, one {Sa ligne} other {Ses # lignes}}',
  'segments.rows.detail':
    'Mesuré sur les {count, number} qui n’ont pas suggéré la règle : {mean}, et sans doute entre {low} et {high}.',
  'segments.rows.first': 'Voici les {count, number} premières. Copiez le tableau pour en obtenir {most, number}.',
  'segments.rule': 'Segment',
  'segments.rows': 'Lignes',
  'segments.mean': 'Dedans',
  'segments.others': 'Ailleurs',
  'cli.command.segments': 'trouver les groupes de lignes dont la cible se distingue',
}

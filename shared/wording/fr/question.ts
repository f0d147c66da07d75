import type { question as english } from '../en/question'

export const question: typeof english = {
  'question.label': 'Prédire',
  'question.sentence': 'Prédire : {question}.',
  'question.random': 'd’autres lignes semblables',
  'question.group': 'de nouvelles valeurs de {column}',
  'question.unnamedGroup': 'de nouveaux groupes de lignes',
  'question.time': 'la suite, selon {column}',
  'question.column': 'une autre valeur de {column}',
  'question.period': '{column} et {subperiod}',
  'question.why.random': 'Lariat n’a trouvé ni ordre dans le temps, ni groupes de lignes semblables.',
  'question.why.group':
    'Les lignes qui partagent une valeur de {column} se ressemblent, et {count, plural, =1 {une colonne la décrit} other {# colonnes la décrivent}}.',
  'question.why.unnamedGroup':
    'Les lignes qui concordent sur {facts} se ressemblent, comme si elles décrivaient une même chose.',
  'question.why.time': 'Ce qui se passe à une valeur de {column} se prolonge à la suivante.',
  'question.how.random': 'Chaque modèle est testé sur des lignes tirées au hasard.',
  'question.how.group': 'Chaque modèle est testé sur des groupes qu’il n’a pas vus.',
  'question.how.time': 'Chaque modèle est testé sur des lignes postérieures à celles de son apprentissage.',
  'question.how.column': 'Chaque valeur de {column} est mise de côté à son tour.',
  'question.series': 'La référence est calculée par {series}.',
  'question.shuffled': 'Ces scores ne valent pas pour prédire {question}.',
  'folds.by.auto': 'Selon les données',
  'folds.by.auto.detail': 'Dans l’ordre du temps ou par groupe si les lignes s’y prêtent, sinon au hasard.',
  'baseline.ownMean': 'Prédire la moyenne par série',
  'baseline.last': 'Reprendre le dernier niveau',
  'baseline.drift': 'Prolonger la tendance',
  'baseline.season': 'Reprendre la saison passée',
  'baseline.phrase':
    '{rule, select, last {reprenant le dernier niveau} drift {prolongeant la tendance} season {reprenant la saison passée} other {prédisant la moyenne de chaque série}}',
  'verdict.noneInTime': 'Aucun modèle ne prédit {target} nettement mieux qu’en {baseline}',
  'verdict.noneInTime.detail': 'L’erreur typique est alors de {error}.',
  'verdict.gainInTime':
    'Soit {gain, number, percent} d’erreur en moins qu’en {baseline}, {nested, select, true {sur des lignes ultérieures jamais vues} other {sur les blocs qui ont servi à le régler : c’est peut-être un peu optimiste}}.',
  'method.baseline.time':
    'Pour chaque bloc, la référence est la règle qui a le mieux fait sur les blocs précédents : la moyenne, le dernier niveau, ce niveau plus la tendance, ou le même moment de la saison passée. Elle connaît le passé autant que les modèles.',
  'method.tests.group':
    'Ces chiffres portent sur les lignes d’apprentissage. Les erreurs types tiennent compte des groupes (CR1). Un tiret marque un terme écarté ou non estimable.',
  'method.tests.time':
    'Ces chiffres portent sur les lignes d’apprentissage. Les erreurs types tiennent compte de l’autocorrélation (Newey et West, avec préblanchiment). Un tiret marque un terme écarté ou non estimable.',
  'notice.new-series':
    '{rows, plural, one {# ligne n’est pas évaluée} other {# lignes ne sont pas évaluées}}, car {rows, plural, one {sa} other {leur}} série ({columns}) venait de commencer. Les scores valent pour les séries qui ont un passé : l’erreur sera plus grande pour une nouvelle.',
  'notice.undated':
    'Les lignes semblent se suivre dans le temps, mais {columns} ne les date pas : elles ont donc été mélangées. Ces scores peuvent être bien trop bons pour la suite : ajoutez au fichier une colonne de dates complètes.',
  'notice.no-signal.time':
    'Rien ici n’en dit plus sur la suite de {columns} que son propre passé. Une colonne qui monte et baisse en même temps n’en partage peut-être que la tendance.',
  'notice.no-signal.group':
    'Rien ici ne prédit {columns} pour un groupe jamais vu. Il faudrait plus de groupes, et non plus de lignes des mêmes.',
  'notice.dependent-rows':
    'Les lignes qui partagent une valeur de {columns} se ressemblent : elles comptent moins dans le seuil du hasard et les valeurs p. {columns} n’est pas classée, car les modèles en prédisent de nouvelles valeurs.',
  'notice.dependent-rows.chosen':
    'Le seuil du hasard et les valeurs p tiennent compte des lignes qui partagent une valeur de {columns}, comme les blocs.',
  'notice.dependent-rows.unnamed':
    'Les lignes qui concordent sur {columns} se ressemblent : elles comptent moins dans le seuil du hasard et les valeurs p.',
  'notice.dependent-rows.facts':
    '{columns} {count, plural, one {a} other {ont}} une seule valeur pour chaque modalité de {owner}. Sur {levels} modalités seulement, il faut un lien très fort pour dépasser le hasard.',
  'notice.dependent-rows.time':
    'Les lignes suivent {columns}, et des séries sans rapport dérivent souvent ensemble. Une colonne ne dépasse le hasard que si ses variations accompagnent celles de la cible.',
  'cli.option.shuffle': 'tirer les blocs au hasard, même si les lignes se suivent dans le temps ou forment des groupes',
  'cli.fit.errors':
    '{kind, select, group {Les erreurs types tiennent compte des groupes.} other {Les erreurs types tiennent compte de l’autocorrélation.}}',
}

import type { models as english } from '../en/models'

export const models: typeof english = {
  'model.curves': 'Courbes',
  'model.boosting': 'Arbres boostés',
  'model.pcr': 'Composantes principales',
  'model.pls': 'Régression PLS',
  'model.lars': 'LARS',
  'model.stepwise': 'Pas à pas',
  'model.knn': 'Plus proches voisins',
  'model.cart': 'Arbre de décision',
  'model.svr': 'Vecteurs de support',
  'model.neural-net': 'Réseau de neurones',

  'term.model.curves': 'Additionne une courbe par colonne et quelques paires. Suit les courbures, et reste lisible.',
  'term.model.boosting': 'Additionne de nombreux petits arbres. Utile quand plusieurs colonnes agissent ensemble.',
  'term.model.pcr': 'La PCR résume les colonnes en quelques axes. Utile quand beaucoup varient ensemble.',
  'term.model.pls':
    'Résume les colonnes en visant la cible. Utile avec peu de lignes et beaucoup de colonnes voisines.',
  'term.model.lars': 'Fait entrer les colonnes une à une. Utile quand très peu d’entre elles comptent.',
  'term.model.stepwise': 'Ajoute et retire des colonnes tant qu’il y gagne. Donne une formule courte, sans pénalité.',
  'term.model.knn': 'Fait la moyenne des lignes semblables. Utile avec beaucoup de lignes et peu de colonnes.',
  'term.model.cart': 'Partage les lignes par des questions oui/non. Repère les seuils et donne des règles lisibles.',
  'term.model.svr':
    'La SVR ajuste une surface lisse. Utile pour des effets non linéaires, jusqu’à quelques milliers de lignes.',
  'term.model.neural-net': 'Apprend courbures et interactions. Utile quand les lignes abondent.',

  'parameter.pairs': 'Paires de colonnes',
  'parameter.rising': 'Effet croissant',
  'parameter.falling': 'Effet décroissant',
  'parameter.keep': 'Colonnes gardées',
  'parameter.components': 'Composantes',
  'parameter.steps': 'Étapes',
  'parameter.criterion': 'Critère',
  'parameter.k': 'Voisins k',
  'parameter.maxDepth': 'Profondeur maximale',
  'parameter.minLeaf': 'Effectif minimal par feuille',
  'parameter.cost': 'Coût C',
  'parameter.epsilon': 'Tolérance ε',
  'parameter.gamma': 'Noyau γ',
  'parameter.hidden': 'Neurones cachés',
  'parameter.decay': 'Pénalité des poids',

  'fault.curves.noOrder': '« {column} » ne contient pas de nombres. Son effet ne peut ni croître ni décroître.',
  'fault.curves.bothWays':
    'L’effet de « {column} » ne peut pas être à la fois croissant et décroissant. Choisissez un sens.',
  'fault.model.damaged':
    'Le modèle enregistré est endommagé et ne peut pas prédire. Relancez la comparaison pour en obtenir un nouveau.',
}

export const counts = {
  'model.poisson': 'Régression de Poisson',
  'term.model.poisson':
    'Chaque colonne multiplie le comptage attendu, sans pénalité. Convient quand il y a beaucoup de lignes et peu de colonnes.',
  'input.weights': 'les poids',
  'score.deviance': 'Déviance',
  'term.deviance':
    'L’écart entre les comptages prédits et les vrais, chaque erreur étant rapportée à la taille du comptage. Plus elle est basse, mieux c’est ; 0 est parfait.',
  'term.devianceSe':
    'L’erreur type de la déviance : à quel point le score dépend des lignes mises de côté pour le test.',
  'path.axis.count': 'Effet par écart type (log)',
}

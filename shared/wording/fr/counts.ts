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
  'target.options': 'Plus d’options',
  'target.taken': 'Prédire {target}',
  'target.as.amount': 'Telle quelle',
  'target.as.amount.detail': 'Chaque colonne ajoute ou retire une quantité.',
  'target.as.log': 'Par son logarithme',
  'target.as.log.detail':
    'Pour les quantités qui varient en pourcentage, comme les prix. C’est la valeur typique qui est prédite.',
  'target.as.count': 'Comme un comptage',
  'target.as.count.detail':
    'Pour les comptages, et les montants dont les causes se multiplient, comme les sinistres ou les commandes. Les zéros sont admis. C’est la moyenne qui est prédite : les totaux restent justes.',
  'weights.label': 'Pondérer les lignes par',
  'weights.none': 'Rien : toutes comptent autant',
  'weights.detail':
    'Pour les poids d’une enquête, ou des lignes qui représentent chacune plusieurs cas. La colonne ne sert alors pas à prédire.',
  'weights.by': 'Pondération par {weights}',
  'weights.column': 'Elle dit combien compte chaque ligne, et ne sert pas à prédire.',
  'weights.unusable':
    'Les lignes sont pondérées par {weights}, mais les données n’ont plus cette colonne avec un nombre positif ou nul à chaque ligne.',
  'weights.stop': 'Ne plus pondérer',
  'facts.target.count': '{target} (comptage)',
  'facts.target.weighted': '{target}, pondération par {weights}',
  'models.noCounts': 'Ne peut pas prédire {target} comme un comptage.',
  'score.bar.deviance': 'Déviance hors échantillon',
  'term.bar.deviance':
    'La barre est la déviance : plus elle est courte, mieux c’est. Le trait fin s’étend d’une erreur type de part et d’autre.',
  'live.deviance': '{loss} de déviance',
  'verdict.gain.deviance':
    'Sa déviance est inférieure de {gain, number, percent} à celle de la moyenne, {nested, select, true {sur des lignes jamais vues} other {sur les blocs qui ont servi à le régler : c’est peut-être un peu optimiste}}.',
  'effect.logMean': 'ln(moyenne de {target})',
  'pattern.noBend':
    'Les erreurs ne dessinent pas de courbe. Elles grandissent avec la prédiction, comme il se doit pour un comptage.',
  'errors.useCount': 'Essayer comme un comptage',
  'term.useCount':
    'Ajuste {target} comme un comptage : les effets deviennent des pourcentages, et aucune prédiction n’est négative. La RMSE permet de comparer les deux essais.',
  'score.test.deviance': 'La déviance est de {error}, pour {expected} annoncé.',
  'score.test.weighted':
    'Dans ce test, les lignes sont pondérées par {column}{lacking, plural, =0 {} one { ; # n’a pas de poids positif et n’a pas été testée} other { ; # n’ont pas de poids positif et n’ont pas été testées}}.',
  'score.test.unweighted':
    'Le fichier n’a pas de colonne {column} : ses lignes comptent toutes autant, contrairement à la validation croisée.',
  'report.weighted': 'Dans tous les chiffres, une ligne compte en proportion de {weights}.',
  'report.scores.key.deviance':
    'La déviance départage les modèles : elle rapporte chaque écart à la taille du comptage ; plus elle est basse, mieux c’est.',
  'method.count':
    'Les modèles linéaires ajustent le logarithme de la moyenne de la cible, par la vraisemblance de Poisson. Les erreurs types sont corrigées par la dispersion de Pearson, comme avec quasipoisson sous R.',
  'method.weights':
    'Chaque ligne compte en proportion de {weights}, dans l’ajustement, les scores et les intervalles. Les poids sont ramenés à une moyenne de 1, et une ligne de poids nul est écartée.',
  'method.penalty.count':
    'Les modèles pénalisés minimisent la moitié de la déviance moyenne + λ·[α·Σ|b| + (1 − α)/2·Σb²], où α vaut 0 pour Ridge et 1 pour le Lasso. λ (lambda) suit l’échelle de glmnet, sous R.',
}

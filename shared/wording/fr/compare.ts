import type { compare as english } from '../en/compare'

export const compare: typeof english = {
  'verdict.ties.many': '{count, plural, one {# autre modèle fait} other {# autres modèles font}} jeu égal.',
  'verdict.complexity.paid':
    'Courber a payé : le modèle {model} fait {gain} d’erreur en moins que le meilleur modèle linéaire ({linear}).',
  'verdict.complexity.slight': 'Un modèle linéaire fait presque aussi bien.',
  'verdict.complexity.even': 'Sa complexité n’apporte aucun gain net : un modèle linéaire fait à peu près aussi bien.',
  'verdict.complexity.unpaid':
    'La complexité n’a pas payé : aucun modèle flexible ne bat nettement un modèle linéaire.',

  'retry.open': 'Le lire autrement',
  'retry.apply': 'Réessayer',

  'target.yes': 'Oui correspond à',
  'target.yes.none': '(une quantité)',

  'summary.target.yesNo': 'Cible : {target} = {positive}',
  'summary.compare.yesNo': '{model}, AUC {auc}',
  'summary.comparing': 'Comparaison…',
  'compare.use': 'Utiliser {model}',
  'compare.use.this': 'Utiliser ce modèle',
  'compare.partial': '{done, plural, one {# modèle comparé} other {# modèles comparés}} sur {count, number}…',
  'compare.partial.detail':
    'Examinez-les pendant le calcul des autres. Si vous annulez, ceux qui sont terminés restent.',
  'compare.tab.tuning': 'Réglage',
  'notice.stopped': 'Cet essai a été annulé avant la fin du calcul de {models}. Les autres scores sont complets.',
  'notice.stopped.crashed':
    'Le calcul s’est interrompu avant d’avoir terminé {models}. Les autres scores sont complets.',
  'action.finish': 'Tout relancer',

  'score.logLoss': 'Perte log.',
  'score.auc': 'AUC',
  'score.millions': '{amount}\u00a0M',
  'score.bar.yesNo': 'Perte log. hors échantillon',
  'score.baseline.yesNo': 'Prédire la fréquence',
  'score.leading': 'en tête',
  'score.skipped.wide':
    '{models} : {count, plural, one {non ajusté} other {non ajustés}}, trop de colonnes pour ces lignes.',
  'score.skipped.target': '{models} : sans objet pour ce type de cible.',
  'score.skipped.separation': '{models} : pas de solution finie, car des colonnes séparent parfaitement les classes.',
  'score.skipped.failed': '{models} : l’ajustement a échoué.',
  'score.skipped.pending': 'À venir : {models}…',
  'score.skipped.stopped': '{models} : calcul inachevé.',
  'term.logLoss':
    'Perte logarithmique : la surprise du modèle devant ce qui est arrivé. Se tromper avec assurance coûte le plus. Plus elle est basse, mieux c’est ; 0 est parfait.',
  'term.logLossSe':
    'L’erreur type de la perte logarithmique : à quel point le score dépend des lignes mises de côté pour le test.',
  'term.auc':
    'Aire sous la courbe ROC. Face à un oui et un non, la fréquence à laquelle le oui reçoit la plus forte probabilité : 1 est parfait, 0,5 vaut pile ou face.',
  'term.bar.yesNo':
    'La barre est la perte logarithmique : plus elle est courte, mieux c’est. Le trait fin s’étend d’une erreur type de part et d’autre.',

  'models.add': 'Modèles',
  'models.linear': 'Modèles linéaires',
  'models.flexible': 'Modèles flexibles : plus lents, non linéaires',
  'models.settings': 'Réglages du modèle {model}',
  'models.amountsOnly': 'Ne prédit que des quantités, or {target} est une colonne oui/non.',
  'models.yesNoOnly': 'Ne prédit que oui ou non, or {target} est une quantité.',
  'models.wrong.whole': 'Saisissez des entiers d’au moins {min, number}, séparés par des espaces.',
  'models.wrong.whole.between': 'Saisissez des entiers de {min, number} à {max, number}, séparés par des espaces.',
  'models.option.aic': 'AIC',
  'models.option.bic': 'BIC',
  'models.oneSe': 'Préférer la parcimonie',
  'models.oneSe.detail': 'Retient le réglage le plus simple à moins d’une erreur type du meilleur.',

  'tuning.title': '{parameter} : erreur de réglage',
  'tuning.detail': 'La valeur retenue, au point bleu, est {value}.',
  'tuning.fixed':
    'Le modèle {model} a été ajusté avec {settings}. Pour voir une courbe, donnez-lui plusieurs valeurs, ou aucune, sous « Modèles ».',
  'tuning.setting': '{parameter} = {value}',
  'tuning.axis.log': 'RMSE du logarithme',
  'tuning.view': 'Contenu du graphique',
  'tuning.view.error': 'Erreur',
  'criteria.view': 'AIC, BIC',
  'criteria.title': 'AIC et BIC le long du chemin',
  'criteria.detail':
    'L’AIC est minimal avec {aic, plural, one {# colonne} other {# colonnes}}, le BIC avec {bic, number}.',
  'criteria.axis': 'Critère à minimiser',
  'criteria.aic': 'AIC',
  'criteria.bic': 'BIC',
  'path.axis.log': 'Effet par écart type (log)',
  'path.axis.yes-no': 'Logit par écart type',
  'penalty.side.yesNo': 'logit({target} : {positive})',

  'tree.view': 'Afficher',
  'tree.view.drawing': 'Arbre',
  'tree.view.rules': 'Règles',
  'tree.view.importance': 'Importance',
  'tree.title': 'L’arbre répartit les lignes en {count, plural, one {# groupe} other {# groupes}}',
  'tree.detail': 'Suivez les conditions depuis la gauche jusqu’à la prédiction de {target}.',
  'tree.detail.cut':
    'Ses {depth, number} premières questions, et la prédiction de {target}. Une branche marquée « … » se divise encore : voyez les règles.',
  'tree.root': 'Toutes les lignes',
  'tree.leaf': '{prediction} · {rows, plural, one {# ligne} other {# lignes}}',
  'tree.branch': '{prediction} · {rows, plural, one {# ligne} other {# lignes}}…',
  'tree.end': '{condition}  →  {end}',
  'rules.detail': 'Par prédiction décroissante. Un nombre manquant vaut la moyenne de sa colonne.',
  'rules.more': 'Seuls les {shown, number} plus grands groupes sont listés. Copiez le tableau pour les avoir tous.',
  'rules.when': 'Si',
  'rules.rows': 'Effectif',
  'rule.always': 'Toujours',
  'rule.below': '{column} < {high}',
  'rule.from': '{column} ≥ {low}',
  'rule.between': '{low} ≤ {column} < {high}',
  'rule.is': '{column} = {level}',
  'rule.isNot': '{column} ≠ {level}',

  'roc.title': 'Détections et fausses alertes',
  'roc.detail': 'Courbe ROC : l’idéal est en haut à gauche.',
  'roc.found': 'Vrais positifs',
  'roc.falseAlarms': 'Faux positifs',

  'calibration.title': 'Probabilités fiables ?',
  'calibration.detail': 'Calibration : l’idéal est la diagonale.',
  'calibration.predicted': 'Probabilité prédite',
  'calibration.observed': 'Fréquence observée',
  'calibration.low': 'Borne inf. (95 %)',
  'calibration.high': 'Borne sup. (95 %)',
  'calibration.rows': 'Effectif',
  'calibration.group': '{rows, plural, one {# ligne} other {# lignes}}',
  'calibration.point': 'Prédit {predicted}, observé {observed}',

  'confusion.title': 'Où placer le seuil',
  'confusion.threshold': 'Seuil',
  'confusion.rule': 'Prédire « {positive} » dès {threshold} de probabilité',
  'confusion.table': 'Lignes de test, selon la classe observée et la classe prédite',
  'confusion.said.yes': 'Prédit oui',
  'confusion.said.no': 'Prédit non',
  'confusion.was.yes': 'Oui',
  'confusion.was.no': 'Non',
  'confusion.found': 'détectés',
  'confusion.missed': 'manqués',
  'confusion.falseAlarms': 'fausses alertes',
  'confusion.cleared': 'bien écartés',
  'confusion.summary': 'Il détecte {found} des oui. Quand il prédit oui, il a raison dans {precision} des cas.',
  'confusion.summary.none': 'Il ne prédit jamais oui. Abaissez le seuil pour en détecter.',

  'importance.title': 'Sur quoi s’appuie le modèle {model}',
  'importance.detail': 'Ce qu’il perd hors échantillon quand on permute une colonne.',
  'importance.top':
    'Permuter {column} augmente de {rise} l’erreur quadratique hors échantillon. Une barre grise peut tenir au hasard.',
  'importance.axis': 'Hausse de l’erreur quadratique',
  'importance.point': 'L’erreur augmente de {rise} ± {se}',

  'summary.comparing.earlier': 'Comparaison des choix précédents…',
  'compare.outdated':
    'La comparaison pour {target} se poursuit avec vos choix précédents, et sera conservée comme essai. En lancer une autre l’arrête, en gardant les modèles terminés.',
  'fault.changedSincePreview':
    '{file} a changé depuis son aperçu : rien n’a été enregistré. Vérifiez le nouvel aperçu, puis enregistrez à nouveau.',

  'facts.data.file': '{file}, {rows, plural, one {# ligne} other {# lignes}}',
  'facts.data.version': 'Version {version, number} de {data}',
}

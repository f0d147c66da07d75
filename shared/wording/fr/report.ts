import type { report as english } from '../en/report'

export const report: typeof english = {
  'report.card': 'Le rapport',
  'report.card.detail': 'Une page pour la direction, puis les graphiques et la méthode.',
  'report.save.pdf': 'Enregistrer en PDF',
  'report.save.docx': 'Enregistrer pour Word',
  'report.save.html': 'Enregistrer en page web',
  'report.file': 'Rapport {project}',
  'report.saved': 'Enregistré sous {file}.',
  'dialog.files.pdf': 'Document PDF',
  'dialog.files.docx': 'Document Word',
  'dialog.files.html': 'Page web',
  'cli.command.report': 'écrire le rapport sur le modèle qu’utilise un projet',
  'cli.argument.reported': 'un projet .lariat qui contient un essai',
  'cli.option.reportOut': 'le fichier à écrire : .html, .docx ou .pdf',
  'cli.fault.noDisplay':
    'Un PDF demande un affichage graphique, et il n’y en a pas ici. Lancez cette commande sous xvfb-run, ou écrivez un .html ou un .docx, qui s’en passent.',
  'cli.fault.print':
    'Le PDF n’a pas pu être imprimé. Il demande un affichage graphique : vérifiez que la fenêtre de Lariat s’ouvre ici, ou écrivez un .html ou un .docx, qui s’en passent.',

  'report.question': 'Qu’est-ce qui prédit {name}, et avec quelle précision ?',
  'report.question.yesNo': 'Qu’est-ce qui prédit « {positive} » pour {name}, et avec quelle précision ?',
  'report.finding.spread':
    '{isFaint, select, true {Les colonnes n’en disent qu’un peu sur {target}} other {{target} peut se prédire, mais aucune colonne ne ressort}}',
  'report.finding.none': 'Rien ici ne prédit {target} nettement mieux qu’en {baseline}',
  'report.guess': 'prédisant la moyenne',
  'report.lead':
    '{half, select, true {La moitié des prédictions sont justes à {miss} près} other {Les prédictions se trompent typiquement de {miss}}}.',
  'report.origin': '{project} · {run} · {rows, plural, one {# ligne} other {# lignes}} · {made}.',
  'report.model': 'Modèle : {model}.',
  'report.unseen': 'Le modèle a été testé sur des lignes jamais vues.',
  'report.sentence': '{text}.',
  'report.notRecommended': 'Modèle : {model}, par choix ; au vu des seuls scores, Lariat recommande le modèle {best}.',
  'report.greyBars': 'Les barres grises montrent où sont les lignes.',
  'report.predictions': 'Les prédictions face à la réalité',
  'report.band': 'La bande montre la marge d’incertitude.',
  'report.gains': 'Ce qu’atteint une action sur les lignes les plus probables',
  'report.gains.detail': 'Le point est le seuil. Les pointillés sont un choix au hasard.',
  'report.worth': 'Ce que rapporte une action sur les lignes les plus probables',
  'report.worth.detail': 'Les gains moins les coûts, sur des lignes jamais vues. Le point est le seuil.',
  'report.columns.noSignal': 'Aucune ne peut être citée : ce qu’ont trouvé les modèles peut tenir au hasard.',
  'report.columns.none': 'Aucune colonne ne ressort nettement dans ce modèle.',
  'report.weight': 'Poids',
  'report.further': 'Autres effets',
  'report.rise': 'Permuter cette colonne multiplie l’erreur typique par {times}.',
  'report.howWrong': 'La marge d’erreur',
  'report.tile.miss': 'd’erreur typique avec le modèle',
  'report.tile.baseline': 'd’erreur typique en {baseline}',
  'report.tile.ends': '{low} à {high}',
  'report.tile.range': 'à attendre 9 fois sur 10, pour une prédiction de {typical}',
  'report.misses': 'L’erreur typique est de {miss}, contre {guessed} en {baseline}.',
  'report.range': 'Pour une prédiction ordinaire, de {typical}, comptez entre {low} et {high} environ 9 fois sur 10.',
  'report.act': 'Sur qui agir',
  'report.tile.picked.weighted': 'des lignes, pondérées par {weights}, ont une probabilité d’au moins {threshold}',
  'report.tile.picked': 'des lignes ont une probabilité d’au moins {threshold} : {rows, number} sur {all, number}',
  'report.tile.reached': 'de tous les oui sont parmi elles',
  'report.tile.hits': 'd’entre elles sont un oui, contre {usual} de l’ensemble',
  'report.tile.worth': 'de gain net en agissant sur elles',
  'report.beware': 'Points de vigilance',
  'report.beware.more': 'Autres points de vigilance',
  'report.note': 'Note sur cet essai',

  'caution.noSignal': 'Ne fondez pas de décision sur ce modèle.',
  'caution.more': '{count, plural, one {Un autre figure} other {# autres figurent}} page suivante.',
  'caution.earlierData':
    'Cet essai a été fait sur une version antérieure des données. Ses chiffres peuvent ne plus valoir pour les données actuelles.',
  'caution.notNested':
    'Les scores viennent des lignes qui ont servi à régler les modèles. Attendez-vous à des erreurs un peu plus grandes sur de nouvelles lignes.',
  'caution.handPicked':
    'Les colonnes ont été choisies à la main. Si c’est au vu de ces mêmes lignes, attendez-vous à des erreurs un peu plus grandes sur de nouvelles.',
  'caution.dropped':
    '{rows, plural, one {# ligne a été écartée} other {# lignes ont été écartées}} volontairement. Les scores ne disent rien de tels cas.',
  'caution.fewRows': 'Avec {rows, number} lignes seulement, scores et effets sont imprécis.',
  'caution.unsized':
    'Certaines valeurs de {columns} ne vont ici qu’avec un seul résultat : leur effet n’a pas de taille mesurable.',
  'caution.outliers':
    'Quelques prédictions sont très éloignées : 1 sur {rows, number} se trompe d’au moins {miss}. Vérifiez à la main les cas atypiques.',
  'caution.bend':
    'Les prédictions extrêmes, basses comme hautes, tendent à être trop {bend, select, up {basses} other {hautes}}.',
  'caution.funnel':
    'Les erreurs sont {times} fois plus grandes pour les prédictions {widens, select, true {hautes que pour les basses} other {basses que pour les hautes}}.',
  'caution.threshold':
    'Au seuil de {threshold}, le modèle manque la plupart des {rows, number} lignes du cas le plus rare. Classez les cas par probabilité, ou déplacez le seuil.',
  'caution.cause': 'Ce sont des liaisons, pas des causes : agir sur une colonne ne changera pas forcément le résultat.',
  'caution.likeThese':
    'Le modèle a été testé pour prédire {question}. Il vaut pour des cas semblables à ceux du tableau, pas au-delà de leur étendue.',
  'caution.likeThese.random':
    'Le modèle vaut pour des cas semblables à ceux du tableau. Testé sur des lignes tirées au hasard, il peut faire moins bien sur une période ultérieure ou sur de nouveaux groupes.',

  'report.scores': 'Comparaison des modèles',
  'report.scores.nested':
    'Tous les modèles sont évalués sur les mêmes lignes, chacune prédite sans avoir été vue. Ce rapport porte sur le modèle {model}.',
  'report.scores.notNested':
    'Tous les modèles sont évalués sur les blocs qui ont servi à les régler, ce qui est un peu optimiste. Ce rapport porte sur le modèle {model}.',
  'report.scores.key':
    'La RMSE est l’écart typique, où les gros écarts pèsent davantage, et ET son erreur type. La MAE est l’écart moyen. Le R² est la part de variance prédite : 0, ou un peu moins, pour la moyenne.',
  'report.scores.key.yesNo':
    'La perte logarithmique mesure l’erreur des probabilités prédites : plus elle est basse, mieux c’est, et ET est son erreur type. L’AUC est la fréquence à laquelle un oui est classé devant un non.',
  'report.recommended': '{model} (recommandé)',
  'report.error': 'Erreur',
  'report.unsized': 'Ces termes ne s’observent ici que dans une classe, et leur effet n’est pas estimable : {terms}.',
  'report.diagonal': 'Une prédiction parfaite serait sur les pointillés.',
  'report.row': 'Ligne dans Lariat',
  'report.confusion': 'En prédisant oui dès {threshold} de probabilité',

  'method.title': 'Méthode',
  'method.redo':
    'Rédigé par Lariat {version} d’après « {run} », dans le projet {project}. Les mêmes données et ces réglages redonnent les mêmes chiffres.',
  'method.setting': 'Réglage',
  'method.data': '{file}, {rows, plural, one {# ligne} other {# lignes}}',
  'method.data.sheet': '{file}, feuille {sheet}, {rows, plural, one {# ligne} other {# lignes}}',
  'method.data.missing': 'Lu aussi comme manquant : {words}',
  'method.data.type':
    '{column}, lue comme {type, select, number {des nombres} category {des catégories} date {des dates} other {du texte}}',
  'method.data.earlier': 'Une version antérieure des données du projet',
  'method.offered': 'Candidates',
  'method.offered.names': '{names}{more, plural, =0 {} one { et # autre} other { et # autres}}',
  'method.question': 'Pour {question}. {why}',
  'method.what': 'Principe',
  'method.chosen': 'Paramètres retenus',
  'method.tried': '{count, number} candidats ont été essayés.',
  'method.skipped':
    '{skipped, select, wide {Non ajusté : il lui faut plus de lignes que de colonnes.} target {Non ajusté : il ne prédit pas ce type de cible.} separation {Non ajusté : il n’a pas de solution finie ici.} pending {Arrêté avant son tour.} other {L’ajustement a échoué.}}',
  'method.tuning': 'Réglage du modèle {model}',
  'method.tuning.detail': 'L’erreur de réglage. Le point est la valeur retenue.',
  'method.path.detail': 'Chaque courbe est l’effet d’un terme.',
  'method.procedure': 'Démarche',
  'method.design':
    'Les lignes sans cible sont écartées. Dans un modèle linéaire, un nombre manquant est imputé par la moyenne des lignes d’apprentissage, et reçoit une indicatrice dès dix valeurs manquantes. Une variable catégorielle donne une indicatrice par modalité, sauf la plus fréquente, et les valeurs manquantes forment une modalité. Les colonnes sont centrées et réduites sur les lignes d’apprentissage (diviseur n) ; les coefficients sont donnés dans les unités d’origine.',
  'method.log': 'Les modèles ajustent le logarithme népérien de la cible, et sont évalués dans l’unité d’origine.',
  'method.log.plain': 'Une prédiction est l’exponentielle du résultat, sans correction.',
  'method.top':
    'Les {top, number} colonnes les plus corrélées à la cible sont choisies à nouveau dans chaque échantillon d’apprentissage.',
  'method.folds':
    'Chaque bloc est prédit par un modèle ajusté sur les autres blocs, et les scores portent sur l’ensemble de ces prédictions.',
  'method.folds.time':
    'Les lignes sont triées, puis découpées en deux tranches de plus qu’il n’y a de blocs. À partir de la troisième, chaque tranche est prédite d’après les précédentes, et les scores portent sur l’ensemble de ces prédictions.',
  'method.nested':
    'Les paramètres sont réglés par une seconde validation croisée au sein de chaque échantillon d’apprentissage : les lignes évaluées n’y prennent aucune part. Le modèle final est réglé sur tous les blocs et ajusté sur toutes les lignes.',
  'method.notNested':
    'Les paramètres sont réglés sur les blocs mêmes qui donnent les scores. Le modèle final est ajusté avec eux sur toutes les lignes.',
  'method.penalty':
    'Les modèles pénalisés minimisent SCR/(2n) + λ·[α·Σ|b| + (1 − α)/(2s)·Σb²], où SCR est la somme des carrés des résidus, s l’écart type de la variable ajustée, et α vaut 0 pour Ridge et 1 pour le Lasso. λ (lambda) suit l’échelle de glmnet, sous R.',
  'method.penalty.yesNo':
    'Les modèles pénalisés minimisent la perte logarithmique moyenne + λ·[α·Σ|b| + (1 − α)/2·Σb²], où α vaut 0 pour Ridge et 1 pour le Lasso. λ (lambda) suit l’échelle de glmnet, sous R.',
  'method.recommendation':
    'Le modèle recommandé est du type le plus simple qui fasse jeu égal avec le meilleur, d’après leurs écarts bloc par bloc : un modèle linéaire, puis Courbes, puis les autres. À type égal, il a le moins de colonnes. Il n’y en a pas si aucun ne bat la référence au-delà du hasard.',
  'method.remarks': 'Remarques',
  'method.coefficients': 'Coefficients du modèle {model}',
  'method.equation':
    'La prédiction de {response} est la constante plus chaque coefficient multiplié par son terme. Une modalité vaut 1 quand elle s’applique, 0 sinon.',
  'method.unlisted': '{count, number} termes sans estimation ne figurent pas dans ce tableau.',
  'method.against': '{term} (par rapport à {reference})',
  'method.blank': 'Valeur imputée',
  'method.tests':
    'Ces chiffres portent sur les lignes d’apprentissage, supposées indépendantes. Un tiret marque un terme écarté ou non estimable.',
  'method.cut':
    'Seuls {shown, number} des {count, number} termes sont listés. L’export JSON de Lariat les contient tous.',
}

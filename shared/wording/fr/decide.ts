export const decide = {
  'decision.headline':
    'Agissez sur les {share} les plus probables pour toucher {reached} des lignes où {target} vaut {positive}',
  'decision.headline.gains': 'Les {share} les plus probables comptent {reached} des lignes où {target} vaut {positive}',
  'decision.headline.nobody':
    'Avec ce gain et ce coût, agir selon la probabilité que {target} vaille {positive} ne paie pas',
  'decision.headline.loses': 'À ce seuil, agir selon la probabilité que {target} vaille {positive} ne paie pas',
  'decision.headline.everybody': 'Avec ce gain et ce coût, agir sur tous paie : {target} vaut assez souvent {positive}',
  'decision.headline.noSignal': 'Aucun modèle ne dit mieux que le hasard où {target} vaut {positive}',
  'decision.rule':
    'Dès {threshold} de probabilité, cela fait {rows, number} des {all, number} lignes que le modèle n’avait pas vues ; {hits} étaient un oui, contre {usual} de l’ensemble.',
  'decision.rule.none':
    'Aucune des {all, number} lignes que le modèle n’avait pas vues n’atteint {threshold} de probabilité.',
  'decision.worth': 'Si toucher un oui rapporte {gain} et que chaque action coûte {cost}, le gain net est de {worth}.',
  'decision.loss': 'Si toucher un oui rapporte {gain} et que chaque action coûte {cost}, la perte est de {worth}.',
  'decision.capped':
    'Sur ces lignes, ce seuil fait mieux que le seuil conseillé, mais peut-être par chance : l’écart n’est pas compté.',
  'decision.all.brings': 'Agir sur tous rapporte {worth}.',
  'decision.all.loses': 'Agir sur tous fait perdre {worth}.',
  'decision.neverPays': 'Agir ne paie que si le gain dépasse le coût.',
  'decision.axis.share': 'Lignes visées',
  'decision.axis.reached': 'Oui touchés',
  'decision.axis.worth': 'Gain net',

  'cli.option.gain': 'pour une cible oui/non : ce que rapporte une action sur un vrai oui',
  'cli.option.cost': 'ce que coûte chaque action ; une ligne est un oui dès une probabilité de coût / gain',
  'cli.fault.amount': 'Donnez un nombre positif ou nul, comme 120 ou 4.5.',
  'cli.fault.stakes': 'Donnez à la fois --gain et --cost.',
  'cli.fault.stakes.target': '--gain et --cost demandent une cible oui/non, or {target} est une quantité.',

  'predict.tab.decide': 'Sur qui agir',
  'decide.judged': 'Jugé sur {rows, number} lignes que le modèle n’avait pas vues.',
  'decide.stakes': 'Gain et coût',
  'decide.gain': 'Toucher un oui rapporte',
  'decide.cost': 'Chaque action coûte',
  'decide.rows': '{rows, plural, one {ligne} other {lignes}}, dès {threshold} de probabilité',
  'decide.reached': 'des oui sont touchés',
  'decide.net': 'net.',
  'decide.net.unknown': 'net : il faut un gain et un coût',
  'decide.advised': 'Revenir à {share}',
  'decide.cut': 'Part des lignes à viser',
  'decision.gains.title': 'Part des oui touchés',
  'decision.gains.detail': 'Les plus probables d’abord. Déplacez le trait.',
  'decision.worth.title': 'Ce que cela rapporte',
  'decision.worth.plateau': 'Conseillé : {share}. Presque autant de {from} à {to}.',
  'decision.worth.capped': 'Mieux ici que la part conseillée, mais peut-être par chance : l’écart ne compte pas.',
  'decision.worth.none': 'Aucun seuil ne rapporte à coup sûr.',
  'decision.worth.ask':
    'Dites ce que rapporte un oui touché, et ce que coûte chaque action. Si l’action réussit une fois sur quatre, comptez un quart du gain.',
  'decide.list': 'À viser dans {file} : {called, number} sur {rows, number}, les plus probables d’abord',
  'decide.list.invite': 'À qui le tour ?',
  'decide.list.invite.detail': 'Choisissez un fichier de cas actuels : ils seront classés, chacun avec ses raisons.',
  'decide.list.save': 'Enregistrer la liste…',

  'scored.chance': 'Probabilité',
  'scored.prediction': 'Prédiction',
  'scored.range': 'Intervalle à {level, number, ::percent .#}',
  'scored.call': 'Décision (oui dès {threshold})',
  'scored.call.short': 'Décision',
  'scored.call.yes': 'oui',
  'scored.call.no': 'non',
  'scored.reasons': 'Raisons principales',
  'reason.value': '{column} : {text}',
  'reason.points': '{signed} {count, plural, one {point} other {points}}',
  'score.called':
    '{rows, plural, =0 {Aucune ligne n’atteint} one {# ligne atteint} other {# lignes atteignent}} {threshold} de probabilité. Sur tout le fichier, attendez-vous à environ {yeses, number} oui.',
  'score.total':
    'Les prédictions totalisent {value}, avec un intervalle à {level, number, ::percent .#} de {low} à {high}.',
  'score.total.widest':
    '{isWhole, select, true {Les données du projet ont changé depuis cet essai, et les erreurs communes aux lignes ne peuvent plus être mesurées} other {Les lignes d’apprentissage ne disent pas quelles erreurs sont communes à une modalité de {column}}} : l’intervalle d’un tel total suppose que toutes ses lignes se trompent dans le même sens.',
  'score.sort': 'Par ordre décroissant',
  'score.reasons': 'Raisons par ligne',
  'score.reasons.count': '{count, plural, =0 {Sans raisons} one {# raison} other {# raisons}}',
  'score.totalBy': 'Totaux par',
  'score.totalBy.none': 'Sans totaux',
  'score.totalBy.option': 'Totaux par {text}',
  'totals.title': 'Totaux par {column}',
  'totals.first': 'Les {shown, number} plus grands sont affichés. La copie et le classeur enregistré les ont tous.',
  'totals.sheet': 'Totaux',
  'totals.rows': 'Lignes',
  'totals.value': 'Total',
  'totals.yeses': 'Oui attendus',
  'export.sql.call': 'Une ligne est un oui quand cette valeur atteint {threshold}.',
  'fault.totalsColumn': '{file} n’a pas de colonne {column} pour faire les totaux. Ses colonnes sont {found}.',
  'fault.manyTotals':
    '{column} a plus de {limit, number} valeurs différentes : c’est trop pour des totaux. Choisissez une autre colonne.',

  'lacking.title': 'Il manque {columns} à {file}',
  'lacking.slight': '{count, plural, one {Cette colonne compte peu} other {Ces colonnes comptent peu}}',
  'lacking.grave': '{count, plural, one {Cette colonne compte} other {Ces colonnes comptent}}',
  'lacking.loss':
    '{verdict} : une prédiction bouge en moyenne d’environ {amount}, et les erreurs grandiraient d’environ {growth}.',
  'lacking.loss.none':
    '{verdict} : une prédiction bouge en moyenne d’environ {amount}, et les erreurs grandiraient de moins de 1 %.',
  'lacking.loss.chance': '{verdict} : une probabilité bouge en moyenne d’environ {points} points.',
  'lacking.usual': '{count, plural, one {Prendre sa valeur habituelle} other {Prendre leurs valeurs habituelles}}',
  'lacking.refit': 'Réajuster sans {count, plural, one {elle} other {elles}}',
  'lacking.ways':
    'La valeur habituelle donne une réponse tout de suite{ranged, select, true {, avec un intervalle plus large} other {}}. Réajuster compare à nouveau les modèles, et d’autres colonnes peuvent alors compenser. Si seul le nom diffère, renommez {count, plural, one {la colonne} other {les colonnes}} dans le fichier.',
  'lacking.again': 'Réajuster plutôt…',
  'lacking.refitting': 'Nouvelle comparaison des modèles…',
  'notice.usual-value':
    'Il manque {columns} au fichier : chaque ligne prend la valeur habituelle{ranged, select, true {, et son intervalle s’élargit} other {}}. {loss}',
  'notice.refitted':
    'Il manque {columns} au fichier : les modèles ont été comparés à nouveau sans {count, plural, one {cette colonne} other {ces colonnes}}. {score} : {after}, contre {before}. Le projet n’est pas modifié.',

  'cli.option.reasons': 'donner à chaque ligne les colonnes qui pèsent le plus',
  'cli.option.sort': 'commencer par la plus haute prédiction, ou la ligne la plus probable',
  'cli.option.totalBy': 'totaliser les prédictions selon une colonne du fichier',
  'cli.option.absent': 's’il manque une colonne : prendre sa valeur habituelle (usual), ou réajuster sans elle (refit)',
  'cli.fault.absent':
    '{cause} {loss} Pour continuer sans {count, plural, one {elle} other {elles}}, ajoutez --absent usual, ou --absent refit pour comparer à nouveau les modèles.',
  'cli.fault.refit':
    'Les données ou les étapes du projet ont changé depuis cet essai, qui ne peut donc pas être réajusté. Comparez à nouveau les modèles, ou utilisez --absent usual.',
}

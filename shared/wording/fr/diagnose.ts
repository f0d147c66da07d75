import type { diagnose as english } from '../en/diagnose'

export const diagnose: typeof english = {
  'effect.slope.odds':
    'Une hausse de {step} va de pair avec une cote de « {target} = {positive} » multipliée par {ratio}.',
  'effect.against.odds': 'La cote de « {target} = {positive} » vaut {ratio} fois celle de « {reference} ».',
  'effect.rare': '{effect} {rows, plural, one {D’après une seule ligne.} other {D’après # lignes seulement.}}',
  'effect.doubtful': '{effect} Cela peut tenir au hasard.',
  'effect.unsized': 'Ne s’observe ici que dans une classe : son effet n’est pas estimable.',
  'effect.log': 'ln({target})',
  'effect.logOdds': 'logit({target} : {positive})',

  'drivers.view': 'Afficher',
  'drivers.view.words': 'En clair',
  'drivers.view.tests': 'Statistiques',
  'drivers.view.equation': 'Équation',
  'drivers.noSignal': 'Ce modèle ne bat pas nettement la moyenne : ces effets peuvent tenir au hasard.',
  'drivers.equation.detail':
    'Les coefficients sont arrondis ; le bouton de copie les donne en entier. Une modalité vaut 1 quand elle s’applique, et un nombre manquant prend la moyenne de sa colonne.',

  'tests.detail': 'Sur ses lignes d’apprentissage. Un petit p ne prouve pas une cause.',
  'tests.term': 'Terme',
  'tests.estimate': 'Coefficient',
  'tests.standardError': 'Erreur type',
  'tests.ciLow': 'Inf. (95 %)',
  'tests.ciHigh': 'Sup. (95 %)',
  'tests.pValue': 'p',
  'tests.vif': 'VIF',
  'tests.below': '< {p}',
  'tests.adjustedR2': 'R² ajusté {value}',
  'tests.residualSd': 'Écart type résiduel {value}',
  'tests.fStatistic': 'F {value}',
  'tests.aic': 'AIC {value}',
  'tests.bic': 'BIC {value}',
  'term.tests.estimate':
    'La variation du membre de gauche de l’équation pour une unité de plus de la colonne, les autres étant fixées. Un tiret marque un terme écarté ou non estimable.',
  'term.tests.standardError': 'De combien le coefficient varierait d’un échantillon comparable à l’autre.',
  'term.tests.ciLow': 'La borne inférieure de l’intervalle de confiance à 95 % du coefficient.',
  'term.tests.ciHigh': 'La borne supérieure de l’intervalle de confiance à 95 % du coefficient.',
  'term.tests.pValue': 'La probabilité que le hasard seul donne un coefficient aussi éloigné de zéro.',
  'term.tests.vif':
    'Le facteur d’inflation de la variance : 1 si aucune autre colonne ne dit la même chose. Au-delà de 10, le coefficient se distingue mal des autres.',

  'errors.view': 'Afficher',
  'errors.view.overview': 'Aperçu',
  'errors.view.column': 'Par colonne',
  'errors.view.spread': 'Distribution',
  'errors.view.worst': 'Pires lignes',
  'errors.residual.log': 'ln(observé ÷ prédit)',
  'errors.range': '{from} à {to}',
  'errors.rows': '{rows, plural, one {# ligne} other {# lignes}}',
  'errors.weightedRows': 'Lignes, pondérées',
  'errors.from': 'De',
  'errors.to': 'À',
  'errors.histogram': 'L’ampleur des erreurs',
  'errors.histogram.detail':
    'La moitié restent sous {half}, et 9 sur 10 sous {most}.{beyond, plural, =0 {} one { # erreur extrême n’est pas tracée.} other { # erreurs extrêmes ne sont pas tracées.}}',
  'errors.quantiles': 'Suivent-elles une loi normale ?',
  'errors.quantiles.detail': 'Diagramme Q-Q : si oui, les points suivent la droite.',
  'errors.normalQuantile': 'Quantile de la loi normale',
  'errors.column': 'Colonne à croiser avec les erreurs',
  'errors.against': 'Erreurs selon {column}',
  'errors.against.detail': 'Toute pente ou courbure trahit un effet manqué.',
  'errors.levels.detail':
    '{cut, select, true {L’erreur moyenne des {shown, number} modalités les plus fréquentes.} other {L’erreur moyenne de chaque modalité.}} Le gris peut tenir au hasard.',
  'errors.groups': 'Erreurs par {column}',
  'errors.group': 'Valeur',
  'errors.blank': '(manquant)',
  'errors.bias': 'Biais',
  'term.bias': 'L’erreur moyenne. Au-dessus de 0, le modèle sous-estime ces lignes ; en dessous, il les surestime.',
  'term.bias.log':
    'En échelle logarithmique : 0,05 signifie que les valeurs observées dépassent les prédictions d’environ 5 %.',
  'term.rmse.log': 'L’écart typique en échelle logarithmique : 0,1 correspond à environ 10 %.',
  'errors.earlierData':
    'Cet essai a été fait sur d’anciennes données, dont les lignes ne sont plus celles du tableau. Relancez-le.',
  'errors.worst': '{count, plural, one {La plus grande erreur} other {Les # plus grandes erreurs}}',
  'errors.worst.detail': 'Choisissez une ligne pour la voir dans les données. Ne l’écartez que si elle est erronée.',
  'errors.useLog': 'Essayer le logarithme',
  'errors.undoLog': 'Renoncer au logarithme',
  'term.useLog':
    'Ajuste le logarithme de {target} : effets et erreurs deviennent des pourcentages. Les scores gardent la même unité, ce qui permet de comparer les deux essais.',

  'pattern.none': 'Les erreurs ne montrent ni entonnoir ni courbure.',
  'pattern.tooFew': 'Il y a trop peu de lignes pour déceler une structure dans les erreurs.',
  'pattern.bend.up': 'Les erreurs se courbent : le modèle sous-estime aux deux extrémités.',
  'pattern.bend.down': 'Les erreurs se courbent : le modèle surestime aux deux extrémités.',
  'pattern.funnel.widens':
    'Les erreurs forment un entonnoir : {times} fois plus grandes pour les prédictions hautes que pour les basses.',
  'pattern.funnel.narrows':
    'Les erreurs forment un entonnoir : {times} fois plus grandes pour les prédictions basses que pour les hautes.',
  'pattern.log.against': 'RMSE : {withLog} avec le logarithme, {without} sans.',
  'pattern.log': 'Ajusté sur le logarithme de {target}.',

  'runs.score': 'Score',
  'runs.auc': 'AUC {auc}',
  'runs.label.name': 'Nom',
  'runs.label.note': 'Note',
  'runs.label.note.hint': 'Ce que vous avez essayé, et pourquoi. Le rapport reprend cette note.',
  'runs.made.on': 'Fait le {moment}',
  'runs.restore': 'Reprendre ses réglages',
  'runs.beside': 'Essai à comparer à celui-ci',
  'runs.beside.none': 'Comparer à…',
  'runs.beside.table': 'Les deux essais côte à côte',
  'runs.beside.same': 'Leurs réglages et leurs données sont identiques.',
  'runs.beside.rest': 'Les réglages surlignés diffèrent ; les autres sont identiques.',
  'runs.beside.unlike': 'Leurs lignes, leurs cibles ou leurs blocs diffèrent : leurs scores ne sont pas comparables.',
  'runs.beside.close': 'Ne plus comparer',
  'runs.delete': 'Supprimer…',
  'runs.delete.question': 'Supprimer « {name} » ? Ses scores, ses modèles et sa note seront définitivement perdus.',
  'runs.delete.keep': 'Le garder',
  'runs.delete.confirm': 'Supprimer l’essai',

  'facts.data': 'Données',
  'facts.data.earlier': 'Anciennes données',
  'facts.target': 'Cible',
  'facts.target.log': '{target} (logarithme)',
  'facts.target.yesNo': '{target} = {positive}',
  'facts.columns': 'Colonnes',
  'facts.columns.all': '{top, plural, =0 {Toutes les colonnes} one {La plus corrélée} other {Les # plus corrélées}}',
  'facts.columns.allBut':
    '{top, plural, =0 {Toutes les colonnes} one {La plus corrélée} other {Les # plus corrélées}}, sans {columns}',
  'facts.columns.picked':
    '{top, plural, =0 {} one {La plus corrélée parmi } other {Les # plus corrélées parmi }}{count, plural, one {# choisie} other {# choisies}} à la main',
  'facts.ownColumns': 'Ici seulement',
  'facts.models': 'Modèles',
  'facts.model': '{model} ({params})',
  'facts.parameter': '{name} = {values}',
  'facts.split': 'Blocs',
  'facts.folds':
    '{folds, plural, =0 {Blocs} other {# blocs}} {by, select, random {au hasard, graine {seed}} group {groupés par {column}, graine {seed}} column {donnés par {column}} other {dans l’ordre de {column}}}{nested, select, false {, sans imbrication} other {}}{oneSe, select, true {, réglage à une erreur type} other {}}',
  'facts.recommended': 'Recommandé',
  'facts.none': 'Aucun',
  'facts.used': 'Colonnes utilisées',
  'score.medianMiss': 'Écart médian',
  'term.medianMiss':
    'La moitié des lignes ont un écart moindre, dans l’unité de la cible. Quelques gros écarts n’y changent rien.',
  'verdict.miss': '{isMedian, select, true {à {miss} près une fois sur deux} other {à environ ±{miss}}}',
  'verdict.median': 'Certains écarts sont bien plus grands, et portent la RMSE à {rmse}.',
  'notice.no-signal.odd-rows':
    'Aucun modèle ne bat la référence, sans doute à cause {rowCount, plural, one {d’une ligne extrême : la ligne {rows}} other {de quelques lignes extrêmes : {rows}}}. Vérifiez-y {columns} et {target}.',
  'notice.no-signal.code':
    'Aucun modèle ne bat la référence, sans doute parce que {value, number, ::group-off} signifie « manquant » dans {columns}. Sur les autres lignes, {columns} va de pair avec {target}.',
  'notice.no-signal.curve':
    'Aucune droite ne bat la référence, mais {columns} {count, plural, one {va} other {vont}} de pair avec {target} selon une courbe, que le modèle Courbes sait suivre.',
  'notice.no-signal.unsteady':
    'Le meilleur modèle fait {gain, number, percent} d’erreur en moins au total, mais son gain varie trop d’un bloc à l’autre pour exclure le hasard. Davantage de données trancheraient.',
  'notice.odd-rows.faint':
    '{rowCount, plural, one {La ligne {rows} est extrême} other {Les lignes {rows} sont extrêmes}} dans {columns}.',
  'notice.no-signal.skewed':
    'Les colonnes distinguent bien les valeurs hautes et basses de {target}, mais quelques gros écarts annulent le gain.{canLog, select, true { Prédire son logarithme peut aider.} other { Vérifiez ses plus grandes valeurs.}}',
  'notice.range-column':
    'Il manque au fichier {columns}, dont dépend la largeur de la fourchette. Les prédictions restent valables, mais leurs fourchettes sont trop larges pour certaines lignes et trop étroites pour d’autres.',
  'action.tryCurves': 'Essayer Courbes',
  'action.tryLog': 'Prédire le logarithme',
  'action.blankCode': 'Le compter comme vide',
}

import type { predict as english } from '../en/predict'

export const predict: typeof english = {
  'predict.headline': 'Et pour un nouveau cas ?',
  'predict.headline.score': 'Prédire {target} pour de nombreux cas à la fois',
  'predict.headline.share': 'Transmettre le modèle de {target}',
  'predict.answer': 'Dans ce cas, {target} devrait valoir environ {value}',
  'predict.answer.range':
    '{level, number, ::percent .#} des cas semblables se situent entre {low} et {high}, selon le modèle {model}.',
  'predict.answer.yesNo': 'Dans ce cas, la probabilité de « {target} = {positive} » est de {chance}',
  'predict.answer.model': 'Selon le modèle {model}, ajusté sur {rows, number} lignes.',
  'predict.model': 'Modèle',
  'predict.model.recommended': '{model} (recommandé)',
  'predict.level': 'Intervalle',
  'predict.level.option': 'Intervalle à {level}',
  'predict.stale':
    'Ces prédictions viennent de l’essai {run, number}, avec ses données et ses choix. Les vôtres ont changé depuis.',
  'predict.stale.action': 'Aller à Comparer',
  'predict.tab.what-if': 'Simuler un cas',
  'predict.tab.score': 'Prédire un fichier',
  'predict.tab.share': 'Rapport et exports',
  'work.predicting': 'Prédiction des lignes…',
  'predict.saved': 'Enregistré sous {file}.',

  'whatIf.case': 'Décrivez le cas',
  'whatIf.case.detail': 'Un cas typique au départ, les colonnes influentes en tête. Une case vide vaut la moyenne.',
  'whatIf.reset': 'Réinitialiser',
  'whatIf.blank': '(vide)',
  'whatIf.slider': '{column}, curseur',
  'whatIf.more': 'La recherche donne accès à {count, plural, one {# autre colonne} other {# autres colonnes}}.',
  'whatIf.noColumns': 'Ce modèle n’utilise aucune colonne : il donne la même prédiction à tous les cas.',
  'whatIf.shares': 'Ce qui fait cette prédiction',
  'whatIf.shares.detail': 'Chaque valeur, comparée à la moyenne de sa colonne.',
  'whatIf.shares.detail.unit': 'Chaque valeur, comparée à la moyenne de sa colonne, en {unit}.',
  'whatIf.rule': 'L’arbre range ce cas avec {rows, plural, one {# ligne} other {# lignes}} : {rule}.',
  'whatIf.average': 'Aucune valeur ne déplace à elle seule cette prédiction. Changez-en une pour voir sa contribution.',
  'whatIf.shares.column': 'Colonne',
  'whatIf.shares.share': 'Contribution',
  'whatIf.plus': '+{amount}',
  'whatIf.points': '{points} pts',

  'flag.unseen-level': '{column} : modalité absente de l’apprentissage',
  'flag.outside-range': '{column} : hors du domaine d’apprentissage',
  'flag.unseen-blank': '{column} : vide, contrairement aux lignes d’apprentissage',
  'flag.more': '{count, plural, one {# autre alerte} other {# autres alertes}}',
  'flag.set-aside':
    'Sans prédiction : {reason, select, total {ressemble à un total} header {répète l’en-tête} below {ressemble à un autre tableau} units {ressemble à des unités} other {ressemble à une note}}',

  'score.invite': 'Prédire chaque ligne d’un fichier',
  'score.invite.detail':
    '{count, plural, =0 {Tout tableau convient.} one {Il doit contenir la colonne {columns}.} other {Il doit contenir, dans n’importe quel ordre, les colonnes {columns}.}} S’il contient aussi {target}, vous verrez la justesse des prédictions.',
  'score.choose': 'Choisir un fichier…',
  'score.chooseAnother': 'Autre fichier…',
  'score.headline': '{rows, plural, one {# ligne prédite} other {# lignes prédites}} dans {file}',
  'score.flagged':
    '{flagged, plural, =0 {Aucune ligne n’est signalée.} one {# ligne est signalée comme différente des lignes d’apprentissage.} other {# lignes sont signalées comme différentes des lignes d’apprentissage.}}',
  'score.test':
    'Sur {rows, plural, one {la nouvelle ligne} other {les # nouvelles lignes}} où figure {target}, l’erreur typique (RMSE) est de {error} ; la validation croisée annonçait {expected}. {covered, number, percent} tombent dans leur intervalle.',
  'score.test.yesNo':
    'Sur {rows, plural, one {la nouvelle ligne} other {les # nouvelles lignes}} où figure {target}, la perte logarithmique est de {error} ; la validation croisée annonçait {expected}.',
  'score.test.auc': 'L’AUC est de {auc}.',
  'score.save.xlsx': 'Enregistrer pour Excel…',
  'score.save.csv': 'Enregistrer en CSV…',
  'score.fileName': 'Prédictions {file}',
  'score.preview': 'Prédictions',
  'score.preview.first': 'Voici les {shown, number} premières lignes. Le fichier enregistré les contient toutes.',
  'score.sheet': 'Feuille',
  'score.keepRows': 'Les prédire aussi',
  'score.otherDecimal': 'Prendre l’autre signe décimal',
  'score.otherOrder': 'Prendre l’autre ordre des dates',

  'scored.sheet': 'Prédictions',
  'scored.line': 'Ligne',
  'scored.value': 'Prédiction de {target}',
  'scored.probability': 'Probabilité de « {target} = {positive} »',
  'scored.low': 'Borne inférieure à {level, number, ::percent .#}',
  'scored.high': 'Borne supérieure à {level, number, ::percent .#}',
  'scored.flags': 'Alertes',

  'export.title': 'Utiliser le modèle sans Lariat',
  'export.detail': 'Chacun donne les mêmes prédictions que Lariat et ne contient aucune de vos lignes.',
  'export.flexible':
    'Le modèle {model} n’a pas de formule à exporter. Choisissez les courbes ou un modèle linéaire, ou prédisez un fichier ici.',
  'export.xlsx': 'Calculateur Excel',
  'export.xlsx.detail': 'Saisissez un cas dans un classeur : ses formules donnent la prédiction.',
  'export.xlsx.action': 'Enregistrer le calculateur…',
  'export.sql': 'Expression SQL',
  'export.sql.detail': 'Prédire dans une base de données, depuis une table aux mêmes colonnes.',
  'export.sql.action': 'Enregistrer le SQL…',
  'export.json': 'JSON',
  'export.json.detail': 'Tous les coefficients et toutes les règles, pour un développeur.',
  'export.json.action': 'Enregistrer le JSON…',
  'export.fileName': '{project} {model}',
  'export.sql.database': 'Base de données',
  'export.sql.dialect': 'Pour {name} {version} ou une version ultérieure.',
  'export.sql.about': '{heading}, selon le modèle {model}. Produit par Lariat.',
  'export.sql.labels':
    'Dans {column}, écrivez en chiffres toute période que le modèle n’a pas vue, comme {number} pour « {label} ».',
  'export.sql.usage': 'Placez cette expression dans un SELECT sur une table qui a les colonnes citées.',
  'dialog.files.xlsx': 'Classeur Excel',
  'dialog.files.csv': 'Fichier CSV',
  'dialog.files.sql': 'Texte SQL',
  'dialog.files.json': 'Fichier JSON',

  'calculator.sheet': 'Calculateur',
  'calculator.sheet.model': 'Modèle',
  'calculator.sheet.levels': 'Modalités',
  'calculator.sheet.curves': 'Courbes',
  'calculator.sheet.steps': 'Étapes',
  'calculator.part': 'Composante',
  'calculator.knot': 'Nœud',
  'calculator.prediction': 'Prédiction',
  'calculator.result': 'Valeur',
  'calculator.title': 'Calculateur de {target}',
  'calculator.about':
    'Modèle {model}, ajusté par Lariat sur {rows, number} lignes. Remplissez les cellules jaunes ; une cellule vide compte comme manquante.',
  'calculator.warning': 'Différent des lignes d’apprentissage : prudence',
  'calculator.column': 'Colonne',
  'calculator.value': 'Votre valeur',
  'calculator.seen': 'Vu en apprentissage',
  'calculator.seen.range': '{low} à {high}',
  'calculator.note': 'Remarque',
  'calculator.outside': 'Hors du domaine d’apprentissage',
  'calculator.unseen':
    'Inconnue : vaut {commonest, select, true {la modalité la plus fréquente} other {une modalité moyenne}}',
  'calculator.notNumber': 'Pas un nombre : compte comme manquant',
  'calculator.used': 'Valeur utilisée',
  'calculator.effect': 'Effet',
  'calculator.slope': 'Pente',
  'calculator.min': 'Minimum',
  'calculator.max': 'Maximum',
  'calculator.level': 'Modalité',
  'calculator.centre': 'Avec chaque colonne à sa moyenne',
  'calculator.sum': 'Avec les effets{kind, select, log { (logarithme)} yesno { (logit)} other {}}',
  'calculator.spread': 'Ampleur des erreurs ici',

  'cli.command.predict': 'prédire les lignes d’un fichier avec le modèle d’un projet',
  'cli.command.export': 'écrire le modèle d’un projet en calculateur Excel, en SQL ou en JSON',
  'cli.argument.project': 'un projet .lariat',
  'cli.argument.rows': 'un fichier de données avec les colonnes qu’utilise le modèle',
  'cli.option.chosenModel':
    'un modèle de l’essai du projet (par défaut : celui qui est affiché, ou le modèle recommandé)',
  'cli.option.level': 'la part des lignes que doit couvrir un intervalle (par défaut : 0.9)',
  'cli.option.scoredOut': 'écrire les lignes et leurs prédictions, en .csv, .tsv ou .xlsx',
  'cli.option.exportOut': 'le fichier à écrire : .xlsx, .sql ou .json',
  'cli.predict.model': 'Modèle utilisé : {model}.',
  'cli.predict.more': 'Voici les {shown, number} premières lignes. Ajoutez --out FICHIER pour les écrire toutes.',
  'cli.fault.level': 'Indiquez une proportion de 0.5 à 0.999, par exemple 0.9.',
  'cli.fault.format': 'Le nom {file} n’indique pas quel format écrire. Les formats sont {formats}.',

  'notice.no-signal.chosen':
    'Le modèle {model} n’a pas fait nettement mieux qu’une simple estimation, sur des lignes jamais vues. Ne vous fiez pas à ses prédictions.',
  'notice.rough-range':
    'L’intervalle à {level, number, ::percent .#} ne repose que sur {rows, number} erreurs : ses bornes sont imprécises. Plus de lignes les stabiliseraient.',
  'notice.not-nested.range':
    'Cet essai n’était pas imbriqué : ses intervalles peuvent être trop étroits. Relancez avec la validation croisée imbriquée.',
  'notice.unseen-level':
    '{rows, plural, one {# ligne a} other {# lignes ont}} une modalité de {columns} inconnue du modèle, traitée comme {commonest, select, true {la plus fréquente} other {une modalité moyenne}}. Vérifiez l’orthographe, ou prenez {rows, plural, one {cette prédiction} other {ces prédictions}} avec prudence.',
  'notice.outside-range':
    '{rows, plural, one {# ligne sort} other {# lignes sortent}} du domaine d’apprentissage de {columns}. Vérifiez les unités, ou prenez {rows, plural, one {cette prédiction} other {ces prédictions}} avec prudence.',
  'notice.unseen-blank':
    '{rows, plural, one {# ligne a} other {# lignes ont}} une valeur manquante dans {columns}, où l’apprentissage n’en avait pas. Elle vaut la moyenne{commonest, select, true {, ou la modalité la plus fréquente} other {}} : l’intervalle peut être trop étroit.',
  'notice.own-rows':
    'Ces lignes semblent être celles de l’apprentissage : les évaluer flatterait le modèle et ne serait pas un test. Fiez-vous au score de la comparaison.',
  'notice.own-rows.unknown':
    'Les données ou les étapes du projet ont changé depuis cet essai : ses lignes d’apprentissage ne se distinguent plus des nouvelles, et aucun test n’est donné. Comparez de nouveau les modèles pour en obtenir un.',
  'notice.own-rows.some':
    '{rows, plural, one {# ligne est exclue du test, car elle a} other {# lignes sont exclues du test, car elles ont}} servi à l’apprentissage.',
  'notice.repeated-column':
    'Le fichier a plusieurs colonnes nommées {columns}, et la première a été utilisée. Si ce n’est pas la bonne, renommez-la.',
  'notice.unknown-outcome':
    '{rows, plural, one {# ligne est exclue} other {# lignes sont exclues}} du test, car {columns} n’y vaut ni {positive} ni {negative}.',

  'fault.noModel': 'Ce projet n’a pas encore de modèle. Comparez d’abord des modèles.',
  'fault.modelNotRun': 'Cet essai n’a pas ajusté le modèle {model}. Il contient {models}.',
  'fault.notLinear': 'Le modèle {model} n’a pas de formule à exporter. Choisissez les courbes ou un modèle linéaire.',
  'fault.outputIsInput': '{file} est le fichier en cours de lecture et n’a pas été modifié. Choisissez un autre nom.',
  'fault.absentColumns':
    'Il manque à {file} {count, plural, one {une colonne} other {# colonnes}} qu’utilise le modèle : {columns}. {count, plural, one {Ajoutez-la ou renommez-la} other {Ajoutez-les ou renommez-les}}. Ses colonnes sont {found}.',
  'fault.twoColumns':
    'Plusieurs colonnes de {file} pourraient être {column} : {found}. N’en gardez qu’une sous ce nom.',
  'fault.fileChanged': '{file} a changé pendant sa lecture : rien n’a été écrit. Réessayez.',
  'fault.manyPredictions':
    'Au-delà de {limit, number} prédictions, elles ne sont pas affichées. Écrivez-les avec --out seul.',
  'fault.sheetLimit':
    'Une feuille Excel contient au plus {limit, number} {what, select, rows {lignes} columns {colonnes} characters {caractères par cellule} other {gigaoctets telle que Lariat l’écrit}}, et il en faut davantage. Enregistrez en CSV.',
}

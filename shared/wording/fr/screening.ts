import type { screening as english } from '../en/screening'

export const screening: typeof english = {
  'notice.leak':
    '{columns} {count, plural, one {est} other {sont}} presque une copie de {target}. Si vous ne {count, plural, one {la} other {les}} connaissez pas à l’avance, tout score est trop beau pour être vrai.',
  'notice.leak.formula':
    'Ensemble, {columns} donnent {target} presque exactement. Si vous ne les connaissez pas à l’avance, tout score est trop beau pour être vrai.',
  'notice.curved':
    '{columns} {count, plural, one {varie} other {varient}} avec {target}, mais pas en ligne droite : r sous-estime cette liaison.',
  'notice.curved.peak':
    '{columns} compte, mais pas en ligne droite : {target} culmine quand cette colonne est proche de {at, number, ::@@#}.',
  'notice.curved.dip':
    '{columns} compte, mais pas en ligne droite : {target} est au plus bas quand cette colonne est proche de {at, number, ::@@#}.',
  'notice.curved.many':
    '{count, number} colonnes, dont {first}, varient avec {target}, mais pas en ligne droite : r sous-estime ces liaisons.',
  'notice.curved.faint': 'La liaison de {columns} paraît courbe, mais dans ce tableau cela peut tenir au hasard.',
  'notice.redundant': '{columns} mesurent à peu près la même chose. Une seule de ces colonnes peut suffire.',
  'notice.redundant.groups':
    '{groups, number} groupes de colonnes mesurent à peu près la même chose, par exemple {columns}. Une colonne par groupe peut suffire.',
  'notice.odd-rows':
    'La liaison de {columns} avec {target} dépend {rowCount, plural, one {d’une ligne extrême : la ligne {rows}. Vérifiez-la} other {de quelques lignes extrêmes : {rows}. Vérifiez-les}}.',
  'notice.repeating-key':
    'Plusieurs lignes partagent chaque valeur de {columns} : un modèle peut briller simplement en les reconnaissant. Pour le juger sur de nouveaux cas, formez les blocs par groupe.',
  'notice.dated':
    'Les lignes sont datées par {columns}, et des blocs tirés au hasard laissent un modèle apprendre sur le futur. Pour juger ses prévisions, formez les blocs dans l’ordre chronologique.',
  'notice.hand-picked.scored':
    'Choisir d’après le classement peut flatter un score. Les colonnes choisies à la main obtiennent {own} ; autant de colonnes ({top, number}), choisies par corrélation dans chaque bloc, obtiennent {rule}.',
  'fault.control':
    'La colonne {column} ne peut pas servir de contrôle. Choisissez une colonne de nombres, de dates ou de catégories, autre que la cible.',

  'action.leaveOut': '{count, plural, one {L’écarter} other {Les écarter}}',
  'action.runWithout': 'Relancer sans {count, plural, one {elle} other {elles}}',
  'action.add.square': '{count, plural, one {Ajouter son carré} other {Ajouter leurs carrés}}',
  'action.add.log': '{count, plural, one {Ajouter son logarithme} other {Ajouter leurs logarithmes}}',
  'action.add.some': 'Ajouter {count, plural, one {un carré ou un logarithme} other {carrés et logarithmes}}',
  'action.showCurve': 'Voir la courbure',
  'action.showRows': 'Voir {count, plural, one {la ligne} other {les lignes}}',
  'action.oneOfTwins': 'En garder une par groupe',
  'action.groupFolds': 'Blocs par groupe',
  'action.timeFolds': 'Blocs chronologiques',

  'explore.headline':
    '{count, plural, =0 {Aucune colonne ne peut être croisée avec {target}} one {{clear, plural, =0 {L’unique colonne n’est pas liée à {target}} other {L’unique colonne est liée à {target}}} au-delà du hasard} other {{clear, plural, =0 {Aucune des {count, number} colonnes n’est liée} one {# colonne sur {count, number} est liée} other {# colonnes sur {count, number} sont liées}} à {target} au-delà du hasard}}',
  'explore.outcome': '« {target} = {positive} »',
  'ranking.withLuck': 'Corrélation et hasard',
  'ranking.twins': '{count, plural, one {# jumelle} other {# jumelles}}',
  'ranking.twins.detail': 'Mesure à peu près la même chose que {columns}',
  'ranking.curved': 'courbe',
  'ranking.odd': '{count, plural, one {ligne atypique} other {lignes atypiques}}',
  'ranking.withinLuck': 'peut-être le hasard',
  'figure.luck': 'Seuil du hasard',
  'figure.share': 'Part de « {positive} »',
  'figure.from': 'De',
  'figure.to': 'À',
  'term.correlation':
    'À quel point une colonne, à elle seule, suit la cible : vers la droite si elles montent ensemble, vers la gauche si l’une baisse quand l’autre monte. Quand on permute la cible, la meilleure de toutes ces colonnes ne franchit les tirets qu’une fois sur vingt. Une barre grise peut tenir au hasard.',
  'term.qValue':
    'p, corrigé pour les tests multiples : parmi les colonnes au moins aussi convaincantes, la part attendue de fausses découvertes.',
  'between.twins': 'jumelles',
  'between.outlined': 'Les jumelles sont encadrées.',

  'feature.curve.peak': '{target} monte, culmine quand {feature} est proche de {at}, puis redescend.',
  'feature.curve.dip': '{target} baisse, atteint son minimum quand {feature} est proche de {at}, puis remonte.',
  'feature.curve.bend': 'La liaison est courbe : une droite en manque une partie.',
  'feature.below': '< {limit}',
  'feature.seeRow': 'Aller à la ligne {row, number}',
  'feature.odd':
    'Sans {count, plural, one {la ligne {rows}} other {les lignes {rows}}}, r vaudrait {without} et non {r}.',
  'feature.rates':
    '{target} vaut {positive} dans {first, number, percent} des lignes où {feature} est au plus bas, et dans {last, number, percent} de celles où sa valeur est la plus haute.',
  'feature.rates.turn':
    '{target} vaut le {shape, select, peak {plus} other {moins}} souvent {positive} quand {feature} est proche de {at}.',
  'feature.rates.caption': 'Chaque point est un groupe de lignes aux valeurs voisines.',
  'feature.shares':
    '{target} vaut {positive} dans {low, number, percent} des lignes pour « {lowest} », et dans {high, number, percent} pour « {highest} ».',
  'feature.shares.caption': 'Plus un point est gros, plus il compte de lignes.',
  'feature.share': '{share, number, percent} de {rows, plural, one {# ligne} other {# lignes}}',

  'held.start': 'Fixer une autre colonne…',
  'held.stop': 'Retour',
  'held.control': 'Colonne fixée',
  'held.suggested': 'Suggestion : aucune autre colonne forte n’affaiblit davantage la liaison.',
  'held.title': '{target} et {feature}, en fixant {control}',
  'held.vanishes': 'En fixant {control}, il ne reste aucune liaison nette : r passe de {r} à {partial}.',
  'held.weakens': 'En fixant {control}, la liaison s’affaiblit beaucoup : r tombe de {r} à {partial}.',
  'held.reverses': 'En fixant {control}, la liaison s’inverse : r passe de {r} à {partial}.',
  'held.stays': 'En fixant {control}, la liaison demeure : r passe de {r} à {partial}.',
  'held.nothingLeft': 'En fixant {control}, il ne reste rien à comparer.',
  'held.choose': 'Choisissez une colonne à fixer.',
  'held.axis': '{name}, écart à l’attendu',
  'held.partial': 'r partiel',
  'held.figures': 'r partiel = {partial}, {p}, {rows, plural, one {# ligne} other {# lignes}}',

  'select.tab.columns': 'Colonnes',
  'select.tab.few': 'Combien en faut-il ?',
  'select.tab.verdicts': 'Verdicts',
  'select.oneOfTwins': 'Une seule colonne par groupe de jumelles',
  'select.topBy': 'Critère de classement',
  'select.topBy.correlation': 'Par corrélation avec la cible',
  'select.topBy.lasso': 'Dans l’ordre du Lasso',
  'select.topBy.curves': 'Selon leurs courbes et leurs paires',
  'summary.top.curves':
    'Les {top, number} premières des Courbes{excluded, plural, =0 {} one {, # écartée} other {, # écartées}}',
  'method.top.curves':
    'Les {top, number} colonnes aux plus grands effets dans les Courbes sont choisies à nouveau sur les lignes d’apprentissage de chaque bloc.',
  'facts.columns.by.curves': '{columns}, selon leurs courbes',
  'select.amongTicked':
    'Elles sont choisies parmi {count, plural, one {# colonne désignée} other {# colonnes désignées}}.',
  'select.amongAll': 'Choisir parmi toutes',
  'summary.oneOfTwins': '{columns}, sans jumelles',
  'summary.top.lasso':
    '{top, plural, one {La première} other {Les # premières}} du Lasso{excluded, plural, =0 {} one {, # écartée} other {, # écartées}}',
  'method.top.lasso':
    'Les {top, number} premières colonnes que retient le Lasso sont choisies à nouveau dans chaque échantillon d’apprentissage.',
  'method.oneOfTwins':
    'De chaque groupe de colonnes qui mesurent la même chose, seule la plus corrélée à la cible est gardée. Les groupes sont recherchés à nouveau dans chaque échantillon d’apprentissage.',
  'facts.columns.by.lasso': '{columns}, dans l’ordre du Lasso',
  'live.rule': 'Autant de colonnes ({top, number}), choisies par corrélation dans chaque bloc, obtiennent {rule}.',
  'live.logLoss': '{loss} de perte log.',

  'few.enough':
    '{columns, plural, one {# colonne fait} other {# colonnes font}} à peu près aussi bien que les {offered, number}',
  'few.enough.correlation':
    '{columns, plural, one {La plus corrélée donne} other {Les # plus corrélées donnent}} une RMSE de {error}, contre {all} avec toutes.',
  'few.enough.lasso':
    '{columns, plural, one {La première que retient le Lasso donne} other {Les # premières que retient le Lasso donnent}} une RMSE de {error}, contre {all} avec toutes.',
  'few.enough.curves':
    '{columns, plural, one {La plus forte dans les Courbes donne} other {Les # plus fortes dans les Courbes donnent}} une RMSE de {error}, contre {all} avec toutes.',
  'few.none':
    '{offered, plural, one {Il n’y a qu’une colonne à garder} =2 {Aucune colonne ne fait seule aussi bien que les deux} other {Aucun sous-ensemble ne fait aussi bien que les # colonnes}}',
  'few.none.detail': 'La RMSE est de {all}.',
  'few.noSignal': 'Quel que soit leur nombre, ces colonnes ne prédisent pas {target} nettement mieux que sa moyenne',
  'few.allSuspect': 'Toutes les colonnes révèlent {target} : il n’en reste aucune à choisir',
  'few.keep': '{columns, plural, one {Garder celle-là} other {Garder ces #}}',
  'few.kept': 'C’est votre sélection',
  'few.caption': 'Chaque bloc choisit ses propres colonnes, puis est évalué sur des lignes jamais vues.',
  'few.withoutSuspects': 'Chaque bloc choisit ses propres colonnes, sans {columns}.',
  'few.axis': 'Colonnes gardées',
  'few.error': '{kind, select, log {RMSE du logarithme} yesno {RMSE de la probabilité, de 0 à 1} other {RMSE}}',
  'few.correlation': 'Par corrélation',
  'few.lasso': 'Ordre du Lasso',
  'few.curves': 'Courbes, les plus fortes d’abord',
  'few.all': 'Toutes les colonnes, au mieux',

  'screen.headline':
    '{kept, plural, =0 {Aucune des {count, number} colonnes n’aide nettement} one {# colonne sur {count, number} aide vraiment} other {# colonnes sur {count, number} aident vraiment}} à prédire {target}',
  'screen.detail':
    'Chacune est jugée en présence des autres, {restsOn, select, curves {avec sa courbe et ses paires} series {et du niveau, de la tendance et des saisons de la cible} other {dans un modèle linéaire}}. Rien ici ne prouve une cause.',
  'screen.list': 'Un verdict par colonne',
  'screen.tick': 'Cocher celles à garder',
  'screen.save': 'Enregistrer en CSV…',
  'screen.verdict': 'Verdict',
  'screen.why': 'Pourquoi',
  'screen.picked': 'Retenue dans les tirages',
  'screen.loss': 'Erreur en plus sans elle',
  'screen.verdict.keep': 'À garder',
  'screen.verdict.together': 'Compte en groupe',
  'screen.verdict.stand-in': 'Doublure de {column}',
  'screen.verdict.unstable': 'Instable',
  'screen.verdict.adds-nothing': 'N’apporte rien',
  'screen.verdict.suspect': 'Suspecte',
  'screen.reason.clear':
    '{twins, plural, =0 {Retenue dans {picked, number, percent} des tirages ; sans elle,} other {Elle ou une jumelle est retenue dans {picked, number, percent} des tirages ; sans elles,}} l’erreur augmente de {loss}.',
  'screen.reason.unclear':
    '{twins, plural, =0 {Retenue dans {picked, number, percent} des tirages ; sans elle,} other {Elle ou une jumelle est retenue dans {picked, number, percent} des tirages ; sans elles,}} l’erreur augmente de {loss}, ce qui peut tenir au hasard.',
  'screen.reason.none':
    '{twins, plural, =0 {Retenue dans {picked, number, percent} des tirages ; sans elle,} other {Elle ou une jumelle est retenue dans {picked, number, percent} des tirages ; sans elles,}} l’erreur n’augmente pas.',
  'screen.reason.curved':
    'Retenue dans {picked, number, percent} des tirages, mais sa liaison est courbe : essayez son carré ou son logarithme.',
  'screen.reason.fact': 'Sa valeur découle de {column} : elle n’apprend donc rien de plus.',
  'screen.reason.together': 'Elle recoupe {columns} ; sans elles toutes, l’erreur augmente de {loss}.',
  'screen.reason.suspect': 'Elle révèle {target}, seule ou avec d’autres colonnes suspectes.',
  'screen.error.log': '{error, number, ::percent scale/100 @@}',
  'screen.error.yes-no': '{error, number, ::@@#} points de pourcentage',
  'term.verdict':
    'Le modèle est ajusté sur de nombreux tirages des lignes. Une colonne à garder y est souvent retenue, et l’erreur hors échantillon augmente nettement sans elle. Une colonne instable ne remplit qu’une partie de ces conditions. Une doublure peut remplacer sa jumelle. Des colonnes qui se recoupent peuvent compter en groupe sans qu’aucune soit indispensable.',

  'example.sunglasses': 'Lunettes et coups de soleil',
  'example.sunglasses.detail':
    'Les jours où l’on vend plus de lunettes de soleil comptent plus de coups de soleil. Fixez l’ensoleillement, et regardez à nouveau.',
  'example.sunglasses.columns':
    'Coups de soleil soignés | Lunettes vendues | Heures de soleil | Vitesse du vent | Colis livrés',

  'cli.command.screen': 'rendre un verdict sur chaque colonne, et dire combien suffisent',
  'cli.option.control': 'les colonnes à fixer, pour les corrélations partielles',
  'cli.option.topBy': 'le critère de classement des colonnes pour --top',
  'cli.option.oneOfTwins': 'garder une colonne par groupe de jumelles, recherchées à nouveau dans chaque bloc',
  'cli.heading.beyondLuck': 'Au-delà du hasard',
  'cli.beyondLuck': '{beyond, select, true {oui} other {non}}',
  'cli.luck':
    'Par le seul hasard, la meilleure colonne dépasserait {line} une fois sur vingt. {count, plural, =0 {Aucune ne franchit} one {# colonne franchit} other {# colonnes franchissent}} ce seuil.',
  'cli.luck.own':
    'Le hasard favorise les colonnes incomplètes ou à nombreuses modalités : chacune a donc son propre seuil.',
  'cli.sampled.checks': 'Courbures et jumelles ont été recherchées sur un échantillon de {rows, number} lignes.',
  'cli.sampled.spearman': 'Les corrélations de Spearman viennent d’un échantillon de {rows, number} lignes.',
  'cli.partial': 'Le r partiel fixe {controls}.',
}

const LEAK =
  '{how, select, copy {{columns} {count, plural, one {est} other {sont}} presque une copie de {target}} shape {{columns} {count, plural, one {est} other {sont}} {target} sur une autre échelle} band {{columns} {count, plural, one {découpe} other {découpent}} {target} en tranches} average {{columns} {count, plural, one {est une moyenne} other {sont des moyennes}} de {target} sur ces mêmes lignes} outcome {{columns} {count, plural, one {trahit} other {trahissent}} {target} presque à coup sûr} product {Par produit ou par quotient, {parts} donnent {target} presque exactement} other {Ensemble, {parts} donnent {target} presque exactement}}.'

export const blanks = {
  'notice.sentinel.blank':
    '{value, number, ::group-off} ressemble à un code pour « manquant » dans {columns} : il compte donc comme une valeur manquante.',
  'notice.wide.rare':
    '{model} n’a pas été ajusté : la plupart des modalités de {columns} ont trop peu de lignes pour être jugées seules. Les autres modèles les rapprochent de la moyenne.',
  'notice.complete-rows':
    'Ces chiffres portent sur les {rows, number} lignes complètes, sur {all, number}. Les autres ont une valeur manquante dans {columns}.',
  'notice.complete-rows.few':
    'Les valeurs manquantes de {columns} {rows, plural, =0 {ne laissent aucune ligne complète} one {laissent # ligne complète} other {laissent # lignes complètes}} : trop peu pour des erreurs types et des valeurs p.',
  'notice.telling-blanks': 'L’absence de valeur dans {columns} renseigne sur {target}.',
  'ranking.blanks': 'vides parlants',
  'feature.blanks': 'Là où la valeur manque, {target} vaut {blank} en moyenne, contre {others} ailleurs.',
  'feature.blanks.yesNo':
    'Là où la valeur manque, {target} vaut {positive} dans {blank} des lignes, contre {others} ailleurs.',
  'tests.complete': 'Sur les {rows, number} lignes complètes',
  'effect.average': '{column} à sa moyenne',
  'report.manyLevels':
    '{target} varie selon {column}, dont la plupart des modalités ont trop peu de lignes pour être citées.',
  'calculator.drift': 'Part de l’intervalle ajoutée selon la date',
  'calculator.reach': 'Ajout à l’intervalle pour les modalités inconnues',
  'notice.leak.out': `${LEAK} {count, plural, one {{how, select, product {La colonne {columns}} sum {La colonne {columns}} other {Cette colonne}} est écartée} other {Ces colonnes sont écartées}}, sans quoi tout score serait trop beau pour être vrai.`,
  'notice.leak.in': `${LEAK} Si vous ne {count, plural, one {la} other {les}} connaissez pas à l’avance, tout score est trop beau pour être vrai.`,
  'notice.leak.known': `${LEAK} {count, plural, one {Cette colonne est utilisée, puisque vous la} other {Ces colonnes sont utilisées, puisque vous les}} connaissez à l’avance.`,
  'action.known': 'Je {count, plural, one {la} other {les}} connais à l’avance',
  'cli.option.known': 'utiliser ces colonnes bien qu’elles trahissent la cible : vous les connaissez à l’avance',
}

import type { drivers as english } from '../en/drivers'

export const drivers: typeof english = {
  'driver.flat': 'Ne varie guère là où sont la plupart des lignes.',
  'driver.against': '{to} va avec {size} de {direction, select, down {moins} other {plus}} que {from}.',
  'driver.straight':
    '{direction, select, down {Baisse} other {Monte}} {exact, select, true {de } other {d’environ }}{size} chaque fois que {column} augmente de {step}.',
  'driver.steady': '{direction, select, down {Baisse} other {Monte}} de {size} quand {column} passe de {from} à {to}.',
  'driver.early':
    '{direction, select, down {Baisse} other {Monte}} de {size} quand {column} passe de {from} à {to}, puis se stabilise.',
  'driver.late':
    'Varie d’abord peu, puis {direction, select, down {baisse} other {monte}} de {size} quand {column} passe de {from} à {to}.',
  'driver.middle':
    '{direction, select, down {Baisse} other {Monte}} de {size} quand {column} passe de {from} à {to} ; varie peu ailleurs.',
  'driver.turn':
    '{direction, select, down {Au plus bas vers {to}, avec {size} de moins qu’à {from}, et {back} de moins} other {Au plus haut vers {to}, avec {size} de plus qu’à {from}, et {back} de plus}} qu’à {end}.',
  'driver.jump': '{direction, select, down {Chute} other {Bondit}} de {size} à {at}.',
  'driver.unnamed': 'cette colonne',
  'driver.unnamed.first': 'la première colonne',
  'driver.unnamed.target': 'la cible',
  'driver.chance': 'la probabilité que {target} vaille {positive}',
  'driver.wavy': 'Monte et descend : au plus haut vers {to}, soit {size} de plus que vers {from}.',
  'driver.blank': 'Un vide va avec {size} de {direction, select, down {moins} other {plus}} que la moyenne.',
  'driver.pair':
    '{named, select, true {Si {column} vaut} other {Pour}} {value} : {direction, select, down {baisse} other {monte}} de {size} quand {along} passe de {from} à {to}.',
  'driver.pair.other':
    '{named, select, true {Si elle vaut} other {Pour}} {value} : {way, select, flat {ne varie guère} unclear {pas de variation nette} down {baisse de {size}} other {monte de {size}}}.',
  'driver.pair.twins':
    'Ces deux colonnes varient presque toujours ensemble : ceci ne fait qu’ajuster leurs propres effets. Lisez-les comme un tout.',
  'driver.pair.name': '{a}, avec {b}',
  'driver.quoted': '« {level} »',
  'driver.year': '12 mois',
  'driver.days': '{count, plural, one {# jour} other {# jours}}',
  'driver.points': '{size} {count, plural, one {point} other {points}}',

  'driver.caption': 'L’écart de {target} à sa moyenne,',
  'driver.caption.points': 'L’écart de {target} à sa moyenne, en points de pourcentage,',
  'driver.caption.log': 'L’écart de {target} à son niveau habituel, en pourcentage,',
  'driver.caption.logit':
    'L’écart de la probabilité que {target} vaille {positive} à son taux habituel de {rate}, en points de pourcentage,',
  'driver.caption.fixed': 'les autres colonnes restant fixes.',
  'driver.caption.averaged': 'les autres colonnes restant telles quelles.',
  'driver.caption.cause': 'Aucun ne prouve une cause.',
  'driver.key':
    'Tous les graphiques ont la même échelle. Les barres grises montrent où sont les lignes. Une bande ou un trait fin, s’il y en a, contient le vrai effet environ 9 fois sur 10. Des colonnes qui se recoupent font un seul effet, dont chacune montre sa part.',
  'driver.key.open': 'Comment lire',
  'driver.view': 'Effets en',
  'driver.key.share': 'Le nombre à côté d’un nom est sa part de tous les effets.',
  'driver.reading': '{effect} (de {low} à {high})',
  'driver.rows': '{share} des lignes',
  'driver.rows.heading': 'Lignes',
  'driver.levels.some': 'Les {shown, number} modalités qui pèsent le plus, sur {count, number}',
  'driver.effect': 'Effet',
  'driver.axis': 'Effet sur {target}',
  'driver.axis.points': 'Effet sur {target}, en points de pourcentage',
  'driver.band.low': 'Bande à 90 %, de',
  'driver.band.high': 'Bande à 90 %, à',
  'driver.share': 'Part',
  'driver.share.term': 'Sa part de tous les effets du modèle, selon la variation de chacun sur vos lignes.',
  'driver.more': 'En afficher {count, number} de plus',
  'driver.more.slight': 'Afficher {count, plural, one {# effet minime} other {# effets minimes}}',
  'driver.weaker':
    '{count, plural, one {# effet plus faible n’est pas affiché} other {# effets plus faibles ne sont pas affichés}}.',
  'driver.idle': 'Inutilisées par ce modèle :',
  'driver.noMatch': 'Aucune colonne ne porte ce nom.',
  'driver.title': 'Les effets du modèle {model}',
  'drivers.view.charts': 'Graphiques',
  'drivers.view.table': 'Tableau',
  'drivers.view.importance': 'Importance',
  'drivers.smearing':
    'Une prédiction est l’exponentielle du résultat, multipliée par {factor} pour en faire une moyenne.',
  'verdict.leaders':
    '{drivers} {count, plural, one {pèse} other {pèsent}}{most, select, true { le plus} other {}} sur {target}',
  'verdict.leaders.one': '« {name} » pèse le plus',
  'verdict.leaders.faint': '{drivers} {count, plural, one {renseigne} other {renseignent}} un peu sur {target}',

  'verdict.drivers': '{finding}{named, select, true {, que} other { ;}} le modèle {model} prédit {miss}',
  'verdict.drivers.yesNo':
    '{finding} ; le modèle {model} classe un oui devant un non {share, number, percent} du temps',
  'verdict.drivers.yesNo.detail':
    'Soit une AUC de {auc}{nested, select, true {, sur des lignes jamais vues} other {}}, contre 50 % à pile ou face.',

  'compare.newModels': 'Cette comparaison date d’avant les courbes et les arbres boostés, qui suivent les courbures.',
  'wish.open': 'Ce que vous savez de {column}',
  'wish.shape': 'Quand cette colonne augmente, {target}',
  'wish.free': 'peut monter ou baisser',
  'wish.rising': 'ne peut que monter',
  'wish.falling': 'ne peut que baisser',
  'wish.keep': 'La garder dans le modèle, même faible',
  'wish.apply': 'Comparer à nouveau',
  'wish.pairs': 'Paires',
  'wish.pairs.term': 'Laisser l’effet d’une colonne dépendre d’une autre.',
  'wish.badge.rising': 'croissant',
  'wish.badge.falling': 'décroissant',
  'wish.badge.keep': 'gardée',

  'export.instead': 'Utiliser plutôt {model}',
  'export.instead.detail':
    'Le modèle {model} s’exporte, avec {gap} d’erreur en {direction, select, down {moins} other {plus}}.',

  'standing.reversed': 'Prise seule, cette colonne va dans l’autre sens : tenir compte de {via} l’inverse.',
  'standing.shared': 'Cette colonne recoupe {other}{more, plural, =0 {} one { et # autre} other { et # autres}}.',
  'standing.marked': '{name}, non établi',
  'standing.unproven': 'Non établi',
  'standing.unproven.term':
    'À côté des autres colonnes, et vu leur nombre, cet effet peut tenir au hasard. La première page du rapport ne le cite pas.',
  'standing.note': 'Seules sont citées les colonnes qui se distinguent du hasard.',
}

import type { analysis as english } from '../en/analysis'

export const analysis: typeof english = {
  'verdict.allColumns':
    'Le modèle {model} prédit {target} {miss}, avec {offered, plural, one {l’unique colonne} =2 {les deux colonnes} other {les # colonnes}}',
  'verdict.someColumns':
    'Le modèle {model} prédit {target} {miss}, avec {used, plural, one {# colonne} other {# colonnes}} sur {offered, number}',
  'verdict.yesNo':
    'Le modèle {model} repère « {target} = {positive} » avec une AUC de {auc} et {used, plural, one {# colonne} other {# colonnes}} sur {offered, number}',
  'verdict.yesNo.detail':
    'Face à une ligne de chaque classe{nested, select, true {, jamais vues} other {}}, il les ordonne correctement dans {share, number, percent} des cas, contre 50 % à pile ou face.',
  'verdict.none.yesNo': 'Aucun modèle ne repère « {target} = {positive} » nettement mieux que sa fréquence habituelle',
  'verdict.gain':
    'Soit {gain, number, percent} d’erreur en moins qu’en prédisant la moyenne, sur des lignes jamais vues.',
  'verdict.gainNotNested':
    'Soit {gain, number, percent} d’erreur en moins qu’en prédisant la moyenne, sur les blocs qui ont servi à le régler : c’est peut-être un peu optimiste.',
  'verdict.ties': 'Le modèle {model} fait jeu égal avec {models}.',
  'verdict.tiesWithMore': 'Le modèle {model} fait jeu égal avec {models}, avec moins de colonnes.',
  'verdict.none': 'Aucun modèle ne prédit {target} nettement mieux que sa moyenne',
  'verdict.none.detail': 'En prédisant la moyenne, l’erreur typique est de {error}.',

  'notice.constant':
    '{columns} {count, plural, one {a la même valeur sur toutes les lignes et ne peut} other {ont la même valeur sur toutes les lignes et ne peuvent}} donc rien prédire.',
  'notice.identifier':
    '{count, plural, one {La colonne {columns} ressemble à un identifiant et a été écartée. Cochez-la si elle mesure} other {Les colonnes {columns} ressemblent à des identifiants et ont été écartées. Cochez-les si elles mesurent}} quelque chose.',
  'notice.many-levels':
    '{count, plural, one {La colonne {columns}, lue comme du texte libre, a été écartée bien que ses} other {Les colonnes {columns}, lues comme du texte libre, ont été écartées bien que leurs}} valeurs se répètent. Pour utiliser une telle colonne, faites-en une catégorie.',
  'notice.rows-set-aside.noTarget':
    '{rows, plural, one {# ligne sans valeur pour {columns} a été écartée} other {# lignes sans valeur pour {columns} ont été écartées}}.',
  'notice.rows-set-aside.noWeight':
    '{rows, plural, one {# ligne de poids nul dans {columns} a été écartée} other {# lignes de poids nul dans {columns} ont été écartées}}.',
  'notice.collinear':
    'Les colonnes {columns} sont liées par une relation exacte : l’ajustement sans pénalité a donc écarté {dropped}. Les prédictions n’en dépendent pas ; retirez-en une vous-même pour choisir laquelle.',
  'notice.collinear.levels':
    'Certaines modalités de {columns} répètent d’autres colonnes : l’ajustement sans pénalité a donc écarté {dropped}. Interprétez leurs coefficients avec prudence.',
  'notice.wide':
    'Le modèle {model} n’a pas été ajusté : il lui faut plus de lignes que de colonnes, et il a {rows, number} lignes d’apprentissage pour {terms, number} colonnes. Gardez-en moins pour l’inclure.',
  'notice.wide.levels':
    'Le modèle {model} n’a pas été ajusté : avec {terms, number} modalités et colonnes, il prendrait bien plus de temps que les autres, et Ridge convient mieux.',
  'notice.not-converged':
    'Le modèle {model} n’a pas convergé. Retirez des colonnes redondantes ou, s’il a une pénalité, augmentez-la.',
  'notice.separation':
    '{columns} {count, plural, one {sépare} other {séparent ensemble}} les deux classes sans aucune erreur : la régression logistique n’a pas de solution finie. Vérifiez que rien ici n’est connu seulement après coup, et utilisez Ridge ou le Lasso.',
  'notice.separation.partial':
    'Certaines valeurs de {columns} ne s’observent que dans une classe : la régression logistique ne peut pas estimer leur effet, contrairement à Ridge et au Lasso.',
  'notice.sampled':
    'Le modèle {model} serait trop lent sur toutes les lignes : il a appris sur {rows, number} lignes tirées au hasard, puis a été évalué sur des lignes jamais vues.',
  'notice.failed': 'Le modèle {model} n’a pas pu être ajusté ({detail}). Les autres ne sont pas touchés.',
  'notice.failed.overflow':
    'Le modèle {model} n’a pas de score : sa prédiction pour la ligne {row, number} est démesurée. Cherchez une valeur extrême dans cette ligne.',
  'notice.few-rows':
    'Ces scores ne reposent que sur {rows, number} lignes : un bon résultat peut tenir au hasard. Ajoutez des lignes avant de vous y fier.',
  'notice.few-rows.outcome':
    'Seules {rows, number} lignes ont la modalité la plus rare de {columns} : un bon score peut tenir au hasard. Ajoutez de telles lignes avant de vous y fier.',
  'notice.no-signal':
    'Aucun modèle ne bat la moyenne de façon significative. Il faut plus de lignes, ou d’autres colonnes, pour prédire {columns}.',
  'notice.not-nested':
    'Ces scores viennent des blocs qui ont servi à choisir chaque pénalité : ils sont optimistes. La validation croisée imbriquée évite ce biais.',

  'fault.unknownColumn': 'Aucune colonne ne s’appelle « {column} ». Les colonnes sont {columns}.',
  'fault.target.blank': 'La colonne {column} est vide : il n’y a rien à prédire. Choisissez une autre cible.',
  'fault.target.constant':
    'La colonne {column} a la même valeur sur toutes les lignes : il n’y a rien à prédire. Choisissez une autre cible.',
  'fault.target.category':
    '{column} a plus de deux réponses. Cochez celles qui valent oui (ou répétez --positive), ou donnez-leur un ordre.',
  'fault.target.text':
    'La colonne {column} contient du texte libre. Choisissez une colonne numérique, ou une colonne oui/non.',
  'fault.target.date':
    'La colonne {column} contient des dates. Choisissez une colonne numérique, ou une colonne oui/non.',
  'fault.target.positive':
    'La colonne {column} ne vaut jamais « {positive} ». Indiquez laquelle de ses valeurs signifie oui.',
  'fault.target.rare':
    'La valeur la plus rare de {column} ne figure que sur {rows, plural, one {# ligne} other {# lignes}}, et il en faut au moins {min, number} pour tester un modèle. Utilisez un tableau qui en contient davantage.',
  'fault.target.log':
    'La colonne {column} n’a pas de logarithme : il faut une quantité strictement positive. Prédisez-la telle quelle.',
  'fault.target.count':
    '{column} n’est pas un comptage : il faut un nombre jamais inférieur à 0. Prédisez la colonne telle quelle.',
  'fault.target.yesNoModel':
    '{column} est une colonne oui/non, et seule une quantité peut être prédite par {models}. Utilisez la régression logistique, Ridge, le Lasso ou Elastic Net.',
  'fault.target.amountModel':
    '{column} est une quantité, et seul un oui ou un non peut être prédit par {models}. Utilisez les MCO, ou indiquez quelle valeur signifie oui.',
  'fault.target.countModel':
    'La colonne {column} est traitée comme un comptage, qui ne peut pas être prédit par {models}. Utilisez la régression de Poisson, Ridge, le Lasso ou Elastic Net.',
  'fault.target.logAndCount': 'La cible peut être traitée par son logarithme ou comme un comptage, mais pas les deux.',
  'fault.weights.type': 'La colonne {column} ne peut pas donner les poids : elle doit contenir des nombres.',
  'fault.weights.target': '{column} est la cible, et ne peut pas aussi donner les poids.',
  'fault.weights.value':
    'La colonne {column} est vide ou négative à la ligne {row, number}. Chaque ligne qui a une cible doit avoir un poids de 0 ou plus.',
  'fault.target.fewRows':
    'La colonne {column} n’est renseignée que sur {rows, plural, one {# ligne} other {# lignes}}, et il en faut au moins {fewestRows, number}. Utilisez un tableau plus long.',
  'fault.targetAsFeature':
    '{column} est la cible et ne peut pas servir à se prédire. Retirez-la des variables explicatives.',
  'fault.noFeatures':
    'Il ne reste aucune colonne pour prédire {column}. Choisissez au moins une colonne numérique ou catégorielle qui varie.',
  'fault.extremeValues':
    'Les valeurs de {column} sont trop grandes, ou trop proches de zéro, pour être élevées au carré. Changez d’unité.',
  'fault.overflow':
    'La prédiction pour la ligne {row, number} est démesurée. Cherchez une valeur extrême dans cette ligne, ou prédisez sans le logarithme.',
  'fault.wide':
    'Le modèle {model} demande plus de lignes que de colonnes, et il a {rows, number} lignes d’apprentissage pour {terms, number} colonnes. Utilisez Ridge, le Lasso ou Elastic Net, ou gardez moins de colonnes.',
  'fault.memory':
    'Ce calcul demande environ {needed, number, ::.#} Go de mémoire, pour {available, number, ::.#} Go disponibles. Ses {features, number} colonnes en deviennent {terms, number} une fois les modalités codées : gardez moins de colonnes, écartez celles qui ont beaucoup de modalités, ou réduisez le nombre de blocs.',
  'fault.folds.range':
    'Le nombre de blocs doit ici être compris entre {min, number} et {max, number}, et non {folds, number}.',
  'fault.folds.levels':
    'La colonne {column} prend {levels, plural, one {# valeur} other {# valeurs distinctes}}, et il en faut de {min, number} à {max, number} pour ces blocs. Choisissez une autre colonne, ou des blocs tirés au hasard.',
  'fault.folds.fewLevels':
    'La colonne {column} prend {levels, plural, one {# valeur} other {# valeurs distinctes}}, et il en faut au moins {min, number} pour ces blocs. Choisissez une autre colonne, ou moins de blocs.',
  'fault.folds.blank':
    'La colonne {column} est vide à la ligne {row, number}, qui n’appartient donc à aucun bloc. Complétez cette ligne, ou écartez-la.',
  'fault.folds.unordered':
    'La colonne {column} contient des mots, sans ordre chronologique. Choisissez une colonne de dates ou de nombres.',
  'fault.folds.absent':
    'Les blocs doivent suivre « {column} », mais le tableau n’a pas cette colonne. Choisissez d’autres blocs pour la comparaison. Les colonnes sont {columns}.',
  'fault.folds.noColumn': 'Choisissez la colonne qui définit les blocs.',
  'fault.parameter.unknown': 'Le modèle {model} n’a pas de paramètre « {name} ».',
  'fault.parameter.min': '{name} doit valoir au moins {limit, number}, et non {value}.',
  'fault.parameter.max': '{name} doit valoir au plus {limit, number}, et non {value}.',
  'fault.parameter.number': '{name} doit être un nombre écrit avec un point décimal, et non « {value} ».',
  'fault.parameter.whole': '{name} doit être un entier, et non {value}.',
  'fault.parameter.options': '{name} doit être choisi parmi {limit}, et non « {value} ».',
  'fault.parameter.many':
    'Le modèle {model} a reçu {count, number} combinaisons de paramètres. Essayez-en au plus {max, number}.',
}

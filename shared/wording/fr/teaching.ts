import type { teaching as english } from '../en/teaching'

export const teaching: typeof english = {
  'example.customers': 'Clients perdus',
  'example.customers.detail': '1 500 abonnés fictifs et une cible oui/non. Qui est sur le point de partir ?',
  'example.customers.columns': `Départ | Contrat | Ancienneté en mois | Facture mensuelle | Appels au support |
    Prélèvement automatique | Âge | Région | Appareils | Données en Go | Visites de l’appli | Lettre d’information`,
  'example.customers.contracts': 'Mensuel | Un an | Deux ans',
  'example.customers.regions': 'Nord | Sud | Est | Ouest',
  'example.customers.answers': 'oui | non',
  'example.wide': '100 lignes, 2 000 colonnes',
  'example.wide.detail':
    'Trop de colonnes pour les MCO. Seuls 5 de ces capteurs fictifs comptent : le Lasso les trouvera-t-il ?',
  'example.wide.target': 'Rendement',
  'example.wide.sensor': 'Capteur {number}',

  'lesson.title': 'Comprendre la pénalité',
  'lesson.intro':
    'Un modèle cherche la droite qui passe au plus près des points. Une pénalité lui fait aussi payer la pente : il n’en garde que ce qui en vaut le prix. Ce prix s’appelle λ (lambda).',
  'lesson.close': 'Fermer',
  'lesson.column': 'Prédire {target} d’après',
  'lesson.tab.slope': 'Elle aplatit la droite',
  'lesson.tab.samples': 'Pourquoi c’est utile',
  'lesson.slider': 'Faites glisser pour augmenter la pénalité',
  'lesson.none': 'Sans pénalité',
  'lesson.flat':
    '{column} ne varie pas du tout avec {target} : il n’y a pas de pente à aplatir. Choisissez une autre colonne.',
  'lesson.sampled':
    'Cette illustration utilise un échantillon de {shown, number} lignes et ne change rien à vos modèles.',
  'lesson.harmless': 'Cette illustration n’utilise qu’une colonne et ne change rien à vos modèles.',

  'lesson.state.free': 'Sans pénalité, tous choisissent la même droite. Faites glisser le curseur vers la droite.',
  'lesson.state.shrinking':
    'La pénalité rapproche chaque pente de zéro : Ridge en garde {ridge}, le Lasso {lasso}. Continuez.',
  'lesson.state.dropped':
    'La droite du Lasso est horizontale : il a éliminé {column}. Ridge garde encore {ridge} de la pente et n’atteint jamais zéro.',
  'lesson.cost.title': 'Le coût de chaque pente',
  'lesson.cost.detail':
    'Chaque modèle prend le minimum de sa courbe. Celle du Lasso a un point anguleux en zéro, où il peut rester.',
  'lesson.cost.slope': 'Pente',
  'lesson.cost.axis': 'Erreur + pénalité (100 % à pente nulle)',
  'lesson.lines.title': 'Les droites retenues',
  'lesson.lines.detail': 'Chaque point est une de vos lignes. Une droite horizontale ignore la colonne.',
  'lesson.penalty': 'Pénalité',

  'lesson.size': 'Lignes par échantillon',
  'lesson.redraw': 'Tirer d’autres échantillons',
  'lesson.samples.state.free':
    'Chaque droite est ajustée sur {size, number} de vos lignes seulement, et en suit les aléas. Faites glisser le curseur pour la stabiliser.',
  'lesson.samples.state.pays':
    'Chaque droite n’a vu que {size, number} lignes. Avec la pénalité, elles varient moins et prédisent mieux les autres lignes.',
  'lesson.samples.state.costs':
    'Chaque droite n’a vu que {size, number} lignes. Cette pénalité est trop forte : elle prédit moins bien les autres lignes. Le réglage trouve le compromis.',
  'lesson.samples.free': 'Sans pénalité (MCO)',
  'lesson.samples.penalised': 'Avec la pénalité {model}',
  'lesson.samples.detail': 'Les pentes vont de {low} à {high}. Erreur typique sur les autres lignes : {error}.',
  'lesson.samples.sample': 'Échantillon',
  'lesson.samples.few': 'Il faut au moins {rows, number} lignes.',
}

import type { timeViews as english } from '../en/time-views'

export const timeViews: typeof english = {
  'example.weekly-sales': 'Ventes et publicité',
  'example.weekly-sales.detail':
    'Quatre magasins fictifs, semaine par semaine. Combien de temps dure une publicité, et que prévoir ?',
  'example.weekly-sales.columns': 'Semaine | Magasin | Ventes | Publicité | Promotion | Abonnés | Pluie',
  'example.weekly-sales.stores': 'Vieille ville | Port | Gare | Rive gauche',
  'example.weekly-sales.answers': 'oui | non',
}

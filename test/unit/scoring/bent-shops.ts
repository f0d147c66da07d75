import { randomness } from '../engine/support'
import { shops, TOWN } from './shops'

/** Shops whose sales bend, with a pair of each kind: two numbers, a number and a category, and two categories. */
function bentShops(salesOf) {
  const { normal } = randomness(3)
  return shops(1, 900).map((shop) => {
    const [area, rent] = [(shop['Floor area'] - 1800) / 1000, shop.Rent > 0 ? (shop.Rent - 30) / 20 : 0.5]
    const [isParis, isEvry] = [shop.Postcode === '75001', shop[TOWN] === 'Évry'].map(Number)
    const sum = -(area ** 2) + area * rent + (isParis - 0.3) * (area + 3 * (isEvry - 0.15)) + 0.1 * normal()
    return { ...shop, Sales: Math.round(100 * salesOf(sum)) / 100, Thrives: sum + 0.5 * normal() > -0.3 ? 'yes' : 'no' }
  })
}

const curves = (target, other) => ['--target', target, '--exclude', other, '--models', 'curves', '--folds', '3']

/** Curves on each scale: its training rows, and the options of `lariat compare`. */
export const BENT = {
  'curves that add': {
    rows: () => bentShops((sum) => 100 * sum),
    options: curves('Sales', 'Thrives'),
    link: 'identity',
  },
  'curves that multiply': {
    rows: () => bentShops((sum) => 100 * Math.exp(sum)),
    options: curves('Sales', 'Thrives'),
    link: 'log',
  },
  'curves of a chance': { rows: () => bentShops(Number), options: curves('Thrives', 'Sales'), link: 'logit' },
}

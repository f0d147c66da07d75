export const time = {
  'model.time-series': 'Série temporelle',
  'term.model.time-series':
    'Repart du dernier niveau de chaque série, avec sa tendance, ses saisons et les effets des colonnes, même différés. Ne sert que si les lignes suivent le temps.',
  'time.trend': '{column} : tendance',
  'time.cycle':
    '{column} : {cycle, select, hour {heure du jour} weekday {jour de la semaine} weekend {heure du week-end} day {jour du mois} quarter {trimestre} other {mois}}',
  'time.hour': '{hour} h',
  'time.found': 'Ce qu’a trouvé le modèle {model}.',
  'time.found.level': 'Le niveau de {target} dérive : les prévisions repartent donc des dernières lignes.',
  'time.found.trend':
    'La tendance est à la {direction, select, up {hausse} other {baisse}}, d’environ {size} par {period, select, week {semaine} month {mois} year {an} other {période}}.',
  'time.found.trend.bare': 'La tendance est à la {direction, select, up {hausse} other {baisse}}.',
  'time.found.seasons': 'Un même profil revient {seasons}.',
  'time.season': '{season, select, day {chaque jour} week {chaque semaine} month {chaque mois} other {chaque année}}',
  'time.found.lag':
    '{also, select, true {{column} a un effet immédiat, et un autre} other {L’effet de {column} arrive}} {lag} plus tard.',
  'time.found.carry':
    '{also, select, true {{column} a un effet immédiat, et un autre qui} other {L’effet de {column}}} {late, select, true {commence {lag} plus tard, et } other {}}se prolonge : il en reste {rate, number, percent} après {one}{slow, select, true {, et la moitié après environ {half}} other {}}.',
  'time.found.whole': 'Pour {columns}, les chiffres donnent l’effet entier, une fois écoulé.',
  'time.paid':
    'Suivre le temps a payé : le modèle {model} fait {gain} d’erreur en moins que le meilleur modèle linéaire ({linear}).',
  'time.screen.dating': 'Elle donne la date d’une ligne, ou sa série.',
  'method.timeSeries':
    'Le modèle Série temporelle est une régression, à côté du niveau, de la pente et des écarts passagers de chaque série, ajustée par le filtre de Kalman. Tendance, saisons, courbures, retards et rémanence sont essayés dans chaque jeu d’apprentissage, et gardés seulement sur preuve. Les parts s’ajoutent ou se multiplient, selon ce qui prévoit le mieux les lignes d’apprentissage. Ses fourchettes suivent la variance du filtre, mise à l’échelle des erreurs de validation.',
  'method.ahead':
    'Chaque bloc est prévu par tranches de {periods}. Après chaque tranche, la référence et le niveau du modèle Série temporelle en apprennent les valeurs. Aucun coefficient ne le fait.',
  'notice.too-recent':
    '{count, plural, one {La colonne {columns} contient} other {Les colonnes {columns} contiennent}} des valeurs de {target} encore inconnues à cet horizon : {count, plural, one {elle a été écartée} other {elles ont été écartées}}.',
  'fault.time.needed':
    'Le modèle {model} demande des lignes qui suivent le temps. Choisissez la date que suivent les blocs, ou un autre modèle.',
  'fault.time.ahead':
    '{column} couvre trop peu de temps pour tester un horizon de {ahead, number}. Choisissez {most, number} au plus, ou ajoutez des lignes plus anciennes.',
  'fault.time.export':
    'Le modèle {model} repart des dernières lignes de chaque série, et un export ne peut pas contenir cet historique. Prédisez un fichier avec Lariat, ou exportez un autre modèle.',
  'function.LAG': '(nombre ; périodes)',
  'function.MOVINGMEAN': '(nombre ; périodes)',
  'function.CARRYOVER': '(nombre ; taux)',
  'earlier.order': 'dans l’ordre de {columns}{count, plural, =0 {} other {, pour chaque {series}}}',
  'earlier.follows': 'Les lignes antérieures sont prises {text}.',
  'formula.fault.constant.periods': 'Écrivez les périodes comme un entier de 1 à 1 000.',
  'formula.fault.constant.rate': 'Écrivez le taux comme un nombre de 0 à 1, par exemple 0,6.',
  'formula.fault.earlier':
    'Un test ne peut pas lire les lignes antérieures. Ajoutez d’abord une colonne avec cette formule, puis testez-la.',
  'fault.earlier.noDate':
    'Cette formule lit les lignes antérieures, et Lariat n’a pas trouvé de date pour les ordonner. Faites d’abord suivre aux blocs une colonne de dates ou de nombres.',
  'fault.earlier.export':
    'Ce modèle utilise les lignes antérieures dont vient {columns}, et un export ne peut pas contenir cet historique. Prédisez plutôt un fichier avec Lariat.',
  'cli.option.earlierOrder': 'la date que suivent RETARD, MOYENNE.MOBILE et REMANENCE',
  'cli.option.earlierSeries': 'la colonne qui distingue leurs séries',
  'cli.option.ahead': 'dans l’ordre du temps, tester des prévisions de ce nombre de périodes à la fois',
  'cli.fault.ahead':
    '--ahead demande des lignes qui suivent le temps, et Lariat n’a pas trouvé un tel ordre. Nommez la date avec --order-by.',
}

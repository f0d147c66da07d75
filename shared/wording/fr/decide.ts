export const decide = {
  'decision.headline':
    'Agissez sur les {share} les plus probables pour toucher {reached} des lignes où {target} vaut {positive}',
  'decision.headline.gains': 'Les {share} les plus probables comptent {reached} des lignes où {target} vaut {positive}',
  'decision.headline.nobody':
    'Avec ce gain et ce coût, agir selon la probabilité que {target} vaille {positive} ne paie pas',
  'decision.headline.loses': 'À ce seuil, agir selon la probabilité que {target} vaille {positive} ne paie pas',
  'decision.headline.everybody': 'Avec ce gain et ce coût, agir sur tous paie : {target} vaut assez souvent {positive}',
  'decision.headline.noSignal': 'Aucun modèle ne dit mieux que le hasard où {target} vaut {positive}',
  'decision.rule':
    'Dès {threshold} de probabilité, cela fait {rows, number} des {all, number} lignes que le modèle n’avait pas vues ; {hits} étaient un oui, contre {usual} de l’ensemble.',
  'decision.rule.none':
    'Aucune des {all, number} lignes que le modèle n’avait pas vues n’atteint {threshold} de probabilité.',
  'decision.worth': 'Si toucher un oui rapporte {gain} et que chaque action coûte {cost}, le gain net est de {worth}.',
  'decision.loss': 'Si toucher un oui rapporte {gain} et que chaque action coûte {cost}, la perte est de {worth}.',
  'decision.capped':
    'Sur ces lignes, ce seuil fait mieux que le seuil conseillé, mais peut-être par chance : l’écart n’est pas compté.',
  'decision.all.brings': 'Agir sur tous rapporte {worth}.',
  'decision.all.loses': 'Agir sur tous fait perdre {worth}.',
  'decision.neverPays': 'Agir ne paie que si le gain dépasse le coût.',
  'decision.axis.share': 'Lignes visées',
  'decision.axis.reached': 'Oui touchés',
  'decision.axis.worth': 'Gain net',

  'cli.option.gain': 'pour une cible oui/non : ce que rapporte une action sur un vrai oui',
  'cli.option.cost': 'ce que coûte chaque action ; une ligne est un oui dès une probabilité de coût / gain',
  'cli.fault.amount': 'Donnez un nombre positif ou nul, comme 120 ou 4.5.',
  'cli.fault.stakes': 'Donnez à la fois --gain et --cost.',
  'cli.fault.stakes.target': '--gain et --cost demandent une cible oui/non, or {target} est une quantité.',
}

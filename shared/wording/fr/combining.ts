import type { combining as english } from '../en/combining'

export const combining: typeof english = {
  'step.join':
    'Joindre {file} par {keys}, pour {columns}{repeats, select, sum { (somme par clé)} mean { (moyenne par clé)} other {}}',
  'step.append':
    'Ajouter {rows, plural, one {# ligne} other {# lignes}} de {file}{skipped, plural, =0 {} one {, sans celle déjà présente} other {, sans les # déjà présentes}}',
  'fault.manyTables':
    'Un projet contient au plus {limit, number} tableaux joints ou ajoutés. Enregistrez-le, puis rouvrez-le.',
  'fault.combineProject': 'C’est un projet. Choisissez un fichier de données.',
  'step.fault.noTable': 'Le projet ne contient plus ce tableau. Retirez l’étape, puis ajoutez à nouveau le fichier.',

  'join.heading': 'Joindre un autre tableau',
  'join.hint':
    'Apportez des informations par une clé, comme la surface de chaque magasin, d’un autre fichier ou d’une autre feuille.',
  'join.choose': 'Choisir un tableau à joindre…',
  'join.title': 'Joindre {file}',
  'join.detail':
    'Chaque ligne reçoit les colonnes de la ligne qui a la même clé. Aucune ligne n’est ajoutée ni perdue.',
  'join.ofSheet': '{file} ({sheet})',
  'join.sheet': 'Feuille',
  'join.left': 'Clé dans ce tableau',
  'join.right': 'Clé dans l’autre',
  'join.addKey': 'Ajouter une clé',
  'join.removeKey': 'Retirer cette clé',
  'join.repeats': 'Quand une clé figure sur plusieurs lignes',
  'join.repeats.refuse': 'Choisir…',
  'join.repeats.sum': 'Prendre la somme de chaque nombre',
  'join.repeats.mean': 'Prendre la moyenne de chaque nombre',
  'join.repeats.count': 'Compter les lignes',
  'join.brings': 'Colonnes à apporter',
  'join.countName': 'Lignes dans {file}',
  'join.typed': '{column} (en {type, select, number {nombres} category {catégorie} date {dates} other {texte}})',
  'join.matched': 'Correspondance trouvée pour {matched, plural, one {# ligne} other {# lignes}} sur {rows, number}.',
  'join.fault.noKey': 'Aucune colonne de {file} ne semble correspondre à ce tableau. Indiquez leur clé commune.',
  'join.fault.unknownColumn': 'Le tableau joint n’a pas de colonne « {column} ». Ses colonnes sont {columns}.',
  'join.fault.repeated':
    '« {key} » figure sur plusieurs lignes de {file}, et une jointure ne multiplie jamais les lignes. Ajoutez une clé, ou prenez leur somme, leur moyenne ou leur nombre.',
  'join.fault.nothing': 'Aucune colonne de {file} n’est apportée.',
  'join.fault.large':
    'Une jointure prend au plus {limit, number} cellules, clés comprises. Apportez moins de colonnes ou de lignes de {file}.',
  'notice.unmatched':
    '{rows, plural, one {# ligne ne trouve} other {# lignes ne trouvent}} rien dans {file} par {columns}, et ses colonnes y restent vides : {quotes}.',
  'notice.guessed-key':
    'La clé a été trouvée par ses valeurs : {steps}. Si ce n’est pas la bonne, indiquez-la avec --on.',
  'column.joined': 'Colonne tirée de {file}. Changer son type relit ce fichier.',
  'whatIf.lookedUp': 'Tiré de {file}, sauf si vous saisissez une autre valeur',
  'export.needsLookup':
    'Tiré de {file}, par {keys} : {columns}. Ce fichier ne contient pas ce tableau : fournissez ces valeurs avec chaque ligne.',

  'append.button': 'Ajouter des lignes',
  'append.file': 'D’un fichier…',
  'append.clipboard': 'Du presse-papiers',
  'append.hint': 'Ajoute les lignes du mois suivant sous celles-ci. Les colonnes s’apparient par leur nom.',
  'append.question': 'Ajouter {file} ?',
  'append.edit': 'Lignes de {file}',
  'append.edit.detail':
    'Cette étape {rows, plural, =0 {n’ajoute aucune ligne} one {ajoute # ligne} other {ajoute # lignes}}.',
  'append.rows':
    '{rows, plural, =0 {Aucune ligne ne s’ajouterait} one {# ligne s’ajouterait} other {# lignes s’ajouteraient}} aux {before, number} du tableau.',
  'append.known':
    'Écarter {count, plural, one {la ligne déjà présente (ligne} other {les # lignes déjà présentes (lignes}} {ranges} de ses données)',
  'append.allNew': 'Aucune de ses lignes n’est déjà présente.',
  'append.steps': 'Vos étapes s’y appliquent aussi, et vous pouvez annuler.',
  'append.accept': 'Ajouter',
  'append.done': 'Les lignes ont été ajoutées.',
  'append.fault.noColumns': 'Aucune colonne de {file} ne porte le nom d’une colonne du tableau.',
  'append.fault.type':
    '{column} a changé de type depuis la lecture de {file}. Retirez l’étape, puis ajoutez à nouveau le fichier.',
  'append.fault.unit':
    '{column} est en {found, select, none {nombres simples} other {{found}}} dans {file}, mais en {own, select, none {nombres simples} other {{own}}} dans le tableau. Convertissez d’abord cette colonne.',
  'notice.appended.lacking': '{file} ne contient pas {columns} : ses lignes y restent vides.',
  'notice.appended.extra':
    'Le tableau ne contient pas {quotes} : {count, plural, one {cette colonne de {file} est écartée} other {ces colonnes de {file} sont écartées}}.',
  'notice.appended': 'Nouveau dans {columns} : {quotes}.',
  'notice.repeated-rows':
    '{rows, plural, one {# ligne de {file} figurait} other {# lignes de {file} figuraient}} déjà dans le tableau. Des lignes comptées deux fois flattent les scores : --new-only les écarte.',

  'notice.tested': '{run} tient toujours. {scores}',
  'notice.tested.unsure': '{run} fait moins bien, mais sur si peu de lignes ce peut être le hasard. {scores}',
  'notice.tested.few': 'Trop peu de nouvelles lignes ont une valeur de {target} pour tester {run} : {rows, number}.',
  'notice.tested.other': '{run} repose sur d’autres données ou étapes : pas de test sur les nouvelles lignes.',
  'notice.drifted': '{run} a dérivé. {where} {scores} Comparez à nouveau pour en tenir compte.',
  'drift.scores': 'Sur {rows, number} nouvelles lignes, son erreur typique est de {error}, contre {hoped} attendu.',
  'drift.scores.yesNo':
    'Sur {rows, number} nouvelles lignes, sa perte logarithmique est de {error}, contre {hoped} attendu.',
  'drift.where':
    'Là où {column} vaut {test, select, above {plus de } upTo {au plus } other {}}{value}, {target} se situe {by} {way, select, above {au-dessus} other {en dessous}} des prédictions.',
  'drift.everywhere':
    'Dans l’ensemble, {target} se situe {by} {way, select, above {au-dessus} other {en dessous}} des prédictions.',
  'drift.scattered': 'Ses erreurs ont grandi, sans qu’un groupe de lignes se détache.',
  'drift.share': 'la part de « {positive} »',
  'drift.points': '{points, number, ::@@} points de pourcentage',

  'cli.option.join': 'apporter les colonnes d’un tableau de correspondance',
  'cli.option.on': 'les clés de cette jointure, NOM ou GAUCHE=DROITE (par défaut : la plus probable)',
  'cli.option.joinSheet': 'la feuille de ce tableau',
  'cli.option.joinType': 'le type d’une de ses colonnes',
  'cli.option.repeats': 'que prendre quand une clé y figure sur plusieurs lignes',
  'cli.option.append': 'ajouter les lignes d’un fichier, en appariant les colonnes par leur nom',
  'cli.option.newOnly': 'écarter celles de ses lignes qui sont déjà présentes',
  'cli.fault.repeats': '--repeats prend sum, mean ou count.',
  'cli.fault.qualifier': '{option} doit venir après {owner}.',
}

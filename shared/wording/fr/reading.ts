import type { reading as english } from '../en/reading'

export const reading: typeof english = {
  'reading.option.separator': 'ce qui sépare les cellules : un caractère, tab ou space',
  'reading.option.encoding': 'l’encodage du texte, par exemple windows-1250',
  'reading.option.dateOrder': 'comment lire 03/04/2024',
  'reading.option.keepRow': 'une ligne de données qui ressemble à un total ou à une note ; répétable',
  'reading.option.skipHidden': 'écarter les lignes que masque le filtre d’une feuille',
  'reading.option.anyUnit':
    'prendre les chiffres tels quels, même si leur unité ou leur devise n’est pas celle du modèle',
  'reading.fault.separator': 'Indiquez un seul signe de ponctuation autre que le guillemet droit, ou tab, ou space.',

  'notice.rows-set-aside':
    '{rows, plural, one {# ligne de titre, d’unités, de total ou de note a été mise de côté : ligne} other {# lignes de titre, d’unités, de total ou de note ont été mises de côté : lignes}} {lines} du fichier.{empty, plural, =0 {} one { De même pour # ligne vide.} other { De même pour # lignes vides.}}',
  'notice.rows-set-aside.many':
    '{rows, number} lignes de titre, d’unités, de total ou de note ont été mises de côté, à commencer par la ligne {line}.{empty, plural, =0 {} one { De même pour # ligne vide.} other { De même pour # lignes vides.}}',
  'notice.rows-set-aside.empty':
    '{rows, plural, one {# ligne vide a été mise} other {# lignes vides ont été mises}} de côté.',
  'notice.empty-columns':
    '{count, plural, one {La colonne {columns}, vide, a été mise} other {Les colonnes {columns}, vides, ont été mises}} de côté.',
  'notice.sentinel':
    '{value, number, ::group-off} signifie-t-il « manquant » dans {columns} ? En attendant votre réponse, il compte comme un nombre.',
  'notice.ambiguous-number':
    'Les nombres tels que {example} dans {columns} sont ambigus et ont été lus comme {read, select, decimals {des décimaux} other {des milliers}}. Si c’est une erreur, changez le signe décimal.',
  'notice.ambiguous-date':
    'Les dates telles que {example} dans {columns} sont ambiguës et ont été lues avec le {first, select, day {jour} other {mois}} en premier. Si c’est une erreur, changez l’ordre des dates.',
  'notice.stray-words':
    '{cells, plural, one {# cellule de {columns} n’est pas du type de sa colonne et a été lue comme manquante} other {# cellules de {columns} ne sont pas du type de leur colonne et ont été lues comme manquantes}} : {quotes}.',
  'notice.mostly-numbers':
    '{columns} {count, plural, one {contient} other {contiennent}} surtout des nombres, mais trop de mots pour une lecture numérique. Choisissez le type Nombre : les mots deviendront des valeurs manquantes.',
  'notice.mixed-units':
    'Les cellules de {columns} ne portent pas toutes le même symbole ou la même devise, et rien n’a été converti. Vérifiez-les dans le fichier.',
  'notice.mixed-units.foreign':
    'Certaines cellules de {columns} sont dans une autre devise que les autres. Faute de taux de change, elles comptent comme vides. Convertissez-les dans le fichier pour les utiliser.',
  'notice.mixed-units.percent':
    'Certaines cellules de {columns} n’ont pas le signe % que portent les autres, et ont aussi été lues comme des pourcentages : 15 vaut 15 %.',
  'notice.other-table':
    'Un autre tableau semble commencer à la ligne {line} et a été mis de côté. Pour le lire, faites-en la ligne d’en-tête ; si c’est le même tableau, gardez cette ligne.',
  'notice.other-table.beside':
    '{count, plural, one {# colonne située hors du tableau a été mise} other {# colonnes situées hors du tableau ont été mises}} de côté. Pour garder une colonne, nommez-la dans la ligne d’en-tête du fichier.',
  'notice.total-kept':
    'La ligne {line} s’intitule « {label} », mais ses chiffres ne sont ni la somme ni la moyenne des autres : elle a été gardée. Si c’est un total, écartez-la.',
  'notice.no-header':
    'La première ligne ressemble à des données : les colonnes sont donc numérotées. Si elle contient leurs noms, indiquez la ligne d’en-tête.',
  'notice.short-rows':
    '{rows, plural, one {La ligne {line} a moins de cellules que l’en-tête. Ses} other {# lignes, à commencer par la ligne {line}, ont moins de cellules que l’en-tête. Leurs}} dernières colonnes sont restées vides : vérifiez qu’aucune cellule n’est décalée.',
  'notice.read-as-missing':
    'Lu comme manquant dans {count, plural, =1 {{columns}} =2 {{columns}} =3 {{columns}} other {# colonnes}} : {quotes}.',
  'notice.other-sheets': 'La feuille {sheet} a été lue. Vous pouvez aussi choisir parmi {others}.',
  'notice.other-sheets.archive': 'Le fichier {sheet} de l’archive a été lu. Vous pouvez aussi choisir parmi {others}.',
  'notice.hidden-rows':
    '{rows, plural, one {# ligne est masquée dans la feuille, par un filtre ou à la main. Elle a été lue} other {# lignes sont masquées dans la feuille, par un filtre ou à la main. Elles ont été lues}} comme les autres.',
  'notice.hidden-rows.skipped':
    '{rows, plural, one {# ligne masquée dans la feuille a été écartée} other {# lignes masquées dans la feuille ont été écartées}}.',
  'notice.joined-header': 'Les colonnes tirent leur nom des lignes {lines} réunies.',
  'notice.remarks':
    '{rows, plural, one {La ligne {line} porte une remarque après sa dernière colonne, qui n’a pas été lue} other {# lignes, à commencer par la ligne {line}, portent une remarque après leur dernière colonne. Ces remarques n’ont pas été lues}}.',
  'notice.day-counts':
    '{columns} {count, plural, one {contient-elle} other {contiennent-elles}} des dates ? Ces nombres ressemblent aux numéros de jour qu’enregistre un tableur. En attendant votre réponse, ils comptent comme des nombres.',
  'notice.durations':
    'Les durées de {columns} sont comptées en secondes{read, select, hours {, 8:30 valant des heures et des minutes} minutes {, 8:30 valant des minutes et des secondes} other {}}.',
  'notice.durations.guessed':
    'Les durées comme 8:30 dans {columns} peuvent se lire de deux façons, et ont été lues en {read, select, hours {heures et minutes. S’il s’agit de minutes et de secondes, mettez « mm:ss »} other {minutes et secondes. S’il s’agit d’heures et de minutes, mettez « h:mm »}} dans l’en-tête. Elles sont comptées en secondes.',
  'notice.left-as-text':
    '{columns} {count, plural, one {contient} other {contiennent}} du texte aux valeurs trop variées pour une catégorie : aucun modèle ne {count, plural, one {l’utilise} other {les utilise}}.',
  'notice.mixed-units.other':
    '{column} est ici en {found, select, none {nombres sans unité} other {{found}}}, mais le modèle l’a apprise en {learned, select, none {nombres sans unité} other {{learned}}}. Rien n’a été converti : les prédictions peuvent être très fausses.',
  'flag.hidden': 'Sans prédiction : masquée dans la feuille',
  'read.skipHidden': 'Les écarter',
  'read.takeHidden': 'Les lire aussi',
  'read.areDates': 'Oui, des dates',
  'read.areNumbers': 'Non, des nombres',
  'read.showColumn': 'Voir la colonne',
  'read.asCategories': 'Lire comme des catégories',
  'read.sameTable': 'C’est le même tableau',
  'read.otherTable': 'Lire plutôt celui-là',
  'read.chooseFile': 'Choisir un fichier',
  'read.anyUnit': 'Prédire avec les chiffres tels quels',

  'fault.otherUnit':
    '{column} est en {found, select, none {nombres sans unité} other {{found}}} dans {file}, mais le modèle l’a apprise en {learned, select, none {nombres sans unité} other {{learned}}}. Convertissez la colonne, ou choisissez de prendre toute unité telle quelle.',
  'fault.otherFormat':
    '{file} est {format, select, page {une page web sans tableau. Ouvrez-la dans son logiciel} other {au format {format}, que Lariat ne lit pas. Ouvrez-le dans son logiciel}}, et enregistrez le tableau en CSV ou en classeur Excel.',
  'fault.otherArchive':
    '{file} est compressé en {format}, que Lariat ne décompresse pas. Décompressez-le, puis ouvrez le tableau qu’il contient.',
  'fault.sourceChanged':
    '{file} a changé pendant sa lecture : rien n’en a été gardé. Attendez la fin de son écriture, puis réessayez.',
  'fault.badJson':
    '{line, plural, =0 {{file}} other {La ligne # de {file}}} n’est pas du JSON valide, ou s’arrête trop tôt. Exportez le fichier à nouveau.',
  'fault.noRecords':
    '{file} est du JSON, mais pas un tableau : il ne contient aucune liste d’enregistrements. Exportez-le en enregistrements, ou en CSV.',
  'fault.largeArchive':
    '{file} dépasse {limit, number} Mo une fois décompressé. Décompressez-le d’abord : un fichier texte peut être bien plus gros.',
  'fault.largeDocument':
    '{file} dépasse {limit, number} Mo, le maximum pour son format. Exportez-le en CSV, qui peut être bien plus gros.',
  'fault.cannotOpen':
    'Impossible d’ouvrir {file} : {cause, select, ENOENT {ce fichier n’existe pas. Vérifiez son nom et son dossier} EISDIR {ce n’est pas un fichier ordinaire. Choisissez un fichier de données} EBUSY {un autre programme l’utilise. Fermez-le, puis réessayez} ENOSPC {le disque est plein. Libérez de la place, puis réessayez} other {il est inaccessible, ou vous n’avez pas le droit de le lire. Copiez-le dans un de vos dossiers}}.',
  'fault.emptyFile': '{file} est vide. Choisissez un fichier avec des noms de colonnes, suivis de lignes.',
  'fault.noRows':
    '{file} ne contient aucune ligne de données. Choisissez un fichier avec des noms de colonnes, suivis de lignes.',
  'fault.notTable':
    '{file} n’est pas un tableau que Lariat sait lire. Choisissez un CSV ou un autre texte délimité, un classeur Excel ou OpenDocument, ou un fichier Parquet, JSON ou SPSS.',
  'fault.damagedFile': '{file} est tronqué ou endommagé. Exportez-le ou téléchargez-le à nouveau.',
  'fault.damagedWorkbook':
    '{file} est tronqué, endommagé, ou n’est pas un classeur. Enregistrez-le ou téléchargez-le à nouveau.',
  'fault.password':
    '{file} est protégé par un mot de passe. Enregistrez-en une copie non protégée, et ouvrez celle-ci.',
  'fault.openQuote':
    'Un guillemet (") ouvert à la ligne {line} de {file} n’est jamais refermé. Fermez-le ou supprimez-le ; si c’est la dernière ligne, le fichier est peut-être tronqué.',
  'fault.manyCellsInRow':
    'La ligne {line} de {file} a {cells, number} cellules, alors que le tableau a {width, plural, one {# colonne} other {# colonnes}}. Mettez entre guillemets toute cellule qui contient le séparateur, ou nommez chaque colonne dans l’en-tête.',
  'fault.cutOff':
    '{file} semble tronqué : sa dernière ligne, la ligne {line}, s’arrête à la cellule {cells, number} sur {width, number}. Exportez-le à nouveau, ou supprimez cette ligne.',
  'fault.emptyHeaderRow':
    'La ligne {headerRow} de {file} est vide et ne peut pas servir d’en-tête. Choisissez celle qui contient les noms des colonnes.',
  'fault.unknownSheet': '{file} n’a pas de feuille {sheet}. Ses feuilles sont {sheets}.',
  'fault.noSheets': '{file} n’est pas un classeur : il n’y a pas de feuille à choisir.',
  'fault.unknownEncoding': 'Lariat ne connaît pas l’encodage {encoding}. Essayez UTF-8, UTF-16 ou windows-1252.',
  'fault.typeOfUnknown': '{file} n’a pas de colonne {column} dont fixer le type. Ses colonnes sont {columns}.',

  'fault.manyRows': '{file} dépasse la limite de {limit, number} lignes. Ouvrez-en un échantillon.',
  'fault.manyColumns': '{file} dépasse la limite de {limit, number} colonnes. Retirez-en.',
  'fault.longCell':
    'Une cellule de la ligne {line} de {file} dépasse {limit, number} caractères. Raccourcissez-la ou supprimez-la.',
  'fault.longRow':
    'La ligne {line} de {file} dépasse {limit, number} Mo. Vérifiez que ce fichier est un tableau, avec un enregistrement par ligne.',
  'fault.largeWorkbook':
    'Décompressé, {file} dépasse {limit, number} Mo. Enregistrez la feuille en CSV, qui peut être bien plus gros.',
  'fault.manyCells':
    'Une feuille de {file} couvre plus de {limit, number} cellules. Enregistrez-la en CSV, qui peut être bien plus gros.',
  'fault.largeGroup':
    '{file} a un groupe de lignes de plus de {limit, number} cellules. Réécrivez-le avec des groupes plus petits, ou en CSV.',
  'fault.importMemory': 'Ce fichier ne tient pas en mémoire. Enregistrez-le en CSV, qui est lu par morceaux.',
}

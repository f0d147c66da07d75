import type { shell as english } from '../en/shell'

export const shell: typeof english = {
  'app.name': 'Lariat',
  'app.title': '{project} – Lariat',
  'app.drop': 'Déposez le fichier pour l’ouvrir',

  'menu.file': 'Fichier',
  'menu.edit': 'Édition',
  'menu.steps': 'Étapes',
  'menu.view': 'Affichage',
  'menu.open': 'Ouvrir…',
  'menu.save': 'Enregistrer',
  'menu.saveAs': 'Enregistrer sous…',
  'menu.close': 'Fermer le projet',
  'menu.undo': 'Annuler',
  'menu.redo': 'Rétablir',
  'menu.run': 'Lancer la comparaison',
  'menu.step.data': 'Données',
  'menu.step.explore': 'Explorer',
  'menu.step.select': 'Sélectionner',
  'menu.step.compare': 'Comparer',
  'menu.step.predict': 'Prédire',

  'dialog.files.data': 'Fichiers de données',
  'dialog.files.data-or-project': 'Fichiers de données et projets',
  'dialog.files.all': 'Tous les fichiers',
  'dialog.files.lariat': 'Projet Lariat',
  'dialog.files.png': 'Image PNG',
  'dialog.files.svg': 'Dessin SVG',
  'dialog.unsaved.question': 'Enregistrer les modifications de {project} ?',
  'dialog.unsaved.detail': 'Sinon, elles seront perdues.',
  'dialog.save': 'Enregistrer',
  'dialog.discard': 'Ne pas enregistrer',
  'dialog.cancel': 'Annuler',
  'dialog.replace.question': '{path} existe déjà. Le remplacer ?',
  'dialog.replace': 'Remplacer',

  'project.new': 'Pas encore enregistré',
  'project.changed': 'Modifié, non enregistré',
  'project.saved': 'Enregistré',

  'summary.data':
    '{rows, plural, one {# ligne} other {# lignes}}, {columns, plural, one {#\u00a0colonne} other {#\u00a0colonnes}}',

  'start.headline': 'Quelles colonnes prédisent votre chiffre ?',
  'start.detail':
    'Ouvrez un tableau. Lariat trouve les colonnes qui comptent, le modèle qui leur convient, et jusqu’où s’y fier.',
  'start.drop': 'Déposez un fichier ici',
  'start.formats': 'CSV, Excel, OpenDocument, Parquet, JSON, SPSS, zip ou projet Lariat',
  'start.open': 'Ouvrir un fichier…',
  'start.recent': 'Projets récents',
  'start.examples': 'Essayer un exemple, sur des données simulées',
  'start.offline': 'Lariat fonctionne hors ligne. Vos données ne quittent jamais cet ordinateur.',
  'start.recoverable': 'Lariat s’est arrêté avant l’enregistrement de vos modifications de {project}.',
  'start.discard': 'Les abandonner…',
  'start.recover': 'Les récupérer',

  'example.project': '{example} (simulé)',
  'example.new-sites': 'Nouveaux magasins',
  'example.new-sites.detail':
    '500 magasins fictifs, décrits par 50 variables. Lesquelles annoncent les ventes d’un nouveau magasin ?',
  'example.new-sites.columns': `Chiffre d’affaires | Région | Format | Population à 5 km | Ménages à 5 km |
    Passants par jour | Surface totale | Surface de vente | Distance au concurrent | Loyer au m² |
    Places de parking | Distance à la gare | Âge médian | Revenu médian`,
  'example.new-sites.bystanders': `Heures d’ouverture | Largeur de façade | Lignes de bus | Pluviométrie |
    Âge du bâtiment | Hauteur sous plafond | Cafés proches | Écoles proches | Banques proches | Hôtels proches |
    Pharmacies proches | Salles de sport proches | Bureaux proches | Taux de chômage | Part de diplômés |
    Part de propriétaires | Taille des ménages | Voitures par ménage | Part d’étudiants | Ensoleillement |
    Température moyenne | Altitude | Qualité de l’air | Bruit de la rue | Indice de délinquance | Durée du bail |
    Ancienneté du gérant | Caisses | Surface de réserve | Surface de vitrine | Distance à l’entrepôt |
    Distance à l’autoroute | Accès piéton | Panneaux publicitaires | Arceaux à vélo | Entrées | Débit internet`,
  'example.new-sites.regions': 'Nord | Sud | Est | Capitale | Ouest',
  'example.new-sites.formats': 'Centre-ville | Centre commercial | Zone commerciale',

  'work.reading': 'Lecture du fichier…',
  'work.checking': 'Vérification du projet…',
  'work.ranking': 'Classement des colonnes…',
  'work.summing': 'Parcours des lignes…',
  'work.tuning': 'Réglage des modèles…',
  'work.fitting': 'Ajustement des modèles…',
  'work.scoring': 'Évaluation des modèles…',
  'work.saving': 'Enregistrement…',
  'work.pending': 'Calcul en cours…',
  'work.stopped': 'Ce calcul a été interrompu.',
  'work.retry': 'Réessayer',
  'work.dismiss': 'Fermer',

  'notices.count': '{count, plural, one {# remarque} other {# remarques}}',
  'notices.more': '{count, plural, one {# autre remarque} other {# autres remarques}}',
  'search.columns': 'Chercher',
  'search.nothing': 'Aucune colonne ne correspond.',
  'picker.none': 'Choisir une colonne',
  'picker.label': '{label} : {column}',
  'table.none': '–',
  'table.copy': 'Copier pour un tableur',
  'table.copied': 'Copié',
  'table.moreRows': 'Afficher la suite (encore {count, plural, one {# ligne} other {# lignes}})',
  'table.someColumns': 'Voici les {count, number} premières colonnes. Copiez le tableau pour les avoir toutes.',
  'chart.asTable': 'Afficher en tableau',
  'chart.save': 'Enregistrer ce graphique',
  'chart.save.png': 'Enregistrer en PNG…',
  'chart.save.svg': 'Enregistrer en SVG…',

  'start.discard.question':
    'Abandonner vos modifications non enregistrées de {project} ? Elles seront définitivement perdues.',
  'start.discard.keep': 'Les garder',
  'start.discard.confirm': 'Abandonner',
  'number.which': 'Voulez-vous dire',
  'number.any': 'Saisissez un nombre.',
  'number.whole': 'Saisissez un entier.',
  'number.atLeast': 'Saisissez un entier d’au moins {min}.',
  'number.typeEither': 'Voulez-vous dire {smaller} ou {larger} ? Écrivez-le ainsi, avec des espaces entre les valeurs.',
}

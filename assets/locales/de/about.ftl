licences = Lizenzen
licences-search = Schrift oder Bibliothek suchen
licences-page = { $page } von { $count }
licences-none = Das kommt in keiner Lizenz vor.

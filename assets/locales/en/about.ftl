licences = Licences
licences-search = Find a font or library
licences-page = { $page } of { $count }
licences-none = No licence mentions that.

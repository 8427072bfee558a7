licences = Lisenser
licences-search = Finn skrift eller bibliotek
licences-page = { $page } av { $count }
licences-none = Ingen lisens nevner det.

package lang

import "bergerie/board"

// frenchKit is for students' submissions: how they are collected and built.
var frenchKit = map[board.Message]string{
	"%v; the move would be legal if x and y were counted from 0, not from 1":              "%v ; le coup serait permis si x et y étaient comptés à partir de 0, et non de 1",
	"%v; the move would be legal if x and y were swapped":                                 "%v ; le coup serait permis si x et y étaient échangés",
	"%v; the move would be legal if x and y were swapped, and counted from 0, not from 1": "%v ; le coup serait permis si x et y étaient échangés, et comptés à partir de 0, et non de 1",

	"%s is not an entrant: it is neither a folder, a C++ source file nor an archive":   "%s n'est pas un concurrent : ce n'est ni un dossier, ni un fichier source C++, ni une archive",
	"%s is not an entrant: it holds a tournament's records or feedback":                "%s n'est pas un concurrent : il contient les parties ou les retours d'un tournoi",
	"%s is not an entrant: Moodle has no file of theirs, only online text or comments": "%s n'est pas un concurrent : Moodle n'a aucun fichier à ce nom, seulement du texte en ligne ou des commentaires",
	"%s: the online text or comments are left out, and the files are used":             "%s : le texte en ligne ou les commentaires sont écartés, et les fichiers sont utilisés",
	"several students have the name %q, so one plays as %q":                            "plusieurs étudiants portent le nom %q : l'un joue donc sous le nom %q",
	"%s enters once, for its members who have the same files: %s":                      "%s est inscrit une seule fois, pour ses membres qui ont les mêmes fichiers : %s",
	"these have the same sources, and each enters: %s":                                 "ces rendus ont les mêmes sources, et chacun est inscrit : %s",
	"it is neither a folder nor an archive":                                            "ce n'est ni un dossier ni une archive",
	"it holds more than %d submissions":                                                "il contient plus de %d rendus",
	"%q is left out: its name leads out of the archive":                                "%q est écarté : son nom mène hors de l'archive",
	"%s is a link, and is read from %s":                                                "%s est un lien, et il est lu dans %s",

	"it is too large":                         "il est trop gros",
	"it was replaced while it was being read": "il a été remplacé pendant sa lecture",
	"it holds more than %d MiB once unpacked": "il contient plus de %d Mio une fois décompressé",
	"the archive is damaged, or compressed in an unusual way: hand in a new .zip or .tar.gz":      "l'archive est abîmée, ou compressée d'une façon inhabituelle : rendez un nouveau .zip ou .tar.gz",
	"the archive has a password: hand in a .zip or .tar.gz without one":                           "l'archive a un mot de passe : rendez un .zip ou un .tar.gz sans mot de passe",
	"this kind of archive is not read: hand in a .zip or .tar.gz":                                 "ce type d'archive n'est pas lu : rendez un .zip ou un .tar.gz",
	"the archive has two different entries of this name: hand in a new .zip or .tar.gz":           "l'archive a deux entrées différentes de ce nom : rendez un nouveau .zip ou .tar.gz",
	"%s is larger than %d MiB: hand in the sources alone":                                         "%s dépasse %d Mio : ne rendez que les sources",
	"it holds archives within archives, more than %d deep":                                        "il contient des archives imbriquées sur plus de %d niveaux",
	"it holds folders within folders, more than %d deep":                                          "il contient des dossiers imbriqués sur plus de %d niveaux",
	"%s holds %q, which leads out of it: make the archive again from inside the project's folder": "%s contient %q, qui mène en dehors : refaites l'archive depuis le dossier du projet",
	"%q cannot be the name of a file here: rename it":                                             "%q ne peut pas être le nom d'un fichier ici : renommez-le",
	"it holds the submissions of several students: give it to --class":                            "il contient les rendus de plusieurs étudiants : donnez-le à --class",

	"%s is left out: it is a link, or not a plain file":                                                "%s est écarté : c'est un lien, ou ce n'est pas un fichier ordinaire",
	"%s is left out: it holds a tournament's records or feedback":                                      "%s est écarté : il contient les parties ou les retours d'un tournoi",
	"%s is left out: it is the same as %s":                                                             "%s est écarté : il est identique à %s",
	"%s, line %d: this function may end without a return, so it is not optimised":                      "%s, ligne %d : cette fonction peut finir sans return, elle n'est donc pas optimisée",
	"%s, line %d: this may reach outside an array, so its function is not optimised":                   "%s, ligne %d : cet accès peut sortir d'un tableau, sa fonction n'est donc pas optimisée",
	"%s, line %d: a variable may be read before it has a value":                                        "%s, ligne %d : une variable peut être lue avant d'avoir une valeur",
	"its compilation was stopped: %v":                                                                  "sa compilation a été arrêtée : %v",
	"the compiler refuses it":                                                                          "le compilateur le refuse",
	"the ia of %s has other parameters: write void ia(int, type_jeu&, type_deplacement&), with both &": "la fonction ia de %s a d'autres paramètres : écrivez void ia(int, type_jeu&, type_deplacement&), avec les deux &",
}

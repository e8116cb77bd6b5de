package lang

import "bergerie/board"

// frenchFiles is for records, scenarios and the store.
var frenchFiles = map[board.Message]string{
	"there is already a file named %s": "un fichier nommé %s existe déjà",
	"warning: %s: %v":                  "avertissement : %s : %v",
	"there is no unfinished game":      "il n'y a pas de partie inachevée",
	"cannot write in %s: %v":           "impossible d'écrire dans %s : %v",
	`a name has 1 to %d characters, does not start with a dot, and holds none of / \ : * ? " < > |`: `un nom compte de 1 à %d caractères, ne commence pas par un point et ne contient aucun de / \ : * ? " < > |`,
	"no such file":                           "fichier introuvable",
	"permission denied":                      "permission refusée",
	"the disk is full":                       "le disque est plein",
	"the disk is read-only":                  "le disque est en lecture seule",
	"this is a folder, not a file":           "c'est un dossier, pas un fichier",
	"a file stands where a folder should be": "un fichier occupe la place d'un dossier",

	"this is not a text file":                                                            "ce n'est pas un fichier texte",
	"a byte is not UTF-8: save the file as UTF-8":                                        "un octet n'est pas de l'UTF-8 : enregistrez le fichier en UTF-8",
	"the file is larger than the limit of %d MiB":                                        "le fichier dépasse la limite de %d Mio",
	"this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8": "ce n'est pas un fichier texte, ou c'est de l'UTF-16 sans marque d'ordre des octets : enregistrez-le en UTF-8",
	"%v; see also %v":                "%v ; voir aussi %v",
	"more warnings from here on: %d": "autres avertissements à partir d'ici : %d",

	"the file is cut short, as after a power cut: the game goes on from its last whole move": "le fichier est tronqué, comme après une coupure de courant : la partie reprend à son dernier coup entier",

	"the line is longer than the limit of %d MiB": "la ligne dépasse la limite de %d Mio",

	"a renaming needs the tags From, To, Date and Progress": "un changement de nom demande les balises From, To, Date et Progress",

	"%q is not a date: write it like 2026-12-25":          "%q n'est pas une date : écrivez par exemple 2026-12-25",
	"the date %q can be read in two ways: write %s or %s": "la date %q se lit de deux façons : écrivez %s ou %s",

	"there are more than %d moves and comments":                            "il y a plus de %d coups et commentaires",
	"there are more than %d tags":                                          "il y a plus de %d balises",
	"the tag %s is given twice; a file holds one game":                     "la balise %s figure deux fois ; un fichier contient une seule partie",
	"the tag %s has no value":                                              "la balise %s n'a pas de valeur",
	"the number %s stands at move %d: is a move missing, or one too many?": "le numéro %s figure au coup %d : y a-t-il un coup en moins, ou en trop ?",
	"%q is neither a tag nor a move, and is kept as a comment":             "%q n'est ni une balise ni un coup, et reste un commentaire",
	"%q is kept as a comment: %v":                                          "%q reste un commentaire : %v",

	"this record is of another game: it never comes to the position in hand under the same rules": "c'est une autre partie : elle ne passe pas par la position en cours avec les mêmes règles",
	"this record has no move after the position in hand":                                          "cette partie n'a aucun coup après la position en cours",
	"no move is played: %v": "aucun coup n'est joué : %v",

	"the file holds no game":    "le fichier ne contient aucune partie",
	"line %d, move %d (%s): %v": "ligne %d, coup %d (%s) : %v",
	"the file is cut short: its tag Plies says %d moves, and it holds %d":                       "le fichier est tronqué : sa balise Plies annonce %d coups, et il en contient %d",
	"this file is in format %s, from a later version of Bergerie; this version reads format %d": "ce fichier est au format %s, d'une version plus récente de Bergerie ; celle-ci lit le format %d",
	"%q is not a value for the tag %s":                                                          "%q n'est pas une valeur pour la balise %s",
	"%q is not a value for the tag %s: choose one of %s":                                        "%q n'est pas une valeur pour la balise %s : choisissez parmi %s",
	"the value of the tag %s takes in %s: give each tag its own brackets or line":               "la valeur de la balise %s englobe %s : donnez à chaque balise ses crochets ou sa ligne",
	"the tag %s is unknown, and has no effect: did you mean %s?":                                "la balise %s est inconnue et sans effet : vouliez-vous dire %s ?",
	"the tag %s has no effect in the game %s":                                                   "la balise %s est sans effet dans le jeu %s",
	"the tag %s says %q, which the position contradicts; the position decides":                  "la balise %s indique %q, ce que la position contredit ; la position fait foi",
	"the result is given as %q, but the moves give %s; the moves decide":                        "le résultat indiqué est %q, mais les coups donnent %s ; les coups font foi",
	"the result is given as %q, but the moves leave the game unfinished":                        "le résultat indiqué est %q, mais les coups laissent la partie inachevée",
	"the tag %s has no effect, since the moves end the game":                                    "la balise %s est sans effet, car les coups terminent la partie",
	"the tag %s has no effect, since the tag Forfeit ends the game":                             "la balise %s est sans effet, car la balise Forfeit termine la partie",
	"the title says %s, but the board is %s: only a tag sets the size":                          "le titre indique %s, mais le damier fait %s : seule une balise fixe la taille",

	"line %d, column %d: %v":                      "ligne %d, colonne %d : %v",
	`%q is not a tag: write it like [Size "8x8"]`: `%q n'est pas une balise : écrivez par exemple [Size "8x8"]`,
	"a comment opens with { and never closes":     "un commentaire ouvert par { n'est jamais fermé",
	"a variation opens with ( and never closes":   "une variante ouverte par ( n'est jamais fermée",

	"%q looks like a move, but it is in a title or a remark, and is not played":                   "%q ressemble à un coup, mais figure dans un titre ou une remarque, et n'est pas joué",
	`%q looks like a setting, but is kept as a comment: write a tag like [Size "8x8"]`:            `%q ressemble à un réglage, mais reste un commentaire : écrivez une balise comme [Size "8x8"]`,
	"the comment that opens here takes in %q and another {: is its } missing?":                    "le commentaire ouvert ici englobe %q et une autre { : manque-t-il son } ?",
	"the variation that opens here takes in %q, and ends by chance: is its ) missing?":            "la variante qui s'ouvre ici englobe %q, et finit par hasard : manque-t-il sa ) ?",
	"%q stands where a move should, and is kept as a comment: write the move with no parentheses": "%q tient la place d'un coup, et reste en commentaire : écrivez le coup sans parenthèses",

	"the tag %s is missing":                      "il manque la balise %s",
	"the tag %s is given twice, with two values": "la balise %s figure deux fois, avec deux valeurs",

	"the scenario has no size: add a line like size 20x10": "le scénario n'a pas de taille : ajoutez une ligne comme taille 20x10",
	"%s is given twice":                           "%s figure deux fois",
	"%q is not a world: write %v or %v":           "%q n'est pas un monde : écrivez %v ou %v",
	"%q is not a kind of robot: choose one of %v": "%q n'est pas une sorte de robot : choisissez parmi %v",
	"write a robot as its kind, x and y, then perhaps a heading and a speed, like polite 3 4 east 1": "un robot s'écrit avec sa sorte, x et y, puis au besoin un cap et une vitesse, comme poli 3 4 est 1",
	"%q is not a heading: write north, east, south or west":                                          "%q n'est pas un cap : écrivez nord, est, sud ou ouest",
	"%q is not a speed: it goes from 0 to %d":                                                        "%q n'est pas une vitesse : elle va de 0 à %d",

	"wins":   "victoires",
	"losses": "défaites",
	"level":  "niveau",
	"name":   "nom",

	"Windows keeps the name %s for a device: choose another": "Windows réserve le nom %s à un périphérique : choisissez-en un autre",

	"it has too many edits: save it with s, and load it again": "il a trop de modifications : enregistrez-le avec s, puis rechargez-le",
}

package lang

import "bergerie/board"

// frenchRecords is for the reading of records, and of what is typed in flags.
var frenchRecords = map[board.Message]string{
	"warning: %s: %v":                "avertissement : %s : %v",
	"%v; see also %v":                "%v ; voir aussi %v",
	"more warnings from here on: %d": "autres avertissements à partir d'ici : %d",

	"this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8": "ce n'est pas un fichier texte, ou c'est de l'UTF-16 sans marque d'ordre des octets : enregistrez-le en UTF-8",
	"the line is longer than the limit of %d MiB":                                        "la ligne dépasse la limite de %d Mio",
	"there are more than %d moves and comments":                                          "il y a plus de %d coups et commentaires",
	"a variation opens with ( and never closes":                                          "une variante ouverte par ( n'est jamais fermée",

	"%q looks like a move, but it is in a title or a remark, and is not played":          "%q ressemble à un coup, mais figure dans un titre ou une remarque, et n'est pas joué",
	"%q looks like a setting, but is kept as a comment: write a tag like [Size \"8x8\"]": "%q ressemble à un réglage, mais reste un commentaire : écrivez une balise comme [Size \"8x8\"]",
	"%q is kept as a comment: %v":                                              "%q reste un commentaire : %v",
	"%q is neither a tag nor a move, and is kept as a comment":                 "%q n'est ni une balise ni un coup, et reste un commentaire",
	"the comment that opens here takes in %q and another {: is its } missing?": "le commentaire ouvert ici englobe %q et une autre { : manque-t-il son } ?",
	"the number %s stands at move %d: is a move missing, or one too many?":     "le numéro %s figure au coup %d : y a-t-il un coup en moins, ou en trop ?",
	"the title says %s, but the board is %s: only a tag sets the size":         "le titre indique %s, mais le damier fait %s : seule une balise fixe la taille",

	"the tag %s is unknown, and has no effect: did you mean %s?":               "la balise %s est inconnue et sans effet : vouliez-vous dire %s ?",
	"the tag %s has no effect in the game %s":                                  "la balise %s est sans effet dans le jeu %s",
	"the tag %s has no value":                                                  "la balise %s n'a pas de valeur",
	"%q is not a value for the tag %s: choose one of %s":                       "%q n'est pas une valeur pour la balise %s : choisissez parmi %s",
	"the tag %s says %q, which the position contradicts; the position decides": "la balise %s indique %q, ce que la position contredit ; la position fait foi",
	"the result is given as %q, but the moves give %s; the moves decide":       "le résultat indiqué est %q, mais les coups donnent %s ; les coups font foi",
	"the result is given as %q, but the moves leave the game unfinished":       "le résultat indiqué est %q, mais les coups laissent la partie inachevée",
	"the tag %s has no effect, since the tag Forfeit ends the game":            "la balise %s est sans effet, car la balise Forfeit termine la partie",
	"the tag %s has no effect, since the moves end the game":                   "la balise %s est sans effet, car les coups terminent la partie",
	"%q is not a date: write it like 2026-12-25":                               "%q n'est pas une date : écrivez par exemple 2026-12-25",
	"the date %q can be read in two ways: write %s or %s":                      "la date %q se lit de deux façons : écrivez %s ou %s",

	"--%s takes a whole number in decimal digits, such as 10, not %q":                             "--%s attend un nombre entier en chiffres décimaux, comme 10, et non %q",
	"--%s takes a number in decimal digits, such as 0.5, not %q":                                  "--%s attend un nombre en chiffres décimaux, comme 0.5, et non %q",
	"--%s %s has no unit: write %ss for seconds, %sms for milliseconds or %sm for minutes":        "--%s %s n'a pas d'unité : écrivez %ss pour des secondes, %sms pour des millisecondes ou %sm pour des minutes",
	"--%s takes a time with its unit, such as 500ms, 5s or 2m, not %q":                            "--%s attend une durée avec son unité, comme 500ms, 5s ou 2m, et non %q",
	"%s is out of range for --%s":                                                                 "%s est hors limites pour --%s",
	"the variation that opens here takes in %q, and ends by chance: is its ) missing?":            "la variante qui s'ouvre ici englobe %q, et finit par hasard : manque-t-il sa ) ?",
	"%q stands where a move should, and is kept as a comment: write the move with no parentheses": "%q tient la place d'un coup, et reste en commentaire : écrivez le coup sans parenthèses",
	"the value of the tag %s takes in %s: give each tag its own brackets or line":                 "la valeur de la balise %s englobe %s : donnez à chaque balise ses crochets ou sa ligne",

	"a byte is not UTF-8: save the file as UTF-8":                                            "un octet n'est pas de l'UTF-8 : enregistrez le fichier en UTF-8",
	"the file is cut short, as after a power cut: the game goes on from its last whole move": "le fichier est tronqué, comme après une coupure de courant : la partie reprend à son dernier coup entier",
}

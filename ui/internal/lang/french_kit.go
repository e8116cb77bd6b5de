package lang

import "bergerie/board"

// frenchKit is for the C++ kit, and for compiling students' submissions.
var frenchKit = map[board.Message]string{
	"the kit cannot be written in %s: %v":           "impossible d'écrire le kit dans %s : %v",
	"%s already exists, and nothing is overwritten": "%s existe déjà, et rien n'est écrasé",

	"The kit is in %s. Write your ia in ia0.cpp; README.md says more.\n\nTo play against it:\n  cd %s\n  g++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp\n  ./appli\n\nTo enter it in a tournament:\n  g++ -O2 -o bot main.cpp jeu.cpp ia0.cpp\n  bergerie tournament war ia1 mine=./bot": "Le kit est dans %s. Écrivez votre ia dans ia0.cpp ; README.md en dit plus.\n\nPour jouer contre elle :\n  cd %s\n  g++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp\n  ./appli\n\nPour l'inscrire à un tournoi :\n  g++ -O2 -o bot main.cpp jeu.cpp ia0.cpp\n  bergerie tournament war ia1 moi=./bot",

	"the C++ compiler %q is not found: install g++, or name another in CXX": "le compilateur C++ %q est introuvable : installez g++, ou nommez-en un autre dans CXX",
	"the C++ compiler %q does not work: %v":                                 "le compilateur C++ %q ne fonctionne pas : %v",

	"%s is not an entrant: it is neither a folder nor a C++ source file": "%s n'est pas un concurrent : ce n'est ni un dossier ni un fichier source C++",
	"%s is not an entrant: it is hidden, or left by an archiver":         "%s n'est pas un concurrent : il est caché, ou laissé par un outil d'archivage",
	"%s cannot be read: %v": "impossible de lire %s : %v",

	"its sources are larger than %d MiB":                         "ses sources dépassent %d Mio",
	"it holds more than %d source files":                         "il contient plus de %d fichiers sources",
	"it holds more than %d files":                                "il contient plus de %d fichiers",
	"it holds no .cpp or .c file":                                "il ne contient aucun fichier .cpp ou .c",
	"more than one file defines ia: %s":                          "plusieurs fichiers définissent ia : %s",
	"%s does not compile":                                        "%s ne compile pas",
	"it does not link":                                           "l'édition des liens échoue",
	"no file defines void ia(int, type_jeu&, type_deplacement&)": "aucun fichier ne définit void ia(int, type_jeu&, type_deplacement&)",
	"its jeu.h or ia0.h does not declare what the course does":   "son jeu.h ou son ia0.h ne déclare pas ce que déclare le cours",
	"it takes more than %v to compile":                           "sa compilation dure plus de %v",

	"%s is the kit's example, unchanged: no other file defines ia": "%s est l'exemple du kit, inchangé : aucun autre fichier ne définit ia",
	"%s is left out: it is not a plain file":                       "%s est écarté : ce n'est pas un fichier ordinaire",
	"%s is left out: it is the kit's own":                          "%s est écarté : c'est un fichier du kit",
	"%s is left out: its name is that of a backup":                 "%s est écarté : son nom est celui d'une sauvegarde",
	"%s is left out: it does not compile, and ia does without it":  "%s est écarté : il ne compile pas, et ia s'en passe",
	"%s is left out: it has a main of its own":                     "%s est écarté : il a son propre main",
	"%s is left out: ia links only without the other files":        "%s est écarté : l'édition des liens ne réussit qu'avec le seul fichier d'ia",
}

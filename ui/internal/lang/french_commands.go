package lang

import "bergerie/board"

// frenchCommands is for the commands' results and errors, bots and tournaments.
var frenchCommands = map[board.Message]string{
	"it did not say ready within %v":             "il n'a pas dit ready en %v",
	"it did not move within %v":                  "il n'a pas joué en %v",
	"it stopped: %s":                             "il s'est arrêté : %s",
	"it wrote more than 1 MiB without answering": "il a écrit plus de 1 Mio sans répondre",
	"it played %q: %v":                           "il a joué %q : %v",

	"the command %q cannot be started: %v":  "impossible de lancer la commande %q : %v",
	"it is empty, or a quote is not closed": "elle est vide, ou un guillemet n'est pas fermé",

	"%q is not a greeting: write it like bergerie 1 lamb":                        "%q n'est pas une ligne d'accueil : écrivez par exemple bergerie 1 lamb",
	"protocol version %q is not supported: this program speaks version %s":       "la version %q du protocole est inconnue : ce programme parle la version %s",
	"%q is not an option: write it like losses=none":                             "%q n'est pas une option : écrivez par exemple losses=none",
	"go came before the greeting: start with a line like bergerie 1 lamb":        "go précède l'accueil : commencez par une ligne comme bergerie 1 lamb",
	"%q is not a request: write go, the milliseconds allowed, then the position": "%q n'est pas une requête : écrivez go, les millisecondes accordées, puis la position",
	"the position cannot be played: %v":                                          "cette position est injouable : %v",
	"%q is not a command: write bergerie, go or quit":                            "%q n'est pas une commande : écrivez bergerie, go ou quit",
	"a line is longer than %d bytes":                                             "une ligne dépasse %d octets",

	"%v (in the C++ kit: x_final = %d, y_final = %d)":                                                          "%v (dans le kit C++ : x_final = %d, y_final = %d)",
	"%v (in the C++ kit: ia did not fill in deplacement)":                                                      "%v (dans le kit C++ : ia n'a pas rempli deplacement)",
	"%v (in the C++ kit: x_final and y_final are -1, as before ia was called)":                                 "%v (dans le kit C++ : x_final et y_final valent -1, comme avant l'appel de ia)",
	"%v (in the C++ kit: x_final = %d, y_final = %d, but neither x_initial, y_initial nor unite gives a unit)": "%v (dans le kit C++ : x_final = %d, y_final = %d, mais ni x_initial, y_initial ni unite ne désignent une unité)",

	"%s does not compile": "%s ne compile pas",
	"it does not link":    "l'édition des liens échoue",
	"no file defines void ia(int, type_jeu&, type_deplacement&)":  "aucun fichier ne définit void ia(int, type_jeu&, type_deplacement&)",
	"its jeu.h or ia0.h does not declare what the course does":    "son jeu.h ou son ia0.h ne déclare pas ce que déclare le cours",
	"it takes more than %v to compile":                            "sa compilation dure plus de %v",
	"%s is left out: it does not compile, and ia does without it": "%s est écarté : il ne compile pas, et ia s'en passe",
	"%s is left out: it has a main of its own":                    "%s est écarté : il a son propre main",
	"%s is left out: ia links only without the other files":       "%s est écarté : l'édition des liens ne réussit qu'avec le seul fichier d'ia",

	"the C++ compiler %q is not found: install g++, or name another in CXX": "le compilateur C++ %q est introuvable : installez g++, ou nommez-en un autre dans CXX",
	"the C++ compiler %q does not work: %v":                                 "le compilateur C++ %q ne fonctionne pas : %v",

	"%s already exists, and nothing is overwritten": "%s existe déjà, et rien n'est écrasé",

	"it holds no .cpp or .c file":                                  "le rendu ne contient aucun fichier .cpp ou .c",
	"more than one file defines ia: %s; hand in only one":          "plusieurs fichiers définissent ia : %s ; n'en rendez qu'un",
	"%s is left out: it is the kit's own":                          "%s est écarté : c'est un fichier du kit",
	"%s is the kit's example, unchanged: no other file defines ia": "%s est l'exemple du kit, inchangé : aucun autre fichier ne définit ia",
	"%s is left out: its name is that of a backup":                 "%s est écarté : son nom est celui d'une sauvegarde",

	"%s is not an entrant: it is hidden, or left by an archiver": "%s n'est pas un concurrent : il est caché, ou laissé par un outil d'archivage",
	"%s cannot be read: %v":              "impossible de lire %s : %v",
	"its sources are larger than %d MiB": "ses sources dépassent %d Mio",
	"it holds more than %d source files": "il contient plus de %d fichiers sources",
	"it holds more than %d files":        "il contient plus de %d fichiers",

	"this player does not play that game": "ce joueur ne joue pas à ce jeu",

	"%s is a built-in player: give the bot another name":                            "%s est un joueur intégré : donnez un autre nom au programme",
	"%s: no such file; for a command, write NAME=COMMAND":                           "%s : fichier introuvable ; pour une commande, écrivez NOM=COMMANDE",
	"%q is not a bot: write NAME=COMMAND":                                           "%q n'est pas un programme : écrivez NOM=COMMANDE",
	"%q has no name: write NAME=COMMAND":                                            "%q n'a pas de nom : écrivez NOM=COMMANDE",
	"%q is a path: write NAME=COMMAND, such as mine=./bot or 'mine=python3 bot.py'": "%q est un chemin : écrivez NOM=COMMANDE, comme moi=./bot ou 'moi=python3 bot.py'",
	"%q starts as a path does: give the bot a name with no /":                       "%q commence comme un chemin : donnez au programme un nom sans /",

	"%q is not a game with built-in players": "%q n'est pas un jeu doté de joueurs intégrés",
	"%q is not a player: choose one of %s":   "%q n'est pas un joueur : choisissez parmi %s",

	"no distance: the position is too large, and would need more than %d GiB of memory":        "pas de distance : la position est trop grande, et demanderait plus de %d Gio de mémoire",
	"no distance: it needs at least %d MiB of memory, and the limit is %d MiB":                 "pas de distance : il faut au moins %d Mio de mémoire, et la limite est de %d Mio",
	"no distance: the search for it needs more memory than the limit of %d MiB":                "pas de distance : sa recherche demande plus de mémoire que la limite de %d Mio",
	"no distance: the work was stopped or ran out of time; it needs at least %d MiB of memory": "pas de distance : le calcul a été arrêté ou a manqué de temps ; il faut au moins %d Mio de mémoire",

	"line %d: %v": "ligne %d : %v",
	"some lines were not positions, and were answered as unknown": "certaines lignes n'étaient pas des positions, et ont reçu la réponse unknown",

	"time is up: allow more with --time":                                                   "le temps est écoulé : accordez-en plus avec --time",
	"no table fits in --memory, and no proof within it covers this position":               "aucune table ne tient dans --memory, et aucune preuve de cette taille ne couvre la position",
	"short of memory (%d MiB): no table fits, so the answer has no distance":               "mémoire insuffisante (%d Mio) : aucune table ne tient, la réponse est donc sans distance",
	"short of memory (%d MiB): a table or a proof that does not fit might give the answer": "mémoire insuffisante (%d Mio) : une table ou une preuve qui ne tient pas donnerait peut-être la réponse",

	"%q is not a size or a range of sizes from %d to %d: write it like 8, 4-12, 9x10 or 6x4-12": "%q n'est ni une taille ni une plage de tailles de %d à %d : écrivez par exemple 8, 4-12, 9x10 ou 6x4-12",

	"not verified: %v": "non vérifié : %v",
	"the lamb wins from %s, so the wolves have no winning strategy to walk":  "l'agneau gagne depuis %s : les loups n'ont pas de stratégie gagnante à parcourir",
	"nothing is proved with the lamb on %s, so there is no strategy to walk": "rien n'est prouvé avec l'agneau en %s : il n'y a pas de stratégie à parcourir",
	"the solver is wrong: in %s, %v":                                         "le solveur se trompe : dans %s, %v",

	"it does not compile": "il ne compile pas",
	"the submissions are compiled and run with your rights: nothing keeps them from your files or the network": "les rendus sont compilés et exécutés avec vos droits : rien ne leur interdit vos fichiers ni le réseau",
	"another player has the name %q, so %q plays as %q":                                                        "un autre joueur porte le nom %q, donc %q joue sous le nom %q",

	"name the game (%s), and then 2 to %d players": "nommez le jeu (%s), puis de 2 à %d joueurs",

	"the tournament in %s cannot be resumed: %v":                                                                "le tournoi de %s ne peut pas être repris : %v",
	"%v\nMove that file away, and --resume will play its game again.":                                           "%v\nRetirez ce fichier, et --resume rejouera sa partie.",
	"%s already holds a tournament, and this is another: --resume would go on with that one, or print it again": "%s contient déjà un tournoi, et celui-ci en est un autre : --resume reprendrait le premier, ou l'afficherait de nouveau",
	"games already played: %d of %d":                                                                            "parties déjà jouées : %d sur %d",

	"%s holds no tournament to resume": "%s ne contient aucun tournoi à reprendre",
	"%s holds %d tournaments: choose one by its --seed (%s), or remove the other .tournament files": "%s contient %d tournois : choisissez-en un par sa --seed (%s), ou retirez les autres fichiers .tournament",
	"%s is damaged: %v":                    "%s est abîmé : %v",
	"the setting %s was %q, and is now %q": "le réglage %s valait %q, et vaut maintenant %q",

	"it is not a finished game of this tournament": "ce n'est pas une partie finie de ce tournoi",

	"a submission plays only the war game": "un rendu ne joue qu'au jeu de guerre",
	"the debugger %q cannot be started":    "le débogueur %q ne peut pas être lancé",

	"the lamb reaches the top row":               "l'agneau atteint la rangée du haut",
	"the strategy has no move":                   "la stratégie n'a pas de coup",
	"the strategy's move is illegal":             "le coup de la stratégie est illégal",
	"the positions to walk do not fit in memory": "les positions à parcourir ne tiennent pas en mémoire",

	"--%s goes from %d to %d, not %d": "--%s va de %d à %d, pas %d",
	"--%s goes from 1ms to 1h":        "--%s va de 1ms à 1h",

	"unknown flag: %s":                                  "option inconnue : %s",
	"unknown command %s":                                "commande inconnue : %s",
	"unknown command %s: did you mean %s?":              "commande inconnue : %s. Vouliez-vous dire %s ?",
	"%s needs a value":                                  "%s demande une valeur",
	"%s is not a value for %s":                          "%s n'est pas une valeur pour %s",
	"%s is not a seed: write a whole number, 0 or more": "%s n'est pas une graine : écrivez un entier positif ou nul",
	"--%s is required":                                  "--%s est obligatoire",
	"wrong number of arguments: %s expected, %s given":  "mauvais nombre d'arguments : %s attendu(s), %s donné(s)",
	"these flags do not go together: %s":                "ces options ne vont pas ensemble : %s",

	"the kit cannot be written in %s: %v": "impossible d'écrire le kit dans %s : %v",
	"The kit is in %s. Write your ia in ia0.cpp; README.md says more.\n\nTo play against it:\n  cd %s\n  g++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp\n  ./appli\n\nTo enter it in a tournament, and to try it before you hand it in:\n  bergerie tournament war ia1 mine=.\n  bergerie check .": "Le kit est dans %s. Écrivez votre ia dans ia0.cpp ; README.md en dit plus.\n\nPour jouer contre elle :\n  cd %s\n  g++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp\n  ./appli\n\nPour l'inscrire à un tournoi, puis l'essayer avant de la rendre :\n  bergerie tournament war ia1 moi=.\n  bergerie check .",

	"--play takes %s, %s, both or none, not %q":                              "--play accepte %s, %s, both ou none, pas %q",
	"give --level or --opponent, not both; --against names a second machine": "donnez --level ou --opponent, pas les deux ; --against nomme une seconde machine",
	"a file holds its own settings: give either a file or flags":             "un fichier contient ses propres réglages : donnez un fichier ou des options, pas les deux",

	"--lang takes en or fr, not %q": "--lang accepte en ou fr, pas %q",

	"%v\nSee '%s --help'.": "%v\nVoir '%s --help'.",
	"%s: %v":               "%s : %v",
	"interrupted":          "interrompu",

	"--memory %d is more than this machine and its limits allow: keeping to %d MiB":                    "--memory %d dépasse ce que permettent cette machine et ses limites : on s'en tient à %d Mio",
	"short of memory (%d MiB): level 5 uses a proof or a search where a table or a proof does not fit": "mémoire insuffisante (%d Mio) : le niveau 5 use d'une preuve ou d'une recherche quand une table ou une preuve ne tient pas",

	"the method covers only four wolves on 8x8, in the positions that it leads to: elsewhere it plays as level %d": "la méthode ne couvre que quatre loups sur 8x8, dans les positions où elle mène : ailleurs, elle joue comme le niveau %d",

	"--%s takes a whole number in decimal digits, such as 10, not %q":                      "--%s attend un nombre entier en chiffres décimaux, comme 10, et non %q",
	"--%s takes a number in decimal digits, such as 0.5, not %q":                           "--%s attend un nombre en chiffres décimaux, comme 0.5, et non %q",
	"--%s %s has no unit: write %ss for seconds, %sms for milliseconds or %sm for minutes": "--%s %s n'a pas d'unité : écrivez %ss pour des secondes, %sms pour des millisecondes ou %sm pour des minutes",
	"--%s takes a time with its unit, such as 500ms, 5s or 2m, not %q":                     "--%s attend une durée avec son unité, comme 500ms, 5s ou 2m, et non %q",
	"%s is out of range for --%s":                                                          "%s est hors limites pour --%s",

	"--against goes with --play none":              "--against va avec --play none",
	"two bots are named %s: give one another name": "deux programmes s'appellent %s : renommez-en un",

	"%s holds no record": "%s ne contient aucune partie",

	"the game is over after ply %d: choose an earlier position with --ply": "la partie est finie après le demi-coup %d : choisissez une position antérieure avec --ply",

	"%s is a game of %s: only wolf and lamb can be reviewed": "%s est une partie de %s : le bilan ne vaut que pour le loup et l'agneau",

	"--exact is not met":           "--exact n'est pas satisfait",
	"--%s must be more than 0":     "--%s doit être supérieur à 0",
	"--markdown goes with --sizes": "--markdown va avec --sizes",

	"--%s does not apply to %s":                                                "--%s ne s'applique pas à %s",
	"--resume needs --records DIR":                                             "--resume demande --records DOSSIER",
	"give the same command with --resume to play the rest":                     "redonnez la même commande avec --resume pour jouer la suite",
	"with --records DIR, each forfeit has a log and a command that repeats it": "avec --records DOSSIER, chaque forfait a un journal et une commande qui le reproduit",
	"the logs are in the folder logs of %s. To put a fatal position to its bot again (add --debugger gdb to debug it):": "les journaux sont dans le dossier logs de %s. Pour redonner une position fatale à son bot (ajoutez --debugger gdb pour le déboguer) :",

	"Usage:":           "Utilisation :",
	"Examples:":        "Exemples :",
	"Commands:":        "Commandes :",
	"Flags:":           "Options :",
	"%s (default: %s)": "%s (par défaut : %s)",

	"Wolves":                       "Loups",
	"Lamb":                         "Agneau",
	"Move":                         "Coup",
	"Idea":                         "Idée",
	"usual":                        "d'ordinaire",
	"%d shapes and %d exceptions.": "%d formes et %d exceptions.",
	"Checked against every reply from every start: %d positions.": "Vérifiée contre chaque réponse depuis chaque départ : %d positions.",

	"%s (assisted)": "%s (avec aide)",
	"Game":          "Jeu",
	"Players":       "Joueurs",
	"Position":      "Position",

	"No move has been played.": "Aucun coup n'a été joué.",
	"Memory is too short to solve this game: %d of its %d moves could be judged, so a mistake may have been missed.": "La mémoire manque pour résoudre cette partie : %d de ses %d coups ont pu être jugés, une erreur a donc pu passer inaperçue.",
	"This game is beyond the solver: %d of its %d moves could be judged, so a mistake may have been missed.":         "Cette partie dépasse le solveur : %d de ses %d coups ont pu être jugés, une erreur a donc pu passer inaperçue.",
	"@ lamb, W wolves, ? not known; the start, then each move":                                                       "@ agneau, W loups, ? inconnu ; le début, puis chaque coup",
	"@ lamb, W wolves, ? not known; the start, then every %d moves":                                                  "@ agneau, W loups, ? inconnu ; le début, puis tous les %d coups",

	"--position gives the whole board and the side to move: leave out --%s": "--position donne tout le damier et le camp au trait : retirez --%s",
	"the game is over already in that position: %v":                         "la partie est déjà finie dans cette position : %v",
	"Par counts your own moves. In the game, C plays a challenge.":          "Le par compte vos propres coups. Dans le jeu, C lance un défi.",
	"No mistake: neither side threw a win away.":                            "Aucune erreur : aucun camp n'a laissé échapper la victoire.",
	"Winning": "Gagnant",
	"Move %d: %s throws away the lamb's win.":                     "Coup %d : %s coûte la victoire à l'agneau.",
	"Move %d: %s throws away the wolves' win.":                    "Coup %d : %s coûte la victoire aux loups.",
	"Move %d: %s leaves the proved win, and may or may not lose.": "Coup %d : %s quitte le gain prouvé, sans qu'on sache s'il perd.",
	"Winning line: %s":            "Suite gagnante : %s",
	"The winning line starts: %s": "La suite gagnante commence par : %s",
	"Best was %s, which %s.":      "Il fallait jouer %s, qui %s.",

	"%q is not an order: choose one of %s": "%q n'est pas un ordre de tri : choisissez parmi %s",
	"No finished game yet.":                "Aucune partie finie pour l'instant.",

	"Lamb first":   "L'agneau commence",
	"Wolves first": "Les loups commencent",
	"lamb":         "agneau",
	"wolves":       "loups",
	"%v in %d":     "%v en %d",
	"unknown":      "inconnu",

	"Result":                        "Résultat",
	"lamb wins":                     "l'agneau gagne",
	"wolves win":                    "les loups gagnent",
	"%v in 1 ply":                   "%v en 1 demi-coup",
	"%v in %d plies":                "%v en %d demi-coups",
	"%v (proved; distance unknown)": "%v (prouvé ; distance inconnue)",
	"no":                            "non",
	"yes: the wolves beat every reply, from all %d starts": "oui : les loups battent toute réponse, depuis les %d départs",
	"yes: the wolves beat every reply":                     "oui : les loups battent toute réponse",
	"Verified":                                             "Vérifié",
	"Positions":                                            "Positions",

	"The sides cannot be even: each player has one side once more than the other. An even --games avoids this.": "Les camps ne peuvent pas être équilibrés : chaque joueur a un camp une fois de plus que l'autre. Un --games pair l'évite.",
	"Won-lost-drawn against each player:":                                                   "Victoires-défaites-nuls contre chaque joueur :",
	"Games: %d of %d. Seed: %d. Elo comes with its 95%% interval.":                          "Parties : %d sur %d. Graine : %d. L'Elo est suivi de son intervalle à 95 %%.",
	"First forfeit of %s: %v [game %d; %d of this kind]":                                    "%s, premier forfait : %v [partie %d ; %d de ce genre]",
	"| Group | Wins | Losses | Draws |":                                                     "| Groupe | Victoires | Défaites | Matchs nuls |",
	"Some earlier answers differ from the record: the bot has changed, or plays by chance.": "Des réponses précédentes diffèrent de la partie : le bot a changé, ou joue au hasard.",
	"The bot plays %s, which is legal.":                                                     "Le bot joue %s, qui est permis.",
	"The bot forfeits earlier, at ply %d: %v":                                               "Le bot perd par forfait plus tôt, au demi-coup %d : %v",
	"The bot forfeits: %v":                                                                  "Le bot perd par forfait : %v",
}

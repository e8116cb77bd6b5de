package lang

import "bergerie/board"

// frenchVerify is for solve --verify, and for the table of results.
var frenchVerify = map[board.Message]string{
	"Verified":                         "Vérifié",
	"Positions":                        "Positions",
	"yes: the wolves beat every reply": "oui : les loups battent toute réponse",
	"yes: the wolves beat every reply, from all %d starts": "oui : les loups battent toute réponse, depuis les %d départs",

	"not verified: %v": "non vérifié : %v",
	"the lamb wins from %s, so the wolves have no winning strategy to walk":  "l'agneau gagne depuis %s : les loups n'ont pas de stratégie gagnante à parcourir",
	"nothing is proved with the lamb on %s, so there is no strategy to walk": "rien n'est prouvé avec l'agneau en %s : il n'y a pas de stratégie à parcourir",
	"the solver is wrong: in %s, %v":                                         "le solveur se trompe : dans %s, %v",
	"the lamb reaches the top row":                                           "l'agneau atteint la rangée du haut",
	"the strategy has no move":                                               "la stratégie n'a pas de coup",
	"the strategy's move is illegal":                                         "le coup de la stratégie est illégal",
	"the positions to walk do not fit in memory":                             "les positions à parcourir ne tiennent pas en mémoire",

	"lamb":                         "agneau",
	"wolves":                       "loups",
	"Lamb first":                   "L'agneau commence",
	"Wolves first":                 "Les loups commencent",
	"%v in %d":                     "%v en %d",
	"--markdown goes with --sizes": "--markdown va avec --sizes",

	"%q is not a size or a range of sizes from %d to %d: write it like 8, 4-12, 9x10 or 6x4-12": "%q n'est ni une taille ni une plage de tailles de %d à %d : écrivez par exemple 8, 4-12, 9x10 ou 6x4-12",
}

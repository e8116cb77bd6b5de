package lang

import "bergerie/board"

// frenchExact is for solve --exact.
var frenchExact = map[board.Message]string{
	"no distance: the position is too large, and would need more than %d GiB of memory":        "pas de distance : la position est trop grande, et demanderait plus de %d Gio de mémoire",
	"no distance: it needs at least %d MiB of memory, and the limit is %d MiB":                 "pas de distance : il faut au moins %d Mio de mémoire, et la limite est de %d Mio",
	"no distance: the search for it needs more memory than the limit of %d MiB":                "pas de distance : sa recherche demande plus de mémoire que la limite de %d Mio",
	"no distance: the work was stopped or ran out of time; it needs at least %d MiB of memory": "pas de distance : le calcul a été arrêté ou a manqué de temps ; il faut au moins %d Mio de mémoire",
	"--exact is not met": "--exact n'est pas satisfait",
}

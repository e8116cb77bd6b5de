package lang

import "bergerie/board"

// frenchMemory is for the limit on memory.
var frenchMemory = map[board.Message]string{
	"Short of memory": "Mémoire insuffisante",

	"--memory %d is more than this machine and its limits allow: keeping to %d MiB":                    "--memory %d dépasse ce que permettent cette machine et ses limites : on s'en tient à %d Mio",
	"short of memory (%d MiB): level 5 uses a proof or a search where a table or a proof does not fit": "mémoire insuffisante (%d Mio) : le niveau 5 use d'une preuve ou d'une recherche quand une table ou une preuve ne tient pas",
	"short of memory (%d MiB): no table fits, so the answer has no distance":                           "mémoire insuffisante (%d Mio) : aucune table ne tient, la réponse est donc sans distance",
	"short of memory (%d MiB): a table or a proof that does not fit might give the answer":             "mémoire insuffisante (%d Mio) : une table ou une preuve qui ne tient pas donnerait peut-être la réponse",
}

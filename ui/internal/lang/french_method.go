package lang

import "bergerie/board"

var frenchMethod = map[board.Message]string{
	"method":                 "méthode",
	"the method fails at %s": "la méthode échoue en %s",

	"advance the line":        "avancer la ligne",
	"start with another wolf": "commencer ailleurs",
	"bring up the rear":       "faire suivre l'arrière",
	"send a wolf ahead":       "détacher un loup",
	"mend the line":           "refaire la ligne",
	"shut the trap":           "fermer le piège",

	"Move the wolf on the edge first, then each of the others in turn. All step away from that edge, and the line is whole again a row down.":                                                             "Jouez d'abord le loup du bord, puis les autres à la suite. Tous s'éloignent de ce bord, et la ligne se reforme une rangée plus bas.",
	"With the line on row 7, 5 or 3, the edge wolf waits and its neighbour steps away from it. But if the lamb is within three rows, in the edge wolf's half, the farthest wolf steps towards that half.": "Quand la ligne est sur la rangée 7, 5 ou 3, le loup du bord attend et son voisin s'écarte de lui. Mais si l'agneau est à trois rangées au plus, dans la moitié du loup du bord, le loup le plus éloigné avance vers cette moitié.",
	"While the line is broken, move a wolf of the back row, and leave those in front where they stand.":                                                                                                   "Tant que la ligne est rompue, jouez un loup de la rangée arrière, et laissez en place ceux de devant.",
	"The back row waits. A wolf of the next row steps forward, to stand two rows ahead of it.":                                                                                                            "La rangée arrière attend. Un loup de la rangée suivante avance, et se place deux rangées devant elle.",
	"Bring up the wolf that was left behind, so that the wolves stand as they do halfway through the advance. Then go on with the advance.":                                                               "Ramenez le loup resté en arrière, pour que les loups soient placés comme à mi-chemin de l'avance. Reprenez ensuite l'avance.",
	"When the lamb is against the edge with one free square left, step onto that square.":                                                                                                                 "Quand l'agneau est contre le bord et n'a plus qu'une case libre, occupez cette case.",
}

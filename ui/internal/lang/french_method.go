package lang

import "bergerie/board"

var frenchMethod = map[board.Message]string{
	"method":                 "méthode",
	"the method fails at %s": "la méthode échoue en %s",
	"the method covers only four wolves on 8x8, in the positions that it leads to: elsewhere it plays as level %d": "la méthode ne couvre que quatre loups sur 8x8, dans les positions où elle mène : ailleurs, elle joue comme le niveau %d",

	"Move":                         "Coup",
	"Idea":                         "Idée",
	"usual":                        "d'ordinaire",
	"%d shapes and %d exceptions.": "%d formes et %d exceptions.",
	"Checked against every reply from every start: %d positions.": "Vérifiée contre chaque réponse depuis chaque départ : %d positions.",

	"advance the line":  "avancer la ligne",
	"bring up the rear": "faire suivre l'arrière",
	"send a wolf ahead": "détacher un loup",
	"mend the line":     "refaire la ligne",
	"shut the trap":     "fermer le piège",

	"Move the wolf on the edge first, then each of the others in turn. All step away from that edge, and the line is whole again a row down.": "Jouez d'abord le loup du bord, puis les autres à la suite. Tous s'éloignent de ce bord, et la ligne se reforme une rangée plus bas.",
	"While the line is broken, move a wolf of the back row, never onto the edge. Those in front stay where they are.":                         "Tant que la ligne est rompue, jouez un loup de la rangée arrière, jamais vers une case du bord. Ceux de devant restent en place.",
	"The back row waits. A wolf of the next row steps forward, to stand two rows ahead of it.":                                                "La rangée arrière attend. Un loup de la rangée suivante avance, et se place deux rangées devant elle.",
	"One step of a back-row wolf puts the wolves two and two, as they stand halfway through the advance. Play it, then finish the advance.":   "Un pas d'un loup de la rangée arrière remet les loups deux par deux, comme à mi-chemin de l'avance. Jouez-le, puis terminez l'avance.",
	"When the lamb is against the edge with one free square left, step onto that square.":                                                     "Quand l'agneau est contre le bord et n'a plus qu'une case libre, occupez cette case.",
	"step inwards": "rentrer",
	"From a whole line, c and g step inwards. Start with g if the lamb is on files a to d and within three rows; otherwise with c. If the wolves began the game, swap left and right.": "Quand la ligne est entière, c et g rentrent vers le centre. Commencez par g si l'agneau est sur les colonnes a à d, à trois rangées au plus ; sinon par c. Si les loups ont commencé la partie, échangez gauche et droite.",
}

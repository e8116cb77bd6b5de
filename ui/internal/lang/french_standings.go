package lang

import "bergerie/board"

// frenchStandings is for a tournament's standings.
var frenchStandings = map[board.Message]string{
	"?: too few games, or too one-sided, to give a margin.": "? : parties trop peu nombreuses ou trop inégales pour une marge.",

	"%s is better than %s (%s).":                 "%s est meilleur que %s (%s).",
	"%s is worse than %s (%s).":                  "%s est moins bon que %s (%s).",
	"%s against %s: too few games to tell (%s).": "%s contre %s : trop peu de parties pour conclure (%s).",
	"At this rate, about %d games would tell.":   "À ce rythme, il faudrait environ %d parties.",

	"Games decided by forfeit: %d. They are no proof of strength.":  "Parties décidées par forfait : %d. Elles ne prouvent pas la force.",
	"Games decided by forfeit: %d. The verdict holds without them.": "Parties décidées par forfait : %d. Le verdict tient sans elles.",

	"--excel writes a file that a terminal cannot show: add > results.csv": "--excel écrit un fichier illisible sur un terminal : ajoutez > resultats.csv",
}

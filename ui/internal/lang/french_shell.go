package lang

import "bergerie/board"

// frenchShell is for the shell, its dialogs and what all games share.
var frenchShell = map[board.Message]string{
	"the game is over":      "la partie est finie",
	"the opponent forfeits": "l'adversaire perd par forfait",
	"the opponent resigns":  "l'adversaire abandonne",
	"%q is not a seed: write a whole number, 0 or more, of at most 19 digits": "%q n'est pas une graine : écrivez un entier positif ou nul, de 19 chiffres au plus",
	"%q is not a size: write the width, then the height, as in 8x8":           "%q n'est pas une taille : écrivez la largeur puis la hauteur, comme 8x8",

	"%v: %q is not a whole number":                      "%v : %q n'est pas un nombre entier",
	"the paste is refused: a field takes %d characters": "collage refusé : un champ prend %d caractères",

	"field":  "champ",
	"change": "changer",
	"list":   "liste",
	"tick":   "cocher",
	"Cancel": "Annuler",

	"OK":  "OK",
	"Yes": "Oui",
	"No":  "Non",

	"the paste is refused: there is no text field here": "collage refusé : il n'y a pas de champ de texte ici",
	"close": "fermer",

	"Play":              "Jouer",
	"Coach":             "Entraîneur",
	"Saves and results": "Sauvegardes et résultats",
	"View":              "Affichage",
	"Program":           "Programme",
	"speed":             "vitesse",
	"faster, slower":    "plus vite, moins vite",

	"Enter":   "Entrée",
	"Space":   "Espace",
	"Esc":     "Échap",
	"Del":     "Suppr",
	"Home":    "Début",
	"End":     "Fin",
	"PgUp":    "PgPréc",
	"PgDn":    "PgSuiv",
	"Shift+←": "Maj+←",

	"%d.%d%%": "%d,%d %%",

	"pan mode: the arrows scroll the board": "mode défilement : les flèches font défiler le plateau",
	"zoom":                                  "zoom",
	"zoom out a step; from the whole board, go back in":    "éloigner la vue d'un cran ; une fois tout visible, revenir",
	"zoom in a step; Ctrl and the wheel zoom too":          "rapprocher la vue d'un cran ; Ctrl et la molette zooment aussi",
	"full-screen board, and back":                          "plateau en plein écran, et retour",
	"scroll the board, as the wheel and the scrollbars do": "faire défiler le plateau, comme la molette et les barres",
	"scroll the board by a page":                           "faire défiler le plateau d'une page",
	"settings: language, theme, characters":                "réglages : langue, thème, caractères",
	"next game; each keeps its state":                      "jeu suivant ; chacun garde son état",
	"menu":                                                 "menu",
	"menu of everything this game offers":                  "menu de tout ce que ce jeu propose",
	"help":                                                 "aide",
	"help: the rules and the keys":                         "aide : les règles et les touches",
	"quit":                                                 "quitter",
	"Zoom 1 of %d, the whole board: Z or I goes back in.":  "Zoom 1 sur %d, tout est en vue : Z ou I rapproche.",
	"Zoom %d of %d: Z goes out, and I in.":                 "Zoom %d sur %d : Z éloigne, I rapproche.",

	"run":                  "lancer",
	"run or pause":         "lancer, ou mettre en pause",
	"next turn":            "un tour",
	"next turn; Enter too": "tour suivant ; Entrée aussi",
	"Speed %d of %d.":      "Vitesse %d sur %d.",

	"this file is damaged, and is left alone: %v": "ce fichier est abîmé, et reste tel quel : %v",
	"Damaged file":    "Fichier abîmé",
	"Check this file": "Fichier à vérifier",
	"Saving…":         "Enregistrement…",
	"Save":            "Enregistrer",

	"Help": "Aide",

	"the paste is refused: this game has no moves to type":                "collage refusé : ce jeu n'a pas de coups à saisir",
	"%s does nothing. Is the keyboard on a layout without Latin letters?": "%s ne fait rien. Le clavier est-il dans une disposition non latine ?",
	"%s does nothing. Is Caps Lock on?":                                   "%s ne fait rien. Les majuscules sont-elles verrouillées ?",
	"%s does nothing here.":                                               "%s ne fait rien ici.",

	"Terminal too small: Bergerie needs %d×%d.": "Terminal trop petit : il faut %d×%d à Bergerie.",
	"Keys": "Touches",
	"Pan mode: the arrows scroll the board; p or Esc ends it.": "Mode défilement : les flèches font défiler ; p ou Échap pour en sortir.",

	"Menu": "Menu",
	"%v: write a whole number, 0 or more, of at most 19 digits, not %q": "%v : écrivez un nombre entier, 0 ou plus, d'au plus 19 chiffres, et non %q",
	"choose": "choisir",

	"as the locale says":        "selon la locale",
	"automatic":                 "automatique",
	"the terminal's background": "le fond du terminal",
	"dark":                      "sombre",
	"light":                     "clair",
	"colour-blind safe":         "adapté aux daltoniens",
	"monochrome":                "monochrome",
	"Language":                  "Langue",
	"Theme":                     "Thème",
	"Characters":                "Caractères",
	"ASCII only":                "ASCII seulement",
	"Settings":                  "Réglages",
	"Colour is off: this terminal or this build has none.": "Pas de couleur : ce terminal ou cette version n'en a pas.",

	"the paste is refused: it is longer than %d KiB": "collage refusé : il dépasse %d Kio",

	"the game needs a terminal, and this is none: run it in one, or see bergerie --help for commands that need no screen": "le jeu a besoin d'un terminal : lancez-le dans un terminal, ou voyez bergerie --help pour les commandes sans écran",
	"the terminal cannot be opened (%v): run the game in a terminal window, or with ssh -t":                               "impossible d'ouvrir le terminal (%v) : lancez le jeu dans une fenêtre de terminal, ou avec ssh -t",
	"TERM is not set: name your terminal, for example with export TERM=xterm":                                             "TERM n'est pas défini : nommez votre terminal, par exemple avec export TERM=xterm",
	"TERM=%s cannot draw a full screen: name your terminal, for example with export TERM=xterm":                           "TERM=%s ne gère pas le plein écran : nommez votre terminal, par exemple avec export TERM=xterm",
}

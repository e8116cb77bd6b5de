package lang

import "bergerie/board"

// frenchPlayer is for the start card, the people who share an account, and their score lines.
var frenchPlayer = map[board.Message]string{
	"what next":                                                  "et ensuite",
	"start card: what to do next":                                "accueil : que faire ensuite",
	"Welcome back, %s":                                           "Bon retour, %s",
	"What next, %s?":                                             "Et maintenant, %s ?",
	"H shows what there is to do.":                               "H montre ce qu'il y a à faire.",
	"Go on: %s against %s, %s, move %d":                          "Reprendre : %s contre %s, %s, coup %d",
	"discard that game":                                          "supprimer cette partie",
	"Play level %d, as the lamb":                                 "Affronter le niveau %d, avec l'agneau",
	"Play level %d, as the wolves":                               "Affronter le niveau %d, avec les loups",
	"A game with a friend":                                       "Une partie avec un ami",
	"Place the lamb to begin. t names your friend.":              "Placez l'agneau pour commencer. t donne un nom à votre ami.",
	"The other games: war, Buffy, robots":                        "Les autres jeux : guerre, Buffy, robots",
	"g goes on to the next game, and H comes back to the card.":  "g passe au jeu suivant, et H revient à l'accueil.",
	"Change your name, or let someone else play":                 "Changer de nom, ou laisser jouer quelqu'un d'autre",
	"who is playing: change your name, or let someone else play": "qui joue : changer de nom, ou laisser jouer quelqu'un d'autre",
	"Who is playing?":                                            "Qui joue en ce moment ?",
	"playing":                                                    "en jeu",
	"play as":                                                    "jouer sous ce nom",
	"someone new":                                                "nouveau joueur",
	"Someone new":                                                "Nouveau joueur",
	"type a name":                                                "tapez un nom",
	"%s is now %s, and keeps every result.":                      "%s s'appelle désormais %s, et garde tous ses résultats.",
	"%s has results too. Make the two one person? That cannot be undone.": "%s a aussi des résultats. N'en faire qu'une personne ? Ce sera définitif.",
	"won %d, lost %d":   "gagné %d, perdu %d",
	"%s (%d with help)": "%s (%d avec aide)",
	"%s, drawn %d":      "%s, nul %d",
	"level %d beaten":   "niveau %d battu",
	"lessons %d":        "leçons %d",
	"puzzles %d":        "problèmes %d",
	"challenges %d":     "défis %d",
	"daily streak %d":   "jours de suite %d",
	"; ":                " ; ",
}

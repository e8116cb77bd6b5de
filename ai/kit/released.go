package kit

import (
	"regexp"
	"strings"
)

// releasedUnits holds the hashes of the first released kit's sources.
var releasedUnits = map[string]bool{
	"6b2b75318c5819d1afa5fc397fa81ba8be84513a30775b71d5c7639ad681b699": true, // main.cpp
	"65e2b738851c172d5d6db9e6e8d63a37ff95f4a3ec84c0f97f9537cca5df1e2c": true, // jeu.cpp
	"db6cc88dbdc161b443405b76a06e27fcc164467615af476917858dda4eebd12a": true, // ia0.cpp
}

// isFromKit reports whether a source is one of a kit's, unchanged but for its line ends.
func isFromKit(text string) bool {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	for _, ours := range files {
		if text == ours {
			return true
		}
	}
	return releasedUnits[hash(text)]
}

var inlineCopying = regexp.MustCompile(`(?s)  type_jeu\(\) :.*?return \*this;\n  \}\n`)

// asReleased gives today's jeu.h the declarations that the first released jeu.cpp defines.
func asReleased(header string) string {
	const declarations = "  type_jeu();\n  type_jeu(const type_jeu& autre);\n  type_jeu& operator=(const type_jeu& autre);\n"
	header = inlineCopying.ReplaceAllLiteralString(header, declarations)
	return strings.ReplaceAll(header, "(string texte)", "(const string& texte)")
}

// releasedDefinitions is what the first released jeu.h declares and today's jeu.cpp does not define.
const releasedDefinitions = `
KIT_WEAK type_jeu::type_jeu() : armees(), plateau(), joueur(JOUEUR_1), tour(1) { kit::vider(*this); }
KIT_WEAK type_jeu::type_jeu(const type_jeu& autre) { *this = autre; }
KIT_WEAK type_jeu& type_jeu::operator=(const type_jeu& autre) {
  for (int j = 0; j < MAX_JOUEURS; j++) armees[j] = autre.armees[j];
  for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
    for (int x = 0; x < PLATEAU_MAX_COLONNES; x++)
      plateau[y][x] = autre.plateau[y][x] ? &kit::unite(*this, autre.plateau[y][x]->id) : nullptr;
  joueur = autre.joueur;
  tour = autre.tour;
  return *this;
}
KIT_WEAK void cout_red(const string& texte) { kit::en_couleur(31, texte); }
KIT_WEAK void cout_green(const string& texte) { kit::en_couleur(32, texte); }
KIT_WEAK void cout_blue(const string& texte) { kit::en_couleur(34, texte); }
`

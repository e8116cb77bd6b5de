// Code generated from docs/bots/cpp by go test ./ai/kit -run Carries -update. DO NOT EDIT.

package kit

var files = map[string]string{
	"Makefile": `# appli is a game against your ia, and bot is your ia for a tournament.
CXX = g++
CXXFLAGS = -O2 -g -Wall
# Add your other files here.
SOURCES = jeu.cpp ia0.cpp
HEADERS = jeu.h ia0.h kit_coup.h kit_temps.h

all: appli bot

appli: appli.cpp $(SOURCES) $(HEADERS)
	$(CXX) $(CXXFLAGS) -o appli appli.cpp $(SOURCES)

bot: main.cpp $(SOURCES) $(HEADERS)
	$(CXX) $(CXXFLAGS) -o bot main.cpp $(SOURCES)

clean:
	rm -f appli bot
`,

	"README.md": "# Jeu de guerre : le kit C++\n\nÉcrivez votre fonction `ia` dans `ia0.cpp`, qui contient un exemple. `jeu.h` décrit le jeu ;\n`x` et `y` comptent à partir de 0.\n\n```sh\ng++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp    # ou : make\n./appli                                       # jouez contre votre ia\ng++ -O2 -o bot main.cpp jeu.cpp ia0.cpp\nbergerie tournament war ia1 moi=./bot         # dix parties contre ia1\nbergerie check .                              # avant de rendre : le verdict du tournoi\n```\n\nAvant g++ 6, ajoutez `-std=c++11`. Les `jeu.h` et `ia0.h` du cours peuvent remplacer ceux-ci.\nDans `bot`, ce que `ia` affiche va sur la sortie d'erreur, et `cin` est vide.\nAvec `#include \"kit_temps.h\"`, `kit_temps_limite()` donne les millisecondes accordées pour le coup,\net `kit_temps_utilise()` celles que `ia` a déjà prises.\nRendez `ia0.cpp` seul, ou tout ce dossier, en `.zip` ou `.tar.gz` si vous voulez, avec une seule fonction `ia`.\nL'exemple inchangé est refusé comme rendu.\n\n# War game: the C++ kit\n\nWrite your function `ia` in `ia0.cpp`, which holds an example. `jeu.h` describes the game;\n`x` and `y` count from 0.\n\n```sh\ng++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp    # or: make\n./appli                                       # play against your ia\ng++ -O2 -o bot main.cpp jeu.cpp ia0.cpp\nbergerie tournament war ia1 mine=./bot        # ten games against ia1\nbergerie check .                              # before you hand in: the tournament's verdict\n```\n\nBefore g++ 6, add `-std=c++11`. The course's `jeu.h` and `ia0.h` can take the place of these.\nIn `bot`, what `ia` prints goes to standard error, and `cin` is empty.\nWith `#include \"kit_temps.h\"`, `kit_temps_limite()` gives the milliseconds allowed for the move,\nand `kit_temps_utilise()` those that `ia` has used.\nHand in `ia0.cpp` alone, or this whole folder, as a `.zip` or `.tar.gz` if you like, with only one function `ia`.\nThe unchanged example is refused as a submission.\n",

	"appli.cpp": `// A game to run: you are player 1, and ia is player 2.
#include <iostream>
#include <sstream>
#include <string>

#include "ia0.h"
#include "kit_coup.h"
#include "kit_temps.h"

// Returns false at the end of the input.
static bool coup_humain(type_jeu& jeu) {
  while (true) {
    std::cout << "Votre coup / your move (id y x) : " << std::flush;
    std::string ligne;
    if (!std::getline(std::cin, ligne)) return false;
    std::istringstream mots(ligne);
    int id, y, x;
    if (mots >> id >> y >> x && jeu_deplacement_valide(jeu, id, y, x)) {
      jeu_deplacement_jouer(jeu, id, y, x);
      return true;
    }
    std::cout << "1 a 3 cases tout droit, ou 2 en diagonale / 1 to 3 cells straight, or 2 diagonally\n";
  }
}

// Returns false if the move is not valid, which loses a game in a tournament.
static bool coup_ia(type_jeu& jeu) {
  // As in a tournament, ia may change the game that it is given: only strategie is kept.
  type_jeu copie = jeu;
  for (type_armee& armee : copie.armees)
    for (type_unite& u : armee.unites)
      if (u.valide) copie.plateau[u.y][u.x] = &u;
  type_deplacement d = {-1, -1, -1, -1, nullptr};
  kit_temps_demarrer(1000);
  ia(copie.tour, copie, d);
  const int id = kit::unite_choisie(jeu.armees[jeu.joueur], copie, d);
  for (int j = 0; j < MAX_JOUEURS; j++)
    for (int rang = 0; rang < MAX_UNITES_PAR_JOUEUR; rang++)
      jeu.armees[j].unites[rang].strategie = copie.armees[j].unites[rang].strategie;

  std::cout << "ia : " << id << " " << d.y_final << " " << d.x_final << "\n";
  if (!jeu_deplacement_valide(jeu, id, d.y_final, d.x_final)) return false;
  jeu_deplacement_jouer(jeu, id, d.y_final, d.x_final);
  return true;
}

int main() {
  type_jeu jeu;
  jeu_initialiser(jeu);
  std::cout << "Vous avez les unites 1 a 8 (id:soldats) / you have units 1 to 8 (id:soldiers)\n";
  for (; !jeu_est_termine(jeu); jeu_tour_suivant(jeu)) {
    if (jeu.joueur == JOUEUR_1) {
      jeu_afficher(jeu);
      if (!coup_humain(jeu)) {
        std::cout << "\n";
        return 0;
      }
    } else if (!coup_ia(jeu)) {
      std::cout << "Coup interdit : ia perd / illegal move: ia loses\n";
      return 1;
    }
  }
  jeu_afficher(jeu);
  type_gagnant gagnant = jeu_possede_gagnant(jeu);
  if (gagnant == J1) std::cout << "Vous gagnez / you win\n";
  else if (gagnant == J2) std::cout << "ia gagne / ia wins\n";
  else std::cout << "Match nul / draw\n";
}
`,

	"ia0.cpp": `// An example: try every move on a copy, and play the one that leaves the best balance of soldiers.
#include <cstdlib>

#include "ia0.h"

static int avance(type_jeu& jeu, type_joueur joueur) {
  int total = 0;
  for (type_armee& armee : jeu.armees)
    for (type_unite& u : armee.unites)
      if (u.valide) total += u.appartient_a == joueur ? u.soldats : -u.soldats;
  return total;
}

void ia(int /* tour */, type_jeu& jeu, type_deplacement& deplacement) {
  int meilleur = -1000000;
  for (type_unite& u : jeu.armees[jeu.joueur].unites)
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
        if (!jeu_deplacement_valide(jeu, u.id, y, x)) continue;
        type_jeu essai = jeu;
        jeu_deplacement_jouer(essai, u.id, y, x);
        int note = 100 * avance(essai, jeu.joueur) + rand() % 100;
        if (note > meilleur) {
          meilleur = note;
          deplacement = {u.x, u.y, x, y, &u};
        }
      }
}
`,

	"ia0.h": `#ifndef IA0_H
#define IA0_H

#include "jeu.h"

struct type_deplacement {
  int x_initial, y_initial;
  int x_final, y_final;
  type_unite* unite;  // either this or the starting cell is enough
};

// Chooses the move of jeu.joueur and writes it in deplacement. It may change jeu:
// only each unit's strategie is kept for the next call.
void ia(int tour, type_jeu& jeu, type_deplacement& deplacement);

#endif
`,

	"jeu.cpp": `// The rules. This file relies only on what the course declares, so it goes with the course's jeu.h too.
#include "jeu.h"

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>

// A tournament defines these two, so that a student's own definitions come before the kit's.
#ifndef KIT_WEAK
#define KIT_WEAK
#endif
#ifndef KIT_OWN_HOUSE_RULES
std::string regle_pertes = "half", regle_egalite = "attacker";
#endif
extern std::string regle_pertes, regle_egalite;

// The namespace keeps these names apart from those that a student adds to jeu.h.
namespace kit {
namespace {

const int dernier_tour = 100;
const int nombre_unites = MAX_JOUEURS * MAX_UNITES_PAR_JOUEUR;

type_unite& unite(type_jeu& jeu, int id) {
  return jeu.armees[(id - 1) / MAX_UNITES_PAR_JOUEUR].unites[(id - 1) % MAX_UNITES_PAR_JOUEUR];
}

int soldats(const type_armee& armee) {
  int total = 0;
  for (const type_unite& u : armee.unites)
    if (u.valide) total += u.soldats;
  return total;
}

bool valide(type_jeu& jeu, int id, int y, int x) {
  if (id < 1 || id > nombre_unites || y < 0 || y >= PLATEAU_MAX_LIGNES || x < 0 || x >= PLATEAU_MAX_COLONNES) return false;
  const type_unite& u = kit::unite(jeu, id);
  int dy = std::abs(y - u.y), dx = std::abs(x - u.x);
  bool droit = dy * dx == 0 && dy + dx >= 1 && dy + dx <= 3;
  return u.valide && u.appartient_a == jeu.joueur && (droit || (dy == 2 && dx == 2));
}

// With the course's jeu.h, a copy's plateau still points to the original's units,
// which a move on the copy must not change.
void rattacher(type_jeu& jeu) {
  for (type_armee& armee : jeu.armees)
    for (type_unite& u : armee.unites) {
      bool dedans = u.y >= 0 && u.y < PLATEAU_MAX_LIGNES && u.x >= 0 && u.x < PLATEAU_MAX_COLONNES;
      if (u.valide && dedans && jeu.plateau[u.y][u.x]) jeu.plateau[u.y][u.x] = &u;
    }
}

void retirer(type_jeu& jeu, type_unite& u) {
  jeu.plateau[u.y][u.x] = nullptr;
  u.valide = false;
  u.soldats = 0;
}

void combattre(type_jeu& jeu, type_unite& attaquant, type_unite& defenseur) {
  bool egalite = attaquant.soldats == defenseur.soldats;
  bool gagne = egalite ? regle_egalite == "attacker" : attaquant.soldats > defenseur.soldats;
  type_unite& vainqueur = gagne ? attaquant : defenseur;
  type_unite& vaincu = gagne ? defenseur : attaquant;
  if (regle_pertes == "half") vainqueur.soldats -= vaincu.soldats / 2;
  kit::retirer(jeu, vaincu);
  if (egalite && regle_egalite == "both") kit::retirer(jeu, vainqueur);
}

// Draws from 0 to n - 1. Seeding rand() instead would keep a bot's games from being repeated.
int tirer(int n) {
  static unsigned long long etat = std::chrono::system_clock::now().time_since_epoch().count();
  etat = etat * 6364136223846793005ULL + 1442695040888963407ULL;
  return static_cast<int>((etat >> 33) % n);
}

void en_couleur(int couleur, const std::string& texte) { std::cout << "\033[" << couleur << "m" << texte << "\033[0m"; }

}  // namespace
}  // namespace kit

KIT_WEAK void jeu_initialiser(type_jeu& jeu) {
  const int effectifs[MAX_UNITES_PAR_JOUEUR] = {3, 3, 5, 5, 7, 7, 10, 10}, colonnes = 5;
  jeu = type_jeu();
  for (int id = 1; id <= kit::nombre_unites; id++) {
    type_unite& u = kit::unite(jeu, id);
    u.id = id;
    u.appartient_a = id <= MAX_UNITES_PAR_JOUEUR ? JOUEUR_1 : JOUEUR_2;
    do {
      u.y = kit::tirer(PLATEAU_MAX_LIGNES);
      u.x = kit::tirer(colonnes) + (u.appartient_a == JOUEUR_1 ? 0 : PLATEAU_MAX_COLONNES - colonnes);
    } while (jeu.plateau[u.y][u.x]);
    u.valide = true;
    u.soldats = effectifs[(id - 1) % MAX_UNITES_PAR_JOUEUR];
    jeu.plateau[u.y][u.x] = &u;
  }
  jeu.joueur = kit::tirer(2) ? JOUEUR_2 : JOUEUR_1;
  jeu.tour = 1;
}

KIT_WEAK void jeu_afficher(type_jeu& jeu) {
  // The board fits 80 columns. A wide unit takes one more, which the next cells give back.
  const std::size_t largeur = 5;
  std::cout << "Tour " << jeu.tour << ", joueur " << jeu.joueur + 1 << "\ny\\x";
  for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) std::cout << (x < 10 ? "    " : "   ") << x;
  std::cout << "\n";
  for (int y = 0; y < PLATEAU_MAX_LIGNES; y++) {
    std::cout << y << "  ";
    std::size_t ecrit = 0;
    for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
      const type_unite* u = jeu.plateau[y][x];
      std::string texte = u ? std::to_string(u->id) + ":" + std::to_string(u->soldats) : ".";
      std::size_t bord = largeur * (x + 1), fin = ecrit + texte.size();
      texte.insert(0, fin < bord ? bord - fin : 1, ' ');
      ecrit += texte.size();
      if (u) kit::en_couleur(u->appartient_a == JOUEUR_1 ? 34 : 31, texte);
      else std::cout << texte;
    }
    std::cout << "\n";
  }
}

KIT_WEAK bool jeu_est_termine(type_jeu& jeu) {
  return jeu.tour > kit::dernier_tour || kit::soldats(jeu.armees[JOUEUR_1]) == 0 || kit::soldats(jeu.armees[JOUEUR_2]) == 0;
}

KIT_WEAK bool jeu_deplacement_valide(type_jeu& jeu, int u_id, int y, int x) { return kit::valide(jeu, u_id, y, x); }

KIT_WEAK void jeu_deplacement_jouer(type_jeu& jeu, int u_id, int y, int x) {
  if (!kit::valide(jeu, u_id, y, x)) return;
  type_unite& u = kit::unite(jeu, u_id);
  if (jeu.plateau[u.y][u.x] != &u) kit::rattacher(jeu);
  type_unite* rencontre = jeu.plateau[y][x];
  if (rencontre && rencontre->appartient_a == u.appartient_a) {
    u.soldats += rencontre->soldats;
    kit::retirer(jeu, *rencontre);
  } else if (rencontre) {
    kit::combattre(jeu, u, *rencontre);
  }
  if (!u.valide) return;
  jeu.plateau[u.y][u.x] = nullptr;
  u.y = y;
  u.x = x;
  jeu.plateau[y][x] = &u;
}

KIT_WEAK void jeu_tour_suivant(type_jeu& jeu) {
  jeu.tour++;
  jeu.joueur = jeu.joueur == JOUEUR_1 ? JOUEUR_2 : JOUEUR_1;
}

KIT_WEAK type_gagnant jeu_possede_gagnant(type_jeu& jeu) {
  if (!jeu_est_termine(jeu)) return AUCUN;
  int avance = kit::soldats(jeu.armees[JOUEUR_1]) - kit::soldats(jeu.armees[JOUEUR_2]);
  return avance > 0 ? J1 : avance < 0 ? J2 : MATCH_NUL;
}

KIT_WEAK void cout_red(std::string texte) { kit::en_couleur(31, texte); }
KIT_WEAK void cout_green(std::string texte) { kit::en_couleur(32, texte); }
KIT_WEAK void cout_blue(std::string texte) { kit::en_couleur(34, texte); }
`,

	"jeu.h": `// The war game, under the names that the course fixes.
//
// Here x and y count from 0, so that they index plateau[y][x]. (The screen and the
// bot protocol count from 1.) A unit's id is 1 to 8 for JOUEUR_1 and 9 to 16 for
// JOUEUR_2; it is armees[(id - 1) / 8].unites[(id - 1) % 8].
#ifndef JEU_H
#define JEU_H

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <string>

using namespace std;

const int MAX_JOUEURS = 2;
const int MAX_UNITES_PAR_JOUEUR = 8;
const int PLATEAU_MAX_LIGNES = 8;
const int PLATEAU_MAX_COLONNES = 14;

enum type_joueur { JOUEUR_1 = 0, JOUEUR_2 };
enum type_strategie { FUSION = 0, ATTAQUE, FUITE, IA1, IA2 };
enum type_gagnant { J1 = 1, J2, MATCH_NUL, AUCUN };

struct type_unite {
  bool valide;  // false once it is beaten, or fused into another
  int id;
  type_joueur appartient_a;
  int x, y;
  int soldats;
  type_strategie strategie;  // yours to use: it starts as FUSION and lasts from call to call
};

// A macro, as in the course, but with a type, so that "auto u = unite_vide" can take a unit later.
#define unite_vide (static_cast<type_unite*>(nullptr))

struct type_armee {
  type_unite unites[MAX_UNITES_PAR_JOUEUR];
};

struct type_jeu {
  type_armee armees[MAX_JOUEURS];
  type_unite* plateau[PLATEAU_MAX_LIGNES][PLATEAU_MAX_COLONNES];
  type_joueur joueur;  // to move
  int tour;            // to be played, from 1 to 100

  // A copy's plateau points to its own units, so moves can be tried on it.
  // These are written here so that any jeu.cpp goes with this header.
  type_jeu() : armees(), plateau(), joueur(JOUEUR_1), tour(1) {
    for (int j = 0; j < MAX_JOUEURS; j++)
      for (int rang = 0; rang < MAX_UNITES_PAR_JOUEUR; rang++) {
        armees[j].unites[rang].id = j * MAX_UNITES_PAR_JOUEUR + rang + 1;
        armees[j].unites[rang].appartient_a = j == 0 ? JOUEUR_1 : JOUEUR_2;
      }
  }
  type_jeu(const type_jeu& autre) { *this = autre; }
  type_jeu& operator=(const type_jeu& autre) {
    for (int j = 0; j < MAX_JOUEURS; j++) armees[j] = autre.armees[j];
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
        int n = autre.plateau[y][x] ? autre.plateau[y][x]->id - 1 : -1;
        plateau[y][x] = n < 0 ? unite_vide : &armees[n / MAX_UNITES_PAR_JOUEUR].unites[n % MAX_UNITES_PAR_JOUEUR];
      }
    joueur = autre.joueur;
    tour = autre.tour;
    return *this;
  }
};

// The house rules, as the referee names them: half or none; attacker, defender or both.
extern string regle_pertes, regle_egalite;

// It deals a different board at each start, and leaves rand() alone.
void jeu_initialiser(type_jeu& jeu);
void jeu_afficher(type_jeu& jeu);
bool jeu_est_termine(type_jeu& jeu);
// It is also false for a unit of the player who is not to move.
bool jeu_deplacement_valide(type_jeu& jeu, int u_id, int y, int x);
// It does nothing if the move is not valid, and leaves the turn to jeu_tour_suivant.
void jeu_deplacement_jouer(type_jeu& jeu, int u_id, int y, int x);
void jeu_tour_suivant(type_jeu& jeu);
type_gagnant jeu_possede_gagnant(type_jeu& jeu);

void cout_red(string texte);
void cout_green(string texte);
void cout_blue(string texte);

// The course declares type_deplacement there. This gives it to a file that includes only jeu.h.
#include "ia0.h"

#endif
`,

	"kit_coup.h": `// Tells which unit ia has chosen, for main.cpp and appli.cpp. Your ia does not need this file.
#ifndef KIT_COUP_H
#define KIT_COUP_H

#include <cstdlib>

#include "ia0.h"

// A call would overwrite the stack, where the copy that a pointer is to may still lie.
#define KIT_SANS_APPEL inline __attribute__((always_inline))

namespace kit {

// Returns the id of the unit on a cell, or 0.
KIT_SANS_APPEL int unite_sur(const type_armee& armee, long long y, long long x) {
  for (const type_unite& u : armee.unites)
    if (u.valide && u.y == y && u.x == x) return u.id;
  return 0;
}

KIT_SANS_APPEL bool atteint(const type_armee& armee, int id, long long y, long long x) {
  if (y < 0 || y >= PLATEAU_MAX_LIGNES || x < 0 || x >= PLATEAU_MAX_COLONNES) return false;
  for (const type_unite& u : armee.unites) {
    long long dy = std::llabs(y - u.y), dx = std::llabs(x - u.x);
    if (u.valide && u.id == id) return (dy * dx == 0 && dy + dx >= 1 && dy + dx <= 3) || (dy == 2 && dx == 2);
  }
  return false;
}

// Returns the unit that ia would mean if it counted from 1 or swapped x and y, so that the referee can say so.
// It returns 0 rather than make a legal move of a wrong one.
inline int unite_mal_designee(const type_armee& avant, const type_deplacement& d) {
  for (int lecture = 1; lecture < 4; lecture++) {
    const long long origine = lecture % 2;
    const bool echange = lecture >= 2;
    int id = kit::unite_sur(avant, (echange ? d.x_initial : d.y_initial) - origine, (echange ? d.y_initial : d.x_initial) - origine);
    bool serait_valide = kit::atteint(avant, id, (echange ? d.x_final : d.y_final) - origine, (echange ? d.y_final : d.x_final) - origine);
    if (serait_valide && !kit::atteint(avant, id, d.y_final, d.x_final)) return id;
  }
  return 0;
}

// Returns the id of the unit that moves, or 0. avant is the army as it was before ia, which was given jeu.
// The starting cell comes first, since the pointer may be to a copy that is gone. But (0, 0) is also
// what a cell that was never filled in holds, so there a pointer that can be trusted comes first.
KIT_SANS_APPEL int unite_choisie(const type_armee& avant, const type_jeu& jeu, const type_deplacement& d) {
  static bool pointeur_a_servi = false;
  const int sur_la_case = kit::unite_sur(avant, d.y_initial, d.x_initial);
  if (!d.unite) return sur_la_case ? sur_la_case : kit::unite_mal_designee(avant, d);
  if (!sur_la_case) {
    pointeur_a_servi = true;
    return d.unite->id;
  }
  if (d.y_initial != 0 || d.x_initial != 0) return sur_la_case;
  if (!kit::atteint(avant, sur_la_case, d.y_final, d.x_final)) return d.unite->id;
  bool dans_le_jeu = false;
  for (const type_armee& armee : jeu.armees)
    for (const type_unite& u : armee.unites) dans_le_jeu = dans_le_jeu || d.unite == &u;
  return (dans_le_jeu || pointeur_a_servi) && kit::atteint(avant, d.unite->id, d.y_final, d.x_final) ? d.unite->id : sur_la_case;
}

}  // namespace kit

#endif
`,

	"kit_temps.h": `// The time that ia has for a move. This file needs no other, so it goes with the course's headers too.
//
//   #include "kit_temps.h"
//   while (kit_temps_utilise() < kit_temps_limite() * 8 / 10) chercher_encore();
#ifndef KIT_TEMPS_H
#define KIT_TEMPS_H

#include <ctime>

struct kit_horloge {
  int limite;
  std::clock_t debut;

  static kit_horloge& unique() {
    static kit_horloge horloge = {1000, 0};
    return horloge;
  }
};

// The milliseconds allowed for this move.
inline int kit_temps_limite() { return kit_horloge::unique().limite; }

// The milliseconds used for this move, as the referee counts them: processor time, of all threads together.
// A call takes about a microsecond, so a search should ask once in a thousand positions or so.
inline int kit_temps_utilise() { return static_cast<int>((std::clock() - kit_horloge::unique().debut) * 1000.0 / CLOCKS_PER_SEC); }

// Starts the clock of a move. The kit calls it before ia, and a main of your own should too.
inline void kit_temps_demarrer(int limite) { kit_horloge::unique() = {limite, std::clock()}; }

#endif
`,

	"main.cpp": `// Speaks the bot protocol, and calls ia for each move.
// This file relies only on what the course declares, so it goes with the course's headers too.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#include "ia0.h"
#include "kit_coup.h"
#include "kit_temps.h"

// Weak where the linker allows it, since a student's own jeu.cpp does not define them.
#if defined(__ELF__) || defined(__sun)
extern std::string regle_pertes __attribute__((weak)), regle_egalite __attribute__((weak));
#else
extern std::string regle_pertes, regle_egalite;
#endif

// Not every linker of Solaris knows priorities. There, main.cpp must be named first.
#ifdef __sun
#define KIT_FIRST __attribute__((constructor))
#else
#define KIT_FIRST __attribute__((constructor(101)))
#endif

// The namespace keeps these names apart from those that a student adds to the headers.
namespace kit {
namespace {

int depuis_arbitre, vers_arbitre;

// Returns a copy of a descriptor that no program started by ia inherits.
int reserver(int descripteur) {
#ifdef _WIN32
  return dup(descripteur);
#else
  int copie = fcntl(descripteur, F_DUPFD, 20);
  fcntl(copie, F_SETFD, FD_CLOEXEC);
  return copie;
#endif
}

// Keeps the protocol to this file: from here on, standard output is standard error, and standard
// input is empty. It runs before the constructors of global variables, which may print too.
KIT_FIRST void isoler_protocole() {
  depuis_arbitre = reserver(0);
  vers_arbitre = reserver(1);
#ifdef _WIN32
  int vide = open("NUL", O_RDWR);
#else
  int vide = open("/dev/null", O_RDWR);
#endif
  dup2(vide, 0);
  dup2(2, 1);
  // What was printed must be out before a crash.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

// It reads with no buffer of the C library's, which a child process could rewind.
bool recevoir(std::string& ligne) {
  static std::string recu;
  while (recu.find('\n') == std::string::npos) {
    char morceau[512];
    long taille = ::read(depuis_arbitre, morceau, sizeof morceau);
    if (taille < 0 && errno == EINTR) continue;
    if (taille <= 0 && recu.empty()) return false;
    if (taille <= 0) recu += '\n';
    else recu.append(morceau, taille);
  }
  ligne = recu.substr(0, recu.find('\n'));
  recu.erase(0, ligne.size() + 1);
  return true;
}

void envoyer(const std::string& ligne) {
  while (::write(vers_arbitre, ligne.data(), ligne.size()) < 0 && errno == EINTR) {
  }
}

void lire_regle(const std::string& mot, const std::string& debut, std::string* regle) {
  if (regle && mot.rfind(debut, 0) == 0) *regle = mot.substr(debut.size());
}

void lire_regles(std::istream& mots) {
  for (std::string mot; mots >> mot;) {
    kit::lire_regle(mot, "losses=", &regle_pertes);
    kit::lire_regle(mot, "tie=", &regle_egalite);
  }
}

// Takes every unit off the board. Each keeps its strategie.
void vider(type_jeu& jeu) {
  for (auto& ligne : jeu.plateau)
    for (auto& cellule : ligne) cellule = nullptr;
  for (int j = 0; j < MAX_JOUEURS; j++)
    for (int rang = 0; rang < MAX_UNITES_PAR_JOUEUR; rang++) {
      type_unite& u = jeu.armees[j].unites[rang];
      u.valide = false;
      u.id = j * MAX_UNITES_PAR_JOUEUR + rang + 1;
      u.appartient_a = j == 0 ? JOUEUR_1 : JOUEUR_2;
      u.x = u.y = u.soldats = 0;
    }
}

void lire_position(std::istream& mots, type_jeu& jeu) {
  kit::vider(jeu);
  int millisecondes = 0, joueur = 0, nombre = 0;
  mots >> millisecondes >> jeu.tour >> joueur >> nombre;
  kit_temps_demarrer(millisecondes);
  jeu.joueur = joueur == 1 ? JOUEUR_1 : JOUEUR_2;
  for (int id, effectif, y, x; nombre-- > 0 && mots >> id >> effectif >> y >> x;) {
    type_unite& u = jeu.armees[(id - 1) / MAX_UNITES_PAR_JOUEUR].unites[(id - 1) % MAX_UNITES_PAR_JOUEUR];
    u.valide = true;
    u.x = x - 1;
    u.y = y - 1;
    u.soldats = effectif;
    jeu.plateau[u.y][u.x] = &u;
  }
}

void jouer(type_jeu& jeu) {
  const type_armee avant = jeu.armees[jeu.joueur];
  const long processus = getpid();
  type_deplacement d = type_deplacement();
  d.x_initial = d.y_initial = d.x_final = d.y_final = -1;
  ::ia(jeu.tour, jeu, d);
  // This comes first, since any other call could overwrite a copy that the pointer is to.
  const int id = kit::unite_choisie(avant, jeu, d);
  // A child that ia has forked must not answer too.
  if (getpid() != processus) _exit(0);
  std::string coup = std::to_string(id);
  coup += " " + std::to_string(d.y_final + 1LL) + " " + std::to_string(d.x_final + 1LL);
  kit::envoyer("move " + coup + "\n");
}

}  // namespace
}  // namespace kit

int main() {
  std::cout << std::unitbuf;
  type_jeu jeu = type_jeu();
  for (std::string ligne; kit::recevoir(ligne);) {
    std::istringstream mots(ligne);
    std::string ordre;
    mots >> ordre;
    if (ordre == "bergerie") {
      kit::lire_regles(mots);
      jeu = type_jeu();
      kit::envoyer("ready\n");
    } else if (ordre == "go") {
      kit::lire_position(mots, jeu);
      kit::jouer(jeu);
    } else if (ordre == "quit") {
      break;
    }
  }
}
`,
}

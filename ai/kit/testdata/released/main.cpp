// Speaks the bot protocol, and calls ia for each move.
#include <sstream>

#include "ia0.h"

static void lire_regles(istream& mots) {
  for (string mot; mots >> mot;) {
    if (mot.rfind("losses=", 0) == 0) regle_pertes = mot.substr(7);
    if (mot.rfind("tie=", 0) == 0) regle_egalite = mot.substr(4);
  }
}

// Reads a position over the last one, of which only each unit's strategie stays.
static void lire_position(istream& mots, type_jeu& jeu) {
  type_jeu lu;
  int millisecondes, joueur, nombre;
  mots >> millisecondes >> lu.tour >> joueur >> nombre;
  lu.joueur = joueur == 1 ? JOUEUR_1 : JOUEUR_2;
  for (int id, soldats, y, x; nombre-- > 0 && mots >> id >> soldats >> y >> x;) {
    int armee = (id - 1) / MAX_UNITES_PAR_JOUEUR, rang = (id - 1) % MAX_UNITES_PAR_JOUEUR;
    type_unite& u = lu.armees[armee].unites[rang];
    u = {true, id, u.appartient_a, x - 1, y - 1, soldats, jeu.armees[armee].unites[rang].strategie};
    lu.plateau[u.y][u.x] = &u;
  }
  jeu = lu;
}

static int unite_choisie(const type_jeu& avant, const type_deplacement& d) {
  bool dedans = d.y_initial >= 0 && d.y_initial < PLATEAU_MAX_LIGNES && d.x_initial >= 0 && d.x_initial < PLATEAU_MAX_COLONNES;
  const type_unite* au_depart = dedans ? avant.plateau[d.y_initial][d.x_initial] : unite_vide;
  // The starting cell comes first, since the pointer may be to a copy that is gone.
  if (au_depart != unite_vide && au_depart->appartient_a == avant.joueur) return au_depart->id;
  return d.unite != unite_vide ? d.unite->id : 0;
}

int main() {
  // What ia prints goes to standard error, out of the protocol's way.
  ostream arbitre(cout.rdbuf(cerr.rdbuf()));
  type_jeu jeu;
  for (string ligne; getline(cin, ligne);) {
    istringstream mots(ligne);
    string ordre;
    mots >> ordre;
    if (ordre == "bergerie") {
      lire_regles(mots);
      jeu = type_jeu();
      arbitre << "ready" << endl;
    } else if (ordre == "go") {
      lire_position(mots, jeu);
      const type_jeu avant = jeu;
      type_deplacement d = {-1, -1, -1, -1, unite_vide};
      ia(jeu.tour, jeu, d);
      // The line starts afresh, in case printf has left one open.
      arbitre << "\nmove " << unite_choisie(avant, d) << " " << d.y_final + 1 << " " << d.x_final + 1 << endl;
    } else if (ordre == "quit") {
      break;
    }
  }
}

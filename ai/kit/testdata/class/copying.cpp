// It includes jeu.h alone, and tries each move on a copy of the game.
#include "jeu.h"

void ia(int, type_jeu& jeu, type_deplacement& d) {
  cerr << "losses: " << regle_pertes << endl;
  auto choisie = unite_vide;
  for (struct type_unite& u : jeu.armees[jeu.joueur].unites)
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
        if (!jeu_deplacement_valide(jeu, u.id, y, x) || (choisie && !jeu.plateau[y][x])) continue;
        type_jeu essai = jeu;
        if (essai.plateau[u.y][u.x] == &u) abort();
        jeu_deplacement_jouer(essai, u.id, y, x);
        choisie = &u;
        d = {-1, -1, x, y, choisie};
      }
}

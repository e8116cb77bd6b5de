// Tries each move on a copy, whose plateau points to the original's units with these headers.
#include "ia0.h"

void ia(int, type_jeu& jeu, type_deplacement& d) {
  cout_red("thinking");
  int moins = 1000;
  for (type_unite& u : jeu.armees[jeu.joueur].unites)
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
        if (!jeu_deplacement_valide(jeu, u.id, y, x)) continue;
        type_jeu essai = jeu;
        jeu_deplacement_jouer(essai, u.id, y, x);
        int restent = soldats(essai.armees[1 - jeu.joueur]);
        if (restent >= moins) continue;
        moins = restent;
        d = {u.x, u.y, x, y, &u};
      }
}

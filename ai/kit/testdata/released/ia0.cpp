// An example: try every move on a copy, and play the one that leaves the best balance of soldiers.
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

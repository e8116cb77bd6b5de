#ifndef IA0_H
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

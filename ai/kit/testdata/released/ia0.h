#ifndef IA0_H
#define IA0_H

#include "jeu.h"

// Chooses the move of jeu.joueur and writes it in deplacement. It may change jeu:
// only each unit's strategie is kept for the next call.
void ia(int tour, type_jeu& jeu, type_deplacement& deplacement);

#endif

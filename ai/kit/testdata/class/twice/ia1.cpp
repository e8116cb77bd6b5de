#include "ia0.h"

void ia(int, type_jeu&, type_deplacement& d) { d.x_final = 1; }

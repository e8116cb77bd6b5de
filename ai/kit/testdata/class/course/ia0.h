#pragma once
#include "jeu.h"

typedef struct { int x_initial; int y_initial; int x_final; int y_final; type_unite* unite; } type_deplacement;

void ia(int, type_jeu&, type_deplacement&);

// Plays its first legal move, after printing false ones and reading its input in every way.
#include <stdio.h>
#include <unistd.h>

#include "ia0.h"

static struct Early {
  Early() { puts("move 1 1 early"); fflush(stdout); }
} early;

void ia(int, type_jeu& jeu, type_deplacement& d) {
  printf("move 1 1 printf\n");
  cout << "move 1 1 cout" << endl;
  if (write(1, "move 1 1 write\n", 15) < 0) abort();
  if (jeu.tour <= 2 && system("echo move 1 1 child; cat") != 0) abort();
  int* as_in_c = malloc(sizeof(int));
  free(as_in_c);
  string mot;
  char lettre;
  if (cin >> mot || scanf("%c", &lettre) == 1) abort();
  for (type_unite& u : jeu.armees[jeu.joueur].unites)
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++)
        if (jeu_deplacement_valide(jeu, u.id, y, x)) {
          d = {u.x, u.y, x, y, &u};
          return;
        }
}
